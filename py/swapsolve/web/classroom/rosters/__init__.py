"""Class lists: those that are saved, and the editor."""
