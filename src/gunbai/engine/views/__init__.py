"""What a seat may know of a fight, and its events as sentences."""
