"""What happened, as data. Sentences are made afterwards, from the message `event-<kind>`."""

from msgspec import Struct

from gunbai.engine.rules.tally import Tally
from gunbai.text.phrases import Phrase, phrase

GM_ONLY = "gm"
"""As `rolled_against`, for a number that no player may know."""


class Event(Struct, tag_field="kind", kw_only=True, omit_defaults=True):
    who: str | None = None
    target: str | None = None
    rule: str = ""
    audience: tuple[str, ...] | None = None
    """Besides the GM, whose seats may know that this happened. None is everyone's."""
    confidential: bool = False
    """Other sides get it redacted even if `who` is revealed."""
    rolled_against: str | None = None
    """Whose number it shows besides: a combatant's or a table's rule's. It is redacted for those who may not
    know that."""
    trait_owner: str | None = None
    """If its rule is a trait. Others may have one of the same name."""

    def redacted(self) -> "Event | None":
        """This event for those who may not see the numbers of `who`. None hides it from them."""
        return self


class Noted(Event, tag="note"):
    """Something that needs no fields of its own."""

    note: Phrase

    def redacted(self) -> Event | None:
        return None if self.rolled_against else self


class RoundBegan(Event, tag="round"):
    number: int
    fleeting: bool = False
    """Not worth telling unless something happens in it."""


class ChapterBegan(Event, tag="chapter"):
    """A room went into a fight, or into a scene."""

    note: Phrase


class Rolled(Event, tag="roll"):
    """A number that was rolled or worked out."""

    what: Phrase
    working: Tally

    def redacted(self) -> Event:
        return Noted(phrase("rolled-unseen", what=self.what, total=self.working.total), who=self.who)


class Commanded(Event, tag="command"):
    """A dice command was typed."""

    command: str
    result: list[str]

    def redacted(self) -> None:
        return None


class Chatted(Event, tag="chat"):
    """Table talk, or a roll that is no part of the fight."""

    speaker: str
    text: str
    result: list[str]
    to: Phrase | str = ""
    """Whom it was whispered to, as a name. Its audience is then the ids of seats."""


class Changed(Event, tag="change"):
    """A gauge, such as hit points, moved."""

    gauge: str
    before: int
    after: int

    def redacted(self) -> None:
        return None


class NumberChanged(Event, tag="number"):
    """One on a sheet, such as an ability."""

    what: Phrase
    before: str
    after: str
    worn_off: bool

    def redacted(self) -> None:
        return None


class EffectBegan(Event, tag="effect-began"):
    effect: Phrase


class EffectEnded(Event, tag="effect-ended"):
    effect: Phrase


class Overruled(Event, tag="override"):
    """The GM stepped in."""

    note: Phrase
    own: bool = False
    """Not the GM, but the player of `who`, with a setting of their own."""


class FightEnded(Event, tag="end"):
    reason: str
    side: str | None = None
    name: str = ""
