"""The worked example, installed beside some broken plug-ins in another process, and then uninstalled."""

import json
import os
import re
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from gunbai import plugin
from gunbai.games import game_ids
from tests.support.cli import gunbai
from tests.support.files import write
from tests.support.site_client import SiteClient

ROOT = Path(__file__).parents[2]
SAMPLE = ROOT / "examples" / "plugin"
PACK = """game = "cthulhu"
combatant = [
  { like = "井戸這い", side = "enemy", count = 3, abilities.DEX = 18 },
  { like = "井戸這い", side = "party", name = "Lone" },
]
"""
BOUT = """game = "sumo"
combatant = [
  { name = "East", side = "party", hp = 1, speed = 2, weight = 1 },
  { name = "West", side = "enemy", hp = 6 },
]
"""
CLASH = """from gunbai.plugin import Rule
class Aim(Rule):
    id = "coc.aim"
RULES = [Aim]
"""
BROKEN = {
    "gunbai.games": {"aaa": "faulty.crashes:GAME", "cthulhu": "faulty.clashes:RULES"},
    "gunbai.rules": {"cthulhu": "faulty.clashes:RULES", "swordworld": "faulty.clashes:Aim"},
}


def install(folder, name, groups):
    """What an installer leaves for entry points to be found by."""
    (info := folder / f"{name}-1.0.dist-info").mkdir()
    write(info, "METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: 1.0\n")
    lines = (
        f"[{group}]\n" + "".join(f"{key} = {value}\n" for key, value in entries.items())
        for group, entries in groups.items()
    )
    write(info, "entry_points.txt", "".join(lines))


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("plugins")
    project = tomllib.loads((SAMPLE / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    install(folder, "gunbai_sample", project["entry-points"])
    install(folder, "faulty", BROKEN)
    (folder / "faulty").mkdir()
    files = {"faulty/crashes.py": "1 / 0", "faulty/clashes.py": CLASH, "pack.toml": PACK, "bout.toml": BOUT}
    for name, text in (files | {"broken.toml": BOUT.replace("sumo", "aaa")}).items():
        write(folder, name, text)
    path = os.pathsep.join(map(str, (folder, SAMPLE, ROOT, os.environ.get("PYTHONPATH", ROOT))))
    environment = os.environ | {"PYTHONPATH": path, "GUNBAI_HOME": str(folder)}
    command = [
        sys.executable,
        "-B",
        Path(__file__).with_name("use_plugins.py"),
        folder,
        SAMPLE / "table.toml",
    ]
    done = subprocess.run(command, env=environment, capture_output=True, check=False)
    assert done.returncode == 0, done.stderr.decode(errors="replace")
    return folder, json.loads(done.stdout)


def test_a_rule_changes_nothing_until_a_table_switches_it_on(installed):
    folder, seen = installed
    assert seen["off"] == gunbai("play", folder / "pack.toml", "--seed", 1, "--json").json
    # Two packmates, at the table's 15 each.
    assert any("+30(the pack)" in event["text"] for event in seen["on"]["events"])
    assert seen["pack sim"]["rules_fired"]["sample.pack-tactics"] > 0
    assert {"sample.pack-tactics": "群れの連携"}.items() <= {
        it["id"]: it["name"] for it in seen["rules"]
    }.items()


def test_a_whole_game_plays_and_simulates(installed):
    _, seen = installed
    assert "小結 shoves 大関" in seen["bout"]
    assert "0  Do nothing" in seen["bout"]
    # East goes first, and has one shove to make 6 on 1D6+1: one time in three. The margin is 4 deviations.
    assert seen["bout sim"]["wins"]["party"] == pytest.approx(100, abs=33)


def test_both_show_on_the_web_table(installed):
    _, seen = installed
    words = ("結びの一番", "大関", "群れの連携", "体重", "押す")
    assert [(code, word in text) for word, (code, text) in zip(words, seen["pages"], strict=True)] == [
        (200, True)
    ] * 5
    assert "EastがWestを押す" in seen["web log"]


def test_broken_plugins_are_named_and_the_rest_works(installed):
    _, seen = installed
    for reason in ("ZeroDivisionError", '"coc.aim" is in use', '"cthulhu" is in use', "list of Rule classes"):
        assert any("plug-in faulty" in line and reason in line for line in seen["warnings"].splitlines())
    assert "The plug-in for aaa can't be loaded" in seen["broken game"]
    assert {one["game"] for one in seen["examples"]} == {*game_ids(), "sumo"}


def test_what_was_saved_still_opens_without_the_plugin(installed):
    folder, _ = installed
    assert "sample-pack" in gunbai("replay", folder / "save").out
    resumed = gunbai("play", folder / "save", "--json")
    assert resumed.json["events"][-1]["kind"] == "end"
    assert "no rule sample.pack-tactics" in resumed.err
    site = SiteClient(folder / "gunbai.db")
    assert site.get(site.home).status_code == 200
    site.close()


def test_a_table_file_cannot_name_code(tmp_path):
    table = write(tmp_path, "t.toml", 'game = "cthulhu"\nrules."gunbai_sample.rules:RULES" = true\n')
    assert "There is no rule" in gunbai("check", table).err


def test_the_public_names_are_the_documented_ones():
    page = (ROOT / "docs" / "plugins.md").read_text(encoding="utf-8")
    names = {*plugin.__all__, *(name for id in game_ids() for name in vars(plugin.points(id)))}
    assert names <= set(re.findall(r"`@?(\w+)", page))
