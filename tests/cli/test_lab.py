"""The lab's commands."""

import json
import os
import signal
import subprocess
import sys
from functools import partial

import pytest

from tests.support.cli import gunbai
from tests.support.files import write
from tests.support.lab_scenarios import BRAWL, SUDDEN_DEATH, ann_wins


@pytest.fixture
def duel(tmp_path):
    return write(tmp_path, "duel.toml", SUDDEN_DEATH)


@pytest.fixture
def brawl(tmp_path):
    return write(tmp_path, "brawl.toml", BRAWL)


def lab(*arguments, **options):
    return gunbai(*arguments, "--seed", 1, "--jobs", 1, **options)


def test_sim_counts_every_fight(brawl):
    data = lab("sim", brawl, "-n", "３０", "--tactics", "random", "--json").json
    assert data["fights"] == sum(data["wins"].values()) + data["draws"] == 30
    assert data["attacks"] > 30
    assert data["tactics"] == {"party": ["random"], "enemy": ["random"]}
    assert (
        {"coc.base.attack"}
        < data["rules_fired"].keys()
        < {rule["id"] for rule in gunbai("rules", "--json").json}
    )
    assert data["sides"]["party"]["win"]["mean"] == data["wins"]["party"] / 30


def test_sim_runs_to_a_precision_given_in_points(duel):
    data = lab("sim", duel, "--precision", "8%", "--json").json
    win = data["sides"]["party"]["win"]
    assert 0.07 < (win["high"] - win["low"]) / 2 <= 0.08
    assert win["low"] < ann_wins() < win["high"]


def test_a_run_without_a_seed_says_which_it_used(duel):
    first = gunbai("sim", duel, "-n", 20, "--jobs", 1, "--json").json
    again = gunbai("sim", duel, "-n", 20, "--jobs", 1, "--seed", first["seed"], "--json").json
    assert again | {"seconds": 0} == first | {"seconds": 0}


@pytest.mark.parametrize(("which", "winner"), [("typical-win", "party"), ("worst-loss", "enemy")])
def test_a_fight_opens_by_name_or_number_and_can_be_saved(brawl, tmp_path, which, winner):
    number = lab("sim", brawl, "-n", 20, "--json").json["replays"][which]
    by_name = lab("sim", brawl, "-n", 20, "--replay", which, "--save", tmp_path / "one.json", "--json").json
    assert by_name["winner"] == winner
    assert by_name == lab("sim", brawl, "--replay", number, "--json").json
    assert by_name == gunbai("replay", tmp_path / "one.json", "--json").json


def test_compare_gives_each_sides_difference(brawl):
    nothing = dict.fromkeys(("mean", "low", "high"), 0)
    data = lab("compare", brawl, "--toggle", "coc.growth-points", "-n", 10, "--json").json
    assert (data["difference"], data["real"]) == ({"party": nothing, "enemy": nothing}, False)


def test_compare_takes_the_first_less_the_second(duel):
    data = lab("compare", duel, "--values", "Ann.Axe.chance", 0, 100, "-n", 10, "--json").json
    assert (data["difference"]["party"]["mean"], data["real"]) == (-1, True)


def test_two_table_files_that_differ_in_one_rule_compare_as_its_toggle(brawl, tmp_path):
    table = write(tmp_path, "table.toml", 'game = "cthulhu"\n[rules]\n"coc.clean-parry" = false')
    by_tables = lab("compare", brawl, "--tables", "house", table, "-n", 20, "--json").json
    by_toggle = lab("compare", brawl, "--toggle", "coc.clean-parry", "-n", 20, "--json").json
    assert by_tables["difference"] == by_toggle["difference"]
    assert by_tables["difference"]["party"]["high"] > by_tables["difference"]["party"]["low"]


def test_tune_finds_the_number_of_enemies(duel):
    data = lab("tune", duel, "--chance", 25, "--to", 4, "-n", 60, "--json").json
    # Against two she must fell one first, with the chance 1/2 ÷ (1 − 1/8), and then survive his turn.
    assert (data["knob"], data["value"]) == ("enemy.count", 2)
    assert data["confirmed"]["low"] < 4 / 7 * (1 - ann_wins()) < data["confirmed"]["high"]


@pytest.mark.parametrize(
    ("command", "words"),
    [
        (("sim",), "探索者の勝率は"),
        (("compare", "--styles", "sensible", "random", "--who", "Thug"), "比較"),
        (("impact",), "出番のなかったルール"),
        (("tune", "Thug.hp"), "別の出目で"),
        (("sweep", "Ann.回避", "--from", 10, "--to", 90, "--step", 80), "Annの回避が 10 なら"),
    ],
)
def test_each_study_reads_in_japanese_on_a_windows_console(brawl, command, words):
    shown = lab(command[0], brawl, *command[1:], "-n", 2, language="ja", console="cp932")
    assert (shown.code, shown.err) == (0, "")
    assert words in shown.out
    assert "?" not in shown.out


def test_a_name_is_not_taken_for_the_terminals_markup(tmp_path):
    scenario = write(tmp_path, "a.toml", SUDDEN_DEATH.replace("Ann", "[/red]").replace("決闘", "[/b]"))
    shown = lab("sim", scenario, "-n", 2).out
    assert "[/red]" in shown
    assert "[/b]" in shown


def test_reports_are_written_in_the_formats_that_their_names_ask_for(duel, tmp_path):
    beginnings = {"html": "<!doctype html>", "CSV": "\ufeff決闘", "json": '{"fights":5', "svg": "<svg"}
    flags = [word for kind in beginnings for word in ("--out", tmp_path / f"結果.{kind}")]
    for _ in range(2):
        data = lab("sim", duel, "-n", 5, "--json", *flags).json
    for kind, beginning in beginnings.items():
        assert (tmp_path / f"結果.{kind}").read_text(encoding="utf-8").startswith(beginning)
    assert json.loads((tmp_path / "結果.json").read_bytes()) == data


def test_a_report_never_replaces_a_save(duel, tmp_path):
    gunbai("play", duel, "--auto", "--save", save := tmp_path / "save.json")
    before = save.read_bytes()
    assert "won't be replaced" in lab("sim", duel, "--out", save).err
    assert save.read_bytes() == before


def test_a_report_with_nowhere_to_go_is_refused_before_the_fights(duel, tmp_path):
    refusal = lab("sim", duel, "-n", 2, "--out", duel / "report.html")
    assert (refusal.code, refusal.out) == (2, "")
    assert "report.html" in refusal.err


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        (("sim", "-n", 0), "-n"),
        (("sim", "--precision", "nan"), "--precision"),
        (("sim", "--tactics", "sensable"), "sensible"),
        (("sim", "--out", "report.xlsx"), "csv"),
        (("sim", "--replay", "best"), "typical-win"),
        (("sim", "--replay", 3), "--seed"),
        (("sim", "--replay", 0, "--seed", 1), "--replay"),
        (("sim", "--save", "one.json"), "--replay"),
        (("compare",), "--toggle"),
        (("compare", "--toggle", "coc.blok"), "coc.block"),
        (("compare", "--toggle", "coc.block", "--styles", "random", "sensible"), "one thing"),
        (("compare", "--toggle", "coc.block", "--who", "Ann"), "--styles"),
        (("compare", "--toggle", "coc.base.checks"), "coc.base.checks"),
        (("compare", "--tables", "house", "missing.toml"), "missing.toml"),
        (("tune", "--chance", 100), "--chance"),
        (("tune", "Ann.Axe.damage"), "isn't a number"),
        (("sweep", "coc.dual-wield.expert"), "is off"),
        (("sweep", "enemy.count", "--from", 0), "enemy.count"),
    ],
)
def test_a_mistake_is_explained(duel, command, cause):
    refusal = gunbai(command[0], duel, *command[1:], "--jobs", 1)
    assert (refusal.code, refusal.out) == (2, "")
    assert cause in refusal.err


def test_a_kind_of_fight_that_never_happened_cannot_be_opened(tmp_path):
    hopeless = write(tmp_path, "a.toml", SUDDEN_DEATH.replace("chance = 50", "chance = 0", 1))
    assert "no such fight" in lab("sim", hopeless, "-n", 5, "--replay", "typical-win").err


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl+C can't be sent to one process there")
def test_a_terminal_shows_progress_and_ctrl_c_stops_every_process(duel):
    command = [sys.executable, "-m", "gunbai", "sim", duel, "-n", "9000000", "--jobs", "2", "--json"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    terminal = os.environ | {"TTY_COMPATIBLE": "1", "TERM": "xterm", "NO_COLOR": "1"}
    # Tests that run in the background ignore Ctrl+C, and would hand that down.
    listen = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(command, env=terminal, start_new_session=True, preexec_fn=listen, **pipes) as run:  # noqa: PLW1509
        shown = b""
        while b"/9000000" not in shown and (more := run.stderr.read1()):
            shown += more
        os.killpg(run.pid, signal.SIGINT)
        out, err = run.communicate()  # A worker left behind would hold the pipes open.
    assert b"/9000000" in shown
    assert (run.returncode, out) == (130, b"")
    assert b"Traceback" not in err
