"""`check` knows a file by its content, and points at the line that is wrong."""

import json
from pathlib import Path

import pytest

from gunbai.files.parsing import parse_toml
from gunbai.files.scenarios import examples
from gunbai.files.toml_positions import positions_in
from tests.support.cli import gunbai
from tests.support.files import SAMPLES, write

TABLES = sorted((Path(__file__).parents[2] / "examples" / "tables").glob("*.toml"))
GAME = 'game = "cthulhu"\n'
RULE = GAME + '[[rule]]\nname = "甲"\n'
PAIR = (
    GAME
    + '[[combatant]]\nlike = "井戸這い"\nside = "enemy"\n[[combatant]]\nlike = "井戸這い"\nside = "party"\n'
)
ANN = GAME + 'name = "Ann"\nabilities = { STR = 9, CON = 9, POW = 12, DEX = 9, SIZ = 9 }\n'
HERE = "  # here"

MISTAKES = {
    "top-level key": GAME + f'presett = "base"{HERE}\n',
    "game": f'preset = "base"\ngame = "cthulu"{HERE}\n',
    "key for the game": f'preset = "base"\ngmae = "cthulhu"{HERE}\n',
    "preset": GAME + f'\npreset = "hous"{HERE}\n',
    "version": GAME + f'preset = "base"\nversion = 9{HERE}\n',
    "rule id": GAME + f'[rules]\n"coc.aim" = false\n"coc.blok" = false{HERE}\n',
    "unquoted id": GAME + f"[rules]\ncoc.aim = false\ncoc.blok = false{HERE}\n",
    "no game": f'[rules]\n"sw.decoy-attack" = false\n"sw.ensembel" = false{HERE}\n',
    "setting": GAME + f'[rules."coc.dual-wield"]\non = true\nexpert = "high"{HERE}\n',
    "essential": GAME + f'[rules]\n"coc.aim" = false\n"coc.base.turns" = false{HERE}\n',
    "twice": GAME + f'[rules]\n"coc.aim" = false\n"COC.AIM" = true{HERE}\n',
    "moment": RULE + f'when = "判定のあど"{HERE}\napply = "転倒"\n',
    "key of a step": RULE + f'when = "判定のあと"\naply = "転倒"{HERE}\n',
    "second rule": RULE + f'grade = "成功"\n[[rule]]\nname = "乙"\ngrade = "成巧"{HERE}\n',
    "missing name": RULE + f'grade = "成功"\n[[rule]]{HERE}\ngrade = "成功"\n',
    "array": RULE + f'when = "成功率"\nthen = [ # [{{\n  {{ add = 1 }},\n\n  {{ add = "DEXX" }},{HERE}\n]\n',
    "sub-tables": RULE
    + f'[[rule.then]]\ngrade = "成功"\n[[rule.then]]\ngrade = "成功"\nif = "出目 <="{HERE}\n',
    "dotted": RULE
    + f'when = "判定のあと"\nchoose."a.b" = {{ heal = 1 }}\nchoose.必中 = {{ forbid = "防卸" }}{HERE}\n',
    "long text": RULE + f'note = """\n[[rule]]\ngrade = "x"\n"""\ngrade = "成巧"{HERE}\n',
    "date": RULE + f'note = 2026-01-02 03:04:05\ngrade = "成巧"{HERE}\n',
    "japanese": GAME + f"［［ルール］］\n名前＝“甲”\ngrade＝“成功”\n数値＝｛幅＝“広い”｝{HERE}\n",
    "weapon": GAME + f'[[weapon]]\nname = "棒"\nダメージ = "much"{HERE}\nchance = 40\n',
    "syntax": GAME + f'[rules]\n"coc.aim" false{HERE}\n',
    "combatant": PAIR + f'weapons = [\n  "ナイフ",\n  "ナイフフフ",{HERE}\n]\n',
    "synonym": PAIR + f'[combatant.技能]\n回避 = 30\n目星 = "高い"{HERE}\n',
    "misplaced": PAIR + f"round_limit = 3{HERE}\n",
    "section": PAIR.replace("[[combatant]]", "[[combatants]]").replace("]]", f"]]{HERE}", 1),
    "missing sheet": PAIR + f'sheet = "nobody.json"{HERE}\n',
    "missing table": f'title = "t"\nrules = "nowhere.toml"{HERE}\n' + PAIR,
    "tactics": PAIR + f'[tactics]\nmine = [\n  {{ do = "攻撃" }},\n  {{ do = "攻激" }},{HERE}\n]\n',
    "character": ANN + f"sann = 40{HERE}\n",
}


@pytest.mark.parametrize("text", MISTAKES.values(), ids=MISTAKES)
def test_the_line_with_the_mistake_is_named(tmp_path, text):
    file = tmp_path / "file.txt"
    file.write_bytes(text.replace("\n", "\r\n").encode("cp932"))
    result = gunbai("check", file, "--json")
    (verdict,) = json.loads(result.out)
    assert (result.code, verdict["error"]["line"]) == (2, text.partition(HERE)[0].count("\n") + 1), result.err
    assert verdict["error"]["text"].endswith(HERE)


@pytest.mark.parametrize("command", ["check", "sim"])
def test_a_mistake_in_a_named_file_is_shown_there_with_a_suggestion(tmp_path, command):
    table = write(tmp_path, "ours.toml", RULE + 'when = "判定のあど"\napply = "転倒"\n')
    result = gunbai(command, write(tmp_path, "fight.toml", 'rules = "ours.toml"\n' + PAIR))
    assert 'Did you mean "判定のあと"?' in result.err
    assert f'{table}, line 4: when = "判定のあど"' in result.err


def test_the_positions_have_the_shape_of_their_document():
    def shape(value):
        if isinstance(value, dict):
            return {key: shape(item) for key, item in value.items()} or None
        return (list(map(shape, value)) or None) if isinstance(value, list) else None

    def found(node):
        return {key: found(it) for key, it in node.keys.items()} or list(map(found, node.items)) or None

    for file in (*TABLES, *examples().values()):
        text = file.read_text(encoding="utf-8")
        assert found(positions_in(text)) == shape(parse_toml(text))


def test_each_kind_of_file_is_known_by_its_content(tmp_path):
    save = tmp_path / "save"
    gunbai("play", "old-well", "--auto", "--seed", 1, "--save", save)
    fight = {
        "summary": {"id": "a", "game": "cthulhu", "title": "", "finished": True, "updated": 0},
        "save": json.loads(save.read_bytes()),
        "seats": [],
    }
    files = {
        "table": write(tmp_path, "a.json", '[rules]\n"sw.decoy-attack" = false\n'),
        "scenario": write(tmp_path, "b.json", PAIR),
        "character": write(tmp_path, "c.json", ANN + '武器 = ["ナイフ"]\n'),
        "sheet": SAMPLES / "iachara.txt",
        "save": save,
        "backup": write(tmp_path, "d.toml", json.dumps({"fights": [fight], "format": "gunbai-backup"})),
    }
    assert [verdict["kind"] for verdict in gunbai("check", *files.values(), "--json").json] == list(files)


def test_a_tables_rules_are_read_back_and_a_bad_file_stops_no_other():
    result = gunbai("check", "nowhere.toml", *TABLES, language="ja")
    assert (result.code, result.out.count("問題ありません")) == (2, len(TABLES))
    assert any("ファンブルで転倒: " in line and "判定のあと" in line for line in result.out.splitlines())


def test_warnings_leave_a_file_valid(tmp_path):
    result = gunbai(
        "check", write(tmp_path, "a.toml", GAME + '[rules]\n"coc.dual-wield" = { expert = 70 }\n')
    )
    assert (result.code, result.err) == (0, "")
    result = gunbai(
        "check", write(tmp_path, "a.toml", 'preset = "base"\nrules."coc.dual-wield".expert = 70\n')
    )
    assert (result.code, "Add on = true" in result.err) == (0, True)


def test_a_save_whose_keys_were_sorted_is_still_a_save(tmp_path):
    save = tmp_path / "save.json"
    played = gunbai("play", "old-well", "--auto", "--seed", 1, "--save", save, "--json").json
    save.write_text(json.dumps(dict(reversed(json.loads(save.read_bytes()).items()))), encoding="utf-16")
    assert gunbai("play", save, "--json").json == played
