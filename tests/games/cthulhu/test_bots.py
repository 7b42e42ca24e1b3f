import pytest

from gunbai.engine.decisions.bots import suggestion
from tests.support.story import Story, foe, person

KNIFE, GLOCK = "ファイティングナイフ", "グロック17"


def suggested(fight):
    return suggestion(fight.decision).option


def suggested_target(fight):
    return fight.decision.resolve(suggestion(fight.decision)).args["target"].name


def crowd(ann, bob=None, dee=None):
    fight = Story(person("Ann", **ann), foe("Bob", **(bob or {})), foe("Dee", DEX=9, **(dee or {})))
    fight.skip_to("Ann")
    return fight


def test_all_out_uses_its_first_weapon_however_poor():
    fight = crowd({"tactics": "all-out", "weapons": ["レイピア", KNIFE], "skills": {"ナイフ": 90}})
    assert suggested(fight) == "attack:レイピア"


@pytest.mark.parametrize(("hp", "target"), [(12, "Bob"), (2, "Dee")])
def test_all_out_goes_for_the_first_enemy_still_standing(hp, target):
    fight = crowd({"tactics": "all-out"}, {"hp": hp})
    fight.gm("damage", who="Dee", damage="4")
    assert (suggested(fight), suggested_target(fight)) == ("attack:こぶし", target)


def test_an_all_out_bot_never_defends_and_hits_back():
    fight = Story(person("Ann"), foe("Bob", bot=True, tactics="all-out", skills={"回避": 99, "こぶし": 99}))
    fight.choose("attack:こぶし", dice=[30, 3, 80])
    assert (fight["Bob"].hp, fight.asked) == (9, ("Ann", "defence"))


def test_an_all_out_bot_fires_every_shot_it_has():
    bob = foe("Bob", bot=True, tactics="all-out", DEX=18, weapons=[{"name": GLOCK, "aimed": True}])
    fight = Story(person("Ann", DEX=5), bob, dice=[90, 90, 90])
    assert (fight["Bob"].weapon(GLOCK).ammo, fight.asked) == (14, ("Ann", "turn"))


def test_two_all_out_bots_fight_to_the_end():
    bot = {"bot": True, "tactics": "all-out", "hp": 5}
    fight = Story(person("Ann", **bot), foe("Bob", **bot), dice=[30, 2, 90, 30, 1])
    assert (fight.outcome.winner, fight.round) == ("party", 2)


@pytest.mark.parametrize("tactics", ["all-out", "sensible"])
@pytest.mark.parametrize(
    ("weapon", "remedy"),
    [
        ({"name": GLOCK, "ammo": 0}, f"reload:{GLOCK}"),
        ({"name": GLOCK, "jammed": 1}, f"unjam:{GLOCK}"),
        ({"name": KNIFE, "place": "stuck"}, f"pull-free:{KNIFE}"),
        ({"name": KNIFE, "place": "dropped"}, f"pick-up:{KNIFE}"),
        ({"name": GLOCK, "ammo": 0, "spare": 0}, "attack:こぶし"),
        ({"name": KNIFE, "broken": True}, "attack:こぶし"),
    ],
)
def test_a_bot_puts_its_weapon_right_or_does_without(tactics, weapon, remedy):
    fight = crowd({"tactics": tactics, "weapons": [weapon], "skills": {"拳銃": 70, "ナイフ": 70}})
    assert suggested(fight) == remedy


@pytest.mark.parametrize("tactics", ["all-out", "sensible"])
def test_a_bot_closes_with_a_distant_enemy(tactics):
    fight = Story(person("Ann", tactics=tactics, position=(0, 0)), foe("Bob", position=(6, 0)))
    assert suggested(fight) == "approach"


@pytest.mark.parametrize("tactics", ["all-out", "sensible"])
def test_a_bot_struggles_out_of_a_hold(tactics):
    fight = Story(person("Ann"), foe("Bob", tactics=tactics))
    fight.choose("attack:組み付き", dice=[20])
    fight.skip_to("Bob")
    assert suggested(fight) == "break-free"


def test_all_out_closes_to_use_its_first_weapon_though_it_carries_a_gun():
    ann = person("Ann", tactics="all-out", weapons=[KNIFE, GLOCK], position=(0, 0))
    assert suggested(Story(ann, foe("Bob", position=(6, 0)))) == "approach"


def test_sensible_picks_the_attack_that_should_do_most():
    assert suggested(crowd({"weapons": ["レイピア", KNIFE], "skills": {"ナイフ": 90}})) == f"attack:{KNIFE}"


def test_sensible_finishes_off_the_wounded():
    fight = crowd({})
    fight.gm("damage", who="Dee", damage="4")
    assert suggested_target(fight) == "Dee"


def test_sensible_shoots_from_where_it_stands():
    ann = person("Ann", weapons=[GLOCK], skills={"拳銃": 60}, position=(0, 0))
    assert suggested(Story(ann, foe("Bob", position=(15, 0)))) == f"attack:{GLOCK}"


def test_sensible_fires_bursts():
    assert (
        suggested(crowd({"weapons": ["トンプソン"], "skills": {"サブマシンガン": 40}})) == "burst:トンプソン"
    )


def test_sensible_gets_up():
    fight = crowd({})
    fight.gm("condition", who="Ann", condition="prone")
    assert suggested(fight) == "stand"


def test_sensible_parries_a_punch_and_keeps_its_attack():
    fight = Story(person("Ann"), foe("Bob", skills={"回避": 80}))
    fight.choose("attack:こぶし", dice=[30])
    assert suggested(fight) == "parry:こぶし"


def test_sensible_does_not_parry_an_axe_with_bare_hands():
    fight = Story(person("Ann", weapons=["手斧"]), foe("Bob"))
    fight.choose("attack:手斧", dice=[15])
    assert suggested(fight) == "pass"


def test_sensible_gives_up_its_attack_to_dodge_a_deadly_blow():
    fight = Story(person("Ann", weapons=["木斧"]), foe("Bob", skills={"回避": 70}))
    fight.choose("attack:木斧", dice=[15])
    assert suggested(fight) == "dodge"


def test_sensible_dodges_the_fist_of_one_who_is_known_to_be_a_giant():
    fight = Story(person("Ann", STR=40, SIZ=40), foe("Bob", skills={"回避": 90, "こぶし": 5, "キック": 5}))
    fight.choose("attack:こぶし", dice=[30])
    assert suggested(fight) != "dodge"
    fight["Ann"].revealed = True
    assert suggested(fight) == "dodge"


@pytest.mark.parametrize(("damage", "deed"), [("12", "treat:応急手当"), ("20", "attack:こぶし")])
def test_sensible_tends_a_dying_friend_who_can_be_saved(damage, deed):
    fight = Story(person("Ann"), person("Cy", DEX=5), foe("Bob"))
    fight.skip_to("Ann")
    fight.gm("damage", who="Cy", damage=damage)
    assert suggested(fight) == deed


@pytest.mark.parametrize(("san", "deed"), [(50, "cast:骨鳴らし"), (10, "attack:こぶし")])
def test_sensible_casts_only_with_sanity_to_spare(san, deed):
    assert suggested(crowd({"spells": ["骨鳴らし"], "san": san})) == deed


def test_sensible_runs_when_it_panics():
    fight = crowd({})
    fight.gm("san", people=["Ann"], loss="5/5", dice=[50, 50, 2])
    fight.choose("short-bout", dice=[1])
    assert suggested(fight) == "flee"
