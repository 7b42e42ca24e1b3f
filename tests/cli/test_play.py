"""A GM at the keyboard."""

import os
import re

import pytest

from gunbai.files import saves
from tests.support.cli import gunbai
from tests.support.files import DUEL, SAMPLES, write


@pytest.fixture(autouse=True)
def _wide_console(monkeypatch):
    monkeypatch.setenv("COLUMNS", "140")


@pytest.fixture
def play(tmp_path):
    scenario = write(tmp_path, "duel.toml", DUEL.replace('"base"', '"house"'))

    def play(*typed, flags=(), **options):
        result = gunbai("play", scenario, "--save", tmp_path / "save.json", *flags, typed=typed, **options)
        assert result.code == 0, result.err
        return result.out

    return play


@pytest.mark.parametrize(
    "name", ["old-well", "warehouse", "shrine", "goblin-cave", "black-knight", "misty-pass"]
)
def test_enter_alone_plays_an_example_to_its_end(name):
    assert "The fight is over" in gunbai("play", name, "--seed", 1, typed=[""] * 500).out


def test_the_menu_shows_each_options_chance_and_damage(play):
    assert re.search(r"> 1 +Attack with 警棒 +55% +1D6\+1D4", play())


def test_a_reaction_is_offered_with_its_consequence_in_japanese_on_a_cp932_console(play):
    screen = play("force 門番 30", "1", language="ja", console="cp932")
    assert "門番: 警棒で侵入者を攻撃。棍棒 55 → 30 成功" in screen
    assert re.search("回避する +20%.*回避するとこのラウンドは攻撃できません", screen)


def test_full_width_input_is_understood(play):
    assert "HP 13 → 10" in play("ｄａｍａｇｅ　侵入者　４")


def test_a_fight_resumes_where_it_stopped(play, tmp_path):
    play("force 門番 30", "1")
    assert "警棒 is about to hit 侵入者" in gunbai("play", tmp_path / "save.json").out


def test_the_scenario_offers_to_resume_its_unfinished_fight():
    gunbai("play", "old-well", typed=["say 目印"])
    assert "GM: 目印" in gunbai("play", "old-well", typed=[""]).out
    assert "GM: 目印" not in gunbai("play", "old-well", typed=["n"]).out
    assert len(list((saves.home() / "saves").glob("*.json"))) == 2


def test_every_answer_is_on_disk_before_the_next_question(play, tmp_path, monkeypatch):
    stored = []
    monkeypatch.setattr(saves, "write", lambda path, session: stored.append(session.undoable))
    play("0", "0", "u")
    assert stored[:4] == [0, 1, 2, 1]


def test_undo_takes_back_several_steps(play, tmp_path):
    play("set 門番 hp 5", "set 門番 hp 4", "set 門番 hp 3", "u 2")
    assert saves.load(tmp_path / "save.json").fight["c1"].hp == 5


def test_going_back_to_a_line_names_what_is_lost_and_asks_first(play, tmp_path):
    screen = play("set 門番 hp 5", "set 門番 hp 4", "set 門番 hp 3", "back 3", "", "back", "2", "y", "?")
    assert saves.load(tmp_path / "save.json").fight["c1"].hp == 5
    assert all(
        words in screen for words in ("There is no redo", "and 1 more after it", "now it would take back")
    )


def test_dice_can_be_typed_in(play):
    screen = play("dice 門番 typed", "1", "200", "30", "0", "6", "")
    assert "give the sum (1 to 100)" in screen
    assert "damage 1D6[6] +1D4[" in screen


def test_why_gives_the_rule_and_the_gm_may_allow_it_anyway(play):
    screen = play("condition 門番 stunned 2", "u", "set 門番 警棒.broken yes", "why", "1")
    assert re.search(r"Attack with 警棒 +it is broken \(Attacks\)", screen)
    assert "GM: allows 門番, against the rules: Attack with 警棒" in screen


def test_explain_names_the_rule_behind_each_term(play):
    screen = play("damage 侵入者 5", "explain 1")
    assert re.search(r"−1 +armour +Armour \(coc.base.armor\)", screen)


def test_the_gms_tools_can_be_reached_by_numbers_alone(play):
    listing = play("g", "0", flags=["--new"])
    number = re.search(r"(\d+) +Call for a sanity roll", listing)[1]
    assert "門番: SAN 50 → 48" in play("g", number, "1", "2/2", "", flags=["--new"])


def test_an_action_can_be_improvised(play):
    screen = play("force 門番 10", "improvise", "門番", "drops the chandelier", "DEX", "-20", "4", "侵入者")
    assert "DEX×5 65 −20(Keeper's modifier) = 45 → 10 success" in screen
    assert "侵入者: HP 13 → 10" in screen


def test_a_sheet_can_join_in_the_middle_and_leave_again(play):
    screen = play(f'enter "{SAMPLES / "piece.json"}" party', "remove ツグミ")
    assert "霧島 ツグミ joins (investigators)" in screen
    assert "removes 霧島 ツグミ" in screen


def test_a_side_can_be_left_to_bots(play):
    assert "侵入者's turn" not in play("0", "0", "0", flags=["--bot", "enemy"])


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("99", "99 is out of range"),
        ("undoo", 'Did you mean "undo"?'),
        ("u 5", "There is nothing to undo."),
        ("check 門番 Spot-Hiden", 'Did you mean "Spot Hidden"?'),
        ("remove 誰か", 'There is no entry "誰か"'),
        ("set all hp 1", '"all" could be any of: 門番, 侵入者'),
        ("enter lost.json party", "There is no such file."),
    ],
)
def test_a_slip_is_explained_and_play_goes_on(play, typed, told):
    screen = play(typed, "say still here")
    assert told in screen
    assert "GM: still here" in screen


def test_names_that_look_like_markup_stay_text(tmp_path):
    scenario = write(tmp_path, "x.toml", DUEL.replace("門番", "[red]{ $x }[/]\\u001b[2J"))
    screen = gunbai("play", scenario, typed=["s", "sheet 1", "1"]).out
    assert "[red]{ $x }[/] [2J" in screen
    assert "\x1b" not in screen


def test_a_save_never_replaces_another_kind_of_file(tmp_path):
    scenario = write(tmp_path, "duel.toml", DUEL)
    result = gunbai("play", scenario, "--auto", "--save", scenario)
    assert (result.code, scenario.read_text(encoding="utf-8")) == (2, DUEL)


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("damage 霧島 ツグミ 3", "霧島 ツグミ: HP 13 → 10"),
        ("check 霧島 ツグミ Spot Hidden", "Spot Hidden 77 →"),
        ("set 霧島 ツグミ Spot Hidden -4", "changes Spot Hidden of 霧島 ツグミ: 77 → 73"),
        ("add Well Crawler 敵", "Well Crawler joins (enemy)"),
        ("add Cultist 味方", "Cultist joins (investigators)"),
        ("add Cultist enemey", 'Did you mean "enemy"?'),
        ("check ツグミ 目干", 'Did you mean "目星"?'),
    ],
)
def test_names_are_understood_as_people_say_them(play, typed, told):
    assert told in play(f'enter "{SAMPLES / "piece.json"}" party', typed)


def test_double_zero_is_a_hundred(play):
    assert "→ 100 fumble" in play("dice 門番 typed", "1", "00")


def test_an_edited_scenario_starts_afresh_by_default(tmp_path):
    scenario = write(tmp_path, "duel.toml", DUEL)
    gunbai("play", scenario, typed=["say 目印"])
    os.utime(scenario, (2**31, 2**31))
    screen = gunbai("play", scenario, typed=[""]).out
    assert "has been edited" in screen
    assert "GM: 目印" not in screen


def test_a_dice_command_at_the_prompt_takes_the_acting_characters_values(play):
    screen = play("force 門番 7", "CCB<={回避}", "force 門番 3 1D4", "1D1+{DB}")
    assert "門番: CCB<={回避} (1D100<=40) ＞ 7 ＞ スペシャル" in screen
    assert re.search(r"門番: 1D1\+\{DB\} .* ＞ 4\n", screen)


def test_the_gms_secret_command_stays_out_of_every_players_log(play, tmp_path):
    play("S2D6 hush")
    assert "hush" in gunbai("replay", tmp_path / "save.json").out
    for name in ("門番", "侵入者"):
        assert "hush" not in gunbai("replay", tmp_path / "save.json", "--seat", name).out
