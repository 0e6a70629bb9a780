"""The first course: its puzzles, and how a sum looks in counters."""
