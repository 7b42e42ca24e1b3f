"""An adventurer or a monster as the statuses, values and palette of a piece."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import asdict

from gunbai.engine.combatants.sheet_model import PaletteLine, Sheet, Status
from gunbai.games.swordworld.character import to_character
from gunbai.games.swordworld.checks import AVERAGE
from gunbai.games.swordworld.derived_stats import summarise
from gunbai.games.swordworld.fighter import Fight, Fighter
from gunbai.games.swordworld.rating_table import HIGHEST_KEY, LOWEST_CRITICAL, NO_CRITICAL
from gunbai.games.swordworld.sheets import labels

_SHOWN = ("name", "abilities", "monster", "skills", "hp", "max_hp", "mp", "max_mp", "experience")
_CHECKS = {"evasion": "回避", "life_resistance": "生命抵抗", "mind_resistance": "精神抵抗"}


def write_sheet(fight: Fight, me: Fighter) -> Sheet:
    kept = {key: value for key, value in to_character(me).items() if key not in _SHOWN}
    values = {labels.word(key): level for key, level in asdict(me.skills).items() if level}
    if me.monster:
        kept |= {"monster": {"wits": me.monster.wits}} | (
            {"experience": me.experience} if me.experience else {}
        )
        values = {label: getattr(me.monster, key) for key, label in labels.MONSTER.items()} | values
    else:
        abilities = {labels.word(key): score for key, score in asdict(me.abilities).items()}
        values = abilities | values | {"経験点": me.experience}
    return Sheet(
        me.name,
        statuses=[Status("生命点", str(me.hp), str(me.max_hp)), Status("精神点", str(me.mp), str(me.max_mp))],
        values={label: str(value) for label, value in values.items()},
        palette=list(_palette(me, summarise(fight, me))),
        kept=kept,
        initiative=me.monster.agility if me.monster else me.abilities.agility,
    )


def _palette(me: Fighter, stats: dict[str, Any]) -> Iterator[PaletteLine]:
    def check(score: int, label: str) -> PaletteLine:
        """A monster's fixed value stands for an average roll, for a table that would sooner roll it."""
        return PaletteLine(f"2D6{score - (AVERAGE if me.monster else 0):+}", label)

    for weapon in stats["weapons"]:
        yield check(weapon["attack"], f"攻撃:{weapon['name']}")
        damage = (
            f"C({weapon['damage']})"
            if me.monster
            else _rating(weapon["power"], weapon["critical"], weapon["damage"])
        )
        yield PaletteLine(damage, f"ダメージ:{weapon['name']}")
    for key, label in _CHECKS.items():
        yield check(stats[key], label)
    if not me.monster:
        yield PaletteLine(_rating(stats["defence"], NO_CRITICAL, me.reduction), "防御とダメージ減少")
    for school, power in stats["magic_power"].items():
        yield PaletteLine(f"2D6{power:+}", f"魔力:{labels.word(school)}")


def _rating(power: int, critical: int, bonus: int) -> str:
    return f"K{min(max(power, 0), HIGHEST_KEY)}[{max(critical, LOWEST_CRITICAL)}]{bonus:+}"
