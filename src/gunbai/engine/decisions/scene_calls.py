"""What the GM can call for in a room: a new member, a roll for players to make, and the passing of time."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from typing import Any

from gunbai.engine.combatants.combatant import Combatant
from gunbai.engine.combatants.gauge_names import gauge_called
from gunbai.engine.combatants.rolled_abilities import roll_abilities
from gunbai.engine.combatants.roster import add_combatants
from gunbai.engine.decisions.decision import Decision
from gunbai.engine.decisions.held_results import (
    APPLY_RESULT,
    DROP_RESULT,
    held_result_options,
    holding_changes,
)
from gunbai.engine.decisions.options import PASS, Answer, Choice, Option
from gunbai.engine.decisions.overrides import anyone, enter, log
from gunbai.engine.decisions.params import Number, Pick, Several, StructuredData, Text, Who
from gunbai.engine.fight import Fight
from gunbai.engine.play.game_time import MINUTES_IN, pass_time
from gunbai.engine.rules import hook_points
from gunbai.engine.rules.hooks import Steps
from gunbai.engine.rules.rule import Rule
from gunbai.engine.state import RollRequest
from gunbai.text.phrases import Phrase, phrase
from gunbai.text.schema import plain, read

JOIN, REJOIN, REQUEST, REQUESTED = "join", "rejoin", "request", "requested"
GAUGE, TIME, REST, WITHDRAW = "gauge", "time", "rest", "withdraw"
MOST_CHANGE = 9999
SKILLS = "skills"
"""The group of a scene's options that only roll a skill."""


def scene_menu(fight: Fight[Any], who: Combatant) -> Decision:
    """What a member may do at any moment of a scene. Play never waits for it."""
    return Decision(fight, "scene", who, menus=[hook_points.SCENE_ACTIONS])


class SceneCalls(Rule):
    id = "gm.scene"
    essential = True

    @hook_points.OVERRIDES.only(JOIN, REJOIN)
    def membership(self, fight: Fight[Any], _: None) -> Iterator[Option]:
        if fight.state.is_scene or fight.state.members:
            yield Option(JOIN, partial(_join, fight), params=(StructuredData("character"),), minor=True)
        if fight.state.is_scene:
            away = Who("who", [id for id, one in fight.state.combatants.items() if not one.present])
            yield Option(REJOIN, partial(_rejoin, fight), params=(away,), minor=True)

    @hook_points.OVERRIDES.only(TIME)
    def time(self, fight: Fight[Any], _: None) -> Iterator[Option]:
        if fight.state.is_scene:
            params = (Number("length", 1, 400, 1), Pick("unit", list(MINUTES_IN), "unit", default="hours"))
            yield Option(TIME, partial(_let_time_pass, fight), params=params)

    @hook_points.OVERRIDES.only(GAUGE)
    def gauges(self, fight: Fight[Any], _: None) -> Iterator[Option]:
        """What `:HP-3` in chat comes to. Unlike `set`, it is no correction, and has consequences."""
        params = (anyone(fight), Text("gauge", "HP"), Number("change", -MOST_CHANGE, MOST_CHANGE, -1))
        yield Option(GAUGE, partial(_change_gauge, fight), params=params, minor=True)

    @hook_points.OVERRIDES.only(REQUEST)
    def requests(self, fight: Fight[Any], _: None) -> Iterator[Option]:
        """Each of the game's calls that rolls at once has a twin, which waits for the players' taps."""
        secret = Pick("secret", ["no", "yes"], "answer")
        verbs, overrides = fight.game.requestable if fight.state.is_scene else (), _overrides(fight)
        for call in (call for verb in verbs for call in overrides.offered(verb)):
            name = phrase(f"option-request-{call.verb}")
            able = [one for one in fight.present if fight.game.can_be_asked(one, call.verb)]
            people = Who("who", [one.id for one in able])
            everyone = Several("people", people, default=[one.id for one in able if one.standing])
            params = (everyone, *call.params[1:], secret)
            yield Option(REQUEST, partial(_request, fight, call), call.verb, params, name=name)

    @hook_points.OVERRIDES.only(WITHDRAW)
    def withdrawals(self, fight: Fight[Any], _: None) -> Iterator[Option]:
        by_roll: dict[str, list[RollRequest]] = {}
        for request in fight.state.requests if fight.state.is_scene else ():
            by_roll.setdefault(roll_of(request), []).append(request)
        for roll, alike in by_roll.items():
            asked = list(dict.fromkeys(one.who for one in alike))
            people = Several("people", Who("who", asked), default=asked)
            name = phrase("option-withdraw", roll=name_of(fight, alike[0]))
            yield Option(WITHDRAW, partial(_withdraw, fight, roll), roll, (people,), name=name)

    @hook_points.OVERRIDES.only(APPLY_RESULT, DROP_RESULT)
    def held_results(self, fight: Fight[Any], _: None) -> Iterator[Option]:
        return held_result_options(fight)

    @hook_points.SCENE_ACTIONS.only(REQUESTED)
    def requested_rolls(self, fight: Fight[Any], me: Combatant) -> Iterator[Option]:
        for key, request in requests_of(fight, me).items():
            item = key.partition(":")[2]
            yield Option(REQUESTED, partial(_roll, fight, request), item, name=name_of(fight, request))


def requests_of(fight: Fight[Any], who: Combatant) -> dict[str, RollRequest]:
    """By the key of the option that rolls each, oldest first."""
    theirs = (one for one in fight.state.requests if one.who == who.id)
    return {f"{REQUESTED}:{number}": request for number, request in enumerate(theirs)}


def roll_of(request: RollRequest) -> str:
    """The same for everyone who was asked for the same roll. It holds the GM's secret blanks."""
    return "/".join([request.call, *map(str, request.args.values()), "secret" if request.secret else "open"])


def name_of(fight: Fight[Any], request: RollRequest) -> Phrase:
    """A game's `requested-<verb>` says what is to be rolled, and is given only what players may know."""
    hidden = fight.game.unannounced_blanks(request.secret)
    blanks = {name: value for name, value in request.args.items() if name not in hidden}
    return Phrase(f"requested-{request.call}", {**blanks, "secret": request.secret})


def _overrides(fight: Fight[Any]) -> Decision:
    return Decision(fight, "gm", None, menus=[hook_points.OVERRIDES], referee=True)


def _join(fight: Fight[Any], character: Mapping[str, Any]) -> Steps[None]:
    state = fight.state
    if state.is_scene:
        newcomer, _ = fight.game.build_combatant(read(character, dict[str, Any]))
        newcomer.side = fight.party
        add_combatants(state, newcomer)
        fight.update_rules()
        log(fight, phrase("gm-joined"), newcomer)
        roll_abilities(fight, newcomer)
        yield from hook_points.SETTLE.fire(fight, newcomer)
    else:
        yield from enter(fight, character, fight.party, member=True)


def _rejoin(fight: Fight[Any], who: Combatant) -> None:
    who.present = True
    log(fight, phrase("gm-joined"), who)


def _let_time_pass(fight: Fight[Any], length: int, unit: str) -> Steps[None]:
    log(fight, phrase("gm-time", length=length, unit=unit))
    return pass_time(fight, length * MINUTES_IN[unit])


def _change_gauge(fight: Fight[Any], who: Combatant, gauge: str, change: int) -> Steps[None]:
    name = gauge_called(fight, who, gauge)
    if change:
        yield from fight.game.change_gauge(fight, who, name, change)


def _request(fight: Fight[Any], call: Option, people: list[Combatant], secret: str, **blanks: Any) -> None:
    for who in people:
        request = RollRequest(who.id, call.key, plain(blanks), secret == "yes")
        fight.state.requests.append(request)
        log(fight, phrase("gm-requested", roll=name_of(fight, request)), who)


def _withdraw(fight: Fight[Any], roll: str, people: list[Combatant]) -> None:
    ids = {who.id for who in people}
    for request in [one for one in fight.state.requests if one.who in ids and roll_of(one) == roll]:
        fight.state.requests.remove(request)
        log(fight, phrase("gm-withdrew", roll=name_of(fight, request)), fight[request.who])


def _roll(fight: Fight[Any], request: RollRequest) -> Steps[None]:
    fight.state.requests.remove(request)
    choice = _overrides(fight).resolve(Answer(request.call, {"people": [request.who], **request.args}))
    tell = partial(fight.say, "rolled-for-the-gm", fight[request.who], roll=name_of(fight, request))
    if request.secret:
        tell()
        yield from _in_secret(fight, fight.take(choice))
        return
    known = len(fight.events)
    yield from fight.take(choice)
    if {event.audience for event in fight.events[known:]} == {()}:  # A rule made it secret.
        tell()


def _in_secret(fight: Fight[Any], procedure: Steps[None]) -> Steps[None]:
    """Only its own events, dice and changes, not those of whatever is done while it waits for an answer."""
    choices = None
    while True:
        with _keeping_secret(fight), holding_changes(fight):
            try:
                decisions = next(procedure) if choices is None else procedure.send(choices)
            except StopIteration:
                return
        choices = yield from _without_the_player(decisions)


@contextmanager
def _keeping_secret(fight: Fight[Any]) -> Iterator[None]:
    known, fight.in_secret = len(fight.events), True
    try:
        yield
    finally:
        fight.in_secret = False
        for event in fight.events[known:]:
            event.audience = ()


def _without_the_player(decisions: tuple[Decision, ...]) -> Steps[list[Choice]]:
    """Being offered a second try would tell how the first went. The GM makes any choice that must be made."""
    if all(not one.referee and one.offered(PASS) for one in decisions):
        return [one.resolve(Answer(PASS)) for one in decisions]
    for decision in decisions:
        decision.referee = decision.secret = True
    return list((yield decisions))
