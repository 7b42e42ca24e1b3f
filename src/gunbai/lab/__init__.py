"""The balance lab: many fights, and what they show."""
