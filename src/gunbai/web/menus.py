"""A question's options as the fight page groups them.

Odds are most of what a page costs to draw, so a folded group has none until its browser unfolds it.
"""

from collections.abc import Collection
from dataclasses import dataclass, replace
from itertools import pairwise

from gunbai.engine.decisions.options import PASS, TAKE_BACK
from gunbai.engine.views.narration import Narrator
from gunbai.engine.views.questions import OptionView
from gunbai.engine.views.view import View
from gunbai.present import model, questions

RARE = "rare"
_PINNED = "pinned"
_FEW_OPTIONS = 8


@dataclass
class Group:
    key: str
    label: str
    options: list[model.Option]
    unfolded: bool
    has_odds: bool


@dataclass
class Menu:
    question: model.Question
    groups: list[Group]
    """The options that belong to none have one with no key."""
    finish: model.Option | None
    take_back: model.Option | None
    """These two are in no group, but always in view."""


def menu(say: Narrator, view: View, id: str, odds_for: Collection[str] | None = None) -> Menu:
    """`odds_for` names the folded groups that need their odds too. By default they all do."""
    asked, preview = view.question(id, explain_forbidden=False), view.previewer(id)
    group_of = {one.key: _group_of(one) for one in asked.options if not one.refusal}
    usual = [key for key in group_of.values() if key not in (RARE, _PINNED)]
    named = list(dict.fromkeys(filter(None, usual)))
    unfolded = {"", _PINNED, *(named if len(usual) <= _FEW_OPTIONS else named[:1])}
    with_odds = unfolded.union(group_of.values() if odds_for is None else odds_for)
    question = questions.question(
        say, asked, lambda answer: preview(answer) if group_of[answer.option] in with_odds else None
    )
    listed = [one for one in question.options if not _only_repeats(one, question.suggestion)]
    groups = [
        Group(
            key,
            say("ui-rare") if key == RARE else members[0].group,
            _without_repeated_effects(members),
            key in unfolded,
            key in with_odds,
        )
        for key in (*named, "", RARE)
        if (members := [one for one in listed if group_of[one.key] == key])
    ]
    by_key = {one.key: one for one in question.options}
    return Menu(question, groups, by_key.get(PASS), by_key.get(TAKE_BACK))


def _only_repeats(option: model.Option, suggestion: model.Suggestion) -> bool:
    """Its row would do and say no more than the suggestion's button, as with a plain yes."""
    if option.key != suggestion.option or suggestion.args:
        return False
    return not (option.blanks or option.price or option.notes or option.effect or option.odds != model.Odds())


def _without_repeated_effects(options: list[model.Option]) -> list[model.Option]:
    """Of a weapon's several forms, only the first says what an attack does."""
    return options[:1] + [
        replace(one, effect="") if one.effect and one.effect == before.effect else one
        for before, one in pairwise(options)
    ]


def _group_of(option: OptionView) -> str:
    if option.key in (PASS, TAKE_BACK):
        return _PINNED
    return RARE if option.minor else option.group
