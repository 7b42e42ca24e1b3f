"""Pieces of a page that need no drawing again: most cards and options look as they did, to every seat."""

from collections import OrderedDict
from hashlib import blake2b
from typing import Any

import msgspec
from jinja2.runtime import Macro

from gunbai.engine.game import Game
from gunbai.engine.views.narration import Narrator
from gunbai.text.catalog import Catalog
from gunbai.web.caching_narrator import CachingNarrator

_KEPT = 300


class FragmentCache:
    """For one fight in one language.

    A piece is found by all the data that it was drawn from, which a seat's view has already filtered. So it
    is never stale, and a seat gets only what it would have drawn itself.
    """

    def __init__(self) -> None:
        self._kept: OrderedDict[bytes, str] = OrderedDict()
        self._narrator: CachingNarrator | None = None

    def narrator(self, language: str, game: Game[Any], names: dict[str, str]) -> Narrator:
        if not (self._narrator and self._narrator.game is game and self._narrator.names == names):
            self._narrator = CachingNarrator(language, game, names)
        return self._narrator

    def __call__(self, macro: Macro, say: Catalog, *data: object) -> str:
        """The macro must take names from `data`, as those that `say` knows can change."""
        key = blake2b(msgspec.msgpack.encode((macro.name, data)), digest_size=16).digest()
        if key in self._kept:
            self._kept.move_to_end(key)
        else:
            self._kept[key] = macro(say, *data)
            if len(self._kept) > _KEPT:
                self._kept.popitem(last=False)
        return self._kept[key]
