"""Playing, with no HTML: each game's controller, and the modes and courses that they share."""
