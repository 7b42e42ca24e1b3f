"""Text as people type it and read it: decoding, normalising, typed input and messages."""
