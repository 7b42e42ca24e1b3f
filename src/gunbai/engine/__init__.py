"""The referee: runs any game's rules, and names none."""
