"""What surrounds every screen: the app, its frame, its routes and its worker's jobs."""
