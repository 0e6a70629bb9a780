"""Fuzzing of every parser. Run `python -m fuzz --help`."""
