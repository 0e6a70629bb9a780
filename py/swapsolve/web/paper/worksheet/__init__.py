"""Puzzles on paper, with an answer key."""
