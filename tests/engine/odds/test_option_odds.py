"""A menu's figures include what is certain to happen before the roll, and say when they can't be known."""

import pytest

from gunbai.engine.decisions.options import Answer
from gunbai.engine.odds.option_odds import odds_of
from gunbai.engine.views.viewer import Viewer
from tests.support.kyojitsu_story import KyojitsuStory, ann, bob
from tests.support.story import Story, foe, person
from tests.support.swordworld_story import SwordWorldStory, hero, monster

GM, PLAYER = Viewer(), Viewer(frozenset({"party"}))
KICK, SWORD, CUT = "attack:キック", "attack:Sword", "weapon-attack:縦斬り"
DAZED = '[[condition]]\nname = "Dazed"\nwhen = "chance"\nsubtract = {}\n'


def rule(body, name="R"):
    return f'[[rule]]\nname = "{name}"\n{body}\n'


def off(points, when="attacking", more=""):
    return rule(f'when = "{when}"\n{more}\nthen = [{{ when = "chance", subtract = {points} }}]')


def shown(fight, key, viewer=GM, **blanks):
    return odds_of(fight.fight, fight.decision.resolve(Answer(key, fight._by_id(blanks))), viewer)


def figure(likely):
    return pytest.approx(likely.percent), likely.may_change


def duel(rule_file, **details):
    fight = Story(person("Ann", skills={"キック": 70}), foe("Bob", **details), rule_file=rule_file)
    fight.skip_to("Ann")
    return fight


def swordworld_duel(rule_file, **details):
    """Ann has +4 against an evasion of 10, so she hits on 6 or more: 26 ways in 36."""
    fight = SwordWorldStory(hero("Ann"), monster("Gob", **details), rule_file=rule_file)
    fight.skip_to("Ann", "declare")
    return fight


def test_a_rule_that_always_takes_40_off_an_attack_is_in_the_chance_shown():
    fight = duel(off(40))
    assert figure(shown(fight, KICK)) == (30, False)
    fight.choose(KICK, dice=[31])
    assert (fight.checks()[0].chance.total, fight.checks()[0].grade) == (30, "failure")


def test_the_damage_shown_is_that_of_an_ordinary_hit():
    assert [str(term.dice) for term in shown(duel(""), KICK).damage.terms if term.dice] == ["1D6"]


def test_such_a_rule_is_in_a_declaration():
    rule_file = rule('when = "attacking"\nthen = [{ when = "chance", if = "attack", subtract = 1 }]')
    assert figure(shown(swordworld_duel(rule_file), SWORD)) == (100 * 21 / 36, False)


def test_and_in_a_plan():
    assert figure(shown(KyojitsuStory(ann(), bob(), rule_file=off(40)), CUT)) == (75 - 40, False)


def test_a_rule_that_acts_once_is_in_the_odds_until_it_has_and_looking_does_not_use_it_up():
    fight = duel(off(40, more="per_fight = 1"))
    assert [shown(fight, KICK).percent for _ in range(2)] == [30, 30]
    fight.choose(KICK, dice=[90])
    fight.skip_to("Ann", round=2)
    assert shown(fight, KICK).percent == 70


def test_a_rule_before_any_roll_is_in_the_odds_of_a_defence():
    fight = duel(off(10, "before-roll"), skills={"回避": 50})
    fight.choose(KICK, dice=[50])
    assert figure(shown(fight, "dodge")) == (40, False)


def test_and_of_a_tables_own_action():
    fight = duel(off(10, "before-roll") + rule('when = "action"\ncheck = 55\nheal = 1', "Pray"))
    assert figure(shown(fight, "written:Pray")) == (45, False)


def test_and_of_the_roll_that_a_quick_draw_needs_first():
    gunman = person("Ann", skills={"早撃ち": 60, "拳銃": 50}, weapons=["グロック17"])
    fight = Story(gunman, foe("Bob"), on=["coc.quick-draw"], rule_file=off(10, "before-roll"))
    fight.skip_to("Ann")
    assert "先に早撃ち（50%）の成功が必要" in fight.consequences("quick-draw:グロック17")


@pytest.mark.parametrize("unknown", ["ask = true", 'ask = "gm"', 'if = "1D6 >= 4"', "check = 50"])
def test_what_hangs_on_an_answer_or_a_die_is_left_out_and_marked(unknown):
    assert figure(shown(duel(off(40, more=unknown)), KICK)) == (70, True)


@pytest.mark.parametrize(
    "aside",
    [
        'when = "attacking"\nask = true\nheal = "1D3"',
        'when = "attacking"\nif = "1D6 = 6"\ngain = "tickets"',
        'when = "rolled"\nif = "fumble"\napply = "prone"',
        'when = "hit"\nif = "critical"\napply = "prone"\nto = "other"',
    ],
)
def test_an_unknown_that_cannot_reach_the_figures_does_not_mark_them(aside):
    likely = shown(duel(rule(aside)), KICK)
    assert (*figure(likely), likely.damage_may_change) == (70, False, False)


def test_one_that_reaches_them_through_another_rule_does():
    rule_file = DAZED.format(20) + rule('when = "attacked"\ncheck = 50\napply = "Dazed"\nto = "other"')
    assert figure(shown(duel(rule_file), KICK)) == (70, True)


def test_a_rule_with_nothing_to_do_is_not_paid_for_in_the_odds_either():
    rule_file = (
        rule('when = "joined"\ngain = "focus"', "Start")
        + rule('when = "chance"\nadd = "focus * 10"', "Focus")
        + rule('when = "attacking"\nif = "1D6 = 6"\ngain = "tickets"', "Aside")
        + rule('when = "before-roll"\nspend = "focus"\ncure = "prone"')
    )
    assert figure(shown(duel(rule_file), KICK)) == (80, False)


def test_harm_that_always_comes_with_a_hit_is_in_the_expected_damage():
    plain, burning = (shown(duel(it), KICK) for it in ("", rule('when = "hit"\nharm = 2\nto = "other"')))
    kick = 3.5 + 3.5 / 70  # A roll of 01 is within anyone's martial arts, which doubles the dice.
    assert (plain.expected.if_hit, burning.expected.if_hit) == pytest.approx((kick, kick + 2))
    assert (burning.expected.mean, burning.damage_may_change) == (pytest.approx((kick + 2) * 0.7), False)


def test_a_choice_of_more_damage_marks_the_damage_alone():
    likely = shown(duel(rule('when = "attacking"\nask = true\nthen = [{ when = "damage", add = 3 }]')), KICK)
    assert (likely.may_change, likely.damage_may_change) == (False, True)


@pytest.mark.parametrize(("hp", "chance"), [(4, 90), (12, 70)])
def test_a_foes_hidden_number_is_in_a_players_odds_only_once_it_is_revealed(hp, chance):
    fight = duel(rule('when = "chance"\nif = "target.hp < 6"\nadd = 20'), hp=hp)
    assert figure(shown(fight, KICK, GM)) == (chance, False)
    assert figure(shown(fight, KICK, PLAYER)) == (70, True)
    fight["Bob"].revealed = True
    assert figure(shown(fight, KICK, PLAYER)) == (chance, False)


@pytest.mark.parametrize(("agility", "ways"), [(6, 26), (18, 21)])
def test_a_rule_in_anothers_turn_counts_if_they_are_quicker(agility, ways):
    rule_file = DAZED.format(1) + rule('when = "turn-start"\nif = "monster"\napply = "Dazed"\nto = "foes"')
    likely = shown(swordworld_duel(rule_file, agility=agility), SWORD)
    assert (*figure(likely), likely.later) == (100 * ways / 36, False, True)


def test_the_gms_modifier_is_in_the_odds_of_the_first_roll_of_a_plan_and_not_of_the_second():
    fight = KyojitsuStory(ann(), bob())
    before = shown(fight, "quick-attack:突き").percent
    fight.gm("modify", who="Ann", modifier=-30)
    assert figure(shown(fight, "quick-attack:突き")) == (before - 30, False)
    fight.choose(CUT)
    assert figure(shown(fight, "quick-attack:突き")) == (before, False)


def test_an_attack_after_stepping_in_is_marked_since_the_foe_may_give_ground():
    fight = KyojitsuStory(ann(), bob())
    fight.choose("step-in")
    assert shown(fight, CUT).may_change


def test_a_treatment_that_is_rolled_next_round_is_no_repeat_of_itself():
    healer, on = person("Ann", skills={"応急手当": 65}), ["coc.special-action", "coc.repeat-penalty"]
    fight = Story(healer, person("Cy", DEX=8), foe("Bob"), on=on)
    fight.skip_to("Ann")
    fight.gm("damage", who="Cy", damage="12")
    assert shown(fight, "treat:応急手当").percent == 65
