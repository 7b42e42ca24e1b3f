"""Building a declaration: options are added to a draft one at a time, and an action completes it.

`FORBIDS` judges whole plans, so one rule refuses a combination whichever half is chosen first.
"""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import takewhile
from typing import Any, ClassVar

from msgspec.structs import asdict, replace

from gunbai.engine.decisions.decision import Decision
from gunbai.engine.decisions.options import PASS, Option, Preview, tags
from gunbai.engine.decisions.params import Param
from gunbai.engine.odds.dry_run import written_rules_at
from gunbai.engine.rules.hook_points import SLOT
from gunbai.engine.rules.hooks import Steps
from gunbai.engine.rules.rule import Rule
from gunbai.engine.rules.vetoes import Objections, Veto
from gunbai.engine.state import Slot
from gunbai.games.swordworld.fighter import Fight, Fighter, Plan
from gunbai.games.swordworld.hook_points import ACT, ACTED, ACTING, ADVICE, DECLARE, FORBIDS, Intent
from gunbai.text.phrases import Phrase, phrase

DECLARING = tags("declaring")


def declare(fight: Fight, me: Fighter) -> Steps[None]:
    me.plan = Plan()
    while me.standing and not me.plan.action:
        about = {"draft": _trimmings(me.plan) or phrase("no-options")}
        if (yield from fight.ask(Decision(fight, "declare", me, menus=[DECLARE], about=about))).verb == PASS:
            _commit(fight, me, Plan("none"))


def considering(me: Fighter, action: str, item: str = "", *options: str) -> Intent:
    """The draft as it would be with this action."""
    return Intent(me, replace(me.plan, action=action, item=item, options=[*me.plan.options, *options]))


def action_option(
    fight: Fight,
    intent: Intent,
    params: tuple[Param, ...] = (),
    preview: Callable[[Intent], Preview] | None = None,
    minor: bool = False,
) -> Option:
    """The option that completes the draft as `intent`, once its blanks are filled."""

    def filled(**blanks: Any) -> Intent:
        return replace(intent, plan=_fill(intent.plan, blanks))

    return Option(
        intent.plan.action,
        lambda **blanks: _commit(fight, intent.who, filled(**blanks).plan),
        intent.spell.title if intent.spell else intent.plan.item,
        params,
        DECLARING,
        preview=(lambda **blanks: preview(filled(**blanks))) if preview else None,
        minor=minor,
        notes=partial(ADVICE.items, fight, intent, intent.keys),
        vetoes=FORBIDS.against(fight, intent, intent.keys),
        sequel=partial(_rehearse_the_round, fight, intent.who),
        declares=True,
    )


def _rehearse_the_round(fight: Fight, me: Fighter) -> Steps[None]:
    """As far as one's own action. The quicker do nothing, but a table's rules may act in their turns."""
    dry_run = fight.dry_run
    assert dry_run
    for one in fight.present:
        if one.standing:
            one.plan.action = one.plan.action or "none"
    yield from SLOT.run(fight, Slot("review"), "review")
    if written_rules_at(fight, ACTING, ACTED):
        order = [slot.who for slot in fight.state.agenda if slot.kind in ("act", "delayed")]
        quicker = [fight[id] for id in takewhile(me.id.__ne__, order) if id]
        hidden = [one for one in fight.present if one.standing and not dry_run.viewer.knows(one)]
        # Their agility is a secret, so they are tried both before and after.
        turns = [*(hidden if hidden and dry_run.either() else ()), *filter(dry_run.viewer.knows, quicker)]
        for one in turns:
            yield from ACTING.fire(fight, one)
            yield from ACTED.fire(fight, one)
    yield from ACTING.fire(fight, me)
    yield from ACT.fire(fight, me, me.plan.action)


def amendment(verb: str, perform: Callable[..., None], *params: Param, minor: bool = True) -> Option:
    """An option that changes the draft, and leaves the question open."""
    return Option(verb, perform, params=params, tags=DECLARING, minor=minor)


def describe(plan: Plan) -> Phrase:
    kind = "cast-on-self" if plan.action == "cast" and not plan.targets else plan.action
    action = phrase(
        f"plan-{kind}", item=plan.item or phrase("unnamed"), target=list(dict.fromkeys(plan.targets))
    )
    return phrase("plan-with", action=action, options=options) if (options := _trimmings(plan)) else action


class CombatOption(Rule):
    """A way of attacking that is added to the draft. Its `FORBIDS` hook says what it can't go with."""

    verbs: ClassVar[tuple[str, ...]]
    common: ClassVar[bool] = False

    def own_keys(self) -> tuple[str, ...]:
        return self.verbs

    @DECLARE.own
    def offer(self, fight: Fight, me: Fighter) -> Iterator[Option]:
        for verb in self.verbs:
            if verb not in me.plan.options and me.weapons:
                option = amendment(verb, partial(me.plan.options.append, verb), minor=not self.common)
                option.notes = partial(_summary, verb, self)
                option.vetoes = _if_no_weapon_would_do(fight, me, verb)
                yield option

    @FORBIDS.own
    def only_with_an_attack(self, fight: Fight, intent: Intent) -> Objections:
        if intent.plan.action != "attack":
            yield Veto("needs-an-attack")


def _summary(verb: str, rule: Rule) -> list[Phrase]:
    return [Phrase(f"option-{verb}.effect", asdict(rule))]


def _if_no_weapon_would_do(fight: Fight, me: Fighter, verb: str) -> list[Veto]:
    """Bare hands are always there, and are no reason to allow what the real weapons don't."""
    weapons = [weapon for weapon in me.weapons if weapon.kind != "unarmed"] or me.weapons
    intents = [considering(me, "attack", weapon.name, verb) for weapon in weapons]
    objections = [FORBIDS.against(fight, intent, intent.keys) for intent in intents]
    return objections[0] if all(any(not veto.waived_by for veto in each) for each in objections) else []


def _fill(plan: Plan, blanks: dict[str, Any]) -> Plan:
    targets = [
        *blanks.get("targets", ()),
        *(blanks[key] for key in ("target", "second_target") if key in blanks),
    ]
    return replace(
        plan,
        item=blanks.get("text", plan.item),
        targets=[one.id for one in targets],
        finishing=any(not one.in_play for one in targets),
        off_hand=blanks.get("off_hand", ""),
        parts=[blanks[key] for key in ("part", "second_part") if key in blanks],
        stunt=blanks.get("stunt", ""),
        place=blanks.get("place", plan.place),
    )


def _commit(fight: Fight, me: Fighter, plan: Plan) -> None:
    me.plan = plan
    if plan.action == "attack":
        me.wielding = [name for name in (plan.item, plan.off_hand) if name]
    fight.say("declared", me, plan=describe(plan))


def _trimmings(plan: Plan) -> list[Phrase]:
    parts = [phrase(f"option-{option}.short") for option in plan.options if option != plan.action]
    parts += [
        phrase(f"expansion-{way}", times=times, extra=times - 1) for way, times in plan.expansion.items()
    ]
    if plan.off_hand:
        parts.append(phrase("in-off-hand", item=plan.off_hand))
    if any(plan.parts):
        parts.append(phrase("at-part", parts=list(filter(None, plan.parts))))
    if plan.delayed:
        parts.append(phrase("option-delay.short"))
    if plan.rank is not None:
        parts.append(phrase("at-rank", rank=plan.rank))
    return parts
