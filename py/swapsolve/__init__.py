"""Swap & Solve: two table games that teach algebraic thinking."""
