"""Game records, undo, profiles, the save format and its migrations."""
