"""What an undo does to the log, and who can tell."""

from collections.abc import Collection, Iterable
from typing import Any

from gunbai.engine.fight import Fight
from gunbai.engine.play.save_format import LogEntry


def who_has_read(fight: Fight[Any], line: LogEntry) -> tuple[str, ...] | None:
    """Who has read it in any form, besides the GM. None is everyone."""
    told, subject = line.event.get("audience"), fight.state.combatants.get(line.event.get("who", ""))
    if line.redacted is False and subject and (line.event.get("confidential") or not subject.revealed):
        return tuple(id for id in fight.side_of(subject) if told is None or id in told)
    return None if told is None else tuple(told)


def who_can_tell(
    fight: Fight[Any], undone: Iterable[LogEntry], moved: Collection[str]
) -> tuple[str, ...] | None:
    """That something was undone: those who had read of it, and the sides of those whose questions `moved`."""
    audience = {id for one in fight.state.combatants.values() if one.id in moved for id in fight.side_of(one)}
    for line in undone:
        if (told := who_has_read(fight, line)) is None:
            return None
        audience.update(told)
    return tuple(sorted(audience))


def restore_repeated(log: list[LogEntry], known: int, undone: list[LogEntry]) -> list[LogEntry]:
    """Lines from `known` on that only repeat undone ones give way to those. Returns what stays undone.

    If a setting's line moved, its player would learn that something secret had been taken back.
    """
    earlier = iter(undone)
    while len(log) > known and (same := next((it for it in earlier if it.event == log[known].event), None)):
        repeat = log.pop(known)
        same.undone, same.step, same.procedure = False, repeat.step, repeat.procedure
    return [line for line in undone if line.undone]
