"""Files in and out, and the backup."""

import json

import pytest

from gunbai.engine.play import save_format
from gunbai.rooms import chapters
from tests.support.files import DUEL, SAMPLES, write
from tests.support.web_scenarios import FIGHTS

PIECE = (SAMPLES / "piece.json").read_bytes()
RULES = 'game = "swordworld"\nname = "うちの卓"\n[rules]\n"sw.decoy-attack" = { bonus = 2 }\n'


def contents(site):
    return sorted(
        (one.kind, one.name, json.dumps(one.body, sort_keys=True)) for one in site.registry.library.all()
    )


@pytest.mark.parametrize("data", [PIECE, RULES, DUEL], ids=["character", "rules", "scenario"])
def test_a_document_goes_out_as_a_file_and_comes_back_the_same(site, data):
    site.upload(data, name="一戦.toml").raise_for_status()
    before, address = contents(site), f"{site.home}/documents/{site.registry.library.all()[0].id}"
    file = site.get(address).content
    site.post(address, data={"action": "delete"})
    assert contents(site) == []
    site.upload(file).raise_for_status()
    assert contents(site) == before


def test_a_fight_goes_out_as_a_file_and_plays_on_from_it(site, fight):
    fight.send(fight.gm, "answer", **fight.suggested())
    key = site.upload(site.get(f"{fight.gm_pages}/file").content).json()["go"].removeprefix("/table/")
    assert key != fight.gm
    assert (fight.log(key), fight.view(key)) == (fight.log(), fight.view())


@pytest.mark.parametrize("key", ["rules", "sheet"])
def test_a_scenario_that_names_a_path_is_refused(site, tmp_path, key):
    path = write(
        tmp_path, "there.toml", 'preset = "base"' if key == "rules" else 'name = "読まれた"'
    ).as_posix()
    text = DUEL.replace('"base"', f'"{path}"') if key == "rules" else f'{DUEL}sheet = "{path}"\n'
    assert site.upload(text).json()["error"] == "names-a-file"
    assert contents(site) == []


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b"\x89PNG\r\n\x1a\n\0\0",
        b"{",
        b"[]",
        b"[[combatant]]\nname =",
        b"combatant = 3",
        b"rules = 3",
        b'{"format": "gunbai-backup", "fights": 3}',
        b"[" * 5000,
        "こんにちは".encode(),
    ],
    ids=lambda data: ascii(data[:16]),
)
def test_what_is_no_file_of_ours_is_refused_in_words(site, data):
    response = site.upload(data)
    assert response.status_code == 400
    assert not response.json()["message"].startswith("error-")
    assert contents(site) == []


@pytest.mark.parametrize("data", [PIECE, RULES.replace("swordworld", "kyojitsu"), RULES])
def test_another_games_file_does_not_join_an_encounter(site, data):
    into = site.new("encounter", "kyojitsu").rpartition("/")[2]
    before = contents(site)
    assert site.upload(data, into=into).status_code == 400
    assert contents(site) == before


def test_a_backup_restores_everything_elsewhere_and_holds_no_link(site, other_site):
    fights = [site.host(text) for text in FIGHTS.values()]
    for fight in fights:
        fight.send(fight.gm, "answer", **fight.suggested()).raise_for_status()
    for data in (PIECE, RULES, DUEL):
        site.upload(data).raise_for_status()
    backup = site.get(f"{site.home}/backup").content
    assert not any(secret.encode() in backup for secret in (site.registry.gm_secret, *fights[0].players))

    assert "6件" in other_site.upload(backup).json()["notes"][0]
    assert contents(other_site) == contents(site)
    restored = {
        one.game: other_site.registry.room(one.id) for one in chapters.summaries(other_site.registry.database)
    }
    for game, fight in zip(FIGHTS, fights, strict=True):
        assert save_format.encode(restored[game].session.save) == save_format.encode(fight.room.session.save)
        assert [seat.plays for seat in other_site.registry.seat_links.at(restored[game].id)] == [
            ["c1"],
            ["c2"],
            [],
        ]
    assert "すべて登録済みです" in other_site.upload(backup).json()["notes"][0]


def test_restoring_keeps_what_is_newer(site):
    site.upload(RULES)
    backup = site.get(f"{site.home}/backup").content
    site.upload(RULES.replace("2", "3"))
    site.upload(backup)
    assert sorted(one.body["rules"]["sw.decoy-attack"]["bonus"] for one in site.registry.library.all()) == [
        2,
        3,
    ]


def test_a_backup_that_is_damaged_or_newer_restores_nothing(site, fight, other_site):
    site.upload(PIECE)
    backup = site.get(f"{site.home}/backup").json()
    assert other_site.upload(json.dumps(backup | {"version": 99})).json()["error"] == "newer-version"
    backup["fights"][0]["save"]["steps"] = []
    assert other_site.upload(json.dumps(backup)).json()["error"] == "damaged-save"
    assert contents(other_site) == []


def test_a_deleted_fight_takes_its_links_with_it(site, fight):
    assert "最近の戦闘" not in site.post(f"{fight.gm_pages}/delete").text
    assert [site.get(f"/table/{key}").status_code for key in (fight.gm, fight.players[0])] == [404, 404]


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ('game = "cthulhu"\npresett = "house"', "「preset」のことですか"),
        ('game = "cthulhu"\n[[combatants]]\nname = "甲"', "「combatant」のことですか"),
        ('game = "cthulhu"\ntitle = "一戦"', "「combatant」が必要です"),
    ],
)
def test_a_slip_in_a_key_does_not_make_a_file_another_kind(site, text, told):
    assert told in site.upload(text).text


def test_a_table_file_need_not_name_its_game(site):
    site.upload('preset = "house"').raise_for_status()
    assert [one.kind for one in site.registry.library.all()] == ["rules"]
