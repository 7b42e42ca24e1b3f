"""TOML and JSON as people really type and save them."""

import json
import re
import tomllib
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any

import tomlkit

from gunbai.engine.key_spellings import COMMON_KEYS
from gunbai.files.picture_kinds import picture_kind
from gunbai.text.file_io import MEGABYTE, decode, read_bytes
from gunbai.text.mistakes import MOST_MISTAKES, as_one_error
from gunbai.text.normalise import fold, whole_number
from gunbai.text.phrases import InputError
from gunbai.text.schema import read

FILE_VERSION = 1
LARGEST_DOCUMENT = 2 * MEGABYTE
DEEPEST = 50

_DICE = (
    r"[-+＋－]?(?:\d*[DdＤｄ][\dBbＢｂ]\d*|\d+)(?>(?:[^\S\n]*[-+/*＋－／×][^\S\n]*\w+){0,20})"
    r"(?=[^\S\n]*(?:[,，、\]］}｝\#＃\n]|\Z))"
)
"""A whole value such as 1D8+DB, 0/1D6 or 6-14, which nobody thinks of as text to be put in quotes."""
_TOKEN = re.compile(
    r"""(?P<kept>"{3}.*?"{3}|'{3}.*?'{3}|(?<!\\)"(?>(?:[^"\\\n]|\\.)*)"|'[^'\n]*'|\#[^\n]*)"""
    r"""|(?P<header>(?m:^)[^\S\n]*[\[［]{1,2})(?P<path>[^\W\d][\w.．・-]*)(?=[\]］]{1,2}[^\S\n]*(?:[\#＃\n]|\Z))"""
    r"""|[“”＂"](?P<quoted>[^“”＂"\n]*)[“”＂"]"""
    r"""|(?P<comment>＃[^\n]*)"""
    rf"""|(?P<dice>{_DICE})"""
    r"""|(?P<word>[^\s"'“”＂\#＃=＝,，、\[\]［］{}｛｝]+)(?P<assigned>(?=[^\S\n]*[=＝]))?"""
    r"""|.""",
    re.DOTALL,
)
_JSON_TOKEN = re.compile(
    r"""(?P<kept>"(?>(?:[^"\\]|\\.)*)"?)|[“”＂](?P<quoted>[^“”＂]*+)[“”＂]|[^\x00-\x7f]""", re.DOTALL
)
_NEXT_VALUE = re.compile(r"[^\s,]")
_FENCE = re.compile(r"\A\s*?```(?:json|toml)?|```\s*\Z", re.IGNORECASE)
_QUOTED_PATH = re.compile(r'^\s*(?:sheet|rules)\s*=\s*"[^"\n]*\.\w+"', re.IGNORECASE | re.MULTILINE)
_KEY_DOT = re.compile(r"(?<=\w)[.．](?=[^\W\d])")
_BARE_KEY = re.compile(r"[A-Za-z0-9_.-]+")
_HEADING = re.compile(r"""\s*\[{1,2}[^\[\],]+\]{0,2}\s*(?:#.*)?$""")
_STATEMENT = re.compile(rf"""{_HEADING.pattern}|\s*(?>(?:[\w.-]|"[^"]*")+)\s*=""")


def read_text(path: Path) -> str:
    return text_in(read_bytes(path, LARGEST_DOCUMENT))


def text_in(data: bytes) -> str:
    """Without the fence that a chat program puts around pasted code. Lines keep their numbers."""
    if picture_kind(data):
        raise InputError("error-is-a-picture")
    if len(data) > LARGEST_DOCUMENT:
        raise InputError("error-too-large", megabytes=LARGEST_DOCUMENT // MEGABYTE)
    text = decode(data)
    return _FENCE.sub("", text) if text.lstrip().startswith("```") else text


def parse_toml(text: str) -> dict[str, Any]:
    """The document, without its `version`."""
    if not text.strip():
        raise InputError("error-empty-file")
    try:
        document = tomllib.loads(repaired := repair_toml(text))
    except tomllib.TOMLDecodeError as error:
        raise as_one_error([*islice(_syntax_mistakes(text, repaired, str(error)), MOST_MISTAKES)]) from None
    except (RecursionError, ValueError):
        raise InputError("error-too-deep") from None
    _check_depth(document)
    pop_version(document)
    return document


def pop_version(document: dict[str, Any]) -> None:
    if (version := read(pop_loosely(document, "version") or FILE_VERSION, int)) > FILE_VERSION:
        raise InputError("error-newer-version", version=version, known=FILE_VERSION)


def _syntax_mistakes(text: str, repaired: str, message: str) -> Iterator[InputError]:
    """The parser stops at the first, so it is started again at the statement after each."""
    written, lines, start = text.rstrip().split("\n"), repaired.split("\n"), 0
    while True:
        found = re.search(r"at line (\d+), column (\d+)", message)
        index = min(start + int(found[1]), len(written)) - 1 if found else len(written) - 1
        if start and index > start and message.startswith("Cannot") and lines[index].lstrip().startswith("["):
            start = index  # This heading clashes only with a mapping whose own heading was left behind.
        else:
            rest = lines[index][int(found[2]) - 1 :] if found else ""
            yield _syntax_error(index + 1, written[index], rest, message)
            start = _next_statement(lines, index)
        try:
            tomllib.loads("\n".join(lines[start:]))
        except tomllib.TOMLDecodeError as error:
            message = str(error)
        except (RecursionError, ValueError):
            return
        else:
            return


def _next_statement(lines: list[str], broken: int) -> int:
    """Where a { mapping } runs over several lines, they hold its keys and are no statements."""
    line = lines[broken].partition("#")[0].rstrip()
    runs_on = line.count("{") > line.count("}") and line.endswith(("{", ","))
    starts = _HEADING if runs_on else _STATEMENT
    return next((index for index in range(broken + 1, len(lines)) if starts.match(lines[index])), len(lines))


def _syntax_error(number: int, line: str, rest: str, message: str) -> InputError:
    """It marks where reading stopped. What follows that was mended least, so it counts from the end."""
    stop = max(0, len(line) - len(rest))
    shown = f"{line[max(0, stop - 60) : stop]}→{line[stop : stop + 20]}"
    reason = message.partition(" (at ")[0]
    return InputError("error-toml", line=str(number), column=str(stop + 1), text=shown, reason=reason)


def repair_toml(text: str) -> str:
    """Put right Windows paths and, if the syntax is broken, bare dice and a Japanese keyboard's slips.

    Every line keeps its number.
    """
    # To TOML, "pc\\taro.json" has a tab in it.
    text = _QUOTED_PATH.sub(lambda line: re.sub(r"\\+", "/", line[0]), text)
    try:
        tomllib.loads(text)
    except tomllib.TOMLDecodeError:
        return _TOKEN.sub(_repair_token, text)
    return text


def _repair_token(token: re.Match[str]) -> str:
    if kept := token["kept"]:
        return kept
    if token["quoted"] is not None:
        return tomlkit.string(token["quoted"]).as_string()
    if token["header"]:
        return fold(token["header"]) + _repair_key(token["path"])
    if token["comment"]:
        return "#" + token["comment"][1:]
    if (dice := token["dice"]) and not fold(dice).lstrip("+-").isdecimal():
        return f'"{fold(dice)}"'
    if not (word := dice or token["word"]):
        return {"\u3000": " ", "\xa0": " ", "、": ","}.get(token[0]) or fold(token[0]) or token[0]
    if token["assigned"] is not None:
        return _repair_key(word)
    if (number := whole_number(word)) is not None:
        return str(number)
    return fold(word).lower() if fold(word).lower() in ("true", "false") else fold(word)


def _repair_key(key: str) -> str:
    """A dot parts keys, unless it is a calibre's, as in 拳銃.38."""
    if _BARE_KEY.fullmatch(fold(key)):
        return fold(key)
    return ".".join(tomlkit.string(part).as_string() for part in _KEY_DOT.split(key))


def parse_json_values(text: str, most: int) -> list[Any]:
    """Pieces are often pasted one after another, so there may be several values."""
    try:
        try:
            return _json_values(text, most)
        except json.JSONDecodeError:
            return _json_values(_JSON_TOKEN.sub(_repair_json_token, text), most)
    except json.JSONDecodeError as error:
        raise InputError(
            "error-json", line=str(error.lineno), column=str(error.colno), reason=error.msg
        ) from None
    except (RecursionError, ValueError):
        raise InputError("error-too-deep") from None


def _json_values(text: str, most: int) -> list[Any]:
    decoder, position = json.JSONDecoder(strict=False), 0
    values: list[Any] = []
    while len(values) < most and (start := _NEXT_VALUE.search(text, position)):
        value, position = decoder.raw_decode(text, start.start())
        _check_depth(value)
        values.append(value)
    return values or [decoder.decode(text)]


def _repair_json_token(token: re.Match[str]) -> str:
    """Curly quotes, and full-width digits and signs between the strings. Everything keeps its place."""
    if token["quoted"] is not None:
        return f'"{token["quoted"]}"'
    return token["kept"] or fold(token[0]) or " "


def _check_depth(value: object) -> None:
    """The parsers can go deeper than the code that walks what they give."""
    level = [value]
    for _ in range(DEEPEST):
        nests = (
            one.values() if isinstance(one, dict) else one for one in level if isinstance(one, dict | list)
        )
        if not (level := [inner for nest in nests for inner in nest]):
            return
    raise InputError("error-too-deep")


def pop_loosely(mapping: dict[str, Any], key: str) -> Any:
    """Remove and return the value under any spelling of `key`; None if there is none."""
    return mapping.pop(next((one for one in mapping if COMMON_KEYS.key_for(one, [key])), key), None)


def path_named_in(file: Path, written: str) -> Path:
    """A path as a file gives it: relative to that file, and perhaps with Windows's separators."""
    return file.parent / written.replace("\\", "/").replace("¥", "/")
