"""What a character's form shows is what the fight uses, and what the lab tried."""

import re

import pytest

from gunbai.games import load_game
from gunbai.lab.parameters import parameters_of
from gunbai.rooms.encounters import Encounter
from gunbai.rooms.library import Document
from tests.support.duel_scenarios import ADVENTURER, duel
from tests.support.html_forms import form_values

EVERY_KIND = [
    ("cthulhu", 'like = "教団の祭司"\nweapons = [{ name = "38口径リボルバー", chance = 40, capacity = 5 }]'),
    ("swordworld", 'like = "ゴブリンのまじない師"'),
    (
        "swordworld",
        ADVENTURER + 'weapons = [{ name = "剣", kind = "sword", strength = 9 }]\narmor = { strength = 2 }',
    ),
    (
        "kyojitsu",
        'like = "魔法剣士"\nweapons = [{ like = "投げナイフ", count = 3 }]\n'
        'armor = 2\nshield = { like = "小盾", guard = 5 }',
    ),
]


def box_for(parameter, boxes):
    """Where a GM would type the number that the lab's list names."""
    item, _, key = parameter.what.rpartition(".")
    if rows := [
        name.rpartition(".")[0] for name, text in boxes.items() if text == (item or key) and "." in name
    ]:
        return f"{rows[0]}.{key if item else 'value'}"
    if plain := [name for name in (f"max_{key}", parameter.what) if name in boxes]:
        return plain[0]
    alike = [name for name in boxes if name.endswith(f".{key}")]
    return next((name for name in alike if boxes[name]), alike[0])


@pytest.mark.parametrize(("game", "character"), EVERY_KIND, ids=[game for game, _ in EVERY_KIND])
def test_every_number_on_offer_in_the_lab_is_that_number_in_the_form(site, game, character):
    site.upload(duel(game, character, copies=2).encode()).raise_for_status()
    (document,) = site.registry.library.all("encounter")
    address = f"{site.home}/encounters/{document.id}/line-up/1"
    scenario = Encounter(load_game(game), document.body).scenario()
    boxes = form_values(site.get(address).text)
    parameters = [
        parameter
        for parameter in parameters_of(scenario)
        if parameter.owner == "X" and parameter.what != "count"
    ]
    assert len(parameters) > 8
    for parameter in parameters:
        value = parameter.value + 1
        site.registry.library.revise(site.registry.library.get(document.id), document.body, document.name)
        typed = boxes | {"revision": "", box_for(parameter, boxes): str(value)}
        assert site.post(address, data=typed, follow_redirects=False).status_code == 303, parameter.name
        stored = Encounter(scenario.game, site.registry.library.get(document.id).body)
        assert parameter.set_to(value).state == stored.scenario().state != scenario.state, parameter.name


def saved(site, game, body, **typed):
    """Whom a stored character comes to after this is typed into their form."""
    document = site.registry.library.put(Document(kind="character", game=game, name="X", body=body))
    site.submit(f"{site.home}/characters/{document.id}", **typed).raise_for_status()
    return load_game(game).build_combatant(site.registry.library.get(document.id).body)[0]


def choices_on(page, name):
    return re.findall(">([^<]*)</option>", page.partition(f'name="{name}"')[2].partition("</select>")[0])


def hints_on(page):
    return dict(re.findall(r'<input name="([^"]+)" value="" placeholder="([^"]*)"', page))


@pytest.mark.parametrize("game", ["cthulhu", "swordworld", "kyojitsu"])
def test_the_boxes_in_sight_are_the_maximums(site, game):
    page = site.get(f"{site.home}/characters/new/{game}").text
    in_sight = form_values(page.partition('<details class="section"')[0])
    assert in_sight.keys() & {"hp", "max_hp", "mp", "max_mp"} == {"max_hp", "max_mp"}


@pytest.mark.parametrize(
    ("game", "body", "most"),
    [
        ("kyojitsu", {"like": "山賊"}, 30),
        ("kyojitsu", {"name": "X"}, 20),
        ("kyojitsu", {"like": "山賊", "hp": 20, "max_hp": 20, "mp": 10, "max_mp": 10}, 6),
        ("cthulhu", {"like": "井戸這い", "hp": 20, "mp": 11}, 30),
        ("swordworld", {"like": "ゴブリン"}, 30),
    ],
)
def test_someone_unhurt_is_unhurt_with_any_maximum(site, game, body, most):
    one = saved(site, game, body, max_hp=str(most), max_mp=str(most))
    assert (one.hp, one.max_hp, one.mp, one.max_mp) == (most, most, most, most)


@pytest.mark.parametrize(
    ("typed", "hit_points"),
    [
        ({}, (9, 12)),
        ({"max_hp": "20"}, (9, 20)),
        ({"max_hp": "6"}, (6, 6)),
        ({"abilities.SIZ": "26"}, (9, 19)),
        ({"hp": ""}, (12, 12)),
        ({"hp": "15"}, (15, 15)),
    ],
)
def test_a_stored_wound_stays_a_wound(site, typed, hit_points):
    one = saved(site, "cthulhu", {"like": "井戸這い", "hp": 9}, **typed)
    assert (one.hp, one.max_hp) == hit_points


def test_a_new_fighter_has_what_the_form_shows(site):
    page = site.get(address := f"{site.home}/characters/new/kyojitsu").text
    boxes, hints = form_values(page), hints_on(page)
    site.submit(address, name="X", **{"armor.like": "", "body.like": ""})
    one, _ = load_game("kyojitsu").build_combatant(site.registry.library.all()[0].body)
    assert (boxes["armor.like"], boxes["body.like"]) == (one.armor.name, one.body.name) == ("革鎧", "素手")
    assert (hints["max_hp"], hints["max_mp"]) == (str(one.hp), str(one.mp))
    assert choices_on(page, "armor.like")[:2] == ["(革鎧)", "なし"]
    assert (choices_on(page, "shield.like")[0], one.shield) == ("(なし)", None)


@pytest.mark.parametrize("word", ["なし", "none"])
def test_no_armour_and_no_shield_can_be_asked_for(site, word):
    one = saved(site, "kyojitsu", {"like": "剣士"}, **{"armor.like": word, "shield.like": word})
    assert (one.armor.against(None), one.armor.weight, one.shield) == (0, 0, None)
    assert not saved(site, "cthulhu", {"like": "井戸這い"}, armor=word).armor


@pytest.mark.parametrize("armor", [{}, 0, "なし"])
def test_someone_kept_without_armour_gets_none_from_their_form(site, armor):
    assert saved(site, "kyojitsu", {"name": "X", "armor": armor}).armor.against(None) == 0


def test_a_weapons_empty_boxes_show_what_its_skill_gives_it(site):
    body = {"like": "狂信者", "weapons": [{"name": "形見の銃", "skill": "拳銃"}]}
    document = site.registry.library.put(Document(kind="character", game="cthulhu", name="X", body=body))
    hints = hints_on(site.get(f"{site.home}/characters/{document.id}").text)
    gun = load_game("cthulhu").build_combatant(body)[0].weapons[0]
    assert (hints["weapons.0.damage"], hints["weapons.0.hp"]) == (str(gun.damage), str(gun.hp))
    assert (hints["weapons.0.capacity"], hints["weapons.1.capacity"]) == (str(gun.capacity), "無制限")


def test_the_cards_button_raises_a_gauge_as_far_as_its_maximum(fight):
    fight.override("set", who="c1", path="hp", value="-4")
    for gauge in fight.view()["cards"][0]["gauges"]:
        fight.override("set", who="c1", path=gauge["name"], value="+200")
    gauges = fight.view()["cards"][0]["gauges"]
    assert [gauge["value"] for gauge in gauges] == [gauge["maximum"] for gauge in gauges] != []
