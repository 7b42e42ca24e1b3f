"""Rules that name a part of the damage in hand, such as its bonus, in order to be rid of it."""

from functools import partial

from msgspec.structs import replace

from gunbai.dice.notation import Dice
from gunbai.engine.rules.tally import Terms, Waiver
from gunbai.houserules.language.ast import EffectCall
from gunbai.houserules.language.formula_grammar import parse, word_in
from gunbai.houserules.language.formula_names import look_up
from gunbai.houserules.language.formulas import FormulaCompiler, addends
from gunbai.houserules.language.words import EffectType, Fact, Word
from gunbai.houserules.runtime.context import Context
from gunbai.text.phrases import InputError, phrase

_BASE = "dice"
_SIGNS = {"add": 1, "subtract": -1}
_ATTACKER = {"damage": ("", "actor"), "damage-taken": ("other",)}
"""By moment, the roles whose dice are those of the damage in hand."""


def call_without_parts(formulas: FormulaCompiler, effect: EffectType, written: object) -> EffectCall | None:
    """None unless it subtracts some of the attacker's dice, which rolling again wouldn't undo."""
    adapter, moment, terms = formulas.vocabulary.adapter, formulas.moment.id, dict[str, str]()
    if (effect.id, moment) == ("base", "damage"):
        _require_another_base(formulas, word_in(parse(written)))
    if effect.id not in _SIGNS or moment not in _ATTACKER:
        return None
    for sign, part in addends(parse(written), _SIGNS[effect.id]):
        if sign < 0 and (word := _attackers_dice(formulas, name := word_in(part))):
            if moment != "damage":
                raise _refusal(formulas, "already-rolled", word=name, moment=phrase("when-damage"))
            if word.id not in adapter.terms_of_damage:
                whole = [one.label for one in adapter.dice if one.id in adapter.terms_of_damage]
                raise _refusal(formulas, "already-rolled.one-die", word=name, whole=whole)
            terms[name] = adapter.terms_of_damage[word.id]
    if not terms:
        return None
    do = partial(_without, effect, list(terms.values()))
    return EffectCall(replace(effect, do=do), formulas.amount(written, leaving_out=terms))


def _attackers_dice(formulas: FormulaCompiler, name: str) -> Word[Fact] | None:
    found = look_up(formulas.vocabulary, name, "dice") if formulas.names_dice(name) else None
    return found[1] if found and found[0] in _ATTACKER[formulas.moment.id] else None


def _require_another_base(formulas: FormulaCompiler, name: str) -> None:
    """The weapon's dice are the base already, and whoever says so again means "and nothing else"."""
    word, terms = _attackers_dice(formulas, name), formulas.vocabulary.adapter.terms_of_damage
    if word and terms.get(word.id) == _BASE:
        others = [it.label for it in formulas.vocabulary.adapter.dice if terms.get(it.id, _BASE) != _BASE]
        raise _refusal(formulas, "already-the-base", word=name, others=others)


def _refusal(formulas: FormulaCompiler, key: str, **about: object) -> InputError:
    return InputError("error-no-effect", reason=formulas.vocabulary.in_each_language(phrase(key, **about)))


def _without(effect: EffectType, terms: list[str], context: Context, rest: Dice) -> Terms:
    return [*map(Waiver, terms), *(effect.do(context, rest) if rest.groups or rest.flat else ())]
