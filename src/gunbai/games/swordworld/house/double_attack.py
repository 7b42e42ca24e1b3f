"""Two attacks in a row."""

from typing import Annotated

from gunbai.engine.decisions.params import Text
from gunbai.engine.rules.rule import Modifier, Rule, Ruling, only_with
from gunbai.engine.rules.tally import Terms, Waiver, add
from gunbai.engine.rules.vetoes import Veto, Vetoes
from gunbai.games.swordworld import hook_points
from gunbai.games.swordworld.base.combat_options import (
    AttackList,
    Blanks,
    FightersOption,
    declared,
    second_target,
)
from gunbai.games.swordworld.fighter import UNBALANCED, Fight
from gunbai.games.swordworld.hook_points import Check, PlannedAction, Rating
from gunbai.games.swordworld.rows_and_reach import opponents

AT_ONE, AT_TWO = "double", "double-split"


class DoubleAttack(FightersOption):
    id = "sw.double-attack"
    verbs = (AT_ONE, AT_TWO)
    common = True

    attack: Modifier = -2
    damage: Modifier = -2
    with_two_weapons: Annotated[Ruling[bool], only_with("sw.base.two-weapons")] = False

    @hook_points.PLAN_VETO.only(*verbs)
    def restrictions(self, fight: Fight, planned: PlannedAction) -> Vetoes:
        plan = planned.plan
        if plan.action == "attack" and planned.weapon.kind in UNBALANCED:
            yield Veto("unbalanced")
        if "two-weapons" in plan.options and not self.with_two_weapons:
            yield Veto("not-with-two-weapons")
        if "called-shot" in plan.options:
            yield Veto("not-with-called-shot")
        if len(set(plan.options) - {"two-weapons", "called-shot"}) > 1:
            yield Veto("no-other-option")

    @hook_points.PLAN_VETO.only(AT_TWO)
    def forbid_against_lone_foe(self, fight: Fight, planned: PlannedAction) -> Vetoes:
        if len(opponents(fight, planned.who)) < 2:
            yield Veto("lone-foe")

    @hook_points.ATTACK_BLANKS.only(AT_TWO)
    def ask_for_second_target(self, fight: Fight, planned: PlannedAction, blanks: Blanks) -> Blanks:
        if any(blank.name == "second_target" for blank in blanks):
            return blanks
        return blanks[0], second_target(blanks, another=True), *blanks[1:]

    @hook_points.ATTACK_LIST.only(*verbs)
    def attack_twice(self, fight: Fight, planned: PlannedAction, attacks: AttackList) -> AttackList:
        """With two weapons, where a table allows that, it is the main hand that strikes twice."""
        return [attacks[0], (planned.weapon, planned.plan.targets[-1]), *attacks[1:]]

    @hook_points.SCORE.only("attack")
    def attack_penalty(self, fight: Fight, check: Check) -> Terms:
        if declared(check, *self.verbs):
            yield add("double-attack", self.attack)

    @hook_points.BONUS.only(*verbs)
    def damage_penalty(self, fight: Fight, rating: Rating) -> Terms:
        yield add("double-attack", self.damage)


class DoubleCalledShot(Rule):
    id = "sw.double-attack-called-shot"
    requires = ("sw.double-attack", "sw.base.called-shot")
    makes_exceptions_to = ("sw.double-attack",)

    @hook_points.PLAN_VETO.only(AT_ONE, AT_TWO)
    def allow_at_one_target(self, fight: Fight, planned: PlannedAction) -> Vetoes:
        if "called-shot" in planned.plan.options:
            yield Waiver("not-with-called-shot")
            if AT_TWO in planned.plan.options:
                yield Veto("one-target-only")

    @hook_points.ATTACK_BLANKS.only(AT_ONE)
    def ask_for_second_part(self, fight: Fight, planned: PlannedAction, blanks: Blanks) -> Blanks:
        return (*blanks, Text("second_part")) if "called-shot" in planned.plan.options else blanks
