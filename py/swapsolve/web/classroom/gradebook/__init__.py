"""The gradebook's screen."""
