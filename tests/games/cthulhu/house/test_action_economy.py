import pytest

from gunbai.text.phrases import InputError
from tests.support.refusals import refused
from tests.support.story import Story, foe, person

GUN = "32口径リボルバー"
PISTOL = "45口径オートマチック"
CLUB = "小さい棍棒"


def brawler(attacks, **details):
    return foe("Bob", weapons=[{"name": "キック", "chance": 90, "attacks": attacks}], **details)


def look_around(fight):
    fight.choose("skill", skill="目星", dice=[90])


# Actions in a round


@pytest.mark.parametrize(("on", "next_up"), [(["coc.action-economy"], "Ann"), ([], "Bob")])
def test_a_second_action_follows_the_first(on, next_up):
    fight = Story(person("Ann"), foe("Bob"), on=on)
    look_around(fight)
    assert fight.asked == (next_up, "turn")


def test_two_actions_and_one_move_and_no_more():
    fight = Story(person("Ann", position=(0, 0)), foe("Bob", position=(5, 0)), on=["coc.action-economy"])
    fight.choose("approach")
    assert fight.refusal("move").id == "no-move"
    look_around(fight)
    fight.choose("attack:こぶし", dice=[90])
    assert fight.asked == ("Bob", "turn")


def test_the_second_action_cannot_be_another_attack():
    fight = Story(person("Ann", position=(0, 0)), foe("Bob", position=(1, 0)), on=["coc.action-economy"])
    fight.choose("attack:こぶし", dice=[90])
    assert fight.refusal("attack:キック").id == "attacked"


def test_the_action_left_after_shooting_can_top_up_the_gun():
    ann = person("Ann", weapons=[{"name": PISTOL, "ammo": 2, "aimed": True}])
    fight = Story(ann, foe("Bob"), rules="house")
    fight.skip_to("Ann")
    fight.choose(f"attack:{PISTOL}", dice=[90])
    assert fight.asked == ("Ann", "turn")
    assert f"reload:{PISTOL}" in fight.offered()


def test_after_attacking_the_spare_action_parries_but_cannot_dodge():
    fight = Story(person("Ann"), foe("Bob"), on=["coc.action-economy"])
    fight.choose("attack:キック", dice=[90])
    fight.skip_to("Bob")
    fight.choose("attack:こぶし", dice=[30])
    assert "parry:こぶし" in fight.offered()
    assert fight.refusal("dodge").id == "committed"


def test_after_dodging_there_is_no_attack():
    fight = Story(person("Ann"), foe("Bob", DEX=15), on=["coc.action-economy"])
    fight.choose("attack:こぶし", dice=[30])
    fight.choose("dodge", dice=[10])
    fight.skip_to("Ann")
    assert fight.refusal("attack:こぶし").id == "dodged"


def test_a_parry_before_her_turn_leaves_her_one_action():
    fight = Story(person("Ann"), foe("Bob", DEX=15), on=["coc.action-economy"])
    fight.choose("attack:こぶし", dice=[30])
    fight.choose("parry:こぶし", dice=[30])
    fight.skip_to("Ann")
    look_around(fight)
    assert fight.round == 2


def test_with_both_actions_spent_she_cannot_defend():
    fight = Story(person("Ann"), foe("Bob"), on=["coc.action-economy"])
    look_around(fight)
    look_around(fight)
    fight.choose("attack:こぶし", dice=[30, 2])
    assert fight["Ann"].hp == 10


def test_a_table_can_make_defences_cost_nothing():
    rulings = {"coc.action-economy": {"defences_cost_an_action": False}}
    fight = Story(person("Ann"), foe("Bob"), on=["coc.action-economy"], parameters=rulings)
    look_around(fight)
    look_around(fight)
    fight.choose("attack:こぶし", dice=[30])
    assert "dodge" in fight.offered()


def test_a_defence_once_paid_for_repeats_for_free():
    fight = Story(person("Ann"), brawler(2), on=["coc.action-economy"])
    look_around(fight)
    fight.choose("pass")
    fight.choose("attack:キック", dice=[30])
    fight.choose("dodge", dice=[10])
    fight.choose("again:キック", dice=[30])
    assert "dodge" in fight.offered()
    assert fight.refusal("parry:こぶし").id == "no-action"


def test_all_of_a_guns_shots_fall_in_one_action():
    fight = Story(person("Ann", weapons=[GUN]), foe("Bob"), on=["coc.action-economy"])
    fight.choose(f"attack:{GUN}", dice=[90])
    fight.choose(f"again:{GUN}", dice=[90])
    fight.choose(f"again:{GUN}", dice=[90])
    assert fight["Ann"].weapon(GUN).ammo == 3
    fight.skip_to("Bob")
    fight.choose("pass")
    assert fight.round == 2


def test_in_the_base_game_the_next_shot_comes_later():
    fight = Story(person("Ann", weapons=[GUN]), foe("Bob"))
    fight.choose(f"attack:{GUN}", dice=[90])
    assert fight.asked == ("Bob", "turn")
    fight.choose("pass")
    assert fight.asked == ("Ann", "late-shot")


# Moving


def apart(metres, **setup):
    return Story(person("Ann", position=(0, 0)), foe("Bob", position=(metres, 0)), **setup)


@pytest.mark.parametrize(("on", "next_up"), [(["coc.move-action"], "Ann"), ([], "Bob")])
def test_moving_leaves_her_action(on, next_up):
    fight = apart(5, on=on)
    fight.choose("approach")
    assert fight.asked == (next_up, "turn")


def test_a_move_is_a_metre_a_point_and_comes_once():
    fight = apart(9, on=["coc.move-action"])
    with refused("error-too-far", limit=8):
        fight.choose("move", place=[8.1, 0])
    fight.choose("move", place=[8, 0])
    assert (fight["Ann"].position, fight.refusal("move").id) == ((8, 0), "no-move")


def test_a_table_can_lengthen_the_stride():
    fight = apart(30, on=["coc.move-action"], parameters={"coc.move-action": {"metres_per_point": 3}})
    fight.choose("approach")
    assert fight["Ann"].position == (24, 0)


def test_standing_up_takes_the_move_and_leaves_the_attack():
    fight = apart(1, on=["coc.move-action"])
    fight.gm("condition", who="Ann", condition="prone")
    fight.choose("stand")
    assert (fight.refusal("move").id, fight.chance("attack:こぶし")) == ("no-move", 50)


def test_in_the_base_game_standing_up_takes_the_turn():
    fight = apart(1)
    fight.gm("condition", who="Ann", condition="prone")
    fight.choose("stand")
    assert fight.asked == ("Bob", "turn")


# Free actions


def test_shouting_and_dropping_cost_neither_an_action_nor_initiative():
    fight = Story(person("Ann", weapons=[CLUB]), foe("Bob"), on=["coc.free-action"])
    fight.choose("shout", text="Run!")
    fight.choose(f"drop:{CLUB}")
    assert (fight["Ann"].initiative, fight["Ann"].weapon(CLUB).place) == (12, "dropped")
    assert "attack:こぶし" in fight.offered()


def test_a_weapon_may_be_dropped_in_the_preemptive_step_by_someone_who_is_not_asked():
    ann = person("Ann", skills={"拳銃": 60}, weapons=[{"name": GUN, "aimed": True}])
    fight = Story(ann, foe("Bob", weapons=[CLUB]), rules="house")
    assert fight.asked == ("Ann", "preemptive")
    fight.gm(f"drop:{CLUB}")
    assert (fight["Bob"].in_hand, fight.asked) == ([], ("Ann", "preemptive"))
    assert fight.log()[-1] == f"Bob: {CLUB}が手を離れ、足元に落ちた"


def test_a_chant_may_be_given_up_on_anothers_turn():
    fight = Story(person("Ann", spells=["深淵の息"]), foe("Bob"), on=["coc.free-action"])
    fight.choose("cast:深淵の息")
    fight.skip_to("Bob")
    fight.gm("stop-chant")
    assert ("chanting" in fight["Ann"].effects, fight.asked) == (False, ("Bob", "turn"))


def test_a_free_action_out_of_turn_has_its_cost_in_initiative():
    costly = {"coc.free-action": {"shout": 3}}
    fight = Story(person("Ann"), foe("Bob"), foe("Cat", DEX=9), on=["coc.free-action"], parameters=costly)
    fight.skip_to("Ann")
    fight.gm("shout", who="Bob", text="待て")
    fight.choose("pass")
    assert (fight["Bob"].initiative, fight.asked) == (10 - 3, ("Cat", "turn"))


def test_the_stunned_do_nothing_out_of_turn_either():
    fight = Story(person("Ann"), foe("Bob", weapons=[CLUB]), rules="house")
    fight.gm("condition", who="Bob", condition="stunned")
    with pytest.raises(InputError, match="no-option"):
        fight.gm(f"drop:{CLUB}")


def test_the_base_game_has_no_such_free_actions():
    fight = Story(person("Ann", weapons=[CLUB]), foe("Bob"))
    assert not {"shout", "trifle", f"drop:{CLUB}"} & set(fight.offered())


@pytest.mark.parametrize(("cost", "next_up"), [(1, "Ann"), (3, "Bob")])
def test_the_keeper_prices_an_improvised_action_and_another_may_get_in_first(cost, next_up):
    fight = Story(person("Ann"), foe("Bob"), on=["coc.free-action"])
    fight.choose("trifle", text="kicks the door shut")
    assert fight.decision.referee
    fight.choose("set-price", initiative_cost=cost)
    assert (fight["Ann"].initiative, fight.asked) == (12 - cost, (next_up, "turn"))


def test_overtaken_after_a_costly_shout_she_still_gets_her_action():
    rulings = {"coc.free-action": {"shout": 3}}
    fight = Story(person("Ann"), foe("Bob"), on=["coc.free-action"], parameters=rulings)
    fight.choose("shout")
    assert fight.asked == ("Bob", "turn")
    fight.choose("pass")
    assert (fight.round, fight.asked) == (1, ("Ann", "turn"))
    assert "attack:こぶし" in fight.offered()


@pytest.mark.parametrize(("verdict", "more"), [("yes", True), ("no", False)])
def test_free_actions_go_on_for_as_long_as_the_keeper_allows(verdict, more):
    rulings = {"coc.free-action": {"unquestioned": 2}}
    fight = Story(person("Ann"), foe("Bob"), on=["coc.free-action"], parameters=rulings)
    fight.choose("shout")
    fight.choose("shout")
    fight.choose(verdict)
    assert ("shout" in fight.offered()) is more


def test_aiming_a_handgun_costs_a_point_and_loses_a_tie():
    fight = Story(person("Ann", weapons=[GUN]), foe("Bob", DEX=12), rules="house", dice=[10, 90])
    fight.choose(f"aim:{GUN}")
    assert (fight["Ann"].initiative, fight.asked) == (11, ("Bob", "turn"))
    fight.choose("pass")
    assert (fight.round, fight.chance(f"attack:{GUN}")) == (1, 20)
