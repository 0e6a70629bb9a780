"""Reading and writing spreadsheets, as rows of text."""
