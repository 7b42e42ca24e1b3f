"""A scenario that `check` accepts starts on the web too, with everyone on the set-up board."""

from pathlib import Path

import pytest

from gunbai.engine.play import save_format
from gunbai.lab.parameters import parameter_called
from gunbai.rooms.encounters import Encounter
from gunbai.rooms.validation import check
from tests.support.files import write
from tests.support.html_forms import form_values
from tests.support.lab_scenarios import scenario_of


def skirmish(top="", hero="", bandits=""):
    return f"""
game = "kyojitsu"
{top}
[[combatant]]
like = "剣士"
side = "party"
{hero}
[[combatant]]
like = "山賊"
side = "enemy"
{bandits}
"""


def started(site, text):
    """The set-up page, and the state of the fight that its button starts."""
    site.upload(text.encode()).raise_for_status()
    address = f"{site.home}/encounters/{site.registry.library.all('encounter')[0].id}"
    page = site.get(address).text
    assert 'class="cannot-start"' not in page
    key = site.submit(address, action="start").url.path.split("/")[2]
    return page, site.registry.access_for(key).room.session.fight.state


@pytest.mark.parametrize(
    ("text", "people"),
    [
        (skirmish(bandits="count = 9"), 10),
        (skirmish(hero="count = 16", bandits="count = 16"), 32),
        (skirmish("board = { width = 3, height = 2 }", bandits="count = 5"), 6),
        (skirmish('board = { blocked = ["x15.y9"], pits = ["x15.y7"] }', bandits="count = 4"), 5),
        (skirmish("board = { height = 5 }", 'position = "x2.y5"', 'position = "x2.y4"\ncount = 3'), 4),
    ],
    ids=["nine", "two crowds", "a full board", "obstacles", "at the edge"],
)
def test_copies_each_get_a_square_of_the_floor(site, tmp_path, text, people):
    assert len(check(write(tmp_path, "fight.toml", text)).names) == people
    page, on_the_web = started(site, text)
    assert page.count('class="token') == people
    for state in (on_the_web, scenario_of(text).state):
        assert len({one.position for one in state.combatants.values()}) == people
        assert all(state.board.is_floor(one.position) for one in state.combatants.values())


def test_keys_and_tactics_may_be_spelt_as_loosely_as_in_the_terminal(site):
    _, state = started(site, skirmish('"Round-Limit" = 7', bandits='bot = true\ntactics = "All Out"'))
    bandit = state.combatants["c2"]
    assert (state.round_limit, bandit.bot, bandit.tactics) == (7, True, "all-out")


def test_duplicating_a_row_sets_up_the_fight_that_the_lab_played_with_that_count(site):
    site.upload(skirmish(hero='position = "x2.y2"', bandits='position = "x9.y14"').encode())
    (document,) = site.registry.library.all("encounter")
    address, game = f"{site.home}/encounters/{document.id}", scenario_of(skirmish()).game
    played = parameter_called(Encounter(game, document.body).scenario(), "山賊.count").set_to(4)
    for _ in range(3):
        site.submit(address, action="copy:1")
    assert "3.side" in form_values(site.get(address).text)
    set_up = Encounter(game, site.registry.library.get(document.id).body).scenario()
    in_the_lab, at_the_table = (
        [(one.position, one.facing) for one in it.state.combatants.values()] for it in (played, set_up)
    )
    assert in_the_lab == at_the_table


@pytest.mark.parametrize("sides", [("party", "enemy"), ("赤組", "青組")])
def test_those_with_no_position_stand_where_they_do_in_the_terminal(site, sides):
    text = skirmish(bandits="count = 3").replace("party", sides[0]).replace("enemy", sides[1])
    on_the_web, in_the_terminal = (
        sorted((one.side, one.position) for one in state.combatants.values())
        for state in (started(site, text)[1], scenario_of(text).state)
    )
    assert on_the_web == in_the_terminal


def test_two_sides_with_names_of_their_own_are_placed_apart():
    game = scenario_of(skirmish()).game
    sides = [{"like": "山賊", "side": side} for side in ("赤組", "青組")]
    assert Encounter(game, {"combatant": sides}).positions == [[(4, 5)], [(12, 5)]]


@pytest.mark.parametrize("encoding", ["utf-16", "cp932"])
def test_a_save_or_backup_that_notepad_saved_again_is_taken_in(site, fight, tmp_path, encoding):
    first_release_backup = Path(__file__).parents[1] / "compatibility/stored/1/backup.json"
    for data in (save_format.encode(fight.room.session.save), first_release_backup.read_bytes()):
        path = write(tmp_path, "kept.json", data.decode(), encoding)
        assert check(path).names
        assert site.upload(path.read_bytes()).is_success
