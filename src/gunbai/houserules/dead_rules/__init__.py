"""Finding the rules that can be read, but could never act."""
