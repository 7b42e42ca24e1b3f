"""Feints, false attacks, and guessing what is coming."""

from msgspec.structs import replace

from gunbai.engine.decisions.options import Preview
from gunbai.engine.decisions.params import Param, Pick
from gunbai.engine.effects import Duration, Effect
from gunbai.engine.rules.hook_points import ATTACKING
from gunbai.engine.rules.hooks import Steps
from gunbai.engine.rules.rule import Count, Modifier, Positive, Ruling
from gunbai.engine.rules.tally import Terms, add
from gunbai.engine.rules.vetoes import Veto, Vetoes
from gunbai.games.kyojitsu import hook_points
from gunbai.games.kyojitsu.actions.action_base import announce, lose_points, target_of
from gunbai.games.kyojitsu.actions.action_kinds import PlannedActionRule
from gunbai.games.kyojitsu.actions.melee_actions import MeleeAttackRule, melee_attack
from gunbai.games.kyojitsu.attacks import anticipated
from gunbai.games.kyojitsu.board.positions import ANYWHERE, face, seen_foes, targets_within
from gunbai.games.kyojitsu.checks import best_of, contest, footing_check, open_roll, preview_contest, roll
from gunbai.games.kyojitsu.fighter import Fight, Fighter
from gunbai.games.kyojitsu.gear import WAYS
from gunbai.games.kyojitsu.hook_points import MISS, PHASE, ActionUse, Attack, Check
from gunbai.games.kyojitsu.house.melee import WeaponAttack
from gunbai.games.kyojitsu.notation import FREE, LIGHT, Cost

GUESSES = [
    *WAYS,
    "quick-attack",
    "critical",
    "feint",
    "missile",
    "magic",
    "charge",
    "outflank",
    "grab",
    "withdraw",
]
_OFF_GUARD, _OPENING, _FALSE_ATTACK = "off-guard", "opening", "sham"


def _wariness_check(me: Fighter, feinter: Fighter) -> Check:
    return Check(me, "wariness", ("intellect", "evasion"), opponent=feinter, threats=("feint",))


def _penalty(penalties: tuple[int, ...], every: int, lead: int) -> int:
    return penalties[min(lead // every, len(penalties) - 1)]


class Feint(PlannedActionRule):
    id = "kj.feint"
    traits = ("any-order",)
    group = "mind"

    cost: Cost = LIGHT
    penalties: Ruling[tuple[Modifier, Modifier, Modifier]] = (-10, -20, -30)
    worse_every: Ruling[Positive] = 20
    phases: Ruling[Positive] = 6
    drains_at: Ruling[Count] = 40
    drains: Ruling[Cost] = LIGHT

    def params(self, fight: Fight, me: Fighter) -> tuple[Param, ...]:
        return (targets_within(fight, me, me.reach, seen_foes(fight, me)),)

    def vetoes(self, fight: Fight, use: ActionUse) -> Vetoes:
        me, target = use.me, use.action.target
        if (
            target
            and target not in (near := targets_within(fight, me, me.reach, seen_foes(fight, me))).choices
        ):
            yield near.barred.get(target, Veto("target-gone"))

    def preview(self, fight: Fight, use: ActionUse) -> Preview:
        return preview_contest(fight, *self._checks(fight, use))

    def carry_out(self, fight: Fight, use: ActionUse) -> Steps[None]:
        target = target_of(fight, use)
        announce(fight, use)
        face(fight, use.me, target.position)
        if (lead := (yield from contest(fight, *self._checks(fight, use)))) > 0:
            penalty = _penalty(self.penalties, self.worse_every, lead)
            penalty = min(penalty, target.effects[_OFF_GUARD].amount if _OFF_GUARD in target.effects else 0)
            fight.begin(target, Effect(_OFF_GUARD, Duration(PHASE, self.phases), amount=penalty))
            if lead >= self.drains_at:
                lose_points(fight, target, self.drains)

    @hook_points.CHANCE.only("defence")
    def defence_penalty(self, fight: Fight, check: Check) -> Terms:
        if effect := check.who.effects.get(_OFF_GUARD):
            yield add(_OFF_GUARD, effect.amount)

    def _checks(self, fight: Fight, use: ActionUse) -> tuple[Check, Check]:
        mine = footing_check(use.me, "feinting", "accuracy")
        return mine, _wariness_check(target_of(fight, use), use.me)


class FalseAttack(MeleeAttackRule):
    """It goes through the procedure of a weapon attack, under that rule's name. Its own rolls are
    thrown by the feinter and kept from the target, who finds out only if an undefended blow never lands."""

    id = "kj.false-attack"
    requires = (WeaponAttack.id,)
    group = "mind"

    cost: Cost = LIGHT
    penalties: Ruling[tuple[Modifier, Modifier, Modifier]] = (-10, -20, -30)
    worse_every: Ruling[Positive] = 20
    phases: Ruling[Positive] = 8

    def attack(self, fight: Fight, use: ActionUse) -> Attack:
        attack = melee_attack(fight, replace(use, action=replace(use.action, verb=WeaponAttack.own_key)))
        attack.marks |= {_FALSE_ATTACK}
        return attack

    def preview(self, fight: Fight, use: ActionUse) -> Preview:
        return preview_contest(fight, *self._see_through_checks(use.me, target_of(fight, use)))

    def carry_out(self, fight: Fight, use: ActionUse) -> Steps[None] | None:
        fight.acting = WeaponAttack.id
        return super().carry_out(fight, use)

    @ATTACKING.only(_FALSE_ATTACK)
    def roll_to_see_through(self, fight: Fight, attack: Attack) -> Steps[None]:
        me, target = attack.attacker, attack.target
        mine, theirs = self._see_through_checks(me, target)
        for check in (mine, theirs):
            yield from roll(fight, check, open_roll, secretly_by=me)
        attack.called_off = theirs.margin >= mine.margin
        if attack.called_off:
            fight.say("sees-through", target, me)
        else:
            fight.say_to_side("taken-in", me, target)

    @hook_points.LANDS.only(_FALSE_ATTACK)
    def deal_no_damage(self, fight: Fight, attack: Attack) -> None:
        fight.say("only-a-feint", attack.attacker, attack.target)

    @hook_points.ATTACKED.only(_FALSE_ATTACK)
    def roll_for_opening(self, fight: Fight, attack: Attack) -> Steps[None]:
        me, target = attack.attacker, attack.target
        if attack.called_off or attack.grade == MISS or not (me.standing and target.standing):
            return
        theirs = _wariness_check(target, me)
        yield from roll(fight, theirs, open_roll, secretly_by=me)
        if (lead := attack.margin - theirs.margin) > 0:
            penalty = _penalty(self.penalties, self.worse_every, lead)
            fight.begin(
                me, Effect(_OPENING, Duration(PHASE, self.phases), target.id, amount=penalty, secret=True)
            )

    @hook_points.THREATENED
    def use_opening(self, fight: Fight, attack: Attack) -> None:
        """Only now does the opening become the target's knowledge."""
        effect = attack.attacker.effects.get(_OPENING)
        if effect and effect.target == attack.target.id:
            fight.end(attack.attacker, _OPENING)
            attack.defence_terms.append(replace(add(_OPENING, effect.amount), rule=self.id))

    def _see_through_checks(self, me: Fighter, target: Fighter) -> tuple[Check, Check]:
        score = best_of(target, "feint", "accuracy", "intellect")
        theirs = Check(target, "seeing-through", (score,), opponent=me, threats=("feint",))
        return Check(me, "feinting", (best_of(me, "feint", "accuracy"),)), theirs


class Anticipate(PlannedActionRule):
    """A guess holds from the moment that it is declared until the guesser's next real turn."""

    id = "kj.anticipate"
    timing = "free"
    traits = ("passive", "instant", "repeatable")
    group = "mind"

    cost: Cost = FREE
    right: Ruling[Modifier] = 20
    wrong: Ruling[Modifier] = -10
    each_more_wrong: Ruling[Modifier] = -5
    against_feints: Ruling[Positive] = 4

    def params(self, fight: Fight, me: Fighter) -> tuple[Param, ...]:
        return targets_within(fight, me, ANYWHERE, seen_foes(fight, me)), Pick("guess", GUESSES, "guess")

    def carry_out(self, fight: Fight, use: ActionUse) -> None:
        if use.action not in use.me.guesses:
            use.me.guesses.append(use.action)

    @hook_points.TURN_BEGAN.only("real")
    def clear_guesses(self, fight: Fight, me: Fighter) -> None:
        me.guesses = []

    @hook_points.ANTICIPATES
    def guessed(self, fight: Fight, check: Check, guessed: bool) -> bool:
        opponent = check.opponent.id if check.opponent else None
        return any(one.target == opponent and one.args["guess"] in check.threats for one in check.who.guesses)

    @hook_points.CHANCE.only("resisting")
    def guess_modifier(self, fight: Fight, check: Check) -> Terms:
        if count := len(check.who.guesses):
            if not self.guessed(fight, check, False):
                yield add("guessed-wrong", self.wrong + self.each_more_wrong * (count - 1))
            else:
                bonus = self.right * (self.against_feints if "feint" in check.threats else 1)
                yield add("guessed-right", bonus >> (count - 1))

    @hook_points.THREATENED
    def downgrade_guessed_critical(self, fight: Fight, attack: Attack) -> None:
        if attack.grade == "critical" and anticipated(fight, attack.target, attack.attacker, "critical"):
            attack.grade, attack.marks = "excellent", attack.marks | {"critical"}
            fight.say("saw-it-coming", attack.target)
