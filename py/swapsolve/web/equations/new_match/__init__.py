"""Setting up a new match. Start at screen.py."""
