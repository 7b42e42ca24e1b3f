"""A fight in play is stored whole after every change, or not changed at all."""

from contextlib import closing
from random import Random

import pytest

from gunbai.engine.decisions.options import Answer
from gunbai.engine.play import save_format
from gunbai.engine.rules.hook_points import TAKING
from gunbai.engine.views.view import GM
from gunbai.rooms.database import Database
from gunbai.rooms.fight_store import StoredFight
from gunbai.rooms.registry import Registry
from tests.support.broken_rules import break_at
from tests.support.refusals import error_text
from tests.support.web_scenarios import FIGHTS, session_of


@pytest.fixture
def registry(tmp_path):
    with closing(Database(tmp_path / "gunbai.db")) as database:
        yield Registry(database)


@pytest.fixture
def live_fight(registry):
    return registry.host(session_of(FIGHTS["cthulhu"]))


def play(live_fight):
    if live_fight.session.dice_id:
        live_fight.type_dice(GM, live_fight.session.dice_id, None)
    else:
        question = live_fight.view(GM).questions()[0]
        live_fight.answer(GM, question.id, question.suggested)


def stored(registry, live_fight):
    return save_format.encode(StoredFight(registry.database, live_fight.id).read())


@pytest.mark.parametrize("game", FIGHTS)
def test_the_rows_equal_the_fight_after_any_mix_of_changes(registry, game):
    live_fight, random = registry.host(session_of(FIGHTS[game])), Random(1)
    live_fight.override(GM, Answer("dice", {"people": ["c2"], "source": "typed"}))

    def undo():
        count = random.randint(1, min(3, live_fight.session.undoable))
        live_fight.undo(GM, live_fight.session.moment, count, new_dice=random.random() < 0.3)

    others = [
        lambda: live_fight.chat(GM, "GM", "やあ"),
        lambda: live_fight.override(GM, Answer("say", {"text": "風が吹く"})),
        lambda: live_fight.override(GM, Answer("set", {"who": "c1", "path": "hp", "value": "+1"})),
        undo,
    ]
    for turn in range(80):
        play(live_fight) if turn % 4 < 3 or live_fight.session.dice_id else random.choice(others)()
        assert stored(registry, live_fight) == save_format.encode(live_fight.session.save)
        if turn % 10 == 0:
            asked, live_fight = (
                list(live_fight.session.decisions),
                Registry(registry.database).live_fight(live_fight.id),
            )
            assert list(live_fight.session.decisions) == asked


def test_a_change_is_stored_before_anyone_hears_of_it(registry, live_fight):
    heard = []
    live_fight.watchers[lambda: heard.append(stored(registry, live_fight))] = GM
    play(live_fight)
    assert heard == [save_format.encode(live_fight.session.save)]


def test_a_rule_that_raises_is_rolled_back_and_play_goes_on(registry, monkeypatch, caplog, faults):
    def just_once(fight, option):
        if not faults:
            fight["c1"].hp = 1
        return not faults

    break_at(monkeypatch, TAKING, when=just_once)
    live_fight = registry.host(session_of(FIGHTS["cthulhu"]))
    assert "as it was" in error_text(play, live_fight)
    assert "ZeroDivisionError" in caplog.text
    assert save_format.encode(live_fight.session.save) == stored(registry, live_fight)
    assert (live_fight.session.undoable, live_fight.session.fight["c1"].hp) == (0, 60)
    play(live_fight)
    assert live_fight.session.undoable == 1


def test_a_change_that_cannot_be_stored_is_not_made(registry, live_fight):
    before, heard = stored(registry, live_fight), []
    live_fight.watchers[lambda: heard.append(True)] = GM
    with registry.database.transaction() as connection:
        connection.execute("PRAGMA query_only = ON")
    assert "gunbai.db" in error_text(play, live_fight)
    assert (save_format.encode(live_fight.session.save), heard) == (before, [])


def test_only_fights_that_nobody_watches_are_let_go_from_memory(registry, live_fight, monkeypatch):
    monkeypatch.setattr("gunbai.rooms.registry._KEPT_OPEN", 2)
    live_fight.watchers[lambda: None] = GM
    idle, *_ = [registry.host(session_of(FIGHTS["cthulhu"])) for _ in range(3)]
    assert registry.live_fight(live_fight.id) is live_fight
    assert registry.live_fight(idle.id) is not idle
    assert save_format.encode(registry.live_fight(idle.id).session.save) == save_format.encode(
        idle.session.save
    )
