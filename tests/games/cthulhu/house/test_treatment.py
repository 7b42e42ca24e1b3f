import pytest

from tests.support.story import Story, foe, person


def cy_is_dying(**setup):
    """In the first round, so that untended he dies as the second ends."""
    fight = Story(
        person("Ann", skills={"応急手当": 60, "医学": 40}), person("Cy", DEX=8), foe("Bob"), **setup
    )
    fight.skip_to("Ann")
    fight.gm("damage", who="Cy", damage="12")
    return fight


# Stopping the bleeding


@pytest.mark.parametrize(("on", "hp"), [(["coc.know-first-aid"], -1), ([], 0)])
def test_the_dying_lose_a_point_as_the_round_ends(on, hp):
    fight = cy_is_dying(on=on)
    fight.skip_to("Ann", round=2)
    assert fight["Cy"].hp == hp


def test_a_table_can_quicken_the_bleeding():
    fight = cy_is_dying(on=["coc.know-first-aid"], parameters={"coc.know-first-aid": {"bleeding": 3}})
    fight.skip_to("Ann", round=2)
    assert fight["Cy"].hp == -3


def test_knowledge_is_no_help_in_the_base_game():
    assert "stabilise" not in cy_is_dying().offered()


def test_a_know_roll_keeps_him_alive_but_heals_nothing():
    fight = cy_is_dying(on=["coc.know-first-aid"])
    assert fight.chance("stabilise") == 50
    fight.choose("stabilise", dice=[50])
    assert fight.asked == ("Bob", "turn")
    fight.skip_to("Ann", round=5)
    assert (fight["Cy"].hp, "dead" in fight["Cy"].effects) == (0, False)


def test_after_a_failed_know_roll_he_dies_on_time():
    fight = cy_is_dying(on=["coc.know-first-aid"])
    fight.choose("stabilise", dice=[51])
    fight.skip_to("Ann", round=3)
    assert "dead" in fight["Cy"].effects


def test_a_new_wound_restarts_the_bleeding_and_the_clock():
    fight = cy_is_dying(on=["coc.know-first-aid"])
    fight.choose("stabilise", dice=[50])
    fight.skip_to("Ann", round=3)
    fight.gm("damage", who="Cy", damage="2")
    fight.skip_to("Ann", round=4)
    assert (fight["Cy"].hp, "dead" in fight["Cy"].effects) == (-3, False)
    fight.skip_to("Ann", round=5)
    assert "dead" in fight["Cy"].effects


def test_the_merely_wounded_need_no_stabilising():
    fight = Story(person("Ann"), foe("Bob"), on=["coc.know-first-aid"])
    fight.gm("damage", who="Ann", damage="3")
    assert "stabilise" not in fight.offered()


# Concentration


@pytest.mark.parametrize("skill", ["応急手当", "医学"])
def test_treatment_is_rolled_on_the_healers_next_turn(skill):
    fight = cy_is_dying(on=["coc.special-action"])
    fight.choose(f"treat:{skill}")
    assert fight["Cy"].hp == 0
    fight.choose("pass", dice=[40, 2])
    assert (fight["Cy"].hp, fight.round, fight.asked) == (2, 2, ("Ann", "turn"))


def test_in_the_base_game_treatment_is_rolled_at_once():
    fight = cy_is_dying()
    fight.choose("treat:応急手当", dice=[40, 2])
    assert (fight["Cy"].hp, fight.round) == (2, 1)


def test_psychoanalysis_takes_a_round_too():
    cast = person("Ann", skills={"精神分析": 60}), person("Cy", DEX=8), foe("Bob")
    fight = Story(*cast, on=["coc.special-action"])
    fight.skip_to("Ann")
    fight.gm("condition", who="Cy", condition="insane")
    fight.choose("treat:精神分析")
    assert "insane" in fight["Cy"].effects
    fight.choose("pass")
    fight.skip_to("Bob", "name-parry")
    fight.choose("name-parry", dice=[60])
    assert "insane" not in fight["Cy"].effects


@pytest.mark.parametrize(("answer", "dice"), [("dodge", [10]), ("pass", [1])], ids=["dodging", "hurt"])
def test_dodging_or_being_hurt_breaks_the_treatment(answer, dice):
    fight = cy_is_dying(on=["coc.special-action"])
    fight.choose("treat:応急手当")
    fight.choose("attack:こぶし", dice=[30])
    fight.choose(answer, dice=dice)
    assert (fight.round, fight.asked, fight["Cy"].hp) == (2, ("Ann", "turn"), 0)


def test_a_blow_that_misses_breaks_nothing():
    fight = cy_is_dying(on=["coc.special-action"])
    fight.choose("treat:応急手当")
    fight.choose("attack:こぶし", dice=[90, 40, 2])
    assert fight["Cy"].hp == 2


def test_attacking_with_the_second_action_breaks_the_treatment():
    fight = cy_is_dying(rules="house")
    fight.choose("treat:応急手当")
    fight.choose("attack:こぶし", dice=[90])
    fight.skip_to("Ann", round=2)
    assert fight["Cy"].hp == -1


def test_treatment_begun_in_his_last_round_holds_off_death():
    fight = cy_is_dying(on=["coc.special-action"])
    fight.skip_to("Ann", round=2)
    fight.choose("treat:応急手当")
    fight.choose("pass", dice=[40, 1])
    assert (fight["Cy"].hp, "dead" in fight["Cy"].effects) == (1, False)


def test_a_table_can_let_the_clock_run_during_treatment():
    fight = cy_is_dying(on=["coc.special-action"], parameters={"coc.special-action": {"pauses_death": False}})
    fight.skip_to("Ann", round=2)
    fight.choose("treat:応急手当")
    fight.choose("pass")
    assert "dead" in fight["Cy"].effects


def test_treatment_pauses_the_clock_but_not_the_bleeding():
    fight = cy_is_dying(rules="house")
    fight.skip_to("Ann", round=2)
    fight.choose("treat:応急手当")
    fight.skip_to("Bob")
    fight.choose("pass", dice=[40, 3])
    assert (fight["Cy"].hp, "dead" in fight["Cy"].effects) == (1, False)


def test_she_stops_the_bleeding_at_once_and_then_begins_first_aid():
    fight = cy_is_dying(rules="house")
    fight.choose("stabilise", dice=[50])
    fight.choose("treat:応急手当")
    fight.choose("pass", dice=[40, 3])
    assert fight["Cy"].hp == 3


# Spells


@pytest.mark.parametrize(("on", "offered"), [(["coc.special-action"], True), ([], False)])
def test_a_harmful_spell_is_no_attack_so_she_can_still_dodge(on, offered):
    fight = Story(person("Ann", spells=["凍える灯"]), foe("Bob"), on=on)
    fight.choose("cast:凍える灯", dice=[3])
    fight.choose("attack:こぶし", dice=[30])
    assert ("dodge" in fight.offered()) is offered


def test_she_can_punch_and_cast_in_one_round():
    fight = Story(person("Ann", spells=["影縫い"]), foe("Bob"), rules="house")
    fight.choose("attack:こぶし", dice=[90])
    assert fight.asked == ("Ann", "turn")
    assert "cast:影縫い" in fight.offered()


def test_walking_away_from_the_patient_breaks_the_treatment_at_once():
    cast = (
        person("Ann", position=(0, 0)),
        person("Cy", DEX=5, hp=0, position=(1, 0)),
        foe("Bob", position=(30, 0)),
    )
    fight = Story(*cast, rules="house")
    fight.choose("treat:応急手当")
    fight.choose("move", place=[0, 8])
    assert "treating" not in fight["Ann"].effects


@pytest.mark.parametrize("ruling", [True, False])
def test_first_aid_that_is_not_enough_to_save_still_stops_the_bleeding(ruling):
    cast = person("Ann"), person("Cy", DEX=5, hp=-4), foe("Bob")
    fight = Story(
        *cast, on=["coc.know-first-aid"], parameters={"coc.know-first-aid": {"first_aid_too": ruling}}
    )
    fight.choose("treat:応急手当", dice=[30, 1])
    assert (fight["Cy"].hp, "stable" in fight["Cy"].effects) == (-3, ruling)
