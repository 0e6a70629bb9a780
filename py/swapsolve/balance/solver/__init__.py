"""A teacher’s working, hints and par."""
