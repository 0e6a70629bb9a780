"""Training for league play: drills that are dealt to order, and worked lessons."""
