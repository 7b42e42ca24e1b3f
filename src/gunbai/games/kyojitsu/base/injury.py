"""Being put out or stunned by damage, and being knocked off balance."""

from gunbai.engine.combatants.falling import DEATH, lasting_fate
from gunbai.engine.combatants.objects import settle_object
from gunbai.engine.effects import Effect
from gunbai.engine.rules.hook_points import EDITED, HURT, JOINED, SETTLE, Edit
from gunbai.engine.rules.hooks import Steps
from gunbai.engine.rules.rule import Count, Modifier, Positive, Rule, Ruling
from gunbai.engine.rules.tally import Terms, add
from gunbai.engine.rules.vetoes import Veto, Vetoes
from gunbai.games.kyojitsu import hook_points
from gunbai.games.kyojitsu.actions.action_base import drop_plan
from gunbai.games.kyojitsu.board.paths import halt
from gunbai.games.kyojitsu.board.visibility import expose
from gunbai.games.kyojitsu.checks import check_of, roll
from gunbai.games.kyojitsu.fighter import DOWN, Fight, Fighter
from gunbai.games.kyojitsu.gear import BALANCE_STATES
from gunbai.games.kyojitsu.harm import GROUNDED, balance_state, knock_off_balance
from gunbai.games.kyojitsu.hook_points import ActionUse, Check, Harm
from gunbai.text.phrases import phrase

SHOCK = "shock"
_CAUSES = {"out": DEATH, "stunned": SHOCK}
_PINNED = (*GROUNDED, "bound")


class Injury(Rule):
    id = "kj.base.injury"
    essential = True

    @SETTLE
    @JOINED
    def settle(self, fight: Fight, me: Fighter) -> Steps[None]:
        if me.is_object:
            settle_object(fight, me)
            return
        for kind, due in (("out", me.hp <= 0), ("stunned", 0 < me.hp <= me.shock)):
            if not due:
                fight.end(me, kind)
            elif kind not in me.effects and not (yield from lasting_fate(fight, me, _CAUSES[kind])):
                fight.begin(me, Effect(kind))
        if me.hp > max(0, me.shock):
            me.last_fall = None
        if not me.put_out_by.isdisjoint(me.effects):
            yield from hook_points.FELL.fire(fight, me)

    @hook_points.FELL
    def clear_plan_and_effects(self, fight: Fight, me: Fighter) -> None:
        drop_plan(fight, me, "down")
        me.guesses = []
        me.effects = {
            kind: effect for kind, effect in me.effects.items() if kind in DOWN or not effect.duration
        }
        expose(fight, me)

    @EDITED
    def settle_after_edit(self, fight: Fight, edit: Edit) -> Steps[None]:
        yield from SETTLE.fire(fight, edit.who)
        if any(kind in edit.who.effects for kind in _PINNED):
            yield from halt(fight, edit.who)


class Balance(Rule):
    id = "kj.base.balance"
    essential = True

    heavy_blow: Ruling[Positive] = 3
    worse_every: Ruling[Positive] = 20
    penalty: Ruling[Modifier] = -10
    worst: Ruling[Count] = 3

    @HURT
    def check_after_heavy_blow(self, fight: Fight, harm: Harm) -> Steps[None]:
        victim = harm.victim
        heavy = harm.amount * self.heavy_blow >= victim.max_hp
        if heavy and self.worst and harm.tests_balance and victim.standing:
            check = check_of(victim, "balance", "stamina")
            if not (yield from roll(fight, check)):
                states = ("unsteady", "staggering", "reeling")[: self.worst]
                yield from knock_off_balance(
                    fight, victim, states[min(-check.margin // self.worse_every, len(states) - 1)]
                )

    @hook_points.CHANCE.only("hit", "defence", "footing")
    def off_balance_penalty(self, fight: Fight, check: Check) -> Terms:
        if state := balance_state(check.who):
            yield add("upset", self.penalty * BALANCE_STATES[state], phrase(f"effect-{state}"))

    @hook_points.FORBIDS.only("footwork")
    def forbid_footwork(self, fight: Fight, use: ActionUse) -> Vetoes:
        for kind in _PINNED:
            if kind in use.me.effects:
                yield Veto("pinned", {"state": phrase(f"effect-{kind}")})
