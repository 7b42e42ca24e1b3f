"""What a question says of points, odds and earlier plans, and what is said of a plan that is lost."""

from gunbai.engine.decisions.options import Answer
from gunbai.engine.odds.option_odds import odds_of
from gunbai.engine.views.narration import Narrator
from gunbai.engine.views.questions import question
from gunbai.engine.views.viewer import Viewer
from gunbai.present import questions
from gunbai.present.option_odds import odds
from tests.support.kyojitsu_story import KyojitsuStory, ann, bob, fighter

CUT, FEINT, HIT = "weapon-attack:縦斬り", "false-attack:縦斬り", 50


def narrator(fight):
    names = {id: one.name for id, one in fight.fight.state.combatants.items()}
    return Narrator("ja", fight.fight.game, names, ["gunbai.present"])


def previewer(fight):
    viewer = Viewer(frozenset([fight.decision.who.side]))
    return lambda answer: odds_of(fight.fight, fight.decision.resolve(answer), viewer)


def shown(fight, key):
    return odds(narrator(fight), previewer(fight)(Answer(key)))


def worded(fight):
    return questions.question(narrator(fight), question("", fight.decision), previewer(fight))


def lost(fight):
    return [line for line in fight.log() if "行えなかった" in line or "取りやめ" in line]


def test_a_defence_shows_the_points_left_and_both_rolls_of_a_leap():
    fight = KyojitsuStory(ann(), bob())
    fight.choose(CUT)
    fight.next()
    fight.do(CUT, dice=[HIT])  # Which costs him 1 of each, from 5 and 3.
    assert worded(fight).prompt.endswith("（残り 虚4 実2）")
    leap = shown(fight, "leap-clear")  # At 50 - 30, he falls by failing by 50: on 70 or more.
    assert (leap.percent, leap.working.partition("= ")[2]) == (41.4, "60、×69%（転倒しない確率）")


def test_a_bonus_that_runs_into_the_forms_cap_says_so():
    fight = KyojitsuStory(ann(), bob())
    assert shown(fight, CUT).damage == "6-12"
    fight.choose(CUT)
    assert shown(fight, "power-blow").damage == "7-12（上限）"  # 6-14 and 30% more, capped at 12.
    assert shown(fight, "called-shot").damage == "9-21"  # The head has no cap.


def test_an_aim_is_no_shorter_than_the_least_that_counts():
    fight = KyojitsuStory(ann(weapons=["弓"], loaded=True), bob((12, 5)))
    fight.wait_until(3)
    phases = next(one for one in worded(fight).options if one.key == "snipe").blanks[-1]
    assert (phases.low, phases.high) == (2, 10)


def test_a_suggested_number_says_what_it_counts():
    fight = KyojitsuStory(ann(conditions=["prone"]), bob((12, 5)))
    assert "復帰 (フェイズ数 " in worded(fight).suggestion.label


def test_an_attack_that_the_move_wont_bring_into_reach_is_marked():
    for goal, is_marked in (("x6.y5", True), ("x8.y5", False)):
        fight = KyojitsuStory(ann(), bob((9, 5)))
        fight.choose("walk", aim=goal)
        assert ("届かない" in shown(fight, CUT).caveat) == is_marked
        assert bool(worded(fight).suggestion.only_if) == is_marked
        fight.choose(CUT)
        assert ("届かない" in shown(fight, "power-blow").caveat) == is_marked


def walking_to_feint():
    fight = KyojitsuStory(ann(), bob((15, 5)), fighter("Cid", "party", (1, 1)))
    fight.choose("walk", aim="Bob")
    fight.do(FEINT)
    return fight


def test_a_carried_action_is_named_while_it_waits_and_when_the_move_ends_short():
    fight = walking_to_feint()
    assert worded(fight).prompt.endswith("宣言: 通常移動中、フェイント2・縦斬り（Bob）を継続中")
    fight.wait_until(9)
    assert [line.partition(": ")[2] for line in lost(fight)] == ["相手が射程に入らないまま、移動が終わった"]
    assert worded(fight).prompt.endswith("まだなし")


def test_only_its_own_side_is_told_of_a_carried_action_lost_to_a_halt():
    fight = walking_to_feint()
    fight.do("halting")
    assert lost(fight) == ["Annの「フェイント2・縦斬り（Bob）」は取りやめになった: 移動が途中で止まった"]
    (event,) = (one for one, line in zip(fight.fight.events, fight.log(), strict=True) if "取りやめ" in line)
    assert list(event.audience) == [fight["Ann"].id, fight["Cid"].id]


def test_a_plan_is_lost_aloud_when_its_owner_falls_first():
    fight = KyojitsuStory(ann(), bob(hp=1, max_hp=24), fighter("Cid", "enemy", (15, 5)))
    fight.choose(CUT)
    fight.next()
    fight.do(CUT, dice=[HIT])
    fight.choose("pass", dice=[5])
    assert [line.partition(": ")[2] for line in lost(fight)] == ["倒れている"]


def test_a_joint_attack_is_lost_aloud_when_the_ally_never_acts():
    fight = KyojitsuStory(ann(skills={"teamwork": 50}), bob(), fighter("Cid", "party", (1, 1)))
    fight.choose(CUT)
    fight.do("joint-attack")
    fight.wait_until(9)
    assert ["合わせる仲間" in line for line in lost(fight)] == [True]


def test_someone_with_no_points_is_asked_because_they_can_still_guess_and_turn():
    fight = KyojitsuStory(ann(abilities={"light_points": 0, "real_points": 0}), bob())
    fight.wait_until(5)
    assert fight.asked == ("Ann", "light")
    assert {"anticipate", "turning"} <= set(fight.offered())
