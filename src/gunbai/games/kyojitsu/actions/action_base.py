"""The one shape of every action and reaction, and the procedure by which each is done."""

from collections.abc import Callable, Iterator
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
from gunbai.engine.rules.vetoes import Objections, Veto
from gunbai.games.kyojitsu.fighter import Deed, Fight, Fighter, Timing
from gunbai.games.kyojitsu.hook_points import (
    ACTED,
    ACTING,
    FITS,
    FORBIDS,
    PERFORM,
    PREVIEW,
    PRICE,
    REMARKS,
    Act,
    Attack,
)
from gunbai.games.kyojitsu.notation import FREE, Cost
from gunbai.text.phrases import Phrase, phrase
from gunbai.text.schema import plain

T = TypeVar("T")

_IN_ITS_OWN_WORDS = ("chant", "text")


class Proposal(Struct):
    """One way of doing what a rule offers."""

    item: str = ""
    params: tuple[Param, ...] = ()
    cost: Cost = FREE
    """For a rule that has no `cost` among its parameters."""
    traits: tuple[str, ...] = ()
    """Besides the rule's own."""
    rare: bool = False
    rides_on: tuple[str, ...] = ()
    """Makes it an addition to the last deed declared, which must have one of these keys."""
    target: str | None = None


class Doing(Rule):
    """A rule that offers something to do. Its verb is the last part of its id."""

    timing: ClassVar[Timing]
    traits: ClassVar[tuple[str, ...]] = ()
    group: ClassVar[str] = ""
    rare: ClassVar[bool] = False

    def applies(self, fight: Fight, me: Fighter) -> bool:
        """What could never be done with this gear and these skills isn't even listed."""
        return True

    def blanks(self, fight: Fight, me: Fighter) -> tuple[Param, ...]:
        return ()

    def proposals(self, fight: Fight, me: Fighter) -> Iterator[Proposal]:
        if self.applies(fight, me):
            yield Proposal(params=self.blanks(fight, me))

    def objections(self, fight: Fight, act: Act) -> Objections:
        return ()

    def preview(self, fight: Fight, act: Act) -> Preview | None:
        return None

    def remarks(self, fight: Fight, act: Act) -> Iterator[Phrase]:
        """A deed with the trait `noted` has a line that may quote its rule's parameters."""
        if "noted" in self.traits:
            yield Phrase(f"option-{self.own_key}.effect", plain(self))

    def carry_out(self, fight: Fight, act: Act) -> Steps[None] | None:
        return None

    @FORBIDS.own
    def _forbids(self, fight: Fight, act: Act) -> Objections:
        return self.objections(fight, act)

    @REMARKS.own
    def _remarks(self, fight: Fight, act: Act) -> Iterator[Phrase]:
        return self.remarks(fight, act)

    @PREVIEW.own
    def _previews(self, fight: Fight, act: Act, likely: Preview | None) -> Preview | None:
        return self.preview(fight, act)

    @PERFORM.own
    def _performs(self, fight: Fight, act: Act) -> Steps[None] | None:
        return self.carry_out(fight, act)

    def _deed(self, proposal: Proposal) -> Deed:
        return Deed(
            verb=self.own_key,
            item=proposal.item,
            timing=self.timing,
            traits=self.traits + proposal.traits,
            cost=getattr(self, "cost", proposal.cost),
            target=proposal.target,
        )

    def _option(
        self, fight: Fight, act: Act, proposal: Proposal, take: Callable[[Fight, Act], Steps[None] | None]
    ) -> Option:
        deed, keys = act.deed, act.deed.keys
        deed.cost = PRICE.of(fight, act, deed.cost, keys)
        vetoes = FITS.against(fight, act, keys) + FORBIDS.against(fight, act, keys)

        # Were this to hold the option itself, every menu would stay in memory until a full collection.
        def filled(blanks: dict[str, Any]) -> Act:
            return replace(act, deed=_fill(deed, blanks, proposal.params, vetoes))

        return Option(
            deed.verb,
            lambda **blanks: take(fight, filled(blanks)),
            deed.item,
            proposal.params,
            keys,
            preview=lambda **blanks: self._likely(fight, filled(blanks)),
            minor=self.rare or proposal.rare,
            notes=partial(self._notes, fight, act),
            vetoes=vetoes,
            price=price_of(deed.cost),
            group=self.group,
        )

    def _notes(self, fight: Fight, act: Act) -> list[Phrase]:
        return REMARKS.items(fight, act, act.deed.keys)

    def _likely(self, fight: Fight, act: Act) -> Preview:
        return self.preview(fight, act) or Preview()


class Reaction(Doing):
    """Something done out of turn, and paid for on the spot."""

    timing = "reaction"

    def option(self, fight: Fight, me: Fighter, proposal: Proposal, attack: Attack | None = None) -> Option:
        return self._option(fight, Act(me, self._deed(proposal), attack), proposal, react)


def ask_to_react(
    fight: Fight, topic: str, me: Fighter, menu: Menu[T], occasion: T, other: Fighter, **about: Any
) -> Steps[None]:
    about = {"target": other.id, **about}
    yield from fight.ask(Decision(fight, topic, me, menus=[menu], occasion=occasion, about=about))


def react(fight: Fight, act: Act) -> Steps[None]:
    pay(act.me, act.deed.cost)
    return perform(fight, act)


def perform(fight: Fight, act: Act) -> Steps[None]:
    keys = act.deed.keys
    yield from ACTING.fire(fight, act, keys)
    if act.me.standing and not act.postponed:
        yield from PERFORM.run(fight, act, act.deed.verb)
        yield from ACTED.fire(fight, act, keys)


def attempt(fight: Fight, me: Fighter, deed: Deed) -> Steps[None]:
    """Perform something declared earlier, unless it has since become impossible."""
    act = Act(me, deed)
    vetoes = (
        [] if deed.overruled else FORBIDS.against(fight, act, deed.keys - {one.verb for one in deed.riders})
    )
    if veto := next((veto for veto in vetoes if not veto.waived_by), None):
        fight.fired.append(veto.rule)
        say_failed(fight, me, deed, veto.reason)
    elif me.standing:
        yield from perform(fight, act)


def say_failed(fight: Fight, me: Fighter, deed: Deed, reason: Phrase) -> None:
    fight.say_to_side("deed-failed", me, deed=describe(deed), reason=reason)


def pay(me: Fighter, cost: Cost) -> None:
    """Unlogged, since what someone pays would tell their foes what they have declared."""
    me.light -= cost.light
    me.real -= cost.real


def drain(fight: Fight, me: Fighter, loss: Cost) -> None:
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


def target_of(fight: Fight, act: Act) -> Fighter:
    assert act.deed.target
    return fight[act.deed.target]


def square_of(fight: Fight, act: Act) -> Square:
    """The one named, or wherever the target now is, as far as the doer knows."""
    if act.deed.square or act.deed.target is None:
        return act.deed.square or act.me.position
    target = fight[act.deed.target]
    return target.position if act.me.sees(target) else target.last_seen or act.me.position


def announce(fight: Fight, act: Act) -> None:
    target = fight[act.deed.target] if act.deed.target else None
    if target and act.me.sees(target):
        fight.say("does-to", act.me, target, action=name_of(act.deed))
    else:
        fight.say("does", act.me, action=name_of(act.deed))


def name_of(deed: Deed) -> Phrase:
    return phrase(f"option-{deed.verb}", item=deed.item or "none")


def describe(deed: Deed) -> Phrase:
    details = [phrase("blank-target", target=deed.target)] if deed.target else []
    details += [phrase("blank-square", square=spell(deed.square))] if deed.square else []
    for name, value in deed.blanks.items():
        if name in _IN_ITS_OWN_WORDS:
            details.append(phrase("blank-words", item=value))
        else:
            details.append(
                phrase(f"blank-{name}", value=value) if isinstance(value, int) else phrase(f"{name}-{value}")
            )
    details += map(describe, deed.riders)
    return phrase("deed-with", action=name_of(deed), details=details) if details else name_of(deed)


def _fill(deed: Deed, blanks: dict[str, Any], params: tuple[Param, ...], vetoes: list[Veto]) -> Deed:
    filled = replace(deed, blanks={}, riders=[], overruled=any(not veto.waived_by for veto in vetoes))
    for param in params:
        value = blanks[param.name]
        if isinstance(value, Fighter):
            filled.target = value.id
            filled.overruled |= isinstance(param, Who) and value.id not in param.choices
        elif isinstance(value, tuple):
            filled.square = value
        else:
            filled.blanks[param.name] = value
    return filled
