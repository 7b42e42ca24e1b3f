"""Talking to the person at the keyboard, whatever their console can and can't do."""

import io
import sys
from collections.abc import Iterable
from functools import cached_property
from typing import TYPE_CHECKING, Any

import msgspec

from gunbai.entry_points import new_faults
from gunbai.text.catalog import Catalog
from gunbai.text.file_io import in_utf8
from gunbai.text.normalise import printable

if TYPE_CHECKING:
    from prompt_toolkit import PromptSession
    from rich.console import Console, RenderableType

BAD_INPUT = 2
"""The exit status."""


class Terminal:
    """Nothing printed is ever read as markup, so users' text stays text."""

    def __init__(self, language: str) -> None:
        for stream in (sys.stdin, sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="replace")  # A CP932 console can't show every name.
        self.language = language
        self.say = Catalog(language)

    @cached_property
    def out(self) -> "Console":
        return _console()

    @cached_property
    def err(self) -> "Console":
        return _console(stderr=True, soft_wrap=True)

    @property
    def is_interactive(self) -> bool:
        return bool(sys.stdin and sys.stdin.isatty() and sys.stdout.isatty())

    def show(self, what: "RenderableType" = "", style: str = "") -> None:
        from rich.text import Text

        self.out.print(what, style=style or None, soft_wrap=isinstance(what, str | Text))

    def warn(self, text: str) -> None:
        self.err.print(text, style="yellow")

    def warn_of_plugins(self) -> None:
        for fault in new_faults():
            self.warn(self.say.say(fault))

    def write(self, text: str) -> None:
        """For programs to read: UTF-8 with plain line ends, on any console."""
        sys.stdout.flush()
        sys.stdout.buffer.write(text.encode())
        sys.stdout.buffer.flush()

    def json(self, value: object) -> None:
        self.write(msgspec.json.encode(value).decode() + "\n")

    def read(self, prompt: str, completions: Iterable[str] = ()) -> str:
        """One line. Raises EOFError at the end of input, and KeyboardInterrupt on Ctrl+C."""
        if sys.stdin is None:
            raise EOFError
        if not self.is_interactive:
            print(prompt, end="", flush=True)
            if not (data := sys.stdin.buffer.readline()):
                raise EOFError
            line = in_utf8(data).decode(errors="replace").strip()
            self.show(printable(line))
            return line
        from prompt_toolkit.completion import WordCompleter

        completer = WordCompleter(list(completions), ignore_case=True, WORD=True)
        return self._editor.prompt(prompt, completer=completer).strip()

    @cached_property
    def _editor(self) -> "PromptSession[str]":
        from prompt_toolkit import PromptSession

        return PromptSession(complete_while_typing=False, reserve_space_for_menu=0)


def _console(**manner: Any) -> "Console":
    from rich.console import Console  # A roll and the help start sooner without it.

    return Console(markup=False, highlight=False, emoji=False, **manner)
