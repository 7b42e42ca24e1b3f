import pytest

from tests.support.story import Story, foe, person


def order(fight):
    """Who has a turn in the rest of this round, if all of them pass."""
    names, round = [], fight.round
    while fight.round == round:
        if fight.asked[1] == "turn":
            names.append(fight.asked[0])
        fight.choose(fight.decision.default.key)
    return names


def test_turns_go_from_the_highest_dex_down():
    fight = Story(person("Ann", DEX=8), person("Cy", DEX=17), foe("Bob", DEX=11))
    assert order(fight) == ["Cy", "Bob", "Ann"]


@pytest.mark.parametrize(("dice", "names"), [([20, 70], ["Ann", "Bob"]), ([70, 20], ["Bob", "Ann"])])
def test_the_lower_roll_wins_a_tie_for_the_whole_fight(dice, names):
    fight = Story(person("Ann"), foe("Bob", DEX=12), dice=dice)
    assert order(fight) == order(fight) == names


def test_a_table_may_roll_for_ties_every_round():
    every_round = {"coc.base.round": {"reroll_ties": True}}
    fight = Story(person("Ann"), foe("Bob", DEX=12), parameters=every_round, dice=[20, 70])
    fight.choose("pass")
    fight.choose("pass", dice=[70, 20])
    assert (fight.round, fight.asked) == (2, ("Bob", "turn"))


def test_a_tied_tie_break_is_rolled_again():
    fight = Story(person("Ann"), foe("Bob", DEX=12), dice=[40, 40, 70, 20])
    assert fight.asked == ("Bob", "turn")


def test_the_unconscious_lose_their_turns():
    fight = Story(person("Ann"), person("Cy", DEX=17, hp=2), foe("Bob"))
    assert order(fight) == ["Ann", "Bob"]


def test_a_change_of_dex_moves_a_turn_that_is_still_to_come():
    fight = Story(person("Ann"), person("Cy", DEX=5), foe("Bob"))
    fight.skip_to("Ann")
    fight.gm("set", who="Cy", path="DEX", value="11")
    assert order(fight) == ["Ann", "Cy", "Bob"]


def test_a_latecomer_has_a_turn_in_the_same_round():
    fight = Story(person("Ann"), foe("Bob"))
    fight.gm("add", character="狂信者", side="enemy")
    assert order(fight) == ["Ann", "狂信者", "Bob"]


@pytest.mark.parametrize(("dex", "first"), [(9, ["Bob", "Ann"]), (7, ["Ann", "Bob"])])
def test_the_surprised_act_at_half_dex_for_one_round(dex, first):
    fight = Story(person("Ann", DEX=16, surprised="partly"), foe("Bob", DEX=dex))
    assert (order(fight), order(fight)) == (first, ["Ann", "Bob"])


def test_the_partly_surprised_may_still_attack():
    fight = Story(person("Ann", surprised="partly"), foe("Bob"))
    fight.skip_to("Ann")
    assert "attack:こぶし" in fight.offered()


def test_the_completely_surprised_cannot_attack_until_round_two():
    fight = Story(person("Ann", surprised="completely"), foe("Bob"))
    fight.skip_to("Ann")
    assert fight.refusal("attack:こぶし").rule == "coc.base.surprise"
    fight.skip_to("Ann", round=2)
    assert "attack:こぶし" in fight.offered()


def test_complete_surprise_forfeits_an_aimed_shot():
    gun = {"name": "拳銃", "aimed": True}
    fight = Story(person("Ann", surprised="completely", weapons=[gun]), foe("Bob"))
    assert fight.asked == ("Bob", "turn")


def test_the_completely_surprised_may_still_defend():
    fight = Story(person("Ann"), foe("Bob", surprised="completely"))
    fight.choose("attack:こぶし", dice=[30])
    assert {"dodge", "parry:こぶし"} <= set(fight.offered())


def test_surprise_from_behind_allows_no_defence():
    fight = Story(person("Ann"), foe("Bob", surprised="behind"))
    fight.choose("attack:こぶし", dice=[30, 3])
    assert fight["Bob"].hp == 9
