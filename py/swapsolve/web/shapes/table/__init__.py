"""The table on which every game of Shape Exchange is played."""
