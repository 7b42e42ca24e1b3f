"""Setting the drop-downs from a rule that is already written, if they can say it."""

from collections.abc import Iterator, Mapping
from typing import Any

from msgspec.structs import replace

from gunbai.houserules.builder.choices import BuilderChoices, Picks
from gunbai.houserules.builder.form_to_rule import NOT, SIGNS, Clause, Draft, EffectRow, IfRow
from gunbai.houserules.language.compiler import counters_and_actions, read_keys
from gunbai.houserules.language.effect_arguments import named_amounts
from gunbai.houserules.language.formula_grammar import Syntax, as_text, comparison_in, parse, sum_in
from gunbai.houserules.language.formula_names import look_up, unquoted
from gunbai.houserules.language.vocabulary import Vocabulary
from gunbai.houserules.runtime.written_rule import split_header
from gunbai.text.phrases import InputError
from gunbai.text.schema import read


class _TooComplexError(Exception):
    """The drop-downs can't say this."""


def draft_of(vocabulary: Vocabulary, entry: Mapping[str, Any]) -> Draft | None:
    try:
        header, body = split_header(vocabulary, entry)
        counters, _ = counters_and_actions(vocabulary, body)
        reader = _Reader(BuilderChoices(vocabulary, "ja", counters), counters)
        return None if header.values else Draft(header.name, header.note, reader.clauses(body))
    except (_TooComplexError, InputError):
        return None


class _Reader:
    def __init__(self, choices: BuilderChoices, counters: list[str]) -> None:
        self._offers, self._vocabulary, self._counters = choices, choices.vocabulary, counters

    def clauses(self, body: object) -> list[Clause]:
        """A statement that only groups others is opened out, and each is given its moment."""
        statement = read_keys(self._vocabulary, body)
        if statement.keys() - {"when", "then"}:
            return [self._clause(statement)]
        inner = self._inner(statement)
        if "when" not in statement:
            return [clause for one in inner for clause in self.clauses(one)]
        if self._when(statement) == "action" or not any("if" in one for one in inner):
            return [self._clause(statement)]
        if any("when" in one for one in inner):
            raise _TooComplexError
        return [self._clause({"when": statement["when"], **one}) for one in inner]

    def _inner(self, statement: dict[str, Any]) -> list[dict[str, Any]]:
        return [read_keys(self._vocabulary, one) for one in read(statement.get("then", []), list[Any])]

    def _when(self, statement: dict[str, Any]) -> str:
        implied = (word.meaning.at for word in self._vocabulary.effects.all if word.id in statement)
        return self._vocabulary.moments.choose(read(statement.get("when", next(implied, "")), str)).id

    def _clause(self, statement: dict[str, Any]) -> Clause:
        clause = Clause(self._when(statement))
        rest = {key: value for key, value in statement.items() if key not in ("when", "if", "then")}
        for key, picks in self._offers.requirements(clause).items():
            if key in rest:
                value = "actor" if (key, rest[key]) == ("ask", True) else rest[key]
                clause.requirements[key] = self._pick(value, picks) if picks else read(value, str)
                del rest[key]
        for place, written in enumerate((rest, *self._inner(statement))):
            if place and "spend" in written:
                raise _TooComplexError
            clause.effect_rows += self._outcomes(clause, dict(written))
        if "if" in statement:
            try:
                clause.tests = list(self._tests(clause, parse(read(statement["if"], str))))
            except _TooComplexError:
                clause.formula = statement["if"]
        return clause

    def _outcomes(self, clause: Clause, written: dict[str, Any]) -> Iterator[EffectRow]:
        effects = self._offers.effects(clause)
        unread = written.keys() - effects.keys()
        for effect in (key for key in written if key in effects):
            inputs, value = self._offers.inputs(clause, effect), written[effect]
            to = self._pick(written.get("to", "actor"), inputs.recipients) if inputs.recipients else ""
            unread -= {inputs.extra, "to" if to else ""}
            if inputs.extra == "amount":
                amounts = named_amounts(value).items()
                yield from (EffectRow(effect, name, read(amount, str), to) for name, amount in amounts)
                continue
            effect_row, extra = EffectRow(effect, to=to), written.get(inputs.extra, "")
            effect_row.extra = self._pick(extra, inputs.extras) if inputs.extras else read(extra, str)
            if inputs.value == "pick":
                effect_row.value = "" if value is True else self._pick(value, inputs.values)
            elif inputs.value != "none":
                effect_row.value = as_text(value)
            yield effect_row
        if unread:
            raise _TooComplexError

    def _pick(self, written: object, picks: Picks) -> str:
        if not (word := self._vocabulary.listed(picks.values()).find(unquoted(read(written, str)))):
            raise _TooComplexError
        return str(word.id)

    def _tests(self, clause: Clause, tree: Syntax) -> Iterator[IfRow]:
        for group in _split(tree, "both"):
            for place, claim in enumerate(_split(group, "either")):
                yield replace(self._test(clause, claim), either=place > 0)

    def _test(self, clause: Clause, tree: Syntax) -> IfRow:
        match tree.data, tree.children:
            case "word", [str(name)]:
                return self._about(clause, name, "flag")
            case "negation", [inner] if (test := self._test(clause, inner)).sign == "":
                return replace(test, sign=NOT)
            case "being", [left, right] if self._vocabulary.roles.find(_text(left)):
                return self._about(clause, f"{_text(left)}.{_text(right)}", "flag")
            case "comparison" | "bound", _ if compared := comparison_in(tree):
                name, how, value = _text(compared[0]), compared[1], _text(compared[2])
                if how in ("eq", "ne") and look_up(self._vocabulary, name, "text"):
                    return replace(self._about(clause, name, "text"), sign=SIGNS[how], value=unquoted(value))
                return replace(self._about(clause, name, "number"), sign=SIGNS[how], value=value)
        raise _TooComplexError

    def _about(self, clause: Clause, name: str, sort: str) -> IfRow:
        role, word = look_up(self._vocabulary, name, sort) or ("", None)
        key = self._offers.key_of(word) if word else f"{sort}:{name}" if name in self._counters else ""
        if not (fact := self._offers.facts(clause).get(key)) or role not in ("", *fact.roles):
            raise _TooComplexError
        return IfRow(key, role)


def _split(tree: Syntax, joint: str) -> list[Syntax]:
    if tree.data in ("group", joint):
        return [part for inner in tree.children for part in _split(inner, joint)]
    return [tree]


def _text(tree: Syntax) -> str:
    if not (text := sum_in(tree)):
        raise _TooComplexError
    return text
