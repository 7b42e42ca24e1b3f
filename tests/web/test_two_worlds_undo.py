"""What an undo names, and what a prompt for dice asks to beat, give no secret away."""

from gunbai.engine.decisions.options import Answer
from tests.support.two_worlds import two_worlds
from tests.web.test_two_worlds import foes_in, twice


def go_back(site, world, text):
    back = site.get(f"/api/{world.gm}/go-back?skip=0&text=GM: {text}").json()
    world.send(world.gm, "go-back", moment=back["moment"], line=back["line"]).raise_for_status()


def test_secret_inputs_are_taken_back_unseen(site):
    with two_worlds(site, *twice("cthulhu", 0), 0) as worlds:
        here, foe = worlds.here, worlds.here.foes[0].id
        here.override("force", who=foe, result="7")
        for world in worlds:
            order = {"people": ["c1"], "order": "defence-dodge"}
            world.send(world.players[0], "override", option="order", args=order).raise_for_status()
        here.undo()
        worlds.assert_alike()
        for world in worlds:
            world.override("say", text="雨")
        here.override("set", who=foe, path="HP", value="-1")
        for world in worlds:
            world.override("set", who="c1", path="HP", value="-1")
            go_back(site, world, "雨")
        worlds.assert_alike()
        assert site.get(f"/api/{here.players[0]}/go-back?skip=0").status_code == 403
        assert site.get(f"/table/{here.players[0]}/go-back?skip=0").status_code == 403


def test_a_foes_secret_plan_is_taken_back_unnamed(site):
    with two_worlds(site, *twice("kyojitsu", 0), 0) as worlds:
        foe = worlds.here.foes[0].id
        while not worlds.here.question_for(foe):
            assert worlds.move()
        for world, verb in zip(worlds, ("anticipate", "glance"), strict=True):
            world.override("say", text="雨")
            world.answer(foe, Answer(verb)).raise_for_status()
            go_back(site, world, "雨")
        worlds.assert_alike()


def test_the_number_to_beat_is_no_foes_number(site):
    here, there = twice("swordworld", 0)
    for one in foes_in(there):
        one.monster.evasion += 1
        one.weapons[0].attack += 1
    with two_worlds(site, here, there, 0) as worlds:
        for world in worlds:
            world.override("dice", people=["c1", "c2"], source="typed")
        while (wanted := worlds.here.session.run.dice_wanted) is None or not wanted.goal:
            assert worlds.move()
        assert wanted.goal != worlds.there.session.run.dice_wanted.goal
        worlds.assert_alike()
