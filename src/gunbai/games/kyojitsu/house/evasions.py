"""Getting out of the way, and knocking missiles aside."""

from collections.abc import Iterator

from msgspec import field

from gunbai.engine.decisions.options import Option, Preview
from gunbai.engine.positions.board import distance
from gunbai.engine.rules.hook_points import HARM
from gunbai.engine.rules.hooks import Steps
from gunbai.engine.rules.rule import Count, Modifier, Positive, Ruling
from gunbai.engine.rules.tally import Tally, Terms, add
from gunbai.games.kyojitsu.actions.action_base import Proposal, announce, drain, square_of
from gunbai.games.kyojitsu.actions.defences import EVASION, GUARD, Defence, defence_check, defend
from gunbai.games.kyojitsu.actions.melee_actions import melee_weapon
from gunbai.games.kyojitsu.board.paths import halt, relocate
from gunbai.games.kyojitsu.board.positions import one_of
from gunbai.games.kyojitsu.checks import check_of, odds_of_passing, preview_checks, roll, within_odds
from gunbai.games.kyojitsu.fighter import Fight, Fighter
from gunbai.games.kyojitsu.harm import percent_more, upset
from gunbai.games.kyojitsu.hook_points import (
    CHANCE,
    DEFEND,
    MAGICAL,
    PHYSICAL,
    Act,
    Attack,
    AttackKind,
    Check,
    Harm,
)
from gunbai.games.kyojitsu.house.footwork import nimbleness, squares_away
from gunbai.games.kyojitsu.notation import BOTH, FREE, LIGHT, REAL, Cost


class Evade(Defence):
    id = "kj.evade"
    traits = (EVASION, "letter-a")
    meets = PHYSICAL

    cost: Cost = FREE


class EvadeMagic(Defence):
    id = "kj.evade-magic"
    traits = (EVASION,)
    meets = MAGICAL

    cost: Cost = FREE


class LeapClear(Defence):
    id = "kj.leap-clear"
    traits = (EVASION, "letter-a", "travel", "footwork", "noted")
    meets = (*PHYSICAL, *MAGICAL)

    cost: Cost = REAL
    penalty: Modifier = -30
    against: Ruling[dict[AttackKind, Modifier]] = field(default_factory=lambda: {"arrow": -10, "spell": -10})
    bonus: Ruling[Modifier] = 30
    squares: Ruling[Positive] = 2
    sits_by: Ruling[Count] = 30
    falls_by: Ruling[Count] = 50
    outside: Ruling[Modifier] = -50

    @DEFEND.own
    def offer(self, fight: Fight, attack: Attack) -> Iterator[Option]:
        me, centre = attack.target, attack.deed.square
        squares = squares_away(fight, me, attack.attacker, self.squares if centre else 1)
        if centre:
            squares.sort(key=lambda square: -distance(square, centre))
        yield self.option(fight, me, Proposal(params=(one_of(fight, me, squares),)), attack)

    def preview(self, fight: Fight, act: Act) -> Preview:
        def odds(chances: list[Tally]) -> Preview:
            leap, evasion = chances
            stays_up = within_odds(leap.total + self.falls_by - 1)
            return Preview(evasion, stays_up * odds_of_passing(evasion) / 100)

        return preview_checks(fight, [self._leap(act), defence_check(act)], odds)

    def carry_out(self, fight: Fight, act: Act) -> Steps[None]:
        me, attack, leap = act.me, act.attack, self._leap(act)
        announce(fight, act)
        yield from halt(fight, me)
        yield from roll(fight, leap)
        if -leap.margin >= self.falls_by:
            attack.defence = act.deed
            yield from upset(fight, me, "prone")
            return
        yield from defend(fight, act, defence_check(act))
        yield from relocate(fight, me, square_of(fight, act))
        attack.stopped |= attack.held and _outside(attack)
        if -leap.margin >= self.sits_by:
            yield from upset(fight, me, "sitting")

    @CHANCE.own
    def well_clear(self, fight: Fight, check: Check) -> Terms:
        yield add(self.own_key, self.bonus)

    @HARM.own
    def only_the_edge(self, fight: Fight, harm: Harm) -> Terms:
        if harm.attack and _outside(harm.attack):
            yield percent_more("outside", self.outside)

    def _leap(self, act: Act) -> Check:
        return nimbleness(
            act.me, add(self.own_key, self.penalty), add("evading-what", self.against.get(act.attack.kind, 0))
        )


def _outside(attack: Attack) -> bool:
    centre, art = attack.deed.square, attack.art
    return bool(centre and art and distance(attack.target.position, centre) > art.area)


class Swat(Defence):
    """Begins with a check on agility, less a share of the margin by which the missile hit."""

    divisor: Positive = 2

    def checks(self, fight: Fight, act: Act) -> list[Check]:
        return [
            defence_check(act, "agility", add("hit-margin", -max(0, act.attack.margin), per=self.divisor))
        ]


class SwatThrow(Swat):
    id = "kj.swat-throw"
    traits = (GUARD, "noted")
    meets = ("thrown",)

    cost: Cost = FREE
    failed: Cost = LIGHT
    badly_failed: Ruling[Cost] = BOTH
    badly_by: Ruling[Count] = 30
    lethality: Ruling[Modifier] = 30

    def carry_out(self, fight: Fight, act: Act) -> Steps[None]:
        (check,) = self.checks(fight, act)
        announce(fight, act)
        yield from defend(fight, act, check)
        if not act.attack.held:
            drain(fight, act.me, self.badly_failed if -check.margin >= self.badly_by else self.failed)

    @HARM.own
    def caught_flailing(self, fight: Fight, harm: Harm) -> Terms:
        yield percent_more(self.own_key, self.lethality)


class CutDown(Swat):
    id = "kj.cut-down"
    traits = (GUARD, "parry")
    meets = ("thrown", "arrow")

    cost: Cost = LIGHT

    def applies(self, fight: Fight, me: Fighter) -> bool:
        return melee_weapon(me) is not None

    def checks(self, fight: Fight, act: Act) -> list[Check]:
        return [*super().checks(fight, act), check_of(act.me, "cutting", "accuracy")]
