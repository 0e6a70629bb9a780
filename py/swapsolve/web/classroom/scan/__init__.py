"""Showing work to a camera, and collecting it with one."""
