"""The overrides that change a character from a page of its own: its form, a new sheet, or a portrait."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import partial
from typing import TYPE_CHECKING, Any

from gunbai.engine.combatants import revisions
from gunbai.engine.combatants.characters import POOLS
from gunbai.engine.combatants.combatant import Combatant, Piece
from gunbai.engine.combatants.revisions import Difference
from gunbai.engine.combatants.rolled_abilities import with_dice_rolled
from gunbai.engine.decisions.options import Option
from gunbai.engine.decisions.overrides import log
from gunbai.engine.decisions.params import StructuredData, Who
from gunbai.engine.events import Overruled
from gunbai.engine.rules.hook_points import EDITED, OVERRIDES, Edit
from gunbai.engine.rules.hooks import Steps
from gunbai.engine.rules.rule import Rule
from gunbai.text.normalise import find
from gunbai.text.phrases import InputError, phrase
from gunbai.text.schema import overlay, plain, read

if TYPE_CHECKING:
    from gunbai.engine.fight import Fight
    from gunbai.engine.game import Game

REPLACE, PIECE = "replace", "piece"


class MemberCalls(Rule):
    id = "gm.members"
    essential = True

    @OVERRIDES.only(REPLACE)
    def replacement(self, fight: Fight[Any], _: None) -> Iterator[Option]:
        """`was` is the character from which `character` was made, and `ends` lists conditions to take off."""
        who = Who("who", list(fight.state.combatants))
        params = (who, *map(StructuredData, ("character", "was", "ends")))
        yield Option(REPLACE, partial(_replace, fight), params=params, minor=True)

    @OVERRIDES.only(PIECE)
    def piece(self, fight: Fight[Any], _: None) -> Iterator[Option]:
        params = (Who("who", list(fight.state.combatants)), StructuredData("changes"))
        yield Option(PIECE, _change_piece, params=params, minor=True)


def _change_piece(who: Combatant, changes: Any) -> None:
    """It is no part of play, so the log has no line for it."""
    piece = read(overlay(plain(who.piece or {}), read(changes or {}, dict[str, Any])), Piece)
    who.piece = None if piece == Piece() else piece


def _replace(fight: Fight[Any], who: Combatant, character: Any, was: Any, ends: Any) -> Steps[None]:
    """Only what differs between the two characters is changed, so whatever happened in between stands."""
    game = fight.game
    old, _ = game.build_combatant(game.to_character(who) if was is None else read(was, dict[str, Any]))
    changes = _changes(game, who, old, with_dice_rolled(fight, who, read(character, dict[str, Any])))
    _check(fight, who, changes)
    name, made = who.name, revisions.apply(who, changes, game.changed_in_play)
    fight.update_rules()
    made = _within_maximums(fight, who, made)
    gone = {one.path[-1] for one in made if one.removes_an_item}
    _let_go_of(who, gone)
    log(fight, phrase("gm-replaced" if name == who.name else "gm-replaced.renamed", name=name), who)
    gauges = {*POOLS, *(gauge.name for gauge in game.gauges(fight, who) if not gauge.secret)}
    for path, before, after in made:
        if path[0] in gauges and None not in (before, after):
            note = phrase("gm-set", path=path[0], before=before, after=after)
            fight.emit(Overruled(note, who=who.id, audience=fight.side_of(who)))
    for kind in [kind for kind in read(ends or [], list[str]) if kind in who.effects]:
        fight.end(who, kind)
        made.append(Difference(("effects", kind), True, False))
    for path, before, after in made:
        yield from EDITED.fire(fight, Edit(who, path, before, after))


def _changes(
    game: Game[Any], who: Combatant, old: Combatant, character: Mapping[str, Any]
) -> list[Difference]:
    """With what the game derives from them, unless play has moved that since."""
    new, _ = game.build_combatant(character)
    written = {*game.character.__struct_fields__, "effects"}
    # What is derived from a gauge is left to the rules that hear of the edit.
    gauges = [one.name for one in game.gauges(game.alone(old, None), old) if one.name in written]
    pinned = {name: getattr(old, name) for name in gauges if name not in POOLS}
    same_gauges, _ = game.build_combatant(overlay(character, pinned))
    changes = [
        one
        for one in revisions.differences(old, same_gauges)
        if one.path[0] not in pinned
        if one.path[0] in written or len(one.path) > 1 or getattr(who, one.path[0]) == one.before
    ]
    return changes + [
        Difference((name,), before, getattr(new, name))
        for name, before in pinned.items()
        if getattr(new, name) != getattr(same_gauges, name)
    ]


def _check(fight: Fight[Any], who: Combatant, changes: list[Difference]) -> None:
    others = [one.name for one in fight.state.combatants.values() if one is not who]
    for change in changes:
        if change.path == ("name",) and find(change.after, others):
            raise InputError("error-name-taken", name=change.after)
        # Plans and actions under way name their weapons and spells.
        if change.removes_an_item and not fight.state.is_scene:
            raise InputError("error-removal-in-a-fight", item=change.path[-1])


def _within_maximums(fight: Fight[Any], who: Combatant, made: list[Difference]) -> list[Difference]:
    for gauge in fight.game.gauges(fight, who):
        if gauge.name in fight.game.changed_in_play and gauge.value > gauge.maximum:
            before = next((one.before for one in made if one.path == (gauge.name,)), gauge.value)
            setattr(who, gauge.name, gauge.maximum)
            made = [one for one in made if one.path != (gauge.name,)]
            made.append(Difference((gauge.name,), before, gauge.maximum))
    return made


def _let_go_of(who: Combatant, gone: set[str]) -> None:
    """Nothing that play keeps may go on naming gear that is no longer there, as what is wielded does."""
    for field in (field for field in who.read_only if field not in Combatant.read_only):
        value = getattr(who, field, None)
        if isinstance(value, str) and value in gone:
            setattr(who, field, "")
        elif isinstance(value, list):
            value[:] = [item for item in value if not (isinstance(item, str) and item in gone)]
    who.effects = {kind: effect for kind, effect in who.effects.items() if effect.item not in gone}
