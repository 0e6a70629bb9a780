"""Parts that every screen is drawn from."""
