"""Hand-ins as QR codes."""
