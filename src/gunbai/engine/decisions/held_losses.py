"""Losses from secret rolls, which only the GM knows of until they apply or drop them."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from gunbai.engine.decisions.options import Option
from gunbai.engine.decisions.overrides import log
from gunbai.engine.fight import Fight
from gunbai.engine.rules.hooks import Steps
from gunbai.engine.state import HeldLoss, State
from gunbai.text.phrases import InputError, Phrase, phrase

APPLY_LOSS, DROP_LOSS = "apply-loss", "drop-loss"


def hold_loss(fight: Fight[Any], loss: HeldLoss) -> None:
    if loss.amount > 0:
        fight.state.held_losses.append(loss)
        log(fight, phrase("gm-held-loss", loss=describe_loss(loss)), secret=True)


def describe_loss(loss: HeldLoss) -> Phrase:
    return phrase("held-loss", who=loss.who, gauge=loss.gauge, amount=loss.amount)


def held_loss_options(fight: Fight[Any]) -> Iterator[Option]:
    """Each is known by what it is, and not by its place, so that a late tap can't settle another."""
    for key, loss in {one.key: one for one in fight.state.held_losses}.items():
        for verb, perform in ((APPLY_LOSS, _apply), (DROP_LOSS, _drop)):
            name = phrase(f"option-{verb}", loss=describe_loss(loss))
            yield Option(verb, partial(perform, fight, loss), key, name=name)


def require_no_held_loss(state: State[Any]) -> None:
    if state.held_losses:
        raise InputError("error-held-losses-first")


def _apply(fight: Fight[Any], loss: HeldLoss) -> Steps[None]:
    fight.state.held_losses.remove(loss)
    log(fight, phrase("gm-applied-loss"), fight[loss.who])
    return fight.game.apply_held_loss(fight, loss)


def _drop(fight: Fight[Any], loss: HeldLoss) -> None:
    fight.state.held_losses.remove(loss)
    log(fight, phrase("gm-dropped-loss", loss=describe_loss(loss)), secret=True)
