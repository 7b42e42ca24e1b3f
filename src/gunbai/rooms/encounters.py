"""A fight being set up. It is a scenario with its rules inside it, and may be unfinished."""

from copy import deepcopy
from typing import Any

from msgspec.structs import replace

from gunbai.engine.combatants.characters import without
from gunbai.engine.combatants.roster import side_called
from gunbai.engine.decisions.bots import tactic_names
from gunbai.engine.game import Game
from gunbai.engine.positions.board import Board, spell
from gunbai.engine.positions.copy_placement import place_copies
from gunbai.engine.state import MOST_COMBATANTS, Position
from gunbai.files.rule_files import selection_in
from gunbai.files.scenario_combatants import CombatantSetup
from gunbai.files.scenarios import SCENARIO_KEYS, Scenario, scenario_from
from gunbai.text.normalise import find
from gunbai.text.phrases import InputError
from gunbai.text.schema import get_loosely, plain, read, respell

SIDES = ("party", "enemy")
_USUAL_BOARD = Board(16, 9)


def _written(board: Board) -> dict[str, Any]:
    squares = {"blocked": board.blocked, "pits": board.pits}
    return {"width": board.width, "height": board.height} | {
        key: list(map(spell, some)) for key, some in squares.items() if some
    }


class EncounterEntry:
    """A character as written, and their part in this fight."""

    def __init__(self, game: Game[Any], written: dict[str, Any]) -> None:
        written = respell(written, game.synonyms)
        self.character = {
            key: value for key, value in written.items() if not find(key, CombatantSetup.__struct_fields__)
        }
        setup = {key: value for key, value in written.items() if key not in self.character}
        self.setup = read(setup, CombatantSetup)

    def written(self) -> dict[str, Any]:
        return {**self.character, **plain(self.setup)}

    def name_in(self, game: Game[Any]) -> str:
        """Empty for one who can't be made from what this customised game has."""
        try:
            return str(game.build_combatant(self.character)[0].name)
        except InputError:
            return ""


class Encounter:
    def __init__(self, game: Game[Any], body: dict[str, Any], language: str = "") -> None:
        body = {find(key, SCENARIO_KEYS) or key: value for key, value in deepcopy(body).items()}
        title, rules = body.get("title", ""), body.get("rules", {})
        self._game = game
        self.title = str(
            title.get(language) or next(iter(title.values()), "") if isinstance(title, dict) else title
        )
        self._unedited: dict[str, Any] = {key: body[key] for key in ("summary", "drill") if key in body}
        self.rules = rules if isinstance(rules, dict) else {"preset": rules}
        self.tactics: dict[str, Any] = body.get("tactics", {})
        self.round_limit: int | None = body.get("round_limit")
        self.board = read(body.get("board") or _written(_USUAL_BOARD), Board) if game.on_squares else None
        self.entries = [EncounterEntry(game, written) for written in body.get("combatant", [])]
        for one in self.entries:
            one.setup.tactics = find(one.setup.tactics, self.tactic_names) or one.setup.tactics
        if self.board and not self.placed:
            self.use_positions(True)

    @classmethod
    def of(cls, scenario: Scenario, document: dict[str, Any], language: str) -> "Encounter":
        """With the board and the places that the game gave a scenario which left them out."""
        if not (board := scenario.state.board):
            return cls(scenario.game, document, language)
        entries = [EncounterEntry(scenario.game, written) for written in get_loosely(document, "combatant")]
        for one, ids in zip(entries, scenario.entries, strict=True):
            squares = [scenario.state.combatants[id].position for id in ids]
            # The other copies will stand in a file below this one.
            one.setup.position = one.setup.position or min(it for it in squares if it[0] == squares[0][0])
        placed = {"board": _written(board), "combatant": [one.written() for one in entries]}
        return cls(scenario.game, {**without(document, *placed), **placed}, language)

    @property
    def rules(self) -> dict[str, Any]:
        return self._rules

    @rules.setter
    def rules(self, rules: dict[str, Any]) -> None:
        """Its game is the customised game that has their weapons and monsters."""
        self._rules, self.game = rules, self._customised_under(rules)

    def who_would_break_under(self, rules: dict[str, Any]) -> str:
        """The name of someone who needs a monster or gear that these rules lack, if any."""
        customised = self._customised_under(rules)
        names = (one.name_in(self.game) for one in self.entries if not one.name_in(customised))
        return next(filter(None, names), "")

    def change_rules(self, rules: dict[str, Any]) -> None:
        if name := self.who_would_break_under(rules):
            raise InputError("error-rules-strand", name=name)
        self.rules = rules

    @property
    def tactic_names(self) -> list[str]:
        return [*tactic_names(self.game), *self.tactics]

    @property
    def placed(self) -> bool:
        return any(one.setup.position for one in self.entries)

    @property
    def sides(self) -> list[str]:
        sides = list(SIDES)
        for one in self.entries:
            if (side := side_called(one.setup.side, sides, self.game.party)) not in sides:
                sides.append(side)
        return sides

    @property
    def positions(self) -> list[list[Position]]:
        """For each entry, where its copies stand."""
        return place_copies(self.board, [(one.setup.position, one.setup.count) for one in self.entries])

    def side_of(self, entry: EncounterEntry) -> str:
        return side_called(entry.setup.side, self.sides, self.game.party)

    def body(self) -> dict[str, Any]:
        board = self.board and _written(self.board)
        extras = {"round_limit": self.round_limit, "board": board, "tactics": self.tactics}
        return {
            "title": self.title,
            **self._unedited,
            **{key: value for key, value in extras.items() if value},
            "rules": self.rules,
            "combatant": [one.written() for one in self.entries],
        }

    def scenario(self, sides: int = 2) -> Scenario:
        """Raises InputError for as long as it can't be played."""
        return scenario_from({"game": self.game.id, **self.body()}, sides=sides)

    def add(self, character: dict[str, Any], side: str, copies: int = 1) -> None:
        """Anyone but the party is played by a bot, until the GM says otherwise."""
        if len(self.entries) + copies > MOST_COMBATANTS:
            raise InputError("error-too-many-combatants", limit=MOST_COMBATANTS)
        written = {**character, "side": side, "bot": side != SIDES[0]}
        for _ in range(copies):
            entry = EncounterEntry(self.game, deepcopy(written))
            if self.placed or self.board:
                self._place(entry)
            self.entries.append(entry)

    def replace(self, old: dict[str, Any], new: dict[str, Any] | None) -> None:
        """In the last entry that has the old character, if any still does. None removes that entry."""
        entry = next((one for one in reversed(self.entries) if one.character == old), None)
        if entry and new:
            entry.character = new
        elif entry:
            self.entries.remove(entry)

    def copy(self, entry: EncounterEntry) -> None:
        """The copy is listed and stands where a greater `count` would have put it."""
        self.add(entry.character, entry.setup.side)
        duplicate = self.entries.pop()
        groups = [(one.setup.position, one.setup.count + (one is entry)) for one in self.entries]
        places = place_copies(self.board, groups)[self.entries.index(entry)]
        duplicate.setup = replace(entry.setup, count=1, position=places[-1] if places else None)
        alike = [index for index, one in enumerate(self.entries) if one.character == entry.character]
        self.entries.insert(alike[-1] + 1, duplicate)

    def use_positions(self, wanted: bool) -> None:
        for one in self.entries:
            one.setup.position = None
        for one in self.entries if wanted else ():
            self._place(one)

    def _customised_under(self, rules: dict[str, Any]) -> Game[Any]:
        return self._game.with_additions(selection_in(self._game, rules).additions)

    def _party(self, added: EncounterEntry) -> str:
        """Where no side is called the party, the first that isn't the enemy is taken for it."""
        sides = [side for one in (*self.entries, added) if (side := self.side_of(one)) != SIDES[1]]
        return sides[0] if sides and SIDES[0] not in sides else SIDES[0]

    def _place(self, entry: EncounterEntry) -> None:
        """The party on the left and the rest on the right, in files outwards from the middle."""
        board = self.board or _USUAL_BOARD
        x = board.width // 4 if self.side_of(entry) == self._party(entry) else board.width * 3 // 4
        taken = {position for copies in self.positions for position in copies}
        free = [square for square in board.around((0, 0), board.width + board.height) if square not in taken]
        top = (board.height + 1) // 2 - (entry.setup.count - 1) // 2
        entry.setup.position = min(free, key=lambda one: (abs(one[0] - x), abs(one[1] - top)), default=(1, 1))
