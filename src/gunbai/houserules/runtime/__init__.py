"""Running a GM's rules, gear and tactics in a fight."""
