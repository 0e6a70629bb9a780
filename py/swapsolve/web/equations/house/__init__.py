"""House rules: the player’s own sets, and their editor."""
