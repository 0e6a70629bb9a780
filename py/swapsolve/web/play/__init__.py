"""The parts of a table that every game shares."""
