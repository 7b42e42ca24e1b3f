import pytest

from tests.support.refusals import refused
from tests.support.story import Story, foe, person

GUN = "38口径リボルバー"

# The pre-emptive step


def gunslinger(name="Ann", who=person, **details):
    return who(name, skills={"拳銃": 60, "早撃ち": 40}, weapons=[GUN], **details)


@pytest.mark.parametrize(
    ("on", "asked"), [(["coc.preemptive-round"], ("Ann", "preemptive")), ([], ("Bob", "turn"))]
)
def test_free_actions_come_before_even_the_quickest_turn(on, asked):
    assert Story(gunslinger(), foe("Bob", DEX=18), on=["coc.quick-draw", *on]).asked == asked


def test_those_with_nothing_to_do_in_the_step_are_not_asked():
    assert Story(person("Ann"), foe("Bob", DEX=18), on=["coc.preemptive-round"]).asked == ("Bob", "turn")


def test_the_step_alone_lets_a_grappler_let_go_before_the_turns():
    rulings = {"coc.preemptive-round": {"always_ask": True}}
    fight = Story(person("Ann"), foe("Bob"), on=["coc.preemptive-round"], parameters=rulings)
    fight.skip_to("Ann")
    fight.choose("attack:組み付き", dice=[20])
    fight.skip_to("Ann", "preemptive", round=2)
    fight.choose("release")
    assert "held" not in fight["Bob"].effects


def test_the_step_offers_free_actions_only():
    fight = Story(gunslinger(), foe("Bob"), rules="house")
    assert set(fight.offered()) == {
        f"quick-draw:{GUN}",
        f"aim:{GUN}",
        f"drop:{GUN}",
        "shout",
        "trifle",
        "pass",
    }


def test_a_table_that_asks_everyone_lets_her_let_go_of_something_before_the_turns():
    rulings = {"coc.preemptive-round": {"always_ask": True}}
    fight = Story(person("Ann", weapons=["松明"]), foe("Bob"), rules="house", parameters=rulings)
    assert fight.asked == ("Ann", "preemptive")
    assert "drop:松明" in fight.offered()


def test_the_step_and_then_the_turns_go_by_dexterity():
    fight = Story(gunslinger(), gunslinger("Bob", foe, DEX=15), rules="house")
    order = []
    while fight.round == 1:
        order.append(fight.asked)
        fight.choose("pass")
    assert order == [("Bob", "preemptive"), ("Ann", "preemptive"), ("Bob", "turn"), ("Ann", "turn")]


# Delaying


def test_the_base_game_has_no_delay():
    assert not {"delay", "wait-out"} & set(Story(person("Ann"), foe("Bob")).offered())


def test_she_lets_him_go_first_and_still_has_her_action():
    fight = Story(person("Ann"), foe("Bob"), on=["coc.delay"])
    fight.choose("delay", initiative=9)
    assert fight.asked == ("Bob", "turn")
    fight.choose("pass")
    assert (fight.round, fight.asked) == (1, ("Ann", "turn"))
    assert "attack:こぶし" in fight.offered()


def test_a_delay_goes_as_far_as_minus_dexterity():
    fight = Story(person("Ann"), foe("Bob"), on=["coc.delay"])
    with refused("error-out-of-range", low=-12):
        fight.choose("delay", initiative=-13)
    fight.choose("delay", initiative=-12)
    fight.skip_to("Ann", round=1)
    assert "delay" not in fight.offered()


def test_time_spent_waiting_is_not_won_back():
    fight = Story(person("Ann"), foe("Bob"), on=["coc.delay"])
    fight.choose("delay", initiative=5)
    fight.skip_to("Ann", round=1)
    with refused("error-out-of-range", high=4):
        fight.choose("delay", initiative=6)


def test_initiative_is_back_at_dexterity_next_round():
    fight = Story(person("Ann"), foe("Bob"), on=["coc.delay"])
    fight.choose("delay", initiative=-12)
    fight.choose("pass")
    fight.choose("pass")
    assert (fight.round, fight.asked, fight["Ann"].initiative) == (2, ("Ann", "turn"), 12)


def test_waiting_past_the_limit_puts_her_after_everyone():
    fight = Story(person("Ann"), foe("Bob", DEX=18), rules="house")
    fight.choose("delay", initiative=-18)
    fight.choose("wait-out")
    assert fight.asked == ("Bob", "turn")
    fight.choose("pass")
    assert (fight.round, fight.asked) == (1, ("Ann", "turn"))


def test_waiting_past_the_limit_leaves_one_action_of_two():
    fight = Story(person("Ann"), foe("Bob"), rules="house")
    fight.choose("wait-out")
    fight.choose("pass")
    fight.choose("skill", skill="目星", dice=[50])
    assert fight.round == 2


def both_waiting(**setup):
    fight = Story(person("Ann"), foe("Bob"), on=["coc.delay"], **setup)
    fight.choose("delay", initiative=3)
    fight.choose("delay", initiative=3)
    return fight


@pytest.mark.parametrize(("choice", "order"), [("go-first", ["Ann", "Bob"]), ("go-last", ["Bob", "Ann"])])
def test_of_two_waiting_on_one_count_the_nimbler_picks_the_order(choice, order):
    fight = both_waiting()
    assert fight.asked == ("Ann", "advantage")
    fight.choose(choice)
    first = fight.asked
    fight.choose("pass")
    assert (fight.round, [first, fight.asked]) == (1, [(name, "turn") for name in order])


@pytest.mark.parametrize(("rulings", "usual"), [({}, "go-first"), ({"advantage": "last"}, "go-last")])
def test_a_table_sets_what_the_advantage_usually_is(rulings, usual):
    assert both_waiting(parameters={"coc.delay": rulings}).decision.default.key == usual
