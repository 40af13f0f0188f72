"""What a clinic files."""
