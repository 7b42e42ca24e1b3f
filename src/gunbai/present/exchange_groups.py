"""Which lines of a log belong together. It goes only by the lines that a seat is given."""

from collections.abc import Collection, Hashable, Iterable
from dataclasses import dataclass, field
from itertools import repeat
from typing import Literal

from gunbai.engine.event_meanings import EventMeanings, Fields, Meaning, Role

Verdict = Literal["", "undecided", "hit", "miss", "worked", "resisted", "failed"]
_FOLDED = (Role.DETAIL, Role.ROUTINE)
_ALWAYS_JOINING = (Role.RESULT, Role.REVISION, Role.REROLL)


@dataclass(slots=True)
class Group:
    """An exchange, a run of routine lines, or one line that stands alone."""

    kind: Literal["exchange", "routine", "line", "setting"]
    numbers: list[int] = field(default_factory=list)
    """Of its events, among those that were grouped."""
    events: list[Fields] = field(default_factory=list)
    meanings: list[Meaning] = field(default_factory=list)
    overlap: int = 0
    """How many lines of the groups before it came after its first, as the rest of an interrupted attack."""

    @property
    def actor(self) -> str | None:
        first = self.meanings[0]
        return None if first.by_gm else first.who

    @property
    def action(self) -> Meaning:
        """What it is named after."""
        return next((one for one in self.meanings if one.role is Role.ACTION), self.meanings[0])

    @property
    def shown(self) -> list[tuple[Fields, Meaning]]:
        """What is told without unfolding it."""
        return [pair for pair in zip(self.events, self.meanings, strict=True) if pair[1].role not in _FOLDED]

    @property
    def last_shown(self) -> int:
        """Its place among the events. Those after it are folded away."""
        return max(index for index, one in enumerate(self.meanings) if one.role not in _FOLDED)

    @property
    def targets(self) -> list[str]:
        """Those whom its action named, or if it named nobody, the others whom it touched."""
        named = [
            id for one in self.meanings if one.role is Role.ACTION for id in one.targets if id != self.actor
        ]
        touched = (one.who for _, one in self.shown if one.who and one.who != self.actor)
        return list(dict.fromkeys(named or touched))

    @property
    def verdict(self) -> Verdict:
        """What has become of an attack or a spell. One that got through to anyone did get through."""
        action, targets = self.action, self.targets
        if not (action.attempt and action.role is Role.ACTION and targets):
            return ""
        through: dict[str | None, bool] = {}
        for one in self.meanings:
            if one.is_contest_won:
                through.setdefault(
                    one.targets[0] if one.who == self.actor else one.who, one.who == self.actor
                )
            elif one.shape == "roll" and one.attempt == action.attempt and one.grade != "open":
                if one.who != self.actor:
                    through[one.who] = one.failed
                else:
                    through = dict.fromkeys(targets, False) if one.failed else {}
            elif action.attempt == "attack" and one.shape in ("amount", "effect") and one.role not in _FOLDED:
                through = through or dict.fromkeys(targets, True)  # Nobody defended.
        if any(through.values()):
            return "hit" if action.attempt == "attack" else "worked"
        if len(through) < len(targets):
            return "undecided" if action.attempt == "attack" else ""
        return "miss" if action.attempt == "attack" else "failed" if action.failed else "resisted"

    def changes_to(self, ids: Collection[str]) -> list[tuple[Fields, Meaning]]:
        """To their gauges and effects, but for what they paid for or did themselves."""
        return [
            (event, one)
            for event, one in self.shown
            if one.is_change and one.who in ids and not (one.is_cost and one.who == self.actor)
        ]

    def happened_to(self, ids: Collection[str]) -> bool:
        if self.kind != "exchange" or not ids:
            return False
        from_outside = self.actor not in ids and any(id in ids for id in self.targets)
        return from_outside or bool(self.changes_to(ids))

    def add(self, number: int, event: Fields, meaning: Meaning) -> None:
        self.numbers.append(number)
        self.events.append(event)
        self.meanings.append(meaning)

    def absorb(self, other: "Group") -> None:
        self.numbers += other.numbers
        self.events += other.events
        self.meanings += other.meanings


def groups_of(
    meanings: EventMeanings, events: Iterable[Fields], origins: Iterable[Hashable] | None = None
) -> list[Group]:
    """In the order in which they began, so whatever interrupts an exchange comes after it.

    Each event's origin stands for the procedure that gave it. No exchange has lines of two.
    """
    by_origin: dict[Hashable, list[tuple[int, Fields]]] = {}
    for line, origin in zip(enumerate(events), origins or repeat(None), strict=False):
        by_origin.setdefault(origin, []).append(line)
    apart = [group for lines in by_origin.values() for group in _groups_within(meanings, lines)]
    groups: list[Group] = []
    later: list[int] = []
    for group in sorted(apart, key=lambda group: group.numbers[0]):
        later = [number for number in later if number > group.numbers[0]]
        if (
            groups
            and group.kind == groups[-1].kind == "routine"
            and groups[-1].numbers[-1] < group.numbers[0]
        ):
            groups[-1].absorb(group)
        else:
            group.overlap = len(later)
            groups.append(group)
        later += group.numbers
    return groups


def _groups_within(meanings: EventMeanings, lines: Iterable[tuple[int, Fields]]) -> list[Group]:
    groups: list[Group] = []
    exchange: Group | None = None
    held: list[Group] = []  # Routine lines since the exchange's last, which are its own if it goes on.
    for number, event in lines:
        meaning = meanings.of(event)
        if exchange and not held and _is_what_it_was_for(exchange, meaning):
            meaning.role = Role.RESULT
        role = meaning.role
        if role in (Role.ROUTINE, Role.HEADING):
            exchange = None
        if role in (Role.HEADING, Role.REMARK, Role.SETTING):
            groups.append(Group("setting" if role is Role.SETTING else "line"))
        elif exchange and not held and role is Role.DETAIL and _is_afterthought(exchange, meaning):
            exchange.add(number, event, meaning)
            continue
        elif role in _FOLDED:
            if not groups or groups[-1].kind != "routine":
                groups.append(Group("routine"))
                held.append(groups[-1])
        elif exchange and _joins(exchange, meaning):
            for routine in held:
                exchange.absorb(routine)
                groups.remove(routine)
            held = []
            exchange.add(number, event, meaning)
            continue
        else:
            groups.append(exchange := Group("exchange"))
            held = []
        groups[-1].add(number, event, meaning)
    return groups


def _is_what_it_was_for(exchange: Group, meaning: Meaning) -> bool:
    """An effect that is otherwise routine, such as a loaded bow, when it is all that an action came to."""
    is_own_effect = meaning.shape == "effect" and meaning.role in _FOLDED and meaning.who == exchange.actor
    return is_own_effect and [one.shape for _, one in exchange.shown] == ["note"]


def _is_afterthought(exchange: Group, detail: Meaning) -> bool:
    """Such as a stance that the action used up. A step, or the price of a spell, may be the next action's."""
    is_sequel = detail.shape in ("effect", "effect-end") or exchange.meanings[-1].shape == "roll"
    return is_sequel and _is_involved(exchange, detail.who) and not detail.is_cost


def _is_involved(exchange: Group, who: str | None) -> bool:
    return any(who == one.who or who in one.targets for one in exchange.meanings)


def _joins(exchange: Group, meaning: Meaning) -> bool:
    role, who, last = meaning.role, meaning.who, exchange.meanings[-1]
    if role in _ALWAYS_JOINING or last.role is Role.REROLL:
        return True
    if role is Role.RELATED:
        return who is None or _is_involved(exchange, who)
    if role is Role.TRIGGER:
        return who == exchange.actor or (who in exchange.action.targets and not _is_decided(exchange))
    if who != exchange.actor:
        return False
    if exchange.action.role is Role.PREPARATION:
        return role is Role.ACTION
    # An attack on several people is announced once for each.
    return last.shape == "note" and last.about == meaning.about and last.targets != meaning.targets


def _is_decided(exchange: Group) -> bool:
    rolls = [one for one in exchange.meanings if one.shape == "roll" and one.grade != "open"]
    was_stopped = bool(rolls) and rolls[-1].failed == (rolls[-1].who == exchange.actor)
    return was_stopped or any(one.shape == "amount" and one.role is Role.RESULT for one in exchange.meanings)
