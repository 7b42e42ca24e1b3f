"""The moments and words that a table's own rules have in this game."""

import re
from collections.abc import Iterator
from functools import partial
from operator import attrgetter
from types import MappingProxyType
from typing import Any

from msgspec.structs import replace

from gunbai.engine.decisions.options import Option
from gunbai.engine.rules.hook_points import CONSEQUENCES, COST, TAKEN, VETO
from gunbai.engine.rules.hooks import Steps
from gunbai.engine.rules.tally import base
from gunbai.games.cthulhu import game_data, hook_points, skills
from gunbai.games.cthulhu.attacks import let_go, plan, strike, wield
from gunbai.games.cthulhu.checks import preview_check, resistance_check, roll_check
from gunbai.games.cthulhu.fighter import Abilities, Fight, Fighter
from gunbai.games.cthulhu.gear import Weapon
from gunbai.games.cthulhu.harm import inflict, lose_sanity
from gunbai.games.cthulhu.hook_points import Attack, Check, Harm, Wielding
from gunbai.games.cthulhu.rule_situations import POSSIBILITIES, WEAPON_KINDS
from gunbai.games.cthulhu.timing import ACTION, FREE_OF_COST, MOVE, STANDARD, WHOLE_ROUND
from gunbai.houserules.language import moments
from gunbai.houserules.language.facts import percentile_facts, under
from gunbai.houserules.language.game_adapter import (
    OWN,
    Action,
    Dialect,
    Fact,
    Hooks,
    Trial,
    Verb,
    Word,
    fact,
    stat,
    verbatim,
    weapon_is,
)
from gunbai.houserules.language.moments import DOING, RESULT, ROLL, alone, everyone, one, suffering, thrown
from gunbai.houserules.runtime.context import Place, Scene, moment
from gunbai.text.phrases import phrase

_OWN_SKILL = re.compile(r"(?:技能|skill\.)(.+)", re.IGNORECASE)
_TREATING = ("treat", "stabilise")
_STATES = ("unconscious", "dying", "held", "pinned", "chanting")
"""Conditions that only the game's own rules can bring about."""


def _tags(attack: Attack) -> frozenset[str]:
    return attack.manner & {"burst"} | ({"attack", "knockout"} if attack.intent == "knockout" else {"attack"})


def _attack(fight: Fight, attack: Attack) -> Scene:
    grade = attack.check.grade if attack.check else ""
    return Scene(
        fight, attack.attacker, attack.target, _tags(attack), attack, attack.check, grade, attack.weapon
    )


def _check(fight: Fight, check: Check) -> Scene:
    scene = Scene(fight, check.who, None, frozenset([check.purpose]), check.attack, check, "", check.weapon)
    scene.patient = check.patient
    if attack := check.attack:
        scene.tags = _tags(attack) if check.who is attack.attacker else scene.tags
        scene.other, scene.weapon = (
            attack.target if check.who is attack.attacker else attack.attacker,
            attack.weapon,
        )
        scene.grade = attack.check.grade if attack.check and attack.check is not check else ""
    if check.roll or check.chance:
        scene.grade = check.grade
    return scene


def _option(fight: Fight, option: Option) -> Scene:
    me, attack = option.actor, option.occasion
    scene = Scene(fight, me, None, option.tags, subject=option)
    if isinstance(attack, Attack):
        scene.other, scene.attack, scene.weapon = attack.attacker, attack, attack.weapon
        scene.grade = attack.check.grade if attack.check else ""
        return scene
    scene.weapon = me.weapon(option.item) if "armed" in option.tags else None
    if option.verb in _TREATING:
        scene.patient = option.target
    else:
        scene.other = option.target
    return scene


def _wielding(fight: Fight, wielding: Wielding) -> Scene:
    return Scene(fight, wielding.who, weapon=wielding.weapon)


def _harm(fight: Fight, harm: Harm) -> Scene:
    return suffering(_attack, fight, harm.victim, harm.attack, harm.amount)


def _skill(name: str) -> Word[Fact]:
    return Word(name, verbatim(name), Fact("number", lambda scene, who: who.skill(name)))


def _skill_in_use(scene: Scene, _: Fighter) -> list[str] | None:
    """With its speciality and without."""
    if scene.check:
        skill = scene.check.skill
    elif scene.subject:
        skill = next(iter(scene.subject.uses), "")
    else:
        skill = scene.attack and (scene.attack.skill or scene.attack.weapon.skill)
    return [skill, skills.family(skill)] if skill or scene.check else None


def _strike(scene: Scene, _: bool) -> Steps[None]:
    if weapon := _weapon_to_strike_with(scene):
        wield(scene.fight, scene.actor, weapon)
        yield from strike(scene.fight, plan(scene.actor, weapon)(scene.other))


def _weapon_to_strike_with(scene: Scene) -> Weapon | None:
    """The first that is fit and reaches."""
    me: Fighter = scene.actor
    fight, target = scene.fight, scene.other
    if not (target and me.standing and target.standing):
        return None
    for weapon in sorted(
        me.weapons, key=lambda weapon: not (weapon.place == "hand" or weapon.kind == "natural")
    ):
        reach = hook_points.REACH.of(fight, Wielding(me, weapon), weapon.reach, weapon.kind)
        if not weapon.trouble and weapon.kind != "grapple" and me.reaches(target, reach):
            return weapon
    return None


def _drop(scene: Scene, _: bool) -> None:
    """The weapon being used, if it is theirs; otherwise the first in hand."""
    for weapon in sorted(scene.actor.in_hand, key=lambda weapon: weapon is not scene.weapon)[:1]:
        let_go(scene.fight, scene.actor, weapon)


class Words(Dialect):
    moments = (
        moment("chance", "number", f"{RESULT} check", Place(hook_points.CHANCE, one(_check))),
        moment("damage", "number", f"{ROLL} dice", Place(hook_points.DAMAGE, one(_attack))),
        moment("damage-taken", "number", f"{RESULT} amount dice", Place(hook_points.HARM, one(_harm))),
        moment("initiative", "number", "dice", Place(hook_points.INITIATIVE, alone)),
        moment("attacks", "number", "weapon", Place(hook_points.ATTACKS, one(_wielding)), most=20),
        moment("actions", "number", "", Place(hook_points.ACTIONS, alone), most=10),
        moment("sanity-loss", "number", "grade roll dice", thrown("sanity-loss", _check)),
        moment("healing", "number", "grade roll dice kind", thrown("healing", _check)),
        moment("grade", "grade", ROLL, Place(hook_points.GRADE, one(_check))),
        moment(
            "option",
            "option",
            RESULT,
            Place(VETO, one(_option), by_tags=True),
            Place(CONSEQUENCES, one(_option)),
        ),
        moment("cost", "cost", RESULT, Place(COST, one(_option))),
        moment("action", "action", ""),
        *moments.of_time(
            Place(hook_points.ROUND_BEGAN, everyone),
            Place(hook_points.ROUND_ENDED, alone),
            Place(hook_points.TURN_BEGAN, alone),
            Place(hook_points.TURN_ENDED, alone),
        ),
        moment("acted", "event", DOING, Place(TAKEN, one(_option), ("action", "defence"))),
        *moments.of_rolls(hook_points.BEFORE_ROLL, hook_points.RECONSIDER, hook_points.GRADED, one(_check)),
        *moments.of_attacks(
            hook_points.ATTACKING, hook_points.DECIDED, _attack, lambda attack: bool(attack.hits)
        ),
    )
    possibilities = POSSIBILITIES
    facts = (
        *percentile_facts(),
        *(
            Word(name, verbatim(name), stat(name, attrgetter(f"abilities.{name}")).meaning)
            for name in Abilities.__struct_fields__
        ),
        stat("move", attrgetter("move")),
        stat("initiative", attrgetter("initiative"), "gauge-initiative"),
        *(weapon_is(kind, partial(lambda kind, weapon: weapon.kind == kind, kind)) for kind in WEAPON_KINDS),
        weapon_is("ranged", attrgetter("ranged")),
        fact("flag", "impaled", lambda scene, _: scene.attack and scene.attack.impaled, "", "", "attack"),
        *(Word(kind, phrase(f"condition-{kind}"), under(kind)) for kind in _STATES),
        fact("flag", "monster", lambda scene, who: who.sanity_loss is not None),
        fact("text", "skill", _skill_in_use, "", "", "kind"),
        *map(_skill, game_data.SKILLS.entries),
    )
    verbs = (
        Verb(
            "attack",
            "event",
            "flag",
            _strike,
            "other",
            idle=lambda scene, _: not _weapon_to_strike_with(scene),
        ),
        Verb("drop", "event", "flag", _drop, personal=True, idle=lambda scene, _: not scene.actor.in_hand),
    )
    kinds = MappingProxyType(
        {
            "attack": ("attack", "offence"),
            "defence": ("defence", "dodge", "parry", "block"),
            "dodge": ("dodge",),
            "parry": ("parry", "deflect"),
            "block": ("block",),
            "skill-roll": ("skill", "called"),
            "sanity-roll": ("sanity",),
            "shock-roll": ("shock",),
            "resistance-roll": ("resistance",),
            "treatment": ("treatment", *_TREATING),
            "cast": ("cast",),
            "knockout": ("knockout",),
            "burst": ("burst",),
            "aim": ("aim",),
            "reload": ("reload",),
            "approach": ("approach",),
            "move": ("move", "approach"),
            "stand": ("stand",),
            "delay": ("delay",),
            "flee": ("flee",),
        }
    )
    grades = MappingProxyType(
        {
            "critical": ("critical",),
            "special": ("special",),
            "success": ("success", "special", "critical"),
            "failure": ("failure", "fumble"),
            "fumble": ("fumble",),
        }
    )
    gauges = ("hp", "mp", "san")
    costs = MappingProxyType(
        {"standard": STANDARD, "move": MOVE, "round": WHOLE_ROUND, "free": FREE_OF_COST, "nothing": ""}
    )
    topics = MappingProxyType({"turn": ("turn",), "defence": ("defence",)})
    synonyms = MappingProxyType(
        {
            "grade-critical": ("クリティカル",),
            "grade-fumble": ("ファンブル",),
            "gauge-hp": ("耐久力",),
            "gauge-san": ("正気度", "SAN値"),
            "kind-sanity-roll": ("SANチェック", "SANロール"),
            "kind-flee": ("逃走", "逃げる"),
            "role-gm": ("KP", "キーパー"),
            "when-sanity-loss": ("SAN減少",),
        }
    )
    stock = MappingProxyType({"weapon": "weapons", "spell": "spells"})
    models = ({"name": "-", "abilities": {"STR": 10, "CON": 10, "DEX": 10, "SIZ": 10}},)

    def trial(self, fight: Fight, who: Fighter, value: int, against: int | None, name: str) -> Trial:
        """Against a number, it is a roll on the resistance table."""
        own = Check(who, OWN, [base(OWN, value, name)])
        check = own if against is None else resistance_check(who, value, against)
        what = phrase("check-own-roll") if against is None else phrase("check-written", item=name)
        return Trial(partial(roll_check, fight, check, what), partial(preview_check, fight, check))

    def harm(self, fight: Fight, who: Fighter, amount: int, armoured: bool) -> Steps[None]:
        return inflict(fight, Harm(who, amount, ignores_armor=not armoured))

    def lose(self, fight: Fight, who: Fighter, gauge: str, amount: int) -> Steps[None]:
        if gauge == "san":
            return lose_sanity(fight, who, amount, mythos=False)
        return super().lose(fight, who, gauge, amount)

    def stop(self, attack: Attack) -> None:
        attack.hits = 0

    def defence(self, scene: Scene) -> Scene | None:
        if not (check := scene.attack and scene.attack.defence):
            return None
        return replace(scene, tags=scene.tags | {check.purpose}, check=check, grade=check.grade)

    def usual_name(self, name: str) -> str:
        return skills.canonical(name)

    def can_react(self, who: Fighter) -> bool:
        return who.standing and who.effects.keys().isdisjoint(("stunned", "insane", "held", "pinned"))

    def action_hooks(self, action: Action) -> Hooks:
        def offer(fight: Fight, me: Fighter) -> Iterator[Option]:
            if option := action.offer(fight, me):
                option.tags, option.cost = ACTION | {action.tag}, action.cost
                yield option

        yield hook_points.TURN, frozenset([OWN]), offer

    def unlisted_fact(self, name: str) -> Word[Any] | None:
        """A skill by any spelling. One that the game doesn't list is written `技能「名前」`."""
        own = _OWN_SKILL.fullmatch(name)
        skill = skills.canonical(own[1] if own else name)
        return _skill(skill) if own or skills.is_listed(skill) else None
