"""Frozen banks of puzzles with proved par, and the measure by which they were picked."""
