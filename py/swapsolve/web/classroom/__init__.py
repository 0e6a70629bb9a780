"""Screens for teachers, and for pupils who have an assignment."""
