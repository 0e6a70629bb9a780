"""Expressions, rule sets, referee, solver and bots of Equations."""
