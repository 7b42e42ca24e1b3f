"""Reading and writing files without misreading or losing anything."""

import codecs
import os
import re
import tempfile
from contextlib import suppress
from difflib import SequenceMatcher
from itertools import count
from pathlib import Path

from gunbai.text.phrases import InputError

MEGABYTE = 1024 * 1024
_LINE_END = re.compile(r"\r\n|\r|\n")


def read_bytes(path: Path, limit: int = 2 * MEGABYTE) -> bytes:
    try:
        if path.is_dir():
            raise InputError("error-is-folder")
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except (FileNotFoundError, NotADirectoryError, ValueError):
        if os.path.lexists(f"{path}.txt"):
            raise InputError("error-saved-as-text", name=f"{path.name}.txt") from None
        raise InputError("error-no-file") from None
    except OSError as error:
        raise InputError("error-unreadable", reason=error.strerror) from None
    if len(data) > limit:
        raise InputError("error-too-large", megabytes=limit // MEGABYTE)
    return data


def decode(data: bytes) -> str:
    """Text as any Japanese editor may have saved it, with plain line ends."""
    return _LINE_END.sub("\n", _decoded(data)[0].lstrip("\ufeff"))


def encode_like(original: bytes, text: str) -> bytes:
    """With the original's encoding, byte order mark and line ends; or as UTF-8 if that lacks a letter."""
    old, encoding = _decoded(original)
    mark = "\ufeff" if old.startswith("\ufeff") else ""
    ends = _LINE_END.findall(old)
    *whole, last = text.split("\n")
    new_ends = [max(set(ends), key=ends.count, default="\n")] * len(whole)
    for _, start, end, first, stop in SequenceMatcher(
        None, decode(original).split("\n")[:-1], whole
    ).get_opcodes():
        if end - start == stop - first:
            new_ends[first:stop] = ends[start:end]
    lines = [mark, *map(str.__add__, whole, new_ends), last]
    # CP932 has two codes for some letters, such as 髙, and Python writes the one that Windows doesn't.
    as_saved = (
        {line.decode(encoding): line for line in original.splitlines(True)} if encoding == "cp932" else {}
    )
    try:
        return b"".join(as_saved.get(line) or line.encode(encoding) for line in lines)
    except UnicodeEncodeError:
        return "".join(lines).encode()


def _decoded(data: bytes) -> tuple[str, str]:
    """The text, with any byte order mark, and its encoding."""
    for encoding in _likely_encodings(data):
        with suppress(UnicodeDecodeError):
            if "\0" not in (text := data.decode(encoding)):
                return text, encoding
    raise InputError("error-not-text")


def _likely_encodings(data: bytes) -> tuple[str, ...]:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return ("utf-16-le",) if data.startswith(codecs.BOM_UTF16_LE) else ("utf-16-be",)
    if b"\0" in data:
        return ("utf-16-be",) if data[::2].count(0) > data[1::2].count(0) else ("utf-16-le",)
    return ("utf-8", "cp932")


def require_writable(path: Path) -> None:
    """For asking before long work whose result would otherwise be lost. It leaves nothing behind."""
    folder = next((parent for parent in path.parents if os.path.lexists(parent)), path)
    try:
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise InputError("error-unwritable", path=str(path), reason=error.strerror) from None


def copy_kept_of(path: Path, version: int) -> Path:
    """Where a file of an older format is copied before it is migrated. No earlier copy is replaced."""
    copies = (path.with_name(f"{path.name}.v{version}{'_' * serial}.bak") for serial in count())
    return next(copy for copy in copies if not os.path.lexists(copy))


def write_atomically(path: Path, data: bytes) -> None:
    """Whatever happens, the file holds either all of the old data or all of the new."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        descriptor, name = tempfile.mkstemp(dir=path.parent, prefix=".gunbai-")
        try:
            with os.fdopen(descriptor, "wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            Path(name).replace(path)
        finally:
            Path(name).unlink(missing_ok=True)
    except OSError as error:
        raise InputError("error-unwritable", path=str(path), reason=error.strerror) from None
