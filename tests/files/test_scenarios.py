import shutil
import unicodedata

import pytest

from gunbai.files.scenarios import examples, load_scenario, locate
from gunbai.games import all_games
from tests.support.files import DUEL, SAMPLES, write
from tests.support.refusals import error_text

FULL_WIDTH = {code: code + 0xFEE0 for code in map(ord, "0123456789={},")} | {ord(" "): 0x3000}


def load(folder, text, encoding="utf-8"):
    return load_scenario(write(folder, "fight.toml", text, encoding))


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (DUEL, "utf-8-sig"),
        (DUEL, "cp932"),
        (f"```toml{DUEL}```\n", "utf-8"),
        (DUEL, "utf-16"),
        (DUEL.replace("\n", "\r\n"), "cp932"),
        (DUEL.translate(FULL_WIDTH), "utf-8"),
        (unicodedata.normalize("NFD", DUEL), "utf-8"),
        (DUEL.replace('"門番"', "“門番”"), "utf-8"),
        (DUEL.replace('"回避" = 40', "回避 = 40％"), "utf-8"),
        (DUEL.replace("STR", "str").replace("weapons", "Weapons").replace("cthulhu", "Cthulhu"), "utf-8"),
        (DUEL.replace("回避", "Dodge").replace("1D6+DB", "1d6 + db").replace("party", "Party"), "utf-8"),
    ],
)
def test_a_file_as_people_save_and_type_it_reads_like_a_clean_one(tmp_path, text, encoding):
    assert load(tmp_path, text, encoding).state == load(tmp_path, DUEL).state


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ("armor", "armr", 'combatant #2 侵入者: There is no key "armr". Did you mean "armor"?'),
        ("rules", "rule", 'There is no key "rule". Did you mean "rules"?'),
        ("game", "gmae", 'There is no key "gmae". Did you mean "game"?'),
        ('side = "enemy"', 'sied = "enemy"', 'There is no key "sied". Did you mean "side"?'),
        ("chance = 55", "chanse = 55", 'weapons > #1 警棒: There is no key "chanse". Did you mean "chance"?'),
        ('"cthulhu"', '"cthulu"', 'game: There is no game "cthulu". Did you mean "cthulhu"?'),
        ('"base"', '"bass"', 'rules: There is no choice "bass". Did you mean "base"?'),
        ("all-out", "allot", 'tactics: There is no choice "allot". Did you mean "all-out"?'),
        ("1D8+DB", "1D8+", 'damage: "1D8+" isn\'t dice'),
        ("STR = 11, ", "", 'combatant #2 侵入者 > abilities: "STR" is required.'),
        ("armor = 1", "armor = ", "Line 18 isn't valid TOML at column 9, marked → in `armor = →`"),
        ("armor = 1", "count = 201", "count: 201 is out of range (1 to 200)."),
        ("armor = 1", "count = 200", "A fight holds at most 200 combatants."),
        ("armor = 1", "position = [0, 0]", "門番 has no position."),
        ("armor = 1", 'sheet = "lost.json"', "lost.json: There is no such file."),
        ('"enemy"', '"party"', "A fight needs at least two sides."),
        ('rules = "base"', "version = 2", "A newer Gunbai made this file"),
    ],
)
def test_a_mistake_is_named_with_its_file_and_place(tmp_path, old, new, told):
    message = error_text(load, tmp_path, DUEL.replace(old, new))
    assert message.startswith(str(tmp_path / "fight.toml"))
    assert told in message


@pytest.mark.parametrize(
    "content", [b"", b"\x89PNG\r\n\x1a\n\0\0\xff\xd8", b"a = " + b"[" * 5000, b"#" * 3_000_000]
)
def test_what_is_no_scenario_at_all_is_refused_politely(tmp_path, content):
    (tmp_path / "x.toml").write_bytes(content)
    assert "x.toml" in error_text(load_scenario, tmp_path / "x.toml")


def test_copies_are_numbered_and_stand_side_by_side(tmp_path):
    text = DUEL.replace("armor = 1", "count = 2\nposition = [5, 0]").replace(
        "skills =", "position = [0, 0]\nskills ="
    )
    _, *copies = load(tmp_path, text).state.combatants.values()
    assert [(one.name, one.position) for one in copies] == [("侵入者#1", (5, 0)), ("侵入者#2", (5, 1))]


@pytest.mark.parametrize("path", ["sheets/taro.json", "sheets\\taro.json", "sheets\\\\taro.json"])
def test_a_sheet_is_found_beside_the_scenario_and_armed_there(tmp_path, path):
    (tmp_path / "sheets").mkdir()
    shutil.copy(SAMPLES / "piece.json", tmp_path / "sheets" / "taro.json")
    added = f"""[[combatant]]
sheet = "{path}"
side = "party"
hp = 9
skills = {{ "パンチ" = 90 }}
weapons = ["日本刀"]"""
    tsugumi = load(tmp_path, DUEL + added).state.combatants["c3"]
    assert (tsugumi.name, tsugumi.hp, tsugumi.max_hp) == ("霧島 ツグミ", 9, 13)
    assert [tsugumi.skill_with(weapon) for weapon in tsugumi.weapons[:2]] == [58, 90]


def test_a_misspelt_example_gets_a_suggestion():
    assert error_text(locate, "old-wel") == 'There is no file or example "old-wel". Did you mean "old-well"?'


def test_each_game_has_three_examples_for_playing_and_they_load_without_a_warning():
    scenarios = [one for one in map(load_scenario, examples().values()) if not one.drill]
    assert [warning for one in scenarios for warning in one.warnings] == []
    assert all(sum(one.game is game for one in scenarios) >= 3 for game in all_games())


@pytest.mark.parametrize(
    ("side", "sides", "warned"), [("探索者", 2, 0), ("敵", 2, 0), ("enemey", 3, 1), ("police", 3, 0)]
)
def test_a_side_may_go_by_another_name_and_a_likely_slip_is_pointed_out(tmp_path, side, sides, warned):
    scenario = load(tmp_path, f'{DUEL}[[combatant]]\nlike = "狂信者"\nside = "{side}"')
    assert (len({one.side for one in scenario.state.combatants.values()}), len(scenario.warnings)) == (
        sides,
        warned,
    )
