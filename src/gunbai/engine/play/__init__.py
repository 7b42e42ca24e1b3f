"""Playing a fight step by step: dice, undo and saves."""
