"""The habits of archers, casters, magic swordsmen, ninja and lycanthropes."""

from gunbai.engine.decisions.bots import success_chance
from gunbai.engine.decisions.options import Answer, Option
from gunbai.games.kyojitsu.board.positions import allies, board_of
from gunbai.games.kyojitsu.bots.melee import fights_up_close
from gunbai.games.kyojitsu.bots.situation import DONE, Situation, answer_with, worth
from gunbai.games.kyojitsu.fighter import Fighter
from gunbai.games.kyojitsu.gear import Art
from gunbai.games.kyojitsu.hook_points import PHASES, Preparation
from gunbai.games.kyojitsu.house.lycanthropes import beast_level
from gunbai.games.kyojitsu.house.magic_blade import level_of
from gunbai.games.kyojitsu.notation import LIGHT

_CASTING = ("cast-sorcery", "cast-divine", "ninjutsu")
_A_GOOD_HIDER = 70
_MP_FOR_A_BEAST = 30
_A_POOR_SHOT = 60
_A_FOE_HELD_OFF = 4
"""What binding someone is worth, in points of damage."""


def tend_wounds(now: Situation) -> Answer | None:
    me = now.me
    cures = [art for art in me.arts if art.heals]
    for patient in sorted((me, *allies(now.fight, me)), key=lambda one: one.hp):
        for cure in cures if 2 * patient.hp <= patient.max_hp else ():
            if answer := now.take("use-item", *_CASTING, item=cure.name, target=patient.id):
                return answer
    return None


def change_shape(now: Situation) -> Answer | None:
    """The change leaves one helpless, so it is begun only at a distance."""
    me = now.me
    if not me.beast:
        return None
    if "half-beast" in now.declared:
        return DONE
    if beast_level(me):
        return now.take("frenzy") if now.can_spare(LIGHT) else None
    return now.take("half-beast") if now.gap >= 4 and me.mp >= _MP_FOR_A_BEAST else None


def slip_away(now: Situation) -> Answer | None:
    me = now.me
    if me.skills.stealth < _A_GOOD_HIDER or me.unseen_by or me.journeys or not now.may_act:
        return None
    if now.gap > me.reach + 1:
        return now.take("hide")
    smokes = [art.name for art in me.arts if art.grants == "vanish"] if 2 * me.hp <= me.max_hp else []
    return now.take("use-item", *_CASTING, item=smokes[0]) if smokes and now.gap and not me.plan else None


def stay_quiet(now: Situation) -> Answer | None:
    last = now.me.plan[-1] if now.me.plan else None
    return now.take("stealthy") if last and "gait" in last.traits else None


def shoot(now: Situation) -> Answer | None:
    me, foe = now.me, now.foe
    if not (me.shoots and foe and me.weapon):
        return None
    if 0 < now.gap < me.weapon.reach.low and (step := now.step_to(me.weapon.reach.low)):
        return step
    if now.gap == 0 and (away := now.take("disengage")):
        return away
    shots = ("shoot-bow", "shoot-crossbow")
    for target in now.foes:
        for shot in now.options(*shots, target=target.id):
            unhurried = me.unseen_by or success_chance(now.decision, shot, target=target.id) < _A_POOR_SHOT
            aim = now.take("snipe", aim=target.id, phases=4) if unhurried and not now.pressed else None
            focus = now.take("focus-attack") if me.light > 2 else None
            return aim or focus or answer_with(shot, target=target.id)
    # With no shot to be had yet, the wait is spent aiming.
    aim = None if "snipe" in me.effects or now.pressed else now.take("snipe", aim=foe.id)
    return aim or now.take("load-bow", "load-crossbow", "hasten-bow", "hasten-crossbow")


def cast(now: Situation) -> Answer | None:
    """The best attack for the time that there is, and no blast that would catch a friend."""
    me, foe = now.me, now.foe
    if not foe or not (me.arts or me.skills.sorcery):
        return None
    if "holding" in me.effects and (release := _release(now)):
        return release
    caster = not fights_up_close(now) and not me.shoots
    if caster and 0 < now.gap <= foe.reach and now.can_spare(LIGHT) and (step := now.step_to(5)):
        return step
    attune = now.take("empower-magic", "focus-magic") if caster and now.can_spare(LIGHT) else None
    if not now.may_act:
        return attune
    if me.unseen_by or "hide" in me.effects:
        return None
    # A spell that can be held is aimed again when it is let go, so it is never lost for want of a target.
    blanks = {"target": foe.id, "aim": foe.id, "hold": "yes"}
    spells = [one for one in now.options("magic-bolt", *_CASTING, **blanks) if "hostile" in one.tags]
    values = {one.key: _value(now, one) for one in spells if _is_wise(now, one, foe)}
    best = max(spells, key=lambda one: values.get(one.key, 0), default=None)
    if not best or values.get(best.key, 0) <= (0 if caster else _best_blow(now, foe)):
        return None
    return attune or answer_with(best, **blanks)


def _release(now: Situation) -> Answer | None:
    """Or wait for a target, unless a real action could be put to use."""
    art = now.me.art(now.me.effects["holding"].item)
    for foe in now.foes if art.aim == "foe" else ():
        if _spares_friends(now, art, foe, 0) and (release := now.take("release", target=foe.id, aim=foe.id)):
            return release
    if art.aim != "foe":
        return now.take("release")
    return None if now.may_act and (now.pressed or not any(foe.journeys for foe in now.foes)) else DONE


def _value(now: Situation, option: Option) -> float:
    assert now.foe
    foe = now.foe
    if option.verb != "magic-bolt" and not now.me.art(option.item).power:
        return _A_FOE_HELD_OFF if not (foe.shoots or now.pressed or "bound" in foe.effects) else 0
    return worth(now.decision, option, target=foe.id, aim=foe.id)


def _best_blow(now: Situation, foe: Fighter) -> float:
    blows = now.options("weapon-attack", "unarmed-attack", "blade-attack", target=foe.id)
    return max((worth(now.decision, one, target=foe.id) for one in blows), default=0)


def _is_wise(now: Situation, option: Option, foe: Fighter) -> bool:
    if option.verb == "magic-bolt":
        return True
    me, art = now.me, now.me.art(option.item)
    if not art.phases:
        return _spares_friends(now, art, foe, 1)
    if "holding" in me.effects:
        return False
    phases = PHASES.total(now.fight, Preparation(me, art.phases, _ability_for(art), art.school))
    blow_due = now.fight.state.round if foe.turn == "real" else max(foe.turns, default=0)
    if now.pressed and blow_due <= now.fight.state.round + phases:
        return False
    closing = phases * 3 // 2 if foe.journeys else 0
    if option.verb == "cast-sorcery":
        in_range = now.gap - closing <= art.reach.high
    else:
        in_range = now.gap < art.reach.high and board_of(now.fight).in_sight(me.position, foe.position)
    return in_range and _spares_friends(now, art, foe, max(closing, 2))


def _ability_for(art: Art) -> str:
    return "agility" if art.school == "ninjutsu" else "intellect"


def _spares_friends(now: Situation, art: Art, foe: Fighter, leeway: int) -> bool:
    friends = (now.me, *allies(now.fight, now.me))
    return not art.area or min(map(foe.gap, friends)) - leeway > art.area


def feed_the_blade(now: Situation) -> Answer | None:
    me, foe = now.me, now.foe
    if not (me.skills.blade and foe) or now.gap > 8:
        return None
    level = level_of(me)
    if not level:
        return now.take("blade-ignite") if me.mp >= 8 else None
    out_of_reach, guttering = now.gap > me.reach and not me.journeys, me.mp < 2 * level
    if level >= 2 and (out_of_reach or guttering) and (release := now.take("blade-release", target=foe.id)):
        return release
    return now.take("blade-raise") if me.mp >= 8 * (level + 1) and now.can_spare(LIGHT) else None
