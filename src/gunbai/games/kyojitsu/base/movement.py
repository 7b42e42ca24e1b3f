"""The board: taking one's place on it, moving across it at each phase's end, and facing."""

from gunbai.engine.decisions.overrides import ROUND_END
from gunbai.engine.decisions.params import Param, Pick
from gunbai.engine.positions.board import DIRECTIONS, distance, spell
from gunbai.engine.rules.hook_points import EDITED, JOINED, ROUND_ENDED, Edit
from gunbai.engine.rules.hooks import Steps
from gunbai.engine.rules.rule import Modifier, Rule, Ruling
from gunbai.engine.rules.tally import Terms, add
from gunbai.engine.rules.vetoes import Objections, Veto
from gunbai.engine.state import Duration, Effect
from gunbai.games.kyojitsu.actions.action_kinds import Action
from gunbai.games.kyojitsu.base.turns import precedence
from gunbai.games.kyojitsu.board.paths import advance, halt
from gunbai.games.kyojitsu.board.positions import board_of, face, foes_at, seen_foes
from gunbai.games.kyojitsu.fighter import UNPLACED, Fight, Fighter
from gunbai.games.kyojitsu.hook_points import (
    ACTING,
    CHANCE,
    FELL,
    FORBIDS,
    HALTED,
    MAY_TURN,
    MOVING,
    TURN_BEGAN,
    TURN_ENDED,
    Act,
    Check,
)
from gunbai.text.phrases import phrase

JUST_MOVED, OUTFLANKED = "just-moved", "outflanked"


def recent_gait(me: Fighter) -> str:
    """Of the move under way, or of one that ended in the last phase."""
    return me.gait or (me.effects[JUST_MOVED].item if JUST_MOVED in me.effects else "")


class Squares(Rule):
    id = "kj.base.board"
    essential = True

    @JOINED
    def take_a_place(self, fight: Fight, me: Fighter) -> None:
        """A latecomer stands as near to their comrade, or to the middle, as there is room."""
        if not fight.state.round:
            return
        board = board_of(fight)
        wanted = (board.width // 2, board.height // 2) if me.position == UNPLACED else me.position
        taken = {
            one.position for one in fight.present if one is not me and (me.unseen_by or not one.unseen_by)
        }
        room = [
            square for square in board.around(UNPLACED, board.width + board.height) if square not in taken
        ]
        me.position = min(
            room, key=lambda square: distance(square, wanted), default=next(iter(taken), wanted)
        )
        for foe in seen_foes(fight, me)[:1]:
            face(fight, me, foe.position)

    @EDITED
    def put_there(self, fight: Fight, edit: Edit) -> None:
        if edit.path == ("position",):
            board_of(fight).require_floor(edit.who.position)
            edit.who.journeys = []

    @FORBIDS.only("travel")
    def at_close_quarters(self, fight: Fight, act: Act) -> Objections:
        if foes_at(fight, act.me, act.me.position):
            yield Veto("engaged")

    @FORBIDS.only("footwork")
    def in_the_air(self, fight: Fight, act: Act) -> Objections:
        if act.me.airborne and "carrier" not in act.deed.traits:
            yield Veto("airborne")


class Movement(Rule):
    id = "kj.base.movement"
    essential = True

    @MOVING
    def all_move(self, fight: Fight, _: None) -> Steps[None]:
        movers = [me for me in fight.present if me.journeys]
        for me in sorted(movers, key=lambda me: -precedence(fight, me)):
            if me.journeys and me.standing:
                yield from advance(fight, me)

    @HALTED
    def momentum(self, fight: Fight, me: Fighter) -> None:
        fight.begin(me, Effect(JUST_MOVED, Duration(ROUND_END, 2), item=me.gait, quiet=True))

    @ACTING.only("real")
    def something_else(self, fight: Fight, act: Act) -> Steps[None]:
        if not (act.me.airborne or act.deed.carried or "gait" in act.deed.traits):
            yield from halt(fight, act.me)

    @TURN_BEGAN
    def pull_up(self, fight: Fight, me: Fighter) -> Steps[None]:
        if me.journeys and me.journeys[0].headlong:
            yield from halt(fight, me)

    @FELL
    def drop(self, fight: Fight, me: Fighter) -> Steps[None]:
        return halt(fight, me)


class Turning(Action):
    id = "kj.base.turning"
    essential = True
    timing = "free"
    traits = ("passive",)
    group = "move"
    rare = True

    faces_the_nearest: Ruling[bool] = True

    def blanks(self, fight: Fight, me: Fighter) -> tuple[Param, ...]:
        return (Pick("direction", list(DIRECTIONS), "direction", default=me.facing),)

    def objections(self, fight: Fight, act: Act) -> Objections:
        return MAY_TURN.against(fight, act.me)

    def foresee(self, fight: Fight, act: Act) -> None:
        act.me.facing = act.deed.blanks["direction"]

    def carry_out(self, fight: Fight, act: Act) -> None:
        self.foresee(fight, act)
        act.me.mark("turned")
        fight.say("turns", act.me, direction=phrase(f"direction-{act.me.facing}"))

    @TURN_ENDED
    def keep_an_eye(self, fight: Fight, me: Fighter) -> None:
        """Saves declaring it every time, for whoever has no foe in front of them."""
        if self.faces_the_nearest and me.standing and not me.journeys and "turned" not in me.done:
            foes, before = seen_foes(fight, me), me.facing
            if foes and not any(
                me.angle_to(foe.position) <= 1 for foe in foes if me.gap(foe) == me.gap(foes[0])
            ):
                face(fight, me, foes[0].position)
            if me.facing != before:
                fight.say("turns", me, direction=phrase(f"direction-{me.facing}"))


class Outflanking(Rule):
    """Whoever has let a foe get behind them stays that way round until that foe's next real turn is over."""

    id = "kj.base.outflanking"

    over_the_shoulder: Ruling[Modifier] = -30

    @MAY_TURN
    def wrong_footed(self, fight: Fight, me: Fighter) -> Objections:
        if (effect := me.effects.get(OUTFLANKED)) and effect.target and fight[effect.target].standing:
            yield Veto("outflanked")

    @CHANCE.only("melee")
    def blindly(self, fight: Fight, check: Check) -> Terms:
        if OUTFLANKED in check.who.effects and check.opponent and check.who.has_at_back(check.opponent):
            yield add("over-the-shoulder", self.over_the_shoulder)

    @FELL
    def past_caring(self, fight: Fight, me: Fighter) -> None:
        me.effects.pop(OUTFLANKED, None)

    @ROUND_ENDED
    def recover(self, fight: Fight, me: Fighter) -> None:
        if (effect := me.effects.get(OUTFLANKED)) and effect.target:
            winner = fight[effect.target]
            if not winner.standing or (winner.turn == "real" and fight.state.round > effect.amount):
                fight.end(me, OUTFLANKED)


class Halting(Action):
    id = "kj.base.halting"
    essential = True
    timing = "free"
    traits = ("passive", "footwork")
    lapses = "not-moving"
    group = "move"

    def applies(self, fight: Fight, me: Fighter) -> bool:
        return bool(fight[me.id].journeys and me.journeys)

    def foresee(self, fight: Fight, act: Act) -> None:
        act.me.journeys = []

    def carry_out(self, fight: Fight, act: Act) -> Steps[None]:
        fight.say("halts", act.me, square=spell(act.me.position))
        return halt(fight, act.me)
