"""Equations with no screen: the writer and mover that every table shares, and the match."""
