"""Drawing a view: the log, the board and the menus."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from rich.columns import Columns
from rich.rule import Rule
from rich.table import Table
from rich.text import Text

from gunbai.cli.play.board import draw_board, draw_timeline, tokens
from gunbai.cli.terminal import Terminal
from gunbai.engine.decisions.options import Preview
from gunbai.engine.game import Gauge
from gunbai.engine.positions.board import Board
from gunbai.engine.state import Slot
from gunbai.engine.views.narration import Narrator, tallies_in
from gunbai.engine.views.view import CardView, OptionView, View
from gunbai.text.phrases import phrase

_STYLES = {"override": "magenta", "end": "bold", "change": "bold", "effect-began": "yellow"}
_GRADE_STYLES = {"critical": "bold green", "special": "green", "fumble": "bold red", "failure": "dim"}


def grid(*justify: str) -> Table:
    table = Table.grid(padding=(0, 2))
    for side in justify:
        table.add_column(
            justify="right" if side == "right" else "left", overflow="fold", no_wrap=side == "fixed"
        )
    return table


def in_brief(say: Narrator, card: CardView) -> str:
    """The first gauge, and any conditions."""
    gauges = [f"{gauge.value}/{gauge.maximum}" for gauge in card.gauges[:1]]
    return " ".join([*gauges, *(f"[{say.say(effect)}]" for effect in card.effects)])


class Screen:
    def __init__(self, terminal: Terminal, narrator: Narrator) -> None:
        self._show = terminal.show
        self._say = narrator

    def log(self, events: Iterable[Mapping[str, Any]], explain: bool = False) -> None:
        for event in events:
            line = self._say.event(event)
            if event.get("kind") == "round":
                self._show(Rule(Text(line, "bold"), characters="=", style="cyan"))
                continue
            if event.get("audience") == []:
                line += " " + self._say("only-gm-sees")
            elif "audience" in event:
                line += " " + self._say("not-all-see")
            self._show(
                line, _STYLES.get(event.get("kind", "")) or _GRADE_STYLES.get(event.get("grade", ""), "")
            )
            if explain:
                for tally in tallies_in(event):
                    self._terms(tally)

    def board(self, view: View, brief: bool = False, whole: bool = False) -> None:
        """Everyone in the order of play. In `brief` they run on, for want of room for a line each."""
        slots = [] if view.board else view.order()
        place = {slot.who: index for index, slot in reversed(list(enumerate(slots)))}
        cards = sorted(view.cards(), key=lambda card: (not card.standing, place.get(card.id, len(slots))))
        title = self._say("board-title", number=view.round) if view.round and not view.outcome else ""
        self._show(Rule(Text(title), characters="-", style="dim", align="left"))
        if view.board:
            self._squares(view, view.board, whole)
        elif brief:
            self._show(
                Columns(
                    [f"{self._say.name(card.name)} {in_brief(self._say, card)}" for card in cards],
                    padding=(0, 3),
                )
            )
        else:
            table = grid("fixed", "right", "left", "left")
            for card in cards:
                table.add_row(*self._row(card, slots, bool(title)), style="" if card.standing else "dim")
            self._show(table)
        self._show(Rule(characters="-", style="dim"))

    def menu(
        self,
        numbered: Sequence[tuple[int, OptionView]],
        preview: Callable[[OptionView], Preview | None],
        marked: str = "",
    ) -> None:
        """What holds for several of the options is said once, below them."""
        notes = [[self._say.say(note) for note in offer.consequences] for _, offer in numbered]
        shared = [note for note, count in Counter(note for own in notes for note in own).items() if count > 2]
        groups = [offer.group for _, offer in numbered]
        table = grid(*(["fixed"] if any(groups) else []), "right", "left", "right", "left", "left")
        table.padding = (0, 1 if any(groups) else 2)
        previews = [preview(offer) or Preview() for _, offer in numbered]
        for row, ((number, offer), own, likely) in enumerate(zip(numbered, notes, previews, strict=True)):
            remarks = self._say.odds_working(likely) + [
                f"*{shared.index(n) + 1}" if n in shared else n for n in own
            ]
            heading = self._say(f"group-{offer.group}") if offer.group not in ("", *groups[:row][-1:]) else ""
            label = Text(self._say.say(offer.label), "bold" if offer.key == marked else "")
            if offer.price:
                label.append(f" {self._say.say(offer.price)}", "not bold green")
            figures = (self._say.damage(likely), self._say.expected(likely), self._say.caveat(likely))
            table.add_row(
                *([Text(heading, "dim")] if any(groups) else []),
                f"{'>' if offer.key == marked else ' '} {number}",
                label,
                Text("" if likely.percent is None else f"{likely.percent:.0f}%", "cyan"),
                " ".join(filter(None, figures)),
                Text(self._say("note-separator").join(remarks), "dim"),
            )
        self._show(table)
        for number, note in enumerate(shared, 1):
            self._show(f"     *{number} {note}", "dim")
        for note in self._say.small_print(previews):
            self._show(f"     {note}", "dim")

    def refusals(self, offers: Sequence[OptionView]) -> None:
        table = grid("right", "left", "left")
        for number, offer in enumerate(offers, 1):
            assert offer.refusal
            reason = self._say("refused-by", reason=offer.refusal.reason, by=offer.refusal.rule)
            table.add_row(f"  {number}", self._say.say(offer.label), Text(reason, "dim"))
        self._show(table)

    def sheet(self, sheet: Mapping[str, Any]) -> None:
        table = grid("fixed", "left")
        for row in self._say.sheet(sheet):
            table.add_row(
                Text(row.label, "dim"),
                Columns(row.cells, padding=(0, 2)) if row.in_columns else "\n".join(row.cells),
            )
        self._show(table)

    def _squares(self, view: View, board: Board, whole: bool) -> None:
        cards = view.cards()
        timeline = [] if view.outcome else [draw_timeline(self._say, view.round, cards, view.timeline())]
        self._show(Columns([draw_board(board, cards, whole), *timeline], padding=(0, 2)))
        table, letters = Table.grid(padding=(0, 1)), tokens(cards)
        for card in cards:
            state = Text(" ").join([*map(self._gauge, card.gauges), self._state(card)])
            table.add_row(
                letters[card.id], self._say.name(card.name), state, style="" if card.standing else "dim"
            )
        self._show(table)

    def _row(self, card: CardView, slots: Sequence[Slot], under_way: bool) -> tuple[str, str, Text, Text]:
        coming = [slot for slot in slots if slot.who == card.id and card.standing and under_way]
        acting = bool(coming) and coming[0] is slots[0]
        when = "/".join(
            self._say(f"slot-{slot.kind}", count=slot.count if card.gauges else "?") for slot in coming
        )
        if not coming and card.standing and under_way:
            when = self._say("has-acted")
        name = Text(self._say.name(card.name), "bold" if acting else "")
        name.append(
            f" {self._say.argument('side', card.side)}" + (self._say("is-a-bot") if card.bot else ""), "dim"
        )
        return (
            ">" if acting else "",
            when,
            name,
            Text("  ").join([*map(self._gauge, card.gauges), self._state(card)]),
        )

    def _terms(self, tally: Mapping[str, Any]) -> None:
        table = grid("left", "right", "left", "left")
        for row in self._say.explanation(tally):
            table.add_row("  ", *row, style="dim")
        self._show(table)

    def _gauge(self, gauge: Gauge) -> Text:
        share = gauge.value / gauge.maximum if gauge.maximum > 0 else 1
        text = Text(f"{self._say.argument('gauge', gauge.name)} ")
        text.append(
            f"{gauge.value:>2}", "bold red" if share <= 0.25 else "bold yellow" if share <= 0.5 else "bold"
        )
        return text.append(f"/{gauge.maximum:<2}", "dim")

    def _state(self, card: CardView) -> Text:
        parts = [Text(f"[{self._say.say(effect)}]", "yellow") for effect in card.effects]
        parts += [Text(self._say.say(item)) for item in card.gear]
        parts += [Text(f"<{self._say.say(intention)}>", "magenta") for intention in card.intentions]
        if card.unseen:
            parts.append(Text(f"[{self._say('is-unseen')}]", "magenta"))
        if card.facing:
            parts.append(Text(self._say("is-facing", direction=phrase(f"direction-{card.facing}")), "dim"))
        elif card.position:
            parts.append(Text("({:g}, {:g})".format(*(round(axis, 1) + 0 for axis in card.position)), "dim"))
        return Text(" ").join(parts)
