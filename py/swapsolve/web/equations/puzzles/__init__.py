"""Puzzles for one player: linked, endless, daily and practice."""
