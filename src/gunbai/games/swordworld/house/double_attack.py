"""Two attacks in a row."""

from typing import Annotated

from gunbai.engine.decisions.params import Text
from gunbai.engine.rules.rule import Modifier, Rule, Ruling, only_with
from gunbai.engine.rules.tally import Terms, Waiver, add
from gunbai.engine.rules.vetoes import Objections, Veto
from gunbai.games.swordworld.base.combat_options import Aims, Blanks, FightersOption, declared, second_target
from gunbai.games.swordworld.fighter import UNBALANCED, Fight
from gunbai.games.swordworld.hook_points import BLANKS, BONUS, FORBIDS, SCORE, SWINGS, Check, Intent, Rating
from gunbai.games.swordworld.positions import opponents

AT_ONE, AT_TWO = "double", "double-split"


class DoubleAttack(FightersOption):
    id = "sw.double-attack"
    verbs = (AT_ONE, AT_TWO)
    common = True

    attack: Modifier = -2
    damage: Modifier = -2
    with_two_weapons: Annotated[Ruling[bool], only_with("sw.base.two-weapons")] = False

    @FORBIDS.only(*verbs)
    def restrictions(self, fight: Fight, intent: Intent) -> Objections:
        plan = intent.plan
        if plan.action == "attack" and intent.weapon.kind in UNBALANCED:
            yield Veto("unbalanced")
        if "two-weapons" in plan.options and not self.with_two_weapons:
            yield Veto("not-with-two-weapons")
        if "called-shot" in plan.options:
            yield Veto("not-with-called-shot")
        if len(set(plan.options) - {"two-weapons", "called-shot"}) > 1:
            yield Veto("no-other-option")

    @FORBIDS.only(AT_TWO)
    def needs_two_foes(self, fight: Fight, intent: Intent) -> Objections:
        if len(opponents(fight, intent.who)) < 2:
            yield Veto("lone-foe")

    @BLANKS.only(AT_TWO)
    def another_target(self, fight: Fight, intent: Intent, blanks: Blanks) -> Blanks:
        if any(blank.name == "second_target" for blank in blanks):
            return blanks
        return blanks[0], second_target(blanks, another=True), *blanks[1:]

    @SWINGS.only(*verbs)
    def twice(self, fight: Fight, intent: Intent, aims: Aims) -> Aims:
        """With two weapons, where a table allows that, it is the main hand that strikes twice."""
        return [aims[0], (intent.weapon, intent.plan.targets[-1]), *aims[1:]]

    @SCORE.only("attack")
    def hurried(self, fight: Fight, check: Check) -> Terms:
        if declared(check, *self.verbs):
            yield add("double-attack", self.attack)

    @BONUS.only(*verbs)
    def lighter(self, fight: Fight, rating: Rating) -> Terms:
        yield add("double-attack", self.damage)


class DoubleCalledShot(Rule):
    id = "sw.double-attack-called-shot"
    requires = ("sw.double-attack", "sw.base.called-shot")
    makes_exceptions_to = ("sw.double-attack",)

    @FORBIDS.only(AT_ONE, AT_TWO)
    def at_a_single_target(self, fight: Fight, intent: Intent) -> Objections:
        if "called-shot" in intent.plan.options:
            yield Waiver("not-with-called-shot")
            if AT_TWO in intent.plan.options:
                yield Veto("one-target-only")

    @BLANKS.only(AT_ONE)
    def another_part(self, fight: Fight, intent: Intent, blanks: Blanks) -> Blanks:
        return (*blanks, Text("second_part")) if "called-shot" in intent.plan.options else blanks
