"""Stepping through a finished shake."""
