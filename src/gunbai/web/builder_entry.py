"""One of a table's own entries while it is being written: as a draft or as text, and whether it works."""

import re
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from gunbai.engine.rules.descriptions import describe_rule
from gunbai.files.error_lines import with_line_numbers
from gunbai.files.rule_file_entries import entry_in, entry_text
from gunbai.houserules.builder.choices import BuilderChoices, with_own_words
from gunbai.houserules.builder.draft import Draft
from gunbai.houserules.builder.editing import fit, gaps
from gunbai.houserules.builder.form_to_rule import EntryWriter, entry_of
from gunbai.houserules.builder.rule_to_form import draft_of, trait_draft_of
from gunbai.houserules.builder.word_menus import WordMenus
from gunbai.houserules.language.vocabulary import PACKAGE
from gunbai.houserules.runtime.customised_game import CustomisableGame, refusing_flaws
from gunbai.present.catalogs import game_narrator
from gunbai.rooms.custom_content import CustomContent, name_of
from gunbai.text.mistakes import as_one_error
from gunbai.text.phrases import InputError
from gunbai.web import builder_form, rendering
from gunbai.web.request_context import Form, GmContext
from gunbai.web.rules_editor import RulesEditor

WITH_STEPS = ("rule", "condition", "trait")
_FILES_KEY = re.compile(r" ?[（(]`?(?:when|then)`?[）)]")
"""Some messages add how a file spells the part that they speak of."""


@dataclass
class EntryCheck:
    body: dict[str, Any] | None = None
    """The table's rules with the entry in them, if it works."""
    name: str = ""
    reading: str = ""
    problem: str = ""
    place: str = ""
    """The part of the form that the problem is in."""
    field: str = ""
    """The name of the control, where that is known."""
    unfinished: bool = False
    """The problem is only that something is still to be filled in."""


class EntryForm:
    """An entry, held as a draft or else as text."""

    def __init__(self, gm: GmContext, editor: RulesEditor, section: str, name: str) -> None:
        self.own, self.section, self.name, self._language = editor.own, section, name, gm.language
        assert isinstance(self.own.game, CustomisableGame)
        self._vocabulary = self.own.game.vocabulary
        # Not the GM's narrator, since text is written with a file's keys.
        self.say = game_narrator(gm.language, self.own.game, packages=[rendering.PACKAGE, PACKAGE])
        self._revised = editor.revised
        self.draft: Draft | None = None
        self.text = ""
        self.typed = editor.typed(section, name)
        """Its latest text, whose comments outlast any changes made as a draft."""
        self.notice = ""
        """Why the form isn't as it was sent. Nothing is saved until that has been seen."""

    def load_entry(self, entry: dict[str, Any]) -> None:
        self.text = entry_text(self.section, entry, self.typed)
        read = trait_draft_of if self.section == "trait" else draft_of
        self.load_draft(read(self._vocabulary, entry) if entry else Draft())

    def load_draft(self, draft: Draft | None) -> None:
        self.draft = draft
        if draft:
            draft.owner = (draft.owner or "character") if self.section == "trait" else ""
            itself = self._new_condition(draft)
            vocabulary = with_own_words(self._vocabulary.with_words(list(itself), (), ()), draft.conditions)
            self.choices = BuilderChoices(vocabulary, self._language, draft.counters, itself)
            self.menus = WordMenus(self.choices, self.say)
            fit(draft, self.choices)

    def _new_condition(self, draft: Draft) -> dict[str, str]:
        """What the lists call a condition until it is saved, and its name so far."""
        label = self.say("ui-builder.this-condition")
        is_new = self.section == "condition" and not self.name
        return (
            {label: draft.name or self._unnamed}
            if is_new and not self._vocabulary.conditions.find(label)
            else {}
        )

    @property
    def _unnamed(self) -> str:
        return self.say(
            "ui-builder.unnamed-condition" if self.section == "condition" else "ui-builder.unnamed"
        )

    def load_posted(self, form: Form) -> None:
        if "text" in form:
            self.text = self.typed = form["text"]
        else:
            self.typed = form.get("typed", self.typed)
            self.load_draft(builder_form.draft_in(form, self._vocabulary))
        if form.get("action") == "as-text" and self.draft:
            self.text, self.draft = entry_text(self.section, self.entry(), self.typed), None
        elif form.get("action") == "as-draft" and not self.draft:
            with suppress(InputError):  # It is shown with the text.
                self.load_entry(self.entry())
                if not self.draft:
                    self.text, self.notice = form["text"], self.say("ui-builder.intricate")

    def change_template(self, old: dict[str, Any], new: dict[str, Any]) -> None:
        """What the GM has added to the old one is kept: as steps if it can be, or else as comments."""
        typed, text, comments = self.draft, self.text, self.typed
        if typed:
            text = entry_text(self.section, self.entry(), comments)
        self.typed = ""
        self.load_entry(old)
        before, old_text = self.draft or Draft(), self.text
        self.load_entry(new)
        own = _added_to(before, typed) if typed else None
        if own and self.draft:
            name, note = own.name or self.draft.name, own.note or self.draft.note
            self.load_draft(Draft(name, note, self.draft.steps + own.steps, self.draft.values + own.values))
            self.notice = self.say("ui-template-kept") if own.steps else ""
            self.typed = comments
        elif (own != Draft()) if own else text.split() not in ([], old_text.split()):
            lines = [self.say("ui-template-kept.as-comment"), *text.strip().splitlines()]
            self.text = "\n".join([self.text, *(f"# {line}" for line in lines)])
            self.draft, self.notice = None, self.say("ui-template-kept")

    def entry(self) -> dict[str, Any]:
        return entry_of(self.draft, self.choices) if self.draft else entry_in(self.section, self.text)

    def check(self) -> EntryCheck:
        """A draft with no name yet is still read back."""
        if self.draft and (gap := next(gaps(self.draft, self.choices), None)):
            problem, field = self.say(f"ui-needs.{gap.need}", what=gap.what), f"clause.{gap.field}"
            return EntryCheck(problem=problem, place=gap.place, field=field, unfinished=True)
        if self.draft and not self.draft.steps_of(None) and self.section != "condition":
            return EntryCheck(
                problem=self.say("ui-needs.when"), place=f"{len(self.draft.steps)}.when", unfinished=True
            )
        try:
            entry = self._named(self.entry()) if self.draft else self.entry()
            body = self._with(entry)
        except InputError as error:
            return self._failed_check(error)
        check, revised = EntryCheck(body, name_of(entry)), CustomContent(self.own.game, body)
        if self.section == "trait":
            with suppress(InputError):  # One that leaves a value to its owner can't be read back yet.
                trait, _ = revised.trait(check.name)
                steps = {key: value for key, value in trait.items() if key != "note"}
                check.reading = self.say.say(revised.game.trait_text(steps).summary)
        for rule in revised.game.custom_rules:
            if rule.id == revised.rule_id(self.section, check.name):
                check.reading = describe_rule(revised.game, rule, self._language)["summary"]
        return check

    def _with(self, entry: dict[str, Any]) -> dict[str, Any]:
        """The table's rules. This entry must be able to act, though those stored earlier needn't."""
        try:
            with refusing_flaws():
                return self._revised(self.section, self.name, entry)
        except InputError as error:
            if self._own_mistakes(error):
                raise
        return self._revised(self.section, self.name, entry)

    def _own_mistakes(self, error: InputError) -> list[InputError]:
        entries = self.own.sections.get(self.section, [])
        here = f"{self.section} #{[*map(name_of, entries), ''].index(self.name) + 1} "
        return [one for one in error.all if not one.place or f"{one.place[0]} ".startswith(here)]

    def _failed_check(self, error: InputError) -> EntryCheck:
        """The entry's own mistakes. Those that it causes in other entries wait until it has none."""
        if not (ours := self._own_mistakes(error)):
            return EntryCheck(problem=self.say.error_text(error))
        if self.draft:
            return self._in_the_forms_words(self.draft, error)
        for mistake in ours:
            del mistake.place[:1]
        return EntryCheck(problem=self.say.error_text(with_line_numbers(self.text, as_one_error(ours))))

    def _in_the_forms_words(self, draft: Draft, error: InputError) -> EntryCheck:
        """The entry is read again with labels for keys, so that no message has a file's word in it."""
        writer = EntryWriter(draft, self.choices, labelled=True)
        try:
            self._with(self._named(writer.entry))
        except InputError as labelled:
            error = labelled
        places, problems = zip(
            *(self._located(writer, one) for one in self._own_mistakes(error)), strict=True
        )
        return EntryCheck(problem="\n".join(dict.fromkeys(problems)), place=places[0])

    def _located(self, writer: EntryWriter, error: InputError) -> tuple[str, str]:
        """The part of the form that a mistake is in, and the mistake."""
        step, spelling = writer.locate(error.place[1:])
        key = self._vocabulary.keys.find(spelling or str(error.cause.args.get("word", "")))
        part = key.id if key and key.id in ("when", "if", *(step.terms if step else ())) else "then"
        if spelling in ("name", "note", "values") or error.cause.key == "error-name-taken-by-rule":
            step, part = None, "values" if spelling == "values" else "name"
        label = self.say.lookup(f"ui-builder.{part}") or self.say(f"key-{part}")
        return (
            f"{step.path if step else 0}.{part}",
            f"{label}: {_FILES_KEY.sub('', self.say.say(error.cause))}",
        )

    def _named(self, entry: dict[str, Any]) -> dict[str, Any]:
        return entry | {"name": entry["name"] or self._unnamed}


def _added_to(template: Draft, typed: Draft) -> Draft:
    """A step that has only a moment is no loss."""
    filled = (
        one for one in typed.steps if one.tests or one.formula or one.effect_rows or one.terms or one.within
    )
    steps = [one for one in filled if one not in template.steps]
    name, note = (
        it if it != given else "" for it, given in ((typed.name, template.name), (typed.note, template.note))
    )
    values = [one for one in typed.values if one not in template.values]
    return Draft(name, note, steps, values)
