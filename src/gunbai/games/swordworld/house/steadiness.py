"""The spell that rewards doing the same thing round after round."""

from gunbai.engine.hooks import Steps
from gunbai.engine.rules import Measure, Modifier, Positive, Rule, Ruling
from gunbai.engine.state import Effect
from gunbai.engine.tally import Terms, add
from gunbai.games.swordworld.adventurer import Adventurer, Fight, Name, Plan, School
from gunbai.games.swordworld.declaring import describe
from gunbai.games.swordworld.points import ACTING, ENCHANTED, SCORE, Check, Subject
from gunbai.games.swordworld.spell import Enchantment

STEADINESS = "反復の加護"
_ROUTINE = "routine"
"""An effect whose item sums up the action that must be kept to, and whose amount is the bonus."""
_VOLUNTARY = ("attack", "casting", "song", "attempt")
_PLAIN_TO_SEE = ("attack", "cast", "full-defence", "full-resistance", "none")
"""The actions for which sameness needs no judgement."""


def _pattern(plan: Plan) -> str:
    targets = sorted(plan.targets)
    if plan.action == "attack":
        return repr(
            (plan.action, plan.item, plan.off_hand, targets, sorted(plan.options), plan.delayed, plan.rank)
        )
    return repr((plan.action, plan.item, targets) if plan.action == "cast" else (plan.action,))


def _keeps_to_it(me: Adventurer, plan: Plan) -> Effect | None:
    """The routine, if the spell is in force and this plan doesn't break it."""
    routine = me.effects.get(_ROUTINE)
    in_force = routine and f"spell:{STEADINESS}" in me.effects
    return routine if routine and in_force and routine.item in ("", _pattern(plan)) else None


class SteadyAction(Enchantment):
    id = "sw.steady-action"
    spell = STEADINESS
    expansions = ("targets",)

    name: Ruling[Name] = f"{STEADINESS}（仮称）"
    school: Ruling[School] = "priest"
    level: Positive = 1
    cost: Positive = 3
    range: Measure = 10.0
    rounds: Positive = 18
    bonus: Modifier = 1

    @property
    def title(self) -> str:
        return self.name

    @ENCHANTED
    def start_afresh(self, fight: Fight, subject: Subject) -> None:
        if subject.name == self.spell:
            subject.who.effects[_ROUTINE] = Effect(_ROUTINE, amount=self.bonus, quiet=True, hidden=True)

    @ACTING
    def keep_or_break(self, fight: Fight, me: Adventurer) -> Steps[None]:
        if not self.on(me):
            return
        routine, plan = _keeps_to_it(me, me.plan), me.plan
        if routine and not routine.item:
            routine.item = "" if plan.action == "none" else _pattern(plan)
        elif not routine or (
            plan.action not in _PLAIN_TO_SEE
            and not (yield from fight.referee_says("same-action", me, plan=describe(plan)))
        ):
            fight.say("routine-broken", me)
            fight.end(me, self.kind, _ROUTINE)

    @SCORE.only(*_VOLUNTARY)
    def practised(self, fight: Fight, check: Check) -> Terms:
        if _keeps_to_it(check.who, check.swing.plan if check.swing else check.who.plan):
            yield add("spell", self.bonus, self.title)


class SteadyDefence(Rule):
    id = "sw.steady-defence"
    requires = ("sw.steady-action",)

    @SCORE.only("evasion", "resistance")
    def while_holding_the_stance(self, fight: Fight, check: Check) -> Terms:
        me = check.who
        stance = "full-defence" if check.purpose == "evasion" else "full-resistance"
        if me.plan.action == stance and (routine := _keeps_to_it(me, me.plan)):
            yield add("spell", routine.amount, me.effects[f"spell:{STEADINESS}"].item)
