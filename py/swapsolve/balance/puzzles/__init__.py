"""The course, and the puzzles that follow it."""
