"""The balance lab's commands and their flags."""

from collections.abc import Callable
from inspect import Signature, signature
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from gunbai.cli.flags import Flags
from gunbai.cli.terminal import Terminal

if TYPE_CHECKING:
    from gunbai.cli.commands.lab import LabCommands

_FAR = 100_000


def add_to(app: typer.Typer, terminal: Terminal, flag: Flags) -> None:
    parameter_name = flag.argument("help-lab.parameter", "WHAT")
    count = flag.whole("-n", "help-lab.fights", 1, 10_000_000)
    low_flag = flag.decimal("--from", "help-lab.from", -_FAR, _FAR)
    high_flag = flag.decimal("--to", "help-lab.to", -_FAR, _FAR)

    def open_lab(
        scenario: Annotated[str, flag.argument("help-lab.scenario")],
        rules: Annotated[str | None, flag.rules] = None,
        tactics: Annotated[str | None, flag.option("--tactics", "help-lab.tactics", "NAME")] = None,
        seed: Annotated[int | None, flag.seed] = None,
        jobs: Annotated[int | None, flag.whole("--jobs", "help-lab.jobs", 1, 61)] = None,
        scheduler: Annotated[str | None, flag.option("--scheduler", "help-lab.scheduler", "ADDRESS")] = None,
        out: Annotated[list[Path] | None, flag.option("--out", "help-lab.out", "FILE")] = None,
        json: Annotated[bool, flag.json] = False,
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
        app.command(run.__name__, help=flag.say(f"help-{run.__name__}"))(command)

    @study
    def sim(
        lab: "LabCommands",
        fights: Annotated[int | None, count] = None,
        precision: Annotated[
            float | None, flag.decimal("--precision", "help-sim.precision", 0.05, 50, "POINTS")
        ] = None,
        replay: Annotated[str | None, flag.option("--replay", "help-sim.replay", "WHICH")] = None,
        save: Annotated[Path | None, flag.option("--save", "help-sim.save", "FILE")] = None,
    ) -> None:
        lab.sim(fights, precision, replay, save)

    @study
    def compare(
        lab: "LabCommands",
        toggle: Annotated[str | None, flag.option("--toggle", "help-compare.toggle", "RULE")] = None,
        values: Annotated[
            tuple[str, str, str] | None, flag.option("--values", "help-compare.values", "WHAT A B")
        ] = None,
        tables: Annotated[
            tuple[str, str] | None, flag.option("--tables", "help-compare.tables", "A B")
        ] = None,
        styles: Annotated[
            tuple[str, str] | None, flag.option("--styles", "help-compare.styles", "A B")
        ] = None,
        who: Annotated[str | None, flag.option("--who", "help-compare.who", "NAME")] = None,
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
        chance: Annotated[float, flag.decimal("--chance", "help-tune.chance", 1, 99, "PERCENT")] = 70,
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
        step: Annotated[float | None, flag.decimal("--step", "help-sweep.step", 0.001, _FAR)] = None,
        fights: Annotated[int | None, count] = None,
    ) -> None:
        lab.sweep(fights, what, low, high, step)
