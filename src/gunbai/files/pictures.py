"""Making a portrait of a picture that anyone may have sent: checked, cut square, shrunk and encoded anew."""

import io
import warnings
from contextlib import suppress
from threading import Lock

from PIL import Image, ImageOps

from gunbai.files.picture_kinds import LARGEST_PICTURE, picture_kind
from gunbai.text.file_io import MEGABYTE
from gunbai.text.phrases import InputError

SIDE = 256
MOST_MEGAPIXELS = {"JPEG": 64, "progressive": 17, "PNG": 17, "GIF": 17, "WebP": 7}
"""About what 100 MB of memory will decode. An ordinary JPEG is decoded at a fraction of its size."""
_WORKING_SIDE = 1536
_TALL = 1.4
_MOST_READS, _MOST_SCANS = 20_000, 500
_START_OF_SCAN = b"\xff\xda"
_one_at_a_time = Lock()

Image.MAX_IMAGE_PIXELS = MOST_MEGAPIXELS["JPEG"] * 10**6 // 2  # Pillow refuses twice this, even as it opens.
warnings.filterwarnings("ignore", module="PIL")  # Damaged metadata is no news for the server's console.


class _FewReads(io.BytesIO):
    """A file made of millions of tiny parts would take many seconds just to open."""

    _reads = 0

    def read(self, size: int | None = -1) -> bytes:
        self._reads += 1
        if self._reads > _MOST_READS:
            raise OSError("too many parts")
        return super().read(size)


def portrait_from(data: bytes) -> bytes:
    """A WebP that has nothing of the file but the pixels of its first frame."""
    if len(data) > LARGEST_PICTURE:
        raise too_large()
    if (kind := picture_kind(data)) is None:
        raise InputError("error-not-a-picture")
    if kind not in MOST_MEGAPIXELS:
        raise InputError("error-picture-kind", kind=kind)
    with _one_at_a_time:
        try:
            square = _square(_decoded(data, kind))
        except Image.DecompressionBombError:
            raise _too_many_pixels(kind) from None
        except InputError:
            raise
        except Exception:  # Pillow's readers raise all sorts.
            raise InputError("error-picture-damaged") from None
    square.info.clear()
    square.save(encoded := io.BytesIO(), "WebP", quality=82)
    return encoded.getvalue()


def too_large() -> InputError:
    return InputError("error-picture-too-large", megabytes=LARGEST_PICTURE // MEGABYTE)


def _too_many_pixels(kind: str) -> InputError:
    return InputError("error-picture-pixels", megapixels=MOST_MEGAPIXELS[kind])


def _decoded(data: bytes, kind: str) -> Image.Image:
    """Upright, in RGBA, and small enough to be copied freely."""
    with Image.open(_FewReads(data), formats=[kind.upper()]) as whole:
        if whole.info.get("progressive"):
            kind = "progressive"
            if data.count(_START_OF_SCAN) > _MOST_SCANS:  # Each is a pass over all the pixels.
                raise InputError("error-picture-damaged")
        # A thin one needs more memory for its rows than for its pixels.
        if max(whole.width, SIDE) * max(whole.height, SIDE) > MOST_MEGAPIXELS[kind] * 10**6:
            raise _too_many_pixels(kind)
        whole.draft("RGB", (2 * SIDE, 2 * SIDE))
        scale = min(1, _WORKING_SIDE / max(whole.size))
        size = max(1, round(whole.width * scale)), max(1, round(whole.height * scale))
        picture = whole.resize(size, Image.Resampling.NEAREST)  # Any other filter copies the whole.
    with suppress(Exception):  # Damaged metadata needn't cost the picture.
        ImageOps.exif_transpose(picture, in_place=True)
    if picture.mode == "I;16":  # Converting would turn all but the darkest greys white.
        picture = picture.point(lambda value: value / 256)
    return picture.convert("RGBA")


def _square(picture: Image.Image) -> Image.Image:
    """Without its empty margins. A tall one is most likely a standing figure, whose head is at the top."""
    figure = picture.crop(picture.getbbox())
    from_top = 0 if figure.size != picture.size or figure.height > _TALL * figure.width else 0.3
    return ImageOps.fit(figure, (SIDE, SIDE), Image.Resampling.LANCZOS, centering=(0.5, from_top))
