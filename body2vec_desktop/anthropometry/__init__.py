"""Body and levels to slices, girths and indices."""
