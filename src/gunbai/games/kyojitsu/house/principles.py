"""The principles that stand above the action table."""

from collections.abc import Iterator
from typing import Literal

from gunbai.dice.notation import Dice
from gunbai.engine.combatants.health import heal
from gunbai.engine.decisions.decision import Decision
from gunbai.engine.decisions.options import Option
from gunbai.engine.decisions.params import NotationText, Number, Pick, Text, Who
from gunbai.engine.rules.hooks import Steps
from gunbai.engine.rules.rule import Rule, Ruling
from gunbai.engine.rules.tally import Waiver, add
from gunbai.engine.rules.vetoes import Objections, Veto
from gunbai.games.kyojitsu.actions.action_base import Proposal, name_of, pay
from gunbai.games.kyojitsu.actions.action_kinds import Action
from gunbai.games.kyojitsu.actions.plans import lasting_until, timetable
from gunbai.games.kyojitsu.base.gm_calls import SCORES, gm_damage, modifier_blank
from gunbai.games.kyojitsu.checks import check_of, roll
from gunbai.games.kyojitsu.fighter import Deed, Fight, Fighter
from gunbai.games.kyojitsu.gear import UPSETS
from gunbai.games.kyojitsu.harm import upset
from gunbai.games.kyojitsu.hook_points import ACTION, FITS, FORBIDS, REMARKS, SPEED, SPOILS, Act
from gunbai.games.kyojitsu.house.stances import GROUP_A
from gunbai.games.kyojitsu.notation import Cost
from gunbai.text.phrases import Phrase, phrase

Rank = Literal["step", "item", "throw", "melee", "bow", "magic"]
_NONE = "none"


class SpeedOrder(Rule):
    id = "kj.speed-order"

    order: tuple[Rank, ...] = ("step", "item", "throw", "melee", "bow", "magic")
    others: Ruling[Rank] = "item"

    @SPEED
    def by_kind(self, fight: Fight, deed: Deed, speed: int) -> int:
        if "passive" in deed.traits:
            return len(self.order)
        usual = "melee" if deed.carried else self.others  # A body charge is close combat too.
        rank = next((rank for rank in self.order if rank in deed.traits), usual)
        return len(self.order) - self.order.index(rank) if rank in self.order else 0

    @REMARKS.only("action", "passive")
    def held_back(self, fight: Fight, act: Act) -> Iterator[Phrase]:
        me = fight[act.me.id]
        for one in timetable(fight, me, [*me.plan, act.deed]):
            if one.deed is act.deed and one.waits_for:
                yield phrase("waits-for", deed=name_of(one.waits_for))


class LightOnRealTurns(Rule):
    id = "kj.feint-in-real-turn"
    overrides = ("kj.base.turns/light_turns_only",)

    @FITS.only("light")
    def allowed(self, fight: Fight, act: Act) -> Objections:
        yield Waiver("not-a-light-turn")


class UntilNextAction(Rule):
    """Without it, only a real action ends such effects."""

    id = "kj.until-next-action"
    overrides = ("kj.base.interruption/real_actions_only",)

    @SPOILS.only("action")
    def of_either_kind(self, fight: Fight, act: Act) -> list[str]:
        return lasting_until(act.me, ACTION)


class ExclusiveGroups(Rule):
    id = "kj.exclusive-groups"

    across_tables: Ruling[bool] = False

    @FORBIDS.only("letter-a")
    def one_to_a_letter(self, fight: Fight, act: Act) -> Objections:
        if act.deed.timing != "reaction" or self.across_tables:
            for kind in GROUP_A:
                if kind in act.me.effects:
                    yield Veto("same-letter", {"state": phrase(f"effect-{kind}")})

    @FORBIDS.only("no-stacking")
    def not_twice(self, fight: Fight, act: Act) -> Objections:
        if act.deed.verb in act.me.effects:
            yield Veto("already")

    @FITS.only("combat-option")
    def one_combat_option(self, fight: Fight, act: Act) -> Objections:
        if act.host and any("combat-option" in rider.traits for rider in act.host.riders):
            yield Veto("one-combat-option")


class Improvise(Action):
    id = "kj.improvise"
    group = "other"
    rare = True

    def proposals(self, fight: Fight, me: Fighter) -> Iterator[Proposal]:
        yield Proposal(params=(Text("text"),))

    def carry_out(self, fight: Fight, act: Act) -> Steps[None]:
        me, text = act.me, act.deed.blanks["text"] or phrase("unnamed")
        fight.say("improvises", me, text=text)
        terms = (Number("light", 0, 9, 1), Number("real", 0, 9, 0), Pick("score", [_NONE, *SCORES], "score"))
        ruling = Option("rule-on", params=(*terms, modifier_blank()))
        about = {"text": text}
        ruled = (
            yield from fight.ask(Decision(fight, "improvised", me, default=ruling, about=about, referee=True))
        ).args
        pay(me, Cost(ruled["light"], ruled["real"]))
        check = check_of(me, "called", ruled["score"], add("gm", ruled["modifier"]))
        if ruled["score"] == _NONE or (yield from roll(fight, check)):
            yield from fight.ask(
                Decision(fight, "outcome", me, options=_outcomes(fight), about=about, referee=True)
            )


def _outcomes(fight: Fight) -> list[Option]:
    def restore(who: Fighter, amount: Dice) -> Steps[None]:
        return heal(fight, who, fight.roll(who, "healing", amount))

    who, amount = Who("who", [one.id for one in fight.present]), NotationText("amount", "1D6")
    return [
        gm_damage(fight, "1D6"),
        Option("heal", restore, params=(who, amount)),
        Option(
            "condition",
            lambda who, condition: upset(fight, who, condition),
            params=(who, Pick("condition", list(UPSETS), "condition")),
        ),
    ]
