"""The values that the stages pass to each other. Lengths are metres; Z is up and the patient faces -Y."""
