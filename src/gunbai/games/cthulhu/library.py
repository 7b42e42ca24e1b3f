"""The data files: skills, weapons, armour, spells and monsters, each under its Japanese name."""

import tomllib
from functools import cache
from importlib import resources
from typing import Any

from gunbai.text.folding import loose

Entries = dict[str, dict[str, Any]]
SHELVES = ("skills", "weapons", "armor", "spells", "monsters", "words")
_NAMING = ("en", "aliases")


@cache
def _shelf(name: str) -> Entries:
    file = resources.files(__package__) / "data" / f"{name}.toml"
    return tomllib.loads(file.read_text(encoding="utf-8"))


@cache
def entries(shelf: str) -> Entries:
    return {
        name: {key: value for key, value in entry.items() if key not in _NAMING}
        for name, entry in _shelf(shelf).items()
    }


@cache
def spellings(shelf: str) -> dict[str, str]:
    """Each name, alias and translation, and the entry that it means."""
    return {
        spelling: name
        for name, entry in _shelf(shelf).items()
        for spelling in (*entry.get("aliases", ()), entry["en"], name)
    }


@cache
def _index(shelf: str) -> dict[str, str]:
    return {loose(spelling): name for spelling, name in spellings(shelf).items()}


def look_up(shelf: str, spelling: str) -> str | None:
    return _index(shelf).get(loose(spelling))


def word(spelling: str) -> str:
    """One spelling for a damage type or a material. A table's own words are welcome too."""
    return look_up("words", spelling) or loose(spelling)


@cache
def english() -> dict[str, str]:
    return {name: entry["en"] for shelf in SHELVES for name, entry in _shelf(shelf).items()}
