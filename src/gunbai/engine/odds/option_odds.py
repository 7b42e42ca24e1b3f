"""An option's odds, found by taking it, playing on as far as its roll, and putting everything back.

So they include whatever is certain to happen first, with no code for any one rule. What can't be known is
left out and marked: a die, an answer, or a number that is hidden from the viewer.
"""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from gunbai.dice.distributions import TooMuchWorkError
from gunbai.engine.decisions.options import Choice, Preview
from gunbai.engine.fight import Fight
from gunbai.engine.odds.dry_run import Checkpoints, DryRun, UnknownError, has_written_rules
from gunbai.engine.rules.hooks import Steps
from gunbai.engine.views.viewer import Viewer


def odds_of(
    fight: Fight[Any], choice: Choice, viewer: Viewer, checkpoints: Checkpoints | None = None
) -> Preview | None:
    """What a choice would roll, as far as the viewer may know."""
    option = choice.option
    if not option.preview:
        return None
    found: list[Preview] = []
    checkpoints = {} if checkpoints is None else checkpoints
    for second in (False, True):
        dry_run = DryRun(fight, option, viewer, second, checkpoints)
        with dry_run.rolled_back():
            found.append(_preview_by(fight, dry_run, choice, partial(option.preview, **choice.args)))
        if not dry_run.forked:
            break
    # Where the roll doesn't come, as after a failed quick draw, there is nothing to learn of its odds.
    likely, *others = [one for one in found if not one.later] or found
    for other in others:
        likely.may_change |= other.may_change or _chance_in(other) != _chance_in(likely)
        likely.damage_may_change |= other.damage_may_change or other.expected != likely.expected
    likely.may_change &= likely.percent is not None or likely.chance is not None
    likely.damage_may_change &= bool(likely.damage or likely.formula)
    likely.later |= option.declares
    likely.only_if = choice.only_if()
    return likely


def _chance_in(likely: Preview) -> tuple[float | None, int | None]:
    return likely.percent, likely.chance.total if likely.chance else None


def _preview_by(
    fight: Fight[Any], dry_run: DryRun, choice: Choice, preview: Callable[[], Preview]
) -> Preview:
    try:
        likely = _at_the_roll(fight, dry_run, choice, preview())
    except UnknownError:
        return Preview()  # The value to roll against is itself unknown.
    likely.may_change, likely.damage_may_change = dry_run.chance_in_doubt, dry_run.damage_in_doubt
    likely.roll = likely.expect = likely.on_hit = None
    if likely.relies_on and not dry_run.viewer.knows(fight[likely.relies_on]):
        likely.percent = None
        if likely.expected:
            likely.expected.percent = likely.expected.mean = None
    return likely


def _at_the_roll(fight: Fight[Any], dry_run: DryRun, choice: Choice, as_it_stands: Preview) -> Preview:
    if not (roll := as_it_stands.roll):
        return _exact(as_it_stands, dry_run.viewer)
    dry_run.chance_in_doubt = dry_run.damage_in_doubt = False
    check, later = None, False
    with suppress(UnknownError):
        check = dry_run.play_until(roll.check, _taking(fight, choice))
        later = not check
    if not check:
        # Suppose that it were made now. While it waits, as for a chant, a table's rules may act.
        if not later or has_written_rules(fight):
            dry_run.doubt()
        with suppress(UnknownError):
            check = dry_run.play_until(roll.check, roll.make())
    likely = _exact(roll.preview(check) if check else as_it_stands, dry_run.viewer)
    if check:
        _suppose_a_hit(fight, dry_run, likely, partial(roll.preview, check))
    else:
        dry_run.doubt()
    likely.later = later
    return likely


def _taking(fight: Fight[Any], choice: Choice) -> Steps[None]:
    yield from fight.take(choice)
    if choice.option.follow_up:
        yield from choice.option.follow_up()


def _exact(likely: Preview, viewer: Viewer) -> Preview:
    with suppress(TooMuchWorkError):
        likely.expected = likely.expect(viewer.knows) if likely.expect else None
    if likely.expected:
        likely.percent = likely.expected.percent
    return likely


def _suppose_a_hit(fight: Fight[Any], dry_run: DryRun, likely: Preview, again: Callable[[], Preview]) -> None:
    """Bring the damage into line with what rules are certain to do when it hits."""
    exact = likely.expected
    if not (likely.on_hit and exact and exact.if_hit is not None):
        return
    dry_run.stage, changes = "hit", (fight.changes, len(dry_run.unsure))
    fight.damage.clear()
    lands = dry_run.play_what_is_certain(likely.on_hit()) is not False
    if (fight.changes, len(dry_run.unsure)) != changes:
        after = _exact(again(), dry_run.viewer)
        blow = after.expected.if_hit if lands and after.expected else 0
        besides = [
            lost for (_, id), lost in fight.damage.items() if fight[id].allegiance != dry_run.actor.allegiance
        ]
        likely.damage, likely.formula = after.damage, after.formula
        exact.if_hit = (blow or 0) + sum(besides)
        exact.mean = None if exact.percent is None else exact.if_hit * exact.percent / 100
