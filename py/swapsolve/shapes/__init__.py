"""Rules, decks, solver and puzzles of Shape Exchange."""
