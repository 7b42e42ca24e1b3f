"""First aid, medicine and psychoanalysis."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Annotated

from msgspec.structs import replace

from gunbai.dice.notation import Dice
from gunbai.engine.combatants.combatant import ARMS_LENGTH
from gunbai.engine.combatants.health import heal
from gunbai.engine.decisions.options import Option, Preview
from gunbai.engine.decisions.overrides import ROUND_END
from gunbai.engine.positions.distance import in_reach
from gunbai.engine.rules.hook_points import ROUND_ENDED, SCENE_ACTIONS
from gunbai.engine.rules.hooks import Steps
from gunbai.engine.rules.rule import Rule, Ruling, only_with
from gunbai.engine.rules.vetoes import Veto
from gunbai.games.cthulhu import hook_points
from gunbai.games.cthulhu.action_costs import ACTION, STANDARD
from gunbai.games.cthulhu.checks import preview_check, roll_check, skill_check
from gunbai.games.cthulhu.fighter import Fight, Fighter
from gunbai.games.cthulhu.hook_points import Check, Treatment
from gunbai.games.cthulhu.scenes import CARE
from gunbai.games.cthulhu.skills import FIRST_AID, MEDICINE, PSYCHOANALYSIS
from gunbai.text.phrases import phrase

_WAKEABLE = ("fainted", "knocked-out")
BOUTS = ("insane", "collapsed")


def needs_care(one: Fighter) -> bool:
    if not one.alive_here:
        return False
    return bool(one.wounds and one.hp < one.max_hp) or any(kind in one.effects for kind in _WAKEABLE)


def treatment_check(healer: Fighter, patient: Fighter, skill: str) -> Check:
    check = skill_check(healer, skill, "treatment")
    check.patient = patient
    return check


def treatment_option(
    fight: Fight,
    verb: str,
    me: Fighter,
    skill: str,
    patients: list[Fighter],
    perform: Callable[..., Steps[None]],
) -> Option:
    def preview(target: Fighter) -> Preview:
        return preview_check(fight, treatment_check(me, target, skill))

    patient = in_reach("target", me, patients, ARMS_LENGTH)
    option = Option(verb, perform, "", (patient,), ACTION, STANDARD, (skill,), preview)
    if fight.state.is_scene:
        for one in patients:
            if _has_tried(me, one) and _is_last_round(one):
                patient.choices.remove(one.id)
                patient.barred[one.id] = Veto("too-late", {"target": one.id})
        option.perform, option.group = partial(_against_the_clock, fight, me, perform), CARE
        option.notes = lambda: [
            phrase(
                "then-last-try" if _has_tried(me, one) or _is_last_round(one) else "then-two-tries",
                who=one.id,
            )
            for one in patients
            if one.bleeding_out and one.id in patient.choices
        ]
    return option


def _has_tried(me: Fighter, patient: Fighter) -> bool:
    return patient.bleeding_out and me.id in patient.tended_by


def _is_last_round(patient: Fighter) -> bool:
    clock = patient.effects["dying"].duration
    return clock is not None and clock.left <= 1


def _against_the_clock(
    fight: Fight, me: Fighter, perform: Callable[..., Steps[None]], target: Fighter
) -> Steps[None]:
    """A scene has no rounds, but the dying have only so many. One ends when somebody tries a second time,
    or when all who could have tried."""
    if _has_tried(me, target):
        yield from _end_round_for(fight, target)
    if not target.alive_here:
        return
    yield from perform(target)
    if target.bleeding_out:
        target.tended_by.append(me.id)
        if all(one.id in target.tended_by for one in fight.friends(target) if one.standing):
            yield from _end_round_for(fight, target)


def _end_round_for(fight: Fight, patient: Fighter) -> Steps[None]:
    patient.tended_by = []
    fight.say("round-of-dying", patient)
    yield from ROUND_ENDED.fire(fight, patient)
    yield from fight.tick(ROUND_END, patient)


class Treatments(Rule):
    id = "coc.base.treatment"

    heals: Dice = Dice.of(1, 3)
    psychoanalysis_ends_a_bout: Annotated[Ruling[bool], only_with("coc.base.insanity")] = True

    @SCENE_ACTIONS.only("treat")
    @hook_points.TURN.only("treat")
    def offer(self, fight: Fight, me: Fighter) -> Iterator[Option]:
        if me.san is None:
            return
        friends = fight.friends(me)
        if hurt := sorted(filter(needs_care, friends), key=lambda one: (one.standing, one.hp)):
            better, worse = sorted((FIRST_AID, MEDICINE), key=me.skill, reverse=True)
            yield self._option(fight, me, better, hurt, minor=hurt[0].standing and not fight.state.is_scene)
            yield self._option(fight, me, worse, hurt, minor=True)
        insane = [one for one in friends if one is not me and any(kind in one.effects for kind in BOUTS)]
        if insane and self.psychoanalysis_ends_a_bout:
            yield self._option(fight, me, PSYCHOANALYSIS, insane, minor=not me.has_learnt(PSYCHOANALYSIS))

    @hook_points.BEGIN_TREATMENT
    def treat_at_once(self, fight: Fight, treatment: Treatment) -> Steps[None]:
        return hook_points.TREATMENT_ROLL.run(fight, treatment)

    @hook_points.TREATMENT_ROLL
    def roll_treatment(self, fight: Fight, treatment: Treatment) -> Steps[None]:
        patient = treatment.patient
        check = treatment_check(treatment.healer, patient, treatment.skill)
        if not (yield from roll_check(fight, check, phrase("check-treatment", target=patient.id))):
            return
        if treatment.skill == PSYCHOANALYSIS:
            fight.end(patient, *BOUTS)
            return
        patient.nonlethal = 0
        fight.end(patient, *_WAKEABLE)
        if patient.wounds:
            patient.wounds.remove(worst := max(patient.wounds))
            healed = fight.roll(treatment.healer, "healing", self.heals, check)
            if healed > worst:
                fight.say("healing-capped", patient, most=worst)
            yield from heal(fight, patient, min(healed, worst))
        yield from hook_points.TREATED.fire(fight, treatment)

    def _option(self, fight: Fight, me: Fighter, skill: str, patients: list[Fighter], minor: bool) -> Option:
        def treat(target: Fighter) -> Steps[None]:
            # In a scene nothing interrupts it, however long it takes.
            procedure = hook_points.TREATMENT_ROLL if fight.state.is_scene else hook_points.BEGIN_TREATMENT
            return procedure.run(fight, Treatment(me, target, skill))

        return replace(treatment_option(fight, "treat", me, skill, patients, treat), item=skill, minor=minor)
