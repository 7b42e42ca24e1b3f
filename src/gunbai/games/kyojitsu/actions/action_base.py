"""The base class of every rule that offers an action or a reaction, and how each is paid for and done."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any, ClassVar, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from gunbai.engine.decisions.decision import Decision
from gunbai.engine.decisions.options import Option, Preview
from gunbai.engine.decisions.params import Param, Who
from gunbai.engine.positions.board import Square, spell
from gunbai.engine.rules.hooks import Menu, Steps
from gunbai.engine.rules.rule import Rule
from gunbai.engine.rules.vetoes import Veto, Vetoes
from gunbai.games.kyojitsu import hook_points
from gunbai.games.kyojitsu.fighter import Action, Fight, Fighter, Timing
from gunbai.games.kyojitsu.hook_points import ActionUse, Attack
from gunbai.games.kyojitsu.notation import FREE, Cost
from gunbai.text.phrases import Phrase, phrase

T = TypeVar("T")

_FREE_TEXT_ARGS = ("chant", "text")


class Variant(Struct):
    """One way of doing what a rule offers."""

    item: str = ""
    params: tuple[Param, ...] = ()
    cost: Cost = FREE
    """For a rule that has no `cost` among its parameters."""
    traits: tuple[str, ...] = ()
    """Besides the rule's own."""
    rare: bool = False
    adds_to: tuple[str, ...] = ()
    """Makes it an addition to the last action declared, which must have one of these keys."""
    target: str | None = None
    effect: Callable[[], Phrase] | None = None


class ActionRule(Rule):
    """A rule that offers something to do. Its verb is the last part of its id."""

    timing: ClassVar[Timing]
    traits: ClassVar[tuple[str, ...]] = ()
    group: ClassVar[str] = ""
    rare: ClassVar[bool] = False

    def applies(self, fight: Fight, me: Fighter) -> bool:
        """What could never be done with this gear and these skills isn't even listed."""
        return True

    def params(self, fight: Fight, me: Fighter) -> tuple[Param, ...]:
        return ()

    def variants(self, fight: Fight, me: Fighter) -> Iterator[Variant]:
        if self.applies(fight, me):
            yield Variant(params=self.params(fight, me))

    def vetoes(self, fight: Fight, use: ActionUse) -> Vetoes:
        return ()

    def preview(self, fight: Fight, use: ActionUse) -> Preview | None:
        return None

    def notes(self, fight: Fight, use: ActionUse) -> Iterator[Phrase]:
        """What depends on this fighter or this moment. What always holds is the option's `.effect`."""
        yield from ()

    def carry_out(self, fight: Fight, use: ActionUse) -> Steps[None] | None:
        return None

    @hook_points.FORBIDS.own
    def _hook_vetoes(self, fight: Fight, use: ActionUse) -> Vetoes:
        return self.vetoes(fight, use)

    @hook_points.NOTES.own
    def _hook_notes(self, fight: Fight, use: ActionUse) -> Iterator[Phrase]:
        return self.notes(fight, use)

    @hook_points.PREVIEW.own
    def _hook_preview(self, fight: Fight, use: ActionUse, so_far: Preview | None) -> Preview | None:
        return self.preview(fight, use)

    @hook_points.PERFORM.own
    def _hook_perform(self, fight: Fight, use: ActionUse) -> Steps[None] | None:
        return self.carry_out(fight, use)

    def _action(self, variant: Variant) -> Action:
        return Action(
            verb=self.own_key,
            item=variant.item,
            timing=self.timing,
            traits=self.traits + variant.traits,
            cost=getattr(self, "cost", variant.cost),
            target=variant.target,
        )

    def _option(
        self,
        fight: Fight,
        use: ActionUse,
        variant: Variant,
        take: Callable[[Fight, ActionUse], Steps[None] | None],
    ) -> Option:
        action, keys = use.action, use.action.keys
        action.cost = hook_points.PRICE.of(fight, use, action.cost, keys)
        vetoes = hook_points.FITS.against(fight, use, keys) + hook_points.FORBIDS.against(fight, use, keys)

        # Were this to hold the option itself, every menu would stay in memory until a full collection.
        def filled(args: dict[str, Any]) -> ActionUse:
            return replace(use, action=_with_args(action, args, variant.params, vetoes))

        return Option(
            action.verb,
            lambda **args: take(fight, filled(args)),
            action.item,
            variant.params,
            keys,
            preview=lambda **args: self._option_preview(fight, filled(args)),
            minor=self.rare or variant.rare,
            notes=partial(self._option_notes, fight, use),
            vetoes=vetoes,
            price=price_of(action.cost),
            group=self.group,
            effect=variant.effect,
        )

    def _option_notes(self, fight: Fight, use: ActionUse) -> list[Phrase]:
        return hook_points.NOTES.items(fight, use, use.action.keys)

    def _option_preview(self, fight: Fight, use: ActionUse) -> Preview:
        return self.preview(fight, use) or Preview()


class ReactionRule(ActionRule):
    """Something done out of turn, and paid for on the spot."""

    timing = "reaction"

    def option(self, fight: Fight, me: Fighter, variant: Variant, attack: Attack | None = None) -> Option:
        return self._option(fight, ActionUse(me, self._action(variant), attack), variant, react)


class _Reaction(Decision):
    @property
    def prompt(self) -> Phrase:
        asked, me = super().prompt, self.who
        return phrase(asked.key, **asked.args, light=max(0, me.light), real=max(0, me.real))


def ask_to_react(
    fight: Fight, topic: str, me: Fighter, menu: Menu[T], occasion: T, other: Fighter, **about: Any
) -> Steps[None]:
    about = {"target": other.id, **about}
    yield from fight.ask(_Reaction(fight, topic, me, menus=[menu], occasion=occasion, about=about))


def react(fight: Fight, use: ActionUse) -> Steps[None]:
    pay(use.me, use.action.cost)
    return perform(fight, use)


def perform(fight: Fight, use: ActionUse) -> Steps[None]:
    keys = use.action.keys
    yield from hook_points.ACTING.fire(fight, use, keys)
    if use.me.standing and not use.postponed:
        yield from hook_points.PERFORM.run(fight, use, use.action.verb)
        yield from hook_points.ACTED.fire(fight, use, keys)


def attempt(fight: Fight, me: Fighter, action: Action) -> Steps[None]:
    """Perform something declared earlier, unless it has since become impossible."""
    use = ActionUse(me, action)
    keys = action.keys - {one.verb for one in action.add_ons}
    vetoes = [] if action.overruled else hook_points.FORBIDS.against(fight, use, keys)
    if veto := next((veto for veto in vetoes if not veto.waived_by), None):
        fight.fired.append(veto.rule)
        say_failed(fight, me, action, veto.reason)
    elif me.standing:
        yield from perform(fight, use)


def say_failed(fight: Fight, me: Fighter, action: Action, reason: Phrase) -> None:
    fight.say_to_side("deed-failed", me, deed=describe(action), reason=reason)


def say_dropped(fight: Fight, me: Fighter, actions: Iterable[Action], reason: str) -> None:
    """Of what was declared and is lost, before its time, through whatever is happening now."""
    for action in actions:
        fight.say_to_side("deed-dropped", me, deed=describe(action), reason=phrase(f"veto-{reason}"))


def drop_plan(fight: Fight, me: Fighter, reason: str) -> None:
    say_dropped(fight, me, me.plan, reason)
    me.plan = []


def pay(me: Fighter, cost: Cost) -> None:
    """Unlogged, since what someone pays would tell their foes what they have declared."""
    me.light -= cost.light
    me.real -= cost.real


def lose_points(fight: Fight, me: Fighter, loss: Cost) -> None:
    me.light, me.real = (
        max(min(0, me.light), me.light - loss.light),
        max(min(0, me.real), me.real - loss.real),
    )
    fight.say("loses-points", me, price=price_of(loss))


def can_pay(me: Fighter, cost: Cost) -> bool:
    return cost.light <= max(0, me.light) and cost.real <= max(0, me.real)


def price_of(cost: Cost) -> Phrase:
    pools = "both" if cost.light and cost.real else "light" if cost.light else "real" if cost.real else "none"
    return phrase(f"price-{pools}", light=cost.light, real=cost.real)


def target_of(fight: Fight, use: ActionUse) -> Fighter:
    assert use.action.target
    return fight[use.action.target]


def square_of(fight: Fight, use: ActionUse) -> Square:
    """The one named, or wherever the target now is, as far as the actor knows."""
    if use.action.square or use.action.target is None:
        return use.action.square or use.me.position
    target = fight[use.action.target]
    return target.position if use.me.sees(target) else target.last_seen or use.me.position


def announce(fight: Fight, use: ActionUse) -> None:
    target = fight[use.action.target] if use.action.target else None
    if target and use.me.sees(target):
        fight.say("does-to", use.me, target, action=name_of(use.action))
    else:
        fight.say("does", use.me, action=name_of(use.action))


def name_of(action: Action) -> Phrase:
    return phrase(f"option-{action.verb}", item=action.item or "none")


def describe(action: Action) -> Phrase:
    details = [phrase("blank-target", target=action.target)] if action.target else []
    details += [phrase("blank-square", square=spell(action.square))] if action.square else []
    for name, value in action.args.items():
        if name in _FREE_TEXT_ARGS:
            details.append(phrase("blank-words", item=value))
        else:
            details.append(
                phrase(f"blank-{name}", value=value) if isinstance(value, int) else phrase(f"{name}-{value}")
            )
    details += map(describe, action.add_ons)
    return phrase("deed-with", action=name_of(action), details=details) if details else name_of(action)


def _with_args(action: Action, args: dict[str, Any], params: tuple[Param, ...], vetoes: list[Veto]) -> Action:
    filled = replace(action, args={}, add_ons=[], overruled=any(not veto.waived_by for veto in vetoes))
    for param in params:
        value = args[param.name]
        if isinstance(value, Fighter):
            filled.target = value.id
            filled.overruled |= isinstance(param, Who) and value.id not in param.choices
        elif isinstance(value, tuple):
            filled.square = value
        else:
            filled.args[param.name] = value
    return filled
