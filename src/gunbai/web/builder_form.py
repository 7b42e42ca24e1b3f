"""The rule builder's form, read as a draft."""

from collections.abc import Mapping

from gunbai.houserules.builder.draft import (
    BRANCHES,
    Draft,
    EffectRow,
    IfRow,
    NamedValue,
    OwnCondition,
    Step,
    walk,
)
from gunbai.houserules.builder.editing import add_part
from gunbai.houserules.builder.effect_controls import VALUE, takes_the_same
from gunbai.houserules.builder.word_menus import PART
from gunbai.houserules.language.compiler import MOST_STATEMENTS
from gunbai.houserules.language.vocabulary import Vocabulary
from gunbai.text.normalise import printable
from gunbai.web.forms import rows_at

_Fields = Mapping[str, str]


def draft_in(form: _Fields, vocabulary: Vocabulary) -> Draft:
    """A row is added by sending its word, and removed by not being sent."""
    fields = {name: printable(text).strip() for name, text in form.items()}
    conditions = {row.rpartition(".")[2]: _under(fields, row) for row in rows_at("condition", fields)}
    steps = [_outermost(row, vocabulary, list(conditions)) for row in _rows(fields, "clause")]
    _follow_renames(steps, {it.get("was", ""): it["name"] for it in conditions.values() if it.get("name")})
    own = [
        OwnCondition(*(it.get(key, "") for key in OwnCondition.__struct_fields__))
        for it in conditions.values()
    ]
    own += [OwnCondition()] * (fields.get("add") == "condition")
    values = [NamedValue(row.get("name", ""), row.get("value", "")) for row in _rows(fields, "values")]
    values += [NamedValue()] * (fields.get("add") == "value")
    name, note, owner = (fields.get(key, "") for key in ("name", "note", "for"))
    return Draft(name, note, [one for one in steps if one != Step()], values, owner, own)


def _under(fields: _Fields, path: str) -> dict[str, str]:
    return {
        name.removeprefix(f"{path}."): text for name, text in fields.items() if name.startswith(f"{path}.")
    }


def _rows(fields: _Fields, path: str) -> list[dict[str, str]]:
    return [_under(fields, row) for row in rows_at(path, fields)]


def _outermost(fields: _Fields, vocabulary: Vocabulary, conditions: list[str]) -> Step:
    """It belongs to the condition, if any, whose row it names with a field `of.<row>`."""
    step = _step(fields, vocabulary, MOST_STATEMENTS)
    step.condition = next((place for place, row in enumerate(conditions) if f"of.{row}" in fields), None)
    return step


def _follow_renames(steps: list[Step], new_names: Mapping[str, str]) -> None:
    """The rows still have the names that a trait's conditions had when the form was drawn."""
    facts = {f"flag:{old}": f"flag:{new}" for old, new in new_names.items()}
    for step in walk(steps):
        for test in step.tests:
            test.what = facts.get(test.what, test.what)
        for row in step.effect_rows:
            if row.effect in ("apply", "cure") and (old := row.blanks.get(VALUE)):
                row.blanks[VALUE] = new_names.get(old, old)


def _step(fields: _Fields, vocabulary: Vocabulary, depth: int) -> Step:
    when, formula, label, holder = (fields.get(name, "") for name in ("when", "formula", "label", "holder"))
    step = Step(when, list(map(_test, _rows(fields, "if"))), formula, label=label, holder=holder)
    step.terms, step.resister = _under(fields, "term"), fields.get("resister", "")
    for branch in BRANCHES if depth else ():
        if rows := _rows(fields, branch):
            step.branches[branch] = [_step(row, vocabulary, depth - 1) for row in rows]
    for row in _rows(fields, "then"):
        effect, was, to = (row.pop(name, "") for name in ("verb", "was", "to"))
        if effect.startswith(PART):
            add_part(step, effect.removeprefix(PART))
        # When the effect has just been changed, its controls are still the last one's.
        effect = was if effect.startswith(PART) else effect
        keeps = not was or takes_the_same(vocabulary, was, effect)
        step.effect_rows += [EffectRow(effect, row if keeps else {}, to)] if effect else []
    return step


def _test(fields: _Fields) -> IfRow:
    """A word may come with the name that it is to be compared with, as `text:技能=目星`."""
    what, role, sign, value, either = (fields.get(name, "") for name in IfRow.__struct_fields__)
    what, _, name = what.partition("=") if what.startswith("text:") else (what, "", "")
    return IfRow(what, role, sign, name or value, bool(either))
