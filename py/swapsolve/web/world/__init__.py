"""The world that the courses wind through: its lands, its map and its friends. A pack."""
