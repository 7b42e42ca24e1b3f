"""A rule as the drop-downs of the web's rule builder hold it."""
