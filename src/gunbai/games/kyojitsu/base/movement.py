"""The board: taking one's place on it, moving across it at each phase's end, and facing."""

from gunbai.engine.decisions.overrides import ROUND_END
from gunbai.engine.decisions.params import Facing, Param
from gunbai.engine.effects import Duration, Effect
from gunbai.engine.positions.board import DIRECTIONS, distance, spell
from gunbai.engine.rules.hook_points import EDITED, JOINED, ROUND_ENDED, Edit
from gunbai.engine.rules.hooks import Steps
from gunbai.engine.rules.rule import Modifier, Rule, Ruling
from gunbai.engine.rules.tally import Terms, add
from gunbai.engine.rules.vetoes import Veto, Vetoes
from gunbai.games.kyojitsu import hook_points
from gunbai.games.kyojitsu.actions.action_kinds import PlannedActionRule
from gunbai.games.kyojitsu.base.turns import tie_priority
from gunbai.games.kyojitsu.board.paths import advance, drop_carried, halt
from gunbai.games.kyojitsu.board.positions import board_of, face, foes_at, seen_foes
from gunbai.games.kyojitsu.fighter import UNPLACED, Fight, Fighter
from gunbai.games.kyojitsu.hook_points import ActionUse, Check
from gunbai.text.phrases import InputError, phrase

JUST_MOVED, OUTFLANKED = "just-moved", "outflanked"


def recent_gait(me: Fighter) -> str:
    """Of the move under way, or of one that ended in the last phase."""
    return me.gait or (me.effects[JUST_MOVED].item if JUST_MOVED in me.effects else "")


class Squares(Rule):
    id = "kj.base.board"
    essential = True

    @JOINED
    def place_latecomer(self, fight: Fight, me: Fighter) -> None:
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
    def check_edited_position(self, fight: Fight, edit: Edit) -> None:
        if edit.path == ("position",):
            if fight.state.is_scene:
                raise InputError("kj-error-no-board")
            board_of(fight).require_floor(edit.who.position)
            drop_carried(fight, edit.who, "move-stopped")
            edit.who.active_moves = []

    @hook_points.FORBIDS.only("travel")
    def forbid_travel_when_engaged(self, fight: Fight, use: ActionUse) -> Vetoes:
        if foes_at(fight, use.me, use.me.position):
            yield Veto("engaged")

    @hook_points.FORBIDS.only("footwork")
    def forbid_footwork_in_the_air(self, fight: Fight, use: ActionUse) -> Vetoes:
        if use.me.airborne and "carrier" not in use.action.traits:
            yield Veto("airborne")


class Movement(Rule):
    id = "kj.base.movement"
    essential = True

    @hook_points.MOVING
    def advance_moves(self, fight: Fight, _: None) -> Steps[None]:
        movers = [me for me in fight.present if me.active_moves]
        for me in sorted(movers, key=lambda me: -tie_priority(fight, me)):
            if me.active_moves and me.standing:
                yield from advance(fight, me)

    @hook_points.HALTED
    def remember_gait(self, fight: Fight, me: Fighter) -> None:
        fight.begin(me, Effect(JUST_MOVED, Duration(ROUND_END, 2), item=me.gait, quiet=True))

    @hook_points.ACTING.only("real")
    def halt_for_real_action(self, fight: Fight, use: ActionUse) -> Steps[None]:
        if not (use.me.airborne or use.action.carried or "gait" in use.action.traits):
            yield from halt(fight, use.me)

    @hook_points.TURN_BEGAN
    def end_overshoot(self, fight: Fight, me: Fighter) -> Steps[None]:
        if me.active_moves and me.active_moves[0].overshooting:
            yield from halt(fight, me)

    @hook_points.FELL
    def halt_on_falling(self, fight: Fight, me: Fighter) -> Steps[None]:
        return halt(fight, me)


class Turning(PlannedActionRule):
    id = "kj.base.turning"
    essential = True
    timing = "free"
    traits = ("passive",)
    group = "move"
    rare = True

    faces_the_nearest: Ruling[bool] = True

    def params(self, fight: Fight, me: Fighter) -> tuple[Param, ...]:
        return (Facing("direction", list(DIRECTIONS), "direction", default=me.facing),)

    def vetoes(self, fight: Fight, use: ActionUse) -> Vetoes:
        return hook_points.MAY_TURN.against(fight, use.me)

    def predict(self, fight: Fight, use: ActionUse) -> None:
        use.me.facing = use.action.args["direction"]

    def carry_out(self, fight: Fight, use: ActionUse) -> None:
        self.predict(fight, use)
        use.me.mark("turned")
        fight.say("turns", use.me, direction=phrase(f"direction-{use.me.facing}"))

    @hook_points.TURN_ENDED
    def face_nearest_foe(self, fight: Fight, me: Fighter) -> None:
        """Saves declaring it every time, for whoever has no foe in front of them."""
        if self.faces_the_nearest and me.standing and not me.active_moves and "turned" not in me.done:
            foes, before = seen_foes(fight, me), me.facing
            if foes and not any(
                me.angle_to(foe.position) <= 1 for foe in foes if me.squares_to(foe) == me.squares_to(foes[0])
            ):
                face(fight, me, foes[0].position)
            if me.facing != before:
                fight.say("turns", me, direction=phrase(f"direction-{me.facing}"))


class Outflanking(Rule):
    """Whoever has let a foe get behind them stays that way round until that foe's next real turn is over."""

    id = "kj.base.outflanking"

    over_the_shoulder: Ruling[Modifier] = -30

    @hook_points.MAY_TURN
    def forbid_turning(self, fight: Fight, me: Fighter) -> Vetoes:
        if (effect := me.effects.get(OUTFLANKED)) and effect.target and fight[effect.target].standing:
            yield Veto("outflanked")

    @hook_points.CHANCE.only("melee")
    def backward_melee_penalty(self, fight: Fight, check: Check) -> Terms:
        if OUTFLANKED in check.who.effects and check.opponent and check.who.has_at_back(check.opponent):
            yield add("over-the-shoulder", self.over_the_shoulder)

    @hook_points.FELL
    def end_on_falling(self, fight: Fight, me: Fighter) -> None:
        me.effects.pop(OUTFLANKED, None)

    @ROUND_ENDED
    def end_after_foes_turn(self, fight: Fight, me: Fighter) -> None:
        if (effect := me.effects.get(OUTFLANKED)) and effect.target:
            winner = fight[effect.target]
            if not winner.standing or (winner.turn == "real" and fight.state.round > effect.amount):
                fight.end(me, OUTFLANKED)


class Halting(PlannedActionRule):
    id = "kj.base.halting"
    essential = True
    timing = "free"
    traits = ("passive", "footwork")
    unavailable_veto = "not-moving"
    group = "move"

    def applies(self, fight: Fight, me: Fighter) -> bool:
        return bool(fight[me.id].active_moves and me.active_moves)

    def predict(self, fight: Fight, use: ActionUse) -> None:
        use.me.active_moves = []

    def carry_out(self, fight: Fight, use: ActionUse) -> Steps[None]:
        fight.say("halts", use.me, square=spell(use.me.position))
        return halt(fight, use.me)
