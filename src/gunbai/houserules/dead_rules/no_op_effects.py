"""Effects and keys that do nothing because of what they are given, whatever the context."""

from collections.abc import Iterator

from gunbai.houserules.dead_rules.formula_claims import Claims
from gunbai.houserules.dead_rules.satisfiability import name_of
from gunbai.houserules.language import formula_names
from gunbai.houserules.language.ast import Statement
from gunbai.houserules.language.effect_arguments import named_amounts
from gunbai.houserules.language.game_adapter import Verb
from gunbai.houserules.language.vocabulary import Vocabulary
from gunbai.houserules.runtime.context import Moment
from gunbai.text.phrases import Phrase, phrase
from gunbai.text.schema import read

_NEUTRAL = {"add": 0, "subtract": 0, "times": 1}


def why_futile(claims: Claims, step: Statement, verb: Verb) -> Iterator[Phrase]:
    """Nothing, if the effect could do something."""
    vocabulary, written, word = claims.vocabulary, step.written.values[verb.id], step.written.place(verb.id)
    if verb.id in _NEUTRAL and claims.span(written, verb.takes == "factor") == (_NEUTRAL[verb.id],) * 2:
        yield phrase("flaw-changes-nothing", word=word, value=str(written))
    elif verb.takes == "text" and not str(written).strip():
        yield phrase("flaw-no-words")
    elif verb.at == "event" and verb.takes in ("amount", "amounts"):
        for name, amount in (named_amounts(written) if verb.takes == "amounts" else {"": written}).items():
            if claims.span(amount).high < 1:
                yield phrase("flaw-not-positive", word=word, value=str(amount))
            if verb.id == "gain" and (sort := formula_names.mistaken_for_a_counter(vocabulary, name)):
                yield phrase(f"flaw-no-counter.{sort}", word=name, chance=phrase("when-chance"))
    for rule in _overridden(vocabulary, step, verb):
        if rule not in vocabulary.rules_at(step.moment):
            label = vocabulary.rules.choose(rule).label
            yield phrase(f"flaw-nothing-to-{verb.id}", rule=label, moment=name_of(step.moment))


def where_overridable(vocabulary: Vocabulary, step: Statement, verb: Verb) -> list[Moment]:
    """The moments at which all the rules that it names have a say."""
    rules = _overridden(vocabulary, step, verb)
    moments = (word.meaning for word in vocabulary.moments.all if word.meaning.sort == verb.at)
    return [one for one in moments if rules and vocabulary.rules_at(one).issuperset(rules)]


def unused_keys(step: Statement, is_a_choice: bool) -> Iterator[tuple[str, Phrase]]:
    """Each, and why nothing heeds it."""
    if "bot" in step.written.values and not (step.ask or step.moment.sort == "action" or is_a_choice):
        yield "bot", phrase("flaw-bot-not-asked", word=step.written.place("bot"))
    inner = [one for one in step.within if not one.deferred and "to" not in one.written.values]
    stranded = any(deed.verb.personal for one in inner for deed in one.deeds)
    if step.to != "actor" and stranded and not any(deed.verb.personal for deed in step.deeds):
        yield "to", phrase("flaw-to-not-handed-down", word=step.written.place("to"))


def _overridden(vocabulary: Vocabulary, step: Statement, verb: Verb) -> list[str]:
    key = {"waive": "waive", "allow": "despite"}.get(verb.id)
    named = read(step.written.values[key], list[str]) if key else []
    return [vocabulary.rules.choose(name).id for name in named]
