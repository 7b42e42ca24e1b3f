"""The portraits and colours that were set on an encounter's cards, in a fight whose start was undone.

The room keeps them until that encounter is next started.
"""

from gunbai.engine.combatants.combatant import Combatant, Piece
from gunbai.engine.decisions.member_calls import PIECE
from gunbai.engine.decisions.options import Answer
from gunbai.engine.play.save_format import restore_state
from gunbai.engine.play.session import Session
from gunbai.rooms.library import Library

_KEPT = "kept_pieces"
"""In a room's body: by the fight's title and a combatant's name, their piece as it began and ended."""


def keep(library: Library, room: str, undone: Session) -> None:
    fight = undone.fight
    first = next((step for step in undone.save.steps if step.journal), None)
    if not first or fight.state.is_scene:
        return
    changed = {
        one.name: [_piece_of(one), _piece_of(fight[id])]
        for id, one in restore_state(first.snapshot, fight.game.combatant).combatants.items()
        if id not in fight.state.members and one.piece != fight[id].piece
    }
    if changed:
        document = library.get(room)
        kept = document.body.get(_KEPT, {}) | {undone.save.title: changed}
        library.revise(document, document.body | {_KEPT: kept}, document.name)


def put_back(library: Library, room: str, begun: Session) -> None:
    """Except on anyone who has been given another piece in the encounter meanwhile."""
    document = library.get(room)
    kept = dict(document.body.get(_KEPT, {}))
    if not (changed := kept.pop(begun.save.title, None)):
        return
    for one in list(begun.fight.state.combatants.values()):
        if (pieces := changed.get(one.name)) and pieces[0] == _piece_of(one):
            begun.override(Answer(PIECE, {"who": one.id, "changes": pieces[1]}), own_setting=True)
    library.revise(document, document.body | {_KEPT: kept}, document.name)


def _piece_of(one: Combatant) -> dict[str, str]:
    piece = one.piece or Piece()
    return {"portrait": piece.portrait, "color": piece.color}
