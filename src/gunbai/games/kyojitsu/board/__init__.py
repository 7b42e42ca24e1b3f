"""Placing, moving and hiding fighters on the board."""
