"""`sim`: running many fights, and saying how they went."""

from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

from gunbai.cli.fights import fresh_seed
from gunbai.cli.screen import grid
from gunbai.cli.terminal import Terminal
from gunbai.engine.narration import Narrator
from gunbai.engine.tactics import tactic_names
from gunbai.files.scenarios import Scenario, load_scenario, locate
from gunbai.lab.simulation import Results, simulate
from gunbai.text.folding import choose
from gunbai.text.phrases import at, phrase


def report(
    terminal: Terminal,
    name: str,
    rules: str | None,
    fights: int,
    seed: int | None,
    tactics: str | None,
    jobs: int,
    as_json: bool,
) -> None:
    scenario = load_scenario(locate(name), rules)
    narrator = Narrator(terminal.language, scenario.game)
    for warning in scenario.warnings:
        terminal.warn(narrator.say(warning))
    with at("--tactics"):
        tactics = tactics and choose(tactics, tactic_names(scenario.game))
    seed = fresh_seed() if seed is None else seed

    columns = (BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    with Progress(
        *columns, console=terminal.err, transient=True, disable=not terminal.err.is_terminal
    ) as progress:
        task = progress.add_task("", total=fights)
        results = simulate(
            scenario,
            fights,
            seed,
            tactics=tactics,
            jobs=jobs,
            on_progress=lambda done: progress.update(task, completed=done),
        )

    if as_json:
        ids = (rule.id for rule in scenario.game.rules)
        terminal.json(
            {
                "fights": results.fights,
                "wins": dict(results.wins),
                "draws": results.draws,
                "attacks": results.attacks,
                "seconds": results.seconds,
                "rules_fired": {id: results.rules_fired[id] for id in ids if results.rules_fired[id]},
                "seed": seed,
            }
        )
    else:
        _summarise(terminal, narrator, scenario, results, seed, tactics)


def _summarise(
    terminal: Terminal, say: Narrator, scenario: Scenario, results: Results, seed: int, tactics: str | None
) -> None:
    used = dict.fromkeys(tactics or one.tactics for one in scenario.state.combatants.values())
    terminal.show(say("sim-title", title=scenario.title(say.language), fights=results.fights), "bold")
    table = grid("left", "right", "right")
    rows = [(say("sim-wins", side=side), count) for side, count in results.wins.items()]
    for label, count in (*rows, (say("sim-draws"), results.draws)):
        table.add_row(f"  {label}", f"{count / results.fights:.1%}", f"{count:,}")
    terminal.show(table)
    footnote = say(
        "sim-footnote",
        rounds=round(results.rounds / results.fights, 1),
        tactics=[phrase(f"tactics-{name}") for name in used],
        limit=scenario.state.round_limit,
        seed=str(seed),
    )
    terminal.show(footnote, "dim")
