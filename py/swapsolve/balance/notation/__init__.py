"""Cards, and the equations that stand for them."""
