"""Decides Shape Exchange. Start at `solve`; `par`, `hints` and `lab` are built on it."""
