"""Steps: in, out, away, round behind someone, and back on to one's feet."""

from collections.abc import Iterator

from gunbai.engine.decisions.options import Option, Preview
from gunbai.engine.decisions.params import Number, Param, Who
from gunbai.engine.positions.board import Square, angle, bearing, beside, turned
from gunbai.engine.rules.hook_points import EXPIRED, HeldEffect
from gunbai.engine.rules.hooks import Steps
from gunbai.engine.rules.rule import Count, Modifier, Positive, Ruling
from gunbai.engine.rules.tally import Term, add
from gunbai.engine.rules.vetoes import Objections, Veto
from gunbai.engine.state import Effect
from gunbai.games.kyojitsu.actions.action_base import Proposal, Reaction, announce, square_of, target_of
from gunbai.games.kyojitsu.actions.action_kinds import Action
from gunbai.games.kyojitsu.actions.timed_actions import begin_work
from gunbai.games.kyojitsu.attacks import anticipated
from gunbai.games.kyojitsu.base.movement import OUTFLANKED
from gunbai.games.kyojitsu.board.paths import close_in, halt, relocate
from gunbai.games.kyojitsu.board.positions import (
    board_of,
    face,
    foes_at,
    free_squares,
    one_of,
    seen_foes,
    within,
)
from gunbai.games.kyojitsu.board.visibility import expose
from gunbai.games.kyojitsu.checks import (
    check_of,
    contest,
    footing_check,
    preview_check,
    preview_contest,
    roll,
)
from gunbai.games.kyojitsu.fighter import Fight, Fighter
from gunbai.games.kyojitsu.gear import UPSETS
from gunbai.games.kyojitsu.harm import upset_of
from gunbai.games.kyojitsu.hook_points import CLOSING, SPOILS, Act, Check, Step
from gunbai.games.kyojitsu.notation import FREE, LIGHT, Cost
from gunbai.text.phrases import phrase

_FAR = 100


def nimbleness(who: Fighter, *terms: Term, threat: str = "") -> Check:
    return footing_check(who, "footwork", "agility", *terms, threat=threat)


def _no_longer_free(fight: Fight, act: Act) -> Objections:
    if act.deed.square and act.deed.square not in free_squares(fight, act.me):
        yield Veto("square-taken")


class NextToAFoe(Action):
    """Something done to a foe in an adjacent square."""

    group = "move"
    rare = True

    cost: Cost = LIGHT

    def blanks(self, fight: Fight, me: Fighter) -> tuple[Param, ...]:
        return (within(fight, me, 1, [foe for foe in seen_foes(fight, me) if me.gap(foe)]),)

    def objections(self, fight: Fight, act: Act) -> Objections:
        if act.deed.target:
            target = target_of(fight, act)
            if not (target.standing and act.me.sees(target) and act.me.gap(target) == 1):
                yield Veto("not-adjacent")


class TacticalStep(Action):
    id = "kj.tactical-step"
    traits = ("step", "travel", "footwork", "quiet")
    group = "move"

    cost: Cost = LIGHT

    def blanks(self, fight: Fight, me: Fighter) -> tuple[Param, ...]:
        return (one_of(fight, me, free_squares(fight, me)),)

    def objections(self, fight: Fight, act: Act) -> Objections:
        return _no_longer_free(fight, act)

    def foresee(self, fight: Fight, act: Act) -> None:
        act.me.position = square_of(fight, act)

    def carry_out(self, fight: Fight, act: Act) -> Steps[None]:
        me, square = act.me, square_of(fight, act)
        announce(fight, act)
        lurkers = [foe for foe in fight.foes(me) if foe.position == square]
        for foe in lurkers:
            expose(fight, foe, me.side)
        if not lurkers:
            me.stepped_from = me.position
            yield from relocate(fight, me, square)


class StepIn(NextToAFoe):
    id = "kj.step-in"
    traits = ("travel", "footwork")

    def foresee(self, fight: Fight, act: Act) -> None:
        act.me.position = square_of(fight, act)

    def carry_out(self, fight: Fight, act: Act) -> Steps[None]:
        announce(fight, act)
        face(fight, act.me, square_of(fight, act))
        return close_in(fight, act.me, square_of(fight, act))


class GrabPull(NextToAFoe):
    id = "kj.grab-pull"

    def preview(self, fight: Fight, act: Act) -> Preview:
        return preview_contest(fight, *self._tug(fight, act), first=self._grab(act))

    def carry_out(self, fight: Fight, act: Act) -> Steps[None]:
        me, target = act.me, target_of(fight, act)
        announce(fight, act)
        face(fight, me, target.position)
        if (yield from roll(fight, self._grab(act))) and (
            yield from contest(fight, *self._tug(fight, act))
        ) > 0:
            yield from halt(fight, target)
            yield from relocate(fight, target, me.position)

    def _grab(self, act: Act) -> Check:
        return footing_check(act.me, "grab", "accuracy")

    def _tug(self, fight: Fight, act: Act) -> tuple[Check, Check]:
        theirs = Check(target_of(fight, act), "shove", ("strength",), threats=("grab",))
        return check_of(act.me, "shove", "strength"), theirs


class Disengage(Action):
    id = "kj.disengage"
    traits = ("footwork",)
    group = "move"
    lapses = "not-engaged"

    cost: Cost = FREE
    penalty: Modifier = -30

    def applies(self, fight: Fight, me: Fighter) -> bool:
        return bool(foes_at(fight, me, me.position))

    def blanks(self, fight: Fight, me: Fighter) -> tuple[Param, ...]:
        squares = sorted(free_squares(fight, me), key=me.angle_to, reverse=True)
        return (one_of(fight, me, [square for square in squares if me.angle_to(square) >= 3] or squares),)

    def objections(self, fight: Fight, act: Act) -> Objections:
        return _no_longer_free(fight, act) if self.applies(fight, act.me) else ()

    def foresee(self, fight: Fight, act: Act) -> None:
        act.me.position = square_of(fight, act)

    def preview(self, fight: Fight, act: Act) -> Preview:
        return preview_contest(fight, *self._checks(fight, act.me))

    def carry_out(self, fight: Fight, act: Act) -> Steps[None]:
        announce(fight, act)
        mine, theirs = self._checks(fight, act.me)
        if (yield from contest(fight, mine, theirs)) > 0:
            act.me.stepped_from = act.me.position
            yield from relocate(fight, act.me, square_of(fight, act))
            face(fight, act.me, theirs.who.position)

    def _checks(self, fight: Fight, me: Fighter) -> tuple[Check, Check]:
        quickest = max(foes_at(fight, me, me.position), key=lambda foe: foe.abilities.agility)
        return nimbleness(me, add(self.own_key, self.penalty)), nimbleness(quickest, threat="withdraw")


class Outflank(NextToAFoe):
    traits = ("travel", "footwork")

    penalty: Modifier = 0

    def first_check(self, act: Act) -> Check | None:
        return None

    def blanks(self, fight: Fight, me: Fighter) -> tuple[Param, ...]:
        (targets,) = super().blanks(fight, me)
        assert isinstance(targets, Who)
        for id in list(targets.choices):
            if veto := self._objection_to(fight, me, fight[id]):
                targets.choices.remove(id)
                targets.barred[id] = veto
        return (targets,)

    def objections(self, fight: Fight, act: Act) -> Objections:
        yield from super().objections(fight, act)
        if act.deed.target and (veto := self._objection_to(fight, act.me, target_of(fight, act))):
            yield veto

    def preview(self, fight: Fight, act: Act) -> Preview:
        return preview_contest(fight, *self._checks(fight, act), first=self.first_check(act))

    def carry_out(self, fight: Fight, act: Act) -> Steps[None]:
        me, target, first = act.me, target_of(fight, act), self.first_check(act)
        announce(fight, act)
        if first and not (yield from roll(fight, first)):
            return
        if (yield from contest(fight, *self._checks(fight, act))) > 0 and (square := _behind(fight, target)):
            yield from relocate(fight, me, square)
            face(fight, me, target.position)
            fight.begin(target, Effect(OUTFLANKED, target=me.id, amount=fight.state.round))

    def _objection_to(self, fight: Fight, me: Fighter, target: Fighter) -> Veto | None:
        return None if _behind(fight, target) else Veto("no-room")

    def _terms(self, fight: Fight, act: Act) -> list[Term]:
        return [add(self.own_key, self.penalty)]

    def _checks(self, fight: Fight, act: Act) -> tuple[Check, Check]:
        return nimbleness(act.me, *self._terms(fight, act)), nimbleness(
            target_of(fight, act), threat="outflank"
        )


class CircleBehind(Outflank):
    id = "kj.circle-behind"

    penalty: Modifier = -20
    from_the_side: Ruling[Modifier] = 10

    def _terms(self, fight: Fight, act: Act) -> list[Term]:
        halfway = target_of(fight, act).angle_to(act.me.position) >= 2
        return [*super()._terms(fight, act), add("from-the-side", self.from_the_side if halfway else 0)]


class VaultBehind(Outflank):
    id = "kj.vault-behind"

    def first_check(self, act: Act) -> Check:
        return footing_check(act.me, "vault", "acrobatics")

    def _objection_to(self, fight: Fight, me: Fighter, target: Fighter) -> Veto | None:
        if target.angle_to(me.position) > 1:
            return Veto("not-in-front")
        return super()._objection_to(fight, me, target)


def _behind(fight: Fight, target: Fighter) -> Square | None:
    """The first of the three rear squares where there is room."""
    taken = {one.position for one in fight.friends(target) if one.standing and not one.unseen_by}
    squares = (beside(target.position, turned(target.facing, turn)) for turn in (4, 3, 5))
    return next(
        (square for square in squares if board_of(fight).is_floor(square) and square not in taken), None
    )


class FallBack(Reaction):
    id = "kj.fall-back"
    traits = ("travel", "footwork")

    cost: Cost = LIGHT

    @CLOSING.own
    def offer(self, fight: Fight, step: Step) -> Iterator[Option]:
        assert step.met
        squares = squares_away(fight, step.met, step.mover)
        yield self.option(
            fight, step.met, Proposal(params=(one_of(fight, step.met, squares),), target=step.mover.id)
        )

    def carry_out(self, fight: Fight, act: Act) -> Steps[None]:
        me, intruder, vacated = act.me, target_of(fight, act), act.me.position
        fight.say("does", me, action=phrase(f"option-{self.own_key}"))
        yield from relocate(fight, me, square_of(fight, act))
        for journey in intruder.journeys[:1]:
            if anticipated(fight, intruder, me, "withdraw"):
                journey.goal, journey.headlong = me.position, False
                journey.chasing = journey.chasing and me.id
                continue
            heading = bearing(intruder.position, vacated) or intruder.facing
            journey.goal, journey.headlong = beside(vacated, heading, _FAR), True
            fight.say("overshoots", intruder)


def squares_away(fight: Fight, me: Fighter, foe: Fighter, radius: int = 1) -> list[Square]:
    """The free ones to the side or to the rear, as seen from a foe."""
    towards = bearing(me.position, foe.position) or me.facing
    squares = free_squares(fight, me, radius)
    return [square for square in squares if angle(towards, bearing(me.position, square) or towards) >= 2]


class RegainFooting(Action):
    id = "kj.regain-footing"
    lapses = "not-upset"
    group = "move"

    cost: Cost = LIGHT
    phases: tuple[Positive, Positive, Positive] = (1, 2, 3)
    ease: Ruling[Modifier] = 30
    a_phase_longer: Ruling[Modifier] = 15
    longest: Ruling[Count] = 6

    def applies(self, fight: Fight, me: Fighter) -> bool:
        return upset_of(me) is not None

    def blanks(self, fight: Fight, me: Fighter) -> tuple[Param, ...]:
        return (Number("phases", 1, max(self.longest, self._usual(me)), self._usual(me)),)

    def preview(self, fight: Fight, act: Act) -> Preview:
        return preview_check(fight, self._check(act.me, act.deed.blanks["phases"]))

    def foresee(self, fight: Fight, act: Act) -> None:
        act.me.effects[self.own_key] = Effect(self.own_key)

    def carry_out(self, fight: Fight, act: Act) -> None:
        begin_work(fight, act.me, self.own_key, act.deed.blanks["phases"], act.deed)

    @SPOILS.only("action")
    def interrupted(self, fight: Fight, act: Act) -> Iterator[str]:
        yield self.own_key

    @EXPIRED.own
    def finished(self, fight: Fight, held: HeldEffect) -> Steps[None]:
        me = held.bearer
        del me.effects[self.own_key]
        if (state := upset_of(me)) and (yield from roll(fight, self._check(me, held.effect.amount))):
            fight.end(me, state)

    def _usual(self, me: Fighter) -> int:
        return self.phases[UPSETS[upset_of(me) or "unsteady"] - 1]

    def _check(self, me: Fighter, phases: int) -> Check:
        more = phases - self._usual(me)
        pace = phrase("slower-by" if more > 0 else "quicker-by", phases=abs(more))
        time = add("time-taken", more * self.a_phase_longer, pace)
        return check_of(
            me, "recovery", "stamina" if upset_of(me) == "winded" else "agility", add("ease", self.ease), time
        )
