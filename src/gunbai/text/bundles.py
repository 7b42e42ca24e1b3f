"""A package's Fluent messages in one language. Each is parsed when first wanted, for a quick start."""

import re
from importlib import resources
from threading import Lock
from typing import Any

from fluent.runtime import FluentBundle, FluentResource
from fluent.syntax.ast import VariableReference
from fluent.syntax.visitor import Visitor

from gunbai.text.conditional_lines import FUNCTIONS

_ENTRY = re.compile(r"^(?=-?[A-Za-z][\w-]* *=)", re.MULTILINE)
_REFERENCE = re.compile(r"\{\s*(-?[A-Za-z][\w-]*)")


class _Variables(Visitor):
    def __init__(self) -> None:
        self.names: dict[str, None] = {}

    def visit_VariableReference(self, variable: VariableReference) -> None:  # noqa: N802 - Fluent's name
        self.names[variable.id.name] = None


def variables_in(pattern: Any) -> tuple[str, ...]:
    (visitor := _Variables()).visit(pattern)
    return tuple(visitor.names)


class Messages:
    def __init__(self, package: str, language: str, *fallbacks: str) -> None:
        self.bundle = FluentBundle([language], FUNCTIONS, use_isolating=False)
        self._unparsed: dict[str, str] = {}
        self._parsing = Lock()
        # A plug-in may speak only one of our languages.
        folders = [resources.files(package) / "messages" / one for one in (language, *fallbacks)]
        for file in next((folder for folder in folders if folder.is_dir()), folders[0]).iterdir():
            if file.name.endswith(".ftl"):
                for entry in _ENTRY.split(file.read_text(encoding="utf-8-sig"))[1:]:
                    self._unparsed.setdefault(entry.partition("=")[0].strip(), entry)

    def pattern(self, name: str, attribute: str) -> Any:
        """None if there is no such message."""
        with self._parsing:
            self._parse(name)
            if not self.bundle.has_message(name):
                return None
            message = self.bundle.get_message(name)
        return message.attributes.get(attribute) if attribute else message.value

    def _parse(self, name: str) -> None:
        if entry := self._unparsed.pop(name, None):
            self.bundle.add_resource(FluentResource(entry))
            for other in _REFERENCE.findall(entry):
                self._parse(other)
