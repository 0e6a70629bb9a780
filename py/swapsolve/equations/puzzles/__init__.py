"""Puzzles for one player: their rules, their levels, making them, and the frozen bank."""
