"""Each sign as the search uses it: forward, backward, and as a dump."""
