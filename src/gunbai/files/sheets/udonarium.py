"""Udonarium's XML, bare or in a zip: one character, or a room of them."""

import io
import re
import zipfile
import zlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from pathlib import PureWindowsPath
from typing import IO
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import iterparse

from gunbai.engine.combatants.sheet_model import Sheet
from gunbai.files.parsing import DEEPEST
from gunbai.files.picture_kinds import LARGEST_PICTURE
from gunbai.files.sheets import udonarium_piece
from gunbai.files.sheets.json_values import bounded
from gunbai.text.file_io import MEGABYTE, decode
from gunbai.text.normalise import loose
from gunbai.text.phrases import InputError, at

LARGEST_ZIP = 50 * MEGABYTE
"""A room's pictures come with it. Only its characters' are ever unpacked."""
MOST_UNPACKED = 8 * MEGABYTE
MOST_MEMBERS = 2000
MOST_ELEMENTS = 100_000

_START = re.compile(r"<(?:\?xml|!--|!DOCTYPE|character\b|room\b)")
_OTHER_ROOT = re.compile(rb"[^<\w]*(?:<\?xml[^>]*>\s*)?<(?!character[\s>]|room[\s>])[a-z]")
_DECLARATION = re.compile(r"\A\s*<\?xml[^>]*>")
_CONTROLS = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_MEMBER_MARK = b"PK\x01\x02"
_PICTURE = "data/data[@name='image']/data[@name='imageIdentifier']"
_Pictures = Mapping[str, Callable[[], bytes]]


def is_zip(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def is_xml(text: str) -> bool:
    return bool(_START.match(text))


def read_zip(data: bytes) -> list[Sheet]:
    if len(data) > LARGEST_ZIP:
        raise InputError("error-too-large", megabytes=LARGEST_ZIP // MEGABYTE)
    if data.count(_MEMBER_MARK) > MOST_MEMBERS:  # Counted before zipfile spends time on listing them.
        raise InputError("error-zip-members", limit=MOST_MEMBERS)
    with _unzipping():
        archive = zipfile.ZipFile(io.BytesIO(data))  # It stays open for the pictures.
        documents = list(_documents(archive))
    # A picture's file is named by its identifier, whatever its kind.
    pictures = {
        loose(PureWindowsPath(one.filename).stem): partial(_picture, archive, one) for one in _files(archive)
    }
    sheets, allowance = [], MOST_ELEMENTS
    for name, document in documents:
        with at(name[:80]):
            root = _parse(decode(document), allowance)
            allowance -= sum(1 for _ in root.iter())
            sheets += _characters(root, pictures)
    return sheets


@contextmanager
def _unzipping() -> Iterator[None]:
    try:
        yield
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, RuntimeError, OverflowError):
        raise InputError("error-zip") from None


def _files(archive: zipfile.ZipFile, xml: bool = False) -> Iterator[zipfile.ZipInfo]:
    """Its XML files, or else the others."""
    listed = (one for one in archive.infolist() if not one.filename.startswith("__MACOSX/"))
    return (one for one in listed if one.filename.lower().endswith(".xml") == xml)


def _open(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> IO[bytes]:
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise InputError("error-zip")  # The other methods can't be stopped part of the way through.
    return archive.open(member)


def _picture(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    """No more of it than shows that it is too large."""
    with _unzipping(), _open(archive, member) as file:
        return file.read(LARGEST_PICTURE + 1)


def _documents(archive: zipfile.ZipFile) -> Iterator[tuple[str, bytes]]:
    """Every XML file but those, such as a long chat log, whose first bytes show that they hold nobody."""
    allowance = MOST_UNPACKED
    for member in _files(archive, xml=True):
        with _open(archive, member) as file:
            if _OTHER_ROOT.match(start := file.read(256)):
                continue
            document = start + file.read(allowance)
        if (allowance := allowance - len(document)) < 0:
            raise InputError("error-zip-expands", megabytes=MOST_UNPACKED // MEGABYTE)
        yield member.filename, document


def read_xml(text: str) -> list[Sheet]:
    return _characters(_parse(text, MOST_ELEMENTS), {})


def _parse(text: str, most_elements: int) -> Element:
    # Whatever encoding it declares, it has been decoded. Udonarium too drops control characters.
    source = io.StringIO(_CONTROLS.sub("", _DECLARATION.sub("", text)))
    depth = elements = 0
    element: Element
    try:
        for event, element in iterparse(source, ("start", "end"), forbid_dtd=True):  # noqa: B007
            depth += 1 if event == "start" else -1
            elements += event == "start"
            if depth > DEEPEST:
                raise InputError("error-too-deep")
            if elements > most_elements:
                raise InputError("error-xml-elements", limit=MOST_ELEMENTS)
    except DefusedXmlException:
        raise InputError("error-xml-entities") from None
    except ParseError as error:
        line, column = error.position
        reason = str(error).partition(": line")[0]
        raise InputError("error-xml", line=str(line), column=str(column + 1), reason=reason) from None
    return element


def _characters(root: Element, pictures: _Pictures) -> list[Sheet]:
    """Without the pieces that a room has discarded."""
    if root.tag == "character":
        return [_sheet(root, pictures)]
    pieces = root.findall("character") if root.tag == "room" else []
    in_use = (piece for piece in bounded(pieces) if piece.get("location.name") != "graveyard")
    return [_sheet(piece, pictures) for piece in in_use]


def _sheet(piece: Element, pictures: _Pictures) -> Sheet:
    """A picture that isn't in the zip is one of Udonarium's own, or an address, which is never fetched."""
    sheet = udonarium_piece.read(piece)
    sheet.picture = pictures.get(loose(piece.findtext(_PICTURE, "")))
    return sheet
