"""Writing one of a table's own rules from lists of words, or as text."""

from typing import Any

from fastapi import APIRouter, Response
from fastapi.responses import HTMLResponse, RedirectResponse

from gunbai.engine.game import Game
from gunbai.files.rule_files import SECTIONS
from gunbai.houserules.builder.draft import Step, walk
from gunbai.houserules.builder.editing import companions_of
from gunbai.houserules.builder.templates import rule_templates
from gunbai.houserules.runtime.customised_game import CustomisableGame
from gunbai.rooms.custom_content import name_of
from gunbai.text.normalise import choose, whole_number
from gunbai.web import rendering
from gunbai.web.builder_entry import WITH_STEPS, EntryCheck, EntryForm
from gunbai.web.builder_trial import can_be_tried, run_trial
from gunbai.web.request_context import Form, FromGm
from gunbai.web.revisions import FormRevision
from gunbai.web.rules_editor import OpenedRules

router = APIRouter()


def sections_of(game: Game[Any]) -> list[str]:
    """What a table can add to this game."""
    if not isinstance(game, CustomisableGame):
        return []
    possible = {*WITH_STEPS, "monster", *game.vocabulary.adapter.custom_gear}
    return [section for section in SECTIONS if section in possible]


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
        like = ""
    if form:
        entry_form.load_posted(form)
    else:
        entry_form.load_entry(stored or templates.get(like, {}))
    if action == "template":
        entry_form.change_template(templates.get(form.get("was-like", ""), {}), templates.get(like, {}))
    if action == "words":
        return _word_panel(entry_form, form)
    check, revision = entry_form.check(), FormRevision.of_part(stored, form)
    if action == "sample":
        if not check.body:
            return HTMLResponse(rendering.part("builder-panels.html", "unfinished", entry_form.say, check))
        seed = whole_number(form.get("seed", "")) or 0
        trial = run_trial(gm, editor, check.body, section, check.name, seed)
        return HTMLResponse(rendering.part("builder-panels.html", "trial", gm.say(), trial, seed))
    saving = action in ("save", "try") or "overwrite" in form
    if saving and entry_form.draft and not entry_form.draft.name and not check.problem:
        check = EntryCheck(problem=entry_form.say("ui-needs.name"), place="0.name")
    fights, doubts, steps = list(editor.fights()), None, ""
    if saving and check.body and not entry_form.notice and not revision.stale:
        steps = _fingerprint(entry_form.entry())
        tried = (_fingerprint(stored), form.get("tried"), gm.request.query_params.get("tried"))
        if steps in tried or section not in WITH_STEPS or not can_be_tried(editor):
            editor.remember_typed(section, check.name, entry_form.typed)
            editor.save(check.body)
            if action == "try":
                return editor.try_out(editor.own.rule_id(section, check.name), form.get("fight", ""))
            return gm.redirect(editor.here)
        doubts = run_trial(gm, editor, check.body, section, check.name)
        if not doubts.doubtful:  # The room may have changed meanwhile, so the form is sent again.
            again = gm.request.url.include_query_params(tried=steps)
            return RedirectResponse(f"{again.path}?{again.query}", 307)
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
        fights=fights,
        doubts=doubts,
        tried=steps,
        action="try" if action == "try" else "save",
        fight=form.get("fight", ""),
        choices=entry_form.draft and entry_form.choices,
        menus=entry_form.draft and entry_form.menus,
        companions_of=companions_of,
        blank_step=Step(path=str(len(entry_form.draft.steps) if entry_form.draft else 0)),
    )


def _fingerprint(entry: dict[str, Any]) -> str:
    """Of what it does. A new name or note calls for no new trial."""
    return FormRevision.of_part({key: it for key, it in entry.items() if key not in ("name", "note")}).stored


def _word_panel(entry_form: EntryForm, form: Form) -> Response:
    """The words of some sort for the step at a path, which may be that of one to come."""
    path, sort, groups = form.get("step", ""), form.get("sort", ""), []
    if draft := entry_form.draft:
        steps = {step.path: step for step in walk(draft.steps)}
        outer = steps.get(".".join(path.split(".")[:-2]))
        groups = entry_form.menus.menu(sort, draft, steps.get(path, Step()), outer)
    return HTMLResponse(rendering.part("builder-panels.html", "words", entry_form.say, sort, groups))
