"""Reading what an effect is given: an amount, a condition, a grade."""

import re
from collections.abc import Callable, Mapping
from typing import Any

from gunbai.dice.notation import Dice
from gunbai.engine.decisions.overrides import ROUND_END
from gunbai.engine.effects import FIGHT_END, MINUTE, Duration, Effect
from gunbai.engine.rules.tally import Waiver
from gunbai.houserules.damage_types import DAMAGE_TYPES
from gunbai.houserules.language.allowances import ANY_RULE, waivers_of
from gunbai.houserules.language.ast import EffectCall, WrittenKeys
from gunbai.houserules.language.fight_effects import DRAW, SIDES
from gunbai.houserules.language.formula_names import is_game_number, look_up, mistaken_for_a_counter
from gunbai.houserules.language.formulas import Expression, FormulaCompiler, constant
from gunbai.houserules.language.parts_of_damage import call_without_parts
from gunbai.houserules.language.sheet_effects import NumberChanges
from gunbai.houserules.language.vocabulary import Vocabulary
from gunbai.houserules.language.words import (
    DURATIONS,
    Argument,
    Detailed,
    EffectType,
    Fact,
    Word,
    WordList,
    verbatim,
)
from gunbai.houserules.runtime.context import Context
from gunbai.text.mistakes import Mistakes
from gunbai.text.normalise import closest
from gunbai.text.phrases import InputError, Phrase, at, phrase
from gunbai.text.schema import read

_UNITS = {"rounds": (ROUND_END, 1), "minutes": (MINUTE, 1), "hours": (MINUTE, 60)}
_BETWEEN_NAMES = re.compile(r"[,，、/／]")


def compile_call(formulas: FormulaCompiler, effect: EffectType, keys: WrittenKeys) -> EffectCall:
    """Some effects read others, such as `rounds` or `despite`, beside their own key."""
    written, takes = keys[effect.id], effect.takes
    for name in named_amounts(written) if effect.id == "gain" else ():
        if is_game_number(formulas.vocabulary, name) and not formulas.vocabulary.gauges.find(name):
            raise InputError("error-not-a-counter", word=name)
    if call := call_without_parts(formulas, effect, written):
        return call
    if effect.id == "allow":
        argument: Expression[Any] = _allowance(formulas, written, keys)
    else:
        argument = _argument(formulas, takes, written, keys if effect.lasts else WrittenKeys())
    if effect.parse is not str:
        argument = constant(parsed := effect.parse(read(written, str)), verbatim(str(parsed)))
    call = EffectCall(effect, argument)
    if effect.details:
        call.argument, call.details = _detailed(formulas, effect, argument, keys)
    # With a duration, applying a condition that is already there may make it last longer.
    if takes in ("condition", "counter", "amounts") and not (effect.lasts and keys.only(*DURATIONS)):
        call.named = tuple(_chosen(formulas, takes, name).meaning for name in named_amounts(written))
    elif takes == "numbers":
        call.named = tuple(_sheet_number(formulas.vocabulary, name).id for name in named_amounts(written))
    return call


def _detailed(
    formulas: FormulaCompiler, effect: EffectType, argument: Expression[Any], keys: WrittenKeys
) -> tuple[Expression[Detailed], list[Phrase]]:
    """And how each detail reads."""
    details = {}
    for key in keys.only(*effect.details):
        with at(keys.place(key)):
            if effect.details[key] != "flag" or read(keys[key], bool):
                details[key] = _argument(formulas, effect.details[key], keys[key], keys)

    def value(context: Context) -> Detailed:
        return Detailed(argument.value(context), {key: one.value(context) for key, one in details.items()})

    readings = [phrase(f"key-{key}.reads", value=one.reading) for key, one in details.items()]
    return Expression(value, argument.reading), readings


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
        case "number" | "modifier":
            return formulas.number(written)
        case "factor":
            return formulas.factor(written)
        case "rules":
            return _rules(formulas, written)
        case "kinds":
            meant, reading = _kinds(formulas, written)
            return Expression(lambda context: () if meant(context) else None, reading)
        case "condition":
            return _condition(formulas, written, keys)
        case "amounts":
            return _amounts(formulas, written)
        case "numbers":
            return _numbers(formulas, written, keys)
        case "names":
            return _names(written)
        case "prices":
            return _amounts(formulas._replace(may_roll=False), written)
    word = _chosen(formulas, takes, written)
    return constant(word.meaning[0] if takes == "grade" else word.meaning, word.label)


def argument_words(vocabulary: Vocabulary, takes: Argument) -> WordList[Any] | None:
    """The words among which an effect's argument is chosen, where it isn't a formula."""
    if takes == "extreme":
        return vocabulary.named("extreme", {"highest": True, "lowest": False})
    if takes == "keep":
        return vocabulary.named("keep", ("higher", "lower"))
    if takes == "sign":
        return vocabulary.named("sign", {"penalty": -1, "bonus": 1})
    if takes in ("amounts", "prices"):
        return vocabulary.listed([*vocabulary.gauges.all, *vocabulary.counters.all])
    if takes == "numbers":
        return vocabulary.listed(word for word in vocabulary.facts if word.meaning.on_sheet)
    if takes == "names":
        return vocabulary.listed(Word(name, verbatim(name), name) for name in DAMAGE_TYPES.entries)
    if takes == "roll":
        situations = vocabulary.adapter.situations.by_moment["before-roll"]
        return vocabulary.listed(
            it for it in vocabulary.kinds.all if any(it.id in one.kinds for one in situations)
        )
    if takes in ("side", "winner"):
        return vocabulary.named("on-side", SIDES if takes == "side" else (*SIDES, DRAW))
    plural = f"{takes}s" if takes in ("grade", "cost", "condition", "counter", "fate", "monster") else takes
    words: WordList[Any] | None = getattr(vocabulary, plural, None)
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


def _kinds(formulas: FormulaCompiler, written: object) -> Expression[bool]:
    """Whether the option is one of those meant."""
    meant, reading = formulas.test(written)
    if isinstance(written, bool):
        reading = phrase("reads-everything")
    elif formulas.names_only_weapons(written):
        meant, reading = _outside_reactions(meant), phrase("reads-attacks-with", what=reading)
    return Expression(meant, reading)


def _allowance(
    formulas: FormulaCompiler, written: object, keys: WrittenKeys
) -> Expression[list[Waiver] | None]:
    """None for an option that isn't meant."""
    vocabulary, (meant, what) = formulas.vocabulary, _kinds(formulas, written)
    with at("despite"):
        rules = [vocabulary.bans.choose(name, "rule") for name in read(keys.get("despite", []), list[str])]
    if not rules or ANY_RULE in rules:
        reading = phrase("reads-despite-any" if rules else "reads-unlimited", what=what)
    else:
        reading = phrase(
            "reads-despite", rules=phrase("reads-list", parts=[it.label for it in rules]), what=what
        )
    model, ids = vocabulary.adapter.situations, [rule.id for rule in rules]
    return Expression(lambda context: waivers_of(model, ids) if meant(context) else None, reading)


def _outside_reactions(test: Callable[[Context], bool]) -> Callable[[Context], bool]:
    """In a reaction the weapon is the attacker's, and forbidding fists doesn't forbid dodging them."""
    return lambda context: not context.attack and test(context)


def _condition(formulas: FormulaCompiler, written: object, keys: WrittenKeys) -> Expression[Effect]:
    word = _chosen(formulas, "condition", written)
    duration, reading = _duration(formulas, keys, phrase("reads-condition", what=word.label))
    return Expression(lambda context: Effect(word.meaning, duration(context)), reading)


def _duration(formulas: FormulaCompiler, keys: WrittenKeys, what: Phrase) -> Expression[Duration | None]:
    """It reads as `what`, lasting so long."""
    if not (given := list(keys.only(*DURATIONS))):
        return Expression(lambda context: context.lasting(None), what)
    if given[1:]:
        raise InputError("error-not-both", word=keys.place(given[0]), other=keys.place(given[1]))
    with at(keys.place(key := given[0])):
        length, reading = _argument(formulas, DURATIONS[key], keys[key], keys)
    moment, each = _UNITS.get(key, (FIGHT_END, 1))
    return Expression(
        lambda context: context.lasting(Duration(moment, each * max(1, int(length(context))))),
        phrase(f"reads-lasting-{key}", what=what, value=reading),
    )


def _numbers(formulas: FormulaCompiler, written: object, keys: WrittenKeys) -> Expression[NumberChanges]:
    amounts, parts = list[tuple[Word[Fact], Callable[[Context], Dice]]](), list[Phrase]()
    with Mistakes() as mistakes:
        for name, amount in named_amounts(written).items():
            with mistakes.at():
                word = _sheet_number(formulas.vocabulary, name)
                formulas.require(word.meaning.needs, name)
                with at(name):
                    dice, reading = formulas.amount(amount)
                amounts.append((word, dice))
                parts.append(phrase("reads-so-many", what=word.label, amount=reading))
    duration, reading = _duration(formulas, keys, phrase("reads-list", parts=parts))
    return Expression(
        lambda it: NumberChanges([(word, dice(it)) for word, dice in amounts], duration(it)), reading
    )


def _sheet_number(vocabulary: Vocabulary, name: str) -> Word[Fact]:
    role, word = look_up(vocabulary, name, "number") or ("", None)
    if word and word.meaning.on_sheet and not role:
        return word
    if word:
        raise InputError("error-not-on-the-sheet.someones" if role else "error-not-on-the-sheet", word=name)
    words = argument_words(vocabulary, "numbers")
    assert words
    return words.choose(name, "name")


def _names(written: object) -> Expression[tuple[str, ...]]:
    parts = (part.strip() for text in read(written, list[str]) for part in _BETWEEN_NAMES.split(text))
    names = tuple(filter(None, parts))
    return constant(names, phrase("reads-list", parts=list(map(verbatim, names))))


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
