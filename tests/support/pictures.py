"""Pictures to upload, and Udonarium zips that hold them."""

import io
import zipfile
from pathlib import Path

from PIL import Image

RED, BLUE = (220, 30, 30), (30, 30, 220)
_PIECE = (Path(__file__).parents[1] / "samples" / "udonarium.xml").read_text(encoding="utf-8")
IDENTIFIER = "account-77"
"""Of the sample piece's picture."""


def encoded(image, kind="PNG", **options):
    image.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def picture(colour=RED, kind="PNG"):
    return encoded(Image.new("RGB", (12, 12), colour), kind)


def is_near(portrait, colour, place=(128, 128)):
    """WebP is lossy."""
    pixel = Image.open(io.BytesIO(portrait)).convert("RGB").getpixel(place)
    return all(abs(one - other) < 16 for one, other in zip(pixel, colour, strict=True))


def udonarium_zip(files, identifier=IDENTIFIER):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in {"data.xml": _PIECE.replace(IDENTIFIER, identifier), **files}.items():
            archive.writestr(name, data)
    return file.getvalue()
