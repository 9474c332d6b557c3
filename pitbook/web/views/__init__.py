"""What a phone draws, as JSON."""
