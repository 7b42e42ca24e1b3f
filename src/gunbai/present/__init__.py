"""A seat's view as words and plain data, for every face. It knows no HTTP, terminal or SQL."""
