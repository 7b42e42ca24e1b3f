"""Reading what an effect is given: an amount, a condition, a grade."""

from collections.abc import Callable, Mapping
from typing import Any

from gunbai.dice.notation import Dice
from gunbai.engine.decisions.overrides import ROUND_END
from gunbai.engine.state import Duration, Effect
from gunbai.houserules.language import formula_names
from gunbai.houserules.language.formulas import Expression, FormulaCompiler, constant
from gunbai.houserules.language.vocabulary import Vocabulary
from gunbai.houserules.language.words import Argument, EffectType, Word, WordList, verbatim
from gunbai.houserules.runtime.context import Context
from gunbai.text.mistakes import Mistakes
from gunbai.text.normalise import closest
from gunbai.text.phrases import InputError, Phrase, at, phrase
from gunbai.text.schema import read

KeyValues = Mapping[str, Any]
"""As written, under the keys' ids. Some effects read `rounds` or `despite` beside their own key."""


def argument(formulas: FormulaCompiler, effect: EffectType, statement: KeyValues) -> Expression[Any]:
    return _READERS[effect.takes](formulas, statement[effect.id], statement)


def named_by(vocabulary: Vocabulary, effect: EffectType, statement: KeyValues) -> tuple[str, ...]:
    """What a sound argument is about. Nothing, if `rounds` could make a condition last longer."""
    if effect.takes not in ("condition", "counter", "amounts") or (
        effect.id == "apply" and "rounds" in statement
    ):
        return ()
    words = argument_words(vocabulary, effect.takes)
    assert words
    return tuple(words.choose(name).meaning for name in named_amounts(statement[effect.id]))


def argument_words(vocabulary: Vocabulary, takes: Argument) -> WordList[Any] | None:
    """The words among which an effect's argument is chosen, where it isn't a formula."""
    if takes == "extreme":
        return vocabulary.named("extreme", {"highest": True, "lowest": False})
    if takes in ("amounts", "prices"):
        return vocabulary.listed([*vocabulary.gauges.all, *vocabulary.counters.all])
    attribute = {"grade": "grades", "cost": "costs", "condition": "conditions", "counter": "counters"}
    words: WordList[Any] | None = getattr(vocabulary, attribute.get(takes, takes), None)
    return words


def _chosen(formulas: FormulaCompiler, takes: Argument, written: object) -> Word[Any]:
    words = argument_words(formulas.vocabulary, takes)
    assert words
    name = read(written, str)
    coined = takes in ("amounts", "counter") and not (words.find(name) or closest(name, words.spellings))
    if coined and not formula_names.mistaken_for_a_counter(formulas.vocabulary, name):
        raise InputError("error-nothing-gains", word=name)
    return words.choose(name, "rule" if takes == "rules" else "value")


def _one_of(takes: Argument, meant: Callable[[Any], Any] = lambda meaning: meaning) -> Callable[..., Any]:
    def reader(formulas: FormulaCompiler, written: object, statement: KeyValues) -> Expression[Any]:
        word = _chosen(formulas, takes, written)
        return constant(meant(word.meaning), word.label)

    return reader


def _flag(formulas: FormulaCompiler, written: object, statement: KeyValues) -> Expression[bool]:
    if not read(written, bool):
        raise InputError("error-only-true")
    return constant(True, verbatim(""))


def _text(formulas: FormulaCompiler, written: object, statement: KeyValues) -> Expression[str]:
    text = read(written, str)
    return constant(text, verbatim(text))


def _rules(formulas: FormulaCompiler, written: object, statement: KeyValues) -> Expression[list[str]]:
    rules = [_chosen(formulas, "rules", name) for name in read(written, list[str])]
    return constant([rule.id for rule in rules], phrase("reads-list", parts=[rule.label for rule in rules]))


def _kinds(formulas: FormulaCompiler, written: object, statement: KeyValues) -> Expression[list[str] | None]:
    """The rules that are overridden, if the option is one of those meant; otherwise None."""
    meant, reading = formulas.test(written)
    if isinstance(written, bool):
        reading = phrase("reads-everything")
    elif formulas.names_only_weapons(written):
        meant, reading = _with_ones_own(meant), phrase("reads-attacks-with", what=reading)
    if "despite" not in statement:
        return Expression(lambda context: [] if meant(context) else None, reading)
    with at("despite"):
        rules, named = _rules(formulas, statement["despite"], statement)
    reading = phrase("reads-despite", rules=named, what=reading)
    return Expression(lambda context: rules(context) if meant(context) else None, reading)


def _with_ones_own(test: Callable[[Context], bool]) -> Callable[[Context], bool]:
    """In a reaction the weapon is the attacker's, and forbidding fists doesn't forbid dodging them."""
    return lambda context: not context.attack and test(context)


def _condition(formulas: FormulaCompiler, written: object, statement: KeyValues) -> Expression[Effect]:
    word = _chosen(formulas, "condition", written)
    reading = phrase("reads-condition", what=word.label)
    if "rounds" not in statement:
        return Expression(lambda context: Effect(word.meaning), reading)
    with at("rounds"):
        rounds, length = formulas.number(statement["rounds"])
    return Expression(
        lambda context: Effect(word.meaning, Duration(ROUND_END, max(1, rounds(context)))),
        phrase("reads-lasting", what=reading, rounds=length),
    )


def _amounts(formulas: FormulaCompiler, written: object, statement: KeyValues) -> Expression[dict[str, Dice]]:
    """A name alone is one of it."""
    amounts, parts = {}, list[Phrase]()
    with Mistakes() as mistakes:
        for name, amount in named_amounts(written).items():
            with mistakes.at():
                word = _chosen(formulas, "amounts", name)
                with at(name):
                    amounts[word.meaning], reading = formulas.amount(amount)
                parts.append(phrase("reads-so-many", what=word.label, amount=reading))

    def value(context: Context) -> dict[str, Dice]:
        return {what: amount(context) for what, amount in amounts.items()}

    return Expression(value, phrase("reads-list", parts=parts))


def named_amounts(written: object) -> dict[str, Any]:
    return read(written, dict[str, Any]) if isinstance(written, Mapping) else {read(written, str): 1}


_READERS: dict[Argument, Callable[[FormulaCompiler, Any, KeyValues], Expression[Any]]] = {
    "flag": _flag,
    "amount": lambda formulas, written, _: formulas.amount(written),
    "number": lambda formulas, written, _: formulas.number(written),
    "factor": lambda formulas, written, _: formulas.factor(written),
    "text": _text,
    "extreme": _one_of("extreme"),
    "rules": _rules,
    "kinds": _kinds,
    "grade": _one_of("grade", lambda grades: grades[0]),
    "cost": _one_of("cost"),
    "condition": _condition,
    "counter": _one_of("counter"),
    "amounts": _amounts,
    "prices": lambda formulas, written, statement: _amounts(
        formulas._replace(may_roll=False), written, statement
    ),
}
