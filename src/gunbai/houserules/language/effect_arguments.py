"""Reading what an effect is given: an amount, a condition, a grade."""

from collections.abc import Callable, Mapping
from typing import Any

from gunbai.dice.notation import Dice
from gunbai.engine.decisions.overrides import ROUND_END
from gunbai.engine.state import Duration, Effect
from gunbai.houserules.language.ast import EffectCall, WrittenKeys
from gunbai.houserules.language.formula_names import is_game_number, mistaken_for_a_counter
from gunbai.houserules.language.formulas import Expression, FormulaCompiler, constant
from gunbai.houserules.language.vocabulary import Vocabulary
from gunbai.houserules.language.words import Argument, EffectType, Word, WordList, verbatim
from gunbai.houserules.runtime.context import Context
from gunbai.text.mistakes import Mistakes
from gunbai.text.normalise import closest
from gunbai.text.phrases import InputError, Phrase, at, phrase
from gunbai.text.schema import read


def compile_call(formulas: FormulaCompiler, effect: EffectType, keys: WrittenKeys) -> EffectCall:
    """Some effects read `rounds` or `despite` beside their own key."""
    written, takes = keys[effect.id], effect.takes
    for name in named_amounts(written) if effect.id == "gain" else ():
        if is_game_number(formulas.vocabulary, name) and not formulas.vocabulary.gauges.find(name):
            raise InputError("error-not-a-counter", word=name)
    call = EffectCall(effect, _argument(formulas, takes, written, keys))
    # With `rounds`, applying a condition that is already there may make it last longer.
    if takes in ("condition", "counter", "amounts") and not (effect.id == "apply" and "rounds" in keys):
        call.named = tuple(_chosen(formulas, takes, name).meaning for name in named_amounts(written))
    return call


def _argument(
    formulas: FormulaCompiler, takes: Argument, written: object, keys: WrittenKeys
) -> Expression[Any]:
    match takes:
        case "flag":
            if not read(written, bool):
                raise InputError("error-only-true")
            return constant(True, verbatim(""))
        case "text":
            return constant(text := read(written, str), verbatim(text))
        case "amount":
            return formulas.amount(written)
        case "number":
            return formulas.number(written)
        case "factor":
            return formulas.factor(written)
        case "rules":
            return _rules(formulas, written)
        case "kinds":
            return _kinds(formulas, written, keys)
        case "condition":
            return _condition(formulas, written, keys)
        case "amounts":
            return _amounts(formulas, written)
        case "prices":
            return _amounts(formulas._replace(may_roll=False), written)
    word = _chosen(formulas, takes, written)
    return constant(word.meaning[0] if takes == "grade" else word.meaning, word.label)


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
    new_name = takes in ("amounts", "counter") and not (words.find(name) or closest(name, words.spellings))
    if new_name and not mistaken_for_a_counter(formulas.vocabulary, name):
        raise InputError("error-nothing-gains", word=name)
    return words.choose(name, "rule" if takes == "rules" else "value")


def _rules(formulas: FormulaCompiler, written: object) -> Expression[list[str]]:
    rules = [_chosen(formulas, "rules", name) for name in read(written, list[str])]
    return constant([rule.id for rule in rules], phrase("reads-list", parts=[rule.label for rule in rules]))


def _kinds(formulas: FormulaCompiler, written: object, keys: WrittenKeys) -> Expression[list[str] | None]:
    """The rules that are overridden, if the option is one of those meant; otherwise None."""
    meant, reading = formulas.test(written)
    if isinstance(written, bool):
        reading = phrase("reads-everything")
    elif formulas.names_only_weapons(written):
        meant, reading = _outside_reactions(meant), phrase("reads-attacks-with", what=reading)
    if "despite" not in keys:
        return Expression(lambda context: [] if meant(context) else None, reading)
    with at("despite"):
        rules, named = _rules(formulas, keys["despite"])
    reading = phrase("reads-despite", rules=named, what=reading)
    return Expression(lambda context: rules(context) if meant(context) else None, reading)


def _outside_reactions(test: Callable[[Context], bool]) -> Callable[[Context], bool]:
    """In a reaction the weapon is the attacker's, and forbidding fists doesn't forbid dodging them."""
    return lambda context: not context.attack and test(context)


def _condition(formulas: FormulaCompiler, written: object, keys: WrittenKeys) -> Expression[Effect]:
    word = _chosen(formulas, "condition", written)
    reading = phrase("reads-condition", what=word.label)
    if "rounds" not in keys:
        return Expression(lambda context: Effect(word.meaning), reading)
    with at("rounds"):
        rounds, length = formulas.number(keys["rounds"])
    return Expression(
        lambda context: Effect(word.meaning, Duration(ROUND_END, max(1, rounds(context)))),
        phrase("reads-lasting", what=reading, rounds=length),
    )


def _amounts(formulas: FormulaCompiler, written: object) -> Expression[dict[str, Dice]]:
    """A name alone is one of it."""
    amounts, parts = {}, list[Phrase]()
    with Mistakes() as mistakes:
        for name, amount in named_amounts(written).items():
            with mistakes.at():
                word = _chosen(formulas, "amounts", name)
                with at(name):
                    amounts[word.meaning], reading = formulas.amount(amount)
                parts.append(phrase("reads-so-many", what=word.label, amount=reading))
    reading = phrase("reads-list", parts=parts)
    return Expression(lambda context: {what: amount(context) for what, amount in amounts.items()}, reading)


def named_amounts(written: object) -> dict[str, Any]:
    return read(written, dict[str, Any]) if isinstance(written, Mapping) else {read(written, str): 1}
