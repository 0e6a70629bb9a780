"""A class's record across assignments: pupils by skill."""
