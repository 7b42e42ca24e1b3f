"""A fight being set up. It is a scenario with its rules inside it, and may be unfinished.

One that was prepared for a room is played with that room's members, under that room's rules.
"""

from contextlib import suppress
from copy import deepcopy
from functools import cached_property
from typing import TYPE_CHECKING, Any

from gunbai.engine.combatants.characters import without
from gunbai.engine.combatants.roster import split_number
from gunbai.engine.decisions.bots import tactic_names
from gunbai.engine.game import Game
from gunbai.engine.rules.rule_set import RuleSet
from gunbai.files.rule_files import rules_from, selection_in, to_rule_file
from gunbai.files.scenario_objectives import WrittenObjective, read_objective
from gunbai.files.scenarios import SCENARIO_KEYS, Scenario, scenario_from, scenario_in_english
from gunbai.games import load_game
from gunbai.rooms.library import Document, unnumbered
from gunbai.rooms.line_up import EncounterEntry, LineUp, written_board
from gunbai.rooms.room import Room
from gunbai.rooms.room_rules import read_encounter, rules_with
from gunbai.text.normalise import find
from gunbai.text.phrases import InputError
from gunbai.text.schema import get_loosely, plain, read

if TYPE_CHECKING:
    from gunbai.rooms.registry import Registry


class Encounter(LineUp):
    def __init__(
        self, game: Game[Any], body: dict[str, Any], language: str = "", room: Room | None = None
    ) -> None:
        body = {
            find(key, SCENARIO_KEYS) or key: value
            for key, value in scenario_in_english(deepcopy(body)).items()
        }
        title, rules = body.get("title", ""), body.get("rules", {})
        super().__init__(game, body, room)
        self.room_rules = room.rule_set if room else None
        self.title = str(
            title.get(language) or next(iter(title.values()), "") if isinstance(title, dict) else title
        )
        self._unedited: dict[str, Any] = {key: body[key] for key in ("summary", "drill") if key in body}
        self.rules = rules if isinstance(rules, dict) else {"preset": rules}
        self.tactics: dict[str, Any] = body.get("tactics", {})
        self.round_limit: int | None = body.get("round_limit")
        self.objectives: list[WrittenObjective] = list(
            map(read_objective, read(body.get("objective", []), list[Any]))
        )
        for one in self.entries:
            one.setup.tactics = find(one.setup.tactics, self.tactic_names) or one.setup.tactics

    @classmethod
    def stored_as(cls, registry: "Registry", document: Document) -> "Encounter":
        room = registry.room(document.room) if document.room else None
        return cls(load_game(document.game), document.body, room=room)

    @classmethod
    def of(cls, scenario: Scenario, document: dict[str, Any], language: str) -> "Encounter":
        """With the board and the places that the game gave a scenario which left them out."""
        document = scenario_in_english(document)
        if not (board := scenario.state.board):
            return cls(scenario.game, document, language)
        entries = [EncounterEntry(scenario.game, written) for written in get_loosely(document, "combatant")]
        if len({one.side for one in scenario.state.combatants.values()}) < 2:  # The left is the party's.
            return cls(scenario.game, {**without(document, "board"), "board": written_board(board)}, language)
        for one, ids in zip(entries, scenario.entries, strict=True):
            squares = [scenario.state.combatants[id].position for id in ids]
            # The other copies will stand in a file below this one.
            one.setup.position = one.setup.position or min(it for it in squares if it[0] == squares[0][0])
        placed = {"board": written_board(board), "combatant": [one.written() for one in entries]}
        return cls(scenario.game, {**without(document, *placed), **placed}, language)

    @property
    def rules(self) -> dict[str, Any]:
        return self._rules

    @rules.setter
    def rules(self, rules: dict[str, Any]) -> None:
        self._rules = rules
        vars(self).pop("game", None)

    @cached_property
    def game(self) -> Game[Any]:
        """The customised game that has its own weapons and monsters, and its room's."""
        return self._game.with_additions(self.rule_set().additions)

    def rule_set(self, rules: dict[str, Any] | None = None, room_rules: RuleSet | None = None) -> RuleSet:
        """What it is played under; or would be, with other rules of its own or of its room's."""
        own, room_rules = self.rules if rules is None else rules, room_rules or self.room_rules
        if not room_rules:
            return rules_from(self._game, own)
        with suppress(InputError):  # They name something that the room no longer has, as `scenario` will say.
            return rules_with(self._game, room_rules, own)
        return room_rules

    def rules_to_edit(self) -> dict[str, Any]:
        """Its own; or, if those name its room's and can't be read alone, all that it is played under."""
        with suppress(InputError):
            selection_in(self._game, self.rules)
            return self.rules
        return to_rule_file(self._game, self.rule_set()) if self.room else self.rules

    def who_would_break_under(self, rules: dict[str, Any], room_rules: RuleSet | None = None) -> str:
        """The name of someone who needs a monster or gear that these rules lack, if any."""
        customised = self._game.with_additions(self.rule_set(rules, room_rules).additions)
        names = (one.name_in(self.game) for one in self.entries if not one.name_in(customised))
        return next(filter(None, names), "")

    def change_rules(self, rules: dict[str, Any]) -> None:
        if name := self.who_would_break_under(rules):
            raise InputError("error-rules-strand", name=name)
        self.rules = rules

    @property
    def tactic_names(self) -> list[str]:
        return list(dict.fromkeys([*tactic_names(self._game), *self.tactics]))

    def revise(self, entry: EncounterEntry, character: dict[str, Any]) -> None:
        """Objectives follow a change of name, unless someone else still has the old one."""
        old = entry.name_in(self.game)
        entry.character = character
        if any(one.name_in(self.game) == old for one in self.entries):
            return
        for objective in self.objectives:
            for key in ("down", "fled", "who"):
                stem, number = split_number(getattr(objective, key) or "")
                if old and find(stem, [old]):
                    setattr(objective, key, entry.label_in(self.game) + number)

    def as_written(self) -> dict[str, Any]:
        """The keys of its file."""
        board = self.board and written_board(self.board)
        extras = {
            "round_limit": self.round_limit,
            "board": board,
            "party_start": plain(self.party_start),
            "tactics": self.tactics,
        }
        return {
            "title": self.title,
            **self._unedited,
            **{key: value for key, value in extras.items() if value},
            "rules": self.rules,
            **({"objective": plain(self.objectives)} if self.objectives else {}),
            "combatant": [one.written() for one in self.entries],
        }

    def body(self) -> dict[str, Any]:
        """What is stored."""
        return self.as_written() | self._stored_rows()

    def standing_alone(self) -> dict[str, Any]:
        """As written, but with its room's rules in it, so that it is the same fight anywhere."""
        rules = to_rule_file(self._game, self.rule_set()) if self.room else self.rules
        return self.as_written() | {"rules": rules}

    def scenario(self, rules: RuleSet | None = None) -> Scenario:
        """The whole fight as it would start now. Raises InputError for as long as it can't be played.

        `rules` take the place of the room's, or outside a room of its own.
        """
        return self.room.prepare(self._read(rules), rules) if self.room else self._read(rules)

    def start(self, name: str) -> None:
        """In its room. `name` serves if it has no title."""
        assert self.room
        self.room.begin_fight(self._read(), unnumbered(self.title or name))

    def _read(self, rules: RuleSet | None = None) -> Scenario:
        """Without any members."""
        document = {"game": self._game.id, **self.as_written()}
        if not self.room_rules:
            return scenario_from(document, rule_set=rules)
        if not self.entries:
            raise InputError("error-no-opposition")
        return read_encounter(self._game, rules or self.room_rules, document)
