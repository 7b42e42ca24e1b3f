"""The moments and words that written rules have in this game."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from fractions import Fraction
from functools import partial
from operator import attrgetter
from typing import Any

from msgspec.structs import replace

from gunbai.engine.combatants.falling import DEATH
from gunbai.engine.combatants.number_changes import SheetNumber
from gunbai.engine.decisions.options import Option
from gunbai.engine.rules.hook_points import CONSEQUENCES, COST, SCENE_ACTIONS, TAKEN, VETO
from gunbai.engine.rules.hooks import Steps
from gunbai.engine.rules.tally import base
from gunbai.games.cthulhu import hook_points, rule_numbers, skills
from gunbai.games.cthulhu.action_costs import ACTION, FREE_OF_COST, MOVE, STANDARD, WHOLE_ROUND
from gunbai.games.cthulhu.attacks import (
    ATTACKS_MADE,
    attack_option,
    attack_with,
    drop_weapon,
    make_attack,
    wield,
)
from gunbai.games.cthulhu.base.armor import share_taken
from gunbai.games.cthulhu.base.sanity import lose_sanity, sanity_roll
from gunbai.games.cthulhu.base.wounds_and_shock import CAUSES_OF_FAINTING, LOW_HP
from gunbai.games.cthulhu.checks import (
    SECRET,
    ability_check,
    preview_check,
    resist,
    resistance_check,
    roll_check,
)
from gunbai.games.cthulhu.fighter import Fight, Fighter
from gunbai.games.cthulhu.gear import Weapon
from gunbai.games.cthulhu.hook_points import Attack, Check, Grade, Harm, SanityDrop, WeaponUse
from gunbai.games.cthulhu.notation import SanityLoss
from gunbai.games.cthulhu.rule_situations import SITUATIONS, WEAPON_KINDS
from gunbai.houserules.dead_rules.situations import SELF_TREATMENT
from gunbai.houserules.language import moments
from gunbai.houserules.language.attack_words import any_by_a_trait
from gunbai.houserules.language.damage_taken import LEAST_DAMAGE
from gunbai.houserules.language.effects import flag_effect
from gunbai.houserules.language.facts import PERCENTILE_FACTS, condition_fact, fact, stat, weapon_is
from gunbai.houserules.language.game_adapter import CalledCheck, CustomAction, GameAdapter, Hooks
from gunbai.houserules.language.moments import DOING, RESULT, ROLL, alone, everyone, one, site
from gunbai.houserules.language.words import OWN, Detailed, EffectType, Word, named_words
from gunbai.houserules.runtime.context import Context, HookSite, moment
from gunbai.text.phrases import Phrase, phrase

_OWN_SKILL = re.compile(r"(?:技能|skill\.)(.+)", re.IGNORECASE)
_TREATING = ("treat", "stabilise", "nurse")
_STATES = ("unconscious", "dying", "held", "pinned", "chanting")
"""Conditions that only the game's own rules can bring about."""


def _tags(attack: Attack) -> frozenset[str]:
    return attack.manner & {"burst"} | ({"attack", "knockout"} if attack.goal == "knockout" else {"attack"})


def _grade(attack: Attack) -> str:
    return attack.check.grade if attack.check else "success" if attack.sure else ""


def _attack(fight: Fight, attack: Attack) -> Context:
    grade = _grade(attack)
    return Context(
        fight, attack.attacker, attack.target, _tags(attack), attack, attack.check, grade, attack.weapon
    )


def _check(fight: Fight, check: Check) -> Context:
    context = Context(
        fight, check.who, None, frozenset([check.purpose]), check.attack, check, "", check.weapon
    )
    context.patient = check.patient
    if attack := check.attack:
        context.tags = _tags(attack) if check.who is attack.attacker else context.tags
        context.other = attack.target if check.who is attack.attacker else attack.attacker
        context.weapon = attack.weapon
        context.grade = "" if attack.check is check else _grade(attack)
    if check.roll or check.chance:
        context.grade = check.grade
    return context


def _option(fight: Fight, option: Option) -> Context:
    me, attack = option.actor, option.occasion
    context = Context(fight, me, None, option.tags, subject=option)
    if isinstance(attack, Attack):
        context.other, context.attack = attack.attacker, attack
        context.weapon = me.weapon(option.item) if "armed" in option.tags else attack.weapon
        context.grade = _grade(attack)
        return context
    context.weapon = me.weapon(option.item) if "armed" in option.tags else None
    if option.verb in _TREATING:
        context.patient = option.target
    else:
        context.other = option.target
    return context


def _sanity_drop(fight: Fight, drop: SanityDrop) -> Context:
    return Context(fight, drop.who, amount=drop.lost)


def _regrade(context: Context, grade: Grade) -> None:
    context.check.grade = grade
    context.fight.say("regraded", context.actor, result=phrase(f"grade-{grade}"))


def _weapon_use(fight: Fight, use: WeaponUse) -> Context:
    return Context(fight, use.who, weapon=use.weapon)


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


def _strike(context: Context, weapon: Weapon) -> Steps[None]:
    wield(context.fight, context.actor, weapon)
    yield from make_attack(context.fight, attack_with(context.actor, weapon)(context.other))
    context.actor.last_used[weapon.name] = context.fight.state.round


def _a_trait_forbids(fight: Fight, me: Fighter, weapon: Weapon) -> bool:
    if not fight.rule_set.traits:
        return False
    option = attack_option(fight, "attack", me, [attack_with(me, weapon)])
    option.actor, option.tags = me, option.tags | {option.verb}
    return any_by_a_trait(VETO.against(fight, option, option.tags))


def _weapon_to_strike_with(context: Context) -> Weapon | None:
    """The first that is fit and reaches."""
    me: Fighter = context.actor
    fight, target = context.fight, context.other
    if not (target and me.standing and target.standing):
        return None
    for weapon in sorted(me.weapons, key=lambda it: not (it.place == "hand" or it.kind == "natural")):
        reach = hook_points.REACH.of(fight, WeaponUse(me, weapon), weapon.reach, weapon.kind)
        is_fit = not (weapon.problem or weapon.kind == "grapple" or _a_trait_forbids(fight, me, weapon))
        if is_fit and me.reaches(target, reach):
            return weapon
    return None


def _drop(context: Context, in_hand: list[Weapon]) -> None:
    """The weapon being used, if it is theirs; otherwise the first in hand."""
    drop_weapon(context.fight, context.actor, min(in_hand, key=lambda weapon: weapon is not context.weapon))


def _can_lose_sanity(who: Fighter) -> bool:
    return bool(who.san) and who.alive_here


def _call_for_sanity(context: Context, call: Detailed) -> Steps[None]:
    if _can_lose_sanity(context.actor):
        yield from sanity_roll(context.fight, context.actor, call.value, "mythos" in call.details)


class RuleWords(GameAdapter):
    moments = (
        moment("chance", "number", f"{RESULT} check", site(hook_points.CHANCE, _check)),
        moment("damage", "number", f"{ROLL} dice range types", site(hook_points.DAMAGE, _attack)),
        moments.damage_taken(RESULT, partial(moments.victim_context, _attack)),
        moment("initiative", "number", "dice", HookSite(hook_points.INITIATIVE, alone)),
        moment("declaration-order", "number", "", HookSite(hook_points.DECLARATION_ORDER, alone)),
        moment("attacks", "number", "weapon", site(hook_points.ATTACK_COUNT, _weapon_use), most=20),
        moment("actions", "number", "", HookSite(hook_points.ACTION_COUNT, alone), most=10),
        moment("sanity-loss", "number", "grade roll dice range", moments.amount_roll("sanity-loss", _check)),
        moment("healing", "number", "grade roll dice range kind", moments.amount_roll("healing", _check)),
        moment("grade", "grade", ROLL, site(hook_points.GRADE, _check)),
        moment("option", "option", RESULT, site(VETO, _option, by_tags=True), site(CONSEQUENCES, _option)),
        moment("cost", "cost", RESULT, site(COST, _option)),
        *moments.of_turns(
            HookSite(hook_points.ROUND_BEGAN, everyone), hook_points.TURN_BEGAN, hook_points.TURN_ENDED
        ),
        moment("acted", "event", DOING, site(TAKEN, _option, "action", "defence")),
        *moments.of_rolls(hook_points.MAY_REROLL, hook_points.GRADED, one(_check)),
        *moments.of_attacks(_attack, lambda attack: bool(attack.hits)),
        moment("sanity-lost", "event", "amount", site(hook_points.SANITY_LOST, _sanity_drop)),
        moments.falling("fainting", CAUSES_OF_FAINTING, "kind"),
        moments.falling("death-check", [DEATH]),
    )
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
        fact("flag", "monster", lambda context, who: who.sanity_loss is not None),
        fact("text", "skill", _skill_in_use, needs="kind"),
    )
    forced_rolls = frozenset(("sanity", "shock", "idea", "resistance"))
    dice = rule_numbers.DICE
    resistances = tuple(Word(one.id, one.label, one.id) for one in rule_numbers.ABILITIES)
    effects = (
        flag_effect("attack", _strike, _weapon_to_strike_with, needs="other"),
        flag_effect("drop", _drop, lambda context: context.actor.in_hand),
        EffectType("regrade", "event", "grade", _regrade, "reroll"),
        EffectType(
            "sanity_roll",
            "event",
            "text",
            _call_for_sanity,
            is_no_op=lambda context, _: not _can_lose_sanity(context.actor),
            details={"mythos": "flag"},
            parse=SanityLoss.parse,
        ),
    )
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
