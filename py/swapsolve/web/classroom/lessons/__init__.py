"""Ready lessons: their plans, and their demonstrations on the whiteboard."""
