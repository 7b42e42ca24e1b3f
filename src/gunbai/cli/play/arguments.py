"""Filling in an option's blanks, from words typed after it or by asking."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, Protocol, cast

from rich.columns import Columns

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
from gunbai.engine.views.cards import CardView
from gunbai.engine.views.narration import Narrator
from gunbai.present.cards import brief_state, card
from gunbai.present.options import answer_text, blank
from gunbai.text.normalise import choose, find, listed_words, loose, whole_number
from gunbai.text.phrases import InputError, at
from gunbai.text.schema import read

_EVERYONE = ("all", "全員")
_CANCEL = ("c", "q", "cancel", "やめる")


ChoiceNote = Callable[[str, str], str]
"""What to say beside a choice, given its blank's name and the choice."""


class Person(Protocol):
    id: str
    name: str
    side: str


class CancelledError(Exception):
    """The person backed out of a question."""


def find_people(word: str, people: Sequence[Person], narrator: Narrator) -> list[str]:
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


class ArgumentReader:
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
        note: ChoiceNote | None = None,
    ) -> dict[str, Any]:
        """Two or more `words` leave the other blanks at their defaults. `note` annotates listed choices."""
        answers: dict[str, Any] = {}
        left = list(words)
        open_blanks = [param for param in params if not param.settled or len(words) >= len(params)]
        settled = {param.name: param.initial() for param in params if param.settled}
        for place, unfilled in enumerate(open_blanks, 1):
            param = unfilled.beside(settled | answers)
            default = (suggested or {}).get(param.name, param.initial())
            if left:
                used = self._words_for(param, left, open_blanks[place:])
                with at(self._say(f"param-{param.name}")):
                    answers[param.name], left = self._parse(param, " ".join(left[:used])), left[used:]
            elif len(words) > 1 and default != "":
                answers[param.name] = default
            else:
                answers[param.name] = self._ask(param, default, note)
        return answers

    def _words_for(self, param: Param, words: list[str], later: Sequence[Param]) -> int:
        """How many of the words answer this blank. A name may have spaces in it."""
        pick = param.each if isinstance(param, Several) else param
        if not later:
            return len(words)
        if isinstance(pick, Pick):
            labels = [answer_text(self._say, pick, choice) for choice in pick.choices]
            return next((n for n in range(len(words), 1, -1) if find(" ".join(words[:n]), labels)), 1)
        if isinstance(param, SquareOrPerson):
            return 2 if len(words) > len(later) + 1 and whole_number(words[0]) is not None else 1
        ends_in_a_number = whole_number(words[-1].replace("=", "")) is not None
        return (
            max(1, len(words) - 1)
            if type(param) is type(later[0]) is Text and len(later) == 1 and ends_in_a_number
            else 1
        )

    def introduce(self, param: Param, note: ChoiceNote | None = None) -> str:
        """List a blank's choices, if it has any, and return what to call it."""
        worded, pick = blank(self._say, param), param.each if isinstance(param, Several) else param
        people = self._people() if isinstance(pick, Who) else []
        states = {one.id: brief_state(card(self._say, one)) for one in people}
        notes = {one.value: note(param.name, one.value) for one in worded.choices} if note else {}
        listed = [
            f"{number:>3} {choice.label} {notes.get(choice.value, '')} {states.get(choice.value, '')}"
            for number, choice in enumerate(worded.choices, 1)
        ]
        if listed:
            self._terminal.show(Columns(listed, column_first=True) if len(listed) > 6 else "\n".join(listed))
        match worded.kind:
            case "square" if worded.open_ended:
                return f"{worded.label} {self._say('blank-any-square')}"
            case "number":
                return f"{worded.label} {self._say('blank-range', low=worded.low, high=worded.high)}"
            case "spot":
                return f"{worded.label} {self._say('blank-radius', radius=worded.high)}"
        return worded.label

    def _ask(self, param: Param, default: Any, note: ChoiceNote | None) -> Any:
        prompt = self.introduce(param, note)
        shown = "" if default in ("", None) else f" [{answer_text(self._say, param, default)}]"
        while True:
            try:
                text = self._terminal.read(f"{prompt}{shown}> ")
            except KeyboardInterrupt:
                raise CancelledError from None
            if loose(text) in _CANCEL:
                raise CancelledError
            try:
                return self._parse(param, text) if text else default
            except InputError as error:
                self._terminal.show(self._say.error_text(error), "red")

    def _parse(self, param: Param, text: str) -> Any:
        if isinstance(param, Several):
            words = [text] if self._is_a_name(text) else listed_words(text)
            return [choice for word in words for choice in self._picks(param.each, word)]
        if isinstance(param, Pick):
            first, *others = self._picks(param, text)
            if others:
                raise InputError("error-ambiguous", word=text, target=[first, *others])
            return first
        if isinstance(param, SquareOrPerson):
            return self._parse_place(param, text)
        if not isinstance(param, Text | PointOnPlane):
            value = param.resolve(text, {}, False)
            return value if isinstance(param, Number) else text
        return text

    def _parse_place(self, place: SquareOrPerson, text: str) -> str:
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
        return str(self._parse(Who(place.name, place.people), text))

    def _is_a_name(self, text: str) -> bool:
        return find(text, (self._say.name(one.name) for one in self._people())) is not None

    def _picks(self, pick: Pick, word: str) -> list[str]:
        if (number := whole_number(word)) is not None:
            if not 1 <= number <= len(pick.choices):
                raise InputError("error-out-of-range", value=word, low=1, high=len(pick.choices))
            return [pick.choices[number - 1]]
        if isinstance(pick, Who):
            found = find_people(word, self._people(), self._say)
            return [id for id in found if id in pick.choices] or found
        labels = {answer_text(self._say, pick, choice): choice for choice in pick.choices}
        names = labels | {choice: choice for choice in pick.choices}
        if pick.other and not find(word, names):
            return [word]
        partly = {choice for name, choice in names.items() if loose(word) in loose(name)}
        if len(partly) == 1 and not find(word, names):
            return list(partly)
        return [names[find(word, names) or choose(word, labels)]]
