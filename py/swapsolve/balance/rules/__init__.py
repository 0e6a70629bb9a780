"""What may be done at the table, and whether a written line is right."""
