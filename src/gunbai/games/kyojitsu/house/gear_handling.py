"""What the hands do between blows: items, readying gear, changing grip and sliding a staff."""

from collections.abc import Iterator

from msgspec.structs import replace

from gunbai.engine.decisions.options import Option, Preview
from gunbai.engine.decisions.params import Number
from gunbai.engine.rules.hook_points import ATTACKING
from gunbai.engine.rules.hooks import Steps
from gunbai.engine.rules.rule import Modifier, Rule, Ruling
from gunbai.engine.rules.tally import Waiver, add
from gunbai.engine.rules.vetoes import Objections, Veto
from gunbai.games.kyojitsu.actions.action_base import Proposal, announce, can_pay, drain, pay, price_of, react
from gunbai.games.kyojitsu.actions.action_kinds import Action
from gunbai.games.kyojitsu.actions.casting import Casting, unleash
from gunbai.games.kyojitsu.actions.melee_actions import ARMED, melee_weapon
from gunbai.games.kyojitsu.base.hits import needs_a_shift
from gunbai.games.kyojitsu.board.positions import ANYWHERE, seen_foes
from gunbai.games.kyojitsu.checks import check_of, preview_check, roll
from gunbai.games.kyojitsu.fighter import Fight, Fighter
from gunbai.games.kyojitsu.harm import UNHANDS, take_in_hand, wield
from gunbai.games.kyojitsu.hook_points import CLOSING, FITS, FORBIDS, REMARKS, Act, Attack, Check, Step
from gunbai.games.kyojitsu.notation import BOTH, FREE, LIGHT, Cost
from gunbai.text.phrases import Phrase, phrase


class UseItem(Casting):
    id = "kj.use-item"
    timing = "light"
    traits = ("item", "hands")
    group = "gear"
    schools = ("item",)

    cost: Cost = LIGHT

    def carry_out(self, fight: Fight, act: Act) -> Steps[None]:
        item = act.me.art(act.deed.item)
        item.count -= 1
        return unleash(fight, act, item)


class ReadyGear(Action):
    id = "kj.ready-gear"
    traits = ("hands",)
    group = "gear"

    cost: Cost = LIGHT

    def proposals(self, fight: Fight, me: Fighter) -> Iterator[Proposal]:
        for weapon in me.weapons:
            if weapon.kind != "thrown" and weapon.name != me.wielding:
                yield Proposal(weapon.name, traits=(UNHANDS,), rare=bool(me.wielding))
        if me.shield and not me.shield_ready:
            yield Proposal(me.shield.name, traits=("shield",))

    def objections(self, fight: Fight, act: Act) -> Objections:
        if "shield" in act.deed.traits and act.me.weapon and act.me.weapon.hands == 2:
            yield Veto("both-hands")

    def foresee(self, fight: Fight, act: Act) -> None:
        me = act.me
        if "shield" in act.deed.traits:
            me.shield_ready = True
        else:
            wield(me, next(weapon for weapon in me.weapons if weapon.name == act.deed.item))

    def carry_out(self, fight: Fight, act: Act) -> Steps[None]:
        announce(fight, act)
        if "shield" not in act.deed.traits:
            yield from take_in_hand(fight, act.me, None)
        self.foresee(fight, act)


class Shift(Action):
    id = "kj.shift"
    traits = ("quiet",)
    group = "gear"
    rare = True

    cost: Cost = LIGHT

    def proposals(self, fight: Fight, me: Fighter) -> Iterator[Proposal]:
        """Each other grip goes by the name of its first form."""
        forms = weapon.forms if (weapon := melee_weapon(me)) else []
        for grip in dict.fromkeys(form.grip for form in forms if form.grip != me.grip):
            yield Proposal(next(form.name for form in forms if form.grip == grip))

    def preview(self, fight: Fight, act: Act) -> Preview | None:
        return preview_check(fight, _handling(act.me)) if _unbalanced(act.me) else None

    def foresee(self, fight: Fight, act: Act) -> None:
        if weapon := act.me.weapon:
            act.me.grip = weapon.form(act.deed.item).grip

    def carry_out(self, fight: Fight, act: Act) -> Steps[None]:
        announce(fight, act)
        if not _unbalanced(act.me) or (yield from roll(fight, _handling(act.me))):
            self.foresee(fight, act)


class AutoShift(Rule):
    id = "kj.auto-shift"
    overrides = ("kj.base.reach/grip",)

    cost: Cost = LIGHT
    failed: Cost = BOTH
    unbalanced: Ruling[Modifier] = -20

    @FORBIDS.only(ARMED)
    def allowed(self, fight: Fight, act: Act) -> Objections:
        yield Waiver("wrong-grip")

    @FITS.only(ARMED)
    def affordable(self, fight: Fight, act: Act) -> Objections:
        if needs_a_shift(act) and not can_pay(act.me, act.deed.cost + self.cost):
            yield Veto("points", {"price": price_of(act.deed.cost + self.cost)})

    @REMARKS.only(ARMED)
    def warning(self, fight: Fight, act: Act) -> Iterator[Phrase]:
        if needs_a_shift(act):
            yield phrase("needs-a-shift", price=price_of(self.cost), failed=price_of(self.failed))

    @ATTACKING.only(ARMED)
    def on_the_fly(self, fight: Fight, attack: Attack) -> Steps[None]:
        me = attack.attacker
        if attack.form and needs_a_shift(Act(me, attack.deed)):
            check = _handling(me)
            check.terms.append(add("unbalanced", self.unbalanced if _unbalanced(me) else 0))
            smooth = yield from roll(fight, check)
            cost = self.cost if smooth else self.failed
            pay(me, cost)
            fight.say("shifts" if smooth else "shifts-clumsily", me, price=price_of(cost))
            me.grip = attack.form.grip


class VaryReach(Action):
    """On one's own turn, or as a foe steps in."""

    id = "kj.vary-reach"
    timing = "free"
    traits = ("passive", "noted")
    group = "stance"

    cost: Cost = FREE
    failed: Cost = LIGHT

    def proposals(self, fight: Fight, me: Fighter) -> Iterator[Proposal]:
        return _slides(me, next(map(me.gap, seen_foes(fight, me)), ANYWHERE))

    def preview(self, fight: Fight, act: Act) -> Preview:
        return preview_check(fight, _handling(act.me))

    def foresee(self, fight: Fight, act: Act) -> None:
        act.me.slid_to = act.deed.blanks["reach"]

    def carry_out(self, fight: Fight, act: Act) -> Steps[None]:
        announce(fight, act)
        smooth = yield from roll(fight, _handling(act.me))
        self.foresee(fight, act)
        fight.say("slides", act.me, reach=act.me.slid_to)
        if not smooth:
            drain(fight, act.me, self.failed)

    @CLOSING.own
    def in_answer(self, fight: Fight, step: Step) -> Iterator[Option]:
        assert step.met
        for proposal in _slides(step.met, 0):
            deed = replace(self._deed(proposal), timing="reaction")
            yield replace(self._option(fight, Act(step.met, deed), proposal, react), group="")


def _slides(me: Fighter, gap: int) -> Iterator[Proposal]:
    if (weapon := me.weapon) and (span := weapon.slides):
        yield Proposal(params=(Number("reach", span.low, span.high, max(span.low, min(span.high, gap))),))


def _unbalanced(me: Fighter) -> bool:
    return bool(me.weapon and me.weapon.unbalanced)


def _handling(me: Fighter) -> Check:
    return check_of(me, "handling", "accuracy")
