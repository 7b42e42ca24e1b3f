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
from gunbai.present.rulebook import particulars
from gunbai.rooms.custom_content import CustomContent, name_of
from gunbai.text.catalog import LANGUAGES
from gunbai.text.mistakes import as_one_error
from gunbai.text.normalise import choose
from gunbai.text.phrases import InputError
from gunbai.web import builder_form
from gunbai.web.request_context import AtDesk, Desk, Form
from gunbai.web.rules_editor import Opened, RulesEditor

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
class Verdict:
    body: dict[str, Any] | None = None
    """The table's rules with the entry in them, if it works."""
    name: str = ""
    reading: str = ""
    particulars: list[tuple[str, str]] = field(default_factory=list)
    problem: str = ""
    place: str = ""
    """The part of the form that the problem is in."""


class Workpiece:
    """An entry, held as a draft or else as text."""

    def __init__(self, desk: Desk, ruleset: RulesEditor, section: str, name: str) -> None:
        self.own, self.section, self.name, self._language = ruleset.own, section, name, desk.language
        assert isinstance(self.own.game, CustomisableGame)
        self._vocabulary = self.own.game.vocabulary
        self.say = desk.narrator(self.own.game, packages=[PACKAGE])
        self._revised = ruleset.revised
        self.draft: Draft | None = None
        self.text = ""
        self.typed = ruleset.typed(section, name)
        """Its latest text, whose comments outlast any changes made as a draft."""
        self.notice = ""
        """Why the form isn't as it was sent. Nothing is saved until that has been seen."""

    def take_entry(self, entry: dict[str, Any]) -> None:
        self.text = entry_text(self.section, entry, self.typed)
        if self.section in _WITH_STEPS:
            self.take_draft(draft_of(self._vocabulary, entry) if entry else Draft())

    def take_draft(self, draft: Draft | None) -> None:
        self.draft = draft
        if draft:
            self.offers = BuilderChoices(self._vocabulary, self._language, draft.counters)
            self.notice = self.say("ui-builder.trimmed") if fit(draft, self.offers) else ""
            draft.clauses = [clause for clause in draft.clauses if clause.when in self.offers.moments]

    def entry(self) -> dict[str, Any]:
        return entry_of(self.draft, self.offers) if self.draft else entry_in(self.section, self.text)

    def verdict(self) -> Verdict:
        """A draft with no name yet is still read back."""
        try:
            entry = self.entry()
            if self.draft and not self.draft.name:
                entry["name"] = self.say("ui-builder.unnamed")
            body = self._with(entry)
        except InputError as error:
            return self._refusal(error)
        verdict, revised = Verdict(body, name_of(entry)), CustomContent(self.own.game, body)
        if self.section not in _WITH_STEPS:
            verdict.particulars = particulars(self.say, revised.game, entry)
        for rule in revised.game.custom_rules:
            if rule.id == revised.rule_id(self.section, verdict.name):
                verdict.reading = describe_rule(revised.game, rule, self._language)["summary"]
        return verdict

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

    def _refusal(self, error: InputError) -> Verdict:
        """The entry's own mistakes. Those that it causes in other entries wait until it has none."""
        if not (ours := self._own_mistakes(error)):
            return Verdict(problem=self.say.error_text(error))
        if self.draft:
            places, problems = zip(*(self._in_form(one, self.draft) for one in ours), strict=True)
            return Verdict(problem="\n".join(dict.fromkeys(problems)), place=places[0])
        for mistake in ours:
            del mistake.place[:1]
        return Verdict(problem=self.say.error_text(with_line_numbers(self.text, as_one_error(ours))))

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


@router.api_route("/own/{section}", methods=["GET", "POST"])
async def builder_page(
    desk: AtDesk, ruleset: Opened, section: str, name: str = "", like: str = ""
) -> Response:
    """Without a `name` the entry is a new one, which may begin `like` one of the game's starters."""
    game, form = ruleset.own.game, await desk.form()
    piece = Workpiece(desk, ruleset, section := choose(section, sections_of(game)), name)
    models = {one["name"]: one for one in rule_templates(game, desk.language).get(section, ())}
    entry = ruleset.own.entry(section, name) if name else models.get(like, {})
    if not (entry or form or section in _WITH_STEPS):
        entry = next(iter(models.values()), {})
    if form:
        _take_form(piece, form)
    else:
        piece.take_entry(entry)
    verdict, action = piece.verdict(), form.get("action")
    saving = action in ("save", "try")
    if saving and piece.draft and not piece.draft.name and not verdict.problem:
        verdict = Verdict(problem=piece.say("ui-builder.needs-name"), place="0.name")
    if saving and verdict.body and not piece.notice:
        ruleset.remember_typed(section, verdict.name, piece.typed)
        ruleset.keep(verdict.body)
        if action == "try":
            return ruleset.try_out(ruleset.own.rule_id(section, verdict.name), form.get("fight", ""))
        return desk.go(ruleset.here)
    return desk.page(
        "builder.html",
        piece.say,
        400 if saving else 200,
        here=ruleset.here,
        piece=piece,
        verdict=verdict,
        models=[] if name else list(models),
        like=like,
        has_steps=section in _WITH_STEPS,
        fights=list(ruleset.fights()),
        fight=form.get("fight", ""),
        spare={"clause": Clause(), "test": IfRow(), "outcome": EffectRow()},
        signs_for=signs_for,
    )


def _take_form(piece: Workpiece, form: Form) -> None:
    if "text" in form:
        piece.text = piece.typed = form["text"]
    else:
        piece.typed = form.get("typed", piece.typed)
        piece.take_draft(builder_form.draft_in(form))
    if form.get("action") == "as-text" and piece.draft:
        piece.text, piece.draft = entry_text(piece.section, piece.entry(), piece.typed), None
    elif form.get("action") == "as-draft" and piece.verdict().body:
        piece.take_entry(piece.entry())
        if not piece.draft:
            piece.text, piece.notice = form["text"], piece.say("ui-builder.intricate")
