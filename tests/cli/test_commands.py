"""The commands that programs rely on."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from gunbai.present.rule_reference import markdown_page
from tests.support.cli import gunbai
from tests.support.files import DUEL, SAMPLES, write

AOI = """game = "cthulhu"
name = "葵"
san = 40
abilities = { STR = 9, CON = 9, POW = 12, DEX = 9, SIZ = 9 }
skills = { "目星" = 60 }
"""


def test_rules_lists_every_rule_with_a_name_and_summary():
    rules = gunbai("rules", "--json").json
    assert sum(rule["house"] for rule in rules if rule["game"] == "cthulhu") == 38
    assert all(rule["id"] and rule["name"] and rule["summary"] for rule in rules)


def test_one_rule_is_shown_with_its_rulings_marked():
    assert "expert = 60  ruling" in gunbai("rules", "coc.dual-wield").out


def test_a_setting_that_is_one_of_some_words_lists_them():
    (setting,) = gunbai("rules", "coc.delay", "--json").json[0]["parameters"]
    assert setting["choices"] == ["first", "last"]
    assert "`last`" in gunbai("rules", "coc.delay", language="ja").out


@pytest.mark.parametrize(
    "command",
    ["check", "compare", "export", "grow", "impact", "import", "odds", "replay", "roll", "rulebook", "sim"],
)
def test_a_command_that_lacks_its_argument_points_to_its_help(command):
    result = gunbai(command)
    assert result.code == 2
    assert f"gunbai {command} --help" in result.err


@pytest.mark.parametrize("command", [(), ("roll",), ("tune",), ("replay",)])
def test_the_japanese_help_has_none_of_the_parsers_english(command):
    page = gunbai(*command, "--help", language="ja").out
    assert page.startswith("使い方: gunbai")
    assert not re.search(r"Options|Arguments|Commands|required|default|Show this|<\w", page)


@pytest.mark.parametrize(
    ("arguments", "told"),
    [(["simm"], 'no command "simm"'), (["sim", "--sede", "1"], 'no option "--sede"'), (["sim", "-n"], "-n")],
)
def test_a_mistyped_command_or_flag_is_named(arguments, told):
    result = gunbai(*arguments)
    assert result.code == 2
    assert told in result.err


@pytest.mark.parametrize(("language", "page"), [("en", "rules.md"), ("ja", "rules.ja.md")])
def test_the_rule_reference_is_up_to_date(language, page):
    assert (Path(__file__).parents[2] / "docs" / "gm" / page).read_text(encoding="utf-8") == markdown_page(
        language
    )


@pytest.mark.parametrize(("language", "page"), [("en", "words.md"), ("ja", "words.ja.md")])
def test_the_reference_of_words_is_up_to_date(language, page):
    stored = (Path(__file__).parents[2] / "docs" / "gm" / page).read_text(encoding="utf-8")
    assert stored == gunbai("rules", "--words", language=language).out


def test_examples_are_listed_and_one_can_be_copied_out_and_played(tmp_path):
    assert {"name": "old-well", "game": "cthulhu"}.items() <= gunbai("examples", "--json").json[0].items()
    copy = write(tmp_path, "mine.toml", gunbai("examples", "old-well").out)
    assert gunbai("play", copy, "--auto", "--json").json["events"][-1]["kind"] == "end"


def test_the_same_seed_gives_the_same_bytes_in_any_process_and_from_the_save(tmp_path):
    def run(*arguments, hashes):
        environment = os.environ | {"PYTHONHASHSEED": hashes, "PYTHONIOENCODING": "cp932"}
        command = [sys.executable, "-m", "gunbai", *arguments, "--json"]
        return subprocess.run(command, env=environment, capture_output=True, check=True).stdout

    play = ("play", "shrine", "--auto", "--seed", "7", "--save", tmp_path / "save.json")
    assert (
        run(*play, hashes="1") == run(*play, hashes="2") == run("replay", tmp_path / "save.json", hashes="3")
    )


def test_a_replay_for_a_player_hides_the_enemys_numbers(tmp_path):
    gunbai("play", write(tmp_path, "duel.toml", DUEL), "--auto", "--seed", 1, "--save", tmp_path / "s.json")
    assert "Club 60" in gunbai("replay", tmp_path / "s.json").out
    assert "Club 60" not in gunbai("replay", tmp_path / "s.json", "--seat", "門番").out


def test_sim_counts_every_fight_and_obeys_the_tactics_flag(tmp_path):
    duel = write(tmp_path, "duel.toml", DUEL)
    plain, wild = (
        gunbai("sim", duel, "-n", 30, "--seed", 1, *more, "--json").json
        for more in ([], ["--tactics", "random"])
    )
    assert plain["fights"] == sum(plain["wins"].values()) + plain["draws"] == 30
    assert "coc.base.escape" in wild["rules_fired"].keys() - plain["rules_fired"].keys()


def test_import_reports_what_a_piece_lacks():
    found = gunbai("import", SAMPLES / "piece.json", "--json").json
    assert found["characters"][0]["skills"]["キック"] == 25
    assert "It has no armour" in " ".join(found["warnings"])


@pytest.mark.parametrize(
    "arguments",
    [
        ("play", "missing.toml"),
        ("play", "old-well", "--bot", "nobody"),
        ("sim", "old-well", "--tactics", "clever"),
        ("sim", "old-well", "-n", "0"),
        ("sim", "old-well", "--rules", "missing.toml"),
        ("replay", SAMPLES / "piece.json"),
        ("import", SAMPLES),
        ("rules", "coc.nothing"),
    ],
)
def test_bad_input_exits_with_2_and_only_a_message(arguments):
    result = gunbai(*arguments, "--json")
    assert (result.code, result.out) == (2, "")
    assert result.err


def test_grow_spends_points_and_updates_the_file(tmp_path):
    path = write(tmp_path, "aoi.toml", AOI)
    gunbai("grow", path, "--points", 6, "--spend", "SAN", "--spend", "Swim", "--seed", 1)
    aoi = gunbai("import", path, "--json").json["characters"][0]
    assert aoi["san"] == 41
    assert 26 <= aoi["skills"]["水泳"] <= 35
    assert "growth_points = 2" in path.read_text(encoding="utf-8")


def test_grow_writes_nothing_when_the_points_run_out(tmp_path):
    path = write(tmp_path, "aoi.toml", AOI)
    result = gunbai("grow", path, "--points", 2, "--spend", "SAN", "--spend", "目星")
    assert (result.code, path.read_text(encoding="utf-8")) == (2, AOI)
    assert "--spend 目星: Not allowed: not enough growth points (coc.growth-points)" in result.err


def test_grow_asks_when_no_purchases_are_given_and_survives_a_slip(tmp_path):
    path = write(tmp_path, "aoi.toml", AOI)
    screen = gunbai("grow", path, typed=["3", "クトゥルフ神話", "1", "1", "0"]).out
    assert "can't be bought" in screen
    assert "san = 42" in path.read_text(encoding="utf-8")


def test_grow_leaves_a_piece_alone_and_never_replaces_an_earlier_result(tmp_path):
    piece = shutil.copy(SAMPLES / "piece.json", tmp_path)
    first, second = (gunbai("grow", piece, "--points", 1, "--spend", "SAN") for _ in range(2))
    assert (first.code, second.code) == (0, 2)
    assert "san = 62" in (tmp_path / "霧島_ツグミ.toml").read_text(encoding="utf-8")


def test_grow_carries_a_character_forward_from_a_saved_fight(tmp_path):
    gunbai(
        "play", write(tmp_path, "duel.toml", DUEL), "--save", tmp_path / "s.json", typed=["set 門番 san 30"]
    )
    grown = gunbai(
        "grow",
        tmp_path / "s.json",
        "--who",
        "門番",
        "--rules",
        "house",
        "--points",
        1,
        "--spend",
        "san",
        "--json",
    )
    assert grown.json["character"]["san"] == 31


def test_import_never_writes_over_another_kind_of_file(tmp_path):
    piece = Path(shutil.copy(SAMPLES / "piece.json", tmp_path))
    assert gunbai("import", piece, "--out", piece).code == 2
    assert piece.read_bytes() == (SAMPLES / "piece.json").read_bytes()


def test_grow_spends_experience_on_a_skill_named_in_either_language(tmp_path):
    abilities = "{ 器用度 = 18, 敏捷度 = 14, 知力 = 11, 筋力 = 19, 生命力 = 19, 精神力 = 12 }"
    path = write(tmp_path, "leon.toml", f'game = "swordworld"\nname = "レオン"\n能力値 = {abilities}\n')
    grown = gunbai("grow", path, "--points", 1600, "--spend", "Thief", "--spend", "セージ", "--json").json
    assert (grown["character"]["skills"], grown["character"]["experience"]) == ({"thief": 1, "sage": 1}, 100)


def test_grow_keeps_a_files_japanese_keys_and_the_comments_beside_them(tmp_path):
    abilities = "能力値 = { 器用度 = 18, 敏捷度 = 14, 知力 = 11, 筋力 = 19, 生命力 = 19, 精神力 = 12 } # メモ"
    path = write(tmp_path, "leon.toml", f'game = "swordworld"\nname = "レオン"\n経験点 = 100\n{abilities}\n')
    gunbai("grow", path, "--points", 5)
    assert "メモ" in (text := path.read_text(encoding="utf-8"))
    assert all(kept in text for kept in ("\n経験点 = 105", "器用度"))
    assert gunbai("import", path, "--json").json["characters"][0]["experience"] == 105
