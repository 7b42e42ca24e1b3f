"""Writing one of a table's own rules from drop-downs, or any of its additions as text."""

from dataclasses import dataclass, field
from typing import Any

from fastapi import APIRouter, Response

from gunbai.engine.game import Game
from gunbai.engine.rules.descriptions import describe_rule
from gunbai.files.error_lines import with_line_numbers
from gunbai.files.rule_file_entries import entry_in, entry_text
from gunbai.files.rule_files import SECTIONS
from gunbai.houserules.builder.choices import BuilderChoices
from gunbai.houserules.builder.form_to_rule import Clause, Draft, EffectRow, IfRow, entry_of, fit, signs_for
from gunbai.houserules.builder.rule_to_form import draft_of
from gunbai.houserules.builder.templates import rule_templates
from gunbai.houserules.language.vocabulary import PACKAGE
from gunbai.houserules.runtime.customised_game import CustomisableGame, refusing_flaws
from gunbai.present.catalogs import game_narrator
from gunbai.present.rulebook import entry_details
from gunbai.rooms.custom_content import CustomContent, name_of
from gunbai.text.catalog import LANGUAGES
from gunbai.text.mistakes import as_one_error
from gunbai.text.normalise import choose
from gunbai.text.phrases import InputError
from gunbai.web import builder_form, rendering
from gunbai.web.request_context import Form, FromGm, GmContext
from gunbai.web.revisions import FormRevision
from gunbai.web.rules_editor import OpenedRules, RulesEditor

router = APIRouter()
_WITH_STEPS = ("rule", "condition")


def sections_of(game: Game[Any]) -> list[str]:
    """What a table can add to this game."""
    if not isinstance(game, CustomisableGame):
        return []
    possible = {
        *_WITH_STEPS,
        "monster",
        *game.vocabulary.adapter.custom_gear,
        *rule_templates(game, LANGUAGES[0]),
    }
    return [section for section in SECTIONS if section in possible]


@dataclass
class EntryCheck:
    body: dict[str, Any] | None = None
    """The table's rules with the entry in them, if it works."""
    name: str = ""
    reading: str = ""
    details: list[tuple[str, str]] = field(default_factory=list)
    problem: str = ""
    place: str = ""
    """The part of the form that the problem is in."""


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
        if self.section in _WITH_STEPS:
            self.load_draft(draft_of(self._vocabulary, entry) if entry else Draft())

    def load_draft(self, draft: Draft | None) -> None:
        self.draft = draft
        if draft:
            self.choices = BuilderChoices(self._vocabulary, self._language, draft.counters)
            self.notice = self.say("ui-builder.trimmed") if fit(draft, self.choices) else ""
            draft.clauses = [clause for clause in draft.clauses if clause.when in self.choices.moments]

    def load_posted(self, form: Form) -> None:
        if "text" in form:
            self.text = self.typed = form["text"]
        else:
            self.typed = form.get("typed", self.typed)
            self.load_draft(builder_form.draft_in(form))
        if form.get("action") == "as-text" and self.draft:
            self.text, self.draft = entry_text(self.section, self.entry(), self.typed), None
        elif form.get("action") == "as-draft" and self.check().body:
            self.load_entry(self.entry())
            if not self.draft:
                self.text, self.notice = form["text"], self.say("ui-builder.intricate")

    def change_template(self, old: dict[str, Any], new: dict[str, Any]) -> None:
        """What the GM has added to the old one is kept: as clauses if it can be, or else as comments."""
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
            self.load_draft(Draft(name, note, [*self.draft.clauses, *own.clauses]))
            self.notice = self.say("ui-template-kept") if own.clauses else ""
            self.typed = comments
        elif (own != Draft()) if own else text.split() not in ([], old_text.split()):
            lines = [self.say("ui-template-kept.as-comment"), *text.strip().splitlines()]
            self.text = "\n".join([self.text, *(f"# {line}" for line in lines)])
            self.draft, self.notice = None, self.say("ui-template-kept")

    def entry(self) -> dict[str, Any]:
        return entry_of(self.draft, self.choices) if self.draft else entry_in(self.section, self.text)

    def check(self) -> EntryCheck:
        """A draft with no name yet is still read back."""
        try:
            entry = self.entry()
            if self.draft and not self.draft.name:
                entry["name"] = self.say("ui-builder.unnamed")
            body = self._with(entry)
        except InputError as error:
            return self._failed_check(error)
        check, revised = EntryCheck(body, name_of(entry)), CustomContent(self.own.game, body)
        if self.section not in _WITH_STEPS:
            check.details = entry_details(self.say, revised.game, entry)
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
            places, problems = zip(*(self._in_form(one, self.draft) for one in ours), strict=True)
            return EntryCheck(problem="\n".join(dict.fromkeys(problems)), place=places[0])
        for mistake in ours:
            del mistake.place[:1]
        return EntryCheck(problem=self.say.error_text(with_line_numbers(self.text, as_one_error(ours))))

    def _in_form(self, error: InputError, draft: Draft) -> tuple[str, str]:
        """The part of the form that a mistake is in, and the mistake in the form's words."""
        clause, key = builder_form.locate(error, draft)
        cause = self.say.say(error.cause)
        if error.cause.key == "error-does-nothing":
            key = "then" if draft.clauses else "when"
            cause = self.say(f"ui-builder.needs-{key}")
        elif (
            error.cause.key == "error-formula"
            and not str(error.cause.args["text"]).rpartition("→")[2].strip()
        ):
            cause = self.say("ui-builder.needs-value")
        label = self.say.lookup(f"ui-builder.{key}") or self.say(f"key-{key}")
        return f"{clause}.{key}", f"{label}: {cause}"


def _added_to(template: Draft, typed: Draft) -> Draft:
    clauses = [one for one in typed.clauses if one not in template.clauses and one != Clause(one.when)]
    name, note = (
        it if it != given else "" for it, given in ((typed.name, template.name), (typed.note, template.note))
    )
    return Draft(name, note, clauses)


@router.api_route("/own/{section}", methods=["GET", "POST"])
async def builder_page(
    gm: FromGm, editor: OpenedRules, section: str, name: str = "", like: str = ""
) -> Response:
    """Without a `name` the entry is a new one, which may begin `like` one of the game's templates."""
    game, form = editor.own.game, await gm.form()
    section, action = choose(section, sections_of(game)), form.get("action")
    if form and name not in map(name_of, editor.own.sections.get(section, ())):
        name = ""  # It has been deleted or renamed since the form was drawn, which makes that stale.
    entry_form, stored = EntryForm(gm, editor, section, name), editor.own.entry(section, name) if name else {}
    templates = {one["name"]: one for one in rule_templates(game, gm.language).get(section, ())}
    if (like := form.get("like", like)) not in templates:
        like = "" if section in _WITH_STEPS else next(iter(templates), "")
    if form:
        entry_form.load_posted(form)
    else:
        entry_form.load_entry(stored or templates.get(like, {}))
    if action == "template":
        entry_form.change_template(templates.get(form.get("was-like", ""), {}), templates.get(like, {}))
    check, revision = entry_form.check(), FormRevision.of_part(stored, form)
    saving = action in ("save", "try") or "overwrite" in form
    if saving and entry_form.draft and not entry_form.draft.name and not check.problem:
        check = EntryCheck(problem=entry_form.say("ui-builder.needs-name"), place="0.name")
    if saving and check.body and not entry_form.notice and not revision.stale:
        editor.remember_typed(section, check.name, entry_form.typed)
        editor.save(check.body)
        if action == "try":
            return editor.try_out(editor.own.rule_id(section, check.name), form.get("fight", ""))
        return gm.redirect(editor.here)
    return gm.page(
        "builder.html",
        entry_form.say,
        200 if not saving else 409 if revision.stale else 400,
        revision=revision,
        unsaved=bool(form),
        asked_for=gm.request.query_params.get("name", ""),
        here=editor.here,
        entry_form=entry_form,
        check=check,
        templates=[] if name else list(templates),
        like=like,
        has_steps=section in _WITH_STEPS,
        fights=list(editor.fights()),
        fight=form.get("fight", ""),
        spare={"clause": Clause(), "test": IfRow(), "effect_row": EffectRow()},
        signs_for=signs_for,
    )
