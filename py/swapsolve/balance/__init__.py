"""Balance: two pans of cards that balance, from a first swap to solving for x."""
