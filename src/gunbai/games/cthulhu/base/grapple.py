"""Holds, what can be done from one, and getting out of one.

The holder bears `holding`, and perhaps `pinning` or `strangling`. The victim's `held`, `pinned`
and `choking` follow from those, and `_reconcile` keeps them so.
"""

from collections.abc import Iterator
from functools import partial

from gunbai.dice.notation import Dice
from gunbai.engine.combatants.harm import inflict
from gunbai.engine.combatants.health import afflict
from gunbai.engine.decisions.decision import Decision
from gunbai.engine.decisions.options import Option
from gunbai.engine.rules.hook_points import EDITED, LEFT, ROUND_ENDED, SETTLE, TAKING, VETO, Edit
from gunbai.engine.rules.hooks import Steps
from gunbai.engine.rules.rule import Positive, Rule, Ruling
from gunbai.engine.rules.vetoes import Objections, Veto
from gunbai.engine.state import Effect
from gunbai.games.cthulhu.attacks import let_go, plan, preview_attack, strike
from gunbai.games.cthulhu.checks import ability_check, contender, contest, roll_check
from gunbai.games.cthulhu.fighter import Fight, Fighter
from gunbai.games.cthulhu.hook_points import FREE, HOLD, LAND, TARGETS, TURN, Attack, Grip, Harm, Intent
from gunbai.games.cthulhu.timing import ACTION, ATTACK_ACTION, STANDARD, free_option

_FOLLOWS_FROM = {"held": "holding", "pinned": "pinning", "choking": "strangling"}


def holders(fight: Fight, victim: Fighter, grip: str = "holding") -> list[Fighter]:
    return [one for one in fight.present if grip in one.effects and one.effects[grip].target == victim.id]


def hold_option(fight: Fight, grip: Grip, verb: str, intent: Intent) -> Option:
    """Something that takes another grapple roll, against which there is no defence."""
    attack = partial(plan(grip.holder, grip.weapon, "in-hold", intent=intent), grip.victim)
    return Option(
        verb, lambda: strike(fight, attack()), tags=ACTION, preview=lambda: preview_attack(fight, attack())
    )


class Grapple(Rule):
    id = "coc.base.grapple"
    essential = True

    hold_restrains: Ruling[bool] = True

    @LAND.only("hold")
    def seize(self, fight: Fight, attack: Attack) -> Steps[None]:
        me, victim = attack.attacker, attack.target
        fight.begin(me, Effect("holding", target=victim.id, item=attack.weapon.name, quiet=True))
        yield from _reconcile(fight)
        yield from _work(fight, Grip(me, victim, attack.weapon, attack))

    @TURN.only("work-hold", "break-free")
    def offer(self, fight: Fight, me: Fighter) -> Iterator[Option]:
        if hold := me.effects.get("holding"):
            grip = Grip(me, fight[hold.target or me.id], me.weapon(hold.item))
            work = partial(_work, fight, grip)
            yield Option("work-hold", work, tags=ATTACK_ACTION, cost=STANDARD, uses=(grip.weapon.skill,))
        if "held" in me.effects:
            yield Option("break-free", partial(self._struggle, fight, me), tags=ACTION, cost=STANDARD)

    @FREE.only("release")
    def offer_release(self, fight: Fight, me: Fighter) -> Iterator[Option]:
        if "holding" in me.effects:
            yield free_option("release", partial(_release, fight, me))

    @HOLD.only("pin", "throw-down", "injure", "disarm")
    def offer_in_hold(self, fight: Fight, grip: Grip) -> Iterator[Option]:
        yield hold_option(fight, grip, "injure", "wound")
        if "pinning" not in grip.holder.effects:
            yield Option("pin", partial(self._pin, fight, grip), tags=ACTION)
        if "prone" not in grip.victim.effects:
            yield Option("throw-down", partial(afflict, fight, grip.victim, Effect("prone")), tags=ACTION)
        if grip.victim.in_hand:
            yield hold_option(fight, grip, "disarm", "disarm")

    @LAND.only("disarm")
    def disarm(self, fight: Fight, attack: Attack) -> None:
        for weapon in attack.target.in_hand[:1]:
            let_go(fight, attack.target, weapon)

    @VETO.only("disarm")
    def not_at_once(self, fight: Fight, option: Option) -> Objections:
        if option.occasion.seizure:
            yield Veto("next-round")

    @VETO.only("action")
    def still_holding(self, fight: Fight, option: Option) -> Objections:
        if isinstance(option.occasion, Grip) and "holding" not in option.actor.effects:
            yield Veto("grip-lost")

    @VETO.only("action", "defence")
    def restrained(self, fight: Fight, option: Option) -> Objections:
        effects = option.actor.effects
        if option.verb == "break-free":
            return
        if "pinned" in effects:
            yield Veto("pinned")
        elif "held" in effects and option.tags.isdisjoint(("spoken", "release")):
            if self.hold_restrains or "travel" in option.tags:
                yield Veto("held")
        elif "holding" in effects and not option.tags.isdisjoint(("armed", "travel", "dodge")):
            yield Veto("holding")

    @TARGETS
    def only_ones_captors(self, fight: Fight, me: Fighter, targets: list[Fighter]) -> list[Fighter]:
        return (holders(fight, me) or targets) if "held" in me.effects else targets

    @TAKING.only("action", "defence")
    def slacken(self, fight: Fight, option: Option) -> Steps[None] | None:
        me = option.actor
        if "holding" not in me.effects or option.verb == "work-hold" or "spoken" in option.tags:
            return None
        fight.end(me, "pinning", "strangling")
        return _reconcile(fight)

    @SETTLE
    @LEFT
    def lose_grip(self, fight: Fight, me: Fighter) -> Steps[None] | None:
        return _reconcile(fight) if "holding" in me.effects or "held" in me.effects else None

    @EDITED
    def freed_by_the_keeper(self, fight: Fight, edit: Edit) -> Steps[None]:
        if edit.path[0] == "effects" and not edit.after:
            for holder in holders(fight, edit.who, grip := _FOLLOWS_FROM.get(edit.path[1], "")):
                fight.end(holder, grip)
            yield from _reconcile(fight)

    def _pin(self, fight: Fight, grip: Grip) -> Steps[None]:
        others = [one for one in holders(fight, grip.victim) if one is not grip.holder]
        if (yield from _strength_contest(fight, [grip.holder, *others], [grip.victim])):
            fight.begin(grip.holder, Effect("pinning", target=grip.victim.id, quiet=True))
            yield from _reconcile(fight)

    def _struggle(self, fight: Fight, me: Fighter) -> Steps[None]:
        captors = holders(fight, me)
        if (yield from _strength_contest(fight, [me], captors)):
            for captor in captors:
                yield from _release(fight, captor)


class Suffocation(Rule):
    id = "coc.base.strangle"

    first_multiplier: Positive = 10
    damage: Dice = Dice.of(1, 6)

    @HOLD.only("strangle")
    def offer(self, fight: Fight, grip: Grip) -> Iterator[Option]:
        if "strangling" not in grip.holder.effects:
            yield Option("strangle", partial(self._throttle, fight, grip), tags=ACTION)

    @ROUND_ENDED
    def gasp(self, fight: Fight, me: Fighter) -> Steps[None]:
        if not (choking := me.effects.get("choking")):
            return
        if not choking.item:
            multiplier = max(1, self.first_multiplier - choking.amount)
            choking.amount += 1
            if (yield from roll_check(fight, ability_check(me, "CON", multiplier, "suffocation"))):
                return
            choking.item = "breathless"
        yield from inflict(
            fight, Harm(me, fight.roll(me, "suffocation-damage", self.damage), ignores_armor=True)
        )

    def _throttle(self, fight: Fight, grip: Grip) -> Steps[None]:
        fight.begin(grip.holder, Effect("strangling", target=grip.victim.id, quiet=True))
        return _reconcile(fight)


def _strength_contest(fight: Fight, *sides: list[Fighter]) -> Steps[bool]:
    return contest(fight, "grapple", *([contender(one, "STR") for one in side] for side in sides))


def _work(fight: Fight, grip: Grip) -> Steps[None]:
    about = {"target": grip.victim.id}
    yield from fight.ask(Decision(fight, "hold", grip.holder, menus=[HOLD], occasion=grip, about=about))


def _release(fight: Fight, holder: Fighter) -> Steps[None]:
    fight.end(holder, "holding")
    return _reconcile(fight)


def _reconcile(fight: Fight) -> Steps[None]:
    everyone = fight.state.combatants.values()
    for one in everyone:
        hold = one.effects.get("holding")
        if not (
            hold and one.standing and "stunned" not in one.effects and fight[hold.target or ""].alive_here
        ):
            fight.end(one, *_FOLLOWS_FROM.values())
    for one in everyone:
        for kind, grip in _FOLLOWS_FROM.items():
            if not holders(fight, one, grip):
                fight.end(one, kind)
            elif kind not in one.effects:
                yield from afflict(fight, one, Effect(kind))
