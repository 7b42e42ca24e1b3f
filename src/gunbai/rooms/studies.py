"""Studies as they are stored: each one's report, and what it takes to play any of its fights again."""

import time
from typing import Literal, NamedTuple

import msgspec
from msgspec import Struct, field

from gunbai.lab.fight_spec import FightSpec
from gunbai.lab.reports.model import Report
from gunbai.rooms.database import Database
from gunbai.rooms.library import new_id
from gunbai.text.phrases import InputError

KEPT = 100


class Study(Struct, kw_only=True):
    id: str = field(default_factory=new_id)
    origin: str
    """The address of the page that began it."""
    titles: dict[str, str]
    """Of its fight, by language."""
    spec: FightSpec
    """The fight as it was then, whatever has since become of its encounter."""
    seed: int
    begun: float = field(default_factory=time.time)
    state: Literal["running", "done", "cancelled", "failed", "interrupted"] = "running"
    played: int = 0
    report: Report | None = None
    problem: str = ""


class StudySummary(NamedTuple):
    id: str
    title: str
    finding: str
    begun: float


class Studies:
    def __init__(self, database: Database) -> None:
        self._database = database

    def put(self, study: Study) -> None:
        """The oldest make way for it."""
        title, finding = (study.report.title, study.report.findings[0]) if study.report else ("", "")
        data = msgspec.msgpack.encode(study)  # JSON has no infinity, which an interval may reach.
        with self._database.transaction():
            row = (study.id, study.origin, study.begun, title, finding, data)
            self._database.execute("REPLACE INTO studies VALUES (?, ?, ?, ?, ?, ?)", *row)
            surplus = "SELECT id FROM studies ORDER BY begun DESC LIMIT -1 OFFSET ?"
            self._database.execute(f"DELETE FROM studies WHERE id IN ({surplus})", KEPT)

    def get(self, id: str) -> Study:
        if not (rows := self._database.execute("SELECT study FROM studies WHERE id = ?", id)):
            raise InputError("error-gone")
        try:
            return msgspec.msgpack.decode(rows[0][0], type=Study)
        except msgspec.DecodeError as error:
            raise InputError("error-damaged-save", reason=str(error)) from None

    def with_reports(self, origin: str | None = None) -> list[StudySummary]:
        """The latest first."""
        query = (
            "SELECT id, title, finding, begun FROM studies WHERE title != '' AND origin = coalesce(?, origin)"
        )
        return [StudySummary(*row) for row in self._database.execute(f"{query} ORDER BY begun DESC", origin)]
