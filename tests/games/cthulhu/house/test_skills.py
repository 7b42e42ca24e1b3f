import pytest

from tests.support.story import Story, foe, person

# Psychology


@pytest.mark.parametrize(("on", "audience"), [(["coc.open-psychology"], None), ([], ())])
def test_psychology_comes_out_from_behind_the_screen(on, audience):
    fight = Story(person("Ann"), foe("Bob"), on=on)
    fight.choose("skill", skill="心理学", dice=[40])
    assert fight.checks()[-1].audience == audience


def test_psychology_called_for_by_the_keeper_is_open_too():
    fight = Story(person("Ann"), foe("Bob"), on=["coc.open-psychology"])
    fight.gm("check", people=["Ann"], skill="心理学", dice=[40])
    assert fight.checks()[-1].audience is None


# The Mythos


def scholar(mythos, on=("coc.mythos-recall",), **setup):
    return Story(person("Ann", skills={"クトゥルフ神話": mythos}), foe("Bob"), on=on, **setup)


def test_recalling_the_mythos_costs_sanity_and_needs_no_roll():
    fight = scholar(34)
    fight.choose("recall", dice=[3])
    fight.choose("impart")
    assert (fight["Ann"].san, fight.checks()) == (47, [])


@pytest.mark.parametrize(("mythos", "die"), [(34, "1D3"), (40, "1D4"), (5, " 1 ")])
def test_the_cost_of_recall_grows_with_the_skill(mythos, die):
    assert any(die in line for line in scholar(mythos).consequences("recall"))


def test_the_mythos_is_no_longer_rolled():
    assert scholar(34).refusal("mythos").rule == "coc.mythos-recall"


def test_in_the_base_game_the_mythos_is_an_ordinary_roll():
    fight = scholar(34, on=[])
    assert "recall" not in fight.offered()
    fight.choose("mythos", dice=[35])
    assert (fight.checks()[-1].grade, fight["Ann"].san) == ("failure", 50)


@pytest.mark.parametrize(("mythos", "offered"), [(0, False), (1, True)])
def test_recall_needs_some_knowledge_of_the_mythos(mythos, offered):
    assert ("recall" in scholar(mythos).offered()) is offered


def test_a_table_can_ask_more_of_those_who_recall():
    assert "recall" not in scholar(9, parameters={"coc.mythos-recall": {"needs": 10}}).offered()


def test_the_keeper_says_what_is_learnt_and_what_it_costs():
    fight = scholar(34)
    fight.choose("recall", dice=[1])
    assert fight.decision.referee
    fight.choose("impart", knowledge="It fears salt", further_loss="1D4", dice=[2])
    assert fight["Ann"].san == 47
    assert any("It fears salt" in line for line in fight.log())


def test_both_losses_together_can_threaten_madness():
    fight = scholar(34)
    fight.choose("recall", dice=[3])
    fight.choose("impart", further_loss="2", dice=[50, 4])
    assert fight.asked == ("Ann", "bout")


def test_a_table_can_set_the_usual_further_loss():
    fight = scholar(34, parameters={"coc.mythos-recall": {"further_loss": "2"}})
    fight.choose("recall", dice=[1])
    fight.choose("impart")
    assert fight["Ann"].san == 47


# Standing in


@pytest.mark.parametrize(("on", "chance"), [(["coc.skill-substitution"], 40), ([], 15)])
def test_a_handgunner_fires_a_submachine_gun_without_her_starting_value(on, chance):
    fight = Story(person("Ann", skills={"拳銃": 60}, weapons=["トンプソン"]), foe("Bob"), on=on)
    assert fight.chance("attack:トンプソン") == chance


def test_the_weapons_own_skill_is_kept_when_it_is_better():
    ann = person("Ann", skills={"拳銃": 60, "サブマシンガン": 45}, weapons=["トンプソン"])
    fight = Story(ann, foe("Bob"), on=["coc.skill-substitution"])
    assert fight.chance("attack:トンプソン") == 45


def test_a_stand_in_also_parries():
    ann = person("Ann", skills={"日本刀": 70}, weapons=["サーベル"])
    fight = Story(ann, foe("Bob", DEX=15), on=["coc.skill-substitution"])
    fight.choose("attack:こぶし", dice=[30])
    assert fight.chance("parry:サーベル") == 55


def swordswoman_with_a_club(**setup):
    ann = person("Ann", skills={"日本刀": 70}, weapons=["小さい棍棒"])
    return Story(ann, foe("Bob"), on=["coc.skill-substitution"], **setup)


@pytest.mark.parametrize(("verdict", "chance"), [("yes", 55), ("no", 25)])
def test_the_keeper_rules_on_a_weapon_of_another_family(verdict, chance):
    fight = swordswoman_with_a_club()
    assert fight.chance("attack:小さい棍棒") == 25
    fight.choose("substitute:小さい棍棒", skill="日本刀")
    assert fight.decision.referee
    fight.choose(verdict)
    assert fight.chance("attack:小さい棍棒") == chance


def test_a_table_can_draw_up_its_own_families():
    families = {"coc.skill-substitution": {"families": [["日本刀", "棍棒"]]}}
    assert swordswoman_with_a_club(parameters=families).chance("attack:小さい棍棒") == 55


# Throwing


def thrower(skill, **setup):
    return Story(person("Ann", skills={"投擲": skill}, weapons=["投げナイフ"]), foe("Bob"), **setup)


def test_a_skilled_thrower_throws_twice_and_no_more():
    fight = thrower(60, on=["coc.extra-throw"])
    fight.choose("attack:投げナイフ", dice=[90])
    fight.choose("again:投げナイフ", dice=[90])
    assert (fight["Ann"].weapon("投げナイフ").ammo, fight.asked) == (1, ("Bob", "turn"))


@pytest.mark.parametrize(("skill", "on"), [(59, ["coc.extra-throw"]), (60, [])])
def test_one_throw_without_the_skill_or_the_rule(skill, on):
    fight = thrower(skill, on=on)
    fight.choose("attack:投げナイフ", dice=[90])
    assert fight.asked == ("Bob", "turn")


def test_the_second_throw_is_not_a_repeat():
    fight = thrower(60, rules="house")
    fight.choose("attack:投げナイフ", dice=[90])
    assert fight.chance("again:投げナイフ") == 60
