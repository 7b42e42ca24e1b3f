"""The words of a GM's rules, and reading a rule that is written in them."""
