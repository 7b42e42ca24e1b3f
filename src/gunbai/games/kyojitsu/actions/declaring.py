"""The question that builds a turn's plan, one action at a time, unseen by the other side."""

from gunbai.engine.decisions.finishing import TurnDecision
from gunbai.engine.decisions.options import Answer, Option
from gunbai.games.kyojitsu.actions.action_base import describe
from gunbai.games.kyojitsu.actions.plans import fighter_after, in_order
from gunbai.games.kyojitsu.fighter import Fight, Fighter
from gunbai.games.kyojitsu.hook_points import AT_ANY_PHASE, DECLARE
from gunbai.text.phrases import Phrase, phrase

BETWEEN_TURNS = "free"


class Declaration(TurnDecision):
    """Its topic is the kind of turn, and its occasion the fighter as the plan so far would leave them."""

    def __init__(self, fight: Fight, me: Fighter) -> None:
        menus = [AT_ANY_PHASE, DECLARE] if me.turn else [AT_ANY_PHASE]
        super().__init__(fight, me.turn or BETWEEN_TURNS, me, menus=menus, optional=not me.turn)
        self.reconsider()

    @property
    def prompt(self) -> Phrase:
        me: Fighter = self.occasion
        plan = [*_under_way(self.who), *map(describe, me.plan)] or phrase("nothing-yet")
        question = phrase(f"ask-{self.topic}", who=me.id, light=me.light, real=me.real, plan=plan)
        return phrase("while-unseen", question=question) if self.fight.hides(self.who) else question

    def is_attack(self, option: Option) -> bool:
        return "attack" in option.tags and self.may_be_last(option)

    def may_be_last(self, option: Option) -> bool:
        timings = {action.timing for action in self.who.plan} | option.tags
        return option.amends and (self.topic != "real" or "real" in timings)

    def postpone(self) -> Answer:
        self.who.postponed = True
        return Answer(self.default.key)

    def reconsider(self) -> None:
        super().reconsider()
        self.occasion = fighter_after(self.fight, self.who, in_order(self.fight, self.who, self.who.plan))


def _under_way(me: Fighter) -> list[Phrase]:
    """What was declared on an earlier turn and is not over."""
    moves = [phrase(f"under-way-{me.gait}")] if me.gait else []
    waiting = [move.carried for move in me.active_moves if move.carried]
    waiting += [action for kind, action in me.pending.items() if kind in me.effects]
    return moves + [phrase("still-pending", deed=describe(action)) for action in waiting]
