"""Reading and writing files without misreading or losing anything."""

import codecs
import os
import re
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from difflib import SequenceMatcher
from hashlib import blake2b
from itertools import count
from pathlib import Path

from gunbai.text.phrases import InputError, at

MEGABYTE = 1024 * 1024
_ENCODINGS = ["utf_8", "cp932", "utf_16"]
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
    return _LINE_END.sub("\n", _decoded(data)[0])


def in_utf8(data: bytes) -> bytes:
    """For a reader that knows its files even when they are damaged: what isn't text is left as it is."""
    if b"\r" not in data and not data.startswith(codecs.BOM_UTF8) and is_utf8(data):
        return data  # As we write it. Guessing at a long save's encoding takes many times its size in memory.
    try:
        return decode(data).encode()
    except InputError:
        return data


def is_utf8(data: bytes) -> bool:
    decoder = codecs.getincrementaldecoder("utf_8")()
    try:
        for start in range(0, len(data), MEGABYTE):
            decoder.decode(data[start : start + MEGABYTE], final=start + MEGABYTE >= len(data))
    except UnicodeDecodeError:
        return False
    return True


def encode_like(original: bytes, text: str) -> bytes:
    """With the original's encoding, byte order mark and line ends; or as UTF-8 if that lacks a letter."""
    old, encoding, has_mark = _decoded(original)
    if encoding == "utf_16":  # Which would put a mark before each line, in this machine's byte order.
        encoding += "_be" if original.startswith(b"\xfe") else "_le"
    ends = _LINE_END.findall(old)
    *whole, last = text.split("\n")
    new_ends = [max(set(ends), key=ends.count, default="\n")] * len(whole)
    for _, start, end, first, stop in SequenceMatcher(None, _LINE_END.split(old)[:-1], whole).get_opcodes():
        if end - start == stop - first:
            new_ends[first:stop] = ends[start:end]
    lines = ["\ufeff" if has_mark else "", *map(str.__add__, whole, new_ends), last]
    # CP932 has two codes for some letters, such as 髙, and Python writes the one that Windows doesn't.
    as_saved = (
        {line.decode(encoding): line for line in original.splitlines(True)} if encoding == "cp932" else {}
    )
    try:
        return b"".join(as_saved.get(line) or line.encode(encoding) for line in lines)
    except UnicodeEncodeError:
        return "".join(lines).encode()


def _decoded(data: bytes) -> tuple[str, str, bool]:
    """The text, its encoding, and whether it had a byte order mark."""
    import charset_normalizer  # It is slow to load, and a roll reads no file.

    matches = charset_normalizer.from_bytes(data, cp_isolation=_ENCODINGS, threshold=1.0)
    # Not `best()`, which takes a short UTF-8 file that has a name such as 黒鎧の騎士 for CP932.
    match = min(matches, key=lambda one: _ENCODINGS.index(one.encoding), default=None)
    if match is None or "\0" in str(match):
        raise InputError("error-not-text")
    return str(match), match.encoding, match.bom


def require_writable(path: Path) -> None:
    """For asking before long work whose result would otherwise be lost. It leaves nothing behind."""
    folder = next((parent for parent in path.parents if os.path.lexists(parent)), path)
    try:
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise InputError("error-unwritable", path=str(path), reason=error.strerror) from None


def migration_backup_path(path: Path, version: int) -> Path:
    """Where a file of an older format is copied before it is migrated. No earlier copy is replaced."""
    copies = (path.with_name(f"{path.name}.v{version}{'_' * serial}.bak") for serial in count())
    return next(copy for copy in copies if not os.path.lexists(copy))


@contextmanager
def locked(path: Path, timeout: float = 0) -> Iterator[None]:
    """Keep any other Gunbai off this file, waiting `timeout` seconds for one that has it.

    The lock is on a file beside it, because a write may replace the file itself. It ends with its process.
    """
    import filelock  # It is slow to load, and a roll locks nothing.

    beside = path.parent / f".gunbai-{blake2b(os.fsencode(path.name), digest_size=8).hexdigest()}.lock"
    with ExitStack() as stack:
        try:
            lock = filelock.FileLock(beside, timeout, mode=0o600, thread_local=False, fallback_to_soft=False)
            stack.enter_context(lock)
        except filelock.Timeout:
            with at(path):
                raise InputError("error-store-busy") from None
        except (OSError, ValueError):
            pass  # Some file systems have no locks. If nothing can be written either, saving will say why.
        else:
            stack.callback(_remove, beside)  # While it is still held, so that it can be nobody else's.
        yield


def _remove(lock: Path) -> None:
    with suppress(OSError):  # Windows can't delete an open file, and there filelock does it afterwards.
        lock.unlink()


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
