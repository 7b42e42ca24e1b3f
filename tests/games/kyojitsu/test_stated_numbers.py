"""Every cost and number that the action table states, against the rules' defaults. Costs are 虚/実."""

import pytest

from gunbai.games import load_game
from gunbai.games.kyojitsu.gear import BALANCE_STATES
from gunbai.text.schema import plain
from tests.support.kyojitsu_story import KyojitsuStory, ann, bob

GAME = load_game("kyojitsu")
RULES = {rule.id: rule for rule in (*GAME.base_rules, *GAME.house_rules)}

# A blank cost and 無消費 are both 0/0. A rule that leaves its cost to a weapon or an art has none here.
PRINCIPLES = {
    "speed-order": {"order": ["step", "item", "throw", "melee", "bow", "magic"]},
    "feint-in-real-turn": {},
    "until-next-action": {},
    "improvise": {},
    "exclusive-groups": {},
}
LIGHT_ACTIONS = {
    "tactical-step": {"cost": "1/0"},
    "quick-attack": {"cost": "1/1", "lethality": -50},
    "use-item": {"cost": "1/0"},
    "throw": {"cost": "1/0"},
    "ready-gear": {"cost": "1/0"},
    "hasten-bow": {"cost": "1/0"},
    "hasten-crossbow": {"cost": "1/0"},
    "sense": {"cost": "1/0"},
    "mask-presence": {"cost": "1/0"},
    "circle-behind": {"cost": "1/0", "penalty": -20},
    "vault-behind": {"cost": "1/0", "penalty": 0},
    "hide": {"cost": "0/1"},
    "feint": {"cost": "1/0"},
    "step-in": {"cost": "1/0"},
    "grab-pull": {"cost": "1/0"},
    "disengage": {"cost": "0/0", "penalty": -30},
    "gather-strength": {"cost": "1/0", "lethality": 15},
    "focus-attack": {"cost": "1/0", "bonus": 10},
    "focus-defence": {"cost": "1/0", "bonus": 10},
    "focus-magic": {"cost": "1/0", "bonus": 10},
    "empower-magic": {"cost": "1/0", "magic_power": 15, "steadiness": 20},
    "recover-points": {"cost": "2/0", "gain": 1},
    "blade-ignite": {"cost": "1/0"},
    "blade-raise": {"cost": "1/0", "highest": 5},
    "blade-upkeep": {"cost": "0/0", "every": 3},
    "half-beast": {
        "cost": "1/0",
        "phases": "2D6",
        "mp": "2D6+3",
        "upkeep": "1D3",
        "light_points": [2, 3, 4],
        "real_points": [1, 1, 2],
        "reflexes": [3, 5, 8],
        "interval": [-1, -2, -3],
        "control": [-35, -45, -50],
        "lethality": [20, 30, 40],
        "steadiness": [15, 20, 30],
        "accuracy": [10, 20, 35],
        "evasion": [5, 10, 20],
        "body_checks": [20, 30, 40],
        "magic_evasion": [15, 20, 25],
        "resistance": [-20, -30, -40],
        "magic_armor": [-25, -30],  # The table drops the last minus sign, so that one is a ruling.
    },
    "frenzy": {"cost": "1/0", "highest": 3},
    "beast-form": {"cost": "1/0", "mp": "2D6"},
    "human-form": {"cost": "1/0", "phases": "2D6", "sides": 6, "flat_mp": 3},
    "regain-footing": {"cost": "1/0", "phases": [1, 2, 3]},
    "glance": {"cost": "1/0"},
    "shift": {"cost": "1/0"},
}
REAL_ACTIONS = {
    "walk": {"cost": "0/1", "continuing": "1/0"},
    "sprint": {"cost": "0/1", "continuing": "1/0"},
    "creep": {"cost": "0/1", "continuing": "1/0"},
    "jump": {"cost": "1/0"},
    "weapon-attack": {},
    "unarmed-attack": {},
    "technique-attack": {},
    "magic-bolt": {"cost": "1/1", "power": "3-12", "element": "P", "reach": "0-5", "mp": 3},
    "overwatch": {"cost": "1/0"},
    "raise-shield": {"cost": "1/0", "factor": 2, "longest_weapon": 0},
    "false-attack": {"cost": "1/0"},
    "load-bow": {},
    "load-crossbow": {},
    "snipe": {"cost": "0/0", "shortest": 2, "longest": 10},
    "cast-sorcery": {"cost": "0/1"},
    "cast-divine": {"cost": "0/1"},
    "ninjutsu": {},
    "blade-technique": {"cost": "1/1"},
    "blade-attack": {"cost": "1/1"},
    "blade-release": {"cost": "1/1", "extra_reach": 5},
    "total-defence": {"cost": "2/2", "guard": 25, "reduction": 30, "magic_armor": 30},
    "watch": {"cost": "0/1"},
    "listen": {"cost": "0/1"},
}
FREE_ACTIONS = {
    "anticipate": {"cost": "0/0"},
    "moving-shield": {"cost": "0/0"},
    "body-charge": {"cost": "1/1", "weight_factor": 3},
    "power-blow": {"cost": "0/0", "phases": 6},
    "called-shot": {"cost": "0/0"},
    "stun-blow": {"cost": "0/0"},
    "joint-attack": {"cost": "1/0"},
    "stealthy": {"cost": "1/0"},
    "weapon-guard": {},
    "shoot-bow": {"cost": "0/1"},
    "shoot-crossbow": {"cost": "0/1"},
    "weapon-riposte": {"weapons": ["short-sword", "spear", "staff"]},
    "deflect": {"cost": "1/0"},
    "absorb": {"cost": "1/1"},
    "unarmed-riposte": {"cost": "0/1"},
    "technique-guard": {},
    "shield-guard": {"cost": "1/0"},
    "evade": {"cost": "0/0"},
    "evade-magic": {"cost": "0/0"},
    "leap-clear": {"cost": "0/1", "penalty": -30},
    "magic-ward": {"cost": "1/1"},
    "swat-throw": {"cost": "0/0", "divisor": 2, "failed": "1/0"},
    "cut-down": {"cost": "1/0", "divisor": 2},
    "vary-reach": {"cost": "0/0", "failed": "1/0"},
    "fall-back": {"cost": "1/0"},
    "checking-attack": {"cost": "1/1"},
    "cover-ally": {"cost": "1/1"},
    "blade-charge": {"cost": "0/0"},
    "blade-strike": {"cost": "1/0"},
    "auto-shift": {"cost": "1/0", "failed": "1/1"},
}
HOUSE = {
    f"kj.{key}": numbers
    for key, numbers in (PRINCIPLES | LIGHT_ACTIONS | REAL_ACTIONS | FREE_ACTIONS).items()
}
BASE = {"kj.base.clock": {"shortest_interval": 2}}
"""The one number of the base that the table gives, in the half-beast's row."""
STATED = {id: {} for id in RULES} | HOUSE | BASE


def test_the_house_rules_are_the_ninety_of_the_catalogue():
    assert len(HOUSE) == 90
    assert sorted(rule.id for rule in GAME.house_rules) == sorted(HOUSE)


def test_all_ninety_are_in_force_by_default():
    assert set(HOUSE) <= {rule.id for rule in KyojitsuStory(ann(), bob()).fight.rule_set.rules}


@pytest.mark.parametrize("id", [id for id, numbers in STATED.items() if numbers])
def test_the_defaults_are_the_numbers_stated(id):
    defaults = {one.name: plain(one.default) for one in RULES[id].settings() if one.name in STATED[id]}
    assert defaults == STATED[id]


@pytest.mark.parametrize("id", STATED)
def test_those_numbers_are_marked_as_stated_and_all_others_as_rulings(id):
    origins = {one.name: one.origin for one in RULES[id].settings()}
    assert origins == dict.fromkeys(origins, "ruling") | dict.fromkeys(STATED[id], "stated")


def test_each_of_the_seven_balance_states_takes_the_phases_stated():
    by_phases = {
        phases: {name for name in BALANCE_STATES if BALANCE_STATES[name] == phases}
        for phases in BALANCE_STATES.values()
    }
    assert by_phases == {
        1: {"unsteady", "kneeling"},
        2: {"staggering", "sitting"},
        3: {"reeling", "winded", "prone"},
    }


# 武器準拠 and 忍術準拠

FORM = {"name": "Hit", "way": "strike", "power": "1"}
MISS = [100]


def tool(kind="spear", **details):
    return {"name": "Tool", "kind": kind, "forms": [FORM], "attack": "3/2", "defend": "2/1", **details}


def spent(fight):
    light, real = fight.points("Ann")
    return 5 - light, 3 - real


@pytest.mark.parametrize(
    ("key", "gear", "dice", "cost"),
    [
        ("weapon-attack:Hit", {"weapons": [tool()]}, MISS, (3, 2)),
        ("weapon-attack:Hit", {"weapons": [tool(attack="0/1")]}, MISS, (0, 1)),
        ("unarmed-attack:拳", {}, MISS, (1, 1)),
        ("unarmed-attack:Hit", {"body": tool("unarmed")}, MISS, (3, 2)),
        (
            "technique-attack:Art",
            {"weapons": [tool()], "techniques": [{"name": "Art", "form": FORM}]},
            MISS,
            (3, 2),
        ),
        (
            "technique-attack:Art",
            {"techniques": [{"name": "Art", "form": FORM, "cost": "4/1"}]},
            MISS,
            (4, 1),
        ),
        ("load-bow", {"weapons": [tool("bow")]}, [], (3, 2)),
        ("load-crossbow", {"weapons": [tool("crossbow", attack="2/3")]}, [], (2, 3)),
        ("ninjutsu:Art", {"arts": [{"name": "Art", "school": "ninjutsu", "cost": "4/2"}]}, MISS, (4, 2)),
        (
            "ninjutsu:Art",
            {"arts": [{"name": "Art", "school": "ninjutsu", "cost": "2/0", "phases": 9}]},
            [],
            (2, 0),
        ),
    ],
)
def test_an_action_costs_what_its_weapon_or_art_says(key, gear, dice, cost):
    fight = KyojitsuStory(ann(**gear), bob())
    fight.do(key, dice=dice)
    assert spent(fight) == cost


def under_attack(**gear):
    fight = KyojitsuStory(ann(weapons=[tool()], **gear), bob())
    fight.next()
    fight.do("weapon-attack:縦斬り", dice=[50])
    return fight


@pytest.mark.parametrize(
    ("key", "technique", "cost"),
    [
        ("weapon-guard", {}, (2, 1)),
        ("technique-guard:Art", {"use": "guard"}, (2, 1)),
        ("technique-guard:Art", {"use": "weapon-guard"}, (2, 1)),
        ("technique-guard:Art", {"use": "weapon-guard", "cost": "1/2"}, (1, 2)),
    ],
)
def test_a_guard_costs_what_its_weapon_or_technique_says(key, technique, cost):
    fight = under_attack(techniques=[{"name": "Art", **technique}])
    fight.choose(key, dice=[100, 1])
    assert spent(fight) == cost


def test_a_riposte_costs_the_weapons_attack_on_top_of_its_guard():
    fight = under_attack()
    fight.choose("weapon-guard", dice=[1])
    fight.choose("weapon-riposte:Hit", dice=MISS)
    assert spent(fight) == (2 + 3, 1 + 2)


def test_an_arts_own_cost_counts_only_for_ninjutsu():
    spell = {"name": "Art", "school": "sorcery", "cost": "4/2"}
    fight = KyojitsuStory(ann(arts=[spell]), bob())
    fight.do("cast-sorcery:Art", dice=MISS)
    assert spent(fight) == (0, 1)
