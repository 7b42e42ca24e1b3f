"""The odds shown on an attack, against the rules' arithmetic and against play."""

from statistics import fmean

import pytest

from tests.support.kyojitsu_story import KyojitsuStory, ann, bob
from tests.support.odds_checks import assert_play_agrees, expected_attack, first_check

CUT = "weapon-attack:縦斬り"
POWER, CAP, ARMOUR = range(6, 15), 12, 2


def grades(armour, power=POWER, cap=CAP):
    """The mean of a critical, an excellent, an ordinary and a poor hit. Only the last two are capped."""
    return [
        fmean(max(0, min(most, rolled * percent // 100) - armour) for rolled in power)
        for percent, most in ((200, 99), (125, 99), (100, cap), (50, cap))
    ]


def weighed(counts, means):
    return sum(count * mean for count, mean in zip(counts, means, strict=True)) / 100


def duel(her=None):
    return KyojitsuStory(ann(**her or {}), bob(hp=900))


def behind_a_shield():
    fight = KyojitsuStory(ann(), bob(hp=900, shield="中盾", abilities={"reflexes": 9}))
    fight.do("raise-shield")
    return fight


def charging():
    fight = KyojitsuStory(ann(move="3/1/1"), bob((6, 5), hp=900))
    fight.choose("sprint", aim="Bob")
    return fight


@pytest.mark.parametrize(("known", "armour"), [(True, ARMOUR), (False, 0)])
def test_each_grade_of_hit_has_its_share(known, armour):
    # At 75: critical to 3, excellent to 15, and poor from 66.
    exact = expected_attack(duel(), CUT, known)
    assert (exact.percent, exact.mean) == pytest.approx((75, weighed((3, 12, 50, 10), grades(armour))))


def test_what_misses_only_by_a_shields_cover_is_a_poor_hit_on_the_shield():
    # At 75 less cover 20, rolls of 56 to 75 graze, and the shield takes 3 more.
    exact = expected_attack(behind_a_shield(), CUT)
    means = [*grades(ARMOUR), grades(ARMOUR + 3)[-1]]
    assert (exact.percent, exact.mean) == pytest.approx((75, weighed((2, 9, 34, 10, 20), means)))


def test_aiming_a_bow_makes_criticals_likelier():
    fight = KyojitsuStory(ann(weapons=["弓"], loaded=True), bob((12, 5)))
    fight.wait_until(3, "Ann")
    fight.do("snipe", aim="Bob", phases=2)
    fight.wait_until(13, "Ann")
    form = fight["Ann"].weapon.forms[0]
    means = grades(0, range(form.power.low, form.power.high + 1), form.cap or 99)
    # At 105: critical to a twentieth and ten more, excellent to 21, and poor from 96.
    assert expected_attack(fight, "shoot-bow", False).mean == pytest.approx(weighed((15, 6, 74, 5), means))


def test_a_charges_damage_would_tell_of_the_targets_strength():
    assert expected_attack(charging(), "body-charge", False).if_hit is None


@pytest.mark.parametrize(
    ("set_up", "key"),
    [
        (duel, CUT),
        (behind_a_shield, CUT),
        (lambda: duel({"skills": {"sorcery": 70}}), "magic-bolt"),
        (charging, "body-charge"),
    ],
)
def test_play_bears_the_odds_out(set_up, key):
    assert_play_agrees(set_up(), key, lambda events: first_check(events).grade != "miss")
