"""A class tournament: its set-up, the teacher's desk and the projector view."""
