"""The page that is handed to players."""

from pathlib import Path

import pytest

from tests.support.fights import FIGHTS
from tests.support.keyboard import gunbai

TABLE = Path(__file__).parents[2] / "examples" / "tables" / "04-fumble-knocks-prone.toml"
RULES = """
    [rules]
    rule = [
        { name = "休み", when = "新しい行動", heal = 1 },
        { name = "上限", when = "成功率", values = { "天井" = 99 }, at_most = "天井" },
    ]
    weapon = [{ name = "火かき棒", damage = "1D8", chance = 45 }]
    monster = [{ name = "大食らい", like = "井戸這い", hp = 43 }]

    [rules.rules]
    "coc.know-first-aid" = { bleeding = 3 }
    "coc.dual-wield" = false
    "table.休み" = false
    "table.上限" = { "天井" = 95 }
"""


def test_every_seat_reads_what_is_in_force_and_no_monster(site):
    fight = site.host(FIGHTS["cthulhu"] + RULES)
    for key in (fight.gm, fight.players[0], fight.spectator):
        assert f"/table/{key}/rulebook" in site.get(f"/table/{key}").text
        book = site.get(f"/table/{key}/rulebook").text
        for words in ("成功率は、天井（95）を上限とする。", "火かき棒", "失う HP: <b>3</b>（通常は 1）"):
            assert words in book
        for words in ("<dt>休み", "<dt>二刀流", "大食らい"):
            assert words not in book
        assert (site.hall.gm_secret in book) == (key == fight.gm)


@pytest.mark.parametrize("game", FIGHTS)
def test_an_encounter_leads_to_its_rulebook_in_either_language(site, game):
    book = site.submit(site.upload(FIGHTS[game]).json()["go"], action="rulebook")
    assert "「試合」のルールブック" in book.text
    assert "House rules" in site.get(f"{book.url.path}?lang=en").text


def test_the_command_writes_one_file_that_needs_no_other(tmp_path):
    assert gunbai("rulebook", TABLE, "--out", tmp_path / "book.html", language="ja").code == 0
    html = (tmp_path / "book.html").read_text(encoding="utf-8")
    assert "ファンブルで転倒" in html
    assert "@media print" in html
    assert not [word for word in ("href=", "src=", "url(", "<script") if word in html]


def test_the_command_takes_a_scenario_and_prints_the_page():
    assert "Rulebook for" in gunbai("rulebook", "goblin-cave").out


def test_the_command_never_writes_over_a_table_file(tmp_path):
    (table := tmp_path / "table.toml").write_bytes(TABLE.read_bytes())
    assert gunbai("rulebook", table, "--out", table).code == 2
    assert table.read_bytes() == TABLE.read_bytes()
