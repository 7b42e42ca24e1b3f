"""Who takes part in a fight that is being set up: on which side, how many, and where they stand."""

from copy import deepcopy
from functools import cached_property
from typing import Any

from msgspec import Struct, convert
from msgspec.structs import replace

from gunbai.engine.combatants.combatant import Position
from gunbai.engine.combatants.roster import side_called
from gunbai.engine.game import Game
from gunbai.engine.play.scenes import party_side
from gunbai.engine.positions.board import Board, spell
from gunbai.engine.positions.copy_placement import place_copies
from gunbai.engine.state import MOST_COMBATANTS
from gunbai.files.scenario_combatants import CombatantSetup, combatant_in_english
from gunbai.rooms.room import Room
from gunbai.text.normalise import find
from gunbai.text.phrases import InputError
from gunbai.text.schema import plain, read

SIDES = PARTY, ENEMY = ("party", "enemy")
ROWS = "rows"
"""The one key of a stored encounter that is not in its file."""
_USUAL_BOARD = Board(16, 9)
_MOST_REMOVED = 20


class _Removed(Struct):
    id: int
    place: int
    written: dict[str, Any]


class _Rows(Struct, omit_defaults=True):
    """It is left out for as long as each entry's id is its place."""

    ids: list[int] = []
    next_id: int = 0
    removed: list[_Removed] = []


def written_board(board: Board) -> dict[str, Any]:
    squares = {"blocked": board.blocked, "pits": board.pits}
    return {"width": board.width, "height": board.height} | {
        key: list(map(spell, some)) for key, some in squares.items() if some
    }


class EncounterEntry:
    """A character as written, and their part in this fight."""

    def __init__(self, game: Game[Any], written: dict[str, Any], id: int = 0) -> None:
        self.id = id
        """No other entry of its encounter ever has it."""
        written = combatant_in_english(game, written)
        self.character = {
            key: value for key, value in written.items() if not find(key, CombatantSetup.__struct_fields__)
        }
        setup = {key: value for key, value in written.items() if key not in self.character}
        self.setup = read(setup, CombatantSetup)
        self._names: dict[tuple[Game[Any], str], str] = {}
        """Finding a name builds the whole character, and a page asks for each many times."""

    def written(self) -> dict[str, Any]:
        return {**self.character, **plain(self.setup)}

    def character_in(self, game: Game[Any]) -> dict[str, Any]:
        """With what an object leaves out filled in."""
        return game.object_character(self.character) if self.setup.object else self.character

    def name_in(self, game: Game[Any]) -> str:
        """Empty for one who can't be made from what this customised game has."""
        if (key := (game, repr(self.character))) not in self._names:
            try:
                self._names[key] = str(game.build_combatant(self.character_in(game))[0].name)
            except InputError:
                self._names[key] = ""
        return self._names[key]

    def label_in(self, game: Game[Any]) -> str:
        return self.name_in(game) or str(self.character.get("name") or self.character.get("like", "?"))


class LineUp:
    def __init__(self, game: Game[Any], body: dict[str, Any], room: Room | None) -> None:
        self._game, self.room = game, room
        self.board = (
            read(body.get("board") or written_board(_USUAL_BOARD), Board) if game.on_squares else None
        )
        self.party_start = read(body.get("party_start", []), list[Position])
        combatants, rows = body.get("combatant", []), convert(body.get(ROWS, {}), _Rows)
        ids = rows.ids if len(rows.ids) == len(combatants) else range(len(combatants))
        self.entries = [EncounterEntry(game, *pair) for pair in zip(combatants, ids, strict=True)]
        self._next_id, self._removed = max(rows.next_id, len(combatants)), rows.removed
        if self.board and not self.placed:
            self.use_positions(True)

    @property
    def placed(self) -> bool:
        return any(one.setup.position for one in self.entries)

    @property
    def sides(self) -> list[str]:
        sides = list(SIDES)
        for one in self.entries:
            if (side := self._side_among(one, sides)) not in sides:
                sides.append(side)
        return sides

    @property
    def positions(self) -> list[list[Position]]:
        """For each entry, where its copies stand."""
        return place_copies(self.board, [(one.setup.position, one.setup.count) for one in self.entries])

    @property
    def removed(self) -> list[EncounterEntry]:
        """Those that can be taken back, the latest first."""
        return [EncounterEntry(self._game, one.written, one.id) for one in reversed(self._removed)]

    @property
    def needs_a_room(self) -> bool:
        """It is in none, and has one side, which is not the party."""
        sides = set(map(self.side_of, self.entries))
        return not self.room and len(sides) == 1 and PARTY not in sides

    @property
    def latest_side(self) -> str:
        """The side to which someone was last added."""
        latest = max(self.entries, key=lambda one: one.id, default=None)
        if self.room and (not latest or self.is_stand_in(latest)):
            return ENEMY
        return self.side_of(latest) if latest else PARTY

    def entry(self, id: str) -> EncounterEntry | None:
        return next((one for one in self.entries if str(one.id) == id), None)

    def side_of(self, entry: EncounterEntry) -> str:
        side = self._side_among(entry, list(SIDES))
        return side if side in SIDES else self._side_among(entry, self.sides)

    def is_stand_in(self, entry: EncounterEntry) -> bool:
        """One of a file's own party, whom the room's members replace if it has any."""
        setup = entry.setup
        stays = setup.bot or setup.ally or setup.object or setup.arrives
        return bool(self.room) and not stays and self.side_of(entry) == PARTY

    def add(self, character: dict[str, Any], side: str, count: int = 1) -> EncounterEntry:
        if sum(one.setup.count for one in self.entries) + count > MOST_COMBATANTS:
            raise InputError("error-too-many-combatants", limit=MOST_COMBATANTS)
        entry = self._new_entry({**deepcopy(character), "side": side, "count": count})
        self.change_side(entry, side)
        if self.placed or self.board:
            self._place(entry)
        self.entries.append(entry)
        return entry

    def change_side(self, entry: EncounterEntry, side: str) -> None:
        """A bot plays anyone but the players' own party, until the GM says otherwise."""
        entry.setup.side = side
        in_party = self.side_of(entry) == PARTY
        entry.setup.ally = in_party and bool(self.room)
        entry.setup.bot = entry.setup.ally or not in_party

    def replace(self, old: dict[str, Any], new: dict[str, Any] | None) -> None:
        """In the last entry that has the old character, if any still does. None removes that entry."""
        entry = next((one for one in reversed(self.entries) if one.character == old), None)
        if entry and new:
            entry.character = new
        elif entry:
            self.entries.remove(entry)
            self._next_id -= entry.id == self._next_id - 1  # As if it had never been added.

    def remove(self, entry: EncounterEntry) -> None:
        removed = _Removed(entry.id, self.entries.index(entry), entry.written())
        self._removed = [*self._removed, removed][-_MOST_REMOVED:]
        self.entries.remove(entry)

    def take_back(self, id: str) -> None:
        if not (removed := next((one for one in self._removed if str(one.id) == id), None)):
            raise InputError("error-gone")
        entry = EncounterEntry(self._game, removed.written, removed.id)
        taken = {position for copies in self.positions for position in copies}
        if self.entries and not self.placed:
            entry.setup.position = None
        elif self.placed and (not entry.setup.position or entry.setup.position in taken):
            self._place(entry)
        self._removed.remove(removed)
        self.entries.insert(removed.place, entry)

    def copy(self, entry: EncounterEntry) -> None:
        """The copy is listed and stands where a greater `count` would have put it."""
        duplicate = self.add(entry.character, entry.setup.side)
        self.entries.remove(duplicate)
        groups = [(one.setup.position, one.setup.count + (one is entry)) for one in self.entries]
        places = place_copies(self.board, groups)[self.entries.index(entry)]
        duplicate.setup = replace(entry.setup, count=1, position=places[-1] if places else None)
        alike = [index for index, one in enumerate(self.entries) if one.character == entry.character]
        self.entries.insert(alike[-1] + 1, duplicate)

    def split(self, entry: EncounterEntry) -> list[EncounterEntry]:
        """An entry for each of its copies, which stay where they stand."""
        index = self.entries.index(entry)
        places = self.positions[index]
        singles = [entry, *(self._new_entry(deepcopy(entry.written())) for _ in places[1:])]
        for one, place in zip(singles, places, strict=False):
            one.setup.count, one.setup.position = 1, place
        self.entries[index : index + 1] = singles
        return singles

    def use_positions(self, wanted: bool) -> None:
        if not wanted:
            self.party_start = []
        for one in self.entries:
            one.setup.position = None
        for one in self.entries if wanted else ():
            self._place(one)

    def _stored_rows(self) -> dict[str, Any]:
        rows = _Rows([one.id for one in self.entries], self._next_id, self._removed)
        return {} if rows.ids == list(range(rows.next_id)) else {ROWS: plain(rows)}

    def _new_entry(self, written: dict[str, Any]) -> EncounterEntry:
        self._next_id += 1
        return EncounterEntry(self._game, written, self._next_id - 1)

    @cached_property
    def _members_side(self) -> str:
        return party_side(self._game, self.room.session.fight.state) if self.room else PARTY

    def _side_among(self, entry: EncounterEntry, sides: list[str]) -> str:
        if entry.setup.side == self._members_side:
            return PARTY
        return side_called(entry.setup.side, sides, self._game.party)

    def _party(self, added: EncounterEntry) -> str:
        """Where no side is called the party, the first that isn't the enemy is taken for it."""
        sides = [side for one in (*self.entries, added) if (side := self.side_of(one)) != ENEMY]
        return sides[0] if sides and PARTY not in sides and not self.room else PARTY

    def _place(self, entry: EncounterEntry) -> None:
        """The party on the left and the rest on the right, in files outwards from the middle."""
        board = self.board or _USUAL_BOARD
        x = board.width // 4 if self.side_of(entry) == self._party(entry) else board.width * 3 // 4
        taken = {position for copies in (*self.positions, self.party_start) for position in copies}
        free = [square for square in board.around((0, 0), board.width + board.height) if square not in taken]
        top = (board.height + 1) // 2 - (entry.setup.count - 1) // 2
        entry.setup.position = min(free, key=lambda one: (abs(one[0] - x), abs(one[1] - top)), default=(1, 1))
