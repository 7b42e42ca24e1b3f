"""Rules for all actions: speed order, limits on combining them, and improvising one."""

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
from gunbai.engine.rules.vetoes import Veto, Vetoes
from gunbai.games.kyojitsu import hook_points
from gunbai.games.kyojitsu.actions.action_base import Variant, name_of, pay
from gunbai.games.kyojitsu.actions.action_kinds import PlannedActionRule
from gunbai.games.kyojitsu.actions.plans import lasting_until, speed_order
from gunbai.games.kyojitsu.base.gm_calls import SCORES, gm_damage, modifier_param
from gunbai.games.kyojitsu.checks import check_of, roll
from gunbai.games.kyojitsu.fighter import Action, Fight, Fighter
from gunbai.games.kyojitsu.gear import BALANCE_STATES
from gunbai.games.kyojitsu.harm import knock_off_balance
from gunbai.games.kyojitsu.hook_points import ACTION, ActionUse
from gunbai.games.kyojitsu.house.stances import GROUP_A
from gunbai.games.kyojitsu.notation import Cost
from gunbai.text.phrases import Phrase, phrase

Rank = Literal["step", "item", "throw", "melee", "bow", "magic"]
_NONE = "none"


class SpeedOrder(Rule):
    id = "kj.speed-order"

    order: tuple[Rank, ...] = ("step", "item", "throw", "melee", "bow", "magic")
    others: Ruling[Rank] = "item"

    @hook_points.SPEED
    def speed_by_kind(self, fight: Fight, action: Action, speed: int) -> int:
        if "passive" in action.traits:
            return len(self.order)
        usual = "melee" if action.carried else self.others  # A body charge is close combat too.
        rank = next((rank for rank in self.order if rank in action.traits), usual)
        return len(self.order) - self.order.index(rank) if rank in self.order else 0

    @hook_points.NOTES.only("action", "passive")
    def warn_if_delayed(self, fight: Fight, use: ActionUse) -> Iterator[Phrase]:
        me = fight[use.me.id]
        for one in speed_order(fight, me, [*me.plan, use.action]):
            if one.action is use.action and one.waits_for:
                yield phrase("waits-for", deed=name_of(one.waits_for))


class LightOnRealTurns(Rule):
    id = "kj.feint-in-real-turn"
    overrides = ("kj.base.turns/light_turns_only",)

    @hook_points.FITS.only("light")
    def allow_on_real_turn(self, fight: Fight, use: ActionUse) -> Vetoes:
        yield Waiver("not-a-light-turn")


class UntilNextAction(Rule):
    """Without it, only a real action ends such effects."""

    id = "kj.until-next-action"
    overrides = ("kj.base.interruption/real_actions_only",)

    @hook_points.ENDS_EFFECTS.only("action")
    def end_on_any_action(self, fight: Fight, use: ActionUse) -> list[str]:
        return lasting_until(use.me, ACTION)


class ExclusiveGroups(Rule):
    id = "kj.exclusive-groups"

    across_tables: Ruling[bool] = False

    @hook_points.FORBIDS.only("letter-a")
    def forbid_same_group(self, fight: Fight, use: ActionUse) -> Vetoes:
        if use.action.timing != "reaction" or self.across_tables:
            for kind in GROUP_A:
                if kind in use.me.effects:
                    yield Veto("same-letter", {"state": phrase(f"effect-{kind}")})

    @hook_points.FORBIDS.only("no-stacking")
    def forbid_stacking(self, fight: Fight, use: ActionUse) -> Vetoes:
        if use.action.verb in use.me.effects:
            yield Veto("already")

    @hook_points.FITS.only("combat-option")
    def forbid_second_combat_option(self, fight: Fight, use: ActionUse) -> Vetoes:
        if use.parent and any("combat-option" in add_on.traits for add_on in use.parent.add_ons):
            yield Veto("one-combat-option")


class Improvise(PlannedActionRule):
    id = "kj.improvise"
    group = "other"
    rare = True

    def variants(self, fight: Fight, me: Fighter) -> Iterator[Variant]:
        yield Variant(params=(Text("text"),))

    def carry_out(self, fight: Fight, use: ActionUse) -> Steps[None]:
        me, text = use.me, use.action.args["text"] or phrase("unnamed")
        fight.say("improvises", me, text=text)
        terms = (Number("light", 0, 9, 1), Number("real", 0, 9, 0), Pick("score", [_NONE, *SCORES], "score"))
        ruling = Option("rule-on", params=(*terms, modifier_param()))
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
            lambda who, condition: knock_off_balance(fight, who, condition),
            params=(who, Pick("condition", list(BALANCE_STATES), "condition")),
        ),
    ]
