"""The moments and words that written rules have in this game."""

from collections.abc import Iterator
from functools import partial
from operator import methodcaller

from msgspec.structs import replace

from gunbai.engine.combatants.falling import DEATH, STANDING
from gunbai.engine.combatants.number_changes import SheetNumber
from gunbai.engine.decisions.options import Option, Preview
from gunbai.engine.effects import Effect
from gunbai.engine.rules.hook_points import SCENE_ACTIONS
from gunbai.engine.rules.hooks import Steps
from gunbai.engine.rules.tally import Terms, Waiver, add, base
from gunbai.games.kyojitsu import hook_points
from gunbai.games.kyojitsu.actions import action_kinds
from gunbai.games.kyojitsu.actions.action_base import Variant, drop_plan
from gunbai.games.kyojitsu.actions.melee_actions import weapon_of
from gunbai.games.kyojitsu.base.damage import by_a_magic_weapon
from gunbai.games.kyojitsu.base.injury import SHOCK
from gunbai.games.kyojitsu.board.paths import halt
from gunbai.games.kyojitsu.checks import SECRET_ROLL, check_of, preview_check, roll
from gunbai.games.kyojitsu.fighter import Abilities, Action, Fight, Fighter, Skills, Timing
from gunbai.games.kyojitsu.gear import BALANCE_STATES, WAYS, Weapon
from gunbai.games.kyojitsu.harm import knock_off_balance
from gunbai.games.kyojitsu.hook_points import MAGICAL, MISS, ActionUse, Attack, Check, Harm, Stat
from gunbai.games.kyojitsu.notation import Cost
from gunbai.games.kyojitsu.rule_situations import SITUATIONS
from gunbai.houserules.damage_types import MAGIC
from gunbai.houserules.language import moments
from gunbai.houserules.language.damage_taken import LEAST_DAMAGE
from gunbai.houserules.language.facts import PERCENTILE_FACTS, fact, on_sheet, stat
from gunbai.houserules.language.game_adapter import CalledCheck, CustomAction, GameAdapter, Hooks
from gunbai.houserules.language.moments import DOING, RESULT, ROLL, alone, site
from gunbai.houserules.language.words import OWN, Word
from gunbai.houserules.runtime.context import Context, HookSite, moment
from gunbai.text.phrases import Phrase, phrase

_COSTS: dict[str, tuple[Timing, Cost]] = {"real": ("real", Cost(0, 1)), "light": ("light", Cost(1, 0))}


def _grade(attack: Attack) -> str:
    return attack.grade if attack.roll or attack.sure else ""


def _attack(fight: Fight, attack: Attack) -> Context:
    tags = attack.keys | {"attack", attack.way or ""}
    return Context(
        fight, attack.attacker, attack.target, tags, attack, attack.roll, _grade(attack), attack.weapon_used
    )


def _check(fight: Fight, check: Check) -> Context:
    attack = check.attack
    context = Context(fight, check.who, check.opponent, check.tags | {check.purpose}, attack, check)
    if attack:
        context.weapon, context.grade = attack.weapon_used, _grade(attack)
        context.tags |= {attack.way} if attack.way and check.purpose == "hit" else set()
    if check.roll and not (attack and attack.roll is check):
        context.grade = "success" if check.margin >= 0 else "failure"
    return context


def _known_check(fight: Fight, check: Check) -> Iterator[Context]:
    """A rule that acted on a roll made behind someone's back would tell them of it."""
    if SECRET_ROLL not in check.tags:
        yield _check(fight, check)


def _use_context(fight: Fight, use: ActionUse) -> Context:
    action, attack = use.action, use.incoming
    other = attack.attacker if attack else fight[action.target] if action.target else None
    tags = action.keys | {f"{action.verb}:{action.item}"}
    grade = attack.grade if attack else ""
    return Context(fight, use.me, other, tags, attack, None, grade, _weapon_in(use))


def _weapon_in(use: ActionUse) -> Weapon | None:
    """The one that it attacks with; or else the one that it answers, or the one in hand."""
    me, action = use.me, use.action
    if "melee" in action.traits:
        return weapon_of(use)
    if action.verb == "throw":
        return next((weapon for weapon in me.weapons if weapon.name == action.item), None)
    return use.incoming.weapon_used if use.incoming else me.weapon


def _stat_site(name: str) -> HookSite:
    def contexts(fight: Fight, stat: Stat) -> Iterator[Context]:
        yield Context(fight, stat.who)

    return HookSite(hook_points.STAT, contexts, (name,))


def _hits(attack: Attack) -> bool:
    return attack.grade != MISS and not attack.stopped


class _WrittenAction(action_kinds.SceneActionRule):
    """Puts a written action into plans. It is in no rule set: the written rule has its hooks."""

    id = OWN
    group = "other"

    written: CustomAction

    def variants(self, fight: Fight, me: Fighter) -> Iterator[Variant]:
        if option := self.written.offer(fight, me):
            yield Variant(
                option.item,
                option.params,
                _COSTS[self.written.cost][1],
                (self.written.tag,),
                effect=option.effect,
            )

    def preview(self, fight: Fight, use: ActionUse) -> Preview | None:
        option = self.written.offer(fight, use.me)
        return option.preview(_use_context(fight, use).other) if option and option.preview else None

    def _action(self, variant: Variant) -> Action:
        return replace(super()._action(variant), timing=_COSTS[self.written.cost][0])


class RuleWords(GameAdapter):
    moments = (
        moment("chance", "number", f"{RESULT} check", site(hook_points.CHANCE, _check)),
        moment("damage", "number", f"{RESULT} dice types", site(hook_points.DAMAGE, _attack)),
        moments.damage_taken(RESULT, partial(moments.victim_context, _attack)),
        moment("initiative", "number", "", _stat_site("agility")),
        moment("interval", "number", "", _stat_site("interval"), most=100),
        moment("light-points", "number", "", _stat_site("light_points"), most=50),
        moment("real-points", "number", "", _stat_site("real_points"), most=50),
        moment("healing", "number", "dice", moments.amount_roll("healing")),
        moment("grade", "grade", ROLL, site(hook_points.GRADE, _attack)),
        moment("option", "option", RESULT, site(hook_points.FORBIDS, _use_context)),
        *moments.of_turns(
            HookSite(hook_points.PHASE_BEGAN, alone), hook_points.TURN_BEGAN, hook_points.TURN_ENDED, "real"
        ),
        moment("acted", "event", DOING, site(hook_points.ACTED, _use_context)),
        *moments.of_rolls(hook_points.RECONSIDER, hook_points.ROLLED, _known_check),
        *moments.of_attacks(_attack, _hits),
        moments.falling("fainting", [SHOCK]),
        moments.falling("death-check", [DEATH]),
    )
    situations = SITUATIONS
    facts = (
        *PERCENTILE_FACTS,
        LEAST_DAMAGE,
        *(
            on_sheet(stat(name, f"score-{name}", read=methodcaller("score", name)))
            for name in (*Abilities.__struct_fields__, *Skills.__struct_fields__)
        ),
        on_sheet(stat("armor", "sheet-armor", read=lambda who: who.armor.against(None))),
        *(stat(pool, f"gauge-{pool}", "secret") for pool in ("light", "real")),
        stat("shock", "gauge-shock", "gauge"),
        fact("flag", "bestial", lambda context, who: who.bestial),
        fact("flag", "shielded", lambda context, who: who.ready_shield is not None),
        fact("flag", "moving", lambda context, who: bool(who.active_moves)),
        fact("flag", "from-behind", lambda context, who: who.has_at_back(context.actor), about="other"),
    )
    resistances = tuple(Word(name, phrase(f"score-{name}"), name) for name in ("stamina", "resistance"))
    forced_rolls = frozenset(("balance", SECRET_ROLL))
    fates = (STANDING,)
    kinds = {
        "attack": ("attack", "hit"),
        "defence": ("defence",),
        "evade": ("evade", "evade-magic", "leap-clear"),
        "guard": ("guard",),
        "melee": ("melee", "weapon-attack", "unarmed-attack", "technique-attack", "quick-attack"),
        "missile": ("arrow", "thrown", "shoot-bow", "shoot-crossbow", "throw"),
        "magic": ("spell", "area", "magic-bolt", "cast-sorcery", "cast-divine", "ninjutsu", "casting"),
        "move": ("walk", "sprint", "creep"),
        "footwork": ("footwork",),
        **{way: (way,) for way in WAYS},
        **{
            verb: (verb,)
            for verb in (
                *("weapon-attack", "unarmed-attack", "technique-attack", "quick-attack", "body-charge"),
                *("power-blow", "called-shot", "weapon-guard", "shield-guard", "raise-shield"),
                *("total-defence", "focus-attack", "focus-defence", "recover-points", "feint"),
                *("anticipate", "hide", "sprint", "use-item", "half-beast"),
            )
        },
    }
    grades = {
        "critical": ("critical",),
        "excellent": ("excellent",),
        "poor": ("poor",),
        "success": ("ordinary", "success", "critical", "excellent", "poor"),
        "failure": (MISS, "failure"),
    }
    costs = {name: name for name in _COSTS}
    topics = {"turn": ("real", "light"), "defence": ("defence",)}
    synonyms = {"grade-failure": ("外れ", "miss"), "fact-round": ("フェイズ", "phase")}
    not_modifiers = frozenset(["score"])
    declares_in_secret = wounds_change_chances = True
    custom_gear = {"weapon": "weapons", "spell": "arts"}
    gear_models = ({"name": "-"},)

    def called_check(
        self, fight: Fight, who: Fighter, value: int, against: int | None, name: str, whose: str | None
    ) -> CalledCheck:
        """What it is against comes off the chance."""
        check = Check(who, OWN, (), [base("to-pass", value), add("difficulty", -(against or 0))])
        check.what = phrase("purpose-written.check", item=name)
        check.rolled_against = whose
        return CalledCheck(partial(roll, fight, check), partial(preview_check, fight, check))

    def resists(
        self, fight: Fight, who: Fighter, using: str, against: int | None, whose: str | None
    ) -> Steps[bool]:
        check = check_of(who, "resisting", using, add("difficulty", -(against or 0)))
        check.rolled_against = whose
        return roll(fight, check)

    def harm(self, who: Fighter, amount: int, armoured: bool, magical: bool = False) -> Harm:
        if armoured and not magical:
            return Harm(who, amount, kind="physical", way="strike")
        return Harm(who, amount, kind="magic" if armoured else "raw")

    def damage_types(self, context: Context) -> Iterator[str]:
        harm, attack = context.harm, context.attack
        if attack:
            yield from (attack.way or "", attack.element)
        elif harm and not harm.types:
            yield harm.way or ""
        by_magic = attack and (attack.kind in MAGICAL or by_a_magic_weapon(context.fight, attack))
        if by_magic or (harm and harm.kind == "magic"):
            yield MAGIC

    def sheet_numbers(self, context: Context, id: str, label: Phrase) -> list[SheetNumber]:
        if id == "armor":
            return [SheetNumber((id, way), phrase("armor-against", way=phrase(f"way-{way}"))) for way in WAYS]
        return [SheetNumber(("skills" if id in Skills.__struct_fields__ else "abilities", id), label)]

    def apply_effect(self, fight: Fight, who: Fighter, effect: Effect) -> Steps[None]:
        if effect.kind in BALANCE_STATES and not effect.duration:
            return knock_off_balance(fight, who, effect.kind)
        return super().apply_effect(fight, who, effect)

    def without_armor(self, context: Context) -> Terms:
        """A technique that pierces armour then has none to give back."""
        return Waiver("armour"), Waiver("technique")

    def drop_plan(self, fight: Fight, who: Fighter, only_if_forbidden: bool = False) -> Steps[None]:
        """An action is judged again when its time comes, but a move that is under way is not."""
        walking = ActionUse(who, Action(verb="walk", traits=("footwork",)))
        vetoes = hook_points.FORBIDS.against(fight, walking, frozenset())
        if not only_if_forbidden:
            drop_plan(fight, who, "cancelled")
        if not only_if_forbidden or any(veto.id.startswith(OWN) and not veto.waived_by for veto in vetoes):
            yield from halt(fight, who)

    def stop(self, attack: Attack) -> None:
        attack.stopped = True

    def hit_surely(self, attack: Attack) -> None:
        attack.sure = True

    def defence(self, context: Context) -> Context | None:
        """A defence may take several rolls, so it has a result but no one roll."""
        if not (action := context.attack and context.attack.defence):
            return None
        grade = "success" if context.attack.defended else "failure"
        return replace(context, tags=context.tags | action.keys, check=None, grade=grade)

    def distance(self, one: Fighter, other: Fighter) -> float:
        return one.squares_to(other)

    def adjacent(self, fight: Fight, one: Fighter, other: Fighter) -> bool:
        return one.squares_to(other) <= 1 and one.sees(other)

    def action_hooks(self, action: CustomAction) -> Hooks:
        def offer(fight: Fight, me: Fighter) -> Iterator[Option]:
            yield from _WrittenAction(written=action).offer(fight, me)

        def perform(fight: Fight, use: ActionUse) -> Steps[None]:
            return action.perform(fight, use.me, _use_context(fight, use).other)

        yield hook_points.DECLARE, frozenset([OWN]), offer
        yield SCENE_ACTIONS, frozenset([OWN]), _WrittenAction(written=action).offer_in_scene
        yield hook_points.ACTED, frozenset([action.tag]), perform
