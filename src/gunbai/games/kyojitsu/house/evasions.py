"""Getting out of the way, and knocking missiles aside."""

from collections.abc import Iterator

from msgspec import field

from gunbai.engine.decisions.options import Option, Preview
from gunbai.engine.positions.board import distance
from gunbai.engine.rules.hook_points import HARM
from gunbai.engine.rules.hooks import Steps
from gunbai.engine.rules.rule import Count, Modifier, Positive, Ruling
from gunbai.engine.rules.tally import Tally, Terms, add
from gunbai.games.kyojitsu import hook_points
from gunbai.games.kyojitsu.actions.action_base import Variant, announce, lose_points, square_of
from gunbai.games.kyojitsu.actions.defences import EVASION, GUARD, DefenceRule, defence_check, defend
from gunbai.games.kyojitsu.board.paths import halt, relocate
from gunbai.games.kyojitsu.board.positions import square_choice
from gunbai.games.kyojitsu.checks import check_of, odds_of_passing, preview_checks, roll, within_odds
from gunbai.games.kyojitsu.fighter import Fight, Fighter
from gunbai.games.kyojitsu.harm import knock_off_balance, percent_more
from gunbai.games.kyojitsu.hook_points import MAGICAL, PHYSICAL, ActionUse, Attack, AttackKind, Check, Harm
from gunbai.games.kyojitsu.house.footwork import footwork_check, squares_away
from gunbai.games.kyojitsu.notation import BOTH, FREE, LIGHT, REAL, Cost
from gunbai.text.phrases import phrase


class Evade(DefenceRule):
    id = "kj.evade"
    traits = (EVASION, "letter-a")
    meets = PHYSICAL

    cost: Cost = FREE


class EvadeMagic(DefenceRule):
    id = "kj.evade-magic"
    traits = (EVASION,)
    meets = MAGICAL

    cost: Cost = FREE


class LeapClear(DefenceRule):
    id = "kj.leap-clear"
    traits = (EVASION, "letter-a", "travel", "footwork")
    meets = (*PHYSICAL, *MAGICAL)

    cost: Cost = REAL
    penalty: Modifier = -30
    against: Ruling[dict[AttackKind, Modifier]] = field(default_factory=lambda: {"arrow": -10, "spell": -10})
    bonus: Ruling[Modifier] = 30
    squares: Ruling[Positive] = 2
    sits_by: Ruling[Count] = 30
    falls_by: Ruling[Count] = 50
    outside: Ruling[Modifier] = -50

    @hook_points.DEFEND.own
    def offer(self, fight: Fight, attack: Attack) -> Iterator[Option]:
        me, centre = attack.target, attack.action.square
        squares = squares_away(fight, me, attack.attacker, self.squares if centre else 1)
        if centre:
            squares.sort(key=lambda square: -distance(square, centre))
        yield self.option(fight, me, Variant(params=(square_choice(fight, me, squares),)), attack)

    def preview(self, fight: Fight, use: ActionUse) -> Preview:
        def odds(chances: list[Tally]) -> Preview:
            leap, evasion = chances
            stays_up = within_odds(leap.total + self.falls_by - 1)
            besides = phrase("and-staying-up", percent=stays_up)
            return Preview(evasion, stays_up * odds_of_passing(evasion) / 100, besides=besides)

        return preview_checks(fight, [self._leap_check(use), defence_check(use)], odds)

    def carry_out(self, fight: Fight, use: ActionUse) -> Steps[None]:
        me, attack, leap = use.me, use.attack, self._leap_check(use)
        announce(fight, use)
        yield from halt(fight, me)
        yield from roll(fight, leap)
        if -leap.margin >= self.falls_by:
            attack.defence = use.action
            yield from knock_off_balance(fight, me, "prone")
            return
        yield from defend(fight, use, defence_check(use))
        yield from relocate(fight, me, square_of(fight, use))
        attack.stopped |= attack.defended and _outside(attack)
        if -leap.margin >= self.sits_by:
            yield from knock_off_balance(fight, me, "sitting")

    @hook_points.CHANCE.own
    def evasion_bonus(self, fight: Fight, check: Check) -> Terms:
        yield add(self.own_key, self.bonus)

    @HARM.own
    def reduce_damage_outside_area(self, fight: Fight, harm: Harm) -> Terms:
        if harm.attack and _outside(harm.attack):
            yield percent_more("outside", self.outside)

    def _leap_check(self, use: ActionUse) -> Check:
        return footwork_check(
            use.me, add(self.own_key, self.penalty), add("evading-what", self.against.get(use.attack.kind, 0))
        )


def _outside(attack: Attack) -> bool:
    centre, art = attack.action.square, attack.art
    return bool(centre and art and distance(attack.target.position, centre) > art.area)


class MissileDefenceRule(DefenceRule):
    """Begins with a check on agility, less a share of the margin by which the missile hit."""

    divisor: Positive = 2

    def checks(self, fight: Fight, use: ActionUse) -> list[Check]:
        return [
            defence_check(use, "agility", add("hit-margin", -max(0, use.attack.margin), per=self.divisor))
        ]


class SwatThrow(MissileDefenceRule):
    id = "kj.swat-throw"
    traits = (GUARD,)
    meets = ("thrown",)

    cost: Cost = FREE
    failed: Cost = LIGHT
    badly_failed: Ruling[Cost] = BOTH
    badly_by: Ruling[Count] = 30
    lethality: Ruling[Modifier] = 30

    def carry_out(self, fight: Fight, use: ActionUse) -> Steps[None]:
        (check,) = self.checks(fight, use)
        announce(fight, use)
        yield from defend(fight, use, check)
        if not use.attack.defended:
            lose_points(fight, use.me, self.badly_failed if -check.margin >= self.badly_by else self.failed)

    @HARM.own
    def extra_damage_on_failure(self, fight: Fight, harm: Harm) -> Terms:
        yield percent_more(self.own_key, self.lethality)


class CutDown(MissileDefenceRule):
    id = "kj.cut-down"
    traits = (GUARD, "parry")
    meets = ("thrown", "arrow")

    cost: Cost = LIGHT

    def applies(self, fight: Fight, me: Fighter) -> bool:
        return me.melee_weapon is not None

    def checks(self, fight: Fight, use: ActionUse) -> list[Check]:
        return [*super().checks(fight, use), check_of(use.me, "cutting", "accuracy")]
