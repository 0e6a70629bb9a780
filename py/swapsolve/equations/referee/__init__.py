"""The referee: which Goals may be set, and whether a Solution is right."""
