import json

import pytest

from gunbai.files.characters import read_character, read_characters, write_character
from tests.support.table import SAMPLES, complaint, write

EXPECTED = json.loads((SAMPLES / "expected.json").read_text(encoding="utf-8"))
ICHIRO = (SAMPLES / "iachara-piece.json").read_text(encoding="utf-8")


def summary(path):
    imported = read_character(path)
    return imported.game.summarise(imported.game.muster(imported.character)[0])


def piece(folder, *replacements):
    text = ICHIRO
    for old, new in replacements:
        assert old in text
        text = text.replace(old, new)
    return write(folder, "piece.txt", text)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp932", "utf-16"])
@pytest.mark.parametrize("name", EXPECTED)
def test_a_piece_gives_the_character_on_it_however_it_was_saved(tmp_path, name, encoding):
    text = (SAMPLES / name).read_text(encoding="utf-8").replace("\\n", "\\r\\n")
    found, expected = summary(write(tmp_path, "piece", text, encoding)), EXPECTED[name]
    found["skills"] = {skill: found["skills"][skill] for skill in expected["skills"]}
    assert {key: found[key] for key in expected} == expected


@pytest.mark.parametrize(
    ("line", "value"),
    [
        ("ＣＣＢ＜＝７４　【目星】", 74),
        ("CCB<=74【目星】", 74),
        ("cc<=74 目星", 74),
        ("sCCB<=64+10 【目星】", 74),
        ("1d100<=149/2  :目星", 74),
        ("CCB<=({DEX}*4) [目星]", 64),
    ],
)
def test_palette_lines_are_read_in_every_dialect(tmp_path, line, value):
    assert summary(piece(tmp_path, ("CCB<=74 【目星】", line)))["skills"]["目星"] == value


def test_an_unreadable_line_leaves_the_skill_at_base_and_says_so(tmp_path):
    path = piece(tmp_path, ("CCB<=74", "CCB<=NaN"))
    assert summary(path)["skills"]["目星"] == 25
    assert [warning.key for warning in read_character(path).warnings] == ["coc-warning-unread-line"]


def test_stored_values_beat_derived_ones(tmp_path):
    changes = (
        ('"value": 14, "max": 14', '"value": 9, "max": 15'),
        ("1d3+1D6", "1d3-1D4"),
        ("<=80 【幸運", "<=42 【幸運"),
    )
    found = summary(piece(tmp_path, *changes))
    assert (found["hp"], found["max_hp"], found["damage_bonus"], found["skills"]["幸運"]) == (
        9,
        15,
        "-1D4",
        42,
    )


def test_a_seventh_edition_sheet_is_refused_by_name(tmp_path):
    assert "7th-edition" in complaint(
        read_character, piece(tmp_path, ("こぶし（パンチ）", "近接戦闘（格闘）"))
    )


def test_no_address_from_the_sheet_is_kept():
    assert "iachara" not in str(read_character(SAMPLES / "iachara-piece.json").character)


def test_a_list_of_pieces_gives_each(tmp_path):
    assert len(read_characters(write(tmp_path, "both.json", f"[{ICHIRO}, {ICHIRO}]"))) == 2


@pytest.mark.parametrize(
    ("text", "told"),
    [
        (ICHIRO[:-30], "Was the copy cut short?"),
        ('{"hello": 1}', "neither a CCFOLIA piece"),
        ('{"kind": "character", "data": {"name": "x"}}', "No abilities or skill rolls"),
        ('{"kind": "character", "data": {"commands": "CCB<=50 目星"}}', "These abilities weren't found"),
        ("  ", "The file is empty."),
        ('game = "cthulhu"\n[[combatant]]\nname = "x"', "a scenario, not a character"),
    ],
)
def test_other_files_are_refused_with_the_reason(tmp_path, text, told):
    assert told in complaint(read_character, write(tmp_path, "x.json", text))


@pytest.mark.parametrize("name", EXPECTED)
def test_a_piece_written_as_our_own_file_is_the_same_character(tmp_path, name):
    imported = read_character(SAMPLES / name)
    fighter, _ = imported.game.muster(imported.character)
    write_character(tmp_path / "me.toml", imported.game, imported.game.write_up(fighter))
    assert summary(tmp_path / "me.toml") == summary(SAMPLES / name)


def test_updating_a_file_keeps_its_comments_and_a_copy_of_it(tmp_path):
    before = 'game = "cthulhu"\nname = "葵" # 主人公\nabilities = { STR = 9, CON = 9, DEX = 9, SIZ = 9 }\n'
    path = write(tmp_path, "aoi.toml", before + '[skills]\n"目星" = 50 # 職業\n', "cp932")
    original, imported = path.read_bytes(), read_character(path)
    write_character(path, imported.game, imported.character | {"san": 40, "skills": {"目星": 55}})
    assert all(comment in path.read_text(encoding="utf-8") for comment in ("# 主人公", "55 # 職業"))
    assert (summary(path)["san"], (tmp_path / "aoi.toml.bak").read_bytes()) == (40, original)
