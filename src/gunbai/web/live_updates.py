"""The parts of the fight page, and what has changed in them since a browser was last told."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import partial
from hashlib import blake2b
from typing import Any

import msgspec

from gunbai.engine.views.questions import Prompt
from gunbai.present import board_layout, fight_view
from gunbai.text.phrases import Phrase
from gunbai.web import menus, scene_parts
from gunbai.web.fragment_cache import FragmentCache
from gunbai.web.log_entries import Lines
from gunbai.web.log_updates import LogUpdates, latest_lines
from gunbai.web.member_lists import requests_html
from gunbai.web.rendering import part
from gunbai.web.request_context import SeatContext
from gunbai.web.routes.api import whisper_choices
from gunbai.web.static_files import static_version
from gunbai.web.turn_part import turn_html

_PARTS = ("status", "order", "board", "cards", "questions", "speakers", "own")
_ALIKE_FOR_A_VIEWER = ("status", "order", "board")


@dataclass
class PartContext:
    """What the templates of the parts draw on, besides the fight."""

    is_gm: bool
    plays: bool
    connected: set[str]
    """For the GM: the combatants whose players have the page open."""
    colours: dict[str, int]
    names: dict[str, str]
    speakers: dict[str, str]
    """The names of those as whom this seat may talk."""
    layout: board_layout.BoardLayout | None
    prompts: list[Prompt]
    """The browser fetches the options of all but the first when they are unfolded."""
    scene_menus: list[Prompt]
    held_results: dict[str, Phrase]
    draw: FragmentCache
    menu: menus.Menu | None = None
    """Of the first prompt, unless the GM is to leave that to a player."""

    def is_a_players(self, prompt: Prompt) -> bool:
        return prompt.who in self.connected and not prompt.referee


def parts_and_lines(
    context: SeatContext, unfolded: frozenset[str] = frozenset()
) -> tuple[dict[str, str], Lines]:
    """A page that has just been loaded shares them with its socket."""
    return context.room.until_changed(
        (context.language, context.seat, unfolded),
        lambda: (parts(context, unfolded), latest_lines(context)),
        for_gm=context.seat.is_gm,
    )


def parts(context: SeatContext, unfolded: Collection[str] = ()) -> dict[str, str]:
    seat, say, view, room = context.seat, context.say, context.view, context.room
    fight = fight_view.for_seat(say, room, seat)
    page = PartContext(
        is_gm=seat.is_gm,
        plays=bool(seat.plays),
        connected={id for other in room.watchers.values() for id in other.plays if seat.is_gm},
        colours=board_layout.colours(fight.cards),
        names={card.id: card.name for card in fight.cards},
        speakers={card.id: card.name for card in fight.cards if seat.is_gm or card.yours},
        layout=room.until_changed(
            ("layout", context.language, view.viewer),
            lambda: board_layout.lay_out(fight.board, fight.cards, plans=view.plans()),
        ),
        prompts=view.prompts(),
        scene_menus=view.scene_prompts(),
        held_results=view.held_results(),
        draw=context.fragments,
    )
    fight.whisper_to = whisper_choices(context)
    page.prompts.sort(key=page.is_a_players)
    if page.prompts and not page.is_a_players(page.prompts[0]):
        page.menu = menus.menu(say, view, page.prompts[0].id, odds_for=unfolded)
    drawn = {name: partial(part, "fight-parts.html", name, say, fight, page) for name in _PARTS}
    alike = (context.language, view.viewer)
    drawn["turn"] = partial(turn_html, context, fight, page.prompts, page.connected)
    if seat.is_gm:
        drawn["requests"] = partial(requests_html, context.server.registry, room, say, at_the_table=True)
    return {
        name: room.until_changed((name, alike), draw) if name in _ALIKE_FOR_A_VIEWER else draw()
        for name, draw in drawn.items()
    } | {"scene": scene_parts.standing_menus(context) if fight.scene else ""}


def fingerprint(parts: Mapping[str, str], lines: Lines) -> str:
    """Of the page's scripts, and then of what the seat was shown, so it tells nothing more."""
    shown = blake2b(msgspec.json.encode((parts, [event for _, event in lines])), digest_size=8)
    return f"{static_version()}_{shown.hexdigest()}"


@dataclass
class LiveUpdates:
    """One browser's. It is sent nothing when nothing that it can see has changed."""

    has: str = ""
    """The fingerprint of the page as it was loaded."""
    unfolded: frozenset[str] = frozenset()
    """The groups of options that the browser has asked to have the odds of."""
    _parts: dict[str, str] = field(default_factory=dict)
    _log: LogUpdates = field(default_factory=LogUpdates)
    _fragments: FragmentCache | None = None

    def changes(self, context: SeatContext) -> dict[str, Any] | None:
        self._fragments = context.fragments  # They last only while someone holds them.
        now, lines = parts_and_lines(context, self.unfolded)
        is_current = not self._parts and self.has == fingerprint(now, lines)
        log = self._log.changes(context, lines)
        now = now | {"catch-up": self._log.catch_up}
        changed = {name: html for name, html in now.items() if self._parts.get(name) != html}
        self._parts = now
        if is_current or not (changed or log):
            return None
        return {"parts": changed, "log": log} if log else {"parts": changed}
