"""Telling a picture by its first bytes, without loading the imaging library."""

import re

from gunbai.text.file_io import MEGABYTE

LARGEST_PICTURE = 20 * MEGABYTE
_BEGINNINGS = {
    "PNG": rb"\x89PNG\r\n\x1a\n",
    "JPEG": rb"\xff\xd8\xff",
    "WebP": rb"RIFF....WEBP",
    "GIF": rb"GIF8[79]a",
    "AVIF": rb"....ftyp(?:avi[fs]|m[is]f1.{4,16}avif)",
    "HEIC": rb"....ftyp(?:he[iv][cmsx]|m[is]f1)",
    "SVG": rb"(?:\xef\xbb\xbf)?\s*(?:<[?!].*)?<svg[\s>]",
    "BMP": rb"BM....\0\0\0\0",
    "TIFF": rb"II\*\0|MM\0\*",
    "PSD": rb"8BPS\0",
}


def picture_kind(data: bytes) -> str | None:
    """Such as `PNG`. It knows some that can't be used, so that a refusal can name them."""
    start = data[:1024]
    return next((kind for kind, pattern in _BEGINNINGS.items() if re.match(pattern, start, re.DOTALL)), None)
