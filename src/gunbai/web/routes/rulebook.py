"""The table's rulebook as a page: of rules being prepared, and of a fight for any of its seats."""

from collections.abc import Sequence

from fastapi import APIRouter, Response

from gunbai.engine.views import secret_rules
from gunbai.engine.views.narration import Narrator
from gunbai.engine.views.viewer import Viewer
from gunbai.files.saves import safe_name
from gunbai.present.rulebook import Readers, Rulebook, make_rulebook, withheld
from gunbai.web.rendering import page
from gunbai.web.request_context import FromGm, FromSeat, download
from gunbai.web.rulebook_file import as_file
from gunbai.web.rules_editor import PREFIXES, OpenedRules

router = APIRouter()
_RULEBOOK_COST = 5
"""What making one counts as, against the rate limit."""


@router.get(f"{PREFIXES[0]}/rulebook")
@router.get(f"{PREFIXES[1]}/rulebook")
async def prepared_rulebook(
    gm: FromGm, editor: OpenedRules, file: bool = False, secrets: bool = False
) -> Response:
    rules, readers = editor.rule_set(), None if secrets else editor.party()
    game, back = editor.own.game.with_additions(rules.additions), gm.home + (editor.back or editor.here)
    book = make_rulebook(game, rules, editor.title, gm.language, readers)
    return _response(gm.narrator(game), book, withheld(game, rules, readers), back, file)


@router.get("/table/{key}/rulebook")
async def fight_rulebook(context: FromSeat, file: bool = False, secrets: bool = False) -> Response:
    context.spend(_RULEBOOK_COST)
    session, is_gm = context.session, context.seat.is_gm
    game, rules = session.game, session.fight.rule_set
    # The GM has the party's copy, which is printed to be handed out.
    viewer = Viewer(frozenset([session.fight.party])) if is_gm else context.view.viewer
    readers = None if secrets and is_gm else Readers(*secret_rules.readers(session.fight, viewer))
    title = context.room.title_for(context.seat)
    book = make_rulebook(game, rules, title, context.language, readers, session.fight.present)
    left_out = withheld(game, rules, readers) if is_gm else []
    return _response(context.say, book, left_out, f"/table/{context.key}", file)


def _response(say: Narrator, book: Rulebook, left_out: Sequence[str], back: str, file: bool) -> Response:
    if file:
        name = safe_name(say("ui-rulebook.of", title=book.title))
        return download(as_file(say, book).encode(), f"{name}.html", "text/html")
    return page("rulebook.html", say, book=book, withheld=left_out, back=back)
