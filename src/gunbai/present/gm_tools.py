"""The overrides as a GM looks for them: under headings, each with a line on what it does."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from gunbai.engine.decisions.scene_calls import WITHDRAW
from gunbai.present import model
from gunbai.text.catalog import Catalog

_GROUPS = {
    "health": ("damage", "heal", "condition", "cure", "gauge", "set"),
    "rolls": ("request", "check", "withdraw", "apply-result", "drop-result"),
    "time": ("time", "rest", "award"),
    "board": (),
    "roster": ("add", "copy", "enter", "join", "rejoin", "arrive", "cancel-arrival", "remove"),
    "secrets": ("reveal",),
    "objectives": ("meet-objective", "count-successes", "reveal-objective", "drop-objective"),
    "bots": ("bot", "order", "auto"),
    "dice": ("roll", "dice", "force", "reshuffle"),
    "play": ("say", "skip", "suspend", "end"),
}
"""The verbs that any game may have, the most used first. A game's `tool_groups` adds its own."""
_COMMONEST = ("damage", "heal", "condition", "cure", "request", "check")
_HAVE_SWITCHES = ("order", "dice", "reveal")
"""A card shows these as they stand, with a button for each setting."""


@dataclass
class Tool:
    option: model.Option
    verb: str
    description: str
    words: str
    """What someone might type to find it, besides its label."""
    who: model.Blank | None = None
    """On a card: the option's first blank, taken out of it and filled in."""

    @property
    def is_common(self) -> bool:
        return self.verb in _COMMONEST

    @property
    def is_placing(self) -> bool:
        """All that it asks is who and where, so a tap on the board will do."""
        blanks = [self.who, *self.option.blanks] if self.who else self.option.blanks
        return [one.name for one in blanks] == ["who", "square"]


def tool(say: Catalog, option: model.Option, who: model.Blank | None = None) -> Tool:
    """A request for a roll has that roll's verb as its item, and is found by its words too.

    One that picks a condition is found by each condition's name, a table's own included.
    """
    verb, _, item = option.key.partition(":")
    words = [say.lookup(f"tool-{name}.words") for name in (verb, item)]
    words += [one.label for blank in option.blanks if blank.name == "condition" for one in blank.choices]
    return Tool(option, verb, say.lookup(f"tool-{verb}") or "", " ".join(filter(None, words)), who)


def by_heading(
    say: Catalog, tools: Sequence[Tool], games_own: Mapping[str, Sequence[str]]
) -> dict[str, list[Tool]]:
    """Those of no group come last, under any heading that their option has."""
    groups, left = {}, list(tools)
    for name, verbs in _GROUPS.items():
        members = [one for verb in (*verbs, *games_own.get(name, ())) for one in left if one.verb == verb]
        if members:
            groups[say(f"tools-{name}")] = members
            left = [one for one in left if one not in members]
    for one in left:
        groups.setdefault(one.option.group or say("tools-other"), []).append(one)
    return groups


def for_card(say: Catalog, options: Iterable[model.Option], id: str, conditions: Iterable[str]) -> list[Tool]:
    """Those that begin by asking who, with that answered. `conditions` are the ones that could be cured."""
    tools, curable = [], set(conditions)
    for option in options:
        verb = option.key.partition(":")[0]
        if verb in (*_HAVE_SWITCHES, WITHDRAW) or not option.blanks:
            continue
        who, *others = option.blanks
        if who.name not in ("who", "people") or id not in (choice.value for choice in who.choices):
            continue
        if verb == "cure":
            if not (theirs := [one for one in others[0].choices if one.value in curable]):
                continue
            others[0] = replace(others[0], choices=theirs, value=theirs[0].value)
        tools.append(tool(say, replace(option, blanks=others), replace(who, value=id)))
    return sorted(tools, key=lambda one: _COMMONEST.index(one.verb) if one.is_common else len(_COMMONEST))
