"""The order of speed ranks each action of a plan, among everyone else's."""

import pytest

from gunbai.engine.play import save_format
from gunbai.engine.play.session import Session
from gunbai.engine.views.view import View
from tests.support.kyojitsu_sessions import ANN, BOB, GAME, declare, force, say, start
from tests.support.kyojitsu_story import KyojitsuStory, ann, bob
from tests.support.sessions import asked, log, reloaded

CUT, THROW, BOLT, SHOOT, STEP = (
    "weapon-attack:縦斬り",
    "throw:Dart",
    "magic-bolt",
    "shoot-bow",
    "tactical-step",
)
HIT, MISS = 50, 100
DART = {
    "name": "Dart",
    "kind": "thrown",
    "reach": "1-5",
    "forms": [{"name": "Throw", "way": "thrust", "power": "5"}],
}
SPARK = {"name": "Spark", "school": "sorcery", "power": "5", "reach": "0-5", "phases": 4}
QUICK = {"abilities": {"agility": 90}}
ARCHER = {"weapons": ["弓"], "loaded": True}
WIZARD = {"weapons": ["長剣", DART], "skills": {"sorcery": 75}}
BACK = {"square": [4, 5]}


def phase(fight, hers, his, dice=(MISS,) * 3):
    """What came of two plans, as who moved or rolled to hit, in order."""
    fight.wait_until(3, "Ann")
    for plan in (hers, his):
        for key in plan:
            fight.choose(key, **(BACK if key == STEP else {}))
        if plan is hers and his:
            fight.next()
    seen = len(fight.fight.events)
    fight.done(dice)
    actions = []
    for event in fight.fight.events[seen:]:
        if getattr(event, "note", None) and event.note.key in ("moves", "attacks"):
            action = event.note.args.get("action")
            verb = (action.args.get("action") or action).key.removeprefix("option-") if action else "step"
            actions.append(f"{fight.fight[event.who].name} {verb}")
    return actions


@pytest.mark.parametrize(("hers", "his"), [(QUICK, {}), ({}, QUICK)], ids=["quicker", "slower"])
def test_an_archers_step_comes_before_the_sword_and_his_shot_after_it(hers, his):
    fight = KyojitsuStory(ann(**ARCHER, **hers), bob(**his))
    actions = phase(fight, [STEP, SHOOT], [CUT], [MISS] * 2)
    assert actions == ["Ann step", "Bob weapon-attack", "Ann shoot-bow"]
    assert fight.checks()[0].chance.total == 75 - 20


@pytest.mark.parametrize("plan", [[THROW, BOLT], [BOLT, THROW]])
def test_a_throw_comes_before_the_sword_and_a_spell_after_it_however_they_were_declared(plan):
    actions = phase(KyojitsuStory(ann(**WIZARD), bob(**QUICK)), plan, [CUT])
    assert actions == ["Ann throw", "Bob weapon-attack", "Ann magic-bolt"]


def test_a_stance_that_either_would_end_does_not_hold_the_throw_back():
    actions = phase(KyojitsuStory(ann(**WIZARD), bob()), ["focus-defence", BOLT, THROW], [CUT])
    assert actions == ["Ann throw", "Bob weapon-attack", "Ann magic-bolt"]


def test_two_plans_interleave_rank_by_rank_and_by_agility_within_each():
    fight = KyojitsuStory(ann(**WIZARD), bob(weapons=["長剣", DART], **QUICK))
    actions = phase(fight, [THROW, BOLT], [THROW, CUT], [MISS] * 4)
    assert actions == ["Bob throw", "Ann throw", "Bob weapon-attack", "Ann magic-bolt"]


def test_a_step_after_a_blow_waits_for_it_and_follows_at_once():
    actions = phase(KyojitsuStory(ann(**QUICK), bob()), [CUT, STEP], [CUT], [MISS] * 2)
    assert actions == ["Ann weapon-attack", "Ann step", "Bob weapon-attack"]


def test_a_throw_aimed_from_where_a_waiting_step_ends_waits_too():
    actions = phase(KyojitsuStory(ann(**WIZARD), bob()), [BOLT, STEP, THROW], [CUT])
    assert actions == ["Bob weapon-attack", "Ann magic-bolt", "Ann step", "Ann throw"]


def test_the_menu_says_what_an_action_will_wait_for():
    fight = KyojitsuStory(ann(**WIZARD), bob())
    fight.choose(CUT)
    notes = {
        option.key: [note.key for note in option.notes()] for option in fight.decision.legal(STEP, "throw")
    }
    assert notes == {STEP: ["waits-for"], THROW: []}


def test_a_stance_declared_after_a_blow_is_kept_for_the_next():
    fight = KyojitsuStory(ann(), bob())
    phase(fight, [CUT, "focus-attack"], [], [MISS])
    assert (fight.last_check().chance.total, "focus-attack" in fight["Ann"].effects) == (75, True)


def test_a_bonus_for_the_next_attack_goes_to_the_one_that_was_shown_with_it():
    fight = KyojitsuStory(ann(**WIZARD), bob())
    actions = phase(fight, ["focus-attack", CUT, THROW], [], [MISS] * 2)
    assert actions == ["Ann weapon-attack", "Ann throw"]
    assert [check.chance.total for check in fight.checks()] == [85, 75]


def test_a_step_goes_before_a_stance_and_so_neither_ends_it_nor_warns_that_it_will():
    fight = KyojitsuStory(ann(), bob())
    fight.choose("focus-defence")
    assert fight.decision.legal(STEP)[0].notes() == []
    fight.choose(STEP, **BACK)
    assert "focus-defence" in fight.decision.occasion.effects
    fight.done()
    assert (fight["Ann"].position, "focus-defence" in fight["Ann"].effects) == ((4, 5), True)


def test_a_throw_made_before_a_chant_begins_does_not_put_it_at_risk():
    fight = KyojitsuStory(ann(arts=[SPARK], **WIZARD), bob())
    fight.choose("cast-sorcery:Spark")
    assert fight.decision.legal("throw")[0].notes() == []
    fight.do(THROW, dice=[MISS])
    assert (len(fight.checks()), "chanting" in fight["Ann"].effects) == (1, True)


def test_an_ambush_stays_with_the_attack_that_was_declared_first():
    fight = KyojitsuStory(ann(lurking="unseen", **WIZARD), bob(), dice=[MISS, 1])
    assert phase(fight, [CUT, THROW], [], [HIT]) == ["Ann weapon-attack"]
    assert fight.terms(fight.last_check().chance)["ambush"] == 20


def test_a_step_declared_after_hiding_is_taken_in_hiding():
    fight = KyojitsuStory(ann(skills={"stealth": 99}), bob((15, 5)))
    phase(fight, ["hide", STEP], [], [1, MISS])
    (moved,) = [one for one in fight.fight.events if getattr(one, "note", None) and one.note.key == "moves"]
    assert moved.audience == ("c1",)


def test_a_second_quick_attack_waits_for_the_real_action_that_allows_it():
    fight = KyojitsuStory(ann(**WIZARD), bob())
    fight.wait_until(7, "Ann")
    fight.do("quick-attack:縦斬り", dice=[MISS])
    fight.wait_until(9, "Ann")
    actions = phase(fight, [BOLT, "quick-attack:縦斬り"], [], [MISS] * 2)
    assert actions == ["Ann magic-bolt", "Ann quick-attack"]


def test_a_blow_carried_by_a_move_is_no_faster_than_any_other():
    fight = KyojitsuStory(ann(**QUICK), bob(weapons=[DART]))
    actions = phase(fight, ["walk", CUT], [THROW], [MISS] * 2)
    assert actions == ["Bob throw", "Ann weapon-attack"]


def test_whoever_falls_between_two_actions_loses_the_second():
    fight = KyojitsuStory(ann(hp=1, **ARCHER), bob())
    phase(fight, [STEP, SHOOT], [CUT], [30])
    fight.choose("pass", dice=[9])
    assert (fight["Ann"].position, fight.fight.attacks) == ((4, 5), 1)


def test_skipping_the_step_of_one_action_leaves_the_rest_of_the_plan():
    fight = KyojitsuStory(ann(**WIZARD), bob())
    phase(fight, [THROW, BOLT], [], [HIT])
    fight.gm("skip", dice=[MISS])
    assert fight.fight.attacks == 2


def test_without_the_order_a_plan_is_done_whole_and_as_declared():
    fight = KyojitsuStory(ann(**WIZARD, **QUICK), bob(), off=["kj.speed-order"])
    assert phase(fight, [BOLT, THROW], [CUT]) == ["Ann magic-bolt", "Ann throw", "Bob weapon-attack"]


def attackers(session):
    return [one["who"] for one in View(session).log() if one.get("note", {}).get("key") == "attacks"]


def test_a_tie_is_settled_by_one_lot_for_the_whole_phase():
    orders = set()
    for seed in range(8):
        session = start(ann(**WIZARD), bob(**WIZARD), seed=seed)
        for who in (ANN, BOB):
            force(session, who, MISS, MISS)
            say(session, who, THROW)
        for who in (ANN, BOB):
            declare(session, who, CUT)
        orders.add(tuple(attackers(session)))
    assert orders == {(ANN, BOB, ANN, BOB), (BOB, ANN, BOB, ANN)}


def stopped_after_the_throw():
    """Ann's dart has hit, and Bob, who has declared a blow, has yet to answer it."""
    session = start(ann(**WIZARD), bob())
    force(session, ANN, HIT, MISS)
    force(session, BOB, MISS)
    say(session, ANN, THROW)
    declare(session, ANN, BOLT)
    declare(session, BOB, CUT)
    assert asked(session) == [("Bob", "defence")]
    return session


def test_a_save_or_an_undo_between_two_actions_keeps_the_second_in_its_place():
    session = reloaded(stopped_after_the_throw())
    say(session, BOB)
    first_time = log(session)
    session.undo()
    say(session, BOB)
    assert attackers(session) == [ANN, BOB, ANN]
    assert set(first_time) < set(log(session))


def test_a_plan_that_format_1_stored_in_mid_phase_is_done_whole_in_its_one_step():
    session = stopped_after_the_throw()
    state = save_format.restore_state(session.save.steps[-1].snapshot, GAME.combatant)
    for action in (*state.combatants[ANN].plan, *state.combatants[BOB].plan):
        action.speed = None
    del state.agenda[0]  # Ann had one step, at the rank of her spell.
    session = Session.start(GAME, session.rule_set, state)
    say(session, BOB)
    assert attackers(session) == [BOB, ANN, ANN]
