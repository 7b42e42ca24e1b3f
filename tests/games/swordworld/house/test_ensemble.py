import pytest

from gunbai.text.phrases import InputError
from tests.support.swordworld_story import SwordWorldStory, hero, monster

ENSEMBLE = ["sw.ensemble"]
OVER_MARCH = ["sw.ensemble", "sw.ensemble-over-march"]
CAST = "cast:連携の調べ（仮称）"
IN_FORCE = "spell:連携の調べ"
SING, MARCHING = "sing:マーチ", "song:マーチ"
MISS = [1, 2]


def pia(**details):
    """Magic power 6. She declares last."""
    return hero("Pia", **{"skills": {"priest": 4}, "deity": "ヴェーナー", "intelligence": 17, **details})


def pias_turn(*others, on=ENSEMBLE, parameters=None, **details):
    fight = SwordWorldStory(
        pia(**details), *(others or [hero("Ann"), monster("Gob")]), on=on, parameters=parameters
    )
    fight.skip_to("Pia", "declare")
    return fight


def under_ensemble(*others, **details):
    """Ann, of agility 14, came under the spell last round."""
    fight = pias_turn(hero("Ann", agility=14), *(others or [monster("Gob")]), **details)
    fight.choose(CAST, targets=["Ann"], dice=[3, 4])
    return fight


def play(fight, dice, **plans):
    """Each one named declares their steps in turn, a number being a rank. The others pass."""
    while True:
        name = fight.asked[0]
        *steps, action = plans.get(name, ["pass"])
        for step in steps:
            if isinstance(step, int):
                fight.choose("choose-rank", rank=step)
            else:
                fight.choose(step)
        key, blanks = action if isinstance(action, tuple) else (action, {})
        fight.choose(key, dice=dice if name == "Pia" else (), **blanks)
        if name == "Pia":
            return


def rollers(fight, since):
    """Which heroes rolled, in order."""
    heroes = {one.id: one.name for one in fight.fight.state.combatants.values() if not one.monster}
    return [heroes[check.who] for check in fight.checks() if check.who in heroes][since:]


def names_affected(fight):
    return [one.name for one in fight.fight.state.combatants.values() if IN_FORCE in one.effects]


def test_the_base_game_lacks_the_spell():
    assert CAST not in pias_turn(on=[]).offered()


def test_it_is_beyond_a_third_level_priest():
    assert CAST not in pias_turn(skills={"priest": 3}).offered()


def test_a_priest_of_another_god_cannot_cast_it():
    assert pias_turn(deity="マイリー").refusal(CAST).rule == "sw.ensemble"


def test_a_table_can_rename_it():
    fight = pias_turn(parameters={"sw.ensemble": {"name": "Concert"}})
    fight.choose("cast:Concert", targets=["Ann"], dice=[3, 4])
    assert names_affected(fight) == ["Ann"]


@pytest.mark.parametrize(("count", "cost"), [(2, 3), (10, 3), (11, 6), (20, 6), (21, 9)])
def test_a_fourth_level_priest_pays_3_for_every_ten_targets_herself_included(count, cost):
    names = [f"Ally {number}" for number in range(1, count)]
    fight = pias_turn(*map(hero, names), monster("Gob"), on=["sw.ensemble"])
    fight.choose(CAST, targets=["Pia", *names], dice=[3, 4])
    assert (fight["Pia"].mp, len(names_affected(fight))) == (12 - cost, count)


def test_she_cannot_name_an_eleventh_target_that_she_cannot_pay_for():
    names = [f"Ally {number}" for number in range(11)]
    fight = pias_turn(*map(hero, names), monster("Gob"), mp=5)
    with pytest.raises(InputError, match="error-how-many"):
        fight.choose(CAST, targets=names)


def test_it_reaches_a_hundred_metres():
    others = hero("Ann", position=(100, 0)), hero("Bea", position=(101, 0)), monster("Gob", position=(0, 50))
    fight = pias_turn(*others, position=(0, 0))
    with pytest.raises(InputError, match="error-refused"):
        fight.choose(CAST, targets=["Bea"])
    fight.choose(CAST, targets=["Ann"], dice=[3, 4])
    assert names_affected(fight) == ["Ann"]


def test_it_lasts_eighteen_rounds():
    fight = under_ensemble()
    fight.skip_to("Ann", "declare", round=18)
    assert "choose-rank" in fight.offered()
    fight.skip_to("Ann", "declare", round=19)
    assert "choose-rank" not in fight.offered()


def test_twice_the_duration_costs_twice_as_much():
    fight = pias_turn()
    fight.choose("expand-duration", times=2)
    fight.choose(CAST, targets=["Ann"], dice=[3, 4])
    fight.skip_to("Ann", "declare", round=36)
    assert (fight["Pia"].mp, names_affected(fight)) == (6, ["Ann"])
    fight.skip_to("Ann", "declare", round=37)
    assert names_affected(fight) == []


@pytest.mark.parametrize("way", ["boost", "sure", "range"])
def test_it_has_no_other_expansion(way):
    fight = pias_turn()
    fight.choose(f"expand-{way}")
    assert fight.refusal(CAST).id == "no-such-expansion"


def test_the_target_picks_her_rank_and_the_priest_does_not():
    fight = under_ensemble()
    fight.skip_to("Ann", "declare")
    assert "choose-rank" in fight.offered()
    fight.skip_to("Pia", "declare")
    assert "choose-rank" not in fight.offered()


@pytest.mark.parametrize(
    ("rank", "order"), [(14, ["Ann", "Pia"]), (13, ["Ann", "Pia"]), (11, ["Pia", "Ann"]), (0, ["Pia", "Ann"])]
)
def test_she_acts_at_the_rank_that_she_declared(rank, order):
    fight = under_ensemble()
    play(fight, MISS * 2, Ann=[rank, "attack:Sword"], Pia=["attack:Sword"])
    assert rollers(fight, since=1) == order


def test_a_rank_is_chosen_for_one_round_only():
    fight = under_ensemble()
    play(fight, MISS * 2, Ann=[0, "attack:Sword"], Pia=["attack:Sword"])
    play(fight, MISS * 2, Ann=["attack:Sword"], Pia=["attack:Sword"])
    assert rollers(fight, since=1) == ["Pia", "Ann", "Ann", "Pia"]


@pytest.mark.parametrize("rank", [-1, 15])
def test_the_rank_lies_between_0_and_her_agility(rank):
    fight = under_ensemble()
    fight.skip_to("Ann", "declare")
    with pytest.raises(InputError, match="error-out-of-range"):
        fight.choose("choose-rank", rank=rank)


def test_agility_14_under_haste_picks_from_0_to_28():
    fight = under_ensemble(hero("Bea", agility=27), monster("Gob"), skills={"priest": 4, "sorcerer": 5})
    play(fight, [3, 4], Pia=[("cast:ヘイスト", {"targets": ["Ann"]})])
    fight.skip_to("Ann", "declare")
    with pytest.raises(InputError, match="error-out-of-range"):
        fight.choose("choose-rank", rank=29)
    play(fight, MISS * 2, Ann=[28, "attack:Sword"], Bea=["attack:Sword"])
    play(fight, MISS * 2, Ann=[0, "attack:Sword"], Bea=["attack:Sword"])
    assert rollers(fight, since=2) == ["Ann", "Bea", "Bea", "Ann"]


def test_acting_last_leaves_her_agility_bonus_alone():
    fight = under_ensemble()
    play(fight, [3, 3], Gob=[("attack:Claw", {"target": "Ann"})], Ann=[0, "pass"])
    assert (fight.checks()[-1].score.total, fight["Ann"].hp) == (6 + 2 + 2, 12)


def test_a_chosen_rank_lets_her_follow_a_slower_allys_decoy():
    fight = under_ensemble(on=["sw.ensemble", "sw.decoy-attack"])
    play(fight, [], Ann=[11, "attack:Sword"], Pia=["decoy", "attack:Sword"])
    fight.choose("evade-decoy", dice=[2, 3, 3, 4])
    assert fight["Gob"].hp == 30 - (3 + 4)


@pytest.mark.parametrize(("dice", "affected"), [([1, 2], ["Ann"]), ([3, 4], ["Ann", "Gob"])])
def test_a_foes_resistance_spares_only_that_foe(dice, affected):
    fight = pias_turn()
    fight.choose(CAST, targets=["Ann", "Gob"], dice=dice)
    assert names_affected(fight) == affected


def test_a_table_may_ask_every_ally_whether_she_resists():
    fight = pias_turn(parameters={"sw.ensemble": {"ask_everyone": True}})
    fight.choose(CAST, targets=["Pia", "Ann"])
    fight.choose("resist", dice=[3, 4, 5, 5])
    assert names_affected(fight) == ["Pia"]


# Against the March


def bard():
    return hero("Bard", agility=20, skills={"bard": 2})


def marching(on=OVER_MARCH):
    """The Bard sings; then Pia casts on herself and Ann, who is asked whether she resists."""
    fight = SwordWorldStory(
        pia(), hero("Ann", agility=8), hero("Bea", agility=8), bard(), monster("Gob"), on=on
    )
    play(fight, [3, 4], Bard=[SING], Pia=[(CAST, {"targets": ["Pia", "Ann"]})])
    assert fight.asked == ("Ann", "resist")
    return fight


def in_step(fight):
    return [name for name in ("Pia", "Ann", "Bea") if MARCHING in fight[name].effects]


def test_it_cancels_the_march_on_its_targets_only():
    fight = marching(on=["sw.ensemble", "sw.ensemble-over-march"])
    fight.choose("pass", dice=[1, 2])
    assert (names_affected(fight), in_step(fight)) == (["Pia", "Ann"], ["Bea"])


def test_without_the_precedence_the_march_stays():
    fight = marching(on=ENSEMBLE)
    fight.choose("pass", dice=[3, 4])
    assert in_step(fight) == ["Pia", "Ann", "Bea"]


def test_one_who_resists_keeps_the_march_and_the_spell_holds_for_the_rest():
    fight = marching()
    fight.choose("resist", dice=[3, 4, 4, 5])
    assert (names_affected(fight), in_step(fight)) == (["Pia"], ["Ann", "Bea"])
    play(fight, [*MISS, 3, 4, *MISS], Bard=[SING], Ann=["attack:Sword"], Pia=["attack:Sword"])
    assert rollers(fight, since=3) == ["Ann", "Bard", "Pia"]


def test_one_who_fails_to_resist_loses_the_march():
    fight = marching()
    fight.choose("resist", dice=[3, 4, 4, 4])
    assert (names_affected(fight), in_step(fight)) == (["Pia", "Ann"], ["Bea"])


@pytest.mark.parametrize(("on", "order"), [(OVER_MARCH, ["Bea", "Ann"]), (ENSEMBLE, ["Ann", "Bea"])])
def test_even_the_finest_march_cannot_hurry_one_under_the_spell(on, order):
    fight = under_ensemble(hero("Bea", agility=8), bard(), monster("Gob"), on=on)
    play(fight, [6, 6], Bard=[SING])
    play(fight, MISS * 3, Bard=[SING], Ann=["attack:Sword"], Bea=["attack:Sword"])
    assert [name for name in rollers(fight, since=2) if name != "Bard"] == order
    assert IN_FORCE in fight["Ann"].effects


def test_the_march_takes_hold_again_once_the_spell_has_run_out():
    fight = under_ensemble(bard(), monster("Gob"), on=OVER_MARCH)
    fight.skip_to("Gob", "declare", round=19)
    play(fight, [3, 4], Bard=[SING])
    assert MARCHING in fight["Ann"].effects
