"""A combatant as one seat sees them."""

from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from gunbai.engine.combatants.combatant import Combatant, Piece, Position
from gunbai.engine.decisions.overrides import ROUND_END
from gunbai.engine.effects import Duration, Effect, describe, describe_change
from gunbai.engine.game import Gauge
from gunbai.engine.play.session import Session
from gunbai.engine.positions.board import Direction
from gunbai.engine.rules.hook_points import CLOCK_RUNS, HeldEffect
from gunbai.engine.views.fallbacks import or_else, or_nothing
from gunbai.engine.views.seat import Seat
from gunbai.engine.views.secret_rules import Mask
from gunbai.engine.views.viewer import Viewer
from gunbai.text.phrases import Phrase, phrase


class CardView(Struct):
    id: str
    name: str
    side: str
    standing: bool
    put_out_by: list[Phrase]
    """Those of the `effects` that keep them from acting."""
    gone: bool
    """Dead, fled or destroyed, and so past help."""
    position: Position | None
    facing: Direction | None
    reach: float
    unseen: bool
    """Some other side doesn't know that they are there."""
    effects: list[Phrase]
    gear: list[Phrase]
    traits: list[Phrase]
    intentions: list[Phrase]
    gauges: list[Gauge]
    bot: bool
    orders: dict[str, str]
    types_dice: bool
    shown: str
    """To other sides: `nothing`, `gauges` or `everything`."""
    is_object: bool
    piece: Piece | None
    """Their portrait and colour, which whoever sees them sees."""


class Cards:
    def __init__(self, session: Session, seat: Seat, viewer: Viewer, mask: Mask) -> None:
        self._session, self._seat, self._viewer, self._mask = session, seat, viewer, mask

    def card(self, one: Combatant) -> CardView:
        game, known, trusted = self._session.game, self._viewer.knows(one), self._viewer.is_with(one)
        in_scene = self._session.fight.state.is_scene
        conditions = self.conditions(one)
        return CardView(
            one.id,
            one.name,
            one.side,
            one.standing or one.intact,
            [words for kind, words in conditions.items() if kind in one.put_out_by],
            not one.intact if one.is_object else "dead" in conditions or "fled" in conditions,
            None if in_scene else one.position,
            None if in_scene else one.facing,
            0 if one.is_object else one.reach,
            trusted and bool(one.unseen_by),
            [*conditions.values(), *map(describe_change, one.timed_changes if known else ())],
            self._mask(game.gear(one, known)),
            [label for label, _ in game.traits_in_words(one)] if known else [],
            game.intentions(one) if trusted else [],
            [
                gauge
                for gauge in or_nothing(self._session, partial(game.gauges, self._session.fight, one))
                if (trusted if gauge.secret else known or one.gauges_shown)
            ],
            one.bot and trusted,
            dict(one.orders) if self._seat.controls(one.id) else {},
            one.types_dice and self._seat.controls(one.id),
            "everything" if one.revealed else "gauges" if one.gauges_shown else "nothing",
            one.is_object,
            one.piece and replace(one.piece, sheet_url=""),
        )

    def conditions(self, one: Combatant) -> dict[str, Phrase]:
        """Those that a card shows. The keys are their kinds, which are for no player's eyes."""
        noticed = (it for it in one.effects.values() if self._notices(one, it))
        return {it.kind: self._mask(self._effect(one, it)) for it in noticed}

    def _notices(self, bearer: Combatant, effect: Effect) -> bool:
        if effect.secret or (effect.target and not self._viewer.sees(self._session.fight[effect.target])):
            return self._viewer.is_with(bearer)
        return not effect.quiet or self._viewer.knows(bearer)

    def _effect(self, bearer: Combatant, effect: Effect) -> Phrase:
        if effect.quiet and effect.duration == Duration(ROUND_END):  # Everyone may have one each round.
            return describe(effect, timed=False)
        fight = self._session.fight
        with fight.what_if():
            runs = partial(CLOCK_RUNS.allow, fight, HeldEffect(bearer, effect), effect.kind)
            paused = effect.duration and not or_else(self._session, True, runs)
        return phrase("until-paused", effect=describe(effect, timed=False)) if paused else describe(effect)
