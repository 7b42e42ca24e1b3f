"""Where combatants stand: on a board of squares, or on a plane in metres."""
