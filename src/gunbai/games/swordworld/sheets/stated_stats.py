"""The stats that a sheet gives outright, which beat those that its abilities, skills and gear lead to."""

from typing import Any

from gunbai.engine.combatants.sheet_model import EditablePlace, Sheet, SheetReading, excerpt
from gunbai.engine.game import Game
from gunbai.games.swordworld.character import FISTS
from gunbai.games.swordworld.fighter import SCHOOLS, Fighter
from gunbai.games.swordworld.sheets import labels
from gunbai.games.swordworld.sheets.gear import Stats
from gunbai.text.phrases import phrase
from gunbai.text.schema import overlay

_NEVER_NEGATIVE = ("level", "defence", "reduction")


def scores_on(sheet: Sheet, rolled: Stats, reading: SheetReading) -> Stats:
    """By the keys of `Stated`, each after those that it is derived from. A label beats the palette."""
    spellings = {f"{key}_bonus": labels.of_bonus(key) for key in labels.ABILITIES} | labels.STATED
    scores = {}
    for key, words in spellings.items():
        written = sheet.value(*words)
        score = sheet.number(written, 0 if key in _NEVER_NEGATIVE else -100, 100)
        if score is None and written:
            reading.miss(phrase("review-unread", text=excerpt(f"{words[0]} {written}")))
        elif score is not None and rolled.get(key, score) != score:
            reading.assume(phrase("review-two-values", word=words[0], text=str(score)))
        if (score := rolled.get(key) if score is None else score) is not None:
            scores[key] = score
    return _by_school(scores, reading)


def _by_school(scores: Stats, reading: SheetReading) -> Stats:
    """A magic power that names no school is the highest one's. Without the skill, one casts nothing."""
    levels = reading.character["skills"]
    if (power := scores.pop("magic_power", None)) is not None:
        school = max(SCHOOLS, key=lambda school: levels.get(school, 0))
        if school in levels:
            scores.setdefault(f"{school}_power", power)
        elif power:
            reading.miss(phrase("sw-review-no-school", value=power))
    return scores


def keep_stated(
    scores: Stats, weapons: dict[str, Stats], game: Game[Fighter], sheet: Sheet, reading: SheetReading
) -> None:
    """Those that agree are left to be derived, so that they grow with the character; but not while what
    they come from is still to be filled in."""
    character = reading.character
    incomplete = any(
        blank.path[0] in ("abilities", "skills") for one in reading.remarks for blank in one.blanks
    )

    def derived() -> dict[str, Any]:
        me, _ = game.build_combatant(overlay(sheet.kept or {}, {"name": "-", **character}))
        stats: dict[str, Any] = game.summarise(me) | {"reduction": me.reduction}
        stats |= {f"{school}_power": stats["magic_power"].get(school, 0) for school in SCHOOLS}
        return stats | {f"{key}_bonus": score // 6 for key, score in stats["abilities"].items()}

    def settle(mapping: dict[str, Any], path: tuple[str, ...], word: str, theirs: int, ours: int) -> None:
        if theirs != ours or (incomplete and not path[-1].endswith("_bonus")):
            mapping[path[-1]] = theirs
        if theirs != ours:
            reading.assume(
                phrase("sw-review-differs", skill=word, theirs=theirs, value=ours), EditablePlace(path)
            )

    stated = character["stated"] = {}
    for key, score in scores.items():
        word = labels.STATED[key][0] if key in labels.STATED else labels.word(key)
        settle(stated, ("stated", key), word, score, derived()[key])
    if not stated:
        del character["stated"]
    for ours in derived()["weapons"]:
        for key, stat in weapons.get(name := ours["name"], {}).items():
            path, word = ("weapons", name, f"stated_{key}"), f"{name}の{labels.OF_A_WEAPON[key][0]}"
            settle(_entry_for(name, character), path, word, stat, ours[key])


def _entry_for(name: str, character: dict[str, Any]) -> dict[str, Any]:
    """Everyone has fists, listed or not."""
    weapons: list[dict[str, Any]] = character.setdefault("weapons", [])
    if name == FISTS and all(one["name"] != FISTS for one in weapons):
        weapons.append({"name": FISTS, "kind": "unarmed"})
    return next(one for one in weapons if one["name"] == name)
