"""How an option's odds are worded: its chance, its damage, and what those leave out."""

from collections.abc import Iterable

from gunbai.engine.decisions.options import Preview
from gunbai.engine.odds.attack_odds import AttackOdds
from gunbai.engine.views.narration import Narrator
from gunbai.present import model
from gunbai.text.schema import plain


def odds(say: Narrator, preview: Preview | None, places: int = 1) -> model.Odds:
    """The chance is rounded to so many decimal `places`."""
    if preview is None:
        return model.Odds()
    exact = preview.expected or AttackOdds()
    working = say.working(plain(preview.chance)) if preview.chance else ""
    if preview.besides:
        working = say("working-besides", working=working, besides=preview.besides)
    damage = preview.formula or _damage(say, preview)
    return model.Odds(
        percent=_rounded(preview.percent, places),
        working=working if "=" in working or preview.besides else "",  # A single number needs none.
        damage=say("damage-limited", damage=damage, limit=preview.damage_limit)
        if preview.damage_limit
        else damage,
        mean=_rounded(exact.mean, 2),
        if_hit=_rounded(exact.if_hit, 2),
        armoured=exact.armoured,
        expected=_expected(say, preview),
        may_change=preview.may_change,
        damage_may_change=preview.damage_may_change,
        caveat=_caveat(say, preview),
        later=preview.later,
    )


def add_odds(say: Narrator, target: model.Choice, preview: Preview) -> None:
    target.percent, target.expected = _rounded(preview.percent, 1), _expected(say, preview)
    target.may_change, target.caveat = preview.may_change, _caveat(say, preview)


def small_print(say: Narrator, previews: Iterable[Preview | None]) -> list[str]:
    """What a menu's figures leave out."""
    figures = [one for one in previews if one and one.has_figures]
    damages = [one.expected for one in figures if one.expected and _expected(say, one)]
    needed = {
        "expected-note": damages,
        "expected-note.unarmoured": not all(one.armoured for one in damages),
        "may-change.note": any(
            (one.may_change or one.damage_may_change) and not one.only_if for one in figures
        ),
        "may-change.later": any(one.later for one in figures),
    }
    return [say(key) for key, is_needed in needed.items() if is_needed]


def _damage(say: Narrator, preview: Preview) -> str:
    terms = plain(preview.damage)["terms"] if preview.damage else []
    parts = (
        term
        for term in terms
        if term["op"] == "base" or (term["op"] == "add" and (term.get("dice") or term.get("amount")))
    )
    return "".join(say.term_value(term, rolled=False) for term in parts if not term.get("waived_by"))


def _expected(say: Narrator, preview: Preview) -> str:
    """The mean damage, or that of a hit where the chance can't be told."""
    exact = preview.expected
    if not exact or (amount := exact.if_hit if exact.mean is None else exact.mean) is None:
        return ""
    figure = say(f"expected-damage{'.if-hit' if exact.mean is None else ''}", amount=f"{amount:.1f}")
    return figure if exact.armoured else say("expected-unarmoured", figure=figure)


def _caveat(say: Narrator, preview: Preview) -> str:
    if preview.only_if:
        return say.say(preview.only_if)
    if preview.may_change:
        return say("may-change")
    return say("may-change.damage") if preview.damage_may_change else ""


def _rounded(number: float | None, places: int) -> float | None:
    return None if number is None else round(number, places)
