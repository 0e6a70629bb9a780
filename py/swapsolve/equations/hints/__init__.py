"""Hints in steps, softest first."""
