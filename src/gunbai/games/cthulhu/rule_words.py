"""The words that written rules have in this game, and how it rolls and hurts for them."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from fractions import Fraction
from functools import partial
from operator import attrgetter
from typing import Any

from msgspec.structs import replace

from gunbai.engine.combatants.number_changes import SheetNumber
from gunbai.engine.decisions.options import Option
from gunbai.engine.rules.hook_points import SCENE_ACTIONS
from gunbai.engine.rules.hooks import Steps
from gunbai.engine.rules.tally import base
from gunbai.games.cthulhu import hook_points, rule_numbers, skills
from gunbai.games.cthulhu.action_costs import ACTION, FREE_OF_COST, MOVE, STANDARD, WHOLE_ROUND
from gunbai.games.cthulhu.attacks import (
    ATTACKS_MADE,
)
from gunbai.games.cthulhu.base.armor import share_taken
from gunbai.games.cthulhu.base.sanity import lose_sanity
from gunbai.games.cthulhu.base.treatment import BOUTS
from gunbai.games.cthulhu.base.wounds_and_shock import LOW_HP
from gunbai.games.cthulhu.checks import (
    SECRET,
    ability_check,
    preview_check,
    resist,
    resistance_check,
    roll_check,
)
from gunbai.games.cthulhu.fighter import Fight, Fighter
from gunbai.games.cthulhu.hook_points import Attack, Check, Harm
from gunbai.games.cthulhu.rule_effects import EFFECTS
from gunbai.games.cthulhu.rule_moments import MOMENTS, TREATING
from gunbai.games.cthulhu.rule_situations import SITUATIONS, WEAPON_KINDS
from gunbai.houserules.dead_rules.situations import SELF_TREATMENT
from gunbai.houserules.language.damage_taken import LEAST_DAMAGE
from gunbai.houserules.language.facts import PERCENTILE_FACTS, condition_fact, fact, stat, weapon_is
from gunbai.houserules.language.game_adapter import CalledCheck, CustomAction, GameAdapter, Hooks
from gunbai.houserules.language.words import OWN, Word, named_words
from gunbai.houserules.runtime.context import Context
from gunbai.text.phrases import Phrase, phrase

_OWN_SKILL = re.compile(r"(?:技能|skill\.)(.+)", re.IGNORECASE)
_STATES = ("unconscious", "dying", "held", "pinned", "chanting")
"""Conditions that only the game's own rules can bring about."""


def _skill_in_use(context: Context, _: Fighter) -> list[str] | None:
    """With its speciality and without."""
    if context.check:
        skill = context.check.skill
    elif context.subject:
        skill = next(iter(context.subject.uses), "")
    else:
        skill = context.attack and (context.attack.skill or context.attack.weapon.skill)
    return [skill, skills.family(skill)] if skill or context.check else None


def _skill_named(name: str) -> str:
    """Empty if it is no skill's name, nor a roll such as `POW×5`."""
    own = _OWN_SKILL.fullmatch(name)
    skill = skills.canonical(own[1] if own else name)
    return skill if own or skills.is_listed(skill) else ""


def _within_a_fifth(context: Context, _: Fighter) -> bool:
    check = context.check
    return bool(check and 0 < check.roll <= max(min(1, check.chance), check.chance // 5))


def _is_temporarily_insane(_: Context, who: Fighter) -> bool:
    return "indefinite" not in who.effects and not who.effects.keys().isdisjoint(BOUTS)


class RuleWords(GameAdapter):
    moments = MOMENTS
    situations = SITUATIONS
    facts = (
        *PERCENTILE_FACTS,
        *rule_numbers.FACTS,
        LEAST_DAMAGE,
        stat("initiative", "gauge-initiative"),
        *map(weapon_is, WEAPON_KINDS),
        weapon_is("ranged", attrgetter("ranged")),
        fact("flag", "impaled", lambda context, _: context.attack and context.attack.impaled, needs="attack"),
        fact("flag", SELF_TREATMENT, lambda context, _: context.patient is context.actor, about=""),
        fact("flag", "fifth", _within_a_fifth, needs="roll"),
        *map(condition_fact, named_words("condition", _STATES)),
        fact("flag", "temporary-insanity", _is_temporarily_insane),
        fact("flag", "monster", lambda context, who: who.sanity_loss is not None),
        fact("text", "skill", _skill_in_use, needs="kind"),
    )
    forced_rolls = frozenset(("sanity", "shock", "idea", "resistance"))
    dice = rule_numbers.DICE
    terms_of_damage = {"weapon-dice": "dice", "damage-bonus": "damage-bonus"}
    resistances = tuple(Word(one.id, one.label, one.id) for one in rule_numbers.ABILITIES)
    effects = EFFECTS
    kinds = {
        "attack": ("attack", "offence"),
        "defence": ("defence", "dodge", "parry", "block"),
        "dodge": ("dodge",),
        "parry": ("parry", "deflect"),
        "block": ("block",),
        "skill-roll": ("skill", "called"),
        "sanity-roll": ("sanity",),
        "shock-roll": ("shock",),
        "low-hp": (LOW_HP,),
        "resistance-roll": ("resistance",),
        "treatment": ("treatment", *TREATING),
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
        "wild-fire": ("wild-fire", "two-guns"),
        **{verb: (verb,) for verb in ("work-hold", "break-free", "draw", "pick-up", "unjam")},
    }
    grades = {
        "critical": ("critical",),
        "special": ("special",),
        "success": ("success", "special", "critical"),
        "failure": ("failure", "fumble"),
        "fumble": ("fumble",),
    }
    gauges = ("hp", "mp", "san")
    costs = {"standard": STANDARD, "move": MOVE, "round": WHOLE_ROUND, "free": FREE_OF_COST, "nothing": ""}
    topics = {"turn": ("turn",), "defence": ("defence",)}
    synonyms = {
        "grade-critical": ("クリティカル",),
        "grade-fumble": ("ファンブル",),
        "gauge-hp": ("耐久力",),
        "gauge-san": ("正気度", "SAN値"),
        "kind-sanity-roll": ("SANチェック", "SANロール"),
        "verb-sanity_roll": ("SANチェック", "SANロール", "san_roll"),
        "fact-damage-bonus": ("DB",),
        "fact-armor": ("armour",),
        "verb-ignore_armor": ("防具を無視",),
        "key-through_armor": ("防具を通す",),
        "kind-flee": ("逃走", "逃げる"),
        "role-gm": ("KP", "キーパー"),
        "when-sanity-loss": ("SAN減少",),
    }
    custom_gear = {"weapon": "weapons", "spell": "spells"}
    gear_models = ({"name": "-", "abilities": {"STR": 10, "CON": 10, "DEX": 10, "SIZ": 10}},)

    def called_check(
        self, fight: Fight, who: Fighter, value: int, against: int | None, name: str, whose: str | None
    ) -> CalledCheck:
        """Against a number, it is a roll on the resistance table."""
        own = Check(who, OWN, [base("to-pass", value)])
        check = own if against is None else resistance_check(who, value, against)
        check.rolled_against = whose
        what = phrase("check-doing", what=phrase("purpose-written.check", item=name))
        return CalledCheck(partial(roll_check, fight, check, what), partial(preview_check, fight, check))

    def skill_check(self, fight: Fight, who: Fighter, formula: str, value: int) -> CalledCheck | None:
        is_sum = not skills.is_multiple(formula) and not set(formula).isdisjoint("+-*/÷,")
        if is_sum or not (skill := _skill_named(formula)):
            return None
        check = Check(who, OWN, [base("skill", value, skill)], skill, who.starting_value(skill))
        roll = partial(roll_check, fight, check, phrase("check-own-roll"))
        return CalledCheck(roll, partial(preview_check, fight, check))

    def name_of_check(self, check: Check) -> Phrase | None:
        return phrase("requested-check", skill=check.skill) if check.skill else None

    def roll_shown(self, check: Check) -> int:
        return 0 if SECRET in check.marks else check.roll

    def times_before(self, context: Context, who: Fighter, tags: Sequence[str]) -> int:
        """An attack counts once it is over, and so does the defence against it."""
        taking, attack = context.fight.taking, context.attack
        is_taking = taking is not None and taking.actor is who and not taking.tags.isdisjoint(tags)
        if "attack" in tags:
            return max(0, who.done.get(ATTACKS_MADE, 0) - (is_taking and context.subject is taking))
        answered = attack and attack.target is who and attack.defence and attack.defence.purpose in tags
        return max(0, max(who.done.get(tag, 0) for tag in tags) - bool(is_taking or answered))

    def resists(
        self, fight: Fight, who: Fighter, using: str, against: int | None, whose: str | None
    ) -> Steps[bool]:
        """On the resistance table, or with nothing to set it against, at five times the ability."""
        if against is None:
            return roll_check(fight, ability_check(who, using, 5, OWN), phrase("check-own-roll"))
        return resist(fight, who, "called", who.abilities[using], against, whose)

    def harm(self, who: Fighter, amount: int, armoured: bool, magical: bool = False) -> Harm:
        return Harm(who, amount, ignores_armor=not armoured, by_a_written_rule=True)

    def damage_types(self, context: Context) -> tuple[str, ...]:
        return (*weapon.types, weapon.material) if (weapon := context.weapon) else ()

    def share_taken(
        self, context: Context, types: Sequence[str], share_of: Callable[[Iterable[str]], Fraction]
    ) -> Fraction:
        return share_taken(context.fight, context.harm, share_of)

    def sheet_numbers(self, context: Context, id: str, label: Phrase) -> list[SheetNumber]:
        return rule_numbers.sheet_numbers(context, id, label)

    def lose(self, fight: Fight, who: Fighter, gauge: str, amount: int) -> Steps[None]:
        if gauge == "san":
            return lose_sanity(fight, who, amount, mythos=False)
        return super().lose(fight, who, gauge, amount)

    def stop(self, attack: Attack) -> None:
        attack.hits = 0

    def hit_surely(self, attack: Attack) -> None:
        attack.sure = True

    def defence(self, context: Context) -> Context | None:
        if not (check := context.attack and context.attack.defence):
            return None
        return replace(context, tags=context.tags | {check.purpose}, check=check, grade=check.grade)

    def usual_name(self, name: str) -> str:
        return skills.canonical(name)

    def is_plainly_wasted(self, who: Fighter, effect: str, named: Sequence[str]) -> bool:
        return (effect == "sanity_roll" or (effect, *named) == ("lose", "san")) and not who.seems_sane

    def can_react(self, who: Fighter) -> bool:
        return who.standing and who.effects.keys().isdisjoint(("stunned", "insane", "held", "pinned"))

    def action_hooks(self, action: CustomAction) -> Hooks:
        def offer(fight: Fight, me: Fighter) -> Iterator[Option]:
            if option := action.offer(fight, me):
                option.tags, option.cost = ACTION | {action.tag}, action.cost
                yield option

        yield hook_points.TURN, frozenset([OWN]), offer
        yield SCENE_ACTIONS, frozenset([OWN]), offer

    def unlisted_fact(self, name: str) -> Word[Any] | None:
        """A skill by any spelling. One that the game doesn't list is written `技能「名前」`."""
        return rule_numbers.skill_fact(skill) if (skill := _skill_named(name)) else None
