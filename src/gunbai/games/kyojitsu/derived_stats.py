"""A fighter's stats as a sheet shows them."""

from typing import Any

from msgspec.structs import asdict, replace

from gunbai.games.kyojitsu import game_data
from gunbai.games.kyojitsu.base.gm_calls import SCORES
from gunbai.games.kyojitsu.checks import check_of, stat_of
from gunbai.games.kyojitsu.fighter import BEAST_SHAPES, Fight, Fighter
from gunbai.games.kyojitsu.gear import BOWS, WAYS, Armor, Weapon
from gunbai.games.kyojitsu.hook_points import CHANCE


def summarise(fight: Fight, me: Fighter) -> dict[str, Any]:
    now = _scores(fight, me)
    shown = {
        name: value if value == me.score(name) else f"{me.score(name)}→{value}" for name, value in now.items()
    }
    return {
        "name": me.name,
        "abilities": {ability: shown[ability] for ability in asdict(me.abilities)},
        "skills": {skill: shown[skill] for skill in asdict(me.skills) if now[skill]},
        **{gauge: getattr(me, gauge) for gauge in ("hp", "max_hp", "mp", "max_mp")},
        "move": "/".join(f"{pace:g}" for pace in me.paces),
        "jump": "/".join(f"{length:g}" for length in me.jump),
        "weapons": [row for weapon in (*me.weapons, me.natural_weapon) for row in _weapon_rows(weapon)],
        "armor": [_armor_row(armor) for armor in (me.armor, me.shield) if armor],
        "techniques": [one.name for known in (me.techniques, me.formulas, me.chants) for one in known],
        "arts": [
            {"name": art.name}
            | ({"count": art.count} if art.school == "item" else {"cost_mp": art.mp, "phases": art.phases})
            | {key: str(value) for key in ("reach", "area", "power", "heals") if (value := getattr(art, key))}
            for art in me.arts
        ],
        "beast": me.beast.name if me.beast else "",
        **({"experience": me.experience} if me.experience else {}),
    }


def variables(fight: Fight, me: Fighter) -> dict[str, str]:
    values = _scores(fight, me) | {"hp": me.hp, "mp": me.mp}
    japanese = {word: values[key] for word, key in game_data.WORDS.synonyms.items() if key in values}
    return {name: str(value) for name, value in (values | japanese).items()}


def _scores(fight: Fight, me: Fighter) -> dict[str, int]:
    """As their present shape makes them. Stances and other passing effects are left out."""
    scores: dict[str, int] = asdict(me.abilities) | asdict(me.skills)
    if not me.bestial:
        return scores
    me = fight.state.combatants[me.id] = replace(
        me, effects={kind: me.effects[kind] for kind in BEAST_SHAPES if kind in me.effects}
    )
    for name in scores:
        check = check_of(me, "called", name)
        scores[name] = CHANCE.total(fight, check, check.keys) if name in SCORES else stat_of(fight, me, name)
    return scores


def _weapon_rows(weapon: Weapon) -> list[dict[str, Any]]:
    row: dict[str, Any] = {"name": weapon.name, "reach": str(weapon.reach)}
    if weapon.kind == "thrown":
        row["count"] = weapon.count
    elif weapon.kind in BOWS:
        row |= {"attack": str(weapon.attack), "phases": weapon.phases}
    else:
        row |= {"attack": str(weapon.attack)} | (
            {} if weapon.kind == "unarmed" else {"defend": str(weapon.defend)}
        )
    forms = [
        {"name": form.name, "way": form.way, "power": str(form.power)}
        | ({"cap": form.cap} if form.cap else {})
        for form in weapon.forms
    ]
    return [row, *forms]


def _armor_row(armor: Armor) -> dict[str, Any]:
    return {"name": armor.name, "protection": "/".join(str(armor.against(way)) for way in WAYS)}
