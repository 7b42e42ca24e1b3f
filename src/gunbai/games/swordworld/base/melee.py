"""Attacks with weapons, at hand or at a distance."""

from collections.abc import Iterator
from functools import partial

from gunbai.engine.decisions.options import Option
from gunbai.engine.rules.hooks import Steps
from gunbai.engine.rules.rule import Modifier, Recalled, Rule, Ruling
from gunbai.engine.rules.tally import Terms, Waiver, add, base
from gunbai.engine.rules.vetoes import Objections, Veto
from gunbai.games.swordworld.attacks import preview_attack, strike, swings
from gunbai.games.swordworld.checks import basis
from gunbai.games.swordworld.declaring import action_option, considering
from gunbai.games.swordworld.fighter import BLUNT, Fight, Fighter
from gunbai.games.swordworld.hook_points import (
    ACT,
    BLANKS,
    BONUS,
    CRITICAL,
    DECLARE,
    FORBIDS,
    POWER,
    SCORE,
    SWINGING,
    Check,
    Intent,
    Rating,
    Swing,
)
from gunbai.games.swordworld.positions import engaged, targets_for
from gunbai.text.phrases import phrase


class Attacks(Rule):
    id = "sw.base.attack"
    essential = True

    thief_critical: Recalled[Modifier] = -1
    thief_needs_an_edge: Ruling[bool] = False

    @DECLARE.only("attack")
    def offer(self, fight: Fight, me: Fighter) -> Iterator[Option]:
        for weapon in me.weapons:
            intent = considering(me, "attack", weapon.name)
            blanks = BLANKS.of(fight, intent, (targets_for(fight, me, weapon),), intent.keys)
            last_resort = weapon.kind == "unarmed" and len(me.weapons) > 1
            yield action_option(fight, intent, blanks, partial(preview_attack, fight), last_resort)

    @ACT.only("attack")
    def attack(self, fight: Fight, me: Fighter) -> Steps[None]:
        for swing in swings(fight, Intent(me, me.plan)):
            yield from strike(fight, swing)

    @SWINGING
    def helpless(self, fight: Fight, swing: Swing) -> None:
        if not swing.target.standing:
            swing.certain = True
            fight.say("helpless", swing.attacker, swing.target, item=swing.weapon.name)

    @SCORE.only("attack")
    def enchanted_edge(self, fight: Fight, check: Check) -> Terms:
        if check.swing:
            yield add("magic-weapon", check.swing.weapon.magic)

    @POWER.only("damage")
    def power(self, fight: Fight, rating: Rating) -> Terms:
        if rating.swing:
            yield base("dice", rating.swing.weapon.strength)

    @CRITICAL.only("damage")
    def thief(self, fight: Fight, rating: Rating) -> Terms:
        swing = rating.swing
        if swing and swing.skill == "thief" and not (self.thief_needs_an_edge and swing.weapon.kind in BLUNT):
            yield add("level", self.thief_critical, phrase("skill-thief"))

    @BONUS.only("damage")
    def bonus_damage(self, fight: Fight, rating: Rating) -> Terms:
        if swing := rating.swing:
            if rating.who.monster:
                yield base("points", swing.weapon.damage, phrase("points-damage"))
            else:
                yield from basis(fight, rating.who, swing.skill, "strength")
            yield add("magic-weapon", swing.weapon.magic)


class Missiles(Rule):
    id = "sw.base.missiles"

    into_melee: Ruling[Modifier] = -4
    bow_sets_the_bonus: Ruling[bool] = False

    @FORBIDS.only("attack", "aim")
    def not_at_close_quarters(self, fight: Fight, intent: Intent) -> Objections:
        if intent.weapon.range is not None and engaged(fight, intent.who):
            yield Veto("engaged")

    @SCORE.only("attack")
    def friends_in_the_way(self, fight: Fight, check: Check) -> Terms:
        if check.swing and check.swing.weapon.range is not None and engaged(fight, check.swing.target):
            yield add("into-melee", self.into_melee)

    @BONUS.only("damage")
    def draw_weight(self, fight: Fight, rating: Rating) -> Terms:
        swing = rating.swing
        if (
            self.bow_sets_the_bonus
            and swing
            and swing.weapon.kind == "bow"
            and rating.who.skills[swing.skill]
        ):
            yield Waiver("bonus")
            yield add("bow", swing.weapon.strength // 6)


class Hindrances(Rule):
    id = "sw.base.hindrances"
    essential = True

    prone: Ruling[Modifier] = -2
    blind: Ruling[Modifier] = -4

    @SCORE.only("attack", "evasion")
    def hampered(self, fight: Fight, check: Check) -> Terms:
        for condition, penalty in (("prone", self.prone), ("blind", self.blind)):
            if condition in check.who.effects:
                yield add(condition, penalty)

    @DECLARE.only("stand")
    def offer(self, fight: Fight, me: Fighter) -> Iterator[Option]:
        if "prone" in me.effects:
            yield action_option(fight, considering(me, "stand"))

    @ACT.only("stand")
    def stand(self, fight: Fight, me: Fighter) -> None:
        fight.end(me, "prone")
