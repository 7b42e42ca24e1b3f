import pytest

from tests.support.swordworld_story import SwordWorldStory, hero, monster

HANDS, CHANCE = "シュアー・ハンズ", "セカンド・チャンス"
RULE = {HANDS: "sw.sure-hands", CHANCE: "sw.second-chance"}
EXCLUSIVE = ["sw.sure-hands", "sw.second-chance", "sw.retry-exclusion"]
either_spell = pytest.mark.parametrize("spell", [HANDS, CHANCE], ids=["sure-hands", "second-chance"])
either_order = pytest.mark.parametrize(
    ("spell", "other"), [(HANDS, CHANCE), (CHANCE, HANDS)], ids=["sure-hands", "second-chance"]
)


def anns_turn(on, foe=None, **details):
    ann = hero("Ann", **{"skills": {"fighter": 2, "priest": 4}, **details})
    fight = SwordWorldStory(ann, hero("Bea", intelligence=10), foe or monster("Gob"), on=on)
    fight.skip_to("Ann", "declare")
    return fight


def under(spell, on=None, **details):
    """Ann cast the spell last round, and the next is about to be declared."""
    fight = anns_turn(on or [RULE[spell]], **details)
    fight.choose(f"cast:{spell}", dice=[3, 4])
    return fight


def ann_declares(fight, key, dice=(), **blanks):
    fight.skip_to("Ann", "declare")
    fight.choose(key, dice=dice, **blanks)


def spent(spell, on=None):
    fight = under(spell, on)
    ann_declares(fight, "attack:Sword", [1, 2])
    fight.choose(f"retry:{spell}", dice=[1, 2])
    fight.skip_to("Ann", "declare")
    return fight


def picks_a_lock(fight, dice, number=10, disclosed="yes", ability="dexterity"):
    """At +4."""
    terms = {"skill": "fighter", "ability": ability, "number": number, "disclosed": disclosed}
    fight.gm("check", people=["Ann"], dice=dice, **terms)


def sleep_and_wake(fight):
    fight.gm("condition", who="Ann", condition="asleep")
    fight.gm("cure", who="Ann", condition="asleep")
    fight.skip_to("Ann", "declare", round=fight.round + 1)


def a_later_fight(fight, on):
    written = fight.fight.game.to_character(fight["Ann"])
    later = SwordWorldStory({**written, "side": "party"}, monster("Orc"), on=on)
    later.skip_to("Ann", "declare")
    return later


def verdict(fight):
    note = [event for event in fight.fight.events if event.audience == ()][-1].note
    return note.args["total"], note.args["grade"]


@either_spell
def test_the_base_game_lacks_the_spell(spell):
    assert f"cast:{spell}" not in anns_turn([]).offered()


def test_sure_hands_costs_a_first_level_priest_1():
    fight = anns_turn(["sw.sure-hands"], skills={"priest": 1})
    fight.choose(f"cast:{HANDS}", dice=[3, 4])
    assert fight["Ann"].mp == 11


@pytest.mark.parametrize(("level", "cost"), [(4, 3), (6, 2)])
def test_second_chance_costs_12_divided_by_the_level(level, cost):
    fight = anns_turn(["sw.second-chance"], skills={"priest": level})
    fight.choose(f"cast:{CHANCE}", dice=[3, 4])
    assert fight["Ann"].mp == 12 - cost


def test_second_chance_is_beyond_a_third_level_priest():
    assert f"cast:{CHANCE}" not in anns_turn(["sw.second-chance"], skills={"priest": 3}).offered()


@either_spell
def test_it_falls_on_the_caster_alone_and_nobody_resists(spell):
    fight = under(spell)
    assert [f"spell:{spell}" in fight[name].effects for name in ("Ann", "Bea")] == [True, False]
    assert len(fight.checks()) == 1


@either_spell
@pytest.mark.parametrize("way", ["boost", "sure", "duration", "range"])
def test_it_cannot_be_expanded(spell, way):
    fight = anns_turn([RULE[spell]])
    fight.choose(f"expand-{way}")
    assert fight.refusal(f"cast:{spell}").id == "no-such-expansion"


@either_spell
def test_a_fumbled_casting_may_be_made_again(spell):
    fight = anns_turn([RULE[spell]])
    fight.choose(f"cast:{spell}", dice=[1, 1])
    fight.skip_to("Ann", "declare")
    assert fight.refusal(f"cast:{spell}") is None


@either_spell
@pytest.mark.parametrize("miss", [[2, 3], [1, 1]], ids=["miss", "double-one"])
def test_a_missed_attack_is_rolled_again_and_hits(spell, miss):
    fight = under(spell)
    ann_declares(fight, "attack:Sword", miss)
    fight.choose(f"retry:{spell}", dice=[3, 3, 3, 4])
    assert fight["Gob"].hp == 30 - (3 + 4)
    assert RULE[spell] in fight.fired


@either_spell
def test_a_hit_is_known_and_cannot_be_rolled_again(spell):
    fight = under(spell)
    ann_declares(fight, "attack:Sword", [3, 3, 3, 4])
    assert (fight.asked, fight.round) == (("Gob", "declare"), 3)


@either_spell
def test_a_fumbled_damage_roll_cannot_be_rolled_again(spell):
    fight = under(spell)
    ann_declares(fight, "attack:Sword", [3, 3, 1, 1])
    assert (fight.asked, fight["Gob"].hp) == (("Gob", "declare"), 30)


@either_spell
def test_a_retry_declined_is_gone_for_that_roll_but_kept_for_another(spell):
    fight = under(spell)
    ann_declares(fight, "attack:Sword", [1, 2])
    fight.choose("pass")
    assert fight.asked == ("Gob", "declare")
    ann_declares(fight, "attack:Sword", [1, 2])
    assert fight.asked == ("Ann", "retry")


@either_spell
@pytest.mark.parametrize("dice", [[1, 2], [3, 3, 3, 4]], ids=["failed", "succeeded"])
def test_one_retry_ends_the_spell_whatever_comes_of_it(spell, dice):
    fight = under(spell)
    ann_declares(fight, "attack:Sword", [1, 2])
    fight.choose(f"retry:{spell}", dice=dice)
    ann_declares(fight, "attack:Sword", [1, 2])
    assert (fight.asked, fight.round) == (("Gob", "declare"), 4)


@either_spell
@pytest.mark.parametrize(("dice", "offered"), [([2, 3], True), ([3, 3], False)])
def test_a_disclosed_check_may_be_retried_only_if_it_failed(spell, dice, offered):
    fight = under(spell)
    picks_a_lock(fight, dice)
    assert (fight.asked == ("Ann", "retry")) == offered


@pytest.mark.parametrize("ability", ["agility", "intelligence", "strength", "life", "mind"])
@pytest.mark.parametrize(("spell", "offered"), [(HANDS, False), (CHANCE, True)], ids=["hands", "chance"])
def test_only_second_chance_covers_the_other_abilities(spell, offered, ability):
    fight = under(spell)
    picks_a_lock(fight, [1, 2], ability=ability)
    assert (fight.asked == ("Ann", "retry")) == offered


def test_sure_hands_does_not_cover_evasion():
    fight = under(HANDS)
    fight.choose("attack:Claw", target="Ann")
    ann_declares(fight, "pass", [1, 2, 3, 4])
    assert fight["Ann"].hp == 12 - (8 - 2 - 4)


def test_second_chance_saves_a_failed_evasion():
    fight = under(CHANCE)
    fight.choose("attack:Claw", target="Ann")
    ann_declares(fight, "pass", [1, 2])
    fight.choose(f"retry:{CHANCE}", dice=[3, 3])
    assert (fight["Ann"].hp, fight.round) == (12, 3)


def test_second_chance_saves_a_failed_resistance():
    fight = under(CHANCE, foe=monster("Gob", skills={"sorcerer": 1}, mp=10, magic_power=5))
    fight.choose("cast:スリープ・クラウド", targets=["Ann"])
    ann_declares(fight, "pass", [2, 3])
    fight.choose(f"retry:{CHANCE}", dice=[3, 3])
    assert ("asleep" in fight["Ann"].effects, fight.round) == (False, 3)


@pytest.mark.parametrize("failure", [[1, 2], [1, 1]], ids=["resisted", "double-one"])
def test_second_chance_saves_a_failed_casting_for_no_more_mp(failure):
    fight = under(CHANCE)
    ann_declares(fight, "cast:フォース", failure)
    fight.choose(f"retry:{CHANCE}", dice=[3, 4, 3, 4])
    assert (fight["Gob"].hp, fight["Ann"].mp) == (30 - (3 + 6 - 2), 12 - 3 - 2)


def test_a_retry_must_beat_the_evasion_already_rolled():
    fight = under(HANDS, foe=hero("Gob", side="enemy", agility=6, intelligence=6))
    ann_declares(fight, "attack:Sword", [2, 3, 4, 4])
    fight.choose(f"retry:{HANDS}", dice=[4, 4, 3, 4, 3, 4])
    assert fight["Gob"].hp == 12 - (3 + 4 - 2 - 2)


def test_second_chance_saves_a_life():
    fight = under(CHANCE)
    fight.gm("damage", who="Ann", amount="16", harm="raw", dice=[1, 3])
    fight.choose(f"retry:{CHANCE}", dice=[2, 3])
    assert {"dead", "unconscious"} & set(fight["Ann"].effects) == {"unconscious"}


# Undisclosed results


@either_spell
@pytest.mark.parametrize(
    ("first", "second", "kept"),
    [
        ([2, 2], [4, 4], (12, "success")),
        ([4, 4], [2, 2], (12, "success")),
        ([4, 4], [1, 1], (12, "success")),
        ([2, 3], [1, 2], (9, "failure")),
    ],
)
def test_of_two_undisclosed_rolls_the_higher_counts(spell, first, second, kept):
    fight = under(spell)
    picks_a_lock(fight, first, disclosed="no")
    fight.choose(f"retry:{spell}", dice=second)
    assert verdict(fight) == kept


@either_spell
def test_neither_the_offer_nor_the_retry_reveals_an_undisclosed_result(spell):
    def seen(number):
        fight = under(spell)
        picks_a_lock(fight, [3, 4], number, disclosed="no")
        offer = fight.asked, fight.decision.prompt, fight.offered()
        fight.choose(f"retry:{spell}", dice=[4, 4])
        return offer, [event for event in fight.fight.events if event.audience != ()]

    assert seen(number=5) == seen(number=20)


# Until sleep


@either_spell
def test_it_cannot_be_cast_while_in_force(spell):
    fight = under(spell)
    fight.skip_to("Ann", "declare")
    assert fight.refusal(f"cast:{spell}").rule == RULE[spell]


@either_spell
def test_once_used_it_cannot_be_cast_again(spell):
    assert spent(spell).refusal(f"cast:{spell}").rule == RULE[spell]


@either_spell
def test_it_outlasts_eighteen_rounds_and_the_fight(spell):
    fight = under(spell)
    fight.skip_to("Ann", "declare", round=20)
    later = a_later_fight(fight, [RULE[spell]])
    later.choose("attack:Sword", dice=[1, 2])
    later.choose(f"retry:{spell}", dice=[3, 3, 3, 4])
    assert later["Orc"].hp == 23


@either_spell
def test_it_is_still_spent_in_a_later_fight_until_a_nights_rest(spell):
    later = a_later_fight(spent(spell), [RULE[spell]])
    assert later.refusal(f"cast:{spell}").rule == RULE[spell]
    later.gm("rest", people=["Ann"])
    assert later.refusal(f"cast:{spell}") is None


@either_spell
def test_any_sleep_ends_it(spell):
    fight = under(spell)
    sleep_and_wake(fight)
    picks_a_lock(fight, [1, 2])
    assert fight.asked == ("Ann", "declare")


@either_spell
def test_a_sleep_cloud_ends_it(spell):
    fight = under(spell, foe=monster("Gob", skills={"sorcerer": 1}, mp=10, magic_power=5))
    fight.choose("cast:スリープ・クラウド", targets=["Ann"])
    ann_declares(fight, "pass", [1, 2])
    fight.skip_to("Gob", "declare")
    assert {"asleep", f"spell:{spell}"} & set(fight["Ann"].effects) == {"asleep"}


@either_spell
def test_one_that_a_nap_ended_unused_can_be_cast_again_and_so_can_the_other(spell):
    fight = under(spell, EXCLUSIVE)
    sleep_and_wake(fight)
    assert [fight.refusal(f"cast:{either}") for either in RULE] == [None, None]


@either_spell
def test_a_nap_does_not_give_back_one_that_was_used(spell):
    fight = spent(spell)
    sleep_and_wake(fight)
    assert fight.refusal(f"cast:{spell}").rule == RULE[spell]


@either_spell
@pytest.mark.parametrize("state", [under, spent])
def test_a_nights_rest_ends_it_and_allows_recasting(spell, state):
    fight = state(spell)
    fight.gm("rest", people=["Ann"])
    later = a_later_fight(fight, [RULE[spell]])
    picks_a_lock(later, [1, 2])
    assert (later.asked, later.refusal(f"cast:{spell}")) == (("Ann", "declare"), None)


# One or the other


@either_order
@pytest.mark.parametrize("state", [under, spent])
def test_without_the_exclusion_the_other_spell_may_be_cast(spell, other, state):
    fight = state(spell, ["sw.sure-hands", "sw.second-chance"])
    fight.skip_to("Ann", "declare")
    assert fight.refusal(f"cast:{other}") is None


@either_order
@pytest.mark.parametrize("state", [under, spent])
def test_one_spell_bars_the_other_in_this_fight_and_the_next(spell, other, state):
    fight = state(spell, EXCLUSIVE)
    fight.skip_to("Ann", "declare")
    assert fight.refusal(f"cast:{other}").rule == "sw.retry-exclusion"
    assert a_later_fight(fight, EXCLUSIVE).refusal(f"cast:{other}").rule == "sw.retry-exclusion"


@either_order
def test_the_bar_outlasts_a_nap_but_not_a_nights_rest(spell, other):
    fight = spent(spell, EXCLUSIVE)
    sleep_and_wake(fight)
    assert fight.refusal(f"cast:{other}").rule == "sw.retry-exclusion"
    fight.gm("rest", people=["Ann"])
    assert fight.refusal(f"cast:{other}") is None


def test_a_file_that_has_both_spells_in_force_keeps_only_the_greater():
    assert list(anns_turn(EXCLUSIVE, until_sleep=[HANDS, CHANCE])["Ann"].effects) == [f"spell:{CHANCE}"]


def test_the_offer_of_a_retry_shows_its_odds():
    fight = anns_turn(EXCLUSIVE, until_sleep=[HANDS])
    fight.gm("check", people=["Ann"], skill="fighter", ability="dexterity", number=14, dice=[1, 2])
    assert fight.preview(f"retry:{HANDS}").percent == pytest.approx(100 * 6 / 36)
