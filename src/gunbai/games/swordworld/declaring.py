"""Building a declaration: options are added to a draft one at a time, and an action completes it.

`PLAN_VETO` judges whole plans, so one rule refuses a combination whichever half is chosen first.
In a scene an action is not declared, but done at once.
"""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import takewhile
from typing import Any, ClassVar

from msgspec.structs import replace

from gunbai.engine.decisions.decision import Decision
from gunbai.engine.decisions.options import PASS, Option, Preview, tags
from gunbai.engine.decisions.params import Param
from gunbai.engine.rules.hook_points import SLOT
from gunbai.engine.rules.hooks import Steps
from gunbai.engine.rules.rule import Rule
from gunbai.engine.rules.vetoes import Veto, Vetoes
from gunbai.engine.state import Slot
from gunbai.games.swordworld import hook_points
from gunbai.games.swordworld.fighter import Fight, Fighter, Plan
from gunbai.games.swordworld.hook_points import PlannedAction
from gunbai.games.swordworld.rows_and_reach import targets_for
from gunbai.text.phrases import Phrase, phrase

DECLARING = tags("declaring")
SCENE_EXPANSIONS = ("duration", "sure")
"""The ways of expanding a spell that are blanks of its option in a scene, which has no draft."""


def declare(fight: Fight, me: Fighter) -> Steps[None]:
    me.plan = Plan()
    while me.standing and not me.plan.action:
        about = {"draft": _describe_options(me.plan) or phrase("no-options")}
        if (
            yield from fight.ask(Decision(fight, "declare", me, menus=[hook_points.DECLARE], about=about))
        ).verb == PASS:
            _commit(fight, me, Plan("none"))


def draft_with(me: Fighter, action: str, item: str = "", *options: str) -> PlannedAction:
    """The draft as it would be with this action."""
    return PlannedAction(me, replace(me.plan, action=action, item=item, options=[*me.plan.options, *options]))


def action_option(
    fight: Fight,
    planned: PlannedAction,
    params: tuple[Param, ...] = (),
    preview: Callable[[PlannedAction], Preview] | None = None,
    minor: bool = False,
) -> Option:
    """The option that completes the draft as `planned`, once its blanks are filled."""

    def filled(**blanks: Any) -> PlannedAction:
        return replace(planned, plan=_fill(planned.plan, blanks))

    option = Option(
        planned.plan.action,
        lambda **blanks: _commit(fight, planned.who, filled(**blanks).plan),
        planned.spell.title if planned.spell else planned.plan.item,
        params,
        DECLARING,
        preview=(lambda **blanks: preview(filled(**blanks))) if preview else None,
        minor=minor,
        notes=partial(hook_points.PLAN_CONSEQUENCES.items, fight, planned, planned.keys),
        vetoes=hook_points.PLAN_VETO.against(fight, planned, planned.keys),
        follow_up=partial(_dry_run_round, fight, planned.who),
        declares=True,
    )
    if fight.state.is_scene:
        option.perform = lambda **blanks: act_in_scene(fight, planned.who, filled(**blanks).plan)
        option.follow_up, option.declares = None, False
        option.group = "magic" if planned.spell else "readiness"
    return option


def act_in_scene(fight: Fight, me: Fighter, plan: Plan, procedure: Steps[Any] | None = None) -> Steps[None]:
    """Rules see the plan while it is carried out: by `procedure`, or else as in a fight."""
    before, me.plan = me.plan, plan
    yield from hook_points.ACTING_IN_SCENE.fire(fight, me)
    yield from procedure or hook_points.ACT.fire(fight, me, plan.action)
    me.plan = before


def _dry_run_round(fight: Fight, me: Fighter) -> Steps[None]:
    """As far as one's own action. The quicker do nothing, but a table's rules may act in their turns."""
    dry_run = fight.dry_run
    assert dry_run
    for one in fight.present:
        if one.standing:
            one.plan.action = one.plan.action or "none"
    yield from SLOT.run(fight, Slot("review"), "review")
    if fight.rule_set.has_written_rules_at(hook_points.TURN_BEGAN, hook_points.TURN_ENDED):
        order = [slot.who for slot in fight.state.agenda if slot.kind in ("act", "delayed")]
        quicker = [fight[id] for id in takewhile(me.id.__ne__, order) if id]
        hidden = [one for one in fight.present if one.standing and not dry_run.viewer.knows(one)]
        # Their agility is a secret, so they are tried both before and after.
        turns = [*(hidden if hidden and dry_run.either() else ()), *filter(dry_run.viewer.knows, quicker)]
        for one in turns:
            yield from hook_points.TURN_BEGAN.fire(fight, one)
            yield from hook_points.TURN_ENDED.fire(fight, one)
    yield from hook_points.TURN_BEGAN.fire(fight, me)
    yield from hook_points.ACT.fire(fight, me, me.plan.action)


def draft_option(verb: str, perform: Callable[..., None], *params: Param, minor: bool = True) -> Option:
    """An option that changes the draft, and leaves the question open."""
    return Option(verb, perform, params=params, tags=DECLARING, minor=minor)


def describe(plan: Plan) -> Phrase:
    kind = "cast-on-self" if plan.action == "cast" and not plan.targets else plan.action
    action = phrase(
        f"plan-{kind}", item=plan.item or phrase("unnamed"), target=list(dict.fromkeys(plan.targets))
    )
    options = _describe_options(plan)
    return phrase("plan-with", action=action, options=options) if options else action


class CombatOption(Rule):
    """A way of attacking that is added to the draft. Its `PLAN_VETO` hook says what it can't go with."""

    verbs: ClassVar[tuple[str, ...]]
    common: ClassVar[bool] = False

    def own_keys(self) -> tuple[str, ...]:
        return self.verbs

    @hook_points.DECLARE.own
    def offer(self, fight: Fight, me: Fighter) -> Iterator[Option]:
        for verb in self.verbs:
            if verb not in me.plan.options and me.weapons:
                option = draft_option(verb, partial(me.plan.options.append, verb), minor=not self.common)
                option.vetoes = _if_no_weapon_would_do(fight, me, verb)
                yield option

    @hook_points.PLAN_VETO.own
    def forbid_without_attack(self, fight: Fight, planned: PlannedAction) -> Vetoes:
        if planned.plan.action != "attack":
            yield Veto("needs-an-attack")


def _if_no_weapon_would_do(fight: Fight, me: Fighter, verb: str) -> list[Veto]:
    """Bare hands are always there, and are no reason to allow what the real weapons don't."""
    weapons = [weapon for weapon in me.weapons if weapon.kind != "unarmed"] or me.weapons
    drafts = [draft_with(me, "attack", weapon.name, verb) for weapon in weapons]
    objections = []
    for planned in drafts:
        vetoes = hook_points.PLAN_VETO.against(fight, planned, planned.keys)
        if all(veto.waived_by for veto in vetoes):
            if not (out_of_reach := targets_for(fight, me, planned.weapon).veto()):
                return []
            vetoes = [out_of_reach]
        objections.append(vetoes)
    return objections[0]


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
        expansion=plan.expansion | {way: blanks[way] for way in SCENE_EXPANSIONS if blanks.get(way, 1) > 1},
    )


def _commit(fight: Fight, me: Fighter, plan: Plan) -> None:
    me.plan = plan
    if plan.action == "attack":
        me.wielding = [name for name in (plan.item, plan.off_hand) if name]
    fight.say("declared", me, plan=describe(plan))


def _describe_options(plan: Plan) -> list[Phrase]:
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
