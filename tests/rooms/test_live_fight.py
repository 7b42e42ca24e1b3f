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
from tests.support.breaking import break_at
from tests.support.fights import FIGHTS, session_of
from tests.support.table import complaint


@pytest.fixture
def registry(tmp_path):
    with closing(Database(tmp_path / "gunbai.db")) as store:
        yield Registry(store)


@pytest.fixture
def table(registry):
    return registry.host(session_of(FIGHTS["cthulhu"]))


def play(table):
    if table.session.dice_id:
        table.type_dice(GM, table.session.dice_id, None)
    else:
        question = table.view(GM).questions()[0]
        table.answer(GM, question.id, question.suggested)


def stored(registry, table):
    return save_format.encode(StoredFight(registry.store, table.id).read())


@pytest.mark.parametrize("game", FIGHTS)
def test_the_rows_equal_the_fight_after_any_mix_of_changes(registry, game):
    table, random = registry.host(session_of(FIGHTS[game])), Random(1)
    table.override(GM, Answer("dice", {"people": ["c2"], "source": "typed"}))

    def undo():
        count = random.randint(1, min(3, table.session.undoable))
        table.undo(GM, table.session.moment, count, new_dice=random.random() < 0.3)

    others = [
        lambda: table.chat(GM, "GM", "やあ"),
        lambda: table.override(GM, Answer("say", {"text": "風が吹く"})),
        lambda: table.override(GM, Answer("set", {"who": "c1", "path": "hp", "value": "+1"})),
        undo,
    ]
    for turn in range(80):
        play(table) if turn % 4 < 3 or table.session.dice_id else random.choice(others)()
        assert stored(registry, table) == save_format.encode(table.session.save)
        if turn % 10 == 0:
            asked, table = list(table.session.decisions), Registry(registry.store).table(table.id)
            assert list(table.session.decisions) == asked


def test_a_change_is_stored_before_anyone_hears_of_it(registry, table):
    heard = []
    table.watchers[lambda: heard.append(stored(registry, table))] = GM
    play(table)
    assert heard == [save_format.encode(table.session.save)]


def test_a_rule_that_raises_is_rolled_back_and_play_goes_on(registry, monkeypatch, caplog, faults):
    def just_once(fight, option):
        if not faults:
            fight["c1"].hp = 1
        return not faults

    break_at(monkeypatch, TAKING, when=just_once)
    table = registry.host(session_of(FIGHTS["cthulhu"]))
    assert "as it was" in complaint(play, table)
    assert "ZeroDivisionError" in caplog.text
    assert save_format.encode(table.session.save) == stored(registry, table)
    assert (table.session.undoable, table.session.fight["c1"].hp) == (0, 60)
    play(table)
    assert table.session.undoable == 1


def test_a_change_that_cannot_be_stored_is_not_made(registry, table):
    before, heard = stored(registry, table), []
    table.watchers[lambda: heard.append(True)] = GM
    with registry.store.transaction() as database:
        database.execute("PRAGMA query_only = ON")
    assert "gunbai.db" in complaint(play, table)
    assert (save_format.encode(table.session.save), heard) == (before, [])


def test_only_fights_that_nobody_watches_are_let_go_from_memory(registry, table, monkeypatch):
    monkeypatch.setattr("gunbai.rooms.registry._KEPT_OPEN", 2)
    table.watchers[lambda: None] = GM
    idle, *_ = [registry.host(session_of(FIGHTS["cthulhu"])) for _ in range(3)]
    assert registry.table(table.id) is table
    assert registry.table(idle.id) is not idle
    assert save_format.encode(registry.table(idle.id).session.save) == save_format.encode(idle.session.save)
