"""A class tournament: its tables, results, standings and clock."""
