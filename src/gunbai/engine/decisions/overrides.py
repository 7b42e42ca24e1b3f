"""The GM's overrides that every game has. They are options like any other, on a menu of their own."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import TYPE_CHECKING, Any

from gunbai.dice.commands import chat
from gunbai.dice.notation import Dice, faces_from
from gunbai.engine.combatants.changes import overrule
from gunbai.engine.combatants.characters import POOLS
from gunbai.engine.combatants.combatant import Combatant
from gunbai.engine.combatants.field_paths import editable
from gunbai.engine.combatants.number_changes import settle_ability
from gunbai.engine.combatants.rolled_abilities import roll_abilities
from gunbai.engine.combatants.roster import add_combatants, likely_meant, side_called
from gunbai.engine.combatants.trait_changes import overrule_traits
from gunbai.engine.decisions.bots import tactic_names
from gunbai.engine.decisions.options import Choice, Option
from gunbai.engine.decisions.params import (
    RULES,
    NotationText,
    Number,
    Pick,
    Several,
    StructuredData,
    Text,
    Who,
)
from gunbai.engine.effects import Duration, Effect
from gunbai.engine.events import Commanded, Overruled
from gunbai.engine.objectives import gm_calls
from gunbai.engine.rules.hook_points import EDITED, JOINED, LEFT, OVERRIDES, Edit
from gunbai.engine.rules.hooks import Steps
from gunbai.engine.rules.rule import WRITTEN_PREFIXES, Rule, name_of
from gunbai.engine.state import ForcedRoll, Outcome
from gunbai.text.normalise import choose
from gunbai.text.phrases import InputError, Phrase, phrase
from gunbai.text.schema import LARGEST_NUMBER, plain, read

if TYPE_CHECKING:
    from gunbai.engine.fight import Fight

ROUND_END = "round-end"
"""The moment that every game with rounds ticks, and that the GM's own effects wait for."""
MANUAL, ASK, DRAW = "manual", "ask", "draw"
END, SKIP, SUSPEND = "end", "skip", "suspend"
_GM_ONLY: tuple[str, ...] = ()


def anyone(fight: Fight[Any]) -> Who:
    return Who("who", [one.id for one in fight.present])


def several(fight: Fight[Any]) -> Several:
    return Several("people", anyone(fight))


def everyone(fight: Fight[Any]) -> Several:
    """The same, with all of them chosen at first."""
    who = anyone(fight)
    return Several("people", who, default=who.choices)


def any_side(fight: Fight[Any]) -> Pick:
    return Pick("side", _sides(fight)[::-1], other=partial(_side_called, fight))


def ready_made(fight: Fight[Any]) -> Pick:
    return Pick("character", list(fight.game.ready_made()))


class Overrides(Rule):
    id = "gm"
    essential = True

    @OVERRIDES.only("set", "condition", "cure")
    def values(self, fight: Fight[Any], _: None) -> Iterator[Option]:
        who = anyone(fight)
        yield Option("set", partial(_set, fight), params=(who, Text("path", "HP"), Text("value")))
        condition = Pick("condition", list(fight.game.conditions), "condition")
        rounds = Number("rounds", 0, 1000, 0)
        yield Option("condition", partial(_add_condition, fight), params=(who, condition, rounds))
        held = dict.fromkeys(
            kind for one in fight.present for kind, effect in one.effects.items() if not effect.quiet
        )
        yield Option("cure", partial(_cure, fight), params=(who, Pick("condition", list(held), "condition")))

    @OVERRIDES.only("roll", "force", "dice", "reshuffle")
    def dice(self, fight: Fight[Any], _: None) -> Iterator[Option]:
        who = anyone(fight)
        yield Option("roll", partial(_roll, fight), params=(who, Text("command", "2D6")))
        yield Option(
            "force", partial(_force, fight), params=(who, Text("result"), NotationText("dice", "1D100"))
        )
        source = Pick("source", ["typed", "seeded"], "source")
        yield Option("dice", partial(_for_each, _choose_dice, fight), params=(several(fight), source))
        seed = Number("salt", 0, LARGEST_NUMBER, 1)
        yield Option("reshuffle", partial(_reshuffle, fight), params=(seed,), minor=True)

    @OVERRIDES.only("add", "copy", "enter", "remove")
    def roster(self, fight: Fight[Any], _: None) -> Iterator[Option]:
        if fight.state.is_scene:  # It has only members.
            yield Option("remove", partial(_remove, fight), params=(anyone(fight),))
            return
        side = any_side(fight)
        yield Option("add", partial(_add, fight), params=(ready_made(fight), side))
        yield Option("copy", partial(_copy, fight), params=(anyone(fight),))
        yield Option("enter", partial(enter, fight), params=(StructuredData("character"), side), minor=True)
        yield Option("remove", partial(_remove, fight), params=(anyone(fight),))

    @OVERRIDES.only("bot", "order", "auto")
    def control(self, fight: Fight[Any], _: None) -> Iterator[Option]:
        people = several(fight)
        tactics = Pick("tactics", [*tactic_names(fight.game, fight.state), MANUAL], "tactics")
        yield Option("bot", partial(_for_each, _hand_over, fight), params=(people, tactics))
        orders = [f"{topic}-{verb}" for topic, verbs in fight.game.orders.items() for verb in verbs]
        yield Option(
            "order",
            partial(_for_each, _order, fight),
            params=(people, Pick("order", [*orders, ASK], "order")),
        )
        if not fight.state.is_scene:
            yield Option("auto", partial(_leave_unattended, fight))

    @OVERRIDES.only("reveal", "say", END)
    def story(self, fight: Fight[Any], _: None) -> Iterator[Option]:
        shown = Pick("shown", ["gauges", "everything", "nothing"], "shown")
        yield Option("reveal", partial(_for_each, _reveal, fight), params=(several(fight), shown))
        yield Option("say", partial(_say, fight), params=(Text("text"),))
        if not fight.state.is_scene:
            yield Option(END, partial(_call, fight), params=(Pick("side", [*_sides(fight), DRAW]),))

    @OVERRIDES.only(*gm_calls.VERBS)
    def objectives(self, fight: Fight[Any], _: None) -> Iterator[Option]:
        return gm_calls.offer(fight)

    @OVERRIDES.only(SKIP, SUSPEND)
    def ways_out(self, fight: Fight[Any], _: None) -> Iterator[Option]:
        yield Option(SKIP, partial(skip, fight), minor=True)
        rule = Pick("rule", suspendable(fight), RULES)
        name = phrase("option-suspend-in-scene") if fight.state.is_scene else None
        yield Option(SUSPEND, partial(suspend, fight), params=(rule,), minor=True, name=name)


def skip(fight: Fight[Any]) -> None:
    fight.state.now = None
    log(fight, phrase("gm-skipped"))


def suspendable(fight: Fight[Any]) -> list[str]:
    rules, traits = fight.rule_set.rules, dict.fromkeys(one.id for one in fight.rule_set.traits)
    return [*(rule.id for rule in rules if not rule.essential), *traits]


def suspend(fight: Fight[Any], rule: str) -> None:
    before = suspendable(fight)
    fight.suspend(rule)
    after = suspendable(fight)
    if gone := [id for id in before if id not in after]:
        # A table's own rule may be a foe's secret. The players' rulebook shows what is left of the others.
        secret = any(id.startswith(WRITTEN_PREFIXES) for id in gone)
        key = "gm-suspended-in-scene" if fight.state.is_scene else "gm-suspended"
        log(fight, phrase(key, rules=[name_of(id) for id in gone]), secret=secret)


def log(fight: Fight[Any], note: Phrase, who: Combatant | None = None, secret: bool = False) -> None:
    fight.emit(Overruled(note, who=who.id if who else None, audience=_GM_ONLY if secret else None))


def take_as_own(fight: Fight[Any], setting: Choice) -> Steps[None]:
    """Its lines are the player's, and not the GM's."""
    known = len(fight.events)
    yield from fight.take(setting)
    for event in fight.events[known:]:
        if isinstance(event, Overruled):
            event.own = True


def _for_each(
    override: Callable[..., None], fight: Fight[Any], people: list[Combatant], **blanks: str
) -> None:
    for who in people:
        override(fight, who, **blanks)


def _sides(fight: Fight[Any]) -> list[str]:
    return list(dict.fromkeys(one.side for one in fight.state.combatants.values()))


def _set(fight: Fight[Any], who: Combatant, path: str, value: str) -> Steps[None]:
    if of_traits := overrule_traits(fight, who, path, value):
        changes = [of_traits]
        fight.update_rules()
    else:
        found = fight.game.locate(who, path) or (choose(path, [*fight.game.synonyms, *editable(who)], "key"),)
        changes = overrule(fight, who, found, _side_called(fight, value) if found == ("side",) else value)
    for one in (one for one in changes if one.before != one.after):
        name = path if one is changes[0] else one.label
        values = {"path": name, "before": _shown(one.before), "after": _shown(one.after)}
        note = Phrase("gm-set.capped" if one.capped else "gm-set", values)
        fight.emit(Overruled(note, who=who.id, audience=_who_may_see(fight, who, one.path[0])))
    settle_ability(fight, who, changes[0])
    yield from EDITED.fire(fight, Edit(who, changes[0].path, changes[0].before, changes[0].after))


def _who_may_see(fight: Fight[Any], who: Combatant, field: str) -> tuple[str, ...] | None:
    """Anyone who sees them sees where they stand, and their side knows their numbers."""
    if field in ("position", "facing"):
        return None
    return _GM_ONLY if field == "notes" else fight.side_of(who)


def _side_called(fight: Fight[Any], word: str) -> str:
    side = side_called(word, _sides(fight), fight.game.party)
    if guess := likely_meant(side, _sides(fight)):
        raise InputError("error-misspelt", what="side", word=word, guess=guess)
    return side


def _shown(value: object) -> object:
    return "-" if value is None else plain(value)


def _add_condition(fight: Fight[Any], who: Combatant, condition: str, rounds: int) -> Steps[None]:
    log(fight, phrase("gm-condition"), who)
    fight.begin(who, Effect(condition, Duration(ROUND_END, rounds) if rounds else None))
    yield from EDITED.fire(fight, Edit(who, ("effects", condition), False, True))


def _cure(fight: Fight[Any], who: Combatant, condition: str) -> Steps[None]:
    if condition not in who.effects:
        raise InputError("error-no-such-condition", who=who.id)
    log(fight, phrase("gm-condition"), who)
    fight.end(who, condition)
    yield from EDITED.fire(fight, Edit(who, ("effects", condition), True, False))


def _roll(fight: Fight[Any], who: Combatant, command: str) -> None:
    secret = chat.looks_secret(command, fight.game.commands)
    roller = fight.secret_faces(who, "command") if secret else fight.faces(who, "command")
    result = chat.run(command, roller, fight.game.commands, fight.game.variables(who, fight.rule_set))
    if result is None:
        raise InputError("error-roll-no-command", text=command)
    audience = _GM_ONLY if result.secret else None
    fight.emit(Commanded(command, result.text.splitlines(), who=who.id, audience=audience))


def _say(fight: Fight[Any], text: str) -> None:
    chat.refuse_secret_roll(text, fight.game.commands)
    log(fight, phrase("gm-said", text=text))


def _force(fight: Fight[Any], who: Combatant, result: str, dice: Dice) -> None:
    if len(dice.groups) != 1 or dice.flat or dice.groups[0][0] < 0:
        raise InputError("error-one-group")
    count, sides = dice.groups[0]
    faces = faces_from(read(result.split(), list[int]), count, sides)
    fight.state.forced.append(ForcedRoll(who.id, count, sides, faces))
    log(fight, phrase("gm-forced", dice=dice, result=sum(faces)), who, secret=True)


def _choose_dice(fight: Fight[Any], who: Combatant, source: str) -> None:
    if who.types_dice != (source == "typed"):
        who.types_dice = source == "typed"
        log(fight, phrase(f"gm-dice-{source}"), who)


def _reshuffle(fight: Fight[Any], salt: int) -> None:
    fight.state.seed = (fight.state.seed * (LARGEST_NUMBER + 3) + salt + 1) % 2**63
    log(fight, phrase("gm-reshuffled"), secret=True)


def _add(fight: Fight[Any], character: str, side: str) -> Steps[None]:
    return enter(fight, fight.game.ready_made()[character], side)


def _copy(fight: Fight[Any], who: Combatant) -> Steps[None]:
    """A reinforcement, so it has none of the original's wounds."""
    game, character = fight.game, fight.game.to_character(who)
    newcomer = game.build_object(character) if who.is_object else game.build_combatant(character)[0]
    for pool, maximum in POOLS.items():
        if hasattr(newcomer, maximum):
            setattr(newcomer, pool, getattr(newcomer, maximum))
    newcomer.side, newcomer.unseen_by = who.side, who.unseen_by
    newcomer.rolled_from, newcomer.rolled = who.rolled_from, who.rolled
    return _join(fight, newcomer, who)


def enter(fight: Fight[Any], character: Mapping[str, Any], side: str, member: bool = False) -> Steps[None]:
    newcomer, _ = fight.game.build_combatant(read(character, dict[str, Any]))
    newcomer.side = side
    if newcomer.never_seen:
        newcomer.unseen_by = tuple(other for other in _sides(fight) if other != side)
    # Where someone appears must not point to a comrade who is hidden.
    comrades = (one for one in fight.friends(newcomer) if newcomer.unseen_by or not one.unseen_by)
    return _join(fight, newcomer, next(comrades, None), member)


def _join(
    fight: Fight[Any], newcomer: Combatant, comrade: Combatant | None, member: bool = False
) -> Steps[None]:
    if comrade:
        newcomer.bot, newcomer.position = comrade.bot and not member, comrade.position
    add_combatants(fight.state, newcomer)
    fight.update_rules()
    if member:
        fight.state.members[newcomer.id] = True
    fight.state.called = None
    log(fight, phrase("gm-added", side=newcomer.side), newcomer)
    roll_abilities(fight, newcomer, again=True)
    yield from JOINED.fire(fight, newcomer)


def _remove(fight: Fight[Any], who: Combatant) -> Steps[None]:
    who.present = False
    log(fight, phrase("gm-left" if fight.state.is_scene else "gm-removed"), who)
    if not fight.state.is_scene:
        yield from LEFT.fire(fight, who)


def _hand_over(fight: Fight[Any], who: Combatant, tactics: str) -> None:
    if tactics == (who.tactics if who.bot else MANUAL):
        return
    takes_their_dice = who.types_dice and not who.bot and tactics != MANUAL
    who.bot = tactics != MANUAL
    if who.bot:
        who.tactics = tactics
    fight.emit(Overruled(phrase("gm-bot", tactics=tactics), who=who.id, audience=(who.id,)))
    if takes_their_dice:
        _choose_dice(fight, who, "seeded")


def _order(fight: Fight[Any], who: Combatant, order: str) -> None:
    before = dict(who.orders)
    if order == ASK:
        who.orders.clear()
    for topic, verbs in fight.game.orders.items():
        who.orders.update((topic, verb) for verb in verbs if order == f"{topic}-{verb}")
    if who.orders != before:
        note = phrase("gm-order", order=phrase(f"order-{order}"))
        fight.emit(Overruled(note, who=who.id, audience=(who.id,)))


def _reveal(fight: Fight[Any], who: Combatant, shown: str) -> None:
    who.revealed, who.gauges_shown = shown == "everything", shown == "gauges"
    log(fight, phrase("gm-revealed", shown=phrase(f"shown-{shown}")), who, secret=True)


def _leave_unattended(fight: Fight[Any]) -> None:
    fight.state.unattended = True
    log(fight, phrase("gm-auto"))


def _call(fight: Fight[Any], side: str) -> None:
    fight.state.called = Outcome(None, "called") if side == DRAW else Outcome(side, "victory")
    log(fight, phrase("gm-ended"))
