"""Dice: their notation, rolling them, and their exact odds. Knows nothing of fights."""
