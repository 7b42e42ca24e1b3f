"""Spells, tricks and items: preparing one, and what happens when it goes off."""

from collections.abc import Iterator
from functools import partial
from typing import ClassVar

from msgspec.structs import replace

from gunbai.engine.combatants.health import heal
from gunbai.engine.decisions.options import Preview
from gunbai.engine.decisions.params import Param
from gunbai.engine.effects import Duration, Effect
from gunbai.engine.positions.board import distance
from gunbai.engine.rules.hooks import Steps
from gunbai.engine.rules.tally import Term, add
from gunbai.engine.rules.vetoes import Veto, Vetoes
from gunbai.games.kyojitsu.actions.action_base import Variant, announce, square_of
from gunbai.games.kyojitsu.actions.action_kinds import SceneActionRule
from gunbai.games.kyojitsu.actions.timed_actions import begin_timed_action, phases_for
from gunbai.games.kyojitsu.attacks import make_area_attack, make_attack, preview_attack
from gunbai.games.kyojitsu.board.positions import ANYWHERE, foe_or_square_choice, in_sight, targets_within
from gunbai.games.kyojitsu.board.visibility import HIDING, other_sides, vanish
from gunbai.games.kyojitsu.checks import preview_check, roll
from gunbai.games.kyojitsu.fighter import Fight, Fighter, Timing
from gunbai.games.kyojitsu.gear import Art
from gunbai.games.kyojitsu.gear_effects import art_effect
from gunbai.games.kyojitsu.harm import art_hit, dice_for
from gunbai.games.kyojitsu.hook_points import PHASE, PHASES, SPELL, ActionUse, Attack, Check, Preparation
from gunbai.text.phrases import Phrase, phrase

CHANTING, HOLDING = "chanting", "holding"
MAGIC = "magic"
"""The trait of an action that a caster's own power goes into."""
CHANTED = "chanted"
"""The trait of one that begins a chant."""


def target_params(fight: Fight, me: Fighter, art: Art, reach: int) -> tuple[Param, ...]:
    if art.aim == "self":
        return ()
    if art.aim == "friend":
        return (targets_within(fight, me, reach, sorted(fight.friends(me), key=lambda one: one.id != me.id)),)
    return (foe_or_square_choice(fight, me, reach) if art.area else targets_within(fight, me, reach),)


def require_mp(me: Fighter, mp: int) -> Vetoes:
    if me.mp < mp:
        yield Veto("mp", {"mp": mp})


def skill_for(art: Art) -> str:
    return "accuracy" if art.school == "item" else art.school


def preparation_of(me: Fighter, art: Art) -> Preparation:
    return Preparation(me, art.phases, "agility" if art.school == "ninjutsu" else "intellect", skill_for(art))


def _chant_terms(use: ActionUse) -> list[Term]:
    return [
        add("chant", one.chance, one.name)
        for one in use.me.chants
        if one.name == use.action.args.get("chant")
    ]


def art_attack(use: ActionUse, art: Art, target: Fighter) -> Attack:
    return Attack(
        attacker=use.me,
        target=target,
        action=use.action,
        kind="area" if art.area else "spell",
        name=art.name,
        skill=skill_for(art),
        reach=art.reach,
        power=art.power,
        way=art.way,
        element=art.element,
        art=art,
        inflicts=art.inflicts,
        terms=_chant_terms(use),
    )


def _casting_check(use: ActionUse, art: Art) -> Check:
    return Check(use.me, "casting", (skill_for(art),), _chant_terms(use), use.action.keys)


def preview_art(fight: Fight, use: ActionUse, art: Art) -> Preview | None:
    if art.aim == "foe":
        target = use.me if art.area or not use.action.target else fight[use.action.target]
        return preview_attack(fight, art_attack(use, art, target))
    return None if art.school == "item" else preview_check(fight, _casting_check(use, art))


def resolve_art(fight: Fight, use: ActionUse, art: Art) -> Steps[None]:
    me, square = use.me, square_of(fight, use)
    near = distance(me.position, square) <= art.reach.high and in_sight(fight, me, square)
    target = fight[use.action.target] if use.action.target else me
    there = art.area or (target.present and me.sees(target) and (target.in_play or art.aim != "foe"))
    if not use.action.overruled and (me.mp < art.mp or not (near and there)):
        fight.say("art-lost" if me.mp >= art.mp else "art-starved", me, item=art.name)
        return
    fight.adjust(me, "mp", max(0, me.mp - art.mp))
    caught = [target]
    if art.area:
        caught = [one for one in fight.present if distance(one.position, square) <= art.area]
    if art.aim != "foe":
        friends = [
            one for one in caught if (one.allegiance == me.allegiance and not one.is_object) or not art.area
        ]
        yield from _apply_to_friends(fight, use, art, friends)
    elif art.area:
        use = replace(use, action=replace(use.action, square=square, target=None))
        attacks = [art_attack(use, art, one) for one in caught]
        yield from make_area_attack(fight, art_attack(use, art, me), attacks)
    else:
        yield from make_attack(fight, art_attack(use, art, target))
    if MAGIC in use.action.traits:
        yield from fight.tick(SPELL, me)


def _apply_to_friends(fight: Fight, use: ActionUse, art: Art, people: list[Fighter]) -> Steps[None]:
    announce(fight, use)
    if art.school != "item" and not (yield from roll(fight, _casting_check(use, art))):
        return
    for one in people:
        if art.heals:
            yield from heal(fight, one, fight.roll(use.me, "healing", dice_for(art.heals)))
        if art.grants == "vanish":
            vanish(fight, one, other_sides(fight, one))
            fight.begin(one, Effect(HIDING))
        elif art.grants:
            fight.begin(one, Effect(art.grants, Duration(PHASE, art.lasts)))
        yield from art_hit(fight, art, use.me, one).take_effect()


def _needs_foes(fight: Fight, me: Fighter, art: Art) -> bool:
    return art.aim == "foe" or art.grants == "vanish" or art_hit(fight, art, me, me).needs_a_fight()


class CastingRule(SceneActionRule):
    """An option for each art of some schools. One that takes time is chanted, and aimed when it goes off."""

    timing: ClassVar[Timing] = "real"
    traits: ClassVar[tuple[str, ...]] = (MAGIC,)
    group = "magic"
    schools: ClassVar[tuple[str, ...]]

    def extra_params(self, fight: Fight, me: Fighter, art: Art) -> tuple[Param, ...]:
        return ()

    def variants(self, fight: Fight, me: Fighter) -> Iterator[Variant]:
        for art in me.arts:
            if (
                art.school in self.schools
                and art.count
                and not (fight.state.is_scene and _needs_foes(fight, me, art))
            ):
                aims = target_params(fight, me, art, ANYWHERE if art.phases else art.reach.high)
                hostile = ("hostile", *(() if art.phases else ("attack",))) if art.aim == "foe" else ()
                hostile += ("blast",) if art.area else ()
                quiet = ("quiet", "conceals") if art.grants == "vanish" else ()
                slow = (CHANTED,) if art.phases and art.school != "item" else ()
                params = (*aims, *self.extra_params(fight, me, art))
                yield Variant(
                    art.name, params, art.cost, hostile + quiet + slow, effect=partial(art_effect, art)
                )

    def vetoes(self, fight: Fight, use: ActionUse) -> Vetoes:
        return require_mp(use.me, use.me.art(use.action.item).mp)

    def preview(self, fight: Fight, use: ActionUse) -> Preview | None:
        return preview_art(fight, use, use.me.art(use.action.item))

    def notes(self, fight: Fight, use: ActionUse) -> Iterator[Phrase]:
        art = use.me.art(use.action.item)
        if art.school == "item":
            yield phrase("item-effect", count=art.count)
        else:
            timed = art.phases and not fight.state.is_scene
            phases = PHASES.total(fight, self.preparation(use, art)) if timed else 0
            yield phrase("art-effect", mp=art.mp, phases=phases)

    def preparation(self, use: ActionUse, art: Art) -> Preparation:
        return preparation_of(use.me, art)

    def predict(self, fight: Fight, use: ActionUse) -> None:
        if CHANTED in use.action.traits:
            use.me.effects[CHANTING] = Effect(CHANTING, item=use.action.item)

    def carry_out(self, fight: Fight, use: ActionUse) -> Steps[None] | None:
        art = use.me.art(use.action.item)
        if not art.phases or fight.state.is_scene:
            return resolve_art(fight, use, art)
        phases = phases_for(fight, self.preparation(use, art))
        begin_timed_action(fight, use.me, CHANTING, phases, use.action, art.name)
        return None
