"""The cards, the moves, the decks and how a game is dealt and written."""
