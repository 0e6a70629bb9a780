"""The rules of both games, each short enough for one page."""
