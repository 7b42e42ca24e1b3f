"""The entry of a table file that a fitted draft stands for."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from msgspec.structs import asdict

from gunbai.houserules.builder.choices import BuilderChoices
from gunbai.houserules.builder.draft import BRANCHES, NOT, Draft, EffectRow, IfRow, Step, handed_down
from gunbai.houserules.builder.effect_controls import keys_beside
from gunbai.houserules.builder.spelling import typed
from gunbai.text.schema import place_in_list

_CONNECTIVES = {"ja": (" かつ ", " または "), "en": (" and ", " or ")}
_Place = tuple[str, ...]
_Keys = dict[str, Any]


def entry_of(draft: Draft, choices: BuilderChoices) -> _Keys:
    return EntryWriter(draft, choices).entry


class EntryWriter:
    def __init__(self, draft: Draft, choices: BuilderChoices, labelled: bool = False) -> None:
        """A `labelled` entry has the form's words for its keys, and so have the errors that it causes."""
        self._choices, self._labelled = choices, labelled
        self._steps: dict[_Place, Step] = {}
        self.entry: _Keys = {"name": draft.name} | ({"note": draft.note} if draft.note else {})
        if draft.owner:
            self.entry["for"] = draft.owner
        if draft.values:
            self.entry["values"] = {one.name: typed(one.value) for one in draft.values}
        self.entry |= self._body(draft.steps_of(None), ())
        for number, condition in enumerate(draft.conditions):
            header = {key: text for key, text in asdict(condition).items() if text}
            body = self._body(draft.steps_of(number), ("condition", place_in_list(number + 1, header)))
            self.entry.setdefault("condition", []).append(header | body)

    def locate(self, place: Sequence[str]) -> tuple[Step | None, str]:
        """The step that a place in the entry lies in, and the key there as it is spelt."""
        depth = max((len(known) for known in self._steps if known == tuple(place[: len(known)])), default=0)
        return self._steps.get(tuple(place[:depth])), "".join(place[depth : depth + 1])

    def _body(self, steps: list[Step], place: _Place) -> _Keys:
        if len(steps) == 1:
            return self._statement(steps[0], place)
        return {self._key("then"): self._listed(steps, (*place, self._key("then")))} if steps else {}

    def _key(self, id: str) -> str:
        return self._choices.label(self._choices.vocabulary.keys.by_id[id]) if self._labelled else id

    def _spelt(self, keys: _Keys) -> _Keys:
        return {self._key(id): value for id, value in keys.items()}

    def _to(self, role: str, handed: str = "") -> _Keys:
        words = self._choices.vocabulary.recipients.by_id
        return {} if role in ("", handed or "actor") else {"to": self._choices.spelt(words[role])}

    def _statement(self, step: Step, place: _Place, handed: str = "") -> _Keys:
        """`handed` is whom it is done to if it doesn't say."""
        self._steps[place] = step
        handed = "" if step.when else handed
        own, later = self._effects(step)
        # One `to` serves a statement's roll to resist, its effects, and the steps that wait in it.
        roles = (step.resister, *(row.to for row in own), *(inner.holder for inner in step.within))
        to = next(filter(None, roles), handed or "actor")
        keys = self._head(step)
        for row in own:
            written = self._effect(step, row)
            if row.effect == "spend":
                written["spend"] = keys.get("spend", {}) | written["spend"]
            keys |= written
        keys |= self._to(to, handed)
        for branch, key in BRANCHES.items():
            steps, within = step.branches.get(branch, []), (*place, self._key(key))
            to_hand = handed_down(keys, to, handed, branch)
            listed = partial(self._listed, to=to, handed=to_hand)
            rows = [self._apart(step, row, to_hand) for row in later] if key == "then" else []
            if branch == "choice" and steps:
                keys[key] = {
                    one.label: listed(one.within if one.only_groups else [one], (*within, one.label))
                    for one in steps
                }
            elif steps or rows:
                keys[key] = rows + listed(steps, within, before=len(rows))
        return self._spelt(self._kept_now(step, own, keys))

    def _head(self, step: Step) -> _Keys:
        choices = self._choices
        keys: _Keys = (
            {"when": choices.spelt(choices.moments[step.when])} if step.when in choices.moments else {}
        )
        if test := self._formula(step):
            keys["if"] = test
        for key, words in choices.terms(step).items():
            if text := step.terms.get(key):
                keys[key] = choices.spelt(words[text]) if text in words else typed(text)
        return keys

    def _apart(self, step: Step, row: EffectRow, handed: str) -> _Keys:
        keys = self._effect(step, row) | self._to(row.to, handed)
        return self._spelt(self._kept_now(Step(moment=step.moment), [row], keys))

    def _kept_now(self, step: Step, rows: list[EffectRow], keys: _Keys) -> _Keys:
        """With no `when`, a statement that only forbids would wait whole, its test included."""
        choices = self._choices
        if step.when or not (step.moment and rows and all(choices.scope_of(step, row) for row in rows)):
            return keys
        return {"when": choices.spelt(choices.moments[step.moment.id]), **keys}

    def _effects(self, step: Step) -> tuple[list[EffectRow], list[EffectRow]]:
        """Those that can share its statement, as a price always does, and those that follow in `then`."""
        own, later, taken = list[EffectRow](), list[EffectRow](), set(self._choices.terms(step))
        for row in step.effect_rows:
            keys = {row.effect, *keys_beside(self._choices.effects[row.effect].meaning)}
            others = {step.resister, *(one.to for one in own)} - {"", row.to}
            clashes = keys & taken or (row.to and others)
            (later if row.effect != "spend" and (later or clashes) else own).append(row)
            taken |= keys
        return own, later

    def _effect(self, step: Step, row: EffectRow) -> _Keys:
        return self._choices.controls(step, row).written(row.blanks)

    def _listed(
        self, steps: list[Step], place: _Place, to: str = "", handed: str = "", before: int = 0
    ) -> list[_Keys]:
        """A step that waits for someone other than `to` goes within one that names them."""
        listed = []
        for number, step in enumerate(steps, before + 1):
            here = (*place, f"#{number}")
            if step.holder in ("", to):
                listed.append(self._statement(step, here, handed))
            else:
                inner = self._statement(step, (*here, self._key("then"), "#1"))
                listed.append(self._spelt(self._to(step.holder, handed) | {"then": [inner]}))
        return listed

    def _formula(self, step: Step) -> str:
        both, either = _CONNECTIVES[self._choices.language]
        groups = [[self._test(test, len(group) > 1) for test in group] for group in step.alternatives]
        alone = len(groups) + bool(step.formula) == 1
        parts = [
            either.join(some) if alone or len(some) == 1 else f"({either.join(some)})" for some in groups
        ]
        if step.formula:
            parts.append(step.formula if alone else f"({step.formula})")
        return both.join(parts)

    def _test(self, test: IfRow, among_others: bool) -> str:
        choices, fact = self._choices, self._choices.facts[test.what]
        name, japanese = choices.of_someone(test.role, fact), choices.language == "ja"
        if fact.sort == "flag":
            return name if test.sign != NOT else f"{name}でない" if japanese else f"not {name}"
        if fact.sort == "text":
            return f"{name} {test.sign} 「{test.value.strip('「」〈〉')}」"
        if test.sign == "=" and (ends := test.ends):
            within = _CONNECTIVES[choices.language][0].join((f"{name} >= {ends[0]}", f"{name} <= {ends[1]}"))
            return f"({within})" if among_others else within
        return f"{name} {test.sign} {test.value}"
