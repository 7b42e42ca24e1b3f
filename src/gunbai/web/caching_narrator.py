"""A narrator for a room in play, whose pages say the same few hundred things after every change."""

from collections.abc import Mapping
from typing import Any

import msgspec

from gunbai.engine.game import Game
from gunbai.engine.views.narration import Narrator
from gunbai.present import catalogs
from gunbai.web import rendering

_KEPT = 1000
_encode = msgspec.msgpack.Encoder(enc_hook=repr).encode


class CachingNarrator(Narrator):
    """It keeps the names that it was given, so it must be replaced when they change."""

    def __init__(self, language: str, game: Game[Any], names: Mapping[str, str]) -> None:
        self.game, self.names = game, dict(names)
        super().__init__(language, game, self.names, [rendering.PACKAGE, catalogs.PACKAGE])
        self._said: dict[object, str | None] = {}

    def lookup(self, key: str, args: Mapping[str, object] | None = None) -> str | None:
        message = (key, _encode(args)) if args else key
        if message in self._said:
            return self._said[message]
        if len(self._said) >= _KEPT:
            self._said.clear()
        text = self._said[message] = super().lookup(key, args)
        return text
