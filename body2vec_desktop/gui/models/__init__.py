"""The window's state and background work, with no widget in it."""
