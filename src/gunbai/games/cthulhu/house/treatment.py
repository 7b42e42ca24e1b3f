"""House rules for the dying, and for actions that are neither attack nor defence."""

from collections.abc import Iterator
from typing import Annotated

from gunbai.engine.decisions.options import Option
from gunbai.engine.effects import Duration, Effect
from gunbai.engine.rules.hook_points import (
    CLOCK_RUNS,
    CONSEQUENCES,
    EXPIRED,
    HURT,
    ROUND_ENDED,
    SCENE_ACTIONS,
    SETTLE,
    TAGS,
    TAKEN,
    TAKING,
    VETO,
    VICTORY,
    HeldEffect,
)
from gunbai.engine.rules.hooks import Steps
from gunbai.engine.rules.rule import Count, Positive, Rule, Ruling, only_with
from gunbai.engine.rules.vetoes import Veto, Vetoes
from gunbai.games.cthulhu import hook_points
from gunbai.games.cthulhu.action_costs import TURN_START
from gunbai.games.cthulhu.base.treatment import treatment_check, treatment_option
from gunbai.games.cthulhu.base.wounds_and_shock import death_clock
from gunbai.games.cthulhu.checks import roll_check
from gunbai.games.cthulhu.fighter import Fight, Fighter
from gunbai.games.cthulhu.hook_points import Harm, Treatment
from gunbai.games.cthulhu.skills import KNOW
from gunbai.text.phrases import Phrase, phrase


class KnowFirstAid(Rule):
    id = "coc.know-first-aid"
    makes_exceptions_to = ("coc.base.wounds",)

    bleeding: Ruling[Count] = 1
    first_aid_too: Annotated[Ruling[bool], only_with("coc.base.treatment")] = True

    @ROUND_ENDED
    def bleed(self, fight: Fight, me: Fighter) -> None:
        if self.bleeding and me.bleeding_out:
            fight.say("bleeding", me)
            fight.adjust(me, "hp", me.hp - self.bleeding)

    @SCENE_ACTIONS.only("stabilise")
    @hook_points.TURN.only("stabilise")
    def offer(self, fight: Fight, me: Fighter) -> Iterator[Option]:
        def stabilise(target: Fighter) -> Steps[None]:
            check = treatment_check(me, target, KNOW)
            if (yield from roll_check(fight, check, phrase("check-stabilise", target=target.id))):
                fight.begin(target, Effect("stable"))

        if me.san is not None and (dying := [one for one in fight.friends(me) if one.bleeding_out]):
            yield treatment_option(fight, "stabilise", me, KNOW, dying, stabilise)

    @hook_points.TREATED
    def stabilise_on_treatment(self, fight: Fight, treatment: Treatment) -> None:
        if self.first_aid_too and treatment.patient.bleeding_out:
            fight.begin(treatment.patient, Effect("stable"))

    @CLOCK_RUNS.only("dying")
    def pause_while_stable(self, fight: Fight, held: HeldEffect) -> Vetoes:
        if "stable" in held.bearer.effects:
            yield Veto("stable")

    @HURT.only("hp")
    def end_stable_when_hurt(self, fight: Fight, harm: Harm) -> None:
        effects = harm.victim.effects
        if "stable" in effects and "dying" in effects:
            fight.end(harm.victim, "stable")
            effects["dying"].duration, harm.victim.tended_by = death_clock(), []

    @SETTLE
    def clear_stable(self, fight: Fight, me: Fighter) -> None:
        if "dying" not in me.effects:
            me.effects.pop("stable", None)


class SpecialAction(Rule):
    id = "coc.special-action"
    requires = ("coc.base.treatment",)
    overrides = ("coc.base.spells/counts_as_attack",)

    rounds: Positive = 1
    pauses_death: Ruling[bool] = True

    @TAGS.only("cast")
    def not_an_attack(self, fight: Fight, option: Option, tags: frozenset[str]) -> frozenset[str]:
        return tags - {"attack-action", "offence", "bars-dodge"}

    @hook_points.BEGIN_TREATMENT
    def begin_treating(self, fight: Fight, treatment: Treatment) -> None:
        duration = Duration(TURN_START, self.rounds)
        fight.begin(treatment.healer, Effect("treating", duration, treatment.patient.id, treatment.skill))

    @TAKEN.only("treat")
    def show_next_rounds_odds(self, fight: Fight, option: Option) -> None:
        """By the time it is rolled, the skills that were used in this round no longer count."""
        if fight.dry_run:
            option.actor.uses = []

    @EXPIRED.only("treating")
    def finish_treating(self, fight: Fight, held: HeldEffect) -> Steps[None]:
        me, patient = held.bearer, fight[held.effect.target or held.bearer.id]
        if patient.alive_here and me.reaches(patient):
            del me.effects["treating"]
            yield from hook_points.TREATMENT_ROLL.run(fight, Treatment(me, patient, held.effect.item))
        else:
            _interrupt(fight, me)

    @VETO.only("treat")
    def forbid_second_patient(self, fight: Fight, option: Option) -> Vetoes:
        if "treating" in option.actor.effects:
            yield Veto("treating")

    @TAKING.only("offence", "dodge", "cast", "flee")
    def interrupt_on_acting(self, fight: Fight, option: Option) -> None:
        _interrupt(fight, option.actor)

    @TAKEN.only("travel", "step")
    def interrupt_when_apart(self, fight: Fight, option: Option) -> None:
        for healer in fight.present:
            treating = healer.effects.get("treating")
            if treating and not healer.reaches(fight[treating.target or healer.id]):
                _interrupt(fight, healer)

    @HURT
    def interrupt_when_hurt(self, fight: Fight, harm: Harm) -> None:
        _interrupt(fight, harm.victim)

    @SETTLE
    def interrupt_when_disabled(self, fight: Fight, me: Fighter) -> None:
        if not me.standing or any(kind in me.effects for kind in ("stunned", "held", "insane")):
            _interrupt(fight, me)

    @CLOCK_RUNS.only("dying")
    def pause_while_treated(self, fight: Fight, held: HeldEffect) -> Vetoes:
        if self.pauses_death and _being_treated(fight, held.bearer):
            yield Veto("treating")

    @VICTORY
    def delay_victory(self, fight: Fight, side: str) -> Vetoes:
        if any(
            one.side == side and "dying" in one.effects and _being_treated(fight, one)
            for one in fight.present
        ):
            yield Veto("treating")

    @CONSEQUENCES.only("treat", "offence", "dodge", "cast", "flee")
    def warn_of_interruption(self, fight: Fight, option: Option) -> Iterator[Phrase]:
        if option.verb == "treat" and not fight.state.is_scene:
            yield phrase("then-next-turn")
        elif "treating" in option.actor.effects:
            yield phrase("then-treatment-breaks")


def _being_treated(fight: Fight, patient: Fighter) -> bool:
    return any(
        "treating" in one.effects and one.effects["treating"].target == patient.id for one in fight.present
    )


def _interrupt(fight: Fight, healer: Fighter) -> None:
    if healer.effects.pop("treating", None):
        fight.say("treatment-broken", healer)
