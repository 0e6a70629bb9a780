"""The rules of each game, short enough for one sheet of paper."""
