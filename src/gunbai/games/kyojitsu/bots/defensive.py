"""The habits of letting the foe come: keeping a stance, covering up, and guessing the next blow."""

from gunbai.engine.decisions.options import Answer
from gunbai.games.kyojitsu.actions.melee_actions import best_weapon
from gunbai.games.kyojitsu.board.positions import allies
from gunbai.games.kyojitsu.bots.situation import DONE, Situation
from gunbai.games.kyojitsu.fighter import Fighter
from gunbai.games.kyojitsu.gear import Form
from gunbai.games.kyojitsu.harm import GROUNDED, upset_of

_KEPT_ONCE_DECLARED = frozenset(("raise-shield", "overwatch", "focus-defence", "snipe", "mask-presence"))
_WORK = frozenset(("chanting", "blade-charge", "regain-footing"))
_SIGNS_OF_MAGIC = frozenset(("chanting", "holding", "focus-magic", "empower-magic"))


def keep_it_up(now: Situation) -> Answer | None:
    """Do nothing that would spoil a stance, an aim or work in hand, until it has served."""
    me, held = now.me, now.me.effects.keys()
    if held & _WORK or held & now.declared & _KEPT_ONCE_DECLARED:
        return DONE
    if upset_of(me) in GROUNDED:
        return None
    if "snipe" in held:
        return _hold_or_loose(now)
    if "raise-shield" in held:
        return None if now.may_act and now.foe and now.gap <= me.reach + 1 else DONE
    if now.may_act:
        return None
    if "overwatch" in held and now.gap > me.reach:
        return DONE
    if "focus-defence" in held and now.reserve and now.gap <= me.reach:
        return DONE
    return DONE if "mask-presence" in held and me.unseen_by else None


def _hold_or_loose(now: Situation) -> Answer | None:
    me, aim = now.me, now.me.pending["snipe"]
    if me.effects["snipe"].duration and not now.pressed:
        return DONE
    for foe in now.foes:
        on_the_mark = foe.id == aim.target or foe.position == aim.square
        if on_the_mark and (shot := now.take("shoot-bow", "shoot-crossbow", target=foe.id)):
            return shot
    gone = aim.target and not any(foe.id == aim.target for foe in now.foes)
    nobody_coming = now.may_act and not any(foe.journeys for foe in now.foes)
    return None if gone or nobody_coming or now.pressed else DONE


def cover_up(now: Situation) -> Answer | None:
    """One more blow would be the last, and there is a friend to win the fight."""
    me = now.me
    failing = 5 * me.hp <= me.max_hp and any(2 * one.hp > one.max_hp for one in allies(now.fight, me))
    return stand_firm(now) if failing and now.pressed else None


def stand_firm(now: Situation) -> Answer | None:
    """For a real action that has no better use."""
    if not (now.may_act and now.foe):
        return None
    return (now.take("total-defence") if now.pressed else None) or now.take("raise-shield")


def guess(now: Situation) -> Answer | None:
    """One guess, at what the nearest foe is best placed to do. It costs nothing, and ends no stance."""
    me, foe = now.me, now.foe
    if not foe or me.guesses or "anticipate" in now.declared or not foe.sees(me):
        return None
    if foe.effects.keys() & _SIGNS_OF_MAGIC:
        threat = "magic"
    elif foe.shoots:
        threat = "missile"
    elif now.gap <= foe.reach + 2:
        threat = _likeliest_form(foe, min(now.gap, foe.reach)).way
    else:
        return None
    return now.take("anticipate", target=foe.id, guess=threat)


def _likeliest_form(foe: Fighter, gap: int) -> Form:
    weapon = best_weapon(foe)

    def promise(form: Form) -> tuple[bool, int]:
        reach = form.reach or weapon.reach
        return foe.slid_to is not None or reach.low <= gap <= reach.high, form.power.low + form.power.high

    return max(weapon.forms, key=promise)
