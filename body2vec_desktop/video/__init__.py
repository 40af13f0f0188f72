"""Files to upright frames with times."""
