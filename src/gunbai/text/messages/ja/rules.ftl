# For describing rules.

sentence-separator = {""}
