"""Before 3.11.5, Python matches a possessive repeat of a group wrongly. An atomic group is safe."""

import re
from pathlib import Path

import gunbai

POSSESSIVE_GROUP = re.compile(r"(?<!\\)\)(?:[*+?]|\{+[\d,]+\}+)\+")


def test_no_group_is_repeated_possessively():
    assert all(map(POSSESSIVE_GROUP.search, ("(?:ab)*+", "(a){{0,5}}+")))
    files = Path(gunbai.__file__).parent.rglob("*.py")
    assert [file.name for file in files if POSSESSIVE_GROUP.search(file.read_text(encoding="utf-8"))] == []
