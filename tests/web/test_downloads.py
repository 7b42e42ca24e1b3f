"""What was uploaded comes back as it was typed, but for what has been changed since."""

import pytest

from gunbai.files.parsing import parse_toml
from gunbai.files.scenarios import examples, scenario_from

CAVE = """\
# 第3話
game = "swordworld"
title = { ja = "洞窟", en = "Cave" }  # 仮題
summary = "見張りが2匹。"
rules = "base"

# 主人公
[[combatant]]
名前 = "レオン"
side = "party"  # 先頭
abilities = { dexterity = 18, agility = 14, intelligence = 11, strength = 19, life = 19, mind = 12 }

# 見張り
[[combatant]]
like = "ゴブリン"
side = "enemy"
count = 2

# ボス
[[combatant]]
like = "黒鎧の騎士"
side = "enemy"
[combatant.monster]
evasion = 12 # 弱め

# おわり
"""


def uploaded(site, text):
    site.upload(text.encode()).raise_for_status()
    return site.registry.library.all()[0]


def downloaded(site, document):
    return site.get(f"{site.home}/documents/{document.id}").text


def edited(site, text, **fields):
    document = uploaded(site, text)
    site.submit(f"{site.home}/encounters/{document.id}", **fields).raise_for_status()
    return downloaded(site, document)


@pytest.mark.parametrize(
    "text",
    [
        CAVE,
        'game = "cthulhu"\nname = "卓" # 我が家\n[rules]\n"coc.growth-points" = false # 使わない\n',
        'game = "cthulhu"\nname = "葵"\nabilities = {STR=9, CON=9, DEX=9, SIZ=9}\nskills.Swim = 30 # memo\n',
    ],
    ids=["scenario", "table file", "character"],
)
def test_a_file_downloads_as_it_was_uploaded(site, text):
    assert downloaded(site, uploaded(site, text)) == text


@pytest.mark.parametrize(
    ("fields", "old", "new"),
    [
        ({"action": "save"}, "", ""),
        ({"action": "save", "0.revealed": "on"}, "mind = 12 }\n", "mind = 12 }\nrevealed = true\n"),
        ({"action": "remove:1"}, CAVE[CAVE.index("# 見張り") : CAVE.index("# ボス")], ""),
        ({"action": "remove:2"}, CAVE[CAVE.index("# ボス") : CAVE.index("# おわり")], ""),
        ({"action": "copy:1"}, "# ボス", '[[combatant]]\nlike = "ゴブリン"\nside = "enemy"\n\n# ボス'),
    ],
    ids=["nothing", "a key", "an entry", "the last entry", "a new entry"],
)
def test_an_edit_in_the_browser_changes_only_its_own_lines(site, fields, old, new):
    assert edited(site, CAVE, **fields) == CAVE.replace(old, new)


def test_a_copy_goes_after_its_original_and_leaves_it_the_comments(site):
    text = edited(site, CAVE, action="copy:0")
    assert text.startswith(CAVE[: CAVE.index("# 見張り")] + "[[combatant]]")
    assert text.endswith(CAVE[CAVE.index("\n\n# 見張り") :])


def test_moving_one_token_writes_the_places_that_the_others_were_given(site):
    text = "# 峠\n" + "".join(
        f'[[combatant]]\nname = "{side}"\nside = "{side}"\n' for side in ("party", "enemy")
    )
    text = edited(site, 'game = "kyojitsu"\n' + text, action="save", **{"0.position": "x2 y2"})
    assert "# 峠" in text
    assert scenario_from(parse_toml(text)).state.combatants["c1"].position == (2, 2)


def test_an_example_keeps_its_summary_and_so_does_a_backup(site, other_site):
    site.post(f"{site.home}/examples/old-well", data={"action": "edit"})
    other_site.upload(site.get(f"{site.home}/backup").content)
    (document,) = other_site.registry.library.all()
    assert (
        document.source
        == downloaded(other_site, document)
        == examples()["old-well"].read_text(encoding="utf-8")
    )
    assert document.body["summary"]
