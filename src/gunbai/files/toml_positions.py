"""On which line each key and item of a TOML document stands, which no TOML parser tells."""

import re
import tomllib
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from gunbai.files.parsing import mend_toml

_TOKEN = re.compile(
    r"""(?P<skipped>\s+|\#[^\n]*)|"{3}(?:[^\\]|\\.)*?"{3,5}|'{3}.*?'{3,5}|"(?:[^"\\]|\\.)*+"|'[^']*'|"""
    r"""[\[\]{},=]|[^\s\[\]{},=\#"']+""",
    re.DOTALL,
)


@dataclass
class Node:
    line: int
    key: str = ""
    text: str = ""
    """A single value as it was written."""
    keys: dict[str, "Node"] = field(default_factory=dict)
    items: list["Node"] = field(default_factory=list)

    def under(self, key: str, line: int) -> "Node":
        """As in TOML, a key of a list of tables is a key of its latest table."""
        table = self.items[-1] if self.items else self
        return table.keys.setdefault(key, Node(line, key))

    def walk(self) -> Iterator["Node"]:
        """Itself, and then all that is within it, the nearest first."""
        waiting = deque([self])
        while waiting:
            yield (node := waiting.popleft())
            waiting += [*node.keys.values(), *node.items]


class _Token(NamedTuple):
    text: str
    line: int


@lru_cache(maxsize=2)  # A refusal is put in order, shown and perhaps given as JSON.
def outline(text: str) -> Node:
    """The root stands on no line, so has 0. It is empty if the text isn't TOML."""
    table = root = Node(0)
    try:
        tomllib.loads(text := mend_toml(text))
    except (ValueError, RecursionError):
        return root
    tokens = deque(_tokens(text))
    while tokens:
        if tokens[0].text == "[":
            table = _header(tokens, root)
        else:
            _value(tokens, _key(tokens, table))
    return root


def _tokens(text: str) -> Iterator[_Token]:
    line, last = 1, ""
    for token in _TOKEN.finditer(text):
        # The space in a date and time would otherwise make two values of it.
        if not (token["skipped"] or (re.fullmatch(r"\d{4}-\d\d-\d\d", last) and ":" in token[0][2:3])):
            yield _Token(last := token[0], line)
        line += token[0].count("\n")


def _header(tokens: deque[_Token], root: Node) -> Node:
    line = tokens.popleft().line
    if tokens[0].text != "[":
        return _key(tokens, root)
    tokens.popleft()
    entries = _key(tokens, root)
    tokens.popleft()
    entries.items.append(Node(line))
    return entries.items[-1]


def _key(tokens: deque[_Token], table: Node) -> Node:
    """Takes a key, dotted or not, and the sign that ends it."""
    line, written = tokens[0].line, ""
    while (token := tokens.popleft()).text not in ("=", "]"):
        written += token.text
    if written.isidentifier():
        return table.under(written, line)
    nest = tomllib.loads(f"{written} = 0")
    while nest:
        ((key, nest),) = nest.items()
        table = table.under(key, line)
    return table


def _value(tokens: deque[_Token], node: Node) -> None:
    first = tokens.popleft().text
    if first not in ("[", "{"):
        node.text = first
        return
    while tokens[0].text not in ("]", "}"):
        if tokens[0].text == ",":
            tokens.popleft()
        elif first == "{":
            _value(tokens, _key(tokens, node))
        else:
            node.items.append(Node(tokens[0].line))
            _value(tokens, node.items[-1])
    tokens.popleft()
