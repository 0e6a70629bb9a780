"""Reading, writing and working out expressions."""
