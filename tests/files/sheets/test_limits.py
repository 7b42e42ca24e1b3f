"""What is no sheet, or too much of one, is refused in words."""

import pytest

from gunbai.text.file_io import MEGABYTE
from gunbai.text.phrases import InputError
from tests.support.sheets import (
    OWN_SAMPLES,
    everyone_in,
    piece,
    refusal,
    sample,
    summary,
    warnings_of,
    zipped,
)

XML = sample("udonarium.xml")
ENTITIES = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))

REFUSED = {
    "empty": (lambda: b"", "is empty"),
    "only a BOM": (lambda: b"\xef\xbb\xbf\r\n", "is empty"),
    "a picture": (lambda: b"\x89PNG\r\n\x1a\n\0\0\0\0\xff", "This is a picture"),
    "prose": (lambda: "明日は7時に集合", "isn't a character sheet"),
    "other JSON": (lambda: '{"hello": 1}', "isn't a character sheet"),
    "an empty list": (lambda: "[]", "no character"),
    "a bare piece": (piece, "No abilities or skills"),
    "cut JSON": (lambda: sample("piece.json")[:-30], "Was the copy cut short?"),
    "cut XML": (lambda: XML[:-30], "Was the file cut short?"),
    "cut zip": (lambda: zipped({"data.xml": XML})[:-30], "zip can't be opened"),
    "cut text": (lambda: sample("hokanjo.txt").partition("《日本刀")[0], "cut short at"),
    "deep JSON": (lambda: "[" * 100_000 + "]" * 100_000, "nested too deeply"),
    "deep piece": (lambda: '{"kind": "character", "data": ' + "[" * 60 + "]" * 60 + "}", "nested too deeply"),
    "deep XML": (lambda: "<character>" + "<data>" * 100_000, "nested too deeply"),
    "deep TOML": (lambda: 'game = "cthulhu"\nskills = ' + "[" * 100_000, "nested too deeply"),
    "open quotes": (lambda: 'game = "cthulhu"\nname = ' + '"\\' * 50_000, "isn't valid TOML"),
    "large text": (lambda: sample("piece.json") + " " * 2 * MEGABYTE, "limit is 2 MB"),
    "large zip": (lambda: b"PK\x03\x04" + bytes(50 * MEGABYTE), "limit is 50 MB"),
    "many lines": (lambda: "CCB<=50 目星\n" * 2001, "limit is 2,000"),
    "many pieces": (lambda: piece(POW=10) * 201, "limit is 200"),
    "many elements": (lambda: "<room>" + "<a/>" * 100_001 + "</room>", "limit is 100,000"),
    "entities": (
        lambda: f'<!DOCTYPE character [<!ENTITY e0 "ha">{ENTITIES}]><character>&e9;</character>',
        "DOCTYPE or entities",
    ),
    "expanding zip": (lambda: zipped({"data.xml": "<room>" + " " * 9 * MEGABYTE}), "limit is 8 MB"),
    "many members": (lambda: zipped({f"{n}.png": "" for n in range(2001)}), "limit is 2,000"),
    "a zip of pictures": (lambda: zipped({"face.png": "x"}), "no character of Udonarium's"),
    "a saved page": (lambda: "<!DOCTYPE html>\n<title>葵 - キャラクター保管所</title>", ".json added"),
    "a page from a browser": (
        lambda: "<!-- saved from url=(0028)https://iachara.com/view/1 -->\n<html>",
        "いあきゃら",
    ),
    "a page from a phone": (lambda: "From: <Saved by Blink>\r\n" + " " * 3 * MEGABYTE, "saved web page"),
    "a page in UTF-16": (lambda: '<?xml version="1.0"?><HTML>'.encode("utf-16"), "saved web page"),
}


@pytest.mark.parametrize("what", REFUSED)
def test_it_is_refused_with_the_reason(what):
    make, reason = REFUSED[what]
    assert reason in refusal(make())


@pytest.mark.parametrize("name", [name for name in OWN_SAMPLES if name != "palette.txt"])
def test_a_sheet_cut_anywhere_is_refused_or_whole_or_says_so(name):
    """A palette has no end to miss."""
    text = sample(name)
    whole = summary(text)
    for length in range(0, len(text), 13):
        try:
            everyone_in(cut := text[:length])
        except InputError:
            continue
        assert summary(cut) == whole or "cut short" in warnings_of(cut), cut[-40:]
