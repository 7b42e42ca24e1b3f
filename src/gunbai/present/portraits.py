"""What is drawn for a character: their portrait, or their initial on their colour."""

from functools import lru_cache

_EVEN_LUMINANCE = 0.179
"""Where black and white contrast equally with a colour, each by 4.58 to 1."""


@lru_cache(maxsize=256)
def ink_on(colour: str) -> str:
    """Black or white, whichever is easier to read on `#rrggbb`, by WCAG's measure."""
    red, green, blue = (
        share / 12.92 if share <= 0.04045 else ((share + 0.055) / 1.055) ** 2.4
        for share in (byte / 255 for byte in bytes.fromhex(colour[1:]))
    )
    return "#000" if 0.2126 * red + 0.7152 * green + 0.0722 * blue > _EVEN_LUMINANCE else "#fff"
