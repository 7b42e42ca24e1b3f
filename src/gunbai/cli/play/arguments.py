"""Filling in an option's blanks, from words typed after it or by asking."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, Protocol, cast

from rich.columns import Columns

from gunbai.cli.play.screen import in_brief
from gunbai.cli.terminal import Terminal
from gunbai.engine.decisions.params import (
    Number,
    Param,
    Pick,
    PointOnPlane,
    Several,
    SquareOrPerson,
    Text,
    Who,
)
from gunbai.engine.positions.board import Square, bearing, spell
from gunbai.engine.views.narration import Narrator
from gunbai.engine.views.view import CardView
from gunbai.text.normalise import choose, find, fold, loose, whole_number
from gunbai.text.phrases import InputError, at
from gunbai.text.schema import read

_EVERYONE = ("all", "全員")
_CANCEL = ("c", "q", "cancel", "やめる")


Remark = Callable[[str, str], str]
"""What to say beside a choice, given its blank's name and the choice."""


def _no_remark(name: str, choice: str) -> str:
    return ""


class Person(Protocol):
    id: str
    name: str
    side: str


class CancelledError(Exception):
    """The person backed out of a question."""


def people_called(word: str, people: Sequence[Person], narrator: Narrator) -> list[str]:
    """The ids that a name, part of a name, a side, or `all` stands for."""
    wanted = loose(word)
    spellings = {one.id: {loose(one.name), loose(narrator.name(one.name))} for one in people}
    sides = {one.id: {loose(one.side), loose(str(narrator.argument("side", one.side)))} for one in people}
    tests: list[Callable[[str], bool]] = [
        lambda id: wanted in spellings[id] or wanted in {name.replace("#", "") for name in spellings[id]},
        lambda id: wanted in sides[id] or wanted in _EVERYONE,
        lambda id: any(wanted in name or wanted in name.replace("#", "") for name in spellings[id]),
    ]
    for test in tests:
        if wanted and (found := list(filter(test, spellings))):
            return found
    choose(word, [narrator.name(one.name) for one in people], "name")
    return []


class Blanks:
    def __init__(
        self, terminal: Terminal, narrator: Narrator, people: Callable[[], Sequence[CardView]]
    ) -> None:
        self._terminal = terminal
        self._say = narrator
        self._people = people

    def fill(
        self,
        params: Sequence[Param],
        words: Sequence[str] = (),
        suggested: dict[str, Any] | None = None,
        remark: Remark = _no_remark,
    ) -> dict[str, Any]:
        """Two or more `words` leave the other blanks at their defaults. `remark` annotates listed choices."""
        answers: dict[str, Any] = {}
        left = list(words)
        open_blanks = [param for param in params if not param.settled or len(words) >= len(params)]
        settled = {param.name: param.initial() for param in params if param.settled}
        for place, blank in enumerate(open_blanks, 1):
            param = blank.beside(settled | answers)
            default = (suggested or {}).get(param.name, param.initial())
            if left:
                used = self._words_for(param, left, open_blanks[place:])
                with at(self._say(f"param-{param.name}")):
                    answers[param.name], left = self._understand(param, " ".join(left[:used])), left[used:]
            elif len(words) > 1 and default != "":
                answers[param.name] = default
            else:
                answers[param.name] = self._ask(param, default, remark)
        return answers

    def _words_for(self, param: Param, words: list[str], later: Sequence[Param]) -> int:
        """How many of the words answer this blank. A name may have spaces in it."""
        pick = param.each if isinstance(param, Several) else param
        if not later:
            return len(words)
        if isinstance(pick, Pick):
            labels = [self._say.answer(pick, choice) for choice in pick.choices]
            return next((n for n in range(len(words), 1, -1) if find(" ".join(words[:n]), labels)), 1)
        if isinstance(param, SquareOrPerson):
            return 2 if len(words) > len(later) + 1 and whole_number(words[0]) is not None else 1
        ends_in_a_number = whole_number(words[-1].replace("=", "")) is not None
        return (
            max(1, len(words) - 1)
            if type(param) is type(later[0]) is Text and len(later) == 1 and ends_in_a_number
            else 1
        )

    def introduce(self, param: Param, remark: Remark = _no_remark) -> str:
        """List a blank's choices, if it has any, and return what to call it."""
        pick = param.each if isinstance(param, Several) else param
        if (
            choices := pick.choices
            if isinstance(pick, Pick)
            else pick.listed
            if isinstance(pick, SquareOrPerson)
            else []
        ):
            states = {card.id: in_brief(self._say, card) for card in self._people() if isinstance(pick, Who)}
            listed = [
                " ".join(
                    (
                        f"{number:>3}",
                        self._say.answer(pick, choice),
                        remark(param.name, choice),
                        states.get(choice, ""),
                    )
                )
                for number, choice in enumerate(choices, 1)
            ]
            self._terminal.show(Columns(listed, column_first=True) if len(listed) > 6 else "\n".join(listed))
        name = self._say(f"param-{param.name}")
        if isinstance(param, SquareOrPerson) and not param.listed_only:
            return f"{name} {self._say('blank-any-square')}"
        if isinstance(param, Number):
            return f"{name} {self._say('blank-range', low=param.low, high=param.high)}"
        return (
            f"{name} {self._say('blank-radius', radius=param.radius)}"
            if isinstance(param, PointOnPlane)
            else name
        )

    def _ask(self, param: Param, default: Any, remark: Remark) -> Any:
        prompt = self.introduce(param, remark)
        shown = "" if default in ("", None) else f" [{self._say.answer(param, default)}]"
        while True:
            try:
                text = self._terminal.read(f"{prompt}{shown}> ")
            except KeyboardInterrupt:
                raise CancelledError from None
            if loose(text) in _CANCEL:
                raise CancelledError
            try:
                return self._understand(param, text) if text else default
            except InputError as error:
                self._terminal.show(self._say.complaint(error), "red")

    def _understand(self, param: Param, text: str) -> Any:
        if isinstance(param, Several):
            words = (
                [text] if self._is_a_name(text) else fold(text).replace(",", " ").replace("、", " ").split()
            )
            return [choice for word in words for choice in self._picks(param.each, word)]
        if isinstance(param, Pick):
            first, *others = self._picks(param, text)
            if others:
                raise InputError("error-ambiguous", word=text, target=[first, *others])
            return first
        if isinstance(param, SquareOrPerson):
            return self._understand_place(param, text)
        if not isinstance(param, Text | PointOnPlane):
            value = param.resolve(text, {}, False)
            return value if isinstance(param, Number) else text
        return text

    def _understand_place(self, place: SquareOrPerson, text: str) -> str:
        """A square, or the number, direction or name of one that is listed."""
        if any(map(str.isdigit, text)) and whole_number(text) is None and not self._is_a_name(text):
            with suppress(InputError):
                return spell(read(text, cast(type[Square], Square)))
        for square in place.squares:
            way = bearing(place.origin, square)
            if way and find(text, (way, self._say(f"direction-{way}"))):
                return spell(square)
        if whole_number(text) is not None and place.listed:
            return self._picks(Pick(place.name, place.listed), text)[0]
        if not place.people:
            raise InputError("error-not-a-square", value=text)
        return str(self._understand(Who(place.name, place.people), text))

    def _is_a_name(self, text: str) -> bool:
        return find(text, (self._say.name(one.name) for one in self._people())) is not None

    def _picks(self, pick: Pick, word: str) -> list[str]:
        if (number := whole_number(word)) is not None:
            if not 1 <= number <= len(pick.choices):
                raise InputError("error-out-of-range", value=word, low=1, high=len(pick.choices))
            return [pick.choices[number - 1]]
        if isinstance(pick, Who):
            found = people_called(word, self._people(), self._say)
            return [id for id in found if id in pick.choices] or found
        names = {self._say.answer(pick, choice): choice for choice in pick.choices} | {
            one: one for one in pick.choices
        }
        if pick.other and not find(word, names):
            return [word]
        partly = {choice for name, choice in names.items() if loose(word) in loose(name)}
        if len(partly) == 1 and not find(word, names):
            return list(partly)
        return [
            names[
                find(word, names) or choose(word, [self._say.answer(pick, choice) for choice in pick.choices])
            ]
        ]
