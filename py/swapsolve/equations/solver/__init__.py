"""Finds a Solution or proves that there is none. Start at `solve.py`."""
