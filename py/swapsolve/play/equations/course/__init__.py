"""Playing the first course."""
