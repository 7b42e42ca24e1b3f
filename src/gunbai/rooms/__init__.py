"""Fights that are shared: their seats, the GM's library, and the store that keeps both."""
