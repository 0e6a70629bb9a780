"""The match table. Start at screen.py."""
