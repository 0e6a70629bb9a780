"""Puzzles for one player: their table, and the lists that lead to it."""
