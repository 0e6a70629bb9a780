"""Class lists: the shelf of them, and the editor."""
