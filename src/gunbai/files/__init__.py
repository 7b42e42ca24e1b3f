"""The files that people write and bring: scenarios, table rules, characters and sheets."""
