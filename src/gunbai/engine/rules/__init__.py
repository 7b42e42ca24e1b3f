"""What a rule is, where it hooks in, and the numbers and vetoes that hooks give."""
