"""Fights that are shared: their seats, the GM's library, and the database that keeps both."""
