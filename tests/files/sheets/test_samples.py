"""Every layout gives the character on it, however it has been saved since."""

import json
import re
import unicodedata
import zipfile
from pathlib import Path

import pytest

from tests.support.sheets import OWN_SAMPLES, everyone_in, sample, summary, warnings_of, zipped

SHARED = Path(__file__).parents[4] / "shared" / "formats" / "samples"
OTHERS = json.loads((SHARED / "expected.json").read_text(encoding="utf-8")) if SHARED.exists() else {}

TSUGUMI = {
    "name": "霧島 ツグミ",
    "abilities": {"STR": 13, "CON": 11, "POW": 14, "DEX": 12, "APP": 9, "SIZ": 14, "INT": 15, "EDU": 16},
    "hp": 13,
    "mp": 14,
    "san": 61,
    "damage_bonus": "+1D4",
    "skills": {"回避": 48, "こぶし": 65, "組み付き": 40, "拳銃": 52, "日本刀": 58, "目星": 77}
    | {"芸術（版画）": 35, "クトゥルフ神話": 3, "キック": 25, "母国語": 80},
    "weapons": [],
}
WEAPONS = [
    {"name": "日本刀", "chance": 58, "damage": "1D10+DB"},
    {"name": "形見の拳銃", "chance": 52, "damage": "1D8"},
]
ARMED = ("charaeno.json", "hokanjo.json", "hokanjo.txt", "iachara.txt")

WIDE_DIGITS = str.maketrans("0123456789", "０１２３４５６７８９")
RESAVINGS = {
    "utf-8": str.encode,
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16-be": lambda text: f"\ufeff{text}".encode("utf-16-be"),
    "cp932": lambda text: text.encode("cp932"),
    "crlf": lambda text: text.replace("\n", "\r\n").replace("\\n", "\\r\\n").encode(),
    "decomposed-kana": lambda text: unicodedata.normalize("NFD", text).encode(),
    "full-width-digits": lambda text: re.sub(
        r"<\?.*?\?>|([0-9]+)", lambda run: run[0].translate(WIDE_DIGITS) if run[1] else run[0], text
    ).encode(),
    "narrow-brackets": lambda text: text.replace("（", "(").replace("）", ")").encode(),
    "wide-brackets": lambda text: text.replace("(", "（").replace(")", "）").encode(),
    "trimmed-lines": lambda text: "\n".join(line.rstrip() for line in text.split("\n")).encode(),
}


def as_far_as(found, expected):
    """Sheets give more skills, and more of each weapon, than is worth listing."""
    weapons = {weapon["name"]: weapon for weapon in found["weapons"]}
    return {key: found[key] for key in expected} | {
        "skills": {skill: found["skills"].get(skill) for skill in expected["skills"]},
        "weapons": [{key: weapons[one["name"]][key] for key in one} for one in expected["weapons"]],
    }


@pytest.mark.parametrize("how", RESAVINGS)
@pytest.mark.parametrize("name", OWN_SAMPLES)
def test_our_samples(name, how):
    expected = TSUGUMI | {"name": "file"} if name == "palette.txt" else TSUGUMI
    expected = expected | {"weapons": WEAPONS if name in ARMED else []}
    assert as_far_as(summary(RESAVINGS[how](sample(name))), expected) == expected


@pytest.mark.parametrize("how", RESAVINGS)
@pytest.mark.parametrize("name", OTHERS)
def test_the_samples_beside_the_repository(name, how):
    if name.endswith(".zip"):
        with zipfile.ZipFile(SHARED / name) as archive:
            data = zipped({"data.xml": RESAVINGS[how](archive.read("data.xml").decode())})
    else:
        text = (SHARED / name).read_text(encoding="utf-8")
        unescaped = json.dumps(json.loads(text), ensure_ascii=False) if name.endswith(".json") else text
        data = RESAVINGS[how](text if how == "utf-8" else unescaped)
    assert as_far_as(summary(data), OTHERS[name]) == OTHERS[name]


@pytest.mark.parametrize("name", OWN_SAMPLES)
def test_the_fence_that_a_chat_program_adds_makes_no_difference(name):
    assert summary(f"```\n{sample(name)}\n```\n") == summary(sample(name))


@pytest.mark.parametrize("name", OWN_SAMPLES)
def test_no_account_or_secret_is_kept_and_no_address_but_a_pieces_own(name):
    character = everyone_in(sample(name))[0].character
    assert set(character.pop("piece", ())) <= {"color", "sheet_url"}
    everything = f"{character} {warnings_of(sample(name))}"
    assert "STR" in everything
    assert re.findall("http|424242|account-77|site-secret", everything) == []
