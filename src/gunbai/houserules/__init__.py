"""Rules and tactics written as data, compiled to the engine's own shapes."""
