"""Success rolls, monsters' fixed values, and the rating table."""

from msgspec.structs import replace

from gunbai.dice.notation import Dice
from gunbai.engine.rules.rule import Count, Recalled, Rule, Ruling
from gunbai.engine.rules.tally import Terms, add, at_least, at_most, base
from gunbai.games.swordworld import hook_points
from gunbai.games.swordworld.checks import AVERAGE, ability_bonus
from gunbai.games.swordworld.fighter import Fight
from gunbai.games.swordworld.hook_points import Check, Rating
from gunbai.games.swordworld.rating_table import DOUBLE_ONE, HIGHEST_KEY, LOWEST_CRITICAL
from gunbai.text.phrases import phrase

_TWO_DICE = Dice.of(2, 6)
_HIGHEST_IN_THIS_EDITION = 50


class Checks(Rule):
    id = "sw.base.checks"
    essential = True

    experience: Count = 10

    @hook_points.SCORE
    def score(self, fight: Fight, check: Check) -> Terms:
        if not check.fixed:
            yield base("dice", _TWO_DICE)
        yield from map(replace, check.terms)  # Copies, since a retry tallies them again.

    @hook_points.ROLLED
    def experience_on_double_one(self, fight: Fight, check: Check) -> None:
        # The sheet would show how a secret roll went.
        if check.dice == DOUBLE_ONE and not (check.who.npc or fight.in_secret):
            fight.adjust(check.who, "experience", check.who.experience + self.experience)


class MonsterFixedValues(Rule):
    id = "sw.base.monsters"
    essential = True

    roll_dice: Ruling[bool] = False
    spells_win_ties: Ruling[bool] = True

    @hook_points.SCORE
    def fixed_value(self, fight: Fight, check: Check) -> Terms:
        if check.points is not None and check.fixed:
            yield base("points", check.points, phrase(f"points-{check.purpose}"))
        elif check.points is not None:
            yield add("points-less-seven", check.points - AVERAGE, check.points)

    @hook_points.SCORE.only("evasion")
    def agility_change(self, fight: Fight, check: Check) -> Terms:
        if monster := check.who.monster:
            change = ability_bonus(fight, check.who, "agility") - monster.agility // 6
            yield add("bonus", change, phrase("ability-agility"))

    @hook_points.ROLLS_DICE
    def fixed_or_rolled(self, fight: Fight, check: Check, rolls: bool) -> bool:
        return self.roll_dice

    @hook_points.WINS_TIES.only("casting")
    def wins_ties(self, fight: Fight, check: Check, wins: bool) -> bool:
        return self.spells_win_ties


class RatingTable(Rule):
    id = "sw.base.rating"
    essential = True

    spell_critical: Recalled[Count] = 10
    stops_at_50: Ruling[bool] = True
    complete_edition: Ruling[bool] = False

    @hook_points.POWER
    def key(self, fight: Fight, rating: Rating) -> Terms:
        highest = _HIGHEST_IN_THIS_EDITION if self.stops_at_50 else HIGHEST_KEY
        return (*map(replace, rating.power), at_most("highest-key", highest), at_least("never-negative", 0))

    @hook_points.CRITICAL
    def critical(self, fight: Fight, rating: Rating) -> Terms:
        if not rating.attack:
            yield base("dice", self.spell_critical)
        yield at_least("lowest-critical", LOWEST_CRITICAL)

    @hook_points.BONUS
    def result(self, fight: Fight, rating: Rating) -> Terms:
        if not (rating.attack and rating.who.monster):
            yield base("rating", rating.value)
        yield from map(replace, rating.bonus)

    @hook_points.COMPLETE_EDITION
    def uses_complete_edition(self, fight: Fight, rating: Rating, complete: bool) -> bool:
        return self.complete_edition
