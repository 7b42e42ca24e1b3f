"""The command line: a thin face over the engine, with no rule logic and no game of its own."""
