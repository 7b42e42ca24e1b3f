"""How an exchange is worded: who, at whom and with what, and then each thing that followed."""

from collections.abc import Collection, Iterable
from typing import get_args

from gunbai.engine.event_meanings import Fields, Highlight, Meaning, Role
from gunbai.engine.views.narration import Narrator
from gunbai.present import log_lines, model
from gunbai.present.exchange_groups import Group

_BY_WEIGHT = get_args(Highlight)


def exchange(say: Narrator, group: Group) -> model.Exchange:
    lines = [log_lines.line(say, event) for event in group.events]
    if group.kind != "exchange":
        plans = [line for line, one in zip(lines, group.meanings, strict=True) if one.role is Role.ROUTINE]
        return model.Exchange(group.kind, (plans or lines)[-1].text, lines)
    title, parts, verdict = _title(say, group), _parts(say, group), group.verdict
    people = {group.actor, *group.targets, *(part.who.id for part in parts if part.who)} - {None}
    for part in parts:
        # In an attack on one person, it goes without saying who attacks, defends and takes the damage.
        is_plain = len(people) == 2 and (
            part.shape == "note" or (verdict and part.shape in ("roll", "amount"))
        )
        part.needs_name = bool(part.who) and len(people) > 1 and not is_plain
        if part.text == title and part.shape in ("roll", "amount"):
            part.text = ""
    return model.Exchange(
        group.kind,
        title,
        lines,
        _person(say, group.actor) if group.actor else None,
        [_person(say, id) for id in group.targets],
        parts,
        _strongest(parts),
        verdict,
    )


def catch_up(say: Narrator, groups: Collection[Group], ids: Iterable[str]) -> model.CatchUp:
    """What these exchanges came to for some characters: each gauge from first to last, and effects."""
    ids, parts = set(ids), dict[object, model.Part]()
    for event, meaning in (pair for group in groups for pair in group.changes_to(ids)):
        part = _part(say, event, meaning)
        earlier = parts.get(key := (meaning.who, part.text))
        if earlier and part.shape == "effect-end":
            del parts[key]
            continue
        if earlier and part.shape == "gauge":
            part.before, part.failed = earlier.before, earlier.failed or part.failed
        parts[key] = part
    weightiest_first = sorted(parts.values(), key=lambda it: (-_BY_WEIGHT.index(it.highlight), not it.gauge))
    is_hurt = any(part.failed for part in parts.values())
    return model.CatchUp(len(groups), weightiest_first, _strongest(weightiest_first), is_hurt)


def _strongest(parts: Iterable[model.Part]) -> Highlight:
    return max((part.highlight for part in parts), key=_BY_WEIGHT.index, default="")


def _person(say: Narrator, id: str) -> model.Person:
    return model.Person(id, str(say.argument("who", id)))


def _title(say: Narrator, group: Group) -> str:
    action = group.action
    event = next(
        event for event, meaning in zip(group.events, group.meanings, strict=True) if meaning is action
    )
    if action.is_change and not action.by_gm and action.shape != "note":
        return ""
    if action.shape == "gauge":
        return say("exchange-changed")
    return _short(say, "title", action) or _words(say, event, action)


def _parts(say: Narrator, group: Group) -> list[model.Part]:
    action, parts = group.action, list[model.Part]()
    previous, amount = action, None
    for event, meaning in group.shown:
        if _adds_nothing(meaning, action):
            continue
        part = _part(say, event, meaning)
        if meaning.shape == "roll" and len(group.targets) > 1:  # No one verdict tells what became of each.
            part.result = say.grade(meaning.about, meaning.grade) or ""
        if meaning.role is Role.REVISION and amount:
            amount.value, amount.who, amount.result = part.value, part.who, amount.result or part.result
            amount = None
            continue
        if parts and meaning.shape == "roll" and _announces(previous, meaning):
            part.text = parts.pop().text
        parts.append(part)
        previous = meaning
        if meaning.shape == "amount" and meaning.role is Role.RESULT and group.actor in (None, meaning.who):
            amount = part
    return parts


def _adds_nothing(meaning: Meaning, action: Meaning) -> bool:
    """To the exchange's heading."""
    if meaning.shape in ("roll", "amount"):
        return meaning.value is None and meaning.grade in ("", "open")
    if meaning.shape == "gauge":
        return False
    return meaning.role is Role.ACTION or (meaning is action and meaning.shape == "note")


def _announces(note: Meaning, roll: Meaning) -> bool:
    """A defence that is named and then rolled is shown as one thing."""
    return note.who == roll.who and note.shape == "note" and "action" in note.about.get("args", {})


def _part(say: Narrator, event: Fields, meaning: Meaning) -> model.Part:
    who = _person(say, meaning.who) if meaning.who else None
    text = (
        _short(say, "label", meaning)
        or str(say.argument("skill", meaning.skill))
        or _short(say, "title", meaning)
    )
    part = model.Part(
        meaning.shape, who, text or _words(say, event, meaning), meaning.highlight, meaning.value
    )
    part.failed = meaning.failed
    if meaning.shape == "gauge":
        part.gauge, part.before = meaning.gauge, meaning.before
    elif meaning.shape == "roll":
        part.needed = meaning.needed
        own_words = _short(say, "failed" if meaning.failed else "passed", meaning)
        part.result = own_words or say.lookup(f"grade-{meaning.grade}") or ""
    elif meaning.role is Role.REVISION:
        part.result = _what_lessened(say, event) or ("" if meaning.value else say("exchange-no-harm"))
    elif meaning.highlight and meaning.shape == "amount":
        part.result = say(f"exchange-{meaning.highlight}")
    return part


def _what_lessened(say: Narrator, event: Fields) -> str:
    """A seat that may not know the victim's numbers has been given no terms."""
    terms = event["working"]["terms"][1:] if "working" in event else ()
    lessening = (term for term in terms if term.get("change", 0) < 0 and not term.get("waived_by"))
    return " ".join(say.term_label(term) + say.term_value(term) for term in lessening)


def _short(say: Narrator, use: str, meaning: Meaning) -> str | None:
    """The message `exchange-KEY` may have a `.title` for an exchange, a `.label` for a part of one, and
    `.passed` and `.failed` for what a roll came to."""
    name, _, variant = meaning.about.get("key", "").partition(".")
    return say.lookup(f"exchange-{name}.{use}", {**meaning.about.get("args", {}), "variant": variant})


def _words(say: Narrator, event: Fields, meaning: Meaning) -> str:
    """The log's own, without the name that an exchange shows anyway."""
    if meaning.shape == "gauge":
        return str(say.argument("path" if meaning.by_gm else "gauge", meaning.gauge))
    if meaning.shape == "note":
        speaker = "GM" if meaning.by_gm else say.argument("who", meaning.who)
        return say.event(event).strip().removeprefix(f"{speaker}: ")
    return str(say.argument("about", meaning.about)).rstrip("。. ")
