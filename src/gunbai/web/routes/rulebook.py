"""The table's rulebook as a page: of rules being prepared, and of a fight for any of its seats."""

from collections.abc import Sequence
from typing import Any

from fastapi import APIRouter, Response

from gunbai.engine.game import Game
from gunbai.engine.views import secret_rules
from gunbai.engine.views.narration import Narrator
from gunbai.files.rule_files import rules_from
from gunbai.files.saves import safe_name
from gunbai.present.rulebook import Handout, Readers, handout, withheld
from gunbai.web.rendering import page
from gunbai.web.request_context import AtDesk, Seated, download
from gunbai.web.rulebook_file import as_file
from gunbai.web.rules_editor import PREFIXES, Opened

router = APIRouter()
_A_RULEBOOK = 5
"""What making one counts as, against the rate limit."""


@router.get(f"{PREFIXES[0]}/rulebook")
@router.get(f"{PREFIXES[1]}/rulebook")
async def prepared_rulebook(
    desk: AtDesk, ruleset: Opened, file: bool = False, secrets: bool = False
) -> Response:
    game, back = ruleset.own.game, desk.home + (ruleset.back or ruleset.here)
    rules, readers = rules_from(game, ruleset.body), None if secrets else ruleset.party()
    book = handout(game, rules, ruleset.title, desk.language, readers)
    return _answer(desk.narrator(game), game, book, withheld(game, rules, readers), back, file)


@router.get("/table/{key}/rulebook")
async def fight_rulebook(visit: Seated, file: bool = False, secrets: bool = False) -> Response:
    visit.spend(_A_RULEBOOK)
    session, is_gm = visit.table.session, visit.seat.is_gm
    game, rules = session.game, session.fight.rule_set
    # The GM's seat plays nobody, so it has the party's copy, which is printed to be handed out.
    readers = None if secrets and is_gm else Readers(*secret_rules.readers(session.fight, visit.seat.plays))
    book = handout(game, rules, session.save.title, visit.language, readers)
    left_out = withheld(game, rules, readers) if is_gm else []
    return _answer(visit.say, game, book, left_out, f"/table/{visit.key}", file)


def _answer(
    say: Narrator, game: Game[Any], book: Handout, left_out: Sequence[str], back: str, file: bool
) -> Response:
    if file:
        name = safe_name(say("ui-rulebook.of", title=book.title))
        return download(as_file(book, game, say.language).encode(), f"{name}.html", "text/html")
    return page("rulebook.html", say, book=book, withheld=left_out, back=back)
