"""The rule builder's form, read as a draft, and the part of it that an error is about."""

from collections.abc import Mapping

from gunbai.houserules.builder.form_to_rule import Clause, Draft, EffectRow, IfRow
from gunbai.houserules.language.vocabulary import STATEMENT_KEYS
from gunbai.text.normalise import printable
from gunbai.text.phrases import InputError
from gunbai.web.forms import rows_at

_REQUIREMENT = "term."


def draft_in(form: Mapping[str, str]) -> Draft:
    """A row is added by filling the spare one in, and removed by emptying it."""

    def text(name: str) -> str:
        return printable(form.get(name, "")).strip()

    def test(row: str) -> IfRow:
        what, role, sign, value, either = (text(f"{row}.{key}") for key in IfRow.__struct_fields__)
        return IfRow(what, role, sign, value, bool(either))

    def effect_row(row: str) -> EffectRow:
        """When the effect has just been changed, its inputs are still the last one's."""
        given = EffectRow(*(text(f"{row}.{key}") for key in ("verb", "value", "extra", "to")))
        return given if text(f"{row}.was") in ("", given.effect) else EffectRow(given.effect)

    def clause(path: str) -> Clause:
        tests = list(map(test, rows_at(f"{path}.if", form)))
        effect_rows = list(map(effect_row, rows_at(f"{path}.then", form)))
        start = f"{path}.{_REQUIREMENT}"
        requirements = {name.removeprefix(start): text(name) for name in form if name.startswith(start)}
        return Clause(text(f"{path}.when"), tests, text(f"{path}.formula"), effect_rows, requirements)

    clauses = [one for one in map(clause, rows_at("clause", form)) if one.when]
    return Draft(text("name"), text("note"), clauses)


def locate(error: InputError, draft: Draft) -> tuple[int, str]:
    """The clause, and `name`, `when`, `if`, `then` or one of its requirements."""
    place, clause = error.place[1:], 0
    if len(draft.clauses) > 1 and place[:1] == ["then"] and len(place) > 1:
        clause, place = int(place[1].removeprefix("#")) - 1, place[2:]
    key = place[0] if place else str(error.cause.args.get("word", ""))
    if key in ("name", "note") or error.cause.key == "error-twice":
        return 0, "name"
    is_term = key in STATEMENT_KEYS and key not in ("to", "rounds", "despite")
    return clause, key if is_term else "then"
