"""Lycanthropes: the half-beast with its three levels, the animal's own shape, and changing back."""

from collections.abc import Iterator
from typing import Annotated

from gunbai.dice.notation import Dice
from gunbai.engine.combatants.health import heal
from gunbai.engine.decisions.overrides import ROUND_END
from gunbai.engine.effects import Duration, Effect
from gunbai.engine.rules.hook_points import EXPIRED, HARM, JOINED, ROUND_ENDED, HeldEffect
from gunbai.engine.rules.hooks import Steps
from gunbai.engine.rules.rule import Modifier, Positive, Ruling
from gunbai.engine.rules.tally import Terms, add
from gunbai.engine.rules.vetoes import Veto, Vetoes
from gunbai.games.kyojitsu import hook_points
from gunbai.games.kyojitsu.actions.action_base import Variant, drop_plan
from gunbai.games.kyojitsu.actions.action_kinds import PlannedActionRule, SceneActionRule
from gunbai.games.kyojitsu.actions.casting import CHANTING, HOLDING, require_mp
from gunbai.games.kyojitsu.actions.melee_actions import UNARMED
from gunbai.games.kyojitsu.board.paths import halt
from gunbai.games.kyojitsu.checks import check_of, roll, stat_of
from gunbai.games.kyojitsu.fighter import BEAST_FORM, HALF_BEAST, Fight, Fighter
from gunbai.games.kyojitsu.gear import Beast
from gunbai.games.kyojitsu.harm import UNWIELDS, percent_more, take_in_hand
from gunbai.games.kyojitsu.hook_points import PHYSICAL, TIMED_ACTION, ActionUse, Attack, Check, Harm, Stat
from gunbai.games.kyojitsu.house.melee import UnarmedAttack
from gunbai.games.kyojitsu.house.movement import Sprint
from gunbai.games.kyojitsu.notation import LIGHT, Cost
from gunbai.text.schema import within

Levels = tuple[Modifier, Modifier, Modifier]
TO_BEAST, TO_HUMAN, BERSERK = "turning-beast", "turning-human", "berserk"
_TWO_DICE = Dice.of(2, 6)
_HIGHEST = 3


def beast_level(me: Fighter) -> int:
    return max(1, min(_HIGHEST, me.effects[HALF_BEAST].amount)) if HALF_BEAST in me.effects else 0


def _spend_rolled_mp(fight: Fight, me: Fighter, dice: Dice) -> None:
    fight.adjust(me, "mp", max(0, me.mp - fight.roll(me, "mp", dice)))


def _begin_change(fight: Fight, me: Fighter, kind: str, phases: Dice) -> Steps[None]:
    drop_plan(fight, me, "changing")
    fight.end(me, *me.pending, HOLDING)
    yield from halt(fight, me)
    fight.begin(me, Effect(kind, Duration(TIMED_ACTION, max(1, fight.roll(me, "change", phases)))))


def _set_level(fight: Fight, me: Fighter, level: int) -> None:
    """The points that come or go with the level come on to, or off, what is left in each pool."""
    before = stat_of(fight, me, "light_points"), stat_of(fight, me, "real_points")
    if level:
        fight.begin(me, Effect(HALF_BEAST, amount=level))
    else:
        fight.end(me, HALF_BEAST)
    me.light = max(0, me.light + stat_of(fight, me, "light_points") - before[0])
    me.real = max(0, me.real + stat_of(fight, me, "real_points") - before[1])


class BeastShapeRule(PlannedActionRule):
    """The beast's gifts come with either shape. Each rule supplies them for its own."""

    group = "beast"
    unavailable_veto = "wrong-shape"

    cost: Cost = LIGHT

    def _beast(self, me: Fighter) -> Beast | None:
        return me.beast if self.own_key in me.effects else None

    @HARM.only("physical")
    def subtract_hide(self, fight: Fight, harm: Harm) -> Terms:
        if beast := self._beast(harm.victim):
            yield add("armour", -beast.hide, beast.name)

    @hook_points.CHANCE.only("perception")
    def perception_bonus(self, fight: Fight, check: Check) -> Terms:
        if beast := self._beast(check.who):
            yield add("gift", beast.perception, beast.name)

    @hook_points.TURN_BEGAN.only("real")
    def regenerate(self, fight: Fight, me: Fighter) -> Steps[None]:
        if beast := self._beast(me):
            yield from heal(fight, me, beast.heals)


class HalfBeast(BeastShapeRule):
    id = "kj.half-beast"
    requires = (UnarmedAttack.id, Sprint.id)

    phases: Dice = _TWO_DICE
    mp: Dice = Dice.parse("2D6+3")
    upkeep: Dice = Dice.of(1, 3)
    light_points: Levels = (2, 3, 4)
    real_points: Levels = (1, 1, 2)
    reflexes: Levels = (3, 5, 8)
    interval: Levels = (-1, -2, -3)
    control: Levels = (-35, -45, -50)
    lethality: Levels = (20, 30, 40)
    steadiness: Levels = (15, 20, 30)
    accuracy: Levels = (10, 20, 35)
    evasion: Levels = (5, 10, 20)
    body_checks: Levels = (20, 30, 40)
    magic_evasion: Levels = (15, 20, 25)
    resistance: Levels = (-20, -30, -40)
    magic_armor: tuple[Modifier, Modifier] = (-25, -30)
    last_magic_armor: Ruling[Modifier] = -35  # The source has it without the sign.
    reverts_without_mp: Ruling[bool] = True

    def applies(self, fight: Fight, me: Fighter) -> bool:
        return me.beast is not None and not me.bestial

    def vetoes(self, fight: Fight, use: ActionUse) -> Vetoes:
        return require_mp(use.me, self.mp.lowest)

    def predict(self, fight: Fight, use: ActionUse) -> None:
        use.me.effects[TO_BEAST] = Effect(TO_BEAST)

    def carry_out(self, fight: Fight, use: ActionUse) -> Steps[None]:
        _spend_rolled_mp(fight, use.me, self.mp)
        return _begin_change(fight, use.me, TO_BEAST, self.phases)

    @JOINED
    def start_as_half_beast(self, fight: Fight, me: Fighter) -> None:
        if level := beast_level(me):
            del me.effects[HALF_BEAST]
            _set_level(fight, me, level)

    @EXPIRED.only(TO_BEAST, TO_HUMAN)
    def finish_change(self, fight: Fight, held: HeldEffect) -> Steps[None]:
        me = held.bearer
        del me.effects[held.effect.kind]
        _set_level(fight, me, int(held.effect.kind == TO_BEAST))
        yield from hook_points.RESTARTED.fire(fight, me)

    @hook_points.MAY_DECLARE
    def forbid_declaring(self, fight: Fight, me: Fighter) -> Vetoes:
        if me.effects.keys() & {TO_BEAST, TO_HUMAN, BERSERK}:
            yield Veto("changing")

    @hook_points.FORBIDS
    def forbid_acting_while_changing(self, fight: Fight, use: ActionUse) -> Vetoes:
        if TO_BEAST in use.me.effects or TO_HUMAN in use.me.effects:
            yield Veto("changing")

    @ROUND_ENDED
    def pay_upkeep(self, fight: Fight, me: Fighter) -> Steps[None]:
        if HALF_BEAST in me.effects and TO_HUMAN not in me.effects:
            if me.mp > 0:
                _spend_rolled_mp(fight, me, self.upkeep)
            if me.mp <= 0 and self.reverts_without_mp:
                yield from _begin_change(fight, me, TO_HUMAN, self.phases)

    @hook_points.TURN_BEGAN.only("real")
    def check_control(self, fight: Fight, me: Fighter) -> Steps[None]:
        if HALF_BEAST not in me.effects or TO_HUMAN in me.effects:
            return
        others = [one for one in fight.present if one.standing and one is not me and me.sees(one)]
        if others and not (yield from roll(fight, check_of(me, "control", "control"))):
            _go_berserk(fight, me, min(others, key=me.squares_to))

    @hook_points.STAT.only("light_points", "real_points", "reflexes", "interval", "magic_armor")
    def stat_modifiers(self, fight: Fight, stat: Stat) -> Terms:
        if level := beast_level(stat.who):
            levels = getattr(self, stat.name)
            levels += (self.last_magic_armor,) if stat.name == "magic_armor" else ()
            yield add(HALF_BEAST, levels[level - 1], level)

    @hook_points.CHANCE
    def check_modifiers(self, fight: Fight, check: Check) -> Terms:
        if level := beast_level(check.who):
            for score in check.scores:
                name = "body_checks" if score in ("strength", "agility", "stamina") else score
                if name in self.__struct_fields__:
                    yield add(HALF_BEAST, getattr(self, name)[level - 1], level)

    @hook_points.DAMAGE
    def damage_bonus(self, fight: Fight, attack: Attack) -> Terms:
        if (level := beast_level(attack.attacker)) and attack.kind in PHYSICAL:
            yield percent_more(HALF_BEAST, self.lethality[level - 1], level)

    @hook_points.STEADINESS
    def steadiness_bonus(self, fight: Fight, attack: Attack) -> Terms:
        if (level := beast_level(attack.attacker)) and attack.kind in PHYSICAL:
            yield add(HALF_BEAST, self.steadiness[level - 1], level)


def _go_berserk(fight: Fight, me: Fighter, target: Fighter) -> None:
    """The plan is made for them: claws if they reach, and a sprint first if not."""
    fight.begin(me, Effect(BERSERK, Duration(ROUND_END), target.id))
    weapon = me.natural_weapon
    form = max(weapon.forms, key=lambda form: (form.reach or weapon.reach).high)
    if me.squares_to(target) > (form.reach or weapon.reach).high:
        me.plan.append(fight.rule_set.rule(Sprint).next_action(me, Variant(target=target.id)))
    claws = Variant(form.name, cost=weapon.attack, traits=(UNARMED,), target=target.id)
    me.plan.append(fight.rule_set.rule(UnarmedAttack).next_action(me, claws))


class Frenzy(PlannedActionRule):
    id = "kj.frenzy"
    requires = (HalfBeast.id,)
    group = "beast"
    unavailable_veto = "wrong-shape"

    cost: Cost = LIGHT
    highest: Annotated[int, within(1, _HIGHEST)] = _HIGHEST

    def applies(self, fight: Fight, me: Fighter) -> bool:
        return HALF_BEAST in me.effects

    def vetoes(self, fight: Fight, use: ActionUse) -> Vetoes:
        if beast_level(use.me) >= self.highest:
            yield Veto("highest-level", {"level": self.highest})

    def predict(self, fight: Fight, use: ActionUse) -> None:
        use.me.effects[HALF_BEAST] = Effect(HALF_BEAST, amount=beast_level(use.me) + 1)

    def carry_out(self, fight: Fight, use: ActionUse) -> None:
        _set_level(fight, use.me, min(_HIGHEST, beast_level(use.me) + 1))


class BeastForm(BeastShapeRule, SceneActionRule):
    id = "kj.beast-form"
    rare = True

    mp: Dice = _TWO_DICE

    def variants(self, fight: Fight, me: Fighter) -> Iterator[Variant]:
        if me.beast and HALF_BEAST not in me.effects:
            yield Variant("back") if BEAST_FORM in me.effects else Variant(traits=(UNWIELDS,))

    def vetoes(self, fight: Fight, use: ActionUse) -> Vetoes:
        return require_mp(use.me, self.mp.lowest)

    def predict(self, fight: Fight, use: ActionUse) -> None:
        me = use.me
        if not me.effects.pop(BEAST_FORM, None):
            me.effects[BEAST_FORM], me.wielding, me.shield_ready = Effect(BEAST_FORM), "", False

    def carry_out(self, fight: Fight, use: ActionUse) -> Steps[None]:
        me = use.me
        _spend_rolled_mp(fight, me, self.mp)
        if BEAST_FORM in me.effects:
            fight.end(me, BEAST_FORM)
            return
        yield from take_in_hand(fight, me, None)
        me.shield_ready = False
        fight.begin(me, Effect(BEAST_FORM))

    @hook_points.ENDS_EFFECTS.own
    def end_chants(self, fight: Fight, use: ActionUse) -> Iterator[str]:
        yield from (CHANTING, HOLDING)

    @hook_points.FORBIDS.only("hands", "magic")
    def forbid_hands_and_magic(self, fight: Fight, use: ActionUse) -> Vetoes:
        if BEAST_FORM in use.me.effects:
            yield Veto("paws")


class HumanForm(PlannedActionRule):
    id = "kj.human-form"
    requires = (HalfBeast.id,)
    group = "beast"
    rare = True
    unavailable_veto = "wrong-shape"

    cost: Cost = LIGHT
    phases: Dice = _TWO_DICE
    sides: Positive = 6
    flat_mp: Modifier = 3

    def applies(self, fight: Fight, me: Fighter) -> bool:
        return HALF_BEAST in me.effects

    def vetoes(self, fight: Fight, use: ActionUse) -> Vetoes:
        return require_mp(use.me, self._mp(use.me).lowest)

    def predict(self, fight: Fight, use: ActionUse) -> None:
        use.me.effects[TO_HUMAN] = Effect(TO_HUMAN)

    def carry_out(self, fight: Fight, use: ActionUse) -> Steps[None]:
        _spend_rolled_mp(fight, use.me, self._mp(use.me))
        return _begin_change(fight, use.me, TO_HUMAN, self.phases)

    def _mp(self, me: Fighter) -> Dice:
        return Dice(((max(1, beast_level(me)), self.sides),), self.flat_mp)
