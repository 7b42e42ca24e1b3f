import pytest

from tests.support.story import Story, foe, person

GUN = "38口径リボルバー"

# Iai


def swordswoman(**details):
    return person("Ann", **{"skills": {"日本刀": 70, "居合": 55}, "weapons": ["日本刀"], **details})


def test_the_cut_from_the_sheath_rolls_iai_and_leaves_the_rounds_attack():
    fight = Story(swordswoman(), foe("Bob"), on=["coc.iai"])
    assert fight.chance("iai:日本刀") == 55
    fight.choose("iai:日本刀", dice=[55])
    fight.choose("pass", dice=[5])
    assert (fight["Bob"].hp, fight.asked) == (7, ("Ann", "turn"))
    assert "attack:日本刀" in fight.offered()


def test_the_base_game_has_no_iai():
    assert "iai:日本刀" not in Story(swordswoman(), foe("Bob")).offered()


def test_skill_with_the_katana_is_not_skill_in_iai():
    fight = Story(swordswoman(skills={"日本刀": 90}), foe("Bob"), on=["coc.iai"])
    assert "iai:日本刀" not in fight.offered()


def test_iai_needs_a_katana():
    fight = Story(swordswoman(weapons=["サーベル"]), foe("Bob"), on=["coc.iai"])
    assert not [key for key in fight.offered() if key.startswith("iai")]


def test_a_drawn_sword_cannot_be_drawn_again():
    fight = Story(swordswoman(), foe("Bob"), on=["coc.iai"])
    fight.choose("iai:日本刀", dice=[90])
    fight.skip_to("Ann", round=2)
    assert fight.refusal("iai:日本刀").id == "not-sheathed"


def test_the_cut_can_fell_an_attacker_before_his_blow():
    fight = Story(swordswoman(), foe("Bob", DEX=15), on=["coc.iai"])
    fight.choose("attack:こぶし")
    assert fight.asked == ("Ann", "threat")
    fight.choose("iai:日本刀", dice=[50])
    fight.choose("pass", dice=[10])
    assert (fight["Ann"].hp, fight.outcome.winner) == (12, "party")


def test_the_cut_is_offered_in_the_preemptive_step():
    fight = Story(swordswoman(), foe("Bob", DEX=15), rules="house")
    assert fight.asked == ("Ann", "preemptive")
    assert "iai:日本刀" in fight.offered()


@pytest.mark.parametrize("bars_dodge", [True, False])
def test_the_cut_rules_out_a_dodge_unless_the_table_says_otherwise(bars_dodge):
    rulings = {} if bars_dodge else {"coc.iai": {"bars_dodge": False}}
    fight = Story(swordswoman(), foe("Bob"), on=["coc.iai"], parameters=rulings)
    fight.choose("iai:日本刀", dice=[90])
    fight.choose("pass")
    fight.choose("attack:こぶし", dice=[30])
    assert ("dodge" in fight.offered()) is not bars_dodge


def test_a_parry_from_the_sheath_rolls_iai_and_draws_the_sword():
    fight = Story(swordswoman(), foe("Bob", DEX=15), on=["coc.iai"])
    fight.choose("attack:キック")
    fight.choose("pass", dice=[20])
    assert fight.chance("iai-parry:日本刀") == 55
    fight.choose("iai-parry:日本刀", dice=[55, 6])
    assert (fight["Ann"].hp, fight["Ann"].weapon("日本刀").place) == (12, "hand")


def test_a_parry_from_the_sheath_costs_no_action():
    fight = Story(swordswoman(), foe("Bob", DEX=15), rules="house")
    fight.skip_to("Bob")
    fight.choose("attack:キック")
    fight.choose("pass", dice=[20])
    fight.choose("iai-parry:日本刀", dice=[55])
    fight.choose("skill", skill="目星", dice=[50])
    assert fight.asked == ("Ann", "turn")
    assert "attack:日本刀" in fight.offered()


@pytest.mark.parametrize(("roll", "place"), [(70, "sheathed"), (71, "hand")])
def test_sheathing_takes_a_katana_roll_and_the_action_either_way(roll, place):
    fight = Story(swordswoman(weapons=[{"name": "日本刀", "place": "hand"}]), foe("Bob"), on=["coc.iai"])
    fight.choose("sheathe:日本刀", dice=[roll])
    assert fight["Ann"].weapon("日本刀").place == place
    assert fight.asked == ("Bob", "turn") or fight.refusal("attack:こぶし").id == "no-action"


def test_no_sheathing_until_the_round_after_the_draw():
    fight = Story(swordswoman(), foe("Bob"), on=["coc.iai"])
    fight.choose("iai:日本刀", dice=[90])
    assert fight.refusal("sheathe:日本刀").id == "just-drawn"
    fight.skip_to("Ann", round=2)
    assert "sheathe:日本刀" in fight.offered()


@pytest.mark.parametrize(("per_round", "asked"), [(1, ("Bob", "turn")), (2, ("Ann", "turn"))])
def test_sheathed_at_once_the_sword_cuts_again_only_if_the_table_allows(per_round, asked):
    rulings = {"coc.iai": {"sheathe_at_once": True, "per_round": per_round}}
    fight = Story(swordswoman(), foe("Bob"), on=["coc.iai"], parameters=rulings)
    fight.choose("iai:日本刀", dice=[90])
    fight.choose("sheathe:日本刀", dice=[30])
    assert fight.asked == asked


# The quick draw


def gunslinger(**details):
    return person("Ann", **{"skills": {"拳銃": 60, "早撃ち": 40}, "weapons": [GUN], **details})


def test_a_quick_draw_fires_a_free_shot():
    fight = Story(gunslinger(), foe("Bob"), on=["coc.quick-draw"])
    fight.choose(f"quick-draw:{GUN}", dice=[40, 60])
    fight.choose("pass", dice=[5])
    assert (fight["Bob"].hp, fight.asked) == (7, ("Ann", "turn"))
    assert f"attack:{GUN}" in fight.offered()


def test_a_failed_draw_fires_nothing_and_cannot_be_tried_again():
    fight = Story(gunslinger(), foe("Bob"), on=["coc.quick-draw"])
    fight.choose(f"quick-draw:{GUN}", dice=[41])
    assert fight["Ann"].weapon(GUN).ammo == 6
    assert fight.refusal(f"quick-draw:{GUN}").id == "used-up"


def test_a_table_can_allow_two_draws_a_round():
    rulings = {"coc.quick-draw": {"per_round": 2}}
    fight = Story(gunslinger(), foe("Bob"), on=["coc.quick-draw"], parameters=rulings)
    fight.choose(f"quick-draw:{GUN}", dice=[41])
    assert f"quick-draw:{GUN}" in fight.offered()


@pytest.mark.parametrize(
    ("details", "on"),
    [
        ({}, []),
        ({"skills": {"拳銃": 60, "早撃ち": 1}}, ["coc.quick-draw"]),
        ({"weapons": ["ボルトアクションライフル"]}, ["coc.quick-draw"]),
    ],
    ids=["base-game", "unlearnt", "rifle"],
)
def test_no_quick_draw(details, on):
    fight = Story(gunslinger(**details), foe("Bob"), on=on)
    assert not [key for key in fight.offered() if key.startswith("quick-draw")]


def test_she_shoots_first_when_attacked_and_then_cannot_dodge():
    fight = Story(gunslinger(), foe("Bob", DEX=15), on=["coc.quick-draw"])
    fight.choose("attack:こぶし")
    fight.choose(f"quick-draw:{GUN}", dice=[40, 60, 3, 30])
    assert (fight["Bob"].hp, fight.asked) == (9, ("Ann", "defence"))
    assert "dodge" not in fight.offered()


def test_a_table_can_let_her_dodge_after_drawing():
    rulings = {"coc.quick-draw": {"bars_dodge": False}}
    fight = Story(gunslinger(), foe("Bob", DEX=15), on=["coc.quick-draw"], parameters=rulings)
    fight.choose("attack:こぶし")
    fight.choose(f"quick-draw:{GUN}", dice=[41, 30])
    assert "dodge" in fight.offered()


def test_no_quick_draw_while_held():
    fight = Story(gunslinger(), foe("Bob", DEX=15), on=["coc.quick-draw"])
    fight.choose("attack:組み付き")
    fight.choose("pass", dice=[20])
    fight.skip_to("Ann")
    assert fight.refusal(f"quick-draw:{GUN}").id == "held"


@pytest.mark.parametrize(("rulings", "chance"), [({}, 60), ({"counts_as_aimed": False}, 12)])
def test_the_drawn_shot_counts_as_aimed_unless_the_table_says_otherwise(rulings, chance):
    fight = Story(gunslinger(), foe("Bob"), rules="house", parameters={"coc.quick-draw": rulings})
    assert fight.asked == ("Ann", "preemptive")
    fight.choose(f"quick-draw:{GUN}", dice=[40, 90])
    assert fight.checks()[-1].chance.total == chance


def test_a_draw_on_her_turn_makes_the_next_shot_a_repeat():
    fight = Story(gunslinger(weapons=[{"name": GUN, "aimed": True}]), foe("Bob"), rules="house")
    fight.skip_to("Ann")
    fight.choose(f"quick-draw:{GUN}", dice=[40, 90])
    assert fight.chance(f"attack:{GUN}") == 40
