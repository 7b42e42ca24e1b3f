"""What a member takes from a fight into the scene after it."""

from msgspec import NODEFAULT
from msgspec.structs import fields

from gunbai.games.kyojitsu.fighter import BEAST_FORM, DOWN, LOADED, Fighter
from gunbai.games.kyojitsu.harm import wield
from gunbai.houserules.runtime.counters import CONDITION, COUNTER

_LASTING_EFFECTS = DOWN | {"enchanted", "fortified", LOADED, BEAST_FORM}
_OF_ONE_FIGHT = frozenset(
    (
        *("position", "facing", "set_facing", "lurking", "last_seen", "known_bodiless"),
        *("turns", "turn", "postponed", "last_real", "plan", "pending", "guesses"),
        *("active_moves", "leftover_progress", "run", "stepped_from"),
    )
)


def carry_over(me: Fighter) -> None:
    """HP, MP, shock and whatever was thrown or used up stay as they are. So does an effect's time left."""
    for field in fields(Fighter):
        if field.name in _OF_ONE_FIGHT:
            setattr(me, field.name, field.default_factory() if field.default is NODEFAULT else field.default)
    me.effects = {
        kind: effect
        for kind, effect in me.effects.items()
        if kind in _LASTING_EFFECTS or kind.startswith((CONDITION, COUNTER))
    }
    me.fill_action_points()
    if BEAST_FORM not in me.effects:  # A weapon or shield that was dropped is picked up.
        me.shield_ready = me.shield is not None
        wield(me, me.weapon or me.first_weapon)
