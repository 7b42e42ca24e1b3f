"""Our own files, as Windows and a Japanese keyboard leave them."""

import unicodedata

import pytest

from gunbai.files import saves
from gunbai.files.characters import read_character
from gunbai.files.rule_files import load_rules
from gunbai.files.scenarios import load_scenario
from gunbai.games import load_game
from tests.support.files import DUEL, write
from tests.support.refusals import error_text
from tests.support.web_scenarios import session_of

CHARACTER = """game = "cthulhu"
name = "ツグミ"
abilities = { STR = 13, CON = 11, DEX = 12, SIZ = 14 }
skills = { "こぶし" = 65 }  # 道場がよい
weapons = ["ボルトアクションライフル"]
"""
RULE_FILE = 'preset = "house"\n[rules]\n"coc.aim" = false\n"coc.dual-wield" = { expert = 70 }\n'


def character_in(path):
    imported = read_character(path)
    return imported.game.build_combatant(imported.character)


KINDS = {
    "character": (CHARACTER, character_in),
    "scenario": (DUEL, lambda path: load_scenario(path).state.combatants),
    "rule file": (RULE_FILE, lambda path: load_rules(load_game("cthulhu"), str(path)).settings()),
}
WIDE = {ord(letter): ord(letter) + 0xFEE0 for letter in "0123456789=,[]{}#"} | {ord(" "): "\u3000"}


def curly(text):
    return "".join(f"“{part}”" if place % 2 else part for place, part in enumerate(text.split('"')))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp932"])
@pytest.mark.parametrize("kind", KINDS)
def test_each_way_that_notepad_saves_reads_like_a_clean_file(tmp_path, kind, encoding):
    text, read = KINDS[kind]
    saved = write(tmp_path, "saved.toml", text.replace("\n", "\r\n"), encoding)
    assert read(saved) == read(write(tmp_path, "clean.toml", text))


@pytest.mark.parametrize(
    "retype",
    [
        lambda text: text.translate(WIDE),
        lambda text: text.replace('"', "＂"),
        lambda text: text.replace('"', "”"),
        curly,
        lambda text: unicodedata.normalize("NFD", text),
    ],
    ids=["full-width", "full-width quotes", "closing quotes", "curly quotes", "decomposed kana"],
)
@pytest.mark.parametrize("kind", KINDS)
def test_a_japanese_keyboards_letters_read_like_plain_ones(tmp_path, kind, retype):
    text, read = KINDS[kind]
    assert read(write(tmp_path, "typed.toml", retype(text))) == read(write(tmp_path, "clean.toml", text))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"cthulhu"', '"クトゥルフ神話TRPG"'),
        ('game = "cthulhu"', 'ゲーム = "クトゥルフ"'),
        ('"こぶし"', "パンチ"),
        ("STR = 13, CON = 11", "筋力 = 13, 体力 = 11"),
        ("abilities", "能力値"),
        ("skills", "技能"),
    ],
)
def test_japanese_names_work(tmp_path, old, new):
    typed = write(tmp_path, "typed.toml", CHARACTER.replace(old, new))
    assert character_in(typed) == character_in(write(tmp_path, "clean.toml", CHARACTER))


@pytest.mark.parametrize("kind", KINDS)
def test_an_empty_file_is_refused_and_not_taken_for_the_defaults(tmp_path, kind):
    assert "is empty" in error_text(KINDS[kind][1], write(tmp_path, "empty.toml", "\r\n", "utf-8-sig"))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp932"])
def test_a_save_that_notepad_has_saved_again_still_opens(tmp_path, encoding):
    session = session_of(DUEL)
    session.save.title = "一騎打ち"
    saves.write(clean := tmp_path / "clean.json", session)
    saved = write(tmp_path, "saved.json", clean.read_text(encoding="utf-8"), encoding)
    assert saves.is_save(saved)
    assert saves.load(saved).save == saves.load(clean).save


def test_what_cannot_be_mended_is_pointed_at(tmp_path):
    path = write(tmp_path, "typed.toml", CHARACTER.replace('"ツグミ"', "「ツグミ」"))
    assert "Line 2 isn't valid TOML at column 8, marked → in `name = →「ツグミ」`" in error_text(
        read_character, path
    )
