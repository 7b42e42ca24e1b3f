"""One way to write: revisions, namesakes and the bin."""

import time
from contextlib import closing

import pytest

from gunbai.rooms.database import Database
from gunbai.rooms.library import DAYS_IN_BIN, VERSIONS_IN_BIN, Document, Library
from gunbai.text.phrases import InputError


@pytest.fixture
def library(tmp_path):
    with closing(Database(tmp_path / "library.db")) as database:
        yield Library(database)


def put(library, name="甲", kind="character", room="", **body):
    return library.put(Document(kind=kind, game="cthulhu", name=name, body=body, room=room))


def contents(library):
    return {one.name: one.body for one in library.all()}


def test_what_was_read_before_a_change_cannot_be_written(library):
    first = put(library, hp=1)
    second = library.revise(first, {"hp": 2}, "甲")
    with pytest.raises(InputError, match="error-changed-elsewhere"):
        library.revise(first, {"hp": 3}, "甲")
    assert (first.revision, second.revision, contents(library)) == (1, 2, {"甲": {"hp": 2}})


def test_saving_what_is_already_stored_changes_nothing(library):
    document = put(library, hp=1)
    assert (library.revise(document, {"hp": 1}, "甲"), library.bin()) == (document, [])


def test_what_is_in_the_bin_cannot_be_written_to(library):
    library.delete((document := put(library)).id)
    with pytest.raises(InputError, match="error-gone"):
        library.revise(document, {"hp": 1}, "甲")


def test_namesakes_are_numbered_and_keep_their_numbers(library):
    _, second, third = (put(library, hp=hp) for hp in (1, 2, 3))
    library.delete(second.id)
    library.revise(third, {"hp": 4}, "甲")
    library.revise(put(library, "乙"), {"hp": 5}, "甲")
    assert contents(library) == {"甲": {"hp": 1}, "甲 (3)": {"hp": 4}, "甲 (2)": {"hp": 5}}


def test_a_copy_and_a_restored_one_are_marked_until_they_are_changed(library):
    library.delete((old := put(library, hp=1)).id)
    copy, restored = library.copy(put(library, hp=2)), library.restore(old.id)
    assert [(one.name, one.origin) for one in (copy, restored)] == [
        ("甲 (2)", "copy"),
        ("甲 (3)", "restored"),
    ]
    assert library.revise(copy, {"hp": 3}, "甲").origin == ""


def test_going_back_to_a_version_can_itself_be_taken_back(library):
    library.revise(put(library, hp=1), {"hp": 2}, "乙")
    for expected in ({"甲": {"hp": 1}}, {"乙": {"hp": 2}}):
        (version,) = library.bin()
        library.restore(version.id)
        assert contents(library) == expected


def test_a_version_brings_its_deleted_document_back(library):
    document = library.revise(put(library, hp=1), {"hp": 2}, "甲")
    library.delete(document.id)
    assert library.restore(library.bin(version_of=document.id)[0].id).id == document.id
    assert contents(library) == {"甲": {"hp": 1}}


def test_replacing_a_namesake_keeps_its_id_and_bins_what_it_held(library):
    old, new = put(library, hp=1), put(library, hp=2)
    assert library.replace_with(library.namesake_of(new), new).id == old.id
    assert contents(library) == {"甲": {"hp": 2}}
    assert library.restore(library.bin()[0].id).body == {"hp": 1}


def test_a_room_takes_its_encounters_into_the_bin_and_out_and_away(library):
    room = put(library, "卓", "room")
    put(library, "戦闘", "encounter", room.id)
    library.delete(room.id)
    assert (contents(library), [one.name for one in library.bin()]) == ({}, ["卓"])
    library.restore(room.id)
    assert set(contents(library)) == {"卓", "戦闘"}
    library.erase(room.id)  # Only what is in the bin can be erased.
    assert len(library.all()) == 2
    library.delete(room.id)
    library.erase(room.id)
    assert library.all() == library.bin() == []


def test_the_bin_keeps_to_its_limits(library, monkeypatch):
    document = put(library, hp=0)
    for hp in range(1, VERSIONS_IN_BIN + 3):
        document = library.revise(document, {"hp": hp}, "甲")
    assert len(library.bin()) == VERSIONS_IN_BIN
    assert library.restore(library.bin()[-1].id).body == {"hp": 2}
    library.delete(put(library, "乙").id)
    now = time.time()
    for days, left in ((DAYS_IN_BIN - 1, VERSIONS_IN_BIN + 1), (DAYS_IN_BIN + 1, 0)):
        monkeypatch.setattr(time, "time", lambda days=days: now + days * 24 * 3600)
        library.erase_expired()
        assert (len(library.bin()), list(contents(library))) == (left, ["甲"])
