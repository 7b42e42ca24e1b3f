"""Both languages say everything, and Japanese can be shown on a CP932 console."""

import re
from pathlib import Path

import pytest
from fluent.syntax import FluentParser, ast
from fluent.syntax.serializer import serialize_pattern

import gunbai
from gunbai.engine.rules.descriptions import describe_rule
from gunbai.engine.rules.rule import message_key
from gunbai.games import all_games
from gunbai.text.catalog import LANGUAGES, Catalog, system_language

PACKAGE = Path(gunbai.__file__).parent
FOLDERS = sorted(PACKAGE.rglob("messages"))


def messages(folder, language):
    """Each key, and the variables that its text uses."""
    found = {}
    for file in (folder / language).iterdir():
        for entry in FluentParser().parse(file.read_text(encoding="utf-8")).body:
            assert not isinstance(entry, ast.Junk), entry.content
            if isinstance(entry, ast.Message):
                assert entry.id.name not in found, f"{entry.id.name} is defined twice"
                found[entry.id.name] = variables(entry.value) if entry.value else set()
                found |= {f"{entry.id.name}.{one.id.name}": variables(one.value) for one in entry.attributes}
    return found


def variables(pattern):
    return set(re.findall(r"\$([\w-]+)", serialize_pattern(pattern)))


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.parent.name)
def test_each_language_has_the_same_messages_with_the_same_blanks(folder):
    assert messages(folder, "ja") == messages(folder, "en")


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.parent.name)
def test_every_message_fits_a_cp932_console(folder):
    text = "".join(file.read_text(encoding="utf-8") for file in folder.rglob("*.ftl"))
    assert {letter for letter in text if not letter.encode("cp932", "ignore")} == set()


def test_every_message_that_the_code_names_exists():
    known = {key for folder in FOLDERS for key in messages(folder, "en")}
    source = "".join(file.read_text(encoding="utf-8") for file in PACKAGE.rglob("*.py"))
    named = set(re.findall(r'(?:InputError|phrase|\bsay|_say)\(\s*"([\w.-]+)"', source))
    named |= {f"veto-{id}" for id in re.findall(r'\bVeto\("([\w-]+)"', source)}
    never_shown = {"veto-dying", "veto-stable"}
    assert named - known == never_shown


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_rule_and_parameter_is_described(game, language):
    catalog = Catalog(language, [game.package])
    keys = [
        message_key(rule.id) + part
        for rule in game.rules
        for part in ("", *(f".{one.name}" for one in rule.settings()))
    ]
    assert [
        key for key in keys if not (catalog.lookup(key) or catalog.lookup("setting-" + key.partition(".")[2]))
    ] == []
    assert [rule.id for rule in game.rules if not describe_rule(game, rule, language)["summary"]] == []


@pytest.mark.parametrize(("setting", "language"), [("ja_JP.UTF-8", "ja"), ("C.UTF-8", "ja"), ("ca_ES", "en")])
def test_japanese_comes_first_unless_another_language_is_set(monkeypatch, setting, language):
    monkeypatch.setenv("LC_ALL", setting)
    assert system_language() == language
