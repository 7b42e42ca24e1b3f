"""`grow` changes what grew, and not another byte."""

import re

import pytest

from tests.support.cli import gunbai

AOI = """\
# 髙橋さんの探索者
Game = "CoC"
name = '葵'   # 主人公
Abilities = {STR=9, CON=9, POW=8, DEX=9, SIZ=9}
surprised = "partly"
SAN = 30 # 前回から
growth_points = 3 # 持ち越し
weapons = [
  "Katana", # 家宝
  { name = "Whip", chance = 1, damage = "1d3 + db", place = "sheathed" },
]
trained = ["Swim", "Art(Haiku)", "Whip"]

[skills]
Swim = 30 # memo
"Art(Haiku)" = 5 # 趣味
"こぶし（パンチ）" = "60%"

# おわり
"""
SAVED_AS = {
    "utf-8": str.encode,
    "notepad": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "mixed line ends": lambda text: text.replace("\n", "\r\n", 7).encode(),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16-be": lambda text: f"\ufeff{text}".encode("utf-16-be"),
    "cp932": lambda text: text.encode("cp932").replace(b"\xee\xe0", b"\xfb\xfc"),  # 髙, as Windows has it.
    "no last line end": lambda text: text.rstrip().encode(),
    "japanese keyboard": lambda text: text.replace(" = ", "　＝　").replace(", ", "、").encode(),
}


def grown(tmp_path, data, *flags):
    (path := tmp_path / "me.toml").write_bytes(data)
    assert gunbai("grow", path, *flags, "--seed", 1, "--json").code == 0
    return path.read_bytes()


@pytest.mark.parametrize("how", SAVED_AS)
def test_only_the_numbers_that_grew_change(tmp_path, how):
    save = SAVED_AS[how]
    expected = AOI.replace("SAN = 30", "SAN = 31").replace("points = 3", "points = 2")
    assert grown(tmp_path, save(AOI), "--spend", "SAN") == save(expected)


def test_a_file_in_which_nothing_grew_is_the_same(tmp_path):
    assert grown(tmp_path, AOI.encode()) == AOI.encode()


@pytest.mark.parametrize(
    ("skill", "number", "start"),
    [("芸術（Haiku）", r'(?<=Haiku\)" = )\d+', 5), ("Whip", r"(?<=chance = )\d+", 1)],
)
def test_what_grew_keeps_its_spelling_and_its_comment(tmp_path, skill, number, start):
    text = grown(tmp_path, AOI.encode(), "--points", 2, "--spend", skill).decode()
    value = re.search(number, text)[0]
    assert start < int(value) <= start + 10
    listed = AOI.replace('"60%"\n', f'"60%"\nWhip = {value}\n') if skill == "Whip" else AOI
    assert text == re.sub(number, value, listed)


def test_a_value_that_is_used_up_leaves_its_comment(tmp_path):
    text = grown(tmp_path, AOI.encode(), *("--spend", "SAN") * 3).decode()
    assert text == AOI.replace("SAN = 30", "SAN = 33").replace("growth_points = 3 ", "")


def test_a_skill_that_was_only_learnt_does_not_come_to_count_as_trained(tmp_path):
    before = re.sub("trained.*\n", "", AOI)
    text = grown(tmp_path, before.encode(), "--spend", "登攀").decode()
    assert re.search('trained = .*"水泳"', text)
    assert not re.search("trained = .*登攀", text)
    assert re.sub('(trained|"登攀") = .*\n', "", text) == before.replace("growth_points = 3 ", "")


def test_scattered_entries_stay_where_they_are_and_a_table_on_one_line_keeps_its_spaces(tmp_path):
    weapons = '[[weapons]]\nname = "Katana"\n\n[resistances]\nfire = 0.5\n\n[[weapons]]\nname = "Knife"\n'
    head = 'game = "cthulhu"\nname = "A"\nabilities = { STR = 9, CON = 9, DEX = 9, SIZ = 9 }\ntrained = []\n'
    before = f"{head}skills = {{ Swim = 30 }} # memo\n\n{weapons}"
    text = grown(tmp_path, before.encode(), "--points", 3, "--spend", "登攀").decode()
    assert re.sub(r'(?<=30), "登攀" = \d+', "", text, count=1) == before != text
