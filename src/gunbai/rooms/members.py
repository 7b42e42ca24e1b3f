"""What the GM does to a room's members. Each change is an override, and so can be undone."""

from collections.abc import Mapping, Sequence
from typing import Any

from gunbai.engine.combatants.combatant import Piece
from gunbai.engine.combatants.sheet_model import unique_name
from gunbai.engine.decisions.member_calls import PIECE, REPLACE
from gunbai.engine.decisions.options import Answer
from gunbai.engine.decisions.overrides import MANUAL
from gunbai.engine.decisions.scene_calls import REJOIN
from gunbai.engine.play.scenes import members_of
from gunbai.engine.views.seat import GM
from gunbai.rooms.room import Room
from gunbai.rooms.seats import SeatLink
from gunbai.text.normalise import find
from gunbai.text.phrases import InputError
from gunbai.text.schema import overlay, plain


def member_of(room: Room, id: str) -> Any:
    if (member := next((one for one in room.members if one.id == id), None)) is None:
        raise InputError("error-no-such-member")
    return member


def with_the_party(room: Room) -> list[Any]:
    """Those who have not been sent away, whatever has become of them in a fight."""
    here = members_of(room.session.game, room.session.fight.state)
    return [one for one in room.members if here[one.id]]


def character_of(room: Room, id: str) -> dict[str, Any]:
    return dict(plain(room.session.game.to_character(member_of(room, id))))


def namesake_of(room: Room, name: str) -> Any | None:
    by_name = {one.name: one for one in room.members}
    return by_name.get(find(name, by_name) or "")


def free_name(room: Room, name: str, player: str = "") -> str:
    """Beside a namesake, it ends in the player's name, or else in a number that no foe's copy would have."""
    if not namesake_of(room, name):
        return name
    theirs = f"{name[:38]}（{player}）"
    if player and not namesake_of(room, theirs):
        return theirs
    return unique_name(name, [name, *(one.name for one in room.members)])


def add(room: Room, character: Mapping[str, Any], player: str = "") -> tuple[Any, SeatLink]:
    return room.add_members([_newcomer(room, character, player)])[0]


def add_all(room: Room, characters: Sequence[Mapping[str, Any]]) -> list[tuple[Any, SeatLink]]:
    """Either all are added or none. Each is named once those before them have joined."""
    return room.add_members(_newcomer(room, character) for character in characters)


def _newcomer(room: Room, character: Mapping[str, Any], player: str = "") -> Mapping[str, Any]:
    game, state = room.session.game, room.session.fight.state
    if not (state.outcome or state.members):  # It came from a save, and has no list of members to add to.
        raise InputError("error-fight-under-way")
    name = game.build_combatant(character)[0].name
    if (free := free_name(room, name, player)) != name:
        character = overlay(game.in_english(character), {"name": free})
    return character


def replace(
    room: Room, id: str, character: Mapping[str, Any], was: Mapping[str, Any], ends: Sequence[str] = ()
) -> None:
    """Make the changes that lead from `was` to `character`, and end those conditions."""
    member_of(room, id)
    build = room.session.game.build_combatant
    if ends or build(character)[0] != build(was)[0]:
        with room.changing_members():
            args = {"who": id, "character": character, "was": was, "ends": ends}
            room.override(GM, Answer(REPLACE, plain(args)))


def change_piece(room: Room, id: str, changes: Mapping[str, str]) -> None:
    """A portrait or a colour, for anyone in the room."""
    piece = room.session.fight[id].piece or Piece()
    if any(getattr(piece, key) != value for key, value in changes.items()):
        room.override(GM, Answer(PIECE, {"who": id, "changes": changes}))


def set_away(room: Room, id: str, away: bool) -> None:
    """One who is away keeps everything, but is in no scene or fight, and no time passes for them."""
    if (member_of(room, id) in with_the_party(room)) != away:
        return
    if not room.session.fight.state.outcome:
        raise InputError("error-fight-under-way")
    with room.changing_members():
        room.override(GM, Answer("remove" if away else REJOIN, {"who": id}))


def take_from_the_bot(room: Room, id: str) -> None:
    one = room.session.fight.state.combatants.get(id)
    if one and one.bot:
        room.override(GM, Answer("bot", {"people": [id], "tactics": MANUAL}))
