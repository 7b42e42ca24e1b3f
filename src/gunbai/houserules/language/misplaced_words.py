"""Advice on a word that has no meaning at its rule's moment: the moments at which it would work."""

from collections.abc import Callable, Sequence
from typing import Any

from gunbai.houserules.dead_rules.formula_claims import Case, Claim, ClaimReader, all_of
from gunbai.houserules.dead_rules.satisfiability import MomentSolver, claim_of, moments_for
from gunbai.houserules.language.ast import Statement
from gunbai.houserules.language.vocabulary import Vocabulary
from gunbai.text.mistakes import as_one_error
from gunbai.text.phrases import InputError, phrase

MISPLACED = "error-not-at-this-moment"
_TESTS = ("if", "bot", "automatic", "forbid", "allow")
_ONLY_AT = {"target": "action", "ask": "event", "otherwise": "event"}


def with_advice(
    vocabulary: Vocabulary, error: InputError, statement: Statement, key: str, value: Any
) -> InputError:
    """For an error in one of a statement's keys. With no `value`, the key itself is out of place."""
    return as_one_error(
        [
            _advised(vocabulary, one, statement, key, value) if one.cause.key == MISPLACED else one
            for one in error.all
        ]
    )


def _advised(
    vocabulary: Vocabulary, error: InputError, statement: Statement, key: str, value: Any
) -> InputError:
    word, effect = (
        error.cause.args["word"],
        next((it.meaning for it in vocabulary.effects.all if it.id == key), None),
    )

    def of_the_key(claims: ClaimReader) -> list[Case]:
        if effect and value is None:
            return [(claim_of(effect),)]
        if key in ("to", "ask") and (role := vocabulary.roles.find(word)):
            return [(Claim(word, frozenset([role.id]), asks=frozenset([role.id])),)]
        if key in _TESTS:
            return claims.of_test(value)
        return [() if value is None else claims.of_number(f"「{word}」")]

    def with_the_test(claims: ClaimReader) -> list[Case]:
        return all_of(claims.of_test(statement.written.values.get("if", True)), of_the_key(claims))

    sort = (effect.at if effect else _ONLY_AT.get(key, "")) if value is None else ""
    searches: Sequence[Callable[[ClaimReader], list[Case]]] = (with_the_test, of_the_key)
    moments = next(
        filter(None, (moments_for(vocabulary, cases, statement.moment, sort) for cases in searches)), []
    )
    here = MomentSolver(vocabulary, statement.moment)
    advice = list(here.of_the_defence(of_the_key(here.claims)[0], word))
    advice += [phrase("flaw-try", moments=[one.label for one in moments])] if moments else []
    if not advice:
        return error
    advised = InputError(f"{MISPLACED}.try", word=word, advice=vocabulary.in_each_language(*advice))
    advised.place = error.place
    return advised
