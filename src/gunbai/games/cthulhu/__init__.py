"""Call of Cthulhu, 6th edition, with one table's house rules."""
