"""Assignments: setting one, working through it, and its results."""
