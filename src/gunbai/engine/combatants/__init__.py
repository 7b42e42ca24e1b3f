"""Making combatants from characters, and changing them."""
