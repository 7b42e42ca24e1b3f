"""The odds that a menu shows beside an option."""
