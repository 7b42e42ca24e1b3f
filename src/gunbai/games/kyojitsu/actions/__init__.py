"""The base classes of the rules that offer actions and reactions, and declaring a turn's plan."""
