"""How much one may do in a round."""

from collections.abc import Iterator

from gunbai.engine.decisions.options import Option
from gunbai.engine.rules.hook_points import CONSEQUENCES, VETO
from gunbai.engine.rules.rule import Rule
from gunbai.engine.rules.vetoes import Veto, Vetoes
from gunbai.games.cthulhu import hook_points
from gunbai.games.cthulhu.action_costs import FREE_OF_COST, MOVE, STANDARD, WHOLE_ROUND, awaits_turn, spent
from gunbai.games.cthulhu.fighter import Fight, Fighter
from gunbai.text.phrases import Phrase, phrase


def actions_left(fight: Fight, me: Fighter) -> int:
    return 0 if spent(me, WHOLE_ROUND) else hook_points.ACTION_COUNT.of(fight, me, 1) - spent(me, STANDARD)


def _has_begun(me: Fighter) -> bool:
    return "attack-action" in me.done or any(spent(me, cost) for cost in (STANDARD, MOVE, WHOLE_ROUND))


class OneAction(Rule):
    id = "coc.base.one-action"
    essential = True
    explains = ("when-actions",)

    @VETO
    def forbid_if_spent(self, fight: Fight, option: Option) -> Vetoes:
        me, cost = option.actor, option.cost
        if fight.state.is_scene:
            return
        if cost == STANDARD and actions_left(fight, me) <= 0:
            yield Veto("no-action")
        elif cost == MOVE and (spent(me, MOVE) or spent(me, WHOLE_ROUND)):
            yield Veto("no-move")
        elif cost == WHOLE_ROUND and _has_begun(me):
            yield Veto("round-begun")

    @CONSEQUENCES
    def describe_cost(self, fight: Fight, option: Option) -> Iterator[Phrase]:
        if fight.state.is_scene:
            return
        if option.cost in (MOVE, WHOLE_ROUND, FREE_OF_COST):
            yield phrase(f"cost-{option.cost}")
        elif option.cost == STANDARD and "defence" in option.tags:
            yield phrase("cost-standard", left=max(0, actions_left(fight, option.actor) - 1))


class AttackOrDodge(Rule):
    id = "coc.base.attack-or-dodge"

    @VETO.only("attack-action")
    def forbid_second_attack(self, fight: Fight, option: Option) -> Vetoes:
        if "attack-action" in option.actor.done:
            yield Veto("attacked")

    @VETO.only("bars-dodge")
    def no_attack_after_dodging(self, fight: Fight, option: Option) -> Vetoes:
        if "dodge" in option.actor.done:
            yield Veto("dodged")

    @VETO.only("dodge")
    def no_dodge_after_attacking(self, fight: Fight, option: Option) -> Vetoes:
        if "bars-dodge" in option.actor.done:
            yield Veto("committed")

    @CONSEQUENCES.only("dodge", "bars-dodge")
    def warn_of_lost_choice(self, fight: Fight, option: Option) -> Iterator[Phrase]:
        me = option.actor
        if "dodge" not in option.tags:
            if "bars-dodge" not in me.done:
                yield phrase("then-no-dodge")
        elif "dodge" not in me.done and awaits_turn(fight, me):
            yield phrase("then-no-attack")
