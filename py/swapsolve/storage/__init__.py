"""Documents, profiles, saved games and backups. It knows no game."""
