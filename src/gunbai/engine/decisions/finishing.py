"""Sparing a person the answer that would only end their turn.

It ends by itself after an attack that leaves nothing useful, or after an answer that says `THEN_FINISH`,
unless their bot would suggest more. A standing order can end it after every attack, or after none.
"""

from msgspec.structs import replace

from gunbai.engine.decisions.bots import suggestion
from gunbai.engine.decisions.decision import Decision
from gunbai.engine.decisions.options import THEN_FINISH, Answer, Choice, Option

AFTER_ATTACK = "after-attack"
"""The topic of these standing orders."""
AFTER_ATTACK_ORDERS = FINISH, USUAL, STAY = "finish", "usual", "stay"


class TurnDecision(Decision):
    """A question that is put again after each action, until it is passed."""

    def is_attack(self, option: Option) -> bool:
        """The turn's own, and not one that comes before it."""
        raise NotImplementedError

    def may_be_last(self, option: Option) -> bool:
        """Whether a turn often has nothing after this option but the answer that ends it."""
        raise NotImplementedError

    def is_useful(self, option: Option) -> bool:
        """Whether being able to do this is a reason to ask again after an attack."""
        return not option.minor

    def with_finish(self, suggested: Answer) -> Answer:
        if self._order == STAY or not self.may_be_last(self.resolve(suggested).option):
            return suggested
        return replace(suggested, args={**suggested.args, THEN_FINISH: True})

    def ends_after_attack(self) -> bool | None:
        attack = next(filter(self.is_attack, self.legal()), None)
        return self._order == FINISH if attack and self.may_be_last(attack) else None

    def is_needless_after(self, last: Choice) -> bool:
        if self.who.bot or self.fight.state.unattended:
            return False
        attacked = self.is_attack(last.option)
        if attacked and self._order == FINISH:
            return True
        if last.then_finish or (attacked and self._has_nothing_useful()):
            return not self.trivial and suggestion(self).option == self.default.key
        return False

    @property
    def _order(self) -> str:
        return str(self.who.orders.get(AFTER_ATTACK, USUAL))

    def _has_nothing_useful(self) -> bool:
        if self._order == STAY or not self.fight.state.attacks_end_turns:
            return False
        return not any(self.is_useful(one) for one in self.legal() if one is not self.default)
