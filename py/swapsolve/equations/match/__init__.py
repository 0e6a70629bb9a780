"""Playing Equations: shakes, matches, clocks and scores. Start at game.py."""
