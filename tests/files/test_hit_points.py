"""What `hp` and `max_hp` mean in a file."""

import pytest

from gunbai.files.scenarios import load_scenario
from tests.support.duel_scenarios import ABILITIES, OPPONENTS, duel
from tests.support.files import write
from tests.support.lab_scenarios import scenario_of


def pool(scenario, name="hp"):
    one = scenario.state.combatants["c2"]
    return getattr(one, name), getattr(one, f"max_{name}")


def with_monster(game, monster, combatant=""):
    template = f'[[rules.monster]]\nname = "頭目"\nlike = "{OPPONENTS[game]}"\n{monster}\n'
    return scenario_of(duel(game, f'like = "頭目"\n{combatant}') + template)


@pytest.mark.parametrize("game", OPPONENTS)
@pytest.mark.parametrize("name", ["hp", "mp"])
@pytest.mark.parametrize("written", ["@ = 50", "max_@ = 50", "@ = 50\nmax_@ = 16"])
def test_more_than_the_maximum_raises_it(game, name, written):
    character = f'like = "{OPPONENTS[game]}"\n' + written.replace("@", name)
    assert pool(scenario_of(duel(game, character)), name) == (50, 50)


@pytest.mark.parametrize(("game", "most"), [("cthulhu", 12), ("kyojitsu", 16)])
def test_less_than_the_maximum_is_a_wound(game, most):
    assert pool(scenario_of(duel(game, f'like = "{OPPONENTS[game]}"\nhp = 6'))) == (6, most)


@pytest.mark.parametrize("game", OPPONENTS)
@pytest.mark.parametrize("name", ["hp", "mp"])
@pytest.mark.parametrize("size", [6, 50])
def test_a_tables_own_monster_is_unhurt(game, name, size):
    assert pool(with_monster(game, f"{name} = {size}"), name) == (size, size)


@pytest.mark.parametrize(
    ("monster", "combatant", "hit_points"),
    [
        ("hp = 6\nmax_hp = 12", "", (6, 12)),
        ("hp = 6", "hp = 2", (2, 6)),
        ("hp = 6", "max_hp = 20", (20, 20)),
        ("hp = 30", "max_hp = 8", (8, 8)),
        ("hp = 30", "max_hp = 40", (40, 40)),
        ("hp = 6\nmax_hp = 12", "max_hp = 20", (6, 20)),
    ],
)
def test_a_monster_is_wounded_only_where_that_is_said(monster, combatant, hit_points):
    assert pool(with_monster("cthulhu", monster, combatant)) == hit_points


@pytest.mark.parametrize(
    ("on_sheet", "most", "hit_points"),
    [("hp = 12", 20, (20, 20)), ("hp = 30", 40, (40, 40)), ("hp = 9", 20, (9, 20)), ("hp = 9", 6, (6, 6))],
)
def test_a_scenario_gives_a_sheet_another_maximum(tmp_path, on_sheet, most, hit_points):
    write(tmp_path, "x.toml", f'game = "cthulhu"\nname = "X"\n{ABILITIES}\n{on_sheet}')
    path = write(tmp_path, "fight.toml", duel("cthulhu", f'sheet = "x.toml"\nmax_hp = {most}'))
    assert pool(load_scenario(path)) == hit_points


def test_sanity_over_its_maximum_is_lowered_with_a_warning():
    scenario = scenario_of(duel("cthulhu", f"{ABILITIES}\nsan = 130"))
    assert pool(scenario, "san") == (99, 99)
    assert [warning.key for warning in scenario.warnings] == ["coc-warning-sanity"]
