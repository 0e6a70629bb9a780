"""Computer players, hints and the review of a shake: all that is built on the solver."""
