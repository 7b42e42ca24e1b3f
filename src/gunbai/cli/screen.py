"""Drawing a view: the log, the board and the menus."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from rich.rule import Rule
from rich.table import Table
from rich.text import Text

from gunbai.cli.terminal import Terminal
from gunbai.engine.game import Gauge
from gunbai.engine.narration import Narrator, tallies_in
from gunbai.engine.options import Preview
from gunbai.engine.views import Card, Offer, View
from gunbai.text.schema import plain

_STYLES = {"override": "magenta", "end": "bold", "change": "bold", "effect-began": "yellow"}
_GRADE_STYLES = {"critical": "bold green", "special": "green", "fumble": "bold red", "failure": "dim"}


def grid(*justify: str) -> Table:
    table = Table.grid(padding=(0, 2))
    for side in justify:
        table.add_column(
            justify="right" if side == "right" else "left", overflow="fold", no_wrap=side == "fixed"
        )
    return table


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
            self._show(
                line, _STYLES.get(event.get("kind", "")) or _GRADE_STYLES.get(event.get("grade", ""), "")
            )
            if explain:
                for tally in tallies_in(event):
                    self._terms(tally)

    def board(self, view: View) -> None:
        slots = view.order()
        place = {slot.who: index for index, slot in reversed(list(enumerate(slots)))}
        table = grid("fixed", "right", "left", "fixed", "left")
        for card in sorted(
            view.cards(), key=lambda card: (not card.standing, place.get(card.id, len(slots)))
        ):
            coming = [slot for slot in slots if slot.who == card.id and card.standing]
            acting = bool(coming) and coming[0] is slots[0] and not view.outcome
            when = "/".join(self._say(f"slot-{slot.kind}", count=slot.count) for slot in coming)
            if not coming and card.standing and not view.outcome:
                when = self._say("has-acted")
            name = Text(self._say.name(card.name), "bold" if acting else "")
            name.append(f" {self._say.argument('side', card.side)}", "dim")
            if card.bot:
                name.append(f" {self._say('is-a-bot')}", "dim")
            gauges = Text("  ").join(map(self._gauge, card.gauges))
            table.add_row(
                ">" if acting else "",
                when,
                name,
                gauges,
                self._state(card),
                style="" if card.standing else "dim",
            )
        self._show(
            Rule(Text(self._say("board-title", number=view.round)), characters="-", style="dim", align="left")
        )
        self._show(table)
        self._show(Rule(characters="-", style="dim"))

    def menu(
        self,
        numbered: Sequence[tuple[int, Offer]],
        preview: Callable[[Offer], Preview | None],
        marked: str = "",
    ) -> None:
        """What holds for several of the options is said once, below them."""
        notes = [[self._say.say(note) for note in offer.consequences] for _, offer in numbered]
        shared = [note for note, count in Counter(note for own in notes for note in own).items() if count > 2]
        table = grid("right", "left", "right", "left", "left")
        for (number, offer), own in zip(numbered, notes, strict=True):
            likely = preview(offer) or Preview()
            remarks = self.odds_working(likely) + [
                f"*{shared.index(n) + 1}" if n in shared else n for n in own
            ]
            table.add_row(
                f"{'>' if offer.key == marked else ' '} {number}",
                Text(self._say.say(offer.label), "bold" if offer.key == marked else ""),
                Text("" if likely.percent is None else f"{likely.percent:.0f}%", "cyan"),
                self._damage(likely),
                Text(self._say("note-separator").join(remarks), "dim"),
            )
        self._show(table)
        for number, note in enumerate(shared, 1):
            self._show(f"     *{number} {note}", "dim")

    def refusals(self, offers: Sequence[Offer]) -> None:
        table = grid("right", "left", "left")
        for number, offer in enumerate(offers, 1):
            assert offer.refusal
            reason = self._say("refused-by", reason=offer.refusal.reason, by=offer.refusal.rule)
            table.add_row(f"  {number}", self._say.say(offer.label), Text(reason, "dim"))
        self._show(table)

    def sheet(self, sheet: Mapping[str, Any]) -> None:
        table = grid("fixed", "left")
        for key, value in sheet.items():
            if value or value == 0:
                table.add_row(Text(self._say.lookup(f"sheet-{key}") or key, "dim"), self._sheet_value(value))
        self._show(table)

    def odds_working(self, likely: Preview) -> list[str]:
        """How the chance came about, if there is more to it than one number."""
        working = self._say.working(plain(likely.chance)) if likely.chance else ""
        return [working] if "=" in working else []

    def _damage(self, likely: Preview) -> str:
        terms = plain(likely.damage)["terms"] if likely.damage else []
        parts = (
            term
            for term in terms
            if term["op"] == "base" or (term["op"] == "add" and (term.get("dice") or term.get("amount")))
        )
        return "".join(
            self._say.term_value(term, rolled=False) for term in parts if not term.get("waived_by")
        )

    def _terms(self, tally: Mapping[str, Any]) -> None:
        table = grid("left", "right", "left", "left")
        for term in tally["terms"]:
            if term["op"] in ("cap", "floor") and not term.get("change"):
                continue
            source = self._say("term-from", by=term.get("rule", ""), id=term.get("rule", ""))
            if waiver := term.get("waived_by"):
                source += " " + self._say("term-waived", by=waiver)
            table.add_row("  ", self._say.term_value(term), self._say.term_label(term), source, style="dim")
        self._show(table)

    def _gauge(self, gauge: Gauge) -> Text:
        share = gauge.value / gauge.maximum if gauge.maximum > 0 else 1
        text = Text(f"{self._say.argument('gauge', gauge.name)} ")
        text.append(
            f"{gauge.value:>2}", "bold red" if share <= 0.25 else "bold yellow" if share <= 0.5 else "bold"
        )
        return text.append(f"/{gauge.maximum:<2}", "dim")

    def _state(self, card: Card) -> Text:
        parts = [Text(f"[{self._say.say(effect)}]", "yellow") for effect in card.effects]
        parts += [Text(self._say.say(item)) for item in card.gear]
        if card.position:
            parts.append(Text("({:g}, {:g})".format(*(round(axis, 1) + 0 for axis in card.position)), "dim"))
        return Text(" ").join(parts)

    def _sheet_value(self, value: Any) -> str:
        if isinstance(value, dict):
            return "  ".join(f"{self._say.name(key)} {item}" for key, item in value.items())
        if isinstance(value, list):
            rows = (item.values() if isinstance(item, dict) else [item] for item in value)
            return "\n".join(" ".join(self._say.name(str(cell)) for cell in row) for row in rows)
        return self._say.name(str(value))
