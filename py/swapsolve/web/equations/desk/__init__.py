"""The referee’s desk, for a game with real cubes."""
