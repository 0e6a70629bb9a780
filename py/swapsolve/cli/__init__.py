"""The swapsolve command."""
