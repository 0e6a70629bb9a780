"""The review of a match: its controller, and what it says."""
