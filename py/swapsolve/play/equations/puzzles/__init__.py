"""Equations puzzles for one player: their controller, and the modes that deal them."""
