"""Two fights on one seed, which differ only in a secret of Ann's side, look the same to Bob's and to a
spectator. Those who lurk are not numbered, so Ann is always c1 and Bob c2."""

from random import Random

import pytest
from hypothesis import assume, example, given, settings
from hypothesis import strategies as st

from gunbai.engine.decisions.bots import any_answer
from gunbai.engine.decisions.options import PASS, Answer
from gunbai.engine.views.seat import GM, Seat
from gunbai.engine.views.view import View
from gunbai.games.kyojitsu.gear import WAYS
from gunbai.games.kyojitsu.house.feints import GUESSES
from gunbai.text.phrases import InputError
from tests.support.kyojitsu_sessions import (
    ANN,
    BOB,
    THIRD,
    declare,
    force,
    question_for,
    say,
    start,
    topic_for,
)
from tests.support.kyojitsu_story import ann, bob, fighter

BOBS, SPECTATOR = Seat(frozenset((BOB,))), Seat()
CUT, SHAM = "weapon-attack:縦斬り", "false-attack:縦斬り"
NEVER_FAILS = 300
TEETH = {"name": "Teeth", "kind": "unarmed", "forms": [{"name": "Bite", "way": "thrust", "power": "2-6"}]}
VERSATILE = {
    "weapons": ["長剣", "弓"],
    "shield": "小盾",
    "skills": {"sorcery": 60, "blade": 60, "teamwork": 60},
    "arts": [{"name": "Spark", "school": "sorcery", "mp": 3, "phases": 2, "power": "3-8"}],
    "items": [{"name": "Salve", "aim": "self", "heals": "3"}],
    "beast": {"name": "Stoat", "weapon": TEETH},
}

seeds = st.integers(0, 9999)
either_way = pytest.mark.parametrize("revealed", [False, True], ids=["redacted", "revealed"])


def eve(at=(9, 5), lurking="hiding", side="party", **details):
    return fighter("Eve", side, at, lurking=lurking, skills={"stealth": NEVER_FAILS}, **details)


*_, EVE = start(ann(), bob(), eve()).fight.state.combatants


def draft(session, who, chooser, count, allowed=lambda option: True):
    """Add up to so many actions to a plan, at random."""
    random = Random(chooser)
    for _ in range(count):
        decision = session.decisions[question_for(session, who)]
        if options := [option for option in decision.legal() if option.amends and allowed(option)]:
            session.answer(question_for(session, who), any_answer(random.choice(options), random))


def goes_no_sooner(option):
    """Than what is declared already."""
    notes = option.notes() if option.notes else ()
    return option.group == "rider" or option.verb == "anticipate" or "waits-for" in [one.key for one in notes]


def outcome_of(action, *arguments):
    try:
        return action(*arguments)
    except InputError as refusal:
        return refusal.cause, refusal.place


def attempts_at(offer):
    """Its defaults, and for each blank that takes a person or a square, some that may be refused."""
    yield Answer(offer.key)
    for param in offer.params:
        if param.name in ("target", "aim", "square", "ally"):
            for value in (ANN, THIRD, EVE, "Eve", "x7.y5", "x9.y5"):
                yield Answer(offer.key, {param.name: value})


def everything(session, seat):
    view = View(session, seat)
    questions, dice = view.questions(), view.dice_wanted()
    return {
        "round": view.round,
        "outcome": view.outcome,
        "board": view.board,
        "names": view.names,
        "cards": view.cards(),
        "order": view.order(),
        "timeline": view.timeline(),
        "log": view.log(),
        "questions": questions,
        "overrides": [offer.key for offer in view.overrides()],
        "previews and refusals": [
            (answer, outcome_of(view.preview, question.id, answer))
            for question in questions
            for answer in (
                Answer("no-such"),
                *(one for offer in question.options for one in attempts_at(offer)),
            )
        ],
        "others' questions": [
            outcome_of(view.preview, f"{who}.{count}", Answer(PASS))
            for who in (ANN, THIRD, EVE)
            for count in range(4)
        ],
        "sheets": [view.sheet(id) for id in view.names],
        "dice wanted": dice,
    }


def assert_alike(one, other):
    for seat in (BOBS, SPECTATOR):
        here, there = everything(one, seat), everything(other, seat)
        for aspect in here:
            assert here[aspect] == there[aspect], aspect


def assert_secret(one, other):
    assert_alike(one, other)
    here, there = View(one, GM), View(other, GM)
    assert (here.cards(), here.log()) != (there.cards(), there.log()), "even the GM sees no difference"


def pass_to(session, phase):
    while session.fight.state.round < phase:
        session.answer(next(iter(session.decisions)), Answer(PASS))


# Guesses

guesses = st.lists(st.sampled_from(GUESSES), unique=True, max_size=4)


def guessing(words, *cast, seed=1):
    session = start(*cast, seed=seed)
    for word in words:
        say(session, ANN, "anticipate", guess=word)
    return session


@either_way
@settings(max_examples=5)
@given(seeds, guesses, guesses)
def test_what_is_guessed_and_how_much_is_secret(revealed, seed, some, others):
    assume(some != others)
    both = [guessing(words, ann(revealed=revealed), bob(), seed=seed) for words in (some, others)]
    assert_secret(*both)
    for phase in (5, 9):
        for session in both:
            pass_to(session, phase)
        assert_secret(*both)


def defended_in_vain(words, revealed, seed=1):
    session = guessing(words, ann(revealed=revealed), bob(), seed=seed)
    force(session, BOB, 50)
    force(session, ANN, 100)
    say(session, ANN)
    declare(session, BOB, CUT)
    say(session, ANN, "evade")
    return session


@settings(max_examples=5)
@given(seeds, guesses, guesses)
def test_guesses_stay_secret_through_a_defence_that_they_do_not_decide(seed, some, others):
    assume(some != others)
    assert_secret(*(defended_in_vain(words, False, seed) for words in (some, others)))


def test_a_revealed_fighters_defence_does_not_tell_how_many_guesses_they_hold():
    assert_secret(*(defended_in_vain(words, True) for words in (["magic"], ["magic", "feint"])))


# Declarations

drafts = st.tuples(seeds, st.integers(0, 5))


@either_way
@settings(max_examples=6)
@given(seeds, drafts, drafts, st.booleans())
def test_a_draft_is_secret_and_so_is_whether_it_is_finished(revealed, seed, one_draft, other_draft, finished):
    both = [start(ann(revealed=revealed, **VERSATILE), bob(), seed=seed) for _ in range(2)]
    for session, steps in zip(both, (one_draft, other_draft), strict=True):
        draft(session, ANN, *steps)
    assume(View(both[0]).cards() != View(both[1]).cards())
    if finished:
        say(both[0], ANN)
    assert_secret(*both)


def test_the_first_action_of_a_plan_tells_a_foe_nothing_of_the_second():
    worlds = [start(ann(weapons=["長剣", "投げナイフ"], skills={"sorcery": 60}), bob()) for _ in range(3)]
    for session, second in zip(worlds, (["magic-bolt"], [CUT], []), strict=True):
        force(session, ANN, 50)
        for action in ("throw:投げナイフ", *second, PASS):
            say(session, ANN, action)
        declare(session, BOB, CUT)
        assert topic_for(session, BOB) == "defence"
    assert_secret(worlds[0], worlds[1])
    assert_secret(worlds[0], worlds[2])


@either_way
@settings(max_examples=6)
@given(seeds, drafts, drafts)
def test_a_declaration_is_secret_while_a_quicker_fighters_is_resolved(revealed, seed, one_draft, other_draft):
    cat = fighter("Cat", "party", (7, 5), abilities={"agility": 90})
    both = [start(ann(revealed=revealed, **VERSATILE), bob(facing="n"), cat, seed=seed) for _ in range(2)]
    for session, steps, slow in zip(both, (one_draft, other_draft), (CUT, "magic-bolt"), strict=True):
        force(session, THIRD, 50)
        say(session, ANN, slow)
        draft(session, ANN, *steps, allowed=goes_no_sooner)
        say(session, ANN)
        declare(session, THIRD, CUT)
        say(session, BOB)
        assert topic_for(session, BOB) == "defence"
    assert_secret(*both)


def test_a_action_that_the_gm_allows_is_as_secret_as_any_other():
    both = [start(ann(), bob((9, 5))) for _ in range(2)]
    both[0].answer(question_for(both[0], ANN), Answer(CUT, {"target": BOB}, overrule=True))
    assert_secret(*both)


@either_way
def test_a_blow_that_a_move_is_carrying_is_secret_until_it_falls(revealed):
    both = [start(ann(revealed=revealed), bob((15, 5))) for _ in range(2)]
    for session, blows in zip(both, ([CUT], []), strict=True):
        for key in ("walk", *blows):
            say(session, ANN, key)
        pass_to(session, 5)
    assert_secret(*both)


# False attacks


def real_and_false(form="縦斬り", *, seed=1, add_ons=(), guess=None, bobs=(), first=None, **details):
    """Ann's feints are never seen through, and her blow has been rolled."""
    both = []
    for verb in ("weapon-attack", "false-attack"):
        cast = ann(skills={"feint": NEVER_FAILS}, **details), bob(shield="小盾", **dict(bobs))
        both.append(session := start(*cast, seed=seed))
        if first:
            session.override(first)
        for key in (f"{verb}:{form}", *add_ons, PASS):
            say(session, ANN, key)
        if guess:
            say(session, BOB, "anticipate", guess=guess)
        say(session, BOB)
    return both


@either_way
@settings(max_examples=6)
@given(
    seeds,
    st.sampled_from(["縦斬り", "横薙ぎ", "突き", "柄打ち"]),
    st.sampled_from([(), ("power-blow",), ("called-shot",)]),
    st.sampled_from([None, *WAYS, "critical", "feint"]),
    st.sampled_from(["evade", "weapon-guard", "deflect"]),
    st.booleans(),
)
def test_a_false_attack_is_like_a_real_one_until_it_gets_past_the_defence(
    revealed, seed, form, add_ons, guess, defence, types_dice
):
    bobs = {"types_dice": types_dice, "abilities": {"evasion": 150}}
    both = real_and_false(form, seed=seed, add_ons=add_ons, guess=guess, bobs=bobs, revealed=revealed)
    assert_secret(*both)
    if topic_for(both[0], BOB) != "defence":
        return
    for session in both:
        say(session, BOB, defence)
    if types_dice:
        assert_secret(*both)
        for session in both:
            session.type_dice([1])
    assume(both[0].fight[BOB].hp == 24)
    assert_secret(*both)


@either_way
@pytest.mark.parametrize("accuracy", [0, 150], ids=["missing", "evaded"])
def test_a_false_attack_stays_secret_to_the_next_real_turn(revealed, accuracy):
    bobs = {"abilities": {"evasion": NEVER_FAILS}}
    both = []
    for key in (CUT, SHAM):
        cast = ann(skills={"feint": NEVER_FAILS, "accuracy": accuracy}, revealed=revealed), bob(**bobs)
        both.append(session := start(*cast))
        declare(session, ANN, key)
        say(session, BOB)
        if accuracy:
            say(session, BOB, "evade")
        pass_to(session, 9)
    assert_secret(*both)


@either_way
def test_the_opening_that_a_false_attack_leaves_is_secret(revealed):
    both = [start(ann(revealed=revealed), bob()) for _ in range(2)]
    for session, key, rolls in zip(
        both, (CUT, SHAM), (([50, 1], [1, 1, 1]), ([1, 50], [100, 1, 100])), strict=True
    ):
        force(session, ANN, *rolls[0])
        force(session, BOB, *rolls[1])
        declare(session, ANN, key)
        say(session, BOB)
        say(session, BOB, "evade")
    assert "opening" in both[1].fight[ANN].effects
    assert_secret(*both)


@either_way
def test_a_false_attack_on_the_move_is_like_a_real_one(revealed):
    cast = ann(skills={"feint": NEVER_FAILS, "accuracy": 150}, revealed=revealed), bob((7, 5))
    both = [start(*cast) for _ in range(2)]
    for session, key in zip(both, (CUT, SHAM), strict=True):
        say(session, ANN, "sprint")
        declare(session, ANN, key)
        say(session, BOB)
        assert topic_for(session, BOB) == "defence"
    assert_secret(*both)


def test_a_false_attack_leaves_the_gms_modifier_for_the_defence():
    assert_secret(*real_and_false(first=Answer("modify", {"who": BOB, "modifier": 10})))


# The unseen

QUIET = {
    *("tactical-step", "hide", "mask-presence", "turning", "anticipate", "take-back", "shift"),
    *("focus-attack", "focus-defence", "gather-strength", "recover-points", "overwatch"),
    *("sense", "glance", "watch", "listen"),
}
lurkers = st.fixed_dictionaries(
    {
        "at": st.sampled_from([(7, 5), (9, 5), (6, 7), (8, 3), (13, 9), (18, 13)]),
        "lurking": st.sampled_from(["unseen", "hiding"]),
        "side": st.sampled_from(["party", "party", "wolves"]),
        "whim": seeds,
    }
)
bobs_actions = st.sampled_from([PASS, "sense", "glance", "watch", "listen", "feint", "focus-defence"])


def lurk(session, chooser):
    if question_for(session, EVE):
        draft(session, EVE, chooser, chooser % 4, allowed=lambda option: option.verb in QUIET)
        say(session, EVE)


@either_way
@settings(max_examples=6)
@given(seeds, lurkers, st.none() | lurkers, bobs_actions, st.booleans())
@example(1, {"at": (7, 5), "lurking": "hiding", "side": "party", "whim": 3}, None, "sense", True)
def test_where_a_lurker_is_what_they_quietly_do_and_whether_there_is_one_are_secret(
    revealed, seed, one, other, action, types_dice
):
    def lurked_by(lurker):
        extra = [eve(lurker["at"], lurker["lurking"], lurker["side"], revealed=revealed)] if lurker else []
        return start(ann(revealed=revealed), bob(types_dice=types_dice), *extra, seed=seed)

    assume(not other or one["at"] != other["at"])
    both = [lurked_by(one), lurked_by(other)]
    assert_secret(*both)
    for key in (action, PASS):
        for session, lurker in zip(both, (one, other), strict=True):
            lurk(session, lurker["whim"] + session.fight.state.round if lurker else 0)
            say(session, ANN)
            say(session, BOB, key)
            if key != PASS:
                say(session, BOB)
        while both[0].run.dice_wanted:
            assert_alike(*both)
            for session in both:
                session.type_dice([50])
        assume(all(session.fight[EVE].unseen_by for session in both if EVE in session.save.names))
    assert_secret(*both)


@either_way
@pytest.mark.parametrize("then", ["tactical-step", "mask-presence", "focus-attack", "sense"])
def test_what_someone_does_after_dropping_out_of_sight_is_secret(revealed, then):
    both = [start(ann(skills={"stealth": NEVER_FAILS}, revealed=revealed), bob((9, 5))) for _ in range(2)]
    for session, keys in zip(both, ([then], []), strict=True):
        for key in ("hide", *keys):
            say(session, ANN, key)
        pass_to(session, 5)
    assert_secret(*both)


@either_way
def test_where_someone_steals_away_to_is_secret(revealed):
    both = [start(ann(), bob(), eve((12, 5), revealed=revealed)) for _ in range(2)]
    for session, goal in zip(both, ("x12.y15", "x20.y5"), strict=True):
        say(session, EVE, "walk", aim=goal)
        declare(session, EVE, "stealthy")
        pass_to(session, 9)
    assert_secret(*both)


def test_a_lurkers_past_stays_secret_when_they_are_found():
    both = [start(ann(), bob(), eve(lurking="unseen")) for _ in range(2)]
    say(both[0], EVE, "sense")
    for session in both:
        pass_to(session, 5)
        session.override(Answer("expose", {"who": EVE}))
    assert_secret(*both)


def with_and_without(lurker, *cast):
    cast = cast or (ann(), bob())
    return start(*cast, lurker), start(*cast)


@pytest.mark.parametrize("key", [CUT, "walk", "anticipate"])
@pytest.mark.parametrize("name", [EVE, "Eve"])
def test_an_answer_that_names_a_lurker_is_refused_as_if_there_were_none(key, name):
    both = with_and_without(eve((7, 5)))
    answer = Answer(key, {"aim" if key == "walk" else "target": name})
    here, there = (outcome_of(one.answer, question_for(one, BOB), answer) for one in both)
    assert here == there is not None
    assert_secret(*both)


def test_a_player_cannot_find_a_lurker_by_previewing_an_overruled_answer():
    answer = Answer(CUT, {"target": EVE}, overrule=True)
    here, there = (
        outcome_of(View(one, BOBS).preview, question_for(one, BOB), answer) for one in with_and_without(eve())
    )
    assert here == there


def test_a_lurkers_sheet_is_refused_as_nobodys_is():
    here, there = (outcome_of(View(one, BOBS).sheet, EVE) for one in with_and_without(eve()))
    assert here == there


def test_a_lurker_nearby_leaves_the_gms_modifier_alone():
    both = with_and_without(eve((7, 5)))
    for session in both:
        session.override(Answer("modify", {"who": BOB, "modifier": 10}))
        pass_to(session, 9)
    assert_secret(*both)


def test_hiding_does_not_tell_of_a_side_that_has_not_shown_itself():
    cast = ann(), bob((9, 5), skills={"stealth": NEVER_FAILS})
    both = with_and_without(eve((15, 5), side="wolves"), *cast)
    for session in both:
        say(session, BOB, "hide")
        pass_to(session, 5)
    assert_secret(*both)


def test_a_friends_path_does_not_bend_round_a_lurker():
    both = with_and_without(eve((6, 5)), ann(), bob((15, 5)))
    for session in both:
        say(session, ANN, "walk")
        pass_to(session, 5)
    assert_secret(*both)


def test_the_size_of_the_board_does_not_tell_of_a_lurker():
    assert_secret(*with_and_without(eve((20, 15))))


def test_a_namesakes_number_does_not_tell_of_a_lurker():
    assert_secret(start({**eve(), "name": "Ann"}, ann(), bob()), start(ann(), bob()))
