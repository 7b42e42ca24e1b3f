"""Drawing the page on which a fight is set up."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from fastapi import Response

from gunbai.engine.combatants.combatant import Position
from gunbai.engine.combatants.roster import numbered, split_number
from gunbai.engine.rules.rule_set import RuleSet
from gunbai.engine.views.narration import Narrator
from gunbai.engine.views.seat import GM
from gunbai.present import board_layout, fight_view, model
from gunbai.present.cards import card, gauges_at_rest
from gunbai.present.portraits import Likeness, likeness, piece_in
from gunbai.rooms.encounter_board import TERRAIN, party_is_the_rooms, token_places
from gunbai.rooms.encounters import Encounter
from gunbai.rooms.library import Document
from gunbai.rooms.line_up import PARTY, EncounterEntry
from gunbai.rooms.members import with_the_party
from gunbai.rooms.room import Room
from gunbai.rooms.room_rules import added_by
from gunbai.rooms.rules_in_force import next_rules
from gunbai.text.phrases import InputError, Phrase, phrase
from gunbai.text.schema import plain
from gunbai.web.objective_form import ObjectiveForm
from gunbai.web.request_context import GmContext
from gunbai.web.revisions import FormRevision

_PLANE = (0.5, 0.5, 20, 11)


@dataclass
class LineUpRow:
    id: str
    entry: EncounterEntry
    name: str
    side: str
    gauges: list[model.Gauge]
    likeness: Likeness


def draw_encounter(
    gm: GmContext,
    document: Document,
    typed: Mapping[str, str],
    error: InputError | None = None,
    revision: FormRevision | None = None,
) -> Response:
    """What is stored, with whatever was `typed` in its place."""
    encounter, library = Encounter.stored_as(gm.registry, document), gm.registry.library
    game, room, rule_set = encounter.game, encounter.room, encounter.rule_set()
    say, revision = gm.narrator(game), revision or FormRevision.of(document)
    warnings, cannot_start = _readiness(say, encounter)
    replaced = [one for one in encounter.entries if encounter.is_stand_in(one) and room and room.members]
    rows = _rows(say, encounter, [one for one in encounter.entries if one not in replaced], rule_set)
    members = _members(gm.narrator(game, room.history.names), room) if room else []
    layout, tools = _board(say, encounter, rows, members)
    rule_sets = [one for one in library.all("rules", game.id) if not one.room]
    same = next((one.name for one in rule_sets if one.body and one.body == encounter.rules), "")
    return gm.page(
        "encounter.html",
        say,
        400 if error else 409 if revision.stale and typed.get("action") != "redraw" else 200,
        document=document,
        encounter=encounter,
        revision=revision,
        typed=typed,
        unsaved="revision" in typed,
        sides=encounter.sides,
        room=room and room.document,
        members=members,
        has_own_party=bool(room) and not party_is_the_rooms(encounter),
        rows=rows,
        objective_form=ObjectiveForm(say, encounter, typed),
        replaced=_rows(say, encounter, replaced, rule_set),
        removed=[(str(one.id), say.name(one.label_in(game))) for one in encounter.removed],
        characters=library.all("character", game.id),
        side=typed["side"] if typed.get("side") in encounter.sides else encounter.latest_side,
        layout=layout,
        tools=tools,
        tool=typed["tool"] if typed.get("tool") in tools else next(iter(tools), ""),
        rules_name=next_rules(library, room).name if room else same,
        rules=say.say(_rules_in_brief(encounter, rule_set)),
        additions=added_by(encounter.room_rules, rule_set) if encounter.room_rules else [],
        rule_sets=rule_sets,
        rooms=[one for one in library.all("room", game.id) if "sample" not in one.body],
        needs_a_room=encounter.needs_a_room,
        problem=say.error_text(error) if error else "",
        cannot_start=cannot_start,
        warnings=warnings,
    )


def _readiness(say: Narrator, encounter: Encounter) -> tuple[list[str], str]:
    """Its warnings, and why it can't start, if it can't."""
    if encounter.needs_a_room:
        return [], say("ui-setup.needs-a-room")
    if not encounter.room and len(set(map(encounter.side_of, encounter.entries))) < 2:
        return [], say("ui-encounter.needs-two-sides")
    try:
        warnings = list(map(say.say, encounter.scenario().warnings))
    except InputError as reason:
        return [], say.error_text(reason)
    under_way = encounter.room and not encounter.room.session.fight.state.outcome
    return warnings, say("error-fight-under-way") if under_way else ""


def _rows(
    say: Narrator, encounter: Encounter, entries: list[EncounterEntry], rule_set: RuleSet
) -> list[LineUpRow]:
    rows, before = [], dict[str, int]()
    for one in entries:
        name = say.name(one.label_in(encounter.game))
        number = before.get(name, 0) + 1
        before[name] = number + one.setup.count - 1
        gauges = gauges_at_rest(say, encounter.game, one.character, rule_set, one.setup.object)
        name = numbered(name, number) if number > 1 else name
        drawn = likeness(name, piece_in(encounter.game, one.character))
        rows.append(LineUpRow(str(one.id), one, name, encounter.side_of(one), gauges, drawn))
    return rows


def _members(say: Narrator, room: Room) -> list[model.Card]:
    """Those who are present. One who is out of a fight under way will be back for the next."""
    cards = {one.id: card(say, one) for one in room.view(GM).cards()}
    return [
        cards.get(one.id) or _bare_card(one.id, likeness(one.name, one.piece), PARTY)
        for one in with_the_party(room)
    ]


def _bare_card(id: str, who: Likeness | model.Card, side: str, place: Position | None = None) -> model.Card:
    return model.Card(id, who.name, side, position=place, portrait=who.portrait, colour=who.colour)


def _board(
    say: Narrator, encounter: Encounter, rows: list[LineUpRow], members: list[model.Card]
) -> tuple[board_layout.BoardLayout | None, dict[str, str]]:
    """With the label of each thing that can be placed."""
    places, cards, tools = token_places(encounter), list[model.Card](), dict[str, str]()
    for row in rows:
        count, (stem, number) = row.entry.setup.count, split_number(row.name)
        tools[row.id] = f"{row.name} ×{count}" if count > 1 else row.name
        for index, place in enumerate(places.get(row.id, ())):
            name = numbered(stem, int(number[1:] or 1) + index) if count > 1 else row.name
            cards.append(_bare_card(f"{row.id}/{index}", row.likeness._replace(name=name), row.side, place))
    if PARTY in places:
        tools[PARTY] = say("ui-setup.whole-party")
        party = members or [model.Card("", say("ui-room.members"), PARTY)]
        for index, (one, place) in enumerate(zip(party, places[PARTY], strict=False)):
            cards.append(_bare_card(f"{PARTY}/{index}", one, PARTY, place))
            tools |= {cards[-1].id: one.name} if len(party) > 1 else {}
    tools |= {terrain: say(f"ui-encounter.{terrain}") for terrain in TERRAIN if encounter.board}
    board = fight_view.board(encounter.board)
    return board_layout.lay_out(board, cards, encounter.sides, None if board else _PLANE), tools


def _rules_in_brief(encounter: Encounter, rule_set: RuleSet) -> Phrase:
    game, active = encounter.game, rule_set.settings()
    usual: dict[str, Any] = {kind.id: plain(kind()) for kind in game.rules if kind.id in active}
    return phrase(
        "rules-in-brief",
        on=sum(rule.id in active for rule in game.house_rules),
        total=len(game.house_rules),
        changes=sum(active[id] != settings for id, settings in usual.items()),
        own=sum(rule.id in active for rule in game.custom_rules),
    )
