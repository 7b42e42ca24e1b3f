import pytest

from tests.support.story import Story, foe, person


def test_an_attack_ends_the_turn():
    fight = Story(person("Ann"), foe("Bob"))
    fight.choose("attack:こぶし", dice=[90])
    assert fight.asked == ("Bob", "turn")
    assert "coc.base.one-action" in fight.fired


def test_whoever_dodged_cannot_attack_until_the_next_round():
    fight = Story(person("Ann"), foe("Bob"))
    fight.choose("attack:こぶし", dice=[30])
    fight.choose("dodge", dice=[10])
    assert fight.refusal("attack:こぶし").rule == "coc.base.attack-or-dodge"
    fight.skip_to("Bob", round=2)
    assert "attack:こぶし" in fight.offered()


def test_a_failed_dodge_costs_the_attack_too():
    fight = Story(person("Ann"), foe("Bob"))
    fight.choose("attack:こぶし", dice=[30])
    fight.choose("dodge", dice=[90, 1])
    assert fight.refusal("attack:こぶし").id == "dodged"


def test_whoever_attacked_may_parry_but_not_dodge():
    fight = Story(person("Ann"), foe("Bob"))
    fight.choose("attack:こぶし", dice=[90])
    fight.choose("attack:こぶし", dice=[30])
    assert fight.refusal("dodge").id == "committed"
    assert "parry:こぶし" in fight.offered()


def test_whoever_parried_may_still_attack():
    fight = Story(person("Ann"), foe("Bob"))
    fight.choose("attack:こぶし", dice=[30])
    fight.choose("parry:こぶし", dice=[30])
    assert "attack:こぶし" in fight.offered()


def test_an_action_other_than_an_attack_leaves_the_dodge():
    fight = Story(person("Ann"), foe("Bob"))
    fight.choose("skill", skill="目星", dice=[90])
    fight.choose("attack:こぶし", dice=[30])
    assert "dodge" in fight.offered()


@pytest.mark.parametrize(("first", "second"), [("dodge", "parry:こぶし"), ("parry:こぶし", "dodge")])
def test_one_round_has_room_for_a_dodge_and_a_parry(first, second):
    fight = Story(person("Ann", weapons=[{"name": "こぶし", "attacks": 2}]), foe("Bob"))
    fight.choose("attack:こぶし", dice=[30])
    fight.choose(first, dice=[10])
    fight.choose("again:こぶし", dice=[30])
    fight.choose(second, dice=[10])
    assert (fight.asked, fight["Bob"].hp) == (("Bob", "turn"), 12)


def test_a_table_may_allow_a_dodge_and_an_attack_together():
    fight = Story(person("Ann"), foe("Bob"), off=["coc.base.attack-or-dodge"])
    fight.choose("attack:こぶし", dice=[30])
    fight.choose("dodge", dice=[10])
    assert "attack:こぶし" in fight.offered()
