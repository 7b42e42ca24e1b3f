"""The balance lab's commands and their flags."""

from collections.abc import Callable
from inspect import Signature, signature
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from gunbai.cli.number_flags import LARGEST_SEED, decimal, whole
from gunbai.cli.terminal import Terminal

if TYPE_CHECKING:
    from gunbai.cli.commands.lab import LabCommands

_FAR = 100_000


def add_to(app: typer.Typer, terminal: Terminal, say: Callable[[str], str]) -> None:
    def flag(name: str, help: str, metavar: str | None = None, parser: Any = None) -> Any:
        return typer.Option(name, help=say(help), metavar=metavar, parser=parser, show_default=False)

    parameter_name = typer.Argument(help=say("help-lab.parameter"), metavar="WHAT")
    count = flag("-n", "help-lab.fights", "N", whole("-n", 1, 10_000_000))
    seed_flag = flag("--seed", "help-seed", "N", whole("--seed", -LARGEST_SEED, LARGEST_SEED))
    low_flag = flag("--from", "help-lab.from", "N", decimal("--from", -_FAR, _FAR))
    high_flag = flag("--to", "help-lab.to", "N", decimal("--to", -_FAR, _FAR))

    def open_lab(
        scenario: Annotated[str, typer.Argument(help=say("help-lab.scenario"))],
        rules: Annotated[str | None, flag("--rules", "help-table", "RULES")] = None,
        tactics: Annotated[str | None, flag("--tactics", "help-lab.tactics", "NAME")] = None,
        seed: Annotated[int | None, seed_flag] = None,
        jobs: Annotated[int | None, flag("--jobs", "help-lab.jobs", "N", whole("--jobs", 1, 61))] = None,
        scheduler: Annotated[str | None, flag("--scheduler", "help-lab.scheduler", "ADDRESS")] = None,
        out: Annotated[list[Path] | None, flag("--out", "help-lab.out", "FILE")] = None,
        json: Annotated[bool, flag("--json", "help-json")] = False,
    ) -> "LabCommands":
        from gunbai.cli.commands.lab import LabCommands

        return LabCommands(terminal, scenario, rules, tactics, seed, jobs, scheduler, out, json)

    def study(run: Callable[..., None]) -> None:
        """Makes it a command that also takes the flags of `open_lab`, and is given the lab that they open."""
        shared = signature(open_lab).parameters

        def command(**flags: Any) -> None:
            run(open_lab(**{name: flags.pop(name) for name in shared}), **flags)

        (scenario, *common), (_, *own) = shared.values(), signature(run).parameters.values()
        command.__signature__ = Signature([scenario, *own, *common])  # type: ignore[attr-defined]
        app.command(run.__name__, help=say(f"help-{run.__name__}"))(command)

    @study
    def sim(
        lab: "LabCommands",
        fights: Annotated[int | None, count] = None,
        precision: Annotated[
            float | None,
            flag("--precision", "help-sim.precision", "POINTS", decimal("--precision", 0.05, 50)),
        ] = None,
        replay: Annotated[str | None, flag("--replay", "help-sim.replay", "WHICH")] = None,
        save: Annotated[Path | None, flag("--save", "help-sim.save", "FILE")] = None,
    ) -> None:
        lab.sim(fights, precision, replay, save)

    @study
    def compare(
        lab: "LabCommands",
        toggle: Annotated[str | None, flag("--toggle", "help-compare.toggle", "RULE")] = None,
        values: Annotated[
            tuple[str, str, str] | None, flag("--values", "help-compare.values", "WHAT A B")
        ] = None,
        tables: Annotated[tuple[str, str] | None, flag("--tables", "help-compare.tables", "A B")] = None,
        styles: Annotated[tuple[str, str] | None, flag("--styles", "help-compare.styles", "A B")] = None,
        who: Annotated[str | None, flag("--who", "help-compare.who", "NAME")] = None,
        fights: Annotated[int | None, count] = None,
    ) -> None:
        lab.compare(fights, toggle, values, tables, styles, who)

    @study
    def impact(lab: "LabCommands", fights: Annotated[int | None, count] = None) -> None:
        lab.impact(fights)

    @study
    def tune(
        lab: "LabCommands",
        what: Annotated[str, parameter_name] = "enemy.count",
        chance: Annotated[
            float, flag("--chance", "help-tune.chance", "PERCENT", decimal("--chance", 1, 99))
        ] = 70,
        low: Annotated[float | None, low_flag] = None,
        high: Annotated[float | None, high_flag] = None,
        fights: Annotated[int | None, count] = None,
    ) -> None:
        lab.tune(fights, what, chance, low, high)

    @study
    def sweep(
        lab: "LabCommands",
        what: Annotated[str, parameter_name],
        low: Annotated[float | None, low_flag] = None,
        high: Annotated[float | None, high_flag] = None,
        step: Annotated[
            float | None, flag("--step", "help-sweep.step", "N", decimal("--step", 0.001, _FAR))
        ] = None,
        fights: Annotated[int | None, count] = None,
    ) -> None:
        lab.sweep(fights, what, low, high, step)
