"""The first course on the screen."""
