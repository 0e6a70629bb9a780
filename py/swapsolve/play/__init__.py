"""How any game is played: controllers, modes, courses and stars. It knows no HTML."""
