"""The GM's `set`: what follows from a change, and what a gauge can't pass."""

import pytest

from gunbai.engine.play.session import Session
from gunbai.lab.parameters import parameter_called
from tests.support.duel_scenarios import ADVENTURER, duel
from tests.support.lab_scenarios import scenario_of
from tests.support.sessions import log, override, reloaded

PRIEST, BANDIT = 'like = "教団の祭司"', 'like = "山賊"'


def after(game, character, *changes):
    """A session, and X in it, once each `path value` has been set."""
    scenario = scenario_of(duel(game, character))
    session = Session.start(scenario.game, scenario.rule_set, scenario.begin(1))
    for change in changes:
        path, value = change.split()
        override(session, "set", who="c2", path=path, value=value)
    return session, session.fight["c2"]


@pytest.mark.parametrize("value", ["＋２００", "200"])
@pytest.mark.parametrize(
    ("game", "character", "gauge", "most"),
    [
        ("cthulhu", PRIEST, "hp", 11),
        ("cthulhu", PRIEST, "mp", 16),
        ("cthulhu", 'like = "狂信者"', "mp", 10),
        ("cthulhu", PRIEST, "san", 75),
        ("cthulhu", PRIEST, "nonlethal", 11),
        ("swordworld", ADVENTURER, "hp", 14),
        ("swordworld", ADVENTURER, "mp", 12),
        ("kyojitsu", BANDIT, "hp", 16),
        ("kyojitsu", BANDIT, "mp", 30),
        ("kyojitsu", BANDIT, "light", 5),
        ("kyojitsu", BANDIT, "real", 3),
    ],
)
def test_no_gauge_passes_its_maximum(game, character, gauge, most, value):
    _, one = after(game, character, f"{gauge} 1", f"{gauge} {value}")
    assert getattr(one, gauge) == most


def test_the_log_says_that_the_maximum_was_reached():
    session, _ = after("cthulhu", 'like = "井戸這い"', "HP 8", "HP +20")
    assert "GM: XのHPを 8 → 12 に変更（最大値まで）" in log(session, language="ja")


def test_only_hit_points_go_below_nothing():
    _, one = after("cthulhu", PRIEST, "mp -20", "san -70", "hp -12")
    assert (one.mp, one.san, one.hp) == (0, 0, -1)
    assert after("kyojitsu", BANDIT, "shock -3")[1].shock == 0


@pytest.mark.parametrize(
    ("changes", "hit_points"),
    [
        (["最大HP 30"], (30, 30)),
        (["HP 8", "max_hp 30"], (8, 30)),
        (["HP 8", "max_hp 30", "HP +20"], (28, 30)),
        (["HP 8", "max_hp 6"], (6, 6)),
        (["SIZ 26"], (19, 19)),
        (["HP 8", "SIZ 26"], (8, 19)),
        (["HP 8", "CON -12"], (6, 6)),
        (["max_hp 30", "SIZ 26"], (30, 30)),
    ],
)
def test_the_maximum_follows_and_wounds_stay(changes, hit_points):
    session, one = after("cthulhu", 'like = "井戸這い"', *changes)
    assert (one.hp, one.max_hp) == hit_points
    assert reloaded(session).fight["c2"] == one


def test_what_followed_is_in_the_log_and_is_undone_with_it():
    session, _ = after("cthulhu", 'like = "井戸這い"', "SIZ 26")
    assert log(session, language="ja")[-3:] == [
        "GM: XのSIZを 12 → 26 に変更",
        "GM: Xの最大 HPを 12 → 19 に変更",
        "GM: XのHPを 12 → 19 に変更",
    ]
    session.undo()
    assert session.fight["c2"].max_hp == 12


def test_more_mythos_lowers_sanity_to_its_new_maximum():
    _, one = after("cthulhu", PRIEST, "クトゥルフ神話 50")
    assert one.san == 49


@pytest.mark.parametrize(
    ("game", "character", "what", "value"),
    [
        ("cthulhu", PRIEST, "SIZ", 26),
        ("cthulhu", PRIEST, "POW", 9),
        ("cthulhu", PRIEST + '\nweapons = ["38口径リボルバー"]', "38口径リボルバー.capacity", 9),
        ("swordworld", ADVENTURER, "life", 20),
        ("swordworld", ADVENTURER, "mind", 6),
        ("swordworld", 'like = "ゴブリン"', "max_hp", 20),
        ("kyojitsu", BANDIT, "light_points", 9),
        ("kyojitsu", BANDIT, "real_points", 1),
        ("kyojitsu", BANDIT, "armor.slash", 4),
    ],
)
def test_a_value_that_is_set_comes_to_what_it_does_in_the_lab(game, character, what, value):
    session, one = after(game, character, f"{what} {value}")
    varied = parameter_called(scenario_of(duel(game, character)), f"X.{what}").set_to(value)
    played = Session.start(varied.game, varied.rule_set, varied.begin(1))
    assert session.game.to_character(one) == session.game.to_character(played.fight["c2"])
    assert session.game.gauges(session.fight, one) == session.game.gauges(played.fight, played.fight["c2"])


def test_the_gm_may_set_what_a_form_would_refuse():
    _, one = after("swordworld", ADVENTURER + 'armor = { kind = "chain", strength = 11 }', "strength -6")
    assert one.abilities.strength == 8


def test_a_monster_can_be_given_sanity_without_having_lost_any():
    _, one = after("cthulhu", 'like = "井戸這い"', "SAN 50")
    assert (one.san, one.san_before) == (50, 50)


@pytest.mark.parametrize(
    ("game", "character", "word"),
    [
        ("swordworld", ADVENTURER, "最大生命点"),
        ("swordworld", ADVENTURER, "最大HP"),
        ("kyojitsu", BANDIT, "最大HP"),
    ],
)
def test_the_maximum_is_set_by_its_japanese_name(game, character, word):
    _, one = after(game, character, f"{word} 40")
    assert (one.hp, one.max_hp) == (40, 40)
