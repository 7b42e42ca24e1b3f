"""The short introduction to each game."""

import pytest

from gunbai.games import all_games
from tests.support.web_scenarios import FIGHTS


@pytest.mark.parametrize("game", [game.id for game in all_games()])
def test_it_is_in_the_menu_and_beside_it_until_it_has_been_read(site, game):
    page = f"/table/{site.host(FIGHTS[game]).players[0]}"
    assert site.get(page).text.count('data-panel="how-to-play"') == 2
    for language in ("ja", "en"):
        panel = site.get(f"{page}/how-to-play?lang={language}").text
        assert panel.count("<dt>") >= 10
        assert "<dd></dd>" not in panel
    assert site.get(page).text.count('data-panel="how-to-play"') == 1
