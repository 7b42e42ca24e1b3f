"""Sparing a person the answer that would only end their turn.

It ends by itself after an attack that leaves nothing useful, or after an answer that says `THEN_FINISH`, unless
their bot would suggest something more. A standing order can end it after every attack, or after none.
"""

from msgspec.structs import replace

from gunbai.engine.decisions.bots import suggestion
from gunbai.engine.decisions.decision import Decision
from gunbai.engine.decisions.options import THEN_FINISH, Answer, Choice, Option

AFTER_ATTACK, FINISH, STAY = "after-attack", "finish", "stay"
"""A topic of standing orders, and its two orders."""


class TurnDecision(Decision):
    """A question that is put again after each action, until it is passed."""

    def is_attack(self, option: Option) -> bool:
        raise NotImplementedError

    def may_be_last(self, option: Option) -> bool:
        """Whether a turn often has nothing after this option but the answer that ends it."""
        raise NotImplementedError

    def is_useful(self, option: Option) -> bool:
        """Whether being able to do this is a reason to ask again after an attack."""
        return not option.minor

    def with_finish(self, suggested: Answer) -> Answer:
        if self.who.orders.get(AFTER_ATTACK) == STAY or not self.may_be_last(self.resolve(suggested).option):
            return suggested
        return replace(suggested, args={**suggested.args, THEN_FINISH: True})

    def is_needless_after(self, last: Choice) -> bool:
        who, state = self.who, self.fight.state
        if who.bot or state.unattended:
            return False
        order, attacked = who.orders.get(AFTER_ATTACK), self.is_attack(last.option)
        if attacked and order == FINISH:
            return True
        if last.then_finish or (attacked and state.attacks_end_turns and not order and not self._has_useful()):
            return not self.trivial and suggestion(self).option == self.default.key
        return False

    def _has_useful(self) -> bool:
        return any(one is not self.default and self.allows(one) and self.is_useful(one) for one in self.offered())
