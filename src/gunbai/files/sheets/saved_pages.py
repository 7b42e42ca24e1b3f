"""A sheet site's page as a browser saves it, which people bring in place of the site's export."""

import re

from gunbai.text.file_io import in_utf8
from gunbai.text.phrases import InputError

_START = re.compile(
    rb"""[^<A-Za-z]{0,20}(?:<\?xml[^>]*>\s*)?(?:<!--[^>]*>\s*)*
        <(?:!DOCTYPE\s+html|html|head|meta|title|body|div|table)\b
    | From:\ [^\n]*Saved\ by | MIME-Version:       # One file with its pictures, as phones save it
    | bplist00.{0,200}Web(?:MainResource|Subresources)  # Safari's
    """,
    re.IGNORECASE | re.VERBOSE | re.DOTALL,
)
_SITES = {
    "hokanjo": ("vampire-blood", "キャラクター保管所"),
    "iachara": ("iachara", "いあきゃら"),
    "charaeno": ("charaeno",),
    "charash": ("charash.jp", "キャラッシュ"),
    "ccfolia": ("ccfolia",),
}
_HEAD = 20_000


def is_web_page(data: bytes) -> bool:
    return bool(_START.match(in_utf8(data)[:_HEAD]))


def refusal_of(page: bytes) -> InputError:
    """With the way to export from the site that the page names first, since it may link to the others."""
    head = in_utf8(page)[:_HEAD].lower()
    places = ((head.find(mark.encode()), site) for site, marks in _SITES.items() for mark in marks)
    named = [(place, site) for place, site in places if place >= 0]
    return InputError("error-web-page", site=min(named)[1] if named else "other")
