"""Using items, readying gear, changing grip and sliding a staff."""

from collections.abc import Iterator

from msgspec.structs import replace

from gunbai.engine.decisions.options import Option, Preview
from gunbai.engine.decisions.params import Number
from gunbai.engine.rules.hook_points import ATTACKING
from gunbai.engine.rules.hooks import Steps
from gunbai.engine.rules.rule import Modifier, Rule, Ruling
from gunbai.engine.rules.tally import Waiver, add
from gunbai.engine.rules.vetoes import Veto, Vetoes
from gunbai.games.kyojitsu import hook_points
from gunbai.games.kyojitsu.actions.action_base import (
    Variant,
    announce,
    can_pay,
    lose_points,
    pay,
    price_of,
    react,
)
from gunbai.games.kyojitsu.actions.action_kinds import PlannedActionRule, SceneActionRule
from gunbai.games.kyojitsu.actions.casting import CastingRule, resolve_art
from gunbai.games.kyojitsu.actions.melee_actions import ARMED
from gunbai.games.kyojitsu.base.hits import needs_a_shift
from gunbai.games.kyojitsu.board.positions import ANYWHERE, seen_foes
from gunbai.games.kyojitsu.checks import check_of, preview_check, roll
from gunbai.games.kyojitsu.fighter import Fight, Fighter
from gunbai.games.kyojitsu.harm import UNWIELDS, take_in_hand, wield
from gunbai.games.kyojitsu.hook_points import ActionUse, Attack, Check, SquareChange
from gunbai.games.kyojitsu.notation import BOTH, FREE, LIGHT, Cost
from gunbai.text.phrases import Phrase, phrase


class UseItem(CastingRule):
    id = "kj.use-item"
    timing = "light"
    traits = ("item", "hands")
    group = "gear"
    schools = ("item",)

    cost: Cost = LIGHT

    def carry_out(self, fight: Fight, use: ActionUse) -> Steps[None]:
        item = use.me.art(use.action.item)
        item.count -= 1
        return resolve_art(fight, use, item)


class ReadyGear(SceneActionRule):
    id = "kj.ready-gear"
    traits = ("hands",)
    group = "gear"

    cost: Cost = LIGHT

    def variants(self, fight: Fight, me: Fighter) -> Iterator[Variant]:
        for weapon in me.weapons:
            if weapon.kind != "thrown" and weapon.name != me.wielding:
                yield Variant(weapon.name, traits=(UNWIELDS,), rare=bool(me.wielding))
        if me.shield and not me.shield_ready:
            yield Variant(me.shield.name, traits=("shield",))

    def vetoes(self, fight: Fight, use: ActionUse) -> Vetoes:
        if "shield" in use.action.traits and use.me.weapon and use.me.weapon.hands == 2:
            yield Veto("both-hands")

    def predict(self, fight: Fight, use: ActionUse) -> None:
        me = use.me
        if "shield" in use.action.traits:
            me.shield_ready = True
        else:
            wield(me, next(weapon for weapon in me.weapons if weapon.name == use.action.item))

    def carry_out(self, fight: Fight, use: ActionUse) -> Steps[None]:
        announce(fight, use)
        if "shield" not in use.action.traits:
            yield from take_in_hand(fight, use.me, None)
        self.predict(fight, use)


class Shift(PlannedActionRule):
    id = "kj.shift"
    traits = ("quiet",)
    group = "gear"
    rare = True

    cost: Cost = LIGHT

    def variants(self, fight: Fight, me: Fighter) -> Iterator[Variant]:
        """Each other grip goes by the name of its first form."""
        forms = weapon.forms if (weapon := me.melee_weapon) else []
        for grip in dict.fromkeys(form.grip for form in forms if form.grip != me.grip):
            yield Variant(next(form.name for form in forms if form.grip == grip))

    def preview(self, fight: Fight, use: ActionUse) -> Preview | None:
        return preview_check(fight, _handling_check(use.me)) if _unbalanced(use.me) else None

    def predict(self, fight: Fight, use: ActionUse) -> None:
        if weapon := use.me.weapon:
            use.me.grip = weapon.form(use.action.item).grip

    def carry_out(self, fight: Fight, use: ActionUse) -> Steps[None]:
        announce(fight, use)
        if not _unbalanced(use.me) or (yield from roll(fight, _handling_check(use.me))):
            self.predict(fight, use)


class AutoShift(Rule):
    id = "kj.auto-shift"
    overrides = ("kj.base.reach/grip",)

    cost: Cost = LIGHT
    failed: Cost = BOTH
    unbalanced: Ruling[Modifier] = -20

    @hook_points.FORBIDS.only(ARMED)
    def allow_any_grip(self, fight: Fight, use: ActionUse) -> Vetoes:
        yield Waiver("wrong-grip")

    @hook_points.FITS.only(ARMED)
    def affordable(self, fight: Fight, use: ActionUse) -> Vetoes:
        if needs_a_shift(use) and not can_pay(use.me, use.action.cost + self.cost):
            yield Veto("points", {"price": price_of(use.action.cost + self.cost)})

    @hook_points.NOTES.only(ARMED)
    def warn(self, fight: Fight, use: ActionUse) -> Iterator[Phrase]:
        if needs_a_shift(use):
            yield phrase("needs-a-shift", price=price_of(self.cost), failed=price_of(self.failed))

    @ATTACKING.only(ARMED)
    def shift_grip(self, fight: Fight, attack: Attack) -> Steps[None]:
        me = attack.attacker
        if attack.form and needs_a_shift(ActionUse(me, attack.action)):
            check = _handling_check(me)
            check.terms.append(add("unbalanced", self.unbalanced if _unbalanced(me) else 0))
            smooth = yield from roll(fight, check)
            cost = self.cost if smooth else self.failed
            pay(me, cost)
            fight.say("shifts" if smooth else "shifts-clumsily", me, price=price_of(cost))
            me.grip = attack.form.grip


class VaryReach(PlannedActionRule):
    """On one's own turn, or as a foe steps in."""

    id = "kj.vary-reach"
    timing = "free"
    traits = ("passive",)
    group = "stance"

    cost: Cost = FREE
    failed: Cost = LIGHT

    def variants(self, fight: Fight, me: Fighter) -> Iterator[Variant]:
        return _slide_variants(me, next(map(me.squares_to, seen_foes(fight, me)), ANYWHERE))

    def preview(self, fight: Fight, use: ActionUse) -> Preview:
        return preview_check(fight, _handling_check(use.me))

    def predict(self, fight: Fight, use: ActionUse) -> None:
        use.me.slid_to = use.action.args["reach"]

    def carry_out(self, fight: Fight, use: ActionUse) -> Steps[None]:
        announce(fight, use)
        smooth = yield from roll(fight, _handling_check(use.me))
        self.predict(fight, use)
        fight.say("slides", use.me, reach=use.me.slid_to)
        if not smooth:
            lose_points(fight, use.me, self.failed)

    @hook_points.CLOSING.own
    def offer_as_reaction(self, fight: Fight, change: SquareChange) -> Iterator[Option]:
        assert change.reactor
        for variant in _slide_variants(change.reactor, 0):
            action = replace(self._action(variant), timing="reaction")
            yield replace(self._option(fight, ActionUse(change.reactor, action), variant, react), group="")


def _slide_variants(me: Fighter, distance: int) -> Iterator[Variant]:
    if (weapon := me.weapon) and (reaches := weapon.slides):
        suggested = max(reaches.low, min(reaches.high, distance))
        yield Variant(params=(Number("reach", reaches.low, reaches.high, suggested),))


def _unbalanced(me: Fighter) -> bool:
    return bool(me.weapon and me.weapon.unbalanced)


def _handling_check(me: Fighter) -> Check:
    return check_of(me, "handling", "accuracy")
