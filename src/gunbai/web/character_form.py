"""A character's form: what was typed into it, whom that comes to, and which boxes are in sight."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from msgspec import Struct, inspect

from gunbai.engine.combatants.changes import spelt_out
from gunbai.engine.combatants.characters import by_path, hit_points_in, revised, without
from gunbai.engine.game import Game
from gunbai.engine.views.narration import Narrator
from gunbai.present.character_sheet import SheetRow, sheet_rows
from gunbai.present.portraits import likeness, piece_in
from gunbai.text.phrases import InputError, Phrase
from gunbai.text.schema import describe, get_loosely, overlay, plain
from gunbai.web import forms

_ANY_HIT_POINTS = {"max_hp": 10}


class CharacterForm:
    def __init__(self, game: Game[Any], say: Narrator, stored: dict[str, Any]) -> None:
        self._game, self._say = game, say
        schema = describe(game.character)
        assert isinstance(schema, inspect.StructType)
        self._schema, self._reader = schema, forms.FormReader(game, {})
        self.body = spelt_out(game, stored)
        self.is_monster = False
        self.name = ""
        self.error: InputError | None = None
        self._warnings: list[Phrase] = []
        self._sheet: list[SheetRow] = []

    def lay_out(self, as_monster: bool, guess: bool) -> None:
        wanted = as_monster or (guess and self._looks_like_a_monster())
        self.is_monster = wanted and bool(self._game.monster_essentials)

    def _looks_like_a_monster(self) -> bool:
        """Whether it has anything that only a monster's form shows, or counts on assumed values."""
        game = self._game
        shared = {path.partition(".")[0] for path in game.essentials}
        own = (path for path in game.monster_essentials if path.partition(".")[0] not in shared)
        return bool(game.assumed(self.body)) or any(_has(self.body, path) for path in own)

    def take_typed(self, posted: Mapping[str, str], onto_template: bool) -> None:
        """Onto a template, what was typed wins, and typed rows go before the template's."""
        self._reader = forms.FormReader(self._game, posted)
        typed = self._reader.read(self._schema) or {}
        if self.is_monster:
            typed = self._game.as_monster(typed, self.body)
        if not onto_template:
            self.body = revised(self.body, typed)
            return
        unasked, _ = _with_gear_used(self._game, {})
        typed = {key: value for key, value in typed.items() if value != unasked.get(key)}
        for key, rows in typed.items():
            if isinstance(rows, list) and isinstance(listed := get_loosely(self.body, key), list):
                typed[key] = rows + [one for one in listed if _name_of(one) not in map(_name_of, rows)]
        self.body = overlay(self.body, typed)

    def check(self) -> None:
        """A monster with no hit points is asked for those, and not for all that they'd let be assumed."""
        game, body = self._game, self.body
        try:
            with self._reader.mistakes as mistakes:
                if self.is_monster and not hit_points_in(body) and self._awaits_hit_points():
                    if "max_hp" not in body:
                        mistakes.add(InputError("error-missing-key", word="max_hp"))
                    body = _ANY_HIT_POINTS | body
                fighter, self._warnings = game.build_combatant(body)
        except InputError as error:
            self.error, self._warnings = error, []
        else:
            self.name, self._sheet = fighter.name, sheet_rows(self._say, game.summarise(fighter))

    def _awaits_hit_points(self) -> bool:
        return self._game.assumed(self.body | _ANY_HIT_POINTS) != self._game.assumed(self.body)

    def drawn(self) -> dict[str, Any]:
        """What `character.html` needs of it."""
        game, say = self._game, self._say
        in_sight = (game.monster_essentials if self.is_monster else game.essentials) or list(
            game.character.__struct_fields__
        )
        builder = forms.FieldBuilder(game, say, in_sight, self._reader.left_over)
        others = builder.members(self._schema, "", *_with_gear_used(game, self.body))
        portrait, colour = (forms.take(others, f"piece.{key}") for key in ("portrait", "color"))
        essentials = [field for path in in_sight if (field := forms.take(others, path))]
        fields, blanks = [*essentials, *others], builder.traits.blanks()
        self._show_assumed(fields)
        for one in essentials:
            if one.kind == "rows" and self.is_monster:
                one.label = say("ui-character.attacks")
            elif one.name.endswith(".like"):
                one.label = say.field(one.name.partition(".")[0])
            elif one.kind == "traits" and "." in one.name:
                one.label = say("ui-character.attack-traits")
        if self.error:
            forms.point_out(self.error, fields, say)
        return {
            "is_monster": self.is_monster,
            "problem": say.error_text(self.error) if self.error else "",
            "warnings": list(map(say.say, self._warnings)),
            "sheet": self._sheet,
            "essentials": essentials,
            "others": others,
            "likeness": likeness(self.name, piece_in(game, self.body)),
            "picker_boxes": {"portrait": portrait, "colour": colour} if portrait else {},
            "blank_traits": blanks,
            "datalists": forms.datalists([*fields, *blanks.values()]),
        }

    def _show_assumed(self, fields: list[forms.Field]) -> None:
        """Until the hit points are given, the values that follow from them aren't known."""
        known = self._game.assumed(self.body)
        assumed = known or (self._game.assumed(self.body | _ANY_HIT_POINTS) if self.is_monster else {})
        values = by_path(assumed)
        for one in (inner for field in fields for inner in field.walk()):
            if one.name in values:
                one.assumed, one.required = True, False
                one.hint = self._say(f"ui-assumed.{'value' if known else 'later'}", value=values[one.name])
            elif one.name == "max_hp" and values and self._game.assumed(_ANY_HIT_POINTS):
                one.required, one.hint = True, ""


def _has(body: Any, path: str) -> bool:
    for key in path.split("."):
        body = get_loosely(body, key) if isinstance(body, Mapping) else None
    return body is not None


def _name_of(item: Any) -> Any:
    return get_loosely(item, "name") or get_loosely(item, "like") if isinstance(item, Mapping) else item


def _with_gear_used(game: Game[Any], body: dict[str, Any]) -> tuple[dict[str, Any], dict[str, Any]]:
    """The body with any gear named that it gets without asking, and what its gear's empty boxes come to."""
    hints = {}
    with suppress(InputError):
        one, _ = game.build_combatant(overlay(body, {"name": get_loosely(body, "name") or "-"}))
        worn = [key for key in game.pickers if isinstance(getattr(one, key, None), Struct)]
        for key, gear in plain(one).items():
            written = get_loosely(body, key)
            if isinstance(gear, list) and isinstance(written, list):
                pairs = zip(gear, written, strict=False)
                hints[key] = [_unwritten(*pair) for pair in pairs if isinstance(pair[0], dict)] or None
            elif key in worn and gear and not (written and isinstance(written, Mapping)):
                body = overlay(body, {key: gear.get("name") or gear})
    return body, hints


def _unwritten(used: dict[str, Any], written: Any) -> dict[str, Any]:
    return without(used, *written) if isinstance(written, Mapping) else used
