"""The controls for each kind of argument that an effect takes, and how a file writes what they hold."""

from collections.abc import Iterator, Mapping
from typing import Any, Literal, NamedTuple

from gunbai.houserules.builder.spelling import Picks, Speller, named, picks, typed
from gunbai.houserules.language.effect_arguments import argument_words, named_amounts
from gunbai.houserules.language.formula_grammar import as_text
from gunbai.houserules.language.vocabulary import Vocabulary
from gunbai.houserules.language.words import DURATIONS, Argument, EffectType, Word
from gunbai.text.phrases import phrase
from gunbai.text.schema import read

VALUE, AMOUNT = "value", "amount"
"""The controls that make up the value of the effect's own key."""
LASTS, LENGTH, FOR_GOOD = "lasts", "length", "for-good"
"""Those that make up its duration: which of `DURATIONS`, if any, and how many. Any other is a key."""
LONG_LISTS = ("numbers", "monster")
"""The kinds of argument whose words are so many that they are searched for."""
_FORMULAS = ("amount", "number", "modifier", "factor")
EVERYTHING = Word("true", phrase("reads-everything"), True)


class Control(NamedTuple):
    name: str
    sort: Literal["formula", "text", "tick", "pick", "search", "name"]
    """A `name` is typed, and its words are only suggestions."""
    hint: str
    """The attribute of the message `ui-blank` that says what goes in it."""
    words: Picks = {}
    optional: bool = False

    @property
    def is_key(self) -> bool:
        return self.name not in (VALUE, AMOUNT, LASTS, LENGTH)


def keys_beside(effect: EffectType) -> Mapping[str, Argument]:
    return {"despite": "rules"} if effect.id == "allow" else effect.keys_beside


class EffectControls:
    def __init__(
        self, speller: Speller, effect: EffectType, rules: Picks, deeds: Picks, counters: Picks
    ) -> None:
        """`rules` could be overridden here, `deeds` are all that can be named, and `counters` are new."""
        self._speller, self._effect = speller, effect
        self._rules, self._deeds, self._counters = rules, deeds, counters
        self._has_amounts = effect.takes in ("amounts", "prices", "numbers")

    def shown(self, blanks: Mapping[str, str]) -> Iterator[Control]:
        """Given what they hold so far."""
        effect = self._effect
        if effect.takes != "flag":
            yield self._control(VALUE, effect.takes)
        if self._has_amounts:
            is_one_of_it = effect.takes != "numbers"
            yield Control(AMOUNT, "formula", "how-many" if is_one_of_it else "amount", optional=is_one_of_it)
        if effect.lasts:
            # A sheet is not to be changed for good by default.
            is_condition = effect.takes == "condition"
            lengths = named("lasts", DURATIONS if is_condition else (*DURATIONS, FOR_GOOD))
            yield Control(LASTS, "pick", "until-cured" if is_condition else "lasts", lengths, is_condition)
            if DURATIONS.get(blanks.get(LASTS, "")) == "number":
                yield Control(LENGTH, "formula", "number")
        for key, takes in keys_beside(effect).items():
            if not (effect.lasts and key in DURATIONS):
                yield self._control(key, takes)._replace(optional=True)

    def _control(self, name: str, takes: Argument) -> Control:
        known = argument_words(self._speller.vocabulary, takes)
        words = picks(known.all if known else ())
        if takes in _FORMULAS:
            return Control(name, "formula", takes)
        if takes in ("amounts", "prices", "counter"):
            return Control(name, "name", "counter", words | self._counters)
        if takes == "names":
            return Control(name, "name", takes, words)
        if takes in LONG_LISTS:
            return Control(name, "search", takes, words)
        if takes == "rules":
            return Control(name, "search", takes if name == VALUE else name, self._rules)
        if takes == "kinds":
            return Control(name, "pick", "pick", self._deeds or words | picks([EVERYTHING]))
        if known:
            return Control(name, "pick", "pick", words)
        return Control(name, "tick" if takes == "flag" else "text", takes)

    def written(self, blanks: Mapping[str, str]) -> dict[str, Any]:
        """The effect's key, and those beside it."""
        given = {
            control.name: self._spelt(control, text)
            for control in self.shown(blanks)
            if (text := blanks.get(control.name, "")) or not control.optional
        }
        value, amount, length = given.pop(VALUE, True), given.pop(AMOUNT, 1), given.pop(LENGTH, True)
        if (lasts := given.pop(LASTS, "")) in DURATIONS:
            given[lasts] = length
        return {self._effect.id: {value: amount} if self._has_amounts else value, **given}

    def _spelt(self, control: Control, text: str) -> Any:
        word = control.words.get(text) if control.sort in ("pick", "search") else None
        if control.sort == "tick" or (word and word.id == EVERYTHING.id):
            return True
        if not word or control.name == LASTS:
            return typed(text) if control.sort == "formula" else text
        is_a_test = (self._effect.takes, control.name) == ("kinds", VALUE)
        return self._speller.in_formula(word) if is_a_test else self._speller.spelt(word)

    def blanks_in(self, written: Mapping[str, Any]) -> list[dict[str, str]]:
        """The other way. An effect that names several things takes a row for each."""
        rows = [self._duration_in(written) if self._effect.lasts else {}]
        for control in self.shown({}):
            if control.name == VALUE or (control.is_key and control.name in written):
                value = written[self._effect.id if control.name == VALUE else control.name]
                rows = [row | way for row in rows for way in self._ways(control, value)]
        return rows

    def _duration_in(self, written: Mapping[str, Any]) -> dict[str, str]:
        for key in written.keys() & DURATIONS.keys():
            return {LASTS: key, LENGTH: as_text(written[key]) if DURATIONS[key] == "number" else ""}
        return {LASTS: "" if self._effect.takes == "condition" else FOR_GOOD}

    def _ways(self, control: Control, value: Any) -> list[dict[str, str]]:
        def held(text: str) -> str:
            return text if control.sort == "name" else self._speller.id_among(control.words, text)

        if control.name == VALUE and self._has_amounts:
            return [{VALUE: held(name), AMOUNT: as_text(it)} for name, it in named_amounts(value).items()]
        if control.sort == "tick":
            return [{control.name: "on" * read(value, bool)}]
        if control.sort in ("pick", "search"):
            names = [EVERYTHING.id] if value is True else read(value, list[str])
            return [{control.name: held(name)} for name in names]
        return [{control.name: "、".join(map(as_text, value if isinstance(value, list) else [value]))}]


def takes_the_same(vocabulary: Vocabulary, one: str, other: str) -> bool:
    """Whether what was typed for one effect will do for another."""
    kinds = {word.meaning.takes for id in (one, other) if (word := vocabulary.effects.by_id.get(id))}
    return len(kinds) == 1 or kinds <= {*_FORMULAS} or kinds <= {"amounts", "prices"}
