"""Playing Balance: its controller, hints and modes."""
