from gunbai.dice.notation import Dice
from gunbai.engine.rules.tally import Tally, add, at_least, at_most, base, raised_to, times
from gunbai.engine.views.narration import Narrator
from gunbai.games import load_game
from gunbai.text.schema import plain


def test_additions_come_before_factors_whatever_order_rules_give_them_in():
    assert Tally.of([times("half", 1, 2), add("tired", -24), base("skill", 60)]).total == (60 - 24) // 2


def test_fractions_are_dropped_once_at_the_end():
    assert Tally.of([base("skill", 68), times("fifth", 1, 5), times("double", 2)]).total == 27


def test_limits_come_last():
    assert Tally.of([at_most("cap", 95), base("skill", 60), times("double", 2)]).total == 95
    assert Tally.of([at_least("floor", 0), base("skill", 10), add("prone", -20)]).total == 0


def test_another_starting_number_counts_only_when_it_is_better():
    assert Tally.of([base("skill", 15), raised_to("other", 40), add("bonus", 5)]).total == 45
    assert Tally.of([base("skill", 50), raised_to("other", 40)]).total == 50


def test_a_waived_term_is_listed_and_neither_rolled_nor_counted():
    waived = add("bonus", Dice.of(1, 6))
    waived.waived_by = "some.rule"
    tally = Tally.of([base("dice", 3), waived], roll=lambda dice: 1 / 0)
    assert (tally.total, [term.id for term in tally.terms]) == (3, ["dice", "bonus"])


def test_the_working_reads_as_a_sum():
    tally = Tally.of([base("skill", 60, "回避"), add("repeat", -24, 2), at_least("never-negative", 0)])
    game = load_game("cthulhu")
    assert Narrator("ja", game).working(plain(tally)) == "回避 60 −24(連続2回目) = 36"
    assert Narrator("en", game).working(plain(tally)) == "Dodge 60 −24(use 2 in a row) = 36"
