from tests.support.story import Story, foe, person


def apart(metres, **setup):
    return Story(person("Ann", position=(0, 0)), foe("Bob", position=(metres, 0)), **setup)


def prone(**setup):
    fight = Story(person("Ann", weapons=["拳銃"], skills={"回避": 60}), foe("Bob"), **setup)
    fight.gm("condition", who="Ann", condition="prone")
    return fight


def test_a_fist_needs_its_target_within_reach():
    assert apart(5).refusal("attack:こぶし").id == "too-far"


def test_an_action_covers_as_many_metres_as_ones_move():
    fight = apart(20)
    fight.choose("approach")
    assert (fight["Ann"].position, fight.asked) == ((8, 0), ("Bob", "turn"))


def test_an_approach_stops_within_reach():
    fight = apart(5)
    fight.choose("approach")
    assert "attack:こぶし" in fight.offered()


def test_a_table_may_lengthen_the_stride():
    fight = apart(20, parameters={"coc.base.movement": {"metres_per_point": 3}})
    fight.choose("move", place=[0, 24])
    assert fight["Ann"].position == (0, 24)


def test_the_prone_lose_twenty_in_melee_but_shoot_as_well_as_ever():
    fight = prone()
    assert (fight.chance("attack:こぶし"), fight.chance("attack:拳銃")) == (30, 20)


def test_the_prone_lose_twenty_on_a_dodge_but_not_on_a_parry():
    fight = prone()
    fight.choose("pass")
    fight.choose("attack:こぶし", dice=[30])
    assert (fight.chance("dodge"), fight.chance("parry:こぶし")) == (40, 50)


def test_the_penalty_takes_no_chance_below_zero():
    assert prone().chance("attack:頭突き") == 0


def test_a_table_may_change_the_penalty():
    assert prone(parameters={"coc.base.prone": {"penalty": -10}}).chance("attack:こぶし") == 40


def test_standing_up_takes_the_turn():
    fight = prone()
    fight.choose("stand")
    assert ("prone" in fight["Ann"].effects, fight.asked) == (False, ("Bob", "turn"))


def test_the_prone_must_stand_before_they_run():
    assert prone().refusal("flee").rule == "coc.base.prone"


def test_the_last_to_flee_leaves_the_field_to_the_enemy():
    fight = Story(person("Ann"), foe("Bob"))
    fight.choose("flee")
    assert fight.outcome.winner == "enemy"
    assert "coc.base.escape" in fight.fired
