"""The review of a pasted sheet, and pieces to copy."""

import re
from urllib.parse import urlencode

import pytest

from tests.support.sheets import OWN_SAMPLES, sample, summary, zipped
from tests.support.web_scenarios import FIGHTS


def review_of(site, data, **query):
    ids = site.upload(data, **query).json()["review"]
    return f"{site.home}/review?{urlencode({'id': ids, **query}, doseq=True)}"


def correct(site, address, **by_label):
    boxes = dict(re.findall(r'<span>([^<]+)</span>\s*<input name="([^"]+)"', site.get(address).text)[::-1])
    return site.submit(address, **{boxes[label]: text for label, text in by_label.items()})


def stored(site):
    return {one.name: one.body for one in site.registry.library.all("character")}


@pytest.mark.parametrize("name", OWN_SAMPLES)
def test_a_review_that_is_accepted_changes_nothing(site, name):
    address = review_of(site, sample(name))
    before = stored(site)
    assert "防具が書かれていない" in site.get(address).text
    assert (site.submit(address).url.path, stored(site)) == (site.home, before)


def test_corrections_reach_the_library_and_the_encounter(site):
    into = site.new("encounter", "cthulhu").rpartition("/")[2]
    address = review_of(site, zipped({"data.xml": sample("udonarium.xml")}), into=into)
    assert correct(site, address, STR="１５", 武器="日本刀、グロック17").url.path.endswith(into)
    for body in (stored(site)["霧島 ツグミ"], *site.registry.library.get(into).body["combatant"]):
        assert (int(body["abilities"]["STR"]), body["weapons"]) == (15, ["日本刀", "グロック17"])


def test_a_refused_correction_comes_back_as_typed_and_stores_nothing(site):
    address = review_of(site, sample("piece.json"))
    before = stored(site)
    response = correct(site, address, STR="つよい", 目星="90")
    assert (response.status_code, stored(site)) == (400, before)
    assert all(text in response.text for text in ("能力値 &gt; STR", 'value="つよい"', 'value="90"'))


def test_renaming_in_the_review_keeps_the_namesake(site):
    site.upload(sample("piece.json"))
    address = review_of(site, sample("piece.json", ("CCB<=77", "CCB<=31")))
    assert "両方とも残ります" in site.get(address).text
    correct(site, address, 名前="妹")
    assert {name: body["skills"]["目星"] for name, body in stored(site).items()} == {
        "霧島 ツグミ": 77,
        "妹": 31,
    }


def test_an_old_review_cannot_undo_later_changes(site):
    address = review_of(site, sample("piece.json"))
    site.submit(f"{site.home}/characters/{site.registry.library.all()[0].id}", san="12")
    assert site.post(address).json()["error"] == "review-over"
    assert int(stored(site)["霧島 ツグミ"]["san"]) == 12


@pytest.mark.parametrize("game", FIGHTS)
def test_a_piece_has_the_wounds_of_the_fight_and_of_the_library(site, game):
    fight = site.host(FIGHTS[game])
    fight["c1"].hp = 3
    piece = re.search(r'data-copy-from="([^"]+/c1)"', site.get(fight.gm_pages).text)[1]
    assert summary(site.get(piece).content)["hp"] == 3
    site.post(f"{fight.gm_pages}/members/c1", data={"action": "to-library"})
    kept = re.search(r'data-copy-from="([^"]+/characters/[^"]+)"', site.get(site.home).text)[1]
    assert summary(site.get(kept).content)["hp"] == 3


def test_an_import_that_is_undone_leaves_the_library_and_the_line_up_as_they_were(site):
    into = site.new("encounter", "cthulhu").rpartition("/")[2]
    site.upload(sample("piece.json"), into=into)
    before = stored(site), site.registry.library.get(into).body
    for change in (("CCB<=77", "CCB<=31"), ("霧島 ツグミ", "妹")):
        address = review_of(site, sample("piece.json", change), into=into)
        assert site.submit(address, action="cancel").url.path.endswith(into)
        assert (stored(site), site.registry.library.get(into).body) == before


def test_a_pasted_address_is_told_what_to_paste_instead(site):
    assert "URL からは読み込めません" in site.upload("https://example.com/view/1\n").json()["message"]


def test_another_games_sheet_is_refused_with_both_games_titles(site):
    into = site.new("encounter", "swordworld").rpartition("/")[2]
    message = site.upload(sample("piece.json"), into=into).json()["message"]
    assert re.search("ソード・ワールド.*ではなく.*クトゥルフ", message)
