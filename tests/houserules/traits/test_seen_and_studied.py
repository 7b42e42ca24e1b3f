"""Who is told of a trait, and what the lab makes of one."""

import pytest

from gunbai.engine.decisions.options import Answer
from gunbai.engine.play import save_format
from gunbai.engine.play.session import Session
from gunbai.engine.views.narration import Narrator
from gunbai.engine.views.secret_rules import readers
from gunbai.engine.views.view import GM, Seat, View
from gunbai.files.scenarios import scenario_from
from gunbai.lab.fight_spec import FightSpec
from gunbai.lab.parameters import parameter_called, parameters_of
from gunbai.lab.reports.build import PACKAGE, ReportBuilder
from gunbai.present.character_sheet import sheet_rows
from gunbai.present.rulebook import Readers, make_rulebook
from gunbai.text.phrases import InputError
from tests.support.story import foe, person

ANN = Seat(frozenset(["c1"]))
BLUR = {
    "name": "残像",
    "values": {"by": 20},
    "when": "attacked",
    "then": [{"when": "chance", "if": "attack", "subtract": "by"}],
}
KEEN = {"name": "鋭敏", "values": {"bonus": 20}, "when": "chance", "if": "attack", "add": "bonus"}


def scenario(**details):
    fang = {"name": "牙", "kind": "natural", "chance": 50, "damage": "1D6", "traits": [KEEN]}
    bob = foe("Bob", hp=6, max_hp=12, weapons=[fang], traits=[{"like": "regeneration", "amount": 2}, BLUR])
    return scenario_from({"game": "cthulhu", "rules": "base", "combatant": [person("Ann"), bob | details]})


def session():
    one = scenario(bot=False)
    return Session.start(one.game, one.rule_set, one.begin(1))


def words(session, language="ja"):
    return Narrator(language, session.game, session.save.names)


def log(session, seat, language="ja"):
    return "\n".join(map(words(session, language).event, View(session, seat).log()))


def pass_a_round(session):
    for _ in range(2):
        session.answer(next(iter(session.decisions)), Answer("pass"))


def reveal(session):
    session.override(Answer("reveal", {"people": ["c2"], "shown": "everything"}))


def test_a_card_and_a_sheet_show_traits_to_those_who_know_the_numbers():
    play = session()
    card = View(play, GM).cards()[1]
    assert list(map(words(play).say, card.traits)) == [
        "再生（回復量 2）",
        "残像（by 20）",
        "牙: 鋭敏（bonus 20）",
    ]
    assert not View(play, ANN).cards()[1].traits
    reveal(play)
    assert View(play, ANN).cards()[1].traits == card.traits
    rows = {row.label: row.cells for row in sheet_rows(words(play, "en"), View(play, ANN).sheet("c2"))}
    assert rows["Traits"][0].startswith("Regenerates (Amount 2) - Regains 2 HP")


def test_a_foes_trait_is_nameless_in_the_log_until_the_foe_is_revealed():
    play = session()
    pass_a_round(play)
    assert "Regenerates" in log(play, GM, "en")
    assert "特殊な効果が働いた" in log(play, ANN)
    assert "再生" not in str(View(play, ANN).log())
    reveal(play)
    assert "《再生》" in log(play, ANN)


def test_it_stays_nameless_after_the_foe_has_lost_it():
    play = session()
    pass_a_round(play)
    play.override(Answer("set", {"who": "c2", "path": "traits", "value": "なし"}))
    assert not play.fight["c2"].traits
    assert "再生" not in str(View(play, ANN).log())


def test_odds_have_a_trait_only_for_those_who_know_it():
    play = session()

    def percent(seat):
        return View(play, seat).preview(next(iter(play.decisions)), Answer("attack:こぶし")).percent

    assert (percent(GM), percent(ANN)) == (30, 50)
    reveal(play)
    assert percent(ANN) == 30


def test_the_rulebook_has_only_the_traits_that_its_readers_know():
    play = session()

    def traits(who):
        book = make_rulebook(play.game, play.rule_set, "", "ja", who, play.fight.present)
        return [one.name for one in book.chapters.get("traits", ())]

    assert traits(Readers(*readers(play.fight, ANN.viewer_of(play.fight)))) == []
    assert traits(None) == ["再生（回復量 2）", "残像（by 20）", "鋭敏（bonus 20）"]


def test_a_newcomers_trait_survives_a_reload_and_goes_with_an_undo():
    play = session()
    newcomer = {"like": "狂信者", "hp": 5, "traits": [{"like": "再生", "amount": 3}]}
    play.override(Answer("enter", {"character": newcomer, "side": "party"}))
    play = Session.resume(play.game, save_format.decode(save_format.encode(play.save)))
    while play.fight.state.round < 2:
        play.answer(next(iter(play.decisions)), Answer("pass"))
    assert (play.fight["c2"].hp, play.fight["c3"].hp) == (8, 8)
    play.undo(play.undoable)
    assert len(play.fight.rule_set.traits) == 3


@pytest.mark.parametrize("name", ["Bob.regeneration.amount", "enemy.再生.回復量", "Bob.再生"])
def test_the_lab_varies_a_traits_value(name):
    parameter = parameter_called(scenario(), name)
    assert parameter.value == 2
    changed = parameter.set_to(4)
    assert changed.state.combatants["c2"].traits[0] == {"like": "regeneration", "amount": 4}
    assert parameter_called(parameter_called(changed, "Bob.STR").set_to(2), name).value == 4
    with pytest.raises(InputError):
        parameter.set_to("たくさん")


def test_the_lab_offers_the_values_of_a_weapons_trait_too():
    one = scenario()
    say = Narrator("ja", one.game, packages=[PACKAGE])
    offered = {it.name: say.say(it.label) for it in parameters_of(one)}
    assert offered["Bob.regeneration.amount"] == "Bobの再生の回復量"
    assert offered["Bob.牙.鋭敏.bonus"] == "Bobの牙の鋭敏のbonus"
    changed = parameter_called(one, "Bob.牙.鋭敏.bonus").set_to(-5)
    assert changed.state.combatants["c2"].weapons[0].traits[0]["values"] == {"bonus": -5}


def test_a_report_says_how_often_each_trait_acted():
    one = scenario()
    report = ReportBuilder(one, 1, "en").simulation(FightSpec.of(one).play(1, range(5)))
    assert report.data["rules_fired"]["trait.再生"] > 0
    assert "Regenerates" in [row[0] for row in report.grids[-1].rows]
