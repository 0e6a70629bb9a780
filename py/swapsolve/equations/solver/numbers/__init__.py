"""The search's arithmetic: exact fractions, and enclosures for everything else."""
