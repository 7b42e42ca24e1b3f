"""The lab's pages, and the GM's forecast."""

import re
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from gunbai.games import load_game
from gunbai.lab import workers
from gunbai.lab.results import Results
from gunbai.present.catalogs import game_narrator
from gunbai.rooms.study_queue import FORECAST_FIGHTS
from gunbai.web.routes.forecast import in_words
from tests.support.lab_scenarios import BRAWL, SUDDEN_DEATH
from tests.support.site_client import SiteClient

ENDLESS = {"study": "sim", "fights": "1000000"}


@pytest.fixture(autouse=True)
def _in_this_process(monkeypatch):
    """Starting processes would be most of these tests' time. The browser's tests use real ones."""
    monkeypatch.setattr(workers, "processes", lambda count, low_priority: ThreadPoolExecutor(1))


def lab_of(site, text=SUDDEN_DEATH):
    """The address of the lab's page, reached as the GM reaches it."""
    return site.submit(site.upload(text).json()["go"], action="lab").url.path


def begin(site, lab, **form):
    return site.post(lab, data=form).raise_for_status().url.path


def wait(site, study, until=lambda progress: not progress["running"]):
    while not until(progress := site.get(f"{study}/progress").json()):
        assert progress["running"]
        time.sleep(0.02)
    return progress


def answered(site, lab, **form):
    wait(site, study := begin(site, lab, **form))
    return study


@pytest.mark.parametrize("example", ["old-well", "goblin-cave", "crossroads"])
def test_each_game_has_its_lab(site, example):
    lab = f"{site.home}/lab/examples/{example}"
    assert lab in site.get(site.home).text
    page = site.get(lab).text
    assert set(re.findall(r'name="study" value="(\w+)"', page)) == {
        "sim",
        "compare",
        "impact",
        "tune",
        "sweep",
    }
    assert "戦ったのはボット" in site.get(answered(site, lab, study="sim", fights="1")).text


@pytest.mark.parametrize(
    ("form", "words"),
    [
        ({"study": "sim", "tactics": "random"}, "探索者の勝率は"),
        ({"study": "compare", "rule": "coc.growth-points"}, "差はありません"),
        (
            {"study": "compare", "between": "values", "parameter": "Thug.hp", "first": "５", "second": "9"},
            "HP = 9",
        ),
        ({"study": "compare", "between": "tables", "first": "own", "second": "base"}, "基本ルールのみ"),
        ({"study": "compare", "between": "tactics", "first": "sensible", "second": "random"}, "比較"),
        ({"study": "impact"}, "出番のなかったルール"),
        ({"study": "tune", "parameter": "Thug.count", "chance": "50", "high": "3"}, "別の出目で2戦"),
        (
            {"study": "sweep", "parameter": "Ann.回避", "low": "10", "high": "90", "step": "80"},
            "回避が 10 なら",
        ),
    ],
)
def test_each_study_is_answered_and_listed_afterwards(site, form, words):
    lab = lab_of(site, BRAWL)
    study = answered(site, lab, fights="2", **form)
    assert words in site.get(study).text
    assert study in site.get(lab).text


def test_a_report_downloads_and_its_fights_open_at_the_table(site):
    study = answered(site, lab_of(site), study="sim", precision="10")
    data = site.get(f"{study}/report.json").json()
    assert data["fights"] == 100
    assert site.get(f"{study}/report.csv").content.startswith("\ufeff決闘".encode())
    assert "attachment" in site.get(f"{study}/report.html").headers["content-disposition"]
    for which, winner in (("typical-win", "party"), ("worst-loss", "enemy")):
        table = site.post(study, data={"fight": data["replays"][which]}).url.path.rpartition(".")[2]
        assert site.registry.room(table).session.fight.state.outcome.winner == winner


def test_a_study_shows_progress_and_once_cancelled_lets_the_next_begin(site):
    lab = lab_of(site)
    endless, queued = begin(site, lab, **ENDLESS), begin(site, lab, study="sim", fights="5")
    assert wait(site, endless, until=lambda progress: progress["played"])["expected"] == 1_000_000
    assert site.get(f"{queued}/progress").json()["played"] == 0
    assert site.get(f"{endless}/report.csv").status_code == 404
    assert site.post(endless).url.path == lab
    assert wait(site, queued)["played"] == 5
    assert "中止しました" in site.get(endless).text


@pytest.mark.parametrize(
    ("form", "cause"),
    [
        ({"study": "sim", "fights": "たくさん"}, "試行回数"),
        ({"study": "tune", "parameter": "Thug.hp", "chance": "120"}, "目標の勝率"),
        (
            {"study": "compare", "between": "values", "parameter": "Thug.hp", "first": "x7", "second": "9"},
            "x7",
        ),
        ({"study": "sweep", "parameter": "Thug.hp", "low": "1", "high": "5000", "step": "1"}, "多すぎ"),
        ({"study": "sweep", "parameter": "Thug.count", "low": "0"}, "Thugの数"),
        ({"study": "tune", "parameter": "Thug.count", "high": "9999"}, "9999"),
        ({"study": "sweep", "parameter": "Thug.hp", "high": "inf"}, "最大"),
        ({"study": "tune", "parameter": "Thug.hp", "low": "nan"}, "最小"),
    ],
)
def test_a_mistake_is_explained_on_the_form_with_what_was_typed_kept(site, form, cause):
    refusal = site.post(lab_of(site), data=form)
    assert refusal.status_code == 400
    assert cause in refusal.text.partition('role="alert"')[2].partition("<section")[0]
    assert all(f'value="{typed}"' in refusal.text for typed in form.values())


def test_markup_in_a_name_stays_text_on_every_page(site):
    markup = "<script>alert(1)</script>"
    lab = lab_of(site, SUDDEN_DEATH.replace("Thug", markup).replace("決闘", markup))
    values = {"between": "values", "parameter": f"{markup}.hp", "first": "5", "second": "9"}
    done = [
        answered(site, lab, fights="2", **form) for form in ({"study": "sim"}, values | {"study": "compare"})
    ]
    running = begin(site, lab, **ENDLESS)
    pages = [site.get(address) for address in (lab, running, *done)]
    for page in (*pages, site.post(lab, data=values | {"study": "compare", "first": markup})):
        assert "&lt;script&gt;alert" in page.text
        assert "<script>alert" not in page.text


@pytest.mark.parametrize(
    ("example", "command", "words"),
    [
        ("old-well", "CCB<=60", "成功 60.00%"),
        ("goblin-cave", "K20@10", "クリティカル 16.67%"),  # 6 of the 36 throws come to 10 or more.
        ("crossroads", "２Ｄ４＞＝６", "成功 37.50%"),
    ],
)
def test_a_dice_command_has_its_odds_by_the_fights_own_game(site, example, command, words):
    odds = f"{site.home}/lab/examples/{example}/odds"
    assert words in site.get(odds, params={"command": command}).raise_for_status().text


@pytest.mark.parametrize(
    ("command", "status"), [("<script>", 400), ("1D0 <script>", 400), ("choice[<script>,b]", 200)]
)
def test_what_was_typed_for_odds_is_kept_as_text(site, command, status):
    page = site.get(f"{site.home}/lab/examples/old-well/odds", params={"command": command})
    assert page.status_code == status
    assert "&lt;script&gt;" in page.text
    assert "<script>" not in page.text


def forecast(site, fight):
    while (news := site.get(f"/table/{fight.gm}/forecast").json())["more"]:
        pass
    return news["text"] + news.get("basis", "")


def test_the_forecast_follows_the_fight_and_leaves_it_alone(site):
    """Only a roll of 100 misses, so whoever strikes first wins 99 fights in 100."""
    fight = site.host(SUDDEN_DEATH.replace("chance = 50", "chance = 100"))
    before = fight.view(), fight.log()
    assert re.search(f"勝率 (9[0-9]|100)%.*{FORECAST_FIGHTS}回", forecast(site, fight))
    assert (fight.view(), fight.log()) == before
    fight.send(fight.gm, "answer", question=fight.suggested()["question"], option="pass").raise_for_status()
    assert re.search("勝率 [0-9]%.*死者が出る確率 (9[0-9]|100)%", forecast(site, fight))
    fight.override("auto")
    assert forecast(site, fight) == ""


@pytest.mark.parametrize(
    ("wins", "deaths", "fights", "text"),
    [
        (2, 0, 6, ""),
        (20, 0, 20, ""),  # The truth may well be 84%.
        (40, 20, 40, ""),  # The win is known well enough, and the death isn't.
        (40, 0, 40, "味方の勝率 100%（±9）、死者が出る確率 0%"),
        (45, 0, 90, ""),
        (50, 10, 100, "味方の勝率 50%（±10）、死者が出る確率 10%"),
    ],
)
def test_no_forecast_is_given_until_it_is_good_to_ten_points(wins, deaths, fights, text):
    results = Results(("party", "enemy"), winners=bytearray(fights))
    results.totals.update({("win", "party"): wins, ("death", "party"): deaths})
    say = game_narrator("ja", load_game("kyojitsu"), {}, ["gunbai.web"])
    assert in_words(say, results)["text"] == text


def test_the_forecast_does_not_read_the_fights_own_dice(site):
    """If it did, every ending would be the same one."""
    percent = int(re.search(r"勝率 (\d+)%", forecast(site, site.host(SUDDEN_DEATH)))[1])
    assert 45 < percent < 88  # Six standard errors about two in three, since its dice are never seeded.


def test_only_the_gm_is_given_a_forecast(site, fight):
    for key in (*fight.players, fight.spectator):
        assert site.get(f"/table/{key}/forecast").status_code == 403
        assert 'id="forecast"' not in site.get(f"/table/{key}").text
    assert 'id="forecast"' in site.get(f"/table/{fight.gm}").text


def test_a_study_outlasts_a_restart_and_its_encounter_with_its_report_and_replays(tmp_path):
    def everything(site):
        table = site.post(study, data={"fight": "3"}).url.path.rpartition("/")[2]
        files = [site.get(f"{study}/report.{kind}").content for kind in ("html", "csv", "json")]
        return files, site.get(f"/api/{table}/log").json(), study in site.get(site.home).text

    with closing(SiteClient(tmp_path / "gunbai.db")) as site:
        study = answered(site, lab := lab_of(site), study="sim", fights="5")
        before, unfinished = everything(site), begin(site, lab, **ENDLESS)
        site.registry.library.delete(lab.rpartition("/")[2])
    with closing(SiteClient(tmp_path / "gunbai.db")) as site:
        assert everything(site) == before
        assert before[2]
        assert "途中で軍配が終了した" in site.get(unfinished).text


def test_a_study_goes_into_a_backup(site, other_site):
    study = answered(site, lab_of(site), study="sim", fights="5")
    other_site.upload(site.get(f"{site.home}/backup").content).raise_for_status()
    restored = re.search(r'href="([^"]+/studies/\w+)"', other_site.get(other_site.home).text)[1]
    assert other_site.get(f"{restored}/report.csv").content == site.get(f"{study}/report.csv").content


def test_a_report_calls_rules_and_their_settings_by_their_labels(site):
    lab = lab_of(site, BRAWL)
    setting = re.search(r'value="(coc\.[^"]+\.standard_actions)"', site.get(lab).text)[1]
    for form in ({"study": "impact"}, {"study": "sweep", "parameter": setting, "low": "1", "high": "2"}):
        assert not re.search(
            r"coc\.|standard_actions", site.get(answered(site, lab, fights="2", **form)).text
        )
