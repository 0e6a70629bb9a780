"""Playing Shape Exchange: its controller, its tutor and its modes."""
