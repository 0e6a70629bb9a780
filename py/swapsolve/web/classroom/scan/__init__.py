"""Collecting work with a camera."""
