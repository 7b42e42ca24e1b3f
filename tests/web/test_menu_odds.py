"""Every face says beside a figure that it may change."""

from tests.support.cli import gunbai
from tests.support.files import DUEL


def duel(ask):
    rule = f'name = "Heavy", when = "attacking", {ask} then = [{{ when = "chance", subtract = 40 }}]'
    return DUEL.replace('rules = "base"', f'rules = {{ preset = "base", rule = [{{ {rule} }}] }}')


SURE, UNSURE = duel(""), duel("ask = true,")


def attack_in(fight):
    (question,) = fight.view(fight.players[0])["questions"]
    odds = next(option["odds"] for option in question["options"] if option["key"] == "attack:警棒")
    return odds["percent"], odds["may_change"]


def test_the_page_and_the_api_mark_only_a_chance_that_may_change(site):
    sure, unsure = site.host(SURE), site.host(UNSURE)

    assert (attack_in(sure), attack_in(unsure)) == ((15, False), (55, True))
    assert "変動あり" not in site.get(f"/table/{sure.players[0]}").text
    assert '<span class="caveat">変動あり' in site.get(f"/table/{unsure.players[0]}").text


def test_so_does_the_terminal(tmp_path):
    def attack_line(scenario):
        (file := tmp_path / "duel.toml").write_text(scenario, encoding="utf-8")
        return next(line for line in gunbai("play", file, typed=["q"]).out.splitlines() if "1D6+1D4" in line)

    sure, unsure = attack_line(SURE), attack_line(UNSURE)
    assert ("15%" in sure, "may change" in sure) == (True, False)
    assert ("55%" in unsure, "may change" in unsure) == (True, True)
