"""Filling the builder's form from a rule that is already written."""

from collections.abc import Iterator, Mapping
from typing import Any

from msgspec.structs import replace

from gunbai.engine.combatants.traits import Labels
from gunbai.houserules.builder.choices import TERMS, BuilderChoices, with_own_words
from gunbai.houserules.builder.draft import (
    BRANCHES,
    NOT,
    SIGNS,
    Draft,
    EffectRow,
    IfRow,
    NamedValue,
    OwnCondition,
    Step,
    handed_down,
    singles_out,
)
from gunbai.houserules.builder.effect_controls import keys_beside
from gunbai.houserules.language.compiler import counters_and_actions, read_keys
from gunbai.houserules.language.formula_grammar import Syntax, as_text, comparison_in, parse, sum_in
from gunbai.houserules.language.formula_names import look_up, unquoted
from gunbai.houserules.language.vocabulary import Vocabulary
from gunbai.houserules.runtime.written_rule import split_header
from gunbai.houserules.traits.definitions import LIKE, read_definition, with_usual_keys
from gunbai.text.phrases import InputError
from gunbai.text.schema import read

_Keys = dict[str, Any]


class _TooComplexError(Exception):
    """The form's rows can't say this."""


def draft_of(vocabulary: Vocabulary, entry: Mapping[str, Any]) -> Draft | None:
    """None if the form would lose any of it."""
    try:
        header, body = split_header(vocabulary, entry)
        steps = _steps_in(vocabulary, {None: body})
    except (_TooComplexError, InputError):
        return None
    return Draft(header.name, header.note, steps, _named_values(header.values))


def trait_draft_of(vocabulary: Vocabulary, entry: Mapping[str, Any]) -> Draft | None:
    """The form has no place for labels in two languages, other names, or a value's choices."""
    try:
        keys = with_usual_keys(entry)
        definition, values = read_definition(keys), read(keys.get("values", {}), dict[str, Any])
        if keys.keys() & {LIKE, "aliases"} or not all(type(it) in (int, str) for it in values.values()):
            return None
        own, parts = definition.own, definition.conditions
        conditions = [OwnCondition(*map(_in_one_language, (it.label, it.note, it.action))) for it in parts]
        bodies: dict[int | None, _Keys] = {None: own.body}
        bodies |= {number: part.body for number, part in enumerate(parts)}
        steps = _steps_in(with_own_words(vocabulary, conditions), bodies)
        name, note = _in_one_language(own.label), _in_one_language(own.note)
    except (_TooComplexError, InputError):
        return None
    return Draft(name, note, steps, _named_values(values), definition.owner or "", conditions)


def _in_one_language(labels: Labels | None) -> str:
    if len(texts := set(labels.values()) if labels else {""}) > 1:
        raise _TooComplexError
    return texts.pop()


def _named_values(values: Mapping[str, object]) -> list[NamedValue]:
    return [NamedValue(name, str(value)) for name, value in values.items()]


def _steps_in(vocabulary: Vocabulary, bodies: Mapping[int | None, _Keys]) -> list[Step]:
    """The bodies are by the `condition` of their steps."""
    counters = [name for body in bodies.values() for name in counters_and_actions(vocabulary, body)[0]]
    reader = _Reader(BuilderChoices(vocabulary, "ja", counters), counters)
    return [
        replace(step, condition=condition)
        for condition, body in bodies.items()
        for step in (reader.top_steps(body, []) if body else ())
    ]


class _Reader:
    def __init__(self, choices: BuilderChoices, counters: list[str]) -> None:
        self._choices, self._vocabulary, self._counters = choices, choices.vocabulary, counters

    def top_steps(self, body: object, guards: list[str]) -> list[Step]:
        """A statement with no moment is opened out, and each of those that it groups is given its test."""
        keys = read_keys(self._vocabulary, body)
        tests = [*guards, *([read(keys["if"], str)] if "if" in keys else [])]
        if "when" not in keys and keys.keys() <= {"if", "then"}:
            return [
                step for one in read(keys.get("then", []), list[Any]) for step in self.top_steps(one, tests)
            ]
        if guards:
            keys["if"] = " and ".join(f"({test})" for test in tests) if tests[1:] else tests[0]
        return [self._step(keys, None, "")]

    def _when(self, keys: _Keys, outer: Step | None) -> str:
        """As the compiler takes it, except that effects alone stay where they are written."""
        if "when" in keys:
            return self._vocabulary.moments.choose(read(keys["when"], str)).id
        effects = [self._choices.effects[key].meaning for key in keys if key in self._choices.effects]
        others = keys.keys() - {"despite", *(effect.id for effect in effects)}
        implied = effects and all(effect.at in self._choices.moments for effect in effects)
        if implied and others <= {"if", "then", "otherwise"} and (others or not outer):
            return effects[0].at
        if not outer:
            raise _TooComplexError
        return ""

    def _step(self, keys: _Keys, outer: Step | None, outer_to: str, handed: str = "") -> Step:
        step = Step(self._when(keys, outer), holder=outer_to)
        is_term = {key: key != "cost" or step.when == "action" for key in TERMS}
        step.terms = {key: "?" for key in keys if is_term.get(key)}
        self._choices.place(step, outer)
        for key, words in self._choices.terms(step).items():
            if key in step.terms:
                step.terms[key] = self._term(key, keys[key], words)
        step.terms = {key: text for key, text in step.terms.items() if text}
        handed = "" if step.when else handed
        to = self._vocabulary.recipients.choose(read(keys.get("to", handed or "actor"), str)).id
        step.resister = to if singles_out(keys) else ""
        used = {"when", "if", "to", *BRANCHES.values(), *filter(is_term.get, keys)}
        self._effects(step, {key: value for key, value in keys.items() if key not in used}, to)
        if "if" in keys:
            self._if(step, read(keys["if"], str))
        self._branches(step, keys, to, handed)
        return step

    def _term(self, key: str, value: object, words: dict[str, Any]) -> str:
        if key == "ask" and isinstance(value, bool):
            return "actor" if value else ""
        if not words:
            return as_text(value)
        every = self._vocabulary.roles.by_id | words if key == "ask" else words
        return self._choices.id_among(every, read(value, str))

    def _effects(self, step: Step, keys: _Keys, to: str) -> None:
        unread = set(keys)
        for id in (key for key in keys if key in self._choices.effects):
            effect, row = self._choices.effects[id].meaning, EffectRow(id, to=to)
            unread -= {id, *keys_beside(effect)}
            rows = self._choices.controls(step, row).blanks_in(keys)
            step.effect_rows += [replace(row, blanks=blanks) for blanks in rows]
        if unread:
            raise _TooComplexError

    def _branches(self, step: Step, keys: _Keys, to: str, handed: str) -> None:
        def steps_in(written: object, branch: str) -> list[Step]:
            statements = (read_keys(self._vocabulary, one) for one in read(written, list[Any]))
            return [self._inner(one, step, to, handed_down(keys, to, handed, branch)) for one in statements]

        for branch, key in BRANCHES.items():
            if key != "choose":
                step.branches[branch] = steps_in(keys.get(key, []), branch)
        for label, written in read(keys.get("choose", {}), dict[str, Any]).items():
            steps = steps_in(written, "choice")
            choice = steps[0] if len(steps) == 1 else Step(branches={"step": steps})
            step.branches.setdefault("choice", []).append(replace(choice, label=label))
        step.branches = {branch: steps for branch, steps in step.branches.items() if steps}
        inner = step.branches.get("step", [])
        while inner and _is_only_effects(inner[0]):
            step.effect_rows += inner.pop(0).effect_rows

    def _inner(self, keys: _Keys, outer: Step, to: str, handed: str) -> Step:
        step = self._step(keys, outer, to, handed)
        if keys.keys() <= {"forbid", "allow", "despite", "grade", "cost"}:
            # The compiler has it wait in the outer statement, and so for whomever that is done to.
            step.effect_rows = [replace(row, to=to) for row in step.effect_rows]
        says_only_for_whom = step.only_groups and len(step.within) == 1 and step.within[0].when
        return step.within[0] if says_only_for_whom else step

    # Tests

    def _if(self, step: Step, test: str) -> None:
        try:
            step.tests = list(self._tests(parse(test)))
        except _TooComplexError:
            step.formula = test

    def _tests(self, tree: Syntax) -> Iterator[IfRow]:
        for group in _split(tree, "both"):
            for place, claim in enumerate(_split(group, "either")):
                yield replace(self._test(claim), either=place > 0)

    def _test(self, tree: Syntax) -> IfRow:
        match tree.data, tree.children:
            case "word", [str(name)]:
                return self._about(name, "flag")
            case "negation", [inner] if (test := self._test(inner)).sign == "":
                return replace(test, sign=NOT)
            case "being", [left, right] if self._vocabulary.roles.find(_text(left)):
                return self._about(f"{_text(left)}.{_text(right)}", "flag")
            case "comparison" | "bound" | "being", _ if compared := comparison_in(tree):
                name, how, value = _text(compared[0]), compared[1], _text(compared[2])
                if how in ("eq", "ne") and look_up(self._vocabulary, name, "text"):
                    return replace(self._about(name, "text"), sign=SIGNS[how], value=unquoted(value))
                return replace(self._about(name, "number"), sign=SIGNS[how], value=value)
        raise _TooComplexError

    def _about(self, name: str, sort: str) -> IfRow:
        role, word = look_up(self._vocabulary, name, sort) or ("", None)
        key = self._choices.key_of(word) if word else f"{sort}:{name}" if name in self._counters else ""
        if key not in self._choices.facts:
            raise _TooComplexError
        return IfRow(key, role or self._choices.facts[key].word.meaning.about)


def _is_only_effects(step: Step) -> bool:
    """A price is not, since it would then be the outer step's."""
    more = step.when or step.tests or step.formula or step.terms or step.within
    return not more and all(row.effect != "spend" for row in step.effect_rows)


def _split(tree: Syntax, joint: str) -> list[Syntax]:
    if tree.data in ("group", joint):
        return [part for inner in tree.children for part in _split(inner, joint)]
    return [tree]


def _text(tree: Syntax) -> str:
    if not (text := sum_in(tree)):
        raise _TooComplexError
    return text
