"""Text as people type it and read it: decoding, folding, typed input and messages."""
