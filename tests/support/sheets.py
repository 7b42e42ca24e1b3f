"""Sheets from elsewhere, and what is read from them."""

import io
import json
import zipfile

from gunbai.files.characters import characters_in
from gunbai.files.exporting import piece_of
from gunbai.files.import_review import Review
from tests.support.files import SAMPLES
from tests.support.refusals import error_text

OWN_SAMPLES = sorted(path.name for path in SAMPLES.iterdir())
"""One invented investigator, in each site's layout."""


def sample(name, *replacements):
    text = (SAMPLES / name).read_text(encoding="utf-8")
    for old, new in replacements:
        assert old in text
        text = text.replace(old, new)
    return text


def piece(commands="", status=(), name="試しの駒", **params):
    data = {
        "name": name,
        "commands": commands,
        "status": [{"label": label, "value": value, "max": most} for label, value, most in status],
        "params": [{"label": label, "value": str(value)} for label, value in params.items()],
    }
    return json.dumps({"kind": "character", "data": data}, ensure_ascii=False)


def zipped(members):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def everyone_in(sheet):
    return characters_in(sheet.encode() if isinstance(sheet, str) else sheet, "file")


def review(sheet, language="en"):
    (imported,) = everyone_in(sheet)
    return Review(imported, language)


def summary(sheet):
    (imported,) = everyone_in(sheet)
    return imported.game.summarise(imported.game.build_combatant(imported.character)[0])


def exported(sheet):
    (imported,) = everyone_in(sheet)
    return json.dumps(piece_of(imported.game, imported.character), ensure_ascii=False)


def warnings_of(sheet):
    return "\n".join(review(sheet).warnings())


def refusal(sheet):
    return error_text(everyone_in, sheet)
