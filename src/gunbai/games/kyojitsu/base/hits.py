"""Modifiers to the roll to hit, the grades of a hit, and what follows a defence."""

from msgspec import field

from gunbai.engine.positions.board import distance
from gunbai.engine.rules.hook_points import HARM
from gunbai.engine.rules.hooks import Steps
from gunbai.engine.rules.rule import Count, Modifier, Positive, Rule, Ruling
from gunbai.engine.rules.tally import Terms, add
from gunbai.engine.rules.vetoes import Veto, Vetoes
from gunbai.games.kyojitsu import hook_points
from gunbai.games.kyojitsu.actions.action_base import ask_to_react
from gunbai.games.kyojitsu.actions.melee_actions import ARMED, weapon_of
from gunbai.games.kyojitsu.fighter import Fight
from gunbai.games.kyojitsu.harm import percent_more
from gunbai.games.kyojitsu.hook_points import MISS, ActionUse, Attack, Check, Grade, Harm
from gunbai.text.phrases import phrase

_AIMED = ("melee", "charge", "thrown", "arrow", "spell")


class Grades(Rule):
    id = "kj.base.grades"
    essential = True
    explains = ("grade-critical/critical_share", "grade-excellent/excellent_share", "grade-poor/poor_margin")

    critical_share: Ruling[Positive] = 20
    excellent_share: Ruling[Positive] = 5
    poor_margin: Ruling[Count] = 10
    damage: Ruling[dict[Grade, Count]] = field(
        default_factory=lambda: {"critical": 200, "excellent": 125, "poor": 50}
    )
    defence: Ruling[dict[Grade, Modifier]] = field(
        default_factory=lambda: {"critical": -30, "excellent": -15}
    )

    @hook_points.GRADE
    def grade(self, fight: Fight, attack: Attack, grade: Grade) -> Grade:
        check = attack.roll
        if check is None or check.margin < 0:
            return MISS
        if check.roll <= check.chance // self.critical_share + attack.critical_bonus:
            return "critical"
        if check.roll <= check.chance // self.excellent_share:
            return "excellent"
        return "poor" if check.margin < self.poor_margin else "ordinary"

    @hook_points.DAMAGE
    def scale_damage_by_grade(self, fight: Fight, attack: Attack) -> Terms:
        if attack.grade in self.damage:
            yield percent_more("grade", self.damage[attack.grade] - 100, phrase(f"grade-{attack.grade}"))

    @hook_points.CHANCE.only("defence")
    def defence_penalty_by_grade(self, fight: Fight, check: Check) -> Terms:
        if check.attack and check.attack.grade in self.defence:
            yield add("grade", self.defence[check.attack.grade], phrase(f"grade-{check.attack.grade}"))


class Reach(Rule):
    id = "kj.base.reach"
    essential = True

    cramped: Ruling[Modifier] = -15
    stepped_away: Ruling[Modifier] = -20

    @hook_points.CHANCE.only(*_AIMED)
    def too_near_penalty(self, fight: Fight, check: Check) -> Terms:
        if (attack := check.attack) and check.purpose == "hit" and not _yet_to_close(attack):
            short = attack.reach.low - attack.attacker.squares_to(attack.target)
            if short > 0:
                yield add("cramped", self.cramped * short, short)

    @hook_points.WITHIN_REACH.only("melee")
    def reach_after_step_away(self, fight: Fight, attack: Attack, near: bool) -> bool:
        return near or _has_stepped_away(attack)

    @hook_points.CHANCE.only("melee")
    def stepped_away_penalty(self, fight: Fight, check: Check) -> Terms:
        if check.attack and check.purpose == "hit" and _has_stepped_away(check.attack):
            yield add("stepped-away", self.stepped_away)

    @hook_points.FORBIDS.only(ARMED)
    def forbid_wrong_grip(self, fight: Fight, use: ActionUse) -> Vetoes:
        if needs_a_shift(use):
            yield Veto("wrong-grip")


def needs_a_shift(use: ActionUse) -> bool:
    form = weapon_of(use).form(use.action.item)
    return form.name == use.action.item and form.grip != use.me.grip


def _yet_to_close(attack: Attack) -> bool:
    return attack.action.carried and attack.attacker.squares_to(attack.target) > attack.reach.high


def _has_stepped_away(attack: Attack) -> bool:
    me, was_at = attack.attacker, attack.target.stepped_from
    if was_at is None or attack.action.carried or attack.action.timing == "reaction":
        return False
    return distance(me.position, was_at) <= attack.reach.high < me.squares_to(attack.target)


class FromBehind(Rule):
    id = "kj.base.from-behind"

    bonus: Ruling[Modifier] = 20

    @hook_points.CHANCE.only(*_AIMED)
    def hit_bonus(self, fight: Fight, check: Check) -> Terms:
        if (attack := check.attack) and check.purpose == "hit" and attack.target.has_at_back(attack.attacker):
            yield add("from-behind", self.bonus)

    @hook_points.FORBIDS.only("weapon-guard", "shield-guard", "parry")
    def forbid_guard(self, fight: Fight, use: ActionUse) -> Vetoes:
        if use.attack.kind != "area" and use.me.has_at_back(use.attack.attacker):
            yield Veto("from-behind")


class Defences(Rule):
    id = "kj.base.defences"
    essential = True

    area_evaded: Ruling[Modifier] = -50

    @HARM.only("area")
    def reduce_evaded_area_damage(self, fight: Fight, harm: Harm) -> Terms:
        attack = harm.attack
        if attack and attack.defended and attack.defence and "softens" not in attack.defence.traits:
            yield percent_more("area-evaded", self.area_evaded)

    @hook_points.ATTACKED.only("melee")
    def offer_riposte(self, fight: Fight, attack: Attack) -> Steps[None]:
        if attack.defended and attack.target.standing and attack.attacker.standing:
            yield from ask_to_react(
                fight, "riposte", attack.target, hook_points.RIPOSTE, attack, attack.attacker
            )
