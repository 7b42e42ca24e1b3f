"""A duel in each game, solved from the rules as written with no help from the engine, and then simulated."""

from collections import Counter
from functools import cache
from itertools import product
from math import sqrt

import pytest

from gunbai.lab.runner import Runner
from tests.support.files import DUEL
from tests.support.lab_scenarios import scenario_of

OUT = 0
D6 = range(1, 7)
TWO_D6 = {total: ways / 36 for total, ways in Counter(map(sum, product(D6, D6))).items()}


def endings(blows, hit_points):
    """The chance of each pair of hit points left, when two strike by turns until one is out.

    A blow takes its victim's hit points, and yields each number that it may leave with its chance.
    """
    going, ended = {hit_points: 1.0}, Counter()
    while sum(going.values()) > 1e-10:
        for striker, blow in enumerate(blows):
            after = Counter()
            for (first, second), chance in going.items():
                for left, odds in _gathered(blow, first if striker else second).items():
                    pair = (left, second) if striker else (first, left)
                    (ended if left == OUT else after)[pair] += chance * odds
            going = after
    return ended


@cache
def _gathered(blow, hp):
    results = Counter()
    for left, chance in blow(hp):
        results[max(OUT, left)] += chance
    assert sum(results.values()) == pytest.approx(1)
    return results


def win_rate(exact):
    return sum(chance for (_, second), chance in exact.items() if second == OUT)


def assert_agrees(simulated, fights, exact, measure):
    """To within three standard errors, by the exact spread."""
    mean = sum(chance * measure(*pair) for pair, chance in exact.items())
    variance = sum(chance * (measure(*pair) - mean) ** 2 for pair, chance in exact.items())
    assert simulated.mean == pytest.approx(mean, abs=3 * sqrt(variance / fights))


def assert_winners_agree(results, exact):
    assert results.draws == 0
    assert_agrees(results.rate("win", "party"), results.fights, exact, lambda first, second: second == OUT)


def assert_hit_points_agree(results, exact):
    assert_agrees(results.average("hp", "c1"), results.fights, exact, lambda first, second: first)
    assert_agrees(results.average("hp", "c2"), results.fights, exact, lambda first, second: second)


# Cthulhu: 2 HP or fewer is unconscious, and losing half at a blow calls for a CON×5 roll to stay up.


def cthulhu_blow(hits, damages, stays_up):
    def blow(hp):
        yield hp, 1 - hits
        for damage in damages:
            up = 0 if hp - damage <= 2 else stays_up if 2 * damage >= hp else 1
            yield hp - damage, hits * up / len(damages)
            yield OUT, hits * (1 - up) / len(damages)

    return blow


def test_cthulhu():
    truncheon = cthulhu_blow(0.55, [d6 + d4 - 1 for d6 in D6 for d4 in range(1, 5)], stays_up=0.70)
    pipe = cthulhu_blow(0.60, range(1, 9), stays_up=0.60)
    exact = endings((truncheon, pipe), (13, 13))
    assert win_rate(exact) == pytest.approx(0.5603, abs=0.00005)
    assert_winners_agree(Runner(seed=1).run(scenario_of(DUEL), 2000), exact)


# Sword World: only the adventurer rolls. She attacks at 2+3, evades at 2+2, adds 2+2, and takes 2 less.

SWORD_AND_GOBLIN = """
game = "swordworld"
rules = "base"

[[combatant]]
name = "Nina"
side = "party"
tactics = "all-out"
abilities = { dexterity = 18, agility = 14, intelligence = 10, strength = 12, life = 9, mind = 10 }
skills = { fighter = 2 }
weapons = [{ name = "Sword", kind = "sword", strength = 10 }]
armor = { kind = "hard-leather", strength = 10 }

[[combatant]]
name = "Goblin"
side = "enemy"
tactics = "all-out"
hp = 9
mp = 10
weapons = [{ name = "Spear", attack = 13, damage = 11 }]

[combatant.monster]
level = 2
agility = 13
wits = "low"
evasion = 11
defence = 4
life_resistance = 10
mind_resistance = 9
"""
KEY_10 = dict(zip(range(3, 13), (1, 1, 2, 3, 3, 4, 5, 5, 6, 7), strict=True))


def at_least(target):
    return sum(chance for total, chance in TWO_D6.items() if total >= target)


def rating(enough, so_far=0):
    """Key 10, rolled on from 10 up. A first double one gives None, and a later one adds nothing."""
    for total, chance in TWO_D6.items():
        if total == 2:
            yield so_far or None, chance
        elif total < 10 or so_far >= enough:
            yield so_far + KEY_10[total], chance
        else:
            yield from ((more, chance * odds) for more, odds in rating(enough, so_far + KEY_10[total]))


def sword(hp):
    hits = at_least(11 - 5)
    yield hp, 1 - hits
    for rated, chance in rating(enough=hp):
        yield hp - (0 if rated is None else rated + 4 - 4), hits * chance


def spear(hp):
    hits = 1 - at_least(13 - 4)
    yield hp, 1 - hits
    for total, chance in TWO_D6.items():
        left = hp - (11 if total == 2 else 11 - KEY_10[total] - 2)
        wakes = TWO_D6[12] if left <= 0 else 0  # A double six for life or death leaves her at 1 HP.
        yield 1, hits * chance * wakes
        yield left, hits * chance * (1 - wakes)


def test_sword_world():
    exact, results = endings((sword, spear), (9, 9)), Runner(seed=1).run(scenario_of(SWORD_AND_GOBLIN), 1500)
    assert 0.3 < win_rate(exact) < 0.7
    assert_winners_agree(results, exact)
    assert_hit_points_agree(results, exact)


# 虚実: their real turns fall in the same phases, and the more agile goes first. Neither can lose balance.

SWORD_AND_MACE = """
game = "kyojitsu"

[[combatant]]
name = "Sanae"
side = "party"
tactics = "all-out"
position = [2, 2]
hp = 9
armor = 1
abilities = { agility = 60, stamina = 200 }
skills = { accuracy = 60 }
weapons = [{ name = "Sabre", forms = [{ name = "Cut", way = "slash", power = "6-13", cap = 11 }] }]

[[combatant]]
name = "Goro"
side = "enemy"
tactics = "all-out"
position = [3, 2]
hp = 11
armor = 2
abilities = { strength = 70, stamina = 200 }
skills = { accuracy = 80 }
weapons = [{ name = "Maul", forms = [{ name = "Smash", way = "strike", power = "5-10", cap = 10 }] }]
"""


def kyojitsu_blow(accuracy, powers, cap, armor):
    def damage(roll, power):
        if roll <= accuracy // 5:
            return 2 * power if roll <= accuracy // 20 else power * 125 // 100
        return min(cap, power // 2 if accuracy - roll < 10 else power)

    def blow(hp):
        yield hp, 1 - accuracy / 100
        for roll, power in product(range(1, accuracy + 1), powers):
            yield hp - max(0, damage(roll, power) - armor), 1 / 100 / len(powers)

    return blow


def test_kyojitsu():
    sabre = kyojitsu_blow(60, range(6, 14), cap=11, armor=2)
    maul = kyojitsu_blow(80, range(5 + 2, 11 + 2), cap=10, armor=1)
    exact, results = endings((sabre, maul), (9, 11)), Runner(seed=1).run(scenario_of(SWORD_AND_MACE), 800)
    assert 0.2 < win_rate(exact) < 0.8
    assert_winners_agree(results, exact)
    assert_hit_points_agree(results, exact)
