"""Ready lessons, as data."""
