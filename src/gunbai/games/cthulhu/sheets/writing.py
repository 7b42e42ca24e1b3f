"""An investigator as the statuses, values and palette of a piece."""

from collections.abc import Iterator

from msgspec.structs import asdict

from gunbai.dice.notation import Dice
from gunbai.engine.combatants.sheet_model import PaletteLine, Sheet, Status
from gunbai.games.cthulhu import skills
from gunbai.games.cthulhu.character import to_character
from gunbai.games.cthulhu.fighter import Fighter
from gunbai.games.cthulhu.gear import Weapon
from gunbai.games.cthulhu.notation import Damage
from gunbai.games.cthulhu.sheets.skill_values import DAMAGE, SANITY, TO_HIT, is_plain_label

_SHOWN = ("name", "abilities", "hp", "max_hp", "mp", "max_mp", "san", "damage_bonus", "armor", "skills")


def write_sheet(me: Fighter) -> Sheet:
    abilities = {name: str(value) for name, value in asdict(me.abilities).items()}
    gauges = [("HP", me.hp, me.max_hp), ("MP", me.mp, me.max_mp), ("SAN", me.san, me.max_san)]
    names = [*skills.ABILITY_ROLLS, *me.skills, *skills.standard()]
    palette = [PaletteLine("1D100<={SAN}", SANITY)] if me.san is not None else []
    palette += [
        PaletteLine(f"CCB<={me.skill(name)}", name) for name in dict.fromkeys(names) if is_plain_label(name)
    ]
    palette += [line for weapon in me.weapons for line in _attack(me, weapon)]
    palette += [PaletteLine(f"CCB<={{{name}}}*5", f"{name}×5") for name in abilities]
    kept = {key: value for key, value in to_character(me).items() if key not in _SHOWN}
    # A standard skill at its base isn't read back, yet listing it is what lets a monster use it.
    unshown = {
        name: value
        for name, value in me.skills.items()
        if not is_plain_label(name) or value == me.starting_value(name)
    }
    return Sheet(
        me.name,
        statuses=[Status(label, str(now), str(most)) for label, now, most in gauges if now is not None],
        values=abilities | {"DB": me.bonus.signed() if me.bonus else "+0", "装甲": str(me.armor)},
        palette=palette,
        kept=kept | ({"skills": unshown} if unshown else {}),
        initiative=me.abilities.DEX,
    )


def _attack(me: Fighter, weapon: Weapon) -> Iterator[PaletteLine]:
    if weapon.name not in skills.UNARMED or weapon.chance is not None:
        jams = f"({weapon.malfunction})" if weapon.kind == "gun" else ""
        yield PaletteLine(f"CCB{jams}<={me.skill_with(weapon)}", TO_HIT + weapon.name)
    bands = [(f"{weapon.name} {far:g}m", damage) for far, damage in weapon.bands]
    for name, damage in bands or [(weapon.name, weapon.damage)]:
        if "D" in (command := _damage(weapon, damage, me.bonus)):
            yield PaletteLine(command, DAMAGE + name)


def _damage(weapon: Weapon, damage: Damage, bonus: Dice) -> str:
    if not (bonus and weapon.bonus_divisor):
        return str(damage.dice)
    if weapon.bonus_divisor == 1:
        return f"{damage.dice}{bonus.signed()}"
    # Halved apart from its sign, so that it rounds towards nothing as it does in a fight.
    return f"{damage.dice}-({-bonus})/2" if bonus.mean < 0 else f"{damage.dice}+({bonus})/2"
