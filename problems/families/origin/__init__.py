"""Models with one coefficient."""
