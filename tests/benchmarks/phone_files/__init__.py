"""Whether the way in which a phone stores a walk changes its girths."""
