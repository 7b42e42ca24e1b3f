"""Gunbai: a combat referee and balance lab for Japanese tabletop RPGs."""
