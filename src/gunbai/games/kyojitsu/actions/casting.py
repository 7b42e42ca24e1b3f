"""Spells, tricks and items: preparing one, and what happens when it goes off."""

from collections.abc import Iterator
from typing import ClassVar

from msgspec.structs import replace

from gunbai.engine.combatants.health import heal
from gunbai.engine.decisions.options import Preview
from gunbai.engine.decisions.params import Param
from gunbai.engine.positions.board import distance
from gunbai.engine.rules.hooks import Steps
from gunbai.engine.rules.tally import Term, add
from gunbai.engine.rules.vetoes import Objections, Veto
from gunbai.engine.state import Duration, Effect
from gunbai.games.kyojitsu.actions.action_base import Proposal, announce, square_of
from gunbai.games.kyojitsu.actions.action_kinds import Action
from gunbai.games.kyojitsu.actions.timed_actions import begin_work, phases_for
from gunbai.games.kyojitsu.attacks import blast, preview_attack, strike
from gunbai.games.kyojitsu.board.positions import ANYWHERE, board_of, foe_or_square, within
from gunbai.games.kyojitsu.board.visibility import HIDING, other_sides, vanish
from gunbai.games.kyojitsu.checks import preview_check, roll
from gunbai.games.kyojitsu.fighter import Fight, Fighter, Timing
from gunbai.games.kyojitsu.gear import Art
from gunbai.games.kyojitsu.harm import dice_for
from gunbai.games.kyojitsu.hook_points import PHASE, PHASES, SPELL, Act, Attack, Check, Preparation
from gunbai.text.phrases import Phrase, phrase

CHANTING, HOLDING = "chanting", "holding"
MAGIC = "magic"
"""The trait of a deed that a caster's own power goes into."""
CHANTED = "chanted"
"""The trait of one that begins a chant."""


def aims_of(fight: Fight, me: Fighter, art: Art, reach: int) -> tuple[Param, ...]:
    if art.aim == "self":
        return ()
    if art.aim == "friend":
        return (within(fight, me, reach, sorted(fight.friends(me), key=lambda one: one.id != me.id)),)
    return (foe_or_square(fight, me, reach) if art.area else within(fight, me, reach),)


def short_of_mp(me: Fighter, mp: int) -> Objections:
    if me.mp < mp:
        yield Veto("mp", {"mp": mp})


def skill_for(art: Art) -> str:
    return "accuracy" if art.school == "item" else art.school


def _style(act: Act) -> list[Term]:
    return [
        add("chant", one.chance, one.name)
        for one in act.me.chants
        if one.name == act.deed.blanks.get("chant")
    ]


def art_attack(act: Act, art: Art, target: Fighter) -> Attack:
    return Attack(
        attacker=act.me,
        target=target,
        deed=act.deed,
        kind="area" if art.area else "spell",
        name=art.name,
        skill=skill_for(art),
        reach=art.reach,
        power=art.power,
        way=art.way,
        element=art.element,
        art=art,
        inflicts=art.inflicts,
        terms=_style(act),
    )


def _casting_check(act: Act, art: Art) -> Check:
    return Check(act.me, "casting", (skill_for(art),), _style(act), act.deed.keys)


def preview_art(fight: Fight, act: Act, art: Art) -> Preview | None:
    if art.aim == "foe":
        target = act.me if art.area or not act.deed.target else fight[act.deed.target]
        return preview_attack(fight, art_attack(act, art, target))
    return None if art.school == "item" else preview_check(fight, _casting_check(act, art))


def unleash(fight: Fight, act: Act, art: Art) -> Steps[None]:
    me, square = act.me, square_of(fight, act)
    near = distance(me.position, square) <= art.reach.high and board_of(fight).in_sight(me.position, square)
    target = fight[act.deed.target] if act.deed.target else me
    there = art.area or (target.present and me.sees(target) and (target.standing or art.aim != "foe"))
    if not act.deed.overruled and (me.mp < art.mp or not (near and there)):
        fight.say("art-lost" if me.mp >= art.mp else "art-starved", me, item=art.name)
        return
    fight.adjust(me, "mp", max(0, me.mp - art.mp))
    caught = [target]
    if art.area:
        caught = [one for one in fight.present if distance(one.position, square) <= art.area]
    if art.aim != "foe":
        yield from _bless(fight, act, art, [one for one in caught if one.side == me.side or not art.area])
    elif art.area:
        act = replace(act, deed=replace(act.deed, square=square, target=None))
        yield from blast(fight, art_attack(act, art, me), [art_attack(act, art, one) for one in caught])
    else:
        yield from strike(fight, art_attack(act, art, target))
    if MAGIC in act.deed.traits:
        yield from fight.tick(SPELL, me)


def _bless(fight: Fight, act: Act, art: Art, people: list[Fighter]) -> Steps[None]:
    announce(fight, act)
    if art.school != "item" and not (yield from roll(fight, _casting_check(act, art))):
        return
    for one in people:
        if art.heals:
            yield from heal(fight, one, fight.roll(act.me, "healing", dice_for(art.heals)))
        if art.grants == "vanish":
            vanish(fight, one, other_sides(fight, one))
            fight.begin(one, Effect(HIDING))
        elif art.grants:
            fight.begin(one, Effect(art.grants, Duration(PHASE, art.lasts)))


class Casting(Action):
    """An option for each art of some schools. One that takes time is chanted, and aimed when it goes off."""

    timing: ClassVar[Timing] = "real"
    traits: ClassVar[tuple[str, ...]] = (MAGIC,)
    group = "magic"
    schools: ClassVar[tuple[str, ...]]
    ability: ClassVar[str] = "intellect"

    def further_blanks(self, me: Fighter, art: Art) -> tuple[Param, ...]:
        return ()

    def proposals(self, fight: Fight, me: Fighter) -> Iterator[Proposal]:
        for art in me.arts:
            if art.school in self.schools and art.count:
                aims = aims_of(fight, me, art, ANYWHERE if art.phases else art.reach.high)
                hostile = ("hostile", *(() if art.phases else ("attack",))) if art.aim == "foe" else ()
                hostile += ("blast",) if art.area else ()
                quiet = ("quiet", "conceals") if art.grants == "vanish" else ()
                slow = (CHANTED,) if art.phases and art.school != "item" else ()
                params = (*aims, *self.further_blanks(me, art))
                yield Proposal(art.name, params, art.cost, hostile + quiet + slow)

    def objections(self, fight: Fight, act: Act) -> Objections:
        return short_of_mp(act.me, act.me.art(act.deed.item).mp)

    def preview(self, fight: Fight, act: Act) -> Preview | None:
        return preview_art(fight, act, act.me.art(act.deed.item))

    def remarks(self, fight: Fight, act: Act) -> Iterator[Phrase]:
        art = act.me.art(act.deed.item)
        if art.school == "item":
            yield phrase("item-effect", count=art.count)
        else:
            yield phrase(
                "art-effect", mp=art.mp, phases=art.phases and PHASES.total(fight, self.preparation(act, art))
            )

    def preparation(self, act: Act, art: Art) -> Preparation:
        return Preparation(act.me, art.phases, self.ability, skill_for(art))

    def foresee(self, fight: Fight, act: Act) -> None:
        if CHANTED in act.deed.traits:
            act.me.effects[CHANTING] = Effect(CHANTING, item=act.deed.item)

    def carry_out(self, fight: Fight, act: Act) -> Steps[None] | None:
        art = act.me.art(act.deed.item)
        if not art.phases:
            return unleash(fight, act, art)
        begin_work(fight, act.me, CHANTING, phases_for(fight, self.preparation(act, art)), act.deed, art.name)
        return None
