"""Playing a procedure only to see where it leads, with no dice rolled and nobody asked."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, Literal, TypeVar

from gunbai.engine.combatants.combatant import Combatant
from gunbai.engine.decisions.options import Choice, Option
from gunbai.engine.fight import Cascade, Fight
from gunbai.engine.odds.checkpoint import Checkpoint
from gunbai.engine.rules.hooks import Steps
from gunbai.engine.rules.rule import CUSTOM_PREFIX
from gunbai.engine.views.viewer import Viewer

T = TypeVar("T")

_RECORD = (
    "dry_run",
    "events",
    "fired",
    "acting",
    "changes",
    "attacks",
    "damage",
    "cascade",
    "taking",
    "rule_set",
)
"""What play changes in a `Fight`, besides its state."""

Checkpoints = dict[int, Checkpoint]
"""By the `id` of an option's occasion. One viewer's dry runs may share them while the fight stands still."""

Stage = Literal["lead-up", "contest", "hit"]
"""Before the option's roll; between it and an opponent's; or once it is taken to have hit."""


class UnknownError(Exception):
    """What happens next can't be told. Whoever catches this leaves it out, and says what is in doubt."""


class _ArrivedError(BaseException):
    """Stops the dry run at the roll that it awaited. As no `Exception`, it gets no rule blamed."""

    def __init__(self, check: Any) -> None:
        self.check = check


class DryRun:
    """It stands in for the fight's dice, so no stream moves and no forced roll is seen."""

    def __init__(
        self, fight: Fight[Any], option: Option, viewer: Viewer, second: bool, checkpoints: Checkpoints
    ) -> None:
        self.actor: Combatant = option.actor
        self.viewer = viewer
        self.stage: Stage = "lead-up"
        self.forked = False
        """Something could have gone two ways, so a second dry run must try the other."""
        self.chance_in_doubt = self.damage_in_doubt = False
        self.unsure: set[tuple[str, str]] = set()
        """What was left out may have changed these: someone's id, and a gauge, effect or mark of theirs."""
        self.last_check: Any = None
        """The latest that was about to be rolled."""
        self._fight, self._occasion, self._second = fight, option.occasion, second
        self._checkpoints = checkpoints
        self._checkpoint: Checkpoint | None = None
        self._awaited: Any = None
        self._arrived = self._certain_only = False

    # For rules and games

    def doubt(self, damage_only: bool = False) -> None:
        self.damage_in_doubt = True
        self.chance_in_doubt |= not damage_only and self.stage != "hit"

    def either(self) -> bool:
        """False in the first dry run and true in the second. The odds are marked if the two differ."""
        self.forked = True
        return self._second

    @contextmanager
    def certain_only(self) -> Iterator[None]:
        """Within this, every die and question is unknown, and no roll is the option's own."""
        outer, self._certain_only = self._certain_only, True
        try:
            yield
        finally:
            self._certain_only = outer

    def about_to_roll(self, check: Any) -> None:
        """Games call this when every rule has had its say before a check."""
        self.last_check = check
        wanted = None if self._certain_only else self._awaited
        if wanted and (check.who.id, check.purpose) == (wanted.who.id, wanted.purpose):
            raise _ArrivedError(check)

    def meanwhile(self, procedure: Steps[None], contest: bool) -> None:
        """What comes between the option's first roll and a later one on which its odds also depend."""
        if self._arrived and self.stage == "lead-up":
            self.stage = "contest" if contest else "lead-up"
            self.play_what_is_certain(procedure)
            self.stage = "lead-up"

    def afterwards(self, procedure: Steps[None]) -> None:
        """What comes between the last of those rolls and the damage."""
        if self._arrived and self.stage == "lead-up":
            self.stage = "hit"
            self.play_what_is_certain(procedure)
            self.stage = "lead-up"

    def roll(self, who: Combatant, count: int, sides: int) -> Sequence[int]:
        """A check that the game has the actor make first, such as a quick draw, is tried at both extremes."""
        if self._certain_only or who.id != self.actor.id:
            raise UnknownError
        return [sides if self.either() else 1] * count

    # Running

    @contextmanager
    def rolled_back(self) -> Iterator[None]:
        """Within this, the fight lacks what is kept from the viewer. Afterwards it is as it was."""
        fight, viewer = self._fight, self.viewer
        others = [one for one in fight.state.combatants.values() if not viewer.is_with(one)]
        kept = [(fight, name, getattr(fight, name)) for name in _RECORD]
        hidden = [(one, name, getattr(one, name)) for one in others for name in ("present", "effects")]
        try:
            fight.dry_run, fight.cascade = self, Cascade()
            fight.events, fight.fired, fight.damage = [], [], Counter()
            if fight.rule_set.traits:
                fight.update_rules()
            for one in others:
                one.present &= viewer.sees(one)
                one.effects = {kind: effect for kind, effect in one.effects.items() if not effect.secret}
            yield
        finally:
            if self._checkpoint:
                self._checkpoint.restore()
            for owner, name, value in (*kept, *hidden):
                setattr(owner, name, value)

    def play_until(self, check: Any, procedure: Steps[Any]) -> Any:
        """The real check that is like this one, as it is about to be rolled; None if it doesn't come."""
        self._awaited, self._arrived = check, False
        try:
            self._play(procedure)
        except _ArrivedError as arrived:
            self._arrived = True
            return arrived.check
        finally:
            self._awaited = None
        return None

    def play_what_is_certain(self, procedure: Steps[T]) -> T | None:
        try:
            with self.certain_only():
                return self._play(procedure)
        except UnknownError:
            self.doubt()
            return None

    def _play(self, procedure: Steps[T]) -> T:
        """Nobody reacts. A ruling by the GM, or a question of a table's own, could go any way."""
        # Not sooner, since it is slow and most options roll nothing.
        if (key := id(self._occasion)) not in self._checkpoints:
            self._checkpoints[key] = Checkpoint([self._fight.state, self._occasion])
        self._checkpoint = self._checkpoints[key]
        try:
            decisions = next(procedure)
            while True:
                if self._certain_only:
                    decisions = procedure.throw(UnknownError())
                    continue
                for call in (one for one in decisions if one.referee):
                    self.chance_in_doubt = True
                    self.damage_in_doubt |= bool(call.default.params)  # A mere yes or no sets no amount.
                defaults = [Choice(one.default, one.fill(one.default, {})) for one in decisions]
                decisions = procedure.send(defaults)
        except StopIteration as end:
            result: T = end.value
            return result


def has_written_rules(fight: Fight[Any]) -> bool:
    rule_set = fight.rule_set
    return bool(rule_set.traits) or any(rule.id.startswith(CUSTOM_PREFIX) for rule in rule_set.rules)
