"""Expecting input to be refused, and for the right cause."""

from contextlib import contextmanager

import pytest

from gunbai.games import all_games
from gunbai.text.catalog import Catalog
from gunbai.text.phrases import InputError


@contextmanager
def refused(key, /, **args):
    """The block raises an InputError with this message key, and these arguments among its own."""
    with pytest.raises(InputError) as refusal:
        yield refusal
    cause = refusal.value.cause
    assert (cause.key, {name: cause.args.get(name) for name in args}) == (key, args)


def error_text(action, *arguments, language="en"):
    """What the user is told when this is refused."""
    with pytest.raises(InputError) as refusal:
        action(*arguments)
    return Catalog(language, [game.package for game in all_games()]).error_text(refusal.value)
