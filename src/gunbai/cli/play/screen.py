"""Laying out what `present` has worded: the log, the cards and the menus."""

from collections import Counter
from collections.abc import Iterable, Sequence

from rich.columns import Columns
from rich.rule import Rule
from rich.table import Table
from rich.text import Text

from gunbai.cli.play.board import draw_board, draw_timeline, tokens
from gunbai.cli.terminal import Terminal
from gunbai.cli.text_table import text_table
from gunbai.present.cards import brief_state, facing
from gunbai.present.character_sheet import SheetRow
from gunbai.present.log_lines import TextLine
from gunbai.present.model import Board, Card, Due, Fight, Gauge, Option
from gunbai.text.catalog import Catalog

_STYLES = {"override": "magenta", "end": "bold", "change": "bold", "effect-began": "yellow"}
_GRADE_STYLES = {"critical": "bold green", "special": "green", "fumble": "bold red", "failure": "dim"}


class Screen:
    def __init__(self, terminal: Terminal, say: Catalog) -> None:
        self._show, self._say = terminal.show, say

    def log(self, lines: Iterable[TextLine]) -> None:
        for line in lines:
            if line.kind == "round":
                self._show(Rule(Text(line.text, "bold"), characters="=", style="cyan"))
            else:
                self._show(line.text, _STYLES.get(line.kind) or _GRADE_STYLES.get(line.grade, ""))
            for terms in line.tallies:
                rows = [("  ", term.value, term.label, term.rule) for term in terms]
                self._show(text_table("left", "right", "left", "left", rows=rows, style="dim"))

    def situation(self, fight: Fight, brief: bool = False, whole: bool = False) -> None:
        """Everyone in the order of play. In `brief` they run on, for want of room for a line each."""
        place = {due.who: index for index, due in reversed(list(enumerate(fight.order)))}
        cards = sorted(fight.cards, key=lambda it: (not it.standing, place.get(it.id, len(fight.order))))
        title = self._say("board-title", number=fight.round) if fight.round and not fight.over else ""
        self._show(Rule(Text(title), characters="-", style="dim", align="left"))
        if fight.board:
            self._squares(fight, fight.board, whole)
        elif brief:
            self._show(Columns([f"{card.name} {brief_state(card)}" for card in cards], padding=(0, 3)))
        else:
            grid = text_table("fixed", "right", "left", "left")
            for card in cards:
                grid.add_row(*self._row(card, fight.order, bool(title)), style=_dim_if_down(card))
            self._show(grid)
        self._objectives(fight)
        self._show(Rule(characters="-", style="dim"))

    def menu(self, numbered: Sequence[tuple[int, Option]], small_print: Sequence[str], marked: str) -> None:
        """What holds for several of the options is said once, below them."""
        remarks = [list(filter(None, (option.effect, *option.notes))) for _, option in numbered]
        counts = Counter(note for notes in remarks for note in notes)
        shared = [note for note, count in counts.items() if count > 2]
        groups = [option.group for _, option in numbered]
        grid = text_table(*(["fixed"] if any(groups) else []), "right", "left", "right", "left", "left")
        grid.padding = (0, 1 if any(groups) else 2)
        for row, (number, option) in enumerate(numbered):
            odds, is_marked = option.odds, option.key == marked
            notes = [f"*{shared.index(note) + 1}" if note in shared else note for note in remarks[row]]
            label = Text(option.label, "bold" if is_marked else "")
            if option.price:
                label.append(f" {option.price}", "not bold green")
            heading = "" if option.group in groups[:row][-1:] else option.group
            grid.add_row(
                *([Text(heading, "dim")] if any(groups) else []),
                f"{'>' if is_marked else ' '} {number}",
                label,
                Text("" if odds.percent is None else f"{odds.percent:.0f}%", "cyan"),
                " ".join(filter(None, (odds.damage, odds.expected, odds.caveat))),
                Text(self._say("note-separator").join(filter(None, [odds.working, *notes])), "dim"),
            )
        self._show(grid)
        for note in [*(f"*{number} {note}" for number, note in enumerate(shared, 1)), *small_print]:
            self._show(f"     {note}", "dim")

    def numbered(self, labels_and_hints: Iterable[tuple[str, str]]) -> None:
        rows = [(f"  {n}", label, Text(hint, "dim")) for n, (label, hint) in enumerate(labels_and_hints, 1)]
        self._show(text_table("right", "left", "left", rows=rows))

    def sheet(self, sheet: Iterable[SheetRow]) -> None:
        rows = [
            (Text(label, "dim"), Columns(cells, padding=(0, 2)) if in_columns else "\n".join(cells))
            for label, cells, in_columns in sheet
        ]
        self._show(text_table("fixed", "left", rows=rows))

    def _objectives(self, fight: Fight) -> None:
        for one in fight.objectives:
            marks = [self._say(f"objective-{mark}") for mark in ("secret", "met") if getattr(one, mark)]
            words = [one.progress, f"→ {one.result}", *(f"[{mark}]" for mark in marks)]
            line = Text.assemble(
                (f"{self._say('objective-called', name=one.name)} ", "bold"), " ".join(filter(None, words))
            )
            self._show(line)
        for arrival in fight.arrivals:
            self._show(arrival, "magenta")

    def _squares(self, fight: Fight, board: Board, whole: bool) -> None:
        timeline = [] if fight.over else [draw_timeline(fight)]
        self._show(Columns([draw_board(board, fight.cards, whole), *timeline], padding=(0, 2)))
        grid, letters = Table.grid(padding=(0, 1)), tokens(fight.cards)
        for card in fight.cards:
            grid.add_row(letters[card.id], card.name, self._state(card, " "), style=_dim_if_down(card))
        self._show(grid)

    def _row(self, card: Card, order: Sequence[Due], under_way: bool) -> tuple[str, str, Text, Text]:
        when, acting = "", False
        if card.object:
            when = self._say("is-an-object")
        elif card.standing and under_way:
            when = "/".join(due.label for due in order if due.who == card.id) or self._say("has-acted")
            acting = bool(order) and order[0].who == card.id
        name = Text(card.name, "bold" if acting else "")
        name.append(f" {card.side_label}" + (self._say("is-a-bot") if card.bot else ""), "dim")
        return ">" if acting else "", when, name, self._state(card, "  ")

    def _state(self, card: Card, gap: str) -> Text:
        parts = [Text(f"[{effect}]", "yellow") for effect in card.effects]
        parts += map(Text, (*card.gear, *card.traits))
        parts += [Text(f"<{secret}>", "magenta") for secret in card.secrets]
        if card.unseen:
            parts.append(Text(f"[{self._say('is-unseen')}]", "magenta"))
        if card.facing:
            parts.append(Text(facing(self._say, card), "dim"))
        elif card.position:
            parts.append(Text("({:g}, {:g})".format(*(round(axis, 1) + 0 for axis in card.position)), "dim"))
        return Text(gap).join([*map(_gauge, card.gauges), Text(" ").join(parts)])


def _gauge(gauge: Gauge) -> Text:
    share = gauge.value / gauge.maximum if gauge.maximum > 0 else 1
    style = "bold red" if share <= 0.25 else "bold yellow" if share <= 0.5 else "bold"
    return Text.assemble(f"{gauge.label} ", (f"{gauge.value:>2}", style), (f"/{gauge.maximum:<2}", "dim"))


def _dim_if_down(card: Card) -> str:
    return "" if card.standing else "dim"
