"""Proofs that a game cannot be won: their forms, their checker and their wording."""
