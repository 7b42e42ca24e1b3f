"""A fight in play is stored whole after every change, or not changed at all."""

from contextlib import closing
from random import Random

import pytest

from gunbai.engine.decisions.options import Answer
from gunbai.engine.play import save_format
from gunbai.engine.rules.hook_points import TAKING
from gunbai.engine.views.view import GM
from gunbai.rooms import registry as halls
from gunbai.rooms.database import Store
from gunbai.rooms.fight_store import Record
from gunbai.rooms.registry import Hall
from tests.support.breaking import break_at
from tests.support.fights import FIGHTS, session_of
from tests.support.table import complaint


@pytest.fixture
def hall(tmp_path):
    with closing(Store(tmp_path / "gunbai.db")) as store:
        yield Hall(store)


@pytest.fixture
def table(hall):
    return hall.host(session_of(FIGHTS["cthulhu"]))


def play(table):
    if table.session.dice_id:
        table.type_dice(GM, table.session.dice_id, None)
    else:
        question = table.view(GM).questions()[0]
        table.answer(GM, question.id, question.suggested)


def stored(hall, table):
    return save_format.encode(Record(hall.store, table.id).read())


@pytest.mark.parametrize("game", FIGHTS)
def test_the_rows_equal_the_fight_after_any_mix_of_changes(hall, game):
    table, random = hall.host(session_of(FIGHTS[game])), Random(1)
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
        assert stored(hall, table) == save_format.encode(table.session.save)
        if turn % 10 == 0:
            asked, table = list(table.session.decisions), Hall(hall.store).table(table.id)
            assert list(table.session.decisions) == asked


def test_a_change_is_stored_before_anyone_hears_of_it(hall, table):
    heard = []
    table.watchers[lambda: heard.append(stored(hall, table))] = GM
    play(table)
    assert heard == [save_format.encode(table.session.save)]


def test_a_rule_that_raises_is_rolled_back_and_play_goes_on(hall, monkeypatch, caplog, faults):
    def just_once(fight, option):
        if not faults:
            fight["c1"].hp = 1
        return not faults

    break_at(monkeypatch, TAKING, when=just_once)
    table = hall.host(session_of(FIGHTS["cthulhu"]))
    assert "as it was" in complaint(play, table)
    assert "ZeroDivisionError" in caplog.text
    assert save_format.encode(table.session.save) == stored(hall, table)
    assert (table.session.undoable, table.session.fight["c1"].hp) == (0, 60)
    play(table)
    assert table.session.undoable == 1


def test_a_change_that_cannot_be_stored_is_not_made(hall, table):
    before, heard = stored(hall, table), []
    table.watchers[lambda: heard.append(True)] = GM
    with hall.store.transaction() as database:
        database.execute("PRAGMA query_only = ON")
    assert "gunbai.db" in complaint(play, table)
    assert (save_format.encode(table.session.save), heard) == (before, [])


def test_only_fights_that_nobody_watches_are_let_go_from_memory(hall, table, monkeypatch):
    monkeypatch.setattr(halls, "_KEPT_OPEN", 2)
    table.watchers[lambda: None] = GM
    idle, *_ = [hall.host(session_of(FIGHTS["cthulhu"])) for _ in range(3)]
    assert hall.table(table.id) is table
    assert hall.table(idle.id) is not idle
    assert save_format.encode(hall.table(idle.id).session.save) == save_format.encode(idle.session.save)
