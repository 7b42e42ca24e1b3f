"""The files that people write and bring: scenarios, rule files, characters and sheets."""
