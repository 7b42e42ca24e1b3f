"""Advice on a word that has no meaning at its rule's moment: the moments at which it would work."""

from functools import partial
from typing import Any

from gunbai.houserules.dead_rules.formula_claims import Case, ClaimReader, all_of, presence_of
from gunbai.houserules.dead_rules.satisfiability import MomentSolver, claim_of, suggest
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
    effect = known.meaning if (known := vocabulary.effects.by_id.get(key)) else None
    sort = (effect.at if effect else _ONLY_AT.get(key, "")) if value is None else ""

    def of_the_key(word: str, claims: ClaimReader) -> list[Case]:
        if effect and value is None:
            return [(claim_of(effect),)]
        if key in ("to", "ask") and (role := vocabulary.roles.find(word)):
            return [(presence_of(role.id, word),)]
        if key in _TESTS:
            return claims.of_test(value)
        return [() if value is None else claims.of_number(f"「{word}」")]

    def with_the_test(word: str, claims: ClaimReader) -> list[Case]:
        return all_of(claims.of_test(statement.written.get("if", True)), of_the_key(word, claims))

    def advised(mistake: InputError) -> InputError:
        word, here = mistake.cause.args["word"], MomentSolver(vocabulary, statement.moment)
        moments = here.elsewhere(partial(with_the_test, word), sort)
        moments = moments or here.elsewhere(partial(of_the_key, word), sort)
        if advice := [*here.of_the_defence(of_the_key(word, here.claims)[0], word), *suggest(moments)]:
            mistake.cause = phrase(f"{MISPLACED}.try", word=word, advice=vocabulary.in_each_language(*advice))
        return mistake

    return as_one_error([advised(one) if one.cause.key == MISPLACED else one for one in error.all])
