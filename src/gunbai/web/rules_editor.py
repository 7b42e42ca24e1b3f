"""A table's rules as the GM's pages work on them, whether in the library or in an encounter."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Annotated, Any

from fastapi import Depends, Response
from msgspec.structs import replace

from gunbai.engine.rules.rule_set import RuleSet
from gunbai.files.parsing import parse_toml, read_text
from gunbai.files.rule_files import rules_from
from gunbai.files.scenarios import Scenario, examples, scenario_from
from gunbai.games import load_game
from gunbai.present.rulebook import Readers
from gunbai.rooms.custom_content import CustomContent, Entry, name_of
from gunbai.rooms.encounters import Encounter
from gunbai.rooms.library import Document
from gunbai.rooms.room_rules import less_the_rooms
from gunbai.rooms.rules_in_force import use_rules
from gunbai.text.normalise import choose
from gunbai.text.phrases import InputError
from gunbai.web.request_context import Form, FromGm, GmContext
from gunbai.web.revisions import FormRevision
from gunbai.web.routes import lab
from gunbai.web.routes.home import playable_examples

PREFIXES = ("/gm/{secret}/rules/{id}", "/gm/{secret}/encounters/{id}/rules")


class RulesEditor:
    def __init__(self, gm: GmContext, document: Document) -> None:
        self._gm, self._stored, game = gm, document, load_game(document.game)
        self._encounter = Encounter.stored_as(gm.registry, document) if document.kind == "encounter" else None
        self.room = gm.registry.room(document.room) if document.room else None
        """Whose rules these are, or for which the encounter was prepared."""
        self.only_additions = bool(self._encounter and self.room)
        """The switches and rulings that are played are the room's."""
        self.body = self._encounter.rules_to_edit() if self._encounter else document.body
        self.own = CustomContent(game, self.body)
        self.title = document.name
        self.document = None if self._encounter else document
        """In the library."""
        self.back = f"/encounters/{document.id}" if self._encounter else ""
        self.here = f"{self.back}/rules" if self._encounter else f"/rules/{document.id}"
        if self.room and not self._encounter:
            self.back = f"/rooms/{self.room.id}#rules"

    def rule_set(self, body: dict[str, Any] | None = None) -> RuleSet:
        """What is played, or would be with this `body`."""
        body = self.body if body is None else body
        return self._encounter.rule_set(body) if self._encounter else rules_from(self.own.game, body)

    def own_encounters(self) -> Iterator[Encounter]:
        """The one whose rules these are, or else their room's."""
        for document in [self._stored] if self._encounter else self._encounters_in_room():
            yield Encounter.stored_as(self._gm.registry, document)

    def revised(self, section: str, name: str, entry: Entry | None) -> dict[str, Any]:
        """As `CustomContent.revised`, and also refused if someone in the line-up depends on what would go."""
        body = self.own.revised(section, name, entry)
        goes = name and (entry is None or name_of(entry) != name)
        if goes and self._encounter and (who := self._encounter.who_would_break_under(body)):
            raise InputError("error-in-line-up", word=name, name=who)
        for document in self._encounters_in_room() if goes and not self._encounter else ():
            encounter = Encounter.stored_as(self._gm.registry, document)
            if who := encounter.who_would_break_under(encounter.rules, rules_from(self.own.game, body)):
                raise InputError("error-in-encounter", word=name, name=who, title=document.name)
        return body

    def revision(self, form: Form | None) -> FormRevision:
        """The rest of an encounter may change without making a form for its rules stale."""
        return (
            FormRevision.of_part(self.body, form) if self._encounter else FormRevision.of(self._stored, form)
        )

    def party(self) -> Readers:
        """Those who will read the rulebook. No foe has been shown to them before the fight."""
        members = [replace(one, side="party") for one in self.room.members] if self.room else []
        for one in self._encounter.entries if self._encounter else ():
            if self._encounter and self._encounter.side_of(one) == "party":
                with suppress(InputError):
                    members.append(
                        replace(self._encounter.game.build_combatant(one.character)[0], side="party")
                    )
        return Readers(known=members)

    def typed(self, section: str, name: str) -> str:
        """The text in which an entry was last typed, if any."""
        return self._stored.entry_texts.get(f"{section} {name}", "")

    def remember_typed(self, section: str, name: str, text: str) -> None:
        """It is stored with the next `save`."""
        if text or self.typed(section, name):
            self._stored.entry_texts[f"{section} {name}"] = text

    def save(self, body: dict[str, Any], name: str = "") -> None:
        library, stored_in = self._gm.registry.library, self._stored
        self.body, self.own = body, CustomContent(self.own.game, body)
        if not self._encounter:
            self._stored = library.revise(stored_in, body, name or stored_in.name)
            if self.room:
                use_rules(library, self.room, stored_in.id)
            return
        self._encounter.rules = less_the_rooms(self.room.rule_set, body) if self.room else body
        self._stored = library.revise(stored_in, self._encounter.body(), stored_in.name)

    def fights(self) -> Iterator[tuple[str, str]]:
        """Where a rule can be tried, the likeliest first."""
        if self.only_additions:
            yield self._stored.id, self._stored.name
            return
        library, say = self._gm.registry.library, self._gm.say()
        stored = library.all("encounter", self._stored.game)
        for one in sorted(stored, key=lambda one: (one.id != self._stored.id, one.room != self._stored.room)):
            if len(one.body.get("combatant", ())) > (0 if one.room else 1):
                room = library.find(one.room)
                yield one.id, say("ui-fight-of.room", title=one.name, name=room.name) if room else one.name
        for name, scenario in playable_examples().items():
            if scenario.game.id == self._stored.game:
                yield name, say("ui-fight-of.example", title=scenario.title(self._gm.language))

    def try_out(self, rule: str, fight: str) -> Response:
        """Has the lab play the fight under these rules, with this one and without."""
        job = lab.start_study(self._gm, self._scenario(fight), self.here, Form(study="compare", rule=rule))
        return self._gm.redirect(f"/studies/{job.id}")

    def _encounters_in_room(self) -> list[Document]:
        stored = self._gm.registry.library.all("encounter", self._stored.game) if self.room else ()
        return [one for one in stored if one.room == self._stored.room]

    def _scenario(self, fight: str) -> Scenario:
        if stored := self._gm.registry.library.find(choose(fight, dict(self.fights()))):
            return Encounter.stored_as(self._gm.registry, stored).scenario(self.rule_set())
        path = examples()[fight]
        return scenario_from(parse_toml(read_text(path)) | {"rules": self.body}, path)


async def _open_rules(gm: FromGm, id: str) -> RulesEditor:
    if (document := gm.registry.library.get(id)).kind not in ("rules", "encounter"):
        raise InputError("error-gone")
    return RulesEditor(gm, document)


OpenedRules = Annotated[RulesEditor, Depends(_open_rules)]
