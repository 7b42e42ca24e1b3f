"""A seat at the terminal: one loop that shows the fight and acts on what is typed."""

import shlex
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from gunbai.cli.play import go_back
from gunbai.cli.play.arguments import ArgumentReader, CancelledError
from gunbai.cli.play.menu import QuestionMenu
from gunbai.cli.play.screen import Screen
from gunbai.cli.terminal import Terminal
from gunbai.cli.text_table import text_table
from gunbai.dice.commands import chat, is_command
from gunbai.dice.notation import bad_faces
from gunbai.engine.decisions.any_time_actions import ANY_TIME
from gunbai.engine.decisions.options import Answer
from gunbai.engine.decisions.params import Number, StructuredData, Who
from gunbai.engine.play.session import Session
from gunbai.engine.rules.faults import RuleError
from gunbai.engine.views.narration import tallies_in
from gunbai.engine.views.questions import OptionView
from gunbai.engine.views.seat import GM, Seat
from gunbai.engine.views.view import View
from gunbai.files import saves
from gunbai.files.characters import read_character
from gunbai.present import questions
from gunbai.present.catalogs import fight_narrator
from gunbai.present.character_sheet import sheet_rows
from gunbai.present.fight_view import situation
from gunbai.present.log_lines import text_lines
from gunbai.present.options import option
from gunbai.text.normalise import choose, find, whole_number
from gunbai.text.phrases import InputError
from gunbai.text.schema import read

_MENU_LINES = 14
"""The room that a menu usually needs. What has just happened should stay in sight above it."""
_RECAP = 12
"""How many lines of the log are shown again on resuming."""
_GM_ONLY = ("reroll", "back", "gm")


class PlayLoop:
    def __init__(self, terminal: Terminal, session: Session, file: Path, seat: Seat = GM) -> None:
        self._terminal, self._session, self._file = terminal, session, file
        self._view, self._is_gm = View(session, seat), seat.is_gm
        self._say = fight_narrator(terminal.language, session)
        self._situation = partial(situation, self._say, session, seat)
        self._screen = Screen(terminal, self._say)
        self._arguments = ArgumentReader(terminal, self._say, self._view.cards)
        self._menu: QuestionMenu | None = None
        self._lines_shown = max(0, len(self._view.log()) - _RECAP) if session.undoable else 0
        self._board_drawn_for: object = None
        self._commands: dict[str, Callable[[list[str]], None]] = {
            "more": self._more,
            "why": self._why,
            "undo": self._undo,
            "reroll": self._reroll,
            "back": self._go_back,
            "gm": self._gm_menu,
            "anytime": self._any_time_menu,
            "status": lambda _: self._screen.situation(self._situation(), whole=True),
            "sheet": self._sheet,
            "log": self._log,
            "explain": self._explain,
            "help": self._help,
            "quit": _quit,
        }

    def run(self) -> None:
        self._terminal.show(self._say("welcome", title=self._session.save.title), "bold")
        if notice := self._say.lookup(f"game-{self._session.game.id}.notice"):
            self._terminal.show(notice, "dim")
        self._terminal.show(self._say("hint" if self._is_gm else "hint-seated"), "dim")
        self._show_state()
        while True:
            try:
                self._dispatch(self._read())
            except (EOFError, KeyboardInterrupt):
                break
            except CancelledError:
                self._terminal.show(self._say("cancelled"), "dim")
            except InputError as error:
                self._terminal.show(self._say.error_text(error), "red")
        try:
            saves.write(self._file, self._session)
        except InputError as error:
            raise InputError("error-left-unsaved", reason=error.cause) from None
        key = "goodbye-over" if self._session.run.finished else "goodbye"
        self._terminal.show("\n" + self._say(key, path=str(self._file)))

    def _show_state(self) -> None:
        """Show what has happened since last time, and put the next question."""
        view, events, faults = self._view, self._new_events(), len(self._session.faults)
        self._show_log(events)
        cards = view.cards()
        # Each addition to a plan changes a card, but the prompt shows the plan, so the board can stay away.
        moment = (
            view.round,
            view.order()[:1],
            view.outcome,
            view.objectives(),
            [replace(card, intentions=[]) for card in cards],
        )
        if moment != self._board_drawn_for:
            crowded = len(events) + len(cards) + _MENU_LINES > self._terminal.out.height
            self._screen.situation(self._situation(), brief=crowded and not view.outcome)
        self._board_drawn_for, self._menu = moment, None
        # Someone playing alone is their own GM.
        answering = view if view.prompts() else View(self._session)
        for prompt in answering.prompts()[:1]:
            question, preview = answering.question(prompt.id), partial(answering.preview, prompt.id)
            self._menu = QuestionMenu(self._terminal, self._say, self._arguments, question, preview)
            self._menu.show()
        if len(self._session.faults) > faults:  # A hook failed while this was drawn.
            self._show_log(self._new_events())

    def _show_log(self, events: list[dict[str, Any]], explain: bool = False) -> None:
        self._screen.log(text_lines(self._say, events, explain))

    def _new_events(self) -> list[dict[str, Any]]:
        log = self._view.log()
        events, self._lines_shown = log[self._lines_shown :], len(log)
        return events

    def _read(self) -> list[str]:
        if wanted := self._view.dice_wanted():
            prompt = questions.dice_request(self._say, wanted, "dice-prompt") + " "
        else:
            prompt = self._menu.prompt if self._menu else self._say("over-prompt") + " "
        names = [self._say.name(card.name) for card in self._view.cards()]
        return _words(self._terminal.read(prompt, [*self._commands, *self._overrides(), *names]))

    def _dispatch(self, words: list[str]) -> None:
        names = {alias: name for name in self._commands for alias in self._aliases(name)}
        first, commands = words[0] if words else "", self._session.game.commands
        if alias := find(first, names):
            self._commands[names[alias]](words[1:])
        elif key := find(first, self._overrides()):
            self._override(self._overrides()[key], words[1:])
        elif wanted := self._view.dice_wanted():
            numbers = [number for word in words if (number := whole_number(word)) is not None]
            if len(numbers) < len(words):
                raise bad_faces(wanted.count, wanted.sides)
            self._change(partial(self._session.type_dice, numbers or None))
        elif is_command(chat.fix_typos(line := " ".join(words), commands), commands):
            self._change(partial(self._roll, line))
        elif self._menu and (answer := self._menu.answer(words)):
            self._change(partial(self._session.answer, self._menu.question.id, answer))
        elif words:
            choose(first, [*names, *self._overrides()], "command")
        else:
            raise EOFError

    def _roll(self, command: str) -> None:
        who = self._menu.question.who if self._menu else next(iter(self._view.names))
        known = len(self._session.save.log)
        self._session.override(Answer("roll", {"who": who, "command": command}))
        if not self._view.log(since=known):  # A secret roll is the GM's, which a player alone also is.
            self._show_log(View(self._session).log(since=known))

    def _change(self, action: Callable[[], None]) -> None:
        try:
            with self._view.masking_errors():
                action()
        except RuleError as error:  # The session has rolled back, and says so in the GM's log.
            if not self._is_gm:
                self._terminal.show(self._say.error_text(error), "red")
        self._store()
        self._show_state()

    def _store(self) -> None:
        try:
            saves.write(self._file, self._session)
        except InputError as error:
            self._terminal.warn(self._say("not-saved", reason=error.cause))

    def _aliases(self, command: str) -> list[str]:
        return [command, *self._say(f"command-{command}.aliases").split()]

    def _overrides(self) -> dict[str, OptionView]:
        """Not the acts that need no turn, whose names may also answer the open question."""
        return {offer.key: offer for offer in self._view.overrides() if offer.group != ANY_TIME}

    # Commands

    def _more(self, words: list[str]) -> None:
        if self._menu:
            self._menu.show(everything=True)

    def _why(self, words: list[str]) -> None:
        """List what the rules forbid, and let the GM allow it all the same."""
        forbidden = self._menu and questions.forbidden(self._view, self._menu.question, self._is_gm)
        if not (self._menu and forbidden):
            self._terminal.show(self._say("nothing-forbidden"))
            return
        worded = [option(self._say, offer) for offer in forbidden]
        self._screen.numbered((one.label, one.refusal) for one in worded)
        if words:
            self._require_gm()
        if self._is_gm and (offer := self._pick("overrule", forbidden, words)):
            # Where only one more target is listed nobody is asked, but the rule has still to be told.
            args = {param.name: param.initial() for param in offer.params if param.settled}
            answer = Answer(offer.key, args | self._arguments.fill(offer.params), overrule=True)
            self._change(partial(self._session.answer, self._menu.question.id, answer))

    def _reroll(self, words: list[str]) -> None:
        self._require_gm()
        self._undo(words, new_dice=True)

    def _undo(self, words: list[str], new_dice: bool = False) -> None:
        self._take_back(partial(self._session.undo, read(words[0], int) if words else 1, new_dice))

    def _go_back(self, words: list[str]) -> None:
        self._require_gm()
        if count := go_back.ask_how_far(self._terminal, self._say, self._arguments, self._session, words):
            self._take_back(partial(self._session.take_back, count))
        else:
            raise CancelledError

    def _take_back(self, action: Callable[[], None]) -> None:
        def and_show_what_is_new() -> None:
            known = len(self._session.save.log)
            action()
            self._lines_shown = len(self._view.log()) - len(self._view.log(since=known))

        self._change(and_show_what_is_new)

    def _gm_menu(self, words: list[str]) -> None:
        self._require_gm()
        self._choose_override(list(self._overrides().values()), words, lambda offer: offer.key)

    def _any_time_menu(self, words: list[str]) -> None:
        def actors(offer: OptionView) -> str:
            whose = offer.params[0]
            assert isinstance(whose, Who)
            return self._say("any-time-doers", who=whose.choices)

        if acts := [offer for offer in self._view.overrides() if offer.group == ANY_TIME]:
            self._choose_override(acts, words, actors)
        else:
            self._terminal.show(self._say("no-any-time-acts"))

    def _choose_override(
        self, offers: list[OptionView], words: list[str], hint: Callable[[OptionView], str]
    ) -> None:
        if not words:
            self._screen.numbered((self._say.say(offer.label), hint(offer)) for offer in offers)
        if chosen := self._pick("override", offers, words):
            self._override(chosen, words[1:])

    def _override(self, offer: OptionView, words: list[str]) -> None:
        if offer.refusal:
            raise InputError("error-refused", reason=offer.refusal.reason)
        params, args = list(offer.params), {}
        if params and isinstance(params[0], StructuredData):
            path, *words = words or _words(self._terminal.read(self._say("param-file") + "> ")) or [""]
            args[params.pop(0).name] = read_character(Path(path), self._session.game).character
        args |= self._arguments.fill(params, words)
        self._change(partial(self._session.override, Answer(offer.key, args)))

    def _sheet(self, words: list[str]) -> None:
        if ids := [card.id for card in self._view.cards()]:
            who = self._arguments.fill([Who("who", ids)], words).get("who", ids[0])
            if (sheet := self._view.sheet(who)) is None:
                raise InputError("error-sheet-hidden", who=who)
            self._screen.sheet(sheet_rows(self._say, sheet))

    def _log(self, words: list[str]) -> None:
        self._show_log(self._view.log()[-max(1, read(words[0], int)) if words else 0 :])

    def _explain(self, words: list[str]) -> None:
        numbers = [event for event in self._view.log() if any(tallies_in(event))]
        self._show_log(numbers[-max(1, read(words[0], int) if words else 3) :], explain=True)

    def _help(self, words: list[str]) -> None:
        grid = text_table("fixed", "left")
        grid.add_row("Enter", self._say("command-enter"))
        grid.add_row("1, 2, ...", self._say("command-number"))
        for name in self._commands:
            if self._is_gm or name not in _GM_ONLY:
                grid.add_row(", ".join(self._aliases(name)), self._say(f"command-{name}"))
            if name == "undo" and (what := self._view.next_undo()):
                grid.add_row("", self._say("command-undo-next", what=what))
        self._terminal.show(grid)
        self._terminal.show(self._say("command-shortcuts"), "dim")

    def _pick(self, name: str, offers: list[OptionView], words: list[str]) -> OptionView | None:
        """0 goes back to the open question."""
        if number := self._arguments.fill([Number(name, 0, len(offers), 0)], words[:1])[name]:
            return offers[int(number) - 1]
        if self._menu:
            self._menu.show()
        return None

    def _require_gm(self) -> None:
        if not self._is_gm:
            raise InputError("error-not-the-gm")


def _words(line: str) -> list[str]:
    """Split at any kind of space. Quotes keep words together, and a backslash is only a backslash."""
    lexer = shlex.shlex(line.replace("\u3000", " "), posix=True)
    lexer.whitespace_split, lexer.commenters, lexer.escape, lexer.quotes = True, "", "", '"'
    try:
        return list(lexer)
    except ValueError:
        return line.split()


def _quit(words: list[str]) -> None:
    raise EOFError
