"""Telling which rule raised an exception."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import PurePath
from traceback import walk_tb

from msgspec import Struct

from gunbai.engine.rules.rule import Rule, name_of
from gunbai.text.phrases import InputError, Phrase, phrase

_LONGEST_REASON = 200


class Fault(Struct, frozen=True):
    rule: str
    """Empty if no rule's code was running, as when a bot fails."""
    reason: str

    @classmethod
    def of(cls, error: Exception) -> "Fault":
        innermost = list(walk_tb(error.__traceback__))[-1:]
        where = [f"{PurePath(frame.f_code.co_filename).name}:{line}" for frame, line in innermost]
        return cls(_culprit(error), ", ".join([repr(error)[:_LONGEST_REASON], *where]))

    @property
    def description(self) -> Phrase:
        if not self.rule:
            return phrase("fault-elsewhere", reason=self.reason)
        return phrase("fault-in-rule", rule=name_of(self.rule), id=self.rule, reason=self.reason)


class RuleError(InputError):
    """It names the rule, which can betray a secret: a player is told less."""


@contextmanager
def blaming() -> Iterator[None]:
    """For play that nobody attends, where a failure can only be reported."""
    try:
        yield
    except InputError:
        raise
    except Exception as error:
        raise RuleError("error-fault", fault=Fault.of(error).description) from error


def blame(error: Exception, rule: str) -> None:
    """Note whose hook or option was being run, unless a rule further in is already at fault.

    The traceback can't always tell: a rule's method may have returned a procedure that it did not write.
    """
    vars(error)["culprit"] = _culprit(error) or rule


def _culprit(error: Exception) -> str:
    """The rule already blamed, or else the innermost whose own method was running."""
    owners = [frame.f_locals.get("self") for frame, _ in walk_tb(error.__traceback__)]
    running = [owner.id for owner in owners if isinstance(owner, Rule)]
    return vars(error).get("culprit") or (running[-1] if running else "")
