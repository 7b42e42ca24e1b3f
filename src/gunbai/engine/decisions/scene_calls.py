"""What the GM can call for in a room: a new member, a roll for players to make, and the passing of time."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

from gunbai.engine.combatants.roster import add_combatants
from gunbai.engine.decisions.decision import Decision
from gunbai.engine.decisions.options import Answer, Option
from gunbai.engine.decisions.overrides import enter, log
from gunbai.engine.decisions.params import Number, Pick, StructuredData, Who
from gunbai.engine.fight import Fight
from gunbai.engine.play.game_time import MINUTES_IN, pass_time
from gunbai.engine.rules import hook_points
from gunbai.engine.rules.hooks import Steps
from gunbai.engine.rules.rule import Rule
from gunbai.engine.state import Combatant, RollRequest
from gunbai.text.phrases import Phrase, phrase
from gunbai.text.schema import plain, read

JOIN, REJOIN, REQUEST, REQUESTED = "join", "rejoin", "request", "requested"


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

    @hook_points.OVERRIDES.only("time")
    def time(self, fight: Fight[Any], _: None) -> Iterator[Option]:
        if fight.state.is_scene:
            params = (Number("length", 1, 400, 1), Pick("unit", list(MINUTES_IN), "unit", default="hours"))
            yield Option("time", partial(_let_time_pass, fight), params=params)

    @hook_points.OVERRIDES.only(REQUEST)
    def requests(self, fight: Fight[Any], _: None) -> Iterator[Option]:
        """Each of the game's calls that rolls at once has a twin, which waits for the players' taps."""
        secret = Pick("secret", ["no", "yes"], "answer")
        for call in _overrides(fight).offered(*fight.game.requestable) if fight.state.is_scene else ():
            name = phrase(f"option-request-{call.verb}")
            yield Option(
                REQUEST, partial(_request, fight, call), call.verb, (*call.params, secret), name=name
            )

    @hook_points.SCENE_ACTIONS.only(REQUESTED)
    def requested_rolls(self, fight: Fight[Any], me: Combatant) -> Iterator[Option]:
        for number, request in enumerate(one for one in fight.state.requests if one.who == me.id):
            yield Option(REQUESTED, partial(_roll, fight, request), str(number), name=_name_of(request))


def _overrides(fight: Fight[Any]) -> Decision:
    return Decision(fight, "gm", None, menus=[hook_points.OVERRIDES], referee=True)


def _join(fight: Fight[Any], character: Mapping[str, Any]) -> Steps[None]:
    state = fight.state
    if state.is_scene:
        newcomer, _ = fight.game.build_combatant(read(character, dict[str, Any]))
        newcomer.side = fight.party
        add_combatants(state, newcomer)
        log(fight, phrase("gm-joined"), newcomer)
        yield from hook_points.SETTLE.fire(fight, newcomer)
    else:
        yield from enter(fight, character, fight.party, member=True)


def _rejoin(fight: Fight[Any], who: Combatant) -> None:
    who.present = True
    log(fight, phrase("gm-joined"), who)


def _let_time_pass(fight: Fight[Any], length: int, unit: str) -> Steps[None]:
    log(fight, phrase("gm-time", length=length, unit=unit))
    return pass_time(fight, length * MINUTES_IN[unit])


def _request(fight: Fight[Any], call: Option, people: list[Combatant], secret: str, **blanks: Any) -> None:
    for who in people:
        request = RollRequest(who.id, call.key, plain(blanks), secret == "yes")
        fight.state.requests.append(request)
        log(fight, phrase("gm-requested", roll=_name_of(request)), who)


def _name_of(request: RollRequest) -> Phrase:
    """A game's `requested-<verb>` says what is to be rolled, without the modifiers that may be secret."""
    return Phrase(f"requested-{request.call}", {**request.args, "secret": request.secret})


def _roll(fight: Fight[Any], request: RollRequest) -> Steps[None]:
    fight.state.requests.remove(request)
    choice = _overrides(fight).resolve(Answer(request.call, {"people": [request.who], **request.args}))
    if not request.secret:
        return fight.take(choice)
    fight.say("rolled-for-the-gm", fight[request.who], roll=_name_of(request))
    return _in_secret(fight, fight.take(choice))


def _in_secret(fight: Fight[Any], procedure: Steps[None]) -> Steps[None]:
    """Only its own events, and not those of whatever is done while it waits for an answer."""
    choices = None
    while True:
        known = len(fight.events)
        try:
            decisions = next(procedure) if choices is None else procedure.send(choices)
        except StopIteration:
            return
        finally:
            for event in fight.events[known:]:
                event.audience = ()
        choices = yield decisions
