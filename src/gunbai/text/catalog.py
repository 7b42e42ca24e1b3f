"""Message catalogues: Fluent files in a package's `messages/<language>/` folder."""

from __future__ import annotations

import locale
import os
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any

from gunbai.text.mistakes import MOST_MISTAKES
from gunbai.text.normalise import printable
from gunbai.text.phrases import InputError, Phrase

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle

    from gunbai.text.bundles import Messages

LANGUAGES = ("ja", "en")
_LONGEST_VALUE = 1000


def system_language() -> str:
    """Japanese, unless the computer is set to some other real language."""
    settings = [os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG")]
    try:
        name = next(filter(None, settings), None) or locale.getlocale()[0] or "C"
    except ValueError:
        name = "C"
    name = name.lower().partition(".")[0]
    return "ja" if name.startswith("ja") or name in ("c", "posix") else "en"


@cache
def _messages(package: str, language: str) -> Messages:
    from gunbai.text.bundles import Messages  # Fluent is slow to load, and a roll says nothing through it.

    return Messages(package, language, *LANGUAGES)


@lru_cache(maxsize=8192)
def _find(packages: tuple[str, ...], language: str, key: str) -> tuple[FluentBundle, Any] | None:
    name, _, attribute = key.partition(".")
    for package in packages:
        messages = _messages(package, language)
        if pattern := messages.pattern(name, attribute):
            return messages.bundle, pattern
    return None


@lru_cache(maxsize=2048)
def _variables(pattern: Any) -> tuple[str, ...]:
    from gunbai.text.bundles import variables_in

    return variables_in(pattern)


@lru_cache(maxsize=20_000)
def _format(bundle: FluentBundle, pattern: Any, values: tuple[tuple[str, str | float], ...]) -> str | None:
    """A live fight says the same few thousand things to every seat, over and over."""
    # Fluent refuses to fill in a very long value, so that is put in afterwards.
    long = {f"\0{name}\0": it for name, it in values if isinstance(it, str) and len(it) > _LONGEST_VALUE}
    given = {name: f"\0{name}\0" if f"\0{name}\0" in long else it for name, it in values}
    formatted, errors = bundle.format_pattern(pattern, given)
    text = str(formatted)
    for mark, value in long.items():
        text = text.replace(mark, value)
    return None if errors else text


class Catalog:
    """Puts phrases into one language, looking in `packages` first and then in the shared messages."""

    def __init__(self, language: str, packages: Sequence[str] = ()) -> None:
        self.language = language
        self._packages = (*packages, "gunbai.text")

    def __call__(self, key: str, /, **args: object) -> str:
        text = self.lookup(key, args)
        return self.unknown(Phrase(key, args)) if text is None else text

    def say(self, what: Phrase) -> str:
        text = self.lookup(what.key, what.args)
        return self.unknown(what) if text is None else text

    def lookup(self, key: str, args: Mapping[str, object] | None = None) -> str | None:
        """The message `name` or `name.attribute`, or None if there is no such message."""
        if not (found := _find(self._packages, self.language, key)):
            return None
        values = [(label, self.argument(label, value)) for label, value in args.items()] if args else ()
        return _format(*found, tuple(values))

    def variables(self, key: str) -> tuple[str, ...]:
        """The names of a message's variables."""
        found = _find(self._packages, self.language, key)
        return _variables(found[1]) if found else ()

    def unknown(self, what: Phrase) -> str:
        """A phrase stored by another version of Gunbai still shows what it holds."""
        details = ", ".join(
            f"{name}={self.argument(name, value)}" for name, value in what.args.items() if value is not None
        )
        return printable(f"{what.key}: {details}" if details else what.key)

    def argument(self, name: str, value: Any) -> str | float:
        match value:
            case bool():
                return "yes" if value else "no"
            case int() | float():
                return value
            case Phrase():
                return self.say(value)
            case dict() if "key" in value:
                return self.say(Phrase(value["key"], value.get("args", {})))
            case dict() if self.language in value:
                return printable(value[self.language])
            case list() | tuple():
                return self("list-separator").join(str(self.argument(name, item)) for item in value)
        return "" if value is None else printable(str(value))

    def error_text(self, error: InputError) -> str:
        """A line for each of its mistakes."""
        lines = []
        for one in error.all:
            line = [self("mistake-on-line", line=str(one.line))] if one.line else []
            lines.append(self.with_place([*line, *one.place], one.cause))
        if len(lines) >= MOST_MISTAKES:
            lines.append(self("mistakes-stopped", limit=MOST_MISTAKES))
        return "\n".join(lines)

    def with_place(self, place: Sequence[str], cause: Phrase) -> str:
        return f"{' > '.join(map(printable, place))}: {self.say(cause)}" if place else self.say(cause)
