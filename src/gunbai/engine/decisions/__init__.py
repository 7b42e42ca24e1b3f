"""Questions, their options, and what answers them besides a player: bots and the GM's overrides."""
