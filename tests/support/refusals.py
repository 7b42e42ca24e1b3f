"""Expecting input to be refused, and for the right cause."""

from contextlib import contextmanager

import pytest

from gunbai.text.phrases import InputError


@contextmanager
def refused(key, /, **args):
    """The block raises an InputError with this message key, and these arguments among its own."""
    with pytest.raises(InputError) as refusal:
        yield refusal
    cause = refusal.value.cause
    assert (cause.key, {name: cause.args.get(name) for name in args}) == (key, args)
