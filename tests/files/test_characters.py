"""Our own character files."""

import pytest

from gunbai.files.characters import read_character, write_character
from tests.support.files import write
from tests.support.refusals import error_text
from tests.support.sheets import OWN_SAMPLES, everyone_in, sample, summary


def test_a_scenario_is_no_character(tmp_path):
    path = write(tmp_path, "x.toml", 'game = "cthulhu"\n[[combatant]]\nname = "x"')
    assert "a scenario, not a character" in error_text(read_character, path)


@pytest.mark.parametrize("name", OWN_SAMPLES)
def test_a_sheet_written_as_our_own_file_is_the_same_character(tmp_path, name):
    (imported,) = everyone_in(sample(name))
    fighter, _ = imported.game.build_combatant(imported.character)
    write_character(tmp_path / "me.toml", imported.game, imported.game.to_character(fighter))
    assert summary((tmp_path / "me.toml").read_bytes()) == summary(sample(name))


def test_updating_a_file_keeps_its_comments_and_a_copy_of_it(tmp_path):
    before = 'game = "cthulhu"\nname = "葵" # 主人公\nabilities = { STR = 9, CON = 9, DEX = 9, SIZ = 9 }\n'
    path = write(tmp_path, "aoi.toml", before + '[skills]\n"目星" = 50 # 職業\n', "cp932")
    original, imported = path.read_bytes(), read_character(path)
    write_character(path, imported.game, imported.character | {"san": 40, "skills": {"目星": 55}})
    assert all(comment in path.read_text(encoding="cp932") for comment in ("# 主人公", "55 # 職業"))
    assert (summary(path.read_bytes())["san"], (tmp_path / "aoi.toml.bak").read_bytes()) == (40, original)
