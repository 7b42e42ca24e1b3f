"""`play` and `replay`: finding the fight that is meant, and where it is kept."""

import secrets
from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated

from gunbai.cli.flags import Json, Rules, Seed, argument, option
from gunbai.cli.play.arguments import find_people
from gunbai.cli.play.play_loop import PlayLoop
from gunbai.cli.play.screen import Screen
from gunbai.cli.terminal import Terminal
from gunbai.engine.decisions.options import Answer
from gunbai.engine.decisions.overrides import MANUAL
from gunbai.engine.play.session import Session
from gunbai.engine.rules.faults import RuleError
from gunbai.engine.views.narration import Narrator
from gunbai.engine.views.seat import GM, Seat
from gunbai.engine.views.view import View
from gunbai.files import saves
from gunbai.files.scenarios import first_example, load_scenario, locate
from gunbai.houserules.runtime.customised_game import warnings_of
from gunbai.present.catalogs import fight_narrator
from gunbai.present.fight_view import situation
from gunbai.present.log_lines import annotated, text_lines
from gunbai.text.phrases import InputError, at
from gunbai.text.schema import read


@dataclass
class PlayFlags:
    terminal: Terminal
    scenario: Annotated[str | None, argument("help-play.scenario")] = None
    auto: Annotated[bool, option("--auto", "help-play.auto")] = False
    bots: Annotated[list[str] | None, option("--bot", "help-play.bot", "NAME")] = None
    save: Annotated[Path | None, option("--save", "help-play.save", "FILE")] = None
    new: Annotated[bool, option("--new", "help-play.new")] = False
    seat: Annotated[str | None, option("--seat", "help-play.seat", "NAME")] = None
    rules: Rules = None
    seed: Seed = None
    as_json: Json = False


def seed_or_fresh(seed: int | None) -> int:
    return secrets.randbelow(10**9) if seed is None else seed


def play(flags: PlayFlags) -> None:
    terminal, flags.auto = flags.terminal, flags.auto or flags.as_json
    path = locate(flags.scenario) if flags.scenario else first_example()
    with ExitStack() as locks:
        if file := flags.save or (path if saves.is_save(path) else None):
            locks.enter_context(saves.lock(file))
        session, file = _resume(path, flags) if saves.is_save(path) else _begin(path, flags, locks)
        seat = _seat_of(terminal, session, flags.seat)
        if not (seat.is_gm or flags.auto):
            _hand_the_rest_to_bots(session, seat)
        if file:
            saves.write(file, session)
        if file and not flags.auto:
            PlayLoop(terminal, session, file, seat).run()
        elif session.fault:
            raise RuleError("error-fault", fault=session.fault.description)
        else:
            print_fight(terminal, session, seat, False, flags.as_json)


def replay(
    terminal: Terminal,
    file: Annotated[Path, argument("help-replay.file")],
    seat: Annotated[str | None, option("--seat", "help-replay.seat", "NAME")] = None,
    explain: Annotated[bool, option("--explain", "help-replay.explain")] = False,
    as_json: Json = False,
) -> None:
    session = _load(terminal, file)
    print_fight(terminal, session, _seat_of(terminal, session, seat), explain, as_json)


def _load(terminal: Terminal, path: Path) -> Session:
    session = saves.load(path)
    for warning in warnings_of(session.game, session.rule_set):
        terminal.warn(fight_narrator(terminal.language, session).say(warning))
    return session


def _seat_of(terminal: Terminal, session: Session, player: str | None) -> Seat:
    if player is None:
        return GM
    narrator = fight_narrator(terminal.language, session)
    with at("--seat"):
        return Seat(frozenset(find_people(player, View(session).cards(), narrator)))


def _hand_the_rest_to_bots(session: Session, seat: Seat) -> None:
    while session.run.dice_wanted:
        session.type_dice(None)
    for id in [one.id for one in session.fight.present if one.bot == (one.id in seat.plays)]:
        tactics = MANUAL if id in seat.plays else session.fight[id].tactics
        session.override(Answer("bot", {"people": [id], "tactics": tactics}))


def _begin(path: Path, flags: PlayFlags, locks: ExitStack) -> tuple[Session, Path | None]:
    terminal, scenario = flags.terminal, load_scenario(path, flags.rules)
    earlier = flags.save or (saves.latest_of(path) if flags.seed is None and not flags.rules else None)
    unfinished = earlier and not (flags.auto or flags.new) and saves.is_unfinished(earlier)
    if earlier and unfinished and _wants_to_resume(terminal, earlier, path):
        if not flags.save:
            locks.enter_context(saves.lock(earlier))
        return _resume(earlier, replace(flags, rules=None, seed=None))

    narrator = Narrator(terminal.language, scenario.game)
    for warning in scenario.warnings:
        terminal.warn(narrator.say(warning))
    state = scenario.begin(seed_or_fresh(flags.seed))
    state.unattended = flags.auto
    for name in flags.bots or ():
        with at("--bot"):
            for id in find_people(name, list(state.combatants.values()), narrator):
                state.combatants[id].bot = True
    if flags.seat is not None and not flags.auto:
        with at("--seat"):
            played = find_people(flags.seat, list(state.combatants.values()), narrator)
        for one in state.combatants.values():
            one.bot = one.id not in played
    file = flags.save or (None if flags.auto else saves.new_file_for(path))
    if file:
        if not flags.save:
            locks.enter_context(saves.lock(file))
        saves.prepare_to_overwrite(file)
    return Session.start(scenario.game, scenario.rule_set, state, scenario.title(terminal.language)), file


def _resume(path: Path, flags: PlayFlags) -> tuple[Session, Path]:
    if flags.rules or flags.seed is not None:
        with at(path):
            raise InputError("error-fixed-by-save")
    session = _load(flags.terminal, path)
    narrator = fight_narrator(flags.terminal.language, session)
    for name in flags.bots or ():
        with at("--bot"):
            for id in find_people(name, View(session).cards(), narrator):
                session.override(Answer("bot", {"people": [id], "tactics": session.fight[id].tactics}))
    if flags.auto and not session.run.finished:
        session.override(Answer("auto"))
    if flags.save and flags.save.resolve() != path.resolve():
        saves.prepare_to_overwrite(flags.save)
    return session, flags.save or path


def _wants_to_resume(terminal: Terminal, file: Path, scenario: Path) -> bool:
    usual = scenario.stat().st_mtime <= file.stat().st_mtime
    terminal.show(terminal.say("resume-found", path=str(file)))
    prompt = terminal.say("resume-prompt" if usual else "resume-changed") + " "
    while True:
        try:
            return read(terminal.read(prompt) or usual, bool)
        except EOFError:
            return usual
        except InputError:
            continue


def print_fight(terminal: Terminal, session: Session, seat: Seat, explain: bool, as_json: bool) -> None:
    view, narrator = View(session, seat), fight_narrator(terminal.language, session)
    if as_json:
        events = annotated(narrator, view.log())
        terminal.json({"winner": view.outcome and view.outcome.winner, "events": events, "names": view.names})
        return
    screen = Screen(terminal, narrator)
    screen.log(text_lines(narrator, view.log(), explain))
    screen.situation(situation(narrator, session, seat))
