"""Screens about who is playing: profiles, their progress, and backups."""
