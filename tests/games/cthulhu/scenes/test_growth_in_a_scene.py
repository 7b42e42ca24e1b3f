from tests.support.cthulhu_scene import Scene
from tests.support.story import person


def growth_of(scene, name):
    return [key for key, option in scene.menu(name).items() if option.group == "growth"]


def awarded(points):
    scene = Scene(*(person(name, skills={"目星": 60}) for name in ("Ann", "Bea")), rules="house")
    scene.gm("award", people=["Ann", "Bea"], points=points)
    return scene


def test_one_tap_rolls_for_every_check_and_uses_them_up():
    scene = Scene(person("Ann", skills={"目星": 60}))
    scene.act("Ann", "skill:目星", dice=[50])
    scene.act("Ann", "skill:登攀", dice=[30])
    scene.act("Ann", "grow", dice=[61, 7, 40])
    assert (scene["Ann"].skills, scene["Ann"].experience) == ({"目星": 67}, ())


def test_the_unconscious_may_grow_and_the_dead_may_not():
    scene = Scene(person("Ann", hp=1), person("Bea"))
    scene.gm("condition", who="Bea", condition="dead")
    assert (scene.menu("Ann")["grow"].refusal, growth_of(scene, "Bea")) == (None, [])


def test_there_is_nothing_to_buy_before_an_award():
    assert growth_of(Scene(person("Ann"), rules="house"), "Ann") == []
    assert growth_of(awarded(1), "Ann") == ["sanity:SAN", "train:目星", "learn"]


def test_several_spend_their_points_in_any_order_and_keep_the_rest():
    scene = awarded(3)
    scene.act("Ann", "sanity:SAN")
    scene.act("Bea", "train:目星", dice=[61, 4])
    scene.act("Ann", "train:目星", dice=[60])
    assert [(one.san, one.skill("目星"), one.growth_points) for one in scene.fight.present] == [
        (51, 60, 0),
        (50, 64, 1),
    ]
    train = scene.menu("Bea")["train:目星"]
    assert (scene.words(train.price), train.refusal.id) == (["成長点 2（残り1）"], "no-points")


def test_others_go_on_while_the_keeper_rules_on_a_new_skill():
    scene = awarded(3)
    scene.act("Ann", "learn", skill="水泳")
    scene.act("Bea", "sanity:SAN")
    scene.choose("yes")
    scene.choose("yes", dice=[6])
    assert (scene["Ann"].skill("水泳"), scene["Ann"].growth_points, scene["Bea"].san) == (31, 0, 51)


def test_points_spent_while_the_keeper_thinks_cannot_be_spent_again():
    scene = awarded(3)
    scene.act("Ann", "learn", skill="水泳")
    scene.act("Ann", "sanity:SAN")
    scene.choose("yes")
    scene.choose("yes")
    assert (scene["Ann"].skill("水泳"), scene["Ann"].growth_points) == (25, 2)


def test_the_player_hears_of_a_refusal():
    scene = awarded(3)
    scene.act("Ann", "learn", skill="水泳")
    scene.choose("no")
    assert scene.log()[-1] == "Ann: 水泳の成長ロールは認められなかった（成長点は減らない）"


def test_the_menu_lists_the_checks_of_open_rolls_and_secret_ones_are_rolled_too():
    scene = Scene(person("Ann"))
    scene.gm("request:check", people=["Ann"], skill="聞き耳", secret="yes")
    scene.act("Ann", "requested:0", dice=[20])
    scene.act("Ann", "skill:心理学", dice=[3])
    scene.act("Ann", "skill:目星", dice=[20])
    assert scene.menu("Ann")["grow"].consequences[0].args == {"skill": ["目星"]}
    scene.act("Ann", "skill:聞き耳", dice=[20])
    assert scene.menu("Ann")["grow"].consequences[0].args == {"skill": ["目星", "聞き耳"]}
    scene.act("Ann", "grow", dice=[6, 4, 1, 1])
    assert scene["Ann"].skills == {"心理学": 9}
