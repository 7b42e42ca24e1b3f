"""A player does what needs no turn through the overrides, for their own characters alone."""

import pytest

GUN, KNIFE = "drop:38口径リボルバー", "drop:小型ナイフ"
ARMED = """
    game = "cthulhu"
    combatant = [
        { like = "狂信者", name = "朝倉", side = "party", weapons = ["小型ナイフ"] },
        { like = "狂信者", name = "水野", side = "party", weapons = ["小型ナイフ"] },
        { like = "狂信者", name = "門番", side = "enemy", weapons = ["38口径リボルバー"] },
    ]
"""


@pytest.fixture
def fight(site):
    return site.host(ARMED)


def acts(site, key):
    listed = site.get(f"/api/{key}/overrides").json()
    return {
        one["key"]: [choice["value"] for choice in one["blanks"][0]["choices"]]
        for one in listed
        if one["group"] == "いつでもできる行動"
    }


def in_hand(fight):
    return [bool(fight[id].in_hand) for id in ("c1", "c2", "c3")]


def test_each_seat_is_offered_its_own_characters_acts(site, fight):
    assert acts(site, fight.players[1]) == {KNIFE: ["c2"], "shout": ["c2"]}
    assert acts(site, fight.gm) == {GUN: ["c3"], KNIFE: ["c1", "c2"], "shout": ["c1", "c2", "c3"]}
    assert acts(site, fight.spectator) == {}


def test_it_is_the_characters_own_act_which_leaves_the_open_question_and_can_be_undone(fight):
    reply = fight.suggested()
    for _ in range(2):
        fight.send(fight.players[1], "override", option=KNIFE, once="a").raise_for_status()
    assert in_hand(fight) == [True, False, True]
    assert fight.log(fight.spectator)[-1] == "水野: 小型ナイフが手を離れ、足元に落ちた"
    assert fight.suggested()["question"] == reply["question"]
    fight.send(fight.gm, "undo", moment=fight.view()["moment"]).raise_for_status()
    assert in_hand(fight) == [True, True, True]


@pytest.mark.parametrize(
    ("option", "args"),
    [
        (KNIFE, {"who": "c1"}),
        (KNIFE, {"who": "c2", "WHO": "c1"}),
        (KNIFE, {"Who": "c1"}),
        (KNIFE, {"who": ["c2"]}),
        (GUN, {"who": "c3"}),
        (GUN, {}),
        ("order", {"people": ["c2"], "PEOPLE": ["c1"], "order": "defence-dodge"}),
    ],
)
def test_a_player_acts_for_nobody_else(fight, option, args):
    log = fight.log()
    assert fight.send(fight.players[1], "override", option=option, args=args).is_client_error
    assert fight.log() == log


def test_a_refusal_does_not_tell_what_a_foe_holds(fight):
    held, unheard_of = (fight.send(fight.players[0], "override", option=key) for key in (GUN, "drop:槍"))
    assert (held.status_code, held.json()) == (unheard_of.status_code, unheard_of.json())


def test_a_card_has_the_acts_of_that_character_for_those_who_play_them(site, fight):
    def card(key, id):
        return site.get(f"/table/{key}/card/{id}").text

    assert ["小型ナイフを手放す" in card(fight.players[0], id) for id in ("c1", "c2")] == [True, False]
    assert ["小型ナイフを手放す" in card(fight.gm, id) for id in ("c2", "c3")] == [True, False]
