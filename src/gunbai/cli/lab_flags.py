"""The balance lab's commands and their flags."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from gunbai.cli.number_flags import LARGEST_SEED, decimal, whole
from gunbai.cli.terminal import Terminal

if TYPE_CHECKING:
    from gunbai.cli.commands.lab import Lab

_FAR = 100_000


def add_to(app: typer.Typer, terminal: Terminal, say: Callable[[str], str]) -> None:
    def flag(name: str, help: str, metavar: str | None = None, parser: Any = None) -> Any:
        return typer.Option(name, help=say(help), metavar=metavar, parser=parser, show_default=False)

    subject = typer.Argument(help=say("help-lab.scenario"))
    parameter_name = typer.Argument(help=say("help-lab.knob"), metavar="WHAT")
    count = flag("-n", "help-lab.fights", "N", whole("-n", 1, 10_000_000))
    seed_flag = flag("--seed", "help-seed", "N", whole("--seed", -LARGEST_SEED, LARGEST_SEED))
    rules_flag = flag("--rules", "help-table", "RULES")
    tactics_flag = flag("--tactics", "help-lab.tactics", "NAME")
    jobs_flag = flag("--jobs", "help-lab.jobs", "N", whole("--jobs", 1, 61))
    scheduler_flag = flag("--scheduler", "help-lab.scheduler", "ADDRESS")
    out_flag = flag("--out", "help-lab.out", "FILE")
    as_json = flag("--json", "help-json")
    low_flag = flag("--from", "help-lab.from", "N", decimal("--from", -_FAR, _FAR))
    high_flag = flag("--to", "help-lab.to", "N", decimal("--to", -_FAR, _FAR))

    def lab(*wishes: Any) -> "Lab":
        from gunbai.cli.commands.lab import Lab

        return Lab(terminal, *wishes)

    @app.command(help=say("help-sim"))
    def sim(
        scenario: Annotated[str, subject],
        fights: Annotated[int | None, count] = None,
        precision: Annotated[
            float | None,
            flag("--precision", "help-sim.precision", "POINTS", decimal("--precision", 0.05, 50)),
        ] = None,
        replay: Annotated[str | None, flag("--replay", "help-sim.replay", "WHICH")] = None,
        save: Annotated[Path | None, flag("--save", "help-sim.save", "FILE")] = None,
        rules: Annotated[str | None, rules_flag] = None,
        tactics: Annotated[str | None, tactics_flag] = None,
        seed: Annotated[int | None, seed_flag] = None,
        jobs: Annotated[int | None, jobs_flag] = None,
        scheduler: Annotated[str | None, scheduler_flag] = None,
        out: Annotated[list[Path] | None, out_flag] = None,
        json: Annotated[bool, as_json] = False,
    ) -> None:
        lab(scenario, rules, tactics, seed, jobs, scheduler, out, json).sim(fights, precision, replay, save)

    @app.command(help=say("help-compare"))
    def compare(
        scenario: Annotated[str, subject],
        toggle: Annotated[str | None, flag("--toggle", "help-compare.toggle", "RULE")] = None,
        values: Annotated[
            tuple[str, str, str] | None, flag("--values", "help-compare.values", "WHAT A B")
        ] = None,
        tables: Annotated[tuple[str, str] | None, flag("--tables", "help-compare.tables", "A B")] = None,
        styles: Annotated[tuple[str, str] | None, flag("--styles", "help-compare.styles", "A B")] = None,
        who: Annotated[str | None, flag("--who", "help-compare.who", "NAME")] = None,
        fights: Annotated[int | None, count] = None,
        rules: Annotated[str | None, rules_flag] = None,
        tactics: Annotated[str | None, tactics_flag] = None,
        seed: Annotated[int | None, seed_flag] = None,
        jobs: Annotated[int | None, jobs_flag] = None,
        scheduler: Annotated[str | None, scheduler_flag] = None,
        out: Annotated[list[Path] | None, out_flag] = None,
        json: Annotated[bool, as_json] = False,
    ) -> None:
        opened = lab(scenario, rules, tactics, seed, jobs, scheduler, out, json)
        opened.compare(fights, toggle, values, tables, styles, who)

    @app.command(help=say("help-impact"))
    def impact(
        scenario: Annotated[str, subject],
        fights: Annotated[int | None, count] = None,
        rules: Annotated[str | None, rules_flag] = None,
        tactics: Annotated[str | None, tactics_flag] = None,
        seed: Annotated[int | None, seed_flag] = None,
        jobs: Annotated[int | None, jobs_flag] = None,
        scheduler: Annotated[str | None, scheduler_flag] = None,
        out: Annotated[list[Path] | None, out_flag] = None,
        json: Annotated[bool, as_json] = False,
    ) -> None:
        lab(scenario, rules, tactics, seed, jobs, scheduler, out, json).impact(fights)

    @app.command(help=say("help-tune"))
    def tune(
        scenario: Annotated[str, subject],
        what: Annotated[str, parameter_name] = "enemy.count",
        chance: Annotated[
            float, flag("--chance", "help-tune.chance", "PERCENT", decimal("--chance", 1, 99))
        ] = 70,
        low: Annotated[float | None, low_flag] = None,
        high: Annotated[float | None, high_flag] = None,
        fights: Annotated[int | None, count] = None,
        rules: Annotated[str | None, rules_flag] = None,
        tactics: Annotated[str | None, tactics_flag] = None,
        seed: Annotated[int | None, seed_flag] = None,
        jobs: Annotated[int | None, jobs_flag] = None,
        scheduler: Annotated[str | None, scheduler_flag] = None,
        out: Annotated[list[Path] | None, out_flag] = None,
        json: Annotated[bool, as_json] = False,
    ) -> None:
        lab(scenario, rules, tactics, seed, jobs, scheduler, out, json).tune(fights, what, chance, low, high)

    @app.command(help=say("help-sweep"))
    def sweep(
        scenario: Annotated[str, subject],
        what: Annotated[str, parameter_name],
        low: Annotated[float | None, low_flag] = None,
        high: Annotated[float | None, high_flag] = None,
        step: Annotated[
            float | None, flag("--step", "help-sweep.step", "N", decimal("--step", 0.001, _FAR))
        ] = None,
        fights: Annotated[int | None, count] = None,
        rules: Annotated[str | None, rules_flag] = None,
        tactics: Annotated[str | None, tactics_flag] = None,
        seed: Annotated[int | None, seed_flag] = None,
        jobs: Annotated[int | None, jobs_flag] = None,
        scheduler: Annotated[str | None, scheduler_flag] = None,
        out: Annotated[list[Path] | None, out_flag] = None,
        json: Annotated[bool, as_json] = False,
    ) -> None:
        lab(scenario, rules, tactics, seed, jobs, scheduler, out, json).sweep(fights, what, low, high, step)
