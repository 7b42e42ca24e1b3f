"""Two fights on one server, played alike, for comparing everything that a seat is sent."""

import asyncio
import difflib
from contextlib import ExitStack, contextmanager
from itertools import count
from random import Random
from unittest.mock import patch

from gunbai.engine.decisions.bots import any_answer, suggestion
from gunbai.engine.play.session import Session
from gunbai.rooms.library import new_id
from gunbai.web.request_threads import on_a_thread
from gunbai.web.security import RateLimit
from tests.support.site_client import HostedFight

_PAGES = (
    *("", "/older?skip=5", "/export", "/log.txt", "/log.html", "/tools", "/forecast", "/waiting"),
    *("/catch-up", "/encounters", "/menu/c1", "/menu/c2"),
    *("/rulebook", "/rulebook?secrets=true"),
)
_AT_RANDOM = 0.3
_TURNS_TO_WAKE = 10
"""Of the event loop: more than a socket that has been told of a change needs to begin on it."""


class SocketWork:
    """A socket that is slow puts two changes in one message, so each change waits until all are idle."""

    def __init__(self):
        self._under_way = 0

    async def on_a_thread(self, key, work):
        self._under_way += 1
        try:
            return await on_a_thread(key, work)
        finally:
            self._under_way -= 1

    async def finished(self):
        idle_turns = 0
        while idle_turns < _TURNS_TO_WAKE:
            await asyncio.sleep(0.001 if self._under_way else 0)
            idle_turns = 0 if self._under_way else idle_turns + 1


class World(HostedFight):
    def __init__(self, site, session, socket_work):
        self._socket_work = socket_work
        self._title = new_id()  # Namesakes would be numbered.
        super().__init__(site, site.registry.host(session, self._title))
        self.keys = [*self.players, self.spectator]
        self.sockets = {}
        self._markers = (f"end of news {number}." for number in count())

    @property
    def session(self):
        return self.room.session

    @property
    def everyone(self):
        return list(self.session.fight.state.combatants.values())

    @property
    def foes(self):
        """Those whom the party can see, and who are still standing."""
        return [one for one in self.everyone if one.side != "party" and one.standing and not one.unseen_by]

    def send(self, key, route, **body):
        reply = super().send(key, route, **body)
        self._let_sockets_finish()
        return reply

    def _let_sockets_finish(self):
        self._site.client.portal.call(self._socket_work.finished)

    def question_for(self, who):
        return next((id for id, one in self.session.decisions.items() if one.who.id == who), None)

    def answer(self, who, answer):
        reply = {"question": self.question_for(who) or "", "option": answer.option, "args": answer.args}
        return self.send(self.gm, "answer", **reply)

    def act(self, who, option):
        """From a member's menu in a scene."""
        (menu,) = [id for id, one in self.session.scene_menus.items() if one.who.id == who]
        self.send(self.gm, "answer", question=menu, option=option).raise_for_status()

    def undo(self):
        self.send(self.gm, "undo", moment=self.room.moment).raise_for_status()

    def news(self):
        """What each seat's socket has been sent since last time. A line of talk marks the end of it."""
        self._let_sockets_finish()
        marker = next(self._markers)
        self.send(self.gm, "chat", text=marker).raise_for_status()
        news = {}
        for place, key in enumerate(self.keys):
            messages = [self.sockets[key].receive_text()]
            while marker not in messages[-1]:
                messages.append(self.sockets[key].receive_text())
            news[f"socket {place}"] = self.anonymous("\n".join(messages))
        return news

    def replies(self, place, ids):
        """Whatever one seat can ask for, about these ids among others."""
        key, seen = self.keys[place], {}
        self._site.client.cookies.clear()  # Each seat has a browser of its own.

        def ask(name, body=None):
            address = name.replace("KEY", key)
            reply = self._site.post(address, json=body) if body else self._site.get(address)
            assert reply.status_code < 500
            seen[f"{name} {body or ''} at seat {place}"] = self.anonymous(f"{reply.status_code} {reply.text}")
            return reply

        for page in (*_PAGES, *(f"/{page}/{id}" for id in ids for page in ("card", "piece"))):
            ask(f"/table/KEY{page}")
        for route in ("log", "exchanges", "catch-up"):
            ask(f"/api/KEY/{route}")
        ask("/api/KEY/overrides")
        view = ask("/api/KEY/view").json()
        for question in (*view["questions"], *view["menus"]):
            ask(f"/api/KEY/forbidden?question={question['id']}")
            aimed = [
                {"option": option["key"], "args": {blank["name"]: id}}
                for option in question["options"]
                for blank in option["blanks"]
                if blank["name"] in ("target", "aim")
                for id in ids
            ]
            for answer in Random(question["id"]).sample(aimed, min(6, len(aimed))):
                ask("/api/KEY/preview", {"question": question["id"], **answer})
        ask("/api/KEY/answer", {"question": f"{ids[-1]}.0", "option": "pass"})
        ask("/api/KEY/override", {"option": "withdraw:check/目星/0/secret"})
        ask("/api/KEY/override", {"option": "order", "args": {"people": ids[-1:]}})
        return seen

    def anonymous(self, text):
        for name in (*self.keys, self.room.id, self._title):
            text = text.replace(name, "KEY")
        return text


class Worlds:
    """The GM plays everyone, and gives the same answers in both."""

    def __init__(self, here, there, seed):
        self.here, self.there, self.random = here, there, Random(seed)

    def __iter__(self):
        return iter((self.here, self.there))

    def move(self):
        """False if the fight is over, or has gone different ways."""
        session = self.here.session
        if wanted := session.run.dice_wanted:
            result = " ".join(str(self.random.randint(1, wanted.sides)) for _ in range(wanted.count))
            replies = [
                one.send(one.gm, "dice", request=one.session.dice_id or "", result=result) for one in self
            ]
        elif asked := [one for one in session.decisions.values() if "party" not in one.who.unseen_by]:
            decision = self.random.choice(asked)
            answer = suggestion(decision)
            if self.random.random() < _AT_RANDOM:
                answer = any_answer(self.random.choice(decision.legal()), self.random)
            replies = [one.answer(decision.who.id, answer) for one in self]
        else:
            return False
        return all(reply.is_success for reply in replies)

    def assert_alike(self, thoroughly=False):
        """A socket carries the whole page but for its panels, so those are asked for only now and then."""
        here, there = (world.news() for world in self)
        if thoroughly:
            ids = sorted({one.id for world in self for one in world.everyone if one.side != "party"})
            ids = ids or ["c1", "c2", "c3"]  # In a scene: the members, and a foe who was or will be.
            asked = [
                n for n, seat in enumerate(self.here.seats) if any(map(self.here.question_for, seat.plays))
            ]
            asked = [0] if self.here.session.fight.state.is_scene else asked
            for place in {*asked[:1], self.random.randrange(len(self.here.keys))}:
                here |= self.here.replies(place, ids)
                there |= self.there.replies(place, ids)
        for name, text in here.items():
            assert text == there.get(name), f"{name} differs:\n{_difference(text, there.get(name, ''))}"


def _difference(one, other):
    pieces = (text.replace("\\n", "\n").replace(',"', '\n"').splitlines() for text in (one, other))
    return "\n".join(difflib.unified_diff(*pieces, lineterm="", n=1))[:3000]


@contextmanager
def two_worlds(site, here, there, seed):
    """Of two scenarios. Every seat has its page open."""
    site.served.player_limit = site.served.gm_limit = RateLimit(10**9, 0)
    with ExitStack() as stack:
        stack.enter_context(site.client)  # So that requests and sockets share one loop, as on a server.
        work = SocketWork()
        stack.enter_context(patch("gunbai.web.routes.fight_socket.on_a_thread", work.on_a_thread))
        sessions = (Session.start(it.game, it.rule_set, it.begin(seed)) for it in (here, there))
        worlds = [World(site, session, work) for session in sessions]
        for world in worlds:
            for key in world.keys:
                world.sockets[key] = stack.enter_context(site.socket(key))
                world.sockets[key].receive_text()
        yield Worlds(*worlds, seed)
