"""Sword World RPG, 1st edition."""
