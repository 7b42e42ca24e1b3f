"""The words that written rules have in this game, and how it rolls and hurts for them."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

from gunbai.engine.combatants.number_changes import SheetNumber
from gunbai.engine.decisions.options import Option
from gunbai.engine.events import Noted
from gunbai.engine.rules.hook_points import SCENE_ACTIONS
from gunbai.engine.rules.hooks import Steps
from gunbai.engine.rules.rule import Rule
from gunbai.engine.rules.tally import Terms, Waiver, add
from gunbai.games.swordworld import checks, game_data, hook_points, rule_numbers
from gunbai.games.swordworld.attacks import ATTACKS_MADE, EVASIONS_MADE
from gunbai.games.swordworld.base.bard_song import MARCH, MARCHING
from gunbai.games.swordworld.base.combat_options import STUNTS
from gunbai.games.swordworld.base.gm_calls import purpose_of
from gunbai.games.swordworld.base.lasting_spells import EnchantWeapon, FireWeapon
from gunbai.games.swordworld.base.turn_order import has_yet_to_act
from gunbai.games.swordworld.checks import DOUBLES, resistance_check, roll_check
from gunbai.games.swordworld.declaring import action_option, draft_with
from gunbai.games.swordworld.fighter import BLUNT, Abilities, Fight, Fighter, Plan
from gunbai.games.swordworld.hook_points import Attack, Check, Harm, PlannedAction
from gunbai.games.swordworld.own_spells import learnt_spells
from gunbai.games.swordworld.renamed_spells import BUILT_IN_SPELLS, spell_like
from gunbai.games.swordworld.rows_and_reach import behind_front_row
from gunbai.games.swordworld.rule_effects import EFFECTS
from gunbai.games.swordworld.rule_moments import MOMENTS, plan_context
from gunbai.games.swordworld.rule_situations import SITUATIONS, WEAPON_KINDS
from gunbai.houserules.damage_types import MAGIC
from gunbai.houserules.language.facts import condition_fact, fact, weapon_is
from gunbai.houserules.language.game_adapter import CalledCheck, CustomAction, GameAdapter, Hooks
from gunbai.houserules.language.words import OWN, Word, verbatim
from gunbai.houserules.runtime.context import Context
from gunbai.text.phrases import Phrase, phrase

_ENCHANTMENTS = {EnchantWeapon.spell: (MAGIC,), FireWeapon.spell: (MAGIC, "火")}
_COMBAT_OPTIONS = (
    *("double", "double-split", "decoy", "power-hit", "power-damage", "power-critical"),
    *("sweep", "called-shot", "two-weapons", "pulled-blow", "stunt"),
)
_PIERCING = ("spear", "bow")


def _roll_and_tell_the_target(fight: Fight, check: Check, number: int, whose: str | None) -> Steps[bool]:
    """The target number has a line of its own, since not everyone who sees the roll may know it."""
    check.rolled_against = whose
    passed = yield from checks.roll_against(fight, check, number)
    verdict = phrase("verdict", total=check.total, number=number, grade="success" if passed else "failure")
    fight.emit(Noted(verdict, who=check.who.id, rolled_against=whose))
    return passed


class RuleWords(GameAdapter):
    moments = MOMENTS
    situations = SITUATIONS
    facts = (
        fact("number", "roll", lambda it, _: (it.check and it.check.dice) or None, needs="roll"),
        fact("number", "total", lambda context, _: context.check and context.check.total, needs="roll"),
        fact("number", "options", lambda it, _: it.subject and len(it.subject.options), needs="kind"),
        *rule_numbers.FACTS,
        fact("number", "required", lambda it, _: it.weapon and it.weapon.required, needs="weapon"),
        *map(weapon_is, WEAPON_KINDS),
        weapon_is("blunt", lambda weapon: weapon.kind in BLUNT),
        weapon_is("ranged", lambda weapon: weapon.range is not None),
        weapon_is("two-handed", lambda weapon: weapon.hands == 2),
        *(
            condition_fact(Word(name, verbatim(name), MARCHING if name == MARCH else f"spell:{name}"))
            for name in game_data.SPELLS.entries
        ),
        fact("flag", "monster", lambda context, who: who.monster is not None),
        fact("flag", "back-row", lambda context, who: who.row == "back"),
        fact("flag", "shielded", lambda context, who: who.shield != "none"),
        fact("flag", "in-metal", lambda context, who: who.armor.metal),
        fact("text", "spell", lambda it, _: it.subject and [it.subject.item], needs="kind"),
    )
    effects = EFFECTS
    forced_rolls = frozenset(["death"])
    resistances = tuple(Word(name, phrase(f"resisting-{name}"), name) for name in ("life", "mind"))
    kinds = {
        "attack": ("attack",),
        "evasion": ("evasion",),
        "resistance": ("resistance",),
        "death-roll": ("death",),
        "cast": ("cast", "casting", "spell"),
        "sing": ("sing", "song"),
        "double": ("double", "double-split"),
        "power-attack": ("power-hit", "power-damage", "power-critical"),
        **{
            verb: (verb,)
            for verb in (
                *("decoy", "sweep", "called-shot", "two-weapons", "pulled-blow", "aim", "full-defence"),
                *("full-resistance", "stand", "change-row", "wake", "flee", "sprint"),
            )
        },
        "move": ("walk", "sprint", "step"),
        "combat-option": _COMBAT_OPTIONS,
        **{stunt: (stunt,) for stunt in STUNTS},
    }
    grades = {
        "success": ("success", "double-six"),
        "failure": ("failure", "double-one"),
        "double-one": ("double-one",),
        "double-six": ("double-six",),
    }
    topics = {"turn": ("declare",)}
    synonyms = {
        "grade-double-one": ("1ゾロ", "ピンゾロ", "ファンブル", "fumble"),
        "grade-double-six": ("6ゾロ",),
        "when-chance": ("score",),
        "resisting-life": ("生命力", "生命抵抗力"),
        "resisting-mind": ("精神力", "精神抵抗力"),
        "fact-defence": ("防御力", "armor", "armour"),
        "fact-attack-points": ("攻撃力",),
        "fact-damage-points": ("追加ダメージ",),
        "fact-evasion-points": ("回避力",),
        "fact-life-resistance": ("生命抵抗力", "生命抵抗", "生命力抵抗"),
        "fact-mind-resistance": ("精神抵抗力", "精神抵抗", "精神力抵抗"),
        "kind-flee": ("逃走",),
        "kind-two-weapons": ("両手の武器",),
        "skill-adventurer": ("レベル",),
    }
    not_modifiers = frozenset(("points-less-seven", "bonus"))
    needs_target_number = True
    custom_gear = {"weapon": "weapons", "spell": "spells"}
    gear_that_is_rules = {"spell": list(BUILT_IN_SPELLS)}
    gear_models = (
        {"name": "-", "abilities": dict.fromkeys(Abilities.__struct_fields__, 24)},
        {"like": "ゴブリン"},
    )

    def called_check(
        self, fight: Fight, who: Fighter, value: int, against: int | None, name: str, whose: str | None
    ) -> CalledCheck:
        """2D6 and the value, against a target number."""
        check = Check(who, OWN, [add(OWN, value, name)], what=phrase("check-written", item=name))
        preview = partial(checks.preview_against, fight, against or 0, check)
        return CalledCheck(partial(_roll_and_tell_the_target, fight, check, against or 0, whose), preview)

    def roll_shown(self, check: Check) -> int:
        return check.dice if check.disclosed else 0

    def times_before(self, context: Context, who: Fighter, tags: Sequence[str]) -> int:
        """Anything but an attack or an evasion is done once, in one's turn."""
        is_in_hand = who is context.actor and not context.tags.isdisjoint(tags)
        if "evasion" in tags:
            return who.done.get(EVASIONS_MADE, 0)
        if "attack" in tags:
            just_made = is_in_hand and not context.attack and "acted" in who.done
            return max(0, who.done.get(ATTACKS_MADE, 0) - just_made)
        was_planned = not plan_context(context.fight, who, who.plan).tags.isdisjoint(tags)
        return int(was_planned and "acted" in who.done and not is_in_hand)

    def resists(
        self, fight: Fight, who: Fighter, using: str, against: int | None, whose: str | None
    ) -> Steps[bool]:
        check = resistance_check(fight, who, using, purpose_of("adventurer", using))
        check.what = phrase("check-resisting", what=phrase(f"resisting-{using}"))
        return _roll_and_tell_the_target(fight, check, against or 0, whose)

    def harm(self, who: Fighter, amount: int, armoured: bool, magical: bool = False) -> Harm:
        return Harm(who, amount, kind="raw" if not armoured else "spell" if magical else "blow")

    def damage_types(self, context: Context) -> Iterator[str]:
        if context.harm and context.harm.kind == "spell":
            yield MAGIC
        if attack := context.attack:
            me, weapon = attack.attacker, attack.weapon
            yield from (*weapon.types, MAGIC) if weapon.magic else weapon.types
            if weapon.kind != "natural":
                yield "打撃" if weapon.kind in BLUNT else "刺突" if weapon.kind in _PIERCING else "斬撃"
            for spell, types in _ENCHANTMENTS.items():
                if f"spell:{spell}" in me.effects and weapon.name in (me.enchanted or [weapon.name]):
                    yield from types

    def sheet_numbers(self, context: Context, id: str, label: Phrase) -> list[SheetNumber]:
        return rule_numbers.sheet_numbers(context, id, label)

    def gear_names(self, game: Any, who: Fighter, key: str) -> Iterator[str]:
        yield from super().gear_names(game, who, key)
        if key == "spells":
            yield from (spell.name for spell in learnt_spells(game, who))

    def without_armor(self, context: Context) -> Terms:
        """What is left is the reduction for level, which a monster's defence points include."""
        yield from (Waiver("armor"), Waiver("points"))
        if context.actor.monster and context.harm.kind == "blow":
            yield add("reduction", -context.actor.reduction)

    def drop_plan(self, fight: Fight, who: Fighter, only_if_forbidden: bool = False) -> Steps[None]:
        vetoes = hook_points.PLAN_VETO.against(fight, PlannedAction(who, who.plan), frozenset())
        forbidden = any(veto.id.startswith(OWN) and not veto.waived_by for veto in vetoes)
        if has_yet_to_act(fight, who) and who.plan.action != "none" and (forbidden or not only_if_forbidden):
            fight.say("plan-dropped", who)
            who.plan = Plan("none")
        yield from ()

    def stop(self, attack: Attack) -> None:
        attack.hits = False

    def hit_surely(self, attack: Attack) -> None:
        attack.hits = True

    def defence(self, context: Context) -> Context | None:
        if not (check := context.attack and context.attack.evasion):
            return None
        grade = DOUBLES.get(check.dice) or ("success" if check.judge() else "failure")
        return replace(context, tags=context.tags | {check.purpose}, check=check, grade=grade)

    def reroll(self, fight: Fight, check: Check) -> Steps[None]:
        return roll_check(fight, check)

    def adjacent(self, fight: Fight, one: Fighter, other: Fighter) -> bool:
        """Without positions, the front rows are one melee and each back row keeps to itself."""
        if one.position and other.position:
            return one.reaches(other)
        behind = behind_front_row(fight, one), behind_front_row(fight, other)
        return not any(behind) or (all(behind) and one.allegiance == other.allegiance)

    def action_hooks(self, action: CustomAction) -> Hooks:
        def offer(fight: Fight, me: Fighter) -> Iterator[Option]:
            if plain_option := action.offer(fight, me):
                option = action_option(fight, draft_with(me, OWN, action.name), plain_option.params)
                option.tags, option.preview = option.tags | {action.tag}, plain_option.preview
                option.price, option.effect = plain_option.price, plain_option.effect
                yield option

        def act(fight: Fight, me: Fighter) -> Steps[None]:
            if me.plan.item == action.name:
                yield from action.perform(fight, me, fight[me.plan.targets[0]] if me.plan.targets else None)

        yield hook_points.DECLARE, frozenset([OWN]), offer
        yield SCENE_ACTIONS, frozenset([OWN]), offer
        yield hook_points.ACT, frozenset([OWN]), act

    def rule_like(self, id: str, entry: Mapping[str, Any]) -> type[Rule]:
        """One of the game's spells, under another name and with other numbers."""
        return spell_like(id, entry)
