"""What a picture that anyone may have sent becomes, or why it is refused."""

import io
import struct
import zlib

import pytest
from PIL import ExifTags, Image

from gunbai.files.picture_kinds import LARGEST_PICTURE
from gunbai.files.pictures import portrait_from
from gunbai.present.portraits import ink_on, plain_colour
from gunbai.text.catalog import Catalog
from gunbai.text.phrases import InputError
from tests.support.pictures import BLUE, RED, encoded, is_near, picture


def refusal(data):
    with pytest.raises(InputError) as caught:
        portrait_from(data)
    return Catalog("ja").error_text(caught.value)


def red_above_blue(width, height):
    image = Image.new("RGB", (width, height), BLUE)
    image.paste(RED, (0, 0, width, height // 2))
    return image


def png_chunk(kind, data):
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def png_that_claims(width, height):
    small = picture()
    return small[:8] + png_chunk(b"IHDR", struct.pack(">II", width, height) + small[24:29]) + small[33:]


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WebP", "GIF"])
def test_each_kind_becomes_a_small_square_webp(kind):
    portrait = portrait_from(picture(kind=kind))
    image = Image.open(io.BytesIO(portrait))
    assert (image.format, image.size) == ("WEBP", (256, 256))
    assert is_near(portrait, RED)


def test_a_photo_is_turned_upright_and_loses_its_metadata():
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Make] = 6, "秘密のカメラ secret-camera"
    portrait = portrait_from(encoded(red_above_blue(64, 64), "JPEG", exif=exif, comment="secret-comment"))
    # Orientation 6 is shown a quarter turn clockwise, so what was on top is on the right.
    assert is_near(portrait, RED, (230, 128))
    assert is_near(portrait, BLUE, (25, 128))
    assert b"secret" not in portrait


def test_a_standing_figure_is_cut_from_its_head_without_its_margins():
    canvas = Image.new("RGBA", (200, 200))
    canvas.paste(red_above_blue(40, 120), (80, 60))
    portrait = portrait_from(encoded(canvas))
    assert all(is_near(portrait, RED, corner) for corner in ((5, 5), (250, 250)))


def test_an_animation_gives_its_first_frame():
    first, second = (Image.new("RGB", (8, 8), colour) for colour in (RED, BLUE))
    assert is_near(portrait_from(encoded(first, "GIF", save_all=True, append_images=[second])), RED)


@pytest.mark.parametrize(
    ("mode", "value", "kind"),
    [("I;16", 128 * 256, "PNG"), ("LA", (128, 255), "PNG"), ("CMYK", (0, 0, 0, 127), "JPEG")],
)
def test_grey_stays_grey_however_it_is_stored(mode, value, kind):
    assert is_near(portrait_from(encoded(Image.new(mode, (8, 8), value), kind)), (128, 128, 128))


REFUSED = {
    "HEIC 形式": lambda: b"\0\0\0\x18ftypheic\0\0\0\0mif1heic",
    "SVG 形式": lambda: b'<?xml version="1.0"?>\r\n<svg xmlns="http://www.w3.org/2000/svg"/>',
    "BMP 形式": lambda: picture(kind="BMP"),
    "画像として読めない": lambda: b"https://pictures.example/face.png",
    "壊れて": lambda: picture()[:50],
    "20 MB まで": lambda: picture() + bytes(LARGEST_PICTURE),
    "17 メガピクセルまで": lambda: png_that_claims(5000, 5000),
    "画素数が多すぎ": lambda: png_that_claims(60_000, 60_000),
    "読めません": lambda: picture()[:33] + png_chunk(b"fiLl", b"") * 20_000 + picture()[33:],
}


@pytest.mark.parametrize("words", REFUSED)
def test_a_refusal_names_the_cause(words):
    assert words in refusal(REFUSED[words]())


@pytest.mark.parametrize(
    ("written", "colour"),
    [
        ("#2196F3", "#2196f3"),
        ("＃２１９６Ｆ３ ", "#2196f3"),
        ("f80", "#ff8800"),
        ("#2196f380", "#2196f3"),
        ('red" x', ""),
    ],
)
def test_a_colour_as_people_write_it(written, colour):
    assert plain_colour(written) == colour


def test_an_initial_can_be_read_on_any_colour():
    # By WCAG, #757575 has 4.61 against white and #767676 has 4.62 against black. Pure red has 5.25 there.
    on_white, on_black = ("#000000", "#0000ff", "#757575"), ("#ffffff", "#ff0000", "#00ff00", "#767676")
    assert {ink_on(one) for one in on_white} == {"#fff"}
    assert {ink_on(one) for one in on_black} == {"#000"}
