"""Every ready-made character of every game, out as a piece and in again."""

import json
import re

import pytest

import gunbai
from gunbai.files.exporting import piece_of
from gunbai.files.scenarios import examples, load_scenario
from gunbai.games import all_games, load_game
from tests.support.sheets import OWN_SAMPLES, everyone_in, review, sample, summary, warnings_of


@pytest.fixture(scope="module", params=all_games(), ids=lambda game: game.id)
def cast(request):
    game = request.param
    everyone = [game.build_combatant({"like": name})[0] for name in game.ready_made()]
    for scenario in map(load_scenario, examples().values()):
        everyone += scenario.state.combatants.values() if scenario.game is game else ()
    sheets = [one for name in OWN_SAMPLES for one in everyone_in(sample(name)) if one.game is game]
    everyone += [game.build_combatant(one.character)[0] for one in sheets]
    for one in everyone:
        one.hp = max(1, one.hp - 2)
    characters = (game.to_character(one) for one in everyone)
    return game, list({json.dumps(one | {"name": ""}): one for one in characters}.values())


def test_export_and_then_import_gives_the_same_character(cast):
    game, everyone = cast
    assert everyone
    for character in everyone:
        text = json.dumps(piece_of(game, character))
        (back,) = everyone_in(text)
        assert game.summarise(game.build_combatant(back.character)[0]) == game.summarise(
            game.build_combatant(character)[0]
        )
        assert [one.text for one in back.remarks if one.kind == "missing"] == []


def test_every_palette_line_rolls(cast):
    game, everyone = cast
    lines = set()
    for character in everyone:
        data = piece_of(game, character)["data"]
        values = {one["label"]: str(one["value"]) for one in data["status"] + data["params"]}
        commands = re.sub(r"\{(.+?)\}", lambda name, values=values: values[name[1]], data["commands"])
        lines |= {line.split()[0] for line in commands.split("\n")}
    assert len(lines) > 20
    assert [line for line in lines if gunbai.roll(line, game=game.id) is None] == []


def test_what_is_changed_on_the_piece_comes_back():
    (imported,) = everyone_in(sample("charaeno.json"))
    text = json.dumps(piece_of(imported.game, imported.character), ensure_ascii=False)
    text = text.replace('"value": 61', '"value": 40').replace("<=77", "<=81").replace("1D8 【", "2D8 【")
    assert (summary(text)["san"], summary(text)["skills"]["目星"]) == (40, 81)
    assert summary(text)["weapons"][1]["damage"] == "2D8"
    assert "2D8" in warnings_of(text)


def test_the_review_of_our_own_piece_shows_the_gear_that_it_only_names():
    text = json.dumps(piece_of(load_game("kyojitsu"), {"name": "早苗", "weapons": ["長剣"]}))
    assert any("長剣" in row.text for row in review(text, "ja").rows)


def test_a_piece_keeps_its_colour_and_its_sheets_address(cast):
    game, (character, *_) = cast
    extras = {"color": "#2196F3", "externalUrl": "https://sheets.example/view/1"}
    piece = piece_of(game, character)
    piece["data"] |= extras
    (back,) = everyone_in(json.dumps(piece))
    again = piece_of(game, game.to_character(game.build_combatant(back.character)[0]))["data"]
    assert extras.items() <= again.items()
    assert "sheets.example" not in json.dumps(again["params"])


def test_only_a_colour_and_a_web_address_are_passed_on():
    odd = {"color": "red;", "sheet_url": "javascript:alert(1)"}
    data = piece_of(load_game("kyojitsu"), {"name": "早苗", "piece": odd})["data"]
    assert data.keys().isdisjoint({"color", "externalUrl", "memo"})
