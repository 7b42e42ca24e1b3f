"""SAN rolls, and the madness that follows them."""

from typing import Annotated, Literal

from gunbai.dice.notation import Dice
from gunbai.engine.combatants.health import apply_effect, heal
from gunbai.engine.combatants.roster import split_number
from gunbai.engine.decisions.decision import Decision
from gunbai.engine.decisions.held_results import held_loss, hold_loss
from gunbai.engine.decisions.options import Option
from gunbai.engine.decisions.overrides import log
from gunbai.engine.decisions.params import Pick
from gunbai.engine.effects import MINUTE, Effect
from gunbai.engine.rules.hook_points import EDITED, JOINED, SETTLE, TIME_PASSED, VETO, Edit, Elapsed
from gunbai.engine.rules.hooks import Steps
from gunbai.engine.rules.rule import Count, Positive, Recalled, Rule, Ruling
from gunbai.engine.rules.tally import add, base
from gunbai.engine.rules.vetoes import Veto, Vetoes
from gunbai.games.cthulhu import hook_points
from gunbai.games.cthulhu.action_costs import rounds
from gunbai.games.cthulhu.checks import roll_check, skill_check
from gunbai.games.cthulhu.fighter import Fight, Fighter, RecentLoss
from gunbai.games.cthulhu.hook_points import Check, SanityDrop
from gunbai.games.cthulhu.notation import SanityLoss
from gunbai.games.cthulhu.scenes import MINUTES_A_DAY, MINUTES_AN_HOUR, end_within
from gunbai.games.cthulhu.skills import IDEA, MYTHOS
from gunbai.text.phrases import InputError, phrase
from gunbai.text.schema import within

Behaviour = Literal["collapse", "flee", "helpless", "frozen", "violent"]
_STILL_POSSIBLE = {
    "flee": {"flee", "stand", "break-free", "move", "release", "defence"},
    "helpless": {"defence"},
    "frozen": set(),
    "violent": {"offence", "approach", "stand", "break-free", "draw", "pick-up", "defence"},
}
_MINUTES_A_MONTH = 30 * MINUTES_A_DAY


def sanity_roll(fight: Fight, who: Fighter, loss: SanityLoss, mythos: bool) -> Steps[None]:
    if who.san is not None:
        check = Check(who, "sanity", [base("sanity", who.san)])
        if (held := held_loss(fight.state, who, "san")) and fight.in_secret:
            check.terms.append(add("held-loss", -held))
        elif held:  # An open roll shows its number, which would give the loss away.
            log(fight, phrase("gm-held-loss-left-out", gauge="san", amount=held), who, secret=True)
        passed = yield from roll_check(fight, check)
        lost = fight.roll(who, "sanity-loss", loss.success if passed else loss.failure, check)
        yield from lose_sanity(fight, who, lost, mythos)


def lose_sanity(fight: Fight, who: Fighter, amount: int, mythos: bool) -> Steps[None]:
    if who.san and amount > 0 and fight.in_secret:
        hold_loss(fight, who, "san", amount, MYTHOS if mythos else "")
    elif who.san and amount > 0:
        fight.adjust(who, "san", max(0, who.san - amount))
        yield from hook_points.SANITY_LOST.fire(fight, SanityDrop(who, amount, mythos))
        yield from SETTLE.fire(fight, who)


def change_sanity(fight: Fight, who: Fighter, change: int) -> Steps[None]:
    """By so much, with no roll. Only the Keeper's own correction undoes permanent insanity."""
    if who.san is None:
        raise InputError("coc-error-no-sanity", who=who.id)
    if change > 0 and "mindless" in who.effects:
        raise InputError("coc-error-past-recovery", who=who.id)
    return heal(fight, who, change, "san") if change > 0 else lose_sanity(fight, who, -change, mythos=False)


class MonsterSanityLoss(Rule):
    id = "coc.base.horrors"

    @JOINED
    def roll_on_first_sight(self, fight: Fight, newcomer: Fighter) -> Steps[None]:
        """One roll for each kind of monster, however many of them there are."""
        monsters = [one for one in fight.present if one.sanity_loss]
        for witness in fight.present if monsters else ():
            for monster in [one for one in monsters if one.side != witness.side and one.in_play]:
                kind, _ = split_number(monster.name)
                if monster.sanity_loss and witness.san and witness.standing and kind not in witness.seen:
                    witness.seen.append(kind)
                    fight.say("saw-horror", witness, name=kind, loss=monster.sanity_loss)
                    yield from sanity_roll(fight, witness, monster.sanity_loss, mythos=True)


class Insanity(Rule):
    id = "coc.base.insanity"

    threshold: Positive = 5
    short_rounds: Dice = Dice.parse("1D10+4")
    long_tens_of_hours: Recalled[Dice] = Dice.of(1, 10)
    indefinite_percent: Positive = 20
    indefinite_minutes: Positive = 60
    indefinite_months: Dice = Dice.of(1, 6)
    first_insight: Count = 5
    later_insight: Count = 1
    behaviours: Ruling[Annotated[tuple[Behaviour, ...], within(10, 10)]] = (
        *("collapse", "flee", "helpless", "helpless", "frozen"),
        *("violent", "helpless", "helpless", "helpless", "frozen"),
    )
    acts_between_fights: Ruling[bool] = True

    @hook_points.SANITY_LOST
    def check_for_insanity(self, fight: Fight, drop: SanityDrop) -> Steps[None]:
        me = drop.who
        if not me.san:
            return
        lost = self._add_to_recent_losses(fight.state.clock, me, drop.lost)
        before = me.san + lost
        temporary = drop.lost >= self.threshold and (
            yield from roll_check(fight, skill_check(me, IDEA, "idea"))
        )
        indefinite = "indefinite" not in me.effects and lost * 100 >= before * self.indefinite_percent
        if indefinite:
            fight.say("lost-a-fifth", me, lost=lost, before=before)
            months = fight.roll(me, "months", self.indefinite_months)
            fight.begin(me, Effect("indefinite", amount=months))
            if months < 1:
                end_within(me, "indefinite", 1)
        if temporary or indefinite:
            yield from self._begin_bout(fight, me, temporary)
            if drop.mythos:
                self._gain_mythos(fight, me)

    @TIME_PASSED
    def count_the_months(self, fight: Fight, elapsed: Elapsed) -> None:
        """With no months, as when the GM gives it, it lasts until it is taken off."""
        if (madness := elapsed.who.effects.get("indefinite")) and madness.amount > 0:
            end_within(elapsed.who, madness.kind, madness.amount * _MINUTES_A_MONTH)

    @SETTLE
    def mindless_at_zero(self, fight: Fight, me: Fighter) -> Steps[None]:
        if me.san != 0:
            fight.end(me, "mindless")
        elif me.san_before and "mindless" not in me.effects:  # Those who arrive at 0 are used to it.
            yield from apply_effect(fight, me, Effect("mindless"))

    @EDITED
    def apply_gm_edit(self, fight: Fight, edit: Edit) -> None:
        """The GM's correction is no loss, and brings no one nearer to indefinite insanity."""
        if edit.path == ("san",) and edit.after:
            edit.who.san_before += edit.after - (edit.before or 0)

    @VETO.only("action", "defence")
    def forbid_while_insane(self, fight: Fight, option: Option) -> Vetoes:
        bout = option.actor.effects.get("insane")
        if not bout or (self.acts_between_fights and fight.state.is_scene and _is_long(bout)):
            return
        if option.tags.isdisjoint(_STILL_POSSIBLE[bout.item or "helpless"]):
            yield Veto("insane")

    @hook_points.TARGETS
    def target_anyone_if_violent(self, fight: Fight, me: Fighter, targets: list[Fighter]) -> list[Fighter]:
        bout = me.effects.get("insane")
        if not bout or bout.item != "violent" or "held" in me.effects:
            return targets
        return [one for one in fight.present if one.standing and one is not me]

    def _add_to_recent_losses(self, now: int, me: Fighter, amount: int) -> int:
        """And give their sum."""
        if not (now or me.recent_losses):  # A save of format 1 tells of earlier ones only by `san_before`.
            amount = max(amount, me.san_before - (me.san or 0))
        recent = [loss for loss in me.recent_losses if now - loss.minute < self.indefinite_minutes]
        me.recent_losses = [*recent, RecentLoss(now, amount)]
        return sum(loss.amount for loss in me.recent_losses)

    def _begin_bout(self, fight: Fight, me: Fighter, temporary: bool) -> Steps[None]:
        rolled = fight.roll(me, "symptom", Dice.of(1, 10))
        symptom = Pick("symptom", [str(number) for number in range(1, 11)], "symptom", default=str(rolled))
        short, long = (Option(verb, params=(symptom,)) for verb in ("short-bout", "long-bout"))
        later = Option("no-bout")
        choice = yield from fight.ask(
            Decision(
                fight,
                "bout",
                me,
                options=[short, long, later],
                default=short if temporary else later,
                about={"symptom": phrase("symptom", amount=rolled), "temporary": temporary},
                referee=True,
            )
        )
        if choice.verb == "no-bout":
            return
        duration, minutes = None, 0
        if choice.verb == "short-bout":
            duration = rounds(fight.roll(me, "duration", self.short_rounds))
        else:
            hours = 10 * fight.roll(me, "tens-of-hours", self.long_tens_of_hours)
            fight.say("long-bout", me, hours=hours)
            minutes = max(1, hours * MINUTES_AN_HOUR)
        number = int(choice.args["symptom"])
        behaviour = self.behaviours[number - 1]
        kind = "collapsed" if behaviour == "collapse" else "insane"
        earlier = me.effects.get(kind)
        if earlier and earlier.duration and earlier.duration.moment == MINUTE:
            duration, minutes = (
                None,
                max(minutes, earlier.duration.left),
            )  # A new bout cuts no long one short.
        yield from apply_effect(fight, me, Effect(kind, duration, item=behaviour, amount=number))
        end_within(me, kind, minutes)

    def _gain_mythos(self, fight: Fight, me: Fighter) -> None:
        gain = self.later_insight if me.mythos_madness else self.first_insight
        me.mythos_madness = True
        me.skills[MYTHOS] = min(99, me.skill(MYTHOS) + gain)
        fight.say("insight", me, gain=gain, now=me.skills[MYTHOS], most=me.max_san)
        fight.adjust(me, "san", min(me.san or 0, me.max_san))


def _is_long(bout: Effect) -> bool:
    return not bout.duration or bout.duration.moment == MINUTE
