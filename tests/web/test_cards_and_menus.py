"""What the fight page says of someone who can't act, and of an attack that can't be made."""

import re
from importlib.resources import files

import pytest

CLAWS_AT_A_SWORD = """
game = "cthulhu"

[[combatant]]
like = "狂信者"
side = "party"
hp = 99
max_hp = 99
weapons = [{ name = "日本刀", chance = 50 }]

[[combatant]]
like = "狂信者"
name = "獣"
side = "enemy"
hp = 99
max_hp = 99
weapons = [{ name = "爪", kind = "natural", damage = "1D3", chance = 95 }]
"""


@pytest.mark.parametrize(
    ("path", "value", "state", "look"),
    [
        ("hp", "1", "意識不明", "down"),
        ("hp", "0", "瀕死", "down"),
        ("abilities.CON", "0", "死亡", "down gone"),
    ],
)
def test_a_player_who_is_out_is_told_so_and_only_the_dead_look_dead(site, path, value, state, look):
    fight = site.host()
    fight.override("set", who="c1", path=path, value=value)
    page = site.get(f"/table/{fight.players[0]}").text
    assert re.search(f"<h2>{fight['c1'].name}は「{state}", page)
    assert "ほかの人の入力を待っています" not in page
    assert re.findall(r'class="card side\d (down(?: gone)?)', page) == [look]


def test_a_foes_menu_says_why_he_cannot_be_shot_but_nothing_of_someone_unseen(site):
    fight = site.host((files("gunbai.games.kyojitsu") / "examples/mountain-pass.toml").read_text("utf-8"))
    archer = fight.players[1]
    (question,) = fight.view(archer)["questions"]
    ids = {card["name"]: card["id"] for card in fight.view()["cards"]}

    def barred(target):
        return site.get(f"/table/{archer}/barred", params={"question": question["id"], "target": target}).text

    assert re.search("<s>弓射撃.*障害物の陰", barred(ids["山賊#1"]))
    assert "忍者" not in [card["name"] for card in fight.view(archer)["cards"]]
    assert barred(ids["忍者"]) == barred("nobody") == ""


def test_a_plain_answer_that_is_the_suggestion_is_not_listed_again(site):
    fight = site.host(CLAWS_AT_A_SWORD)
    while not fight.view()["questions"][0]["referee"]:
        fight.send(fight.gm, "answer", **fight.suggested()).raise_for_status()
    page = site.get(f"/table/{fight.gm}").text
    assert (page.count(">はい<"), page.count(">いいえ<")) == (1, 1)
