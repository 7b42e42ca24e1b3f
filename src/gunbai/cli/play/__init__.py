"""Playing a fight at the terminal."""
