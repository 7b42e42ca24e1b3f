"""What a run measures, when it stops, and watching one of its fights."""

import pytest

from gunbai.engine.decisions.options import Answer
from gunbai.files.scenarios import examples, load_scenario
from gunbai.lab import studies
from gunbai.lab.fight_spec import FightSpec, replayed
from gunbai.lab.runner import Runner
from tests.support.lab_scenarios import BRAWL, SUDDEN_DEATH, ann_wins, scenario_of
from tests.support.web_scenarios import session_of


def test_a_foregone_conclusion_is_measured_exactly():
    text = SUDDEN_DEATH.replace('chance = 50, damage = "1D2+30"', 'chance = 100, damage = "4"', 1)
    text = text.replace("chance = 50", "chance = 0").replace('side = "enemy"', 'side = "enemy"\nhp = 6')
    results = Runner(1).run(scenario_of(text), 10)
    assert (results.wins, results.attacks) == ({"party": 10, "enemy": 0}, 10)
    # At 2 HP he is unconscious, and alive.
    rates = [("wipe", "enemy"), ("down", "c2"), ("dead", "c2"), ("death", "enemy"), ("wipe", "party")]
    assert [results.rate(*measure).mean for measure in rates] == [1, 1, 0, 0, 0]
    averages = {("rounds", ""): 1, ("dealt", "c1"): 4, ("taken", "c2"): 4, ("hp", "c2"): 2, ("hp", "c1"): 7}
    averages["san", "c1"] = 50
    assert {measure: results.average(*measure).mean for measure in averages} == averages


def test_fights_that_cannot_end_are_draws():
    results = Runner(1).run(scenario_of("round_limit = 3" + SUDDEN_DEATH.replace("= 50", "= 0")), 10)
    assert (results.draws, results.wins, results.attacks) == (10, {"party": 0, "enemy": 0}, 10 * 3 * 2)
    assert results.rate("wipe", "party").mean == 0


def test_a_run_can_be_played_in_pieces_and_another_seed_gives_other_fights():
    scenario = scenario_of(BRAWL)
    pieces = Runner(1).run(scenario, 7)
    pieces.extend(Runner(1).run(scenario, 23, first=8))
    assert pieces == Runner(1).run(scenario, 30) != Runner(2).run(scenario, 30)


def test_a_run_to_a_precision_takes_about_as_many_fights_as_that_needs():
    results = studies.simulate(Runner(1), scenario_of(SUDDEN_DEATH), 100_000, precision=0.05)
    assert results.rate("win", "party").margin <= 0.05
    assert results.fights == pytest.approx(ann_wins() * (1 - ann_wins()) * (1.96 / 0.05) ** 2, rel=0.15)


@pytest.mark.parametrize(("precision", "limit", "fights"), [(0.5, 1000, 100), (0.001, 50, 50)])
def test_it_neither_trusts_a_lucky_start_nor_passes_its_limit(precision, limit, fights):
    assert studies.simulate(Runner(1), scenario_of(SUDDEN_DEATH), limit, precision).fights == fights


def test_progress_rises_to_what_was_expected():
    seen = []
    runner = Runner(1, on_progress=lambda runner: seen.append((runner.played, runner.expected)))
    studies.simulate(runner, scenario_of(SUDDEN_DEATH), 50)
    assert len(seen) > 1
    assert seen == sorted(set(seen))
    assert seen[-1] == (50, 50)


@pytest.mark.parametrize("example", ["old-well", "goblin-cave", "crossroads"])
def test_a_replay_is_the_fight_that_was_counted(example):
    scenario = load_scenario(examples()[example])
    counted, fight = Runner(9).run(scenario, 1, first=4), replayed(scenario, 9, 4, "").fight
    assert counted.wins[fight.state.outcome.winner] == 1
    assert counted.totals["rounds", ""] == fight.state.round
    assert all(counted.totals["hp", one.id] == max(0, one.hp) for one in fight.present)


def test_the_notable_fights_are_what_their_names_say():
    scenario = scenario_of(BRAWL)
    notable = Runner(2).run(scenario, 40).notable()
    fights = {number: replayed(scenario, 2, number, "").fight for number in range(1, 41)}
    for side, names in (("party", ("closest-win", "typical-win")), ("enemy", ("worst-loss", "typical-loss"))):
        ranks = {
            number: (fight["c1"].fate != "dead", max(0, fight["c1"].hp) - max(0, fight["c2"].hp))
            for number, fight in fights.items()
            if fight.state.outcome.winner == side
        }
        ordered = sorted(ranks.values())
        assert [ranks[notable[name]] for name in names] == [ordered[0], ordered[(len(ordered) - 1) // 2]]


def test_going_on_from_the_middle_of_a_fight_gives_the_odds_from_there():
    session = session_of(SUDDEN_DEATH)
    session.override(Answer("force", {"who": "c1", "result": "80", "dice": "1D100"}))
    before = session.moment
    results = FightSpec.of(session).play(1, range(300))
    # Her first blow is to miss, so it is as if he had begun.
    assert results.rate("win", "party").mean == pytest.approx(1 - ann_wins(), abs=0.08)
    assert session.moment == before
