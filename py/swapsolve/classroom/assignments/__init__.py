"""Assignments: their codes, a pupil's work, and marking it by replay."""
