"""The training room: drills, the rush, misses that come back, and what is counted."""
