"""A sheet pasted for someone who is already a member: what it would change, and making the chosen changes."""

from collections.abc import Collection, Mapping
from typing import Any

from msgspec import Struct

from gunbai.engine.combatants import revisions
from gunbai.engine.combatants.characters import POOLS
from gunbai.engine.combatants.combatant import Piece
from gunbai.engine.combatants.number_changes import with_timed_changes
from gunbai.engine.combatants.revisions import Difference
from gunbai.rooms import members
from gunbai.rooms.room import Room


class SheetChange(Struct):
    difference: Difference
    kind: str
    """`new` is made unless refused. The rest are made only if asked: `lower`, which may undo growth,
    `absent`, for what the sheet leaves out, and `played`."""

    @property
    def key(self) -> str:
        return "/".join(self.difference.path)


def changes_from(room: Room, id: str, pasted: Mapping[str, Any]) -> list[SheetChange]:
    game = room.session.game
    pasted = with_timed_changes(game, members.member_of(room, id), pasted)
    old, new = (game.build_combatant(one)[0] for one in (members.character_of(room, id), pasted))
    old.piece, new.piece = old.piece or Piece(), new.piece or Piece()
    stated = {*game.to_character(new), *POOLS.values()}
    changes = []
    for one in revisions.differences(old, new):
        if one.path[0] not in game.character.__struct_fields__:  # It is derived, and will follow.
            continue
        if one.path[0] == "piece":
            changes += [SheetChange(one, _kind_on_a_piece(one))] if one.after else []
        elif one.path != ("name",) or not _is_anothers(room, id, one.after):
            changes.append(SheetChange(one, _kind(one, new, stated, game.changed_in_play)))
    return changes


def update(
    room: Room,
    id: str,
    pasted: Mapping[str, Any],
    chosen: Collection[str] | None = None,
    ends: Collection[str] = (),
) -> None:
    """`chosen` has the keys of the changes to make. Without it, they are the `new` ones."""
    game, was = room.session.game, members.character_of(room, id)
    wanted = [
        one.difference
        for one in changes_from(room, id, pasted)
        if (one.kind == "new" if chosen is None else one.key in chosen)
    ]
    updated, _ = game.build_combatant(was)
    if any(one.path[0] == "piece" for one in wanted):
        updated.piece = updated.piece or Piece()
    revisions.apply(updated, wanted)
    members.replace(room, id, game.to_character(updated), was, list(ends))


def _kind(one: Difference, new: Any, stated: Collection[str], played: Collection[str]) -> str:
    if one.path[-1] in played and not (len(one.path) > 1 and None in (one.before, one.after)):
        return "played"
    is_a_field = isinstance(revisions.value_in(new, one.path[:-1]), Struct) and len(one.path) > 1
    left_out = one.before is not None and (
        one.path[0] not in stated or (one.after is None and not is_a_field)
    )
    return "absent" if left_out else "lower" if _is_less(one.after, one.before) else "new"


def _kind_on_a_piece(one: Difference) -> str:
    """A portrait or a colour that they have may have been picked at the table."""
    return "played" if one.before and one.path[-1] != "sheet_url" else "new"


def _is_less(after: Any, before: Any) -> bool:
    """A smaller number, or a list of names that has lost some and gained none."""
    if type(before) is int:
        return after is None or (type(after) is int and after < before)
    lists = all(isinstance(one, list | tuple) for one in (before, after))
    return lists and len(after) < len(before) and all(one in before for one in after)


def _is_anothers(room: Room, id: str, name: str) -> bool:
    """Then the member keeps the name that tells the two apart."""
    namesake = members.namesake_of(room, name)
    return namesake is not None and namesake.id != id
