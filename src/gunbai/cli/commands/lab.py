"""Running the lab's studies from the command line, and showing or writing their reports."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from rich import box
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn
from rich.table import Table
from rich.text import Text

from gunbai.cli.commands.play_replay import print_fight, seed_or_fresh
from gunbai.cli.terminal import Terminal
from gunbai.engine.views.view import GM
from gunbai.files import saves
from gunbai.files.rule_files import load_rules
from gunbai.files.scenarios import load_scenario, locate
from gunbai.lab import comparisons, studies, workers
from gunbai.lab.fight_spec import replayed
from gunbai.lab.parameters import parameter_called
from gunbai.lab.reports import model
from gunbai.lab.reports.build import ReportBuilder
from gunbai.lab.reports.formats import FORMATS, is_report
from gunbai.lab.results import NOTABLE
from gunbai.lab.runner import MOST_FIGHTS, Runner
from gunbai.lab.studies import USUAL_FIGHTS
from gunbai.lab.variants import with_tactics
from gunbai.text.file_io import MEGABYTE, read_bytes, require_writable, write_atomically
from gunbai.text.normalise import choose, whole_number
from gunbai.text.phrases import InputError, at

_WIDEST_WITH_INTERVALS = 5


class LabCommands:
    def __init__(
        self,
        terminal: Terminal,
        name: str,
        rules: str | None,
        tactics: str | None,
        seed: int | None,
        jobs: int | None,
        scheduler: str | None,
        out: list[Path] | None,
        as_json: bool,
    ) -> None:
        self._terminal, self._jobs, self._scheduler, self._as_json = terminal, jobs, scheduler, as_json
        with at("--out"):
            self._files = {path: choose(path.suffix[1:], FORMATS, "suffix") for path in out or ()}
        self.scenario, self._seeded = load_scenario(locate(name), rules), seed is not None
        for path, kind in self._files.items():
            require_writable(path)
            with at(path):
                _require_replaceable(path, kind, locate(name))
        if tactics:
            with at("--tactics"):
                self.scenario = with_tactics(self.scenario, tactics)
        self._builder = ReportBuilder(self.scenario, seed_or_fresh(seed), terminal.language)
        for warning in self.scenario.warnings:
            terminal.warn(self._builder.say.say(warning))

    def sim(self, fights: int | None, precision: float | None, which: str | None, save: Path | None) -> None:
        if save and not which:
            raise InputError("error-save-which")
        if which and self._files:
            raise InputError("error-flags-clash", flag="--replay", other="--out")
        if which and (number := whole_number(which)) is not None:
            if not self._seeded:  # On fresh dice it would be some other fight than the one that was counted.
                raise InputError("error-flag-needs", flag=f"--replay {number}", other="--seed")
            return self._replay(number, save)
        with at("--replay"):
            which = which and choose(which, NOTABLE)
        with self._runner() as runner:
            fights = fights or (MOST_FIGHTS if precision else USUAL_FIGHTS["sim"])
            results = studies.simulate(runner, self.scenario, fights, precision and precision / 100)
        report = self._builder.simulation(results)
        if not which:
            return self._output(report)
        if which not in report.replays:
            raise InputError("error-no-such-fight", fights=results.fights)
        return self._replay(report.replays[which], save)

    def compare(
        self,
        fights: int | None,
        toggle: str | None,
        values: tuple[str, str, str] | None,
        tables: tuple[str, str] | None,
        styles: tuple[str, str] | None,
        who: str | None,
    ) -> None:
        scenario = self.scenario
        if sum(flag is not None for flag in (toggle, values, tables, styles)) != 1:
            raise InputError("error-compare-what")
        if who and not styles:
            raise InputError("error-flag-needs", flag="--who", other="--styles")
        if values:
            pair = comparisons.two_values(scenario, *values)
        elif tables:
            pair = comparisons.two_rule_sets(
                scenario, *((name, load_rules(scenario.game, name)) for name in tables)
            )
        elif styles:
            with at("--styles"):
                pair = comparisons.two_tactics(scenario, who, *styles)
        else:
            with at("--toggle"):
                pair = comparisons.on_and_off(scenario, toggle or "")
        with self._runner() as runner:
            comparison = studies.compare(runner, *pair, fights or USUAL_FIGHTS["compare"])
        self._output(self._builder.comparison(comparison))

    def impact(self, fights: int | None) -> None:
        with self._runner() as runner:
            impact = studies.measure_impact(runner, self.scenario, fights or USUAL_FIGHTS["impact"])
        self._output(self._builder.impact(impact))

    def tune(
        self, fights: int | None, what: str, chance: float, low: float | None, high: float | None
    ) -> None:
        parameter = parameter_called(self.scenario, what)
        ends = studies.ends_to_tune(parameter, low, high)
        with self._runner() as runner:
            tuning = studies.tune(runner, parameter, ends, chance / 100, fights or USUAL_FIGHTS["tune"])
        self._output(self._builder.tuning(tuning))

    def sweep(
        self, fights: int | None, what: str, low: float | None, high: float | None, step: float | None
    ) -> None:
        parameter = parameter_called(self.scenario, what)
        values = studies.values_to_sweep(parameter, low, high, step)
        with self._runner() as runner:
            sweep = studies.sweep(runner, parameter, values, fights or USUAL_FIGHTS["sweep"])
        self._output(self._builder.sweep(sweep))

    @contextmanager
    def _runner(self) -> Iterator[Runner]:
        console = self._terminal.err
        columns = (BarColumn(), MofNCompleteColumn(), TimeRemainingColumn(), self._builder.say("how-to-stop"))
        with ExitStack() as stack:
            with at("--scheduler"):
                where = (
                    workers.cluster(self._scheduler)
                    if self._scheduler
                    else workers.local(self._jobs or workers.cores())
                )
                executor = stack.enter_context(where)
            bar = stack.enter_context(
                Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
            )
            task = bar.add_task("")
            seed = self._builder.seed
            yield Runner(seed, executor, lambda it: bar.update(task, completed=it.played, total=it.expected))

    def _replay(self, number: int, save: Path | None) -> None:
        if not 1 <= number <= MOST_FIGHTS:
            with at("--replay"):
                raise InputError("error-out-of-range", value=str(number), low=1, high=MOST_FIGHTS)
        seed, title = self._builder.seed, self._builder.fight_title(number)
        session = replayed(self.scenario, seed, number, title)
        self._terminal.err.print(self._builder.say("replaying", title=title, seed=str(seed)))
        if save:
            saves.prepare_to_overwrite(save)
            saves.write(save, session)
        print_fight(self._terminal, session, GM, explain=False, as_json=self._as_json)

    def _output(self, report: model.Report) -> None:
        terminal = self._terminal
        if self._as_json:
            terminal.json(report.data)
        else:
            self._show(report)
        for path, kind in self._files.items():
            write_atomically(path, FORMATS[kind](report))
            terminal.err.print(terminal.say("written", path=str(path)))

    def _show(self, report: model.Report) -> None:
        terminal = self._terminal
        terminal.show(report.title, "bold")
        for finding in report.findings:
            terminal.show(finding)
        for grid in report.grids:
            terminal.show(_drawn(grid))
        for note in report.notes:
            terminal.show(note, "dim")
        if report.replays:
            hint = self._builder.say(
                "how-to-replay", seed=str(self._builder.seed), which=list(report.replays)
            )
            terminal.show(hint, "dim")


def _require_replaceable(path: Path, kind: str, scenario: Path) -> None:
    """Asked before the fights, which may take long. Saves, pieces and backups end in .json too."""
    if not os.path.lexists(path):
        return
    old = read_bytes(path, 200 * MEGABYTE)
    if path.samefile(scenario) or (kind == "json" and old and not is_report(old)):
        raise InputError("error-not-a-report")


def _drawn(grid: model.Grid) -> Table:
    drawn = Table(box=box.SIMPLE_HEAD, padding=(0, 1, 0, 0))
    for place, column in enumerate(grid.columns):
        drawn.add_column(Text(column), justify="right" if place else "left", overflow="fold")
    roomy = len(grid.columns) <= _WIDEST_WITH_INTERVALS
    for row in grid.rows:
        drawn.add_row(*(_cell(cell, roomy) for cell in row))
    return drawn


def _cell(cell: model.Cell, with_interval: bool) -> Text:
    if isinstance(cell, str) or not (with_interval and cell.interval):
        return Text(str(cell))
    return Text(str(cell)).append(f" ±{cell.give_or_take:.1f}", "dim")
