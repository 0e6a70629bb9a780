"""Class lists, and finding them in spreadsheets."""
