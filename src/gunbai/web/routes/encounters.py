"""Setting a fight up. Every button of the page stores the whole form before it does its own work."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any, cast
from urllib.parse import urlencode

from fastapi import APIRouter, Response
from msgspec.structs import replace

from gunbai.engine.combatants.roster import numbered
from gunbai.engine.positions.board import Board, Square
from gunbai.engine.rules.rule_set import RuleSet
from gunbai.engine.state import MOST_COMBATANTS, Position
from gunbai.files.rule_files import rules_from, selection_in
from gunbai.files.scenario_combatants import CombatantSetup
from gunbai.games import load_game
from gunbai.present import board_layout, fight_view, model
from gunbai.present.cards import gauges_at_rest
from gunbai.rooms.custom_content import self_contained
from gunbai.rooms.encounters import SIDES, Encounter, EncounterEntry
from gunbai.rooms.library import Document
from gunbai.rooms.room_rules import read_encounter
from gunbai.text.normalise import choose, printable
from gunbai.text.phrases import InputError, Phrase, at, phrase
from gunbai.text.schema import overlay, plain, read
from gunbai.web.request_context import Form, FromGm, GmContext
from gunbai.web.routes.characters import EditedCharacter, edit_character

router = APIRouter(prefix="/gm/{secret}/encounters/{id}")
_PLANE = (0.5, 0.5, 20, 11)


def _open(gm: GmContext, id: str) -> tuple[Document, Encounter]:
    document = gm.registry.library.get(id, "encounter")
    return document, Encounter(load_game(document.game), document.body)


def _store(gm: GmContext, document: Document, encounter: Encounter) -> Document:
    return gm.registry.library.revise(document, encounter.body(), encounter.title or document.name)


def _entry(encounter: Encounter, place: object) -> EncounterEntry:
    if not 0 <= (index := read(place, int)) < len(encounter.entries):
        raise InputError("error-gone")
    return encounter.entries[index]


@router.get("")
async def encounter_page(gm: FromGm, id: str) -> Response:
    return _page(gm, *_open(gm, id), gm.request.query_params)


@router.post("")
async def change_encounter(gm: FromGm, id: str) -> Response:
    form = await gm.form()
    document, encounter = _open(gm, id)
    if form.get("updated") != repr(document.updated):
        return _page(gm, document, encounter, form, InputError("error-changed-elsewhere"))
    action, _, argument = form.get("action", "").partition(":")
    try:
        _read_form(encounter, form)
        _act(gm, encounter, action, argument, form)
    except InputError as error:
        return _page(gm, _store(gm, document, encounter), encounter, form, error)
    document = _store(gm, document, encounter)
    if action == "start" and document.room:
        room = gm.registry.room(document.room)
        try:
            room.begin_fight(
                read_encounter(encounter.game, room.history.rule_set, document.body), document.name
            )
        except InputError as error:
            return _page(gm, document, encounter, form, error)
        return gm.redirect_to_table(room.id)
    if action == "start":
        with suppress(InputError):  # The page says what is wrong.
            return gm.redirect_to_table(gm.registry.begin(encounter.scenario(), document.name).id)
    if action == "lab":
        with suppress(InputError):
            encounter.scenario()
            return gm.redirect(f"/lab/encounters/{id}")
    pages = {"edit": f"/line-up/{argument}", "create": "/line-up/new", "rules": "/rules"}
    further = (pages | {"rulebook": "/rules/rulebook"}).get(action, "")
    selected = {key: form[key] for key in ("tool", "side") if key in form}
    kept = {"kept": argument} if action == "keep" else {}
    return gm.redirect(f"/encounters/{id}{further}?{urlencode(selected | kept)}")


@router.api_route("/line-up/{place}", methods=["GET", "POST"])
async def line_up_character(gm: FromGm, id: str, place: str, side: str = "party") -> Response:
    document, encounter = _open(gm, id)
    entry = None if place == "new" else _entry(encounter, place)

    def save(body: dict[str, Any], name: str) -> str:
        if entry:
            entry.character = body
        else:
            encounter.add(body, side)
        _store(gm, document, encounter)
        return f"/encounters/{id}/line-up/{place if entry else len(encounter.entries) - 1}"

    return await edit_character(
        gm, EditedCharacter(encounter.game, entry.character if entry else {}, save, f"/encounters/{id}")
    )


def _read_form(encounter: Encounter, form: Form) -> None:
    encounter.title = printable(form.get("title", "")).strip()[:80]
    for place, one in enumerate(encounter.entries):
        played_by = form.get(f"{place}.played-by", "")
        values = {
            "side": form.get(f"{place}.side") or one.setup.side,
            "bot": bool(played_by),
            "tactics": choose(played_by, encounter.tactic_names) if played_by else one.setup.tactics,
            "revealed": f"{place}.revealed" in form,
            "position": form.get(f"{place}.position") or one.setup.position,
        }
        with at(_name_of(encounter, one)):
            one.setup = read({**plain(one.setup), **values}, CombatantSetup)
    if board := encounter.board:
        size = read({key: form.get(key) or getattr(board, key) for key in ("width", "height")}, Board)
        encounter.board = replace(
            size,
            blocked=tuple(filter(size.contains, board.blocked)),
            pits=tuple(filter(size.contains, board.pits)),
        )


def _act(gm: GmContext, encounter: Encounter, action: str, argument: str, form: Form) -> None:
    library, game = gm.registry.library, encounter.game
    match action:
        case "add":
            encounter.add(_character_to_add(gm, encounter, form), form.get("side") or "enemy", _copies(form))
        case "copy":
            encounter.copy(_entry(encounter, argument))
        case "remove":
            encounter.entries.remove(_entry(encounter, argument))
        case "keep":
            one = _entry(encounter, argument)
            name, body = _name_of(encounter, one), self_contained(game, one.character)
            library.put_unless_present(Document(kind="character", game=game.id, name=name, body=body))
        case "positions":
            encounter.use_positions(not encounter.placed)
        case "use-rules":
            encounter.change_rules(library.get(form.get("ruleset", ""), "rules").body)
        case "mark":
            _click_board(encounter, form.get("tool", ""), form.get("square", ""))


def _character_to_add(gm: GmContext, encounter: Encounter, form: Form) -> dict[str, Any]:
    source, _, which = form.get("new.source", "").partition(":")
    model = gm.registry.library.get(which, "character").body if source == "library" else {"like": which}
    hp = read(form["new.hp"], int) if form.get("new.hp", "").strip() else None
    changes = {"name": form.get("new.name", "").strip(), "hp": hp, "max_hp": hp}
    character = overlay(model, {key: value for key, value in changes.items() if value})
    encounter.game.build_combatant(character)
    return character


def _copies(form: Form) -> int:
    if not 1 <= (copies := read(form.get("new.count") or 1, int)) <= MOST_COMBATANTS:
        raise InputError("error-out-of-range", value=str(copies), low=1, high=MOST_COMBATANTS)
    return copies


def _click_board(encounter: Encounter, tool: str, place: str) -> None:
    """A click on the board moves a token there, or turns an obstacle on or off."""
    if (board := encounter.board) and tool in ("blocked", "pits"):
        square = read(place, cast(type[Square], Square))
        others = {
            key: tuple(one for one in getattr(board, key) if one != square) for key in ("blocked", "pits")
        }
        added = (square,) if square not in getattr(board, tool) and board.contains(square) else ()
        encounter.board = replace(board, **{**others, tool: others[tool] + added})
    else:
        _entry(encounter, tool).setup.position = read(place, cast(type[Position], Position))


def _name_of(encounter: Encounter, entry: EncounterEntry) -> str:
    written = entry.character
    return entry.name_in(encounter.game) or str(written.get("name") or written.get("like", "?"))


def _rules_in_brief(encounter: Encounter, rule_set: RuleSet) -> Phrase:
    game = encounter.game
    active, house = rule_set.settings(), game.house_rules
    own = sum(rule.id in active for rule in game.custom_rules)
    changes = sum(map(bool, selection_in(game, encounter.rules).parameters.values()))
    on = sum(rule.id in active for rule in house)
    return phrase("rules-in-brief", on=on, total=len(house), changes=changes, own=own)


def _page(
    gm: GmContext,
    document: Document,
    encounter: Encounter,
    selected: Mapping[str, str],
    error: InputError | None = None,
) -> Response:
    game, say, warnings, cannot_start = encounter.game, gm.narrator(encounter.game), [], ""
    try:
        warnings = list(map(say.say, encounter.scenario(1 if document.room else 2).warnings))
    except InputError as reason:
        one_sided = len({encounter.side_of(one) for one in encounter.entries}) < 2
        cannot_start = say("ui-encounter.needs-two-sides") if one_sided else say.error_text(reason)
    characters = gm.registry.library.all("character", game.id)
    stored = {one.name: one.body for one in characters}
    written = [_name_of(encounter, one) for one in encounter.entries]
    overwrites = [
        name if stored.get(name, one.character) != one.character else ""
        for name, one in zip(written, encounter.entries, strict=True)
    ]
    names = list(map(say.name, written))
    names = [
        numbered(name, names[: place + 1].count(name)) if name in names[:place] else name
        for place, name in enumerate(names)
    ]
    cards = [
        model.Card(str(place), name, encounter.side_of(one), position=position)
        for place, (name, one, positions) in enumerate(
            zip(names, encounter.entries, encounter.positions, strict=True)
        )
        for position in positions
    ]
    board, side = fight_view.board(encounter.board), selected.get("side")
    rule_set = rules_from(game, encounter.rules)
    return gm.page(
        "encounter.html",
        say,
        400 if error else 200,
        document=document,
        encounter=encounter,
        names=names,
        gauges=[gauges_at_rest(say, game, one.character, rule_set) for one in encounter.entries],
        kept=selected.get("kept"),
        tactics=encounter.tactic_names,
        characters=characters,
        overwrites=overwrites,
        stored_rules=gm.registry.library.all("rules", game.id),
        has_additions=bool(selection_in(game, encounter.rules).additions),
        rules=say.say(_rules_in_brief(encounter, rule_set)),
        layout=board_layout.lay_out(board, cards, encounter.sides, None if board else _PLANE),
        tool=selected.get("tool", "0"),
        side=side if side in encounter.sides else SIDES[bool(encounter.entries)],
        problem=say.error_text(error) if error else "",
        cannot_start=cannot_start,
        warnings=warnings,
    )
