"""The part of the table page that a scene adds: a player's own sheet, or the GM's calls."""

from gunbai.engine.decisions.experience import AWARD
from gunbai.engine.decisions.options import PASS
from gunbai.engine.decisions.scene_calls import REQUEST, REQUESTED, REST, SKILLS, TIME
from gunbai.engine.views.questions import Prompt
from gunbai.present import gm_tools, questions
from gunbai.present.options import option
from gunbai.web.rendering import part
from gunbai.web.request_context import SeatContext

_AT_HAND = (REQUEST, TIME, REST, AWARD)
"""The GM's calls that are on the page. The rest are in the panel of tools."""


def standing_menus(context: SeatContext) -> str:
    """Drawn once for each change in play. It holds no id or gauge, so most changes don't send it again."""
    session, seat = context.session, context.seat
    if (key := ("scene", context.language, seat.is_gm, seat.plays)) not in session.worded:
        prompts = context.view.scene_prompts()
        sheets = (sheet(context, one, heading=len(prompts) > 1) for one in prompts)
        session.worded[key] = _calls(context) if seat.is_gm else "\n".join(sheets)
    return str(session.worded[key])


def sheet(context: SeatContext, prompt: Prompt, heading: bool = False) -> str:
    """One member's menu. The rolls that were asked of them are shown elsewhere."""
    say = context.say
    menu = questions.scene_menu(say, context.session, context.seat, prompt)
    options = [one for one in menu.options if one.key.partition(":")[0] not in (PASS, REQUESTED)]
    title = say(f"group-{SKILLS}")
    skills = [one for one in options if one.group == title and all(blank.settled for blank in one.blanks)]
    keys = {one.key for one in skills}
    others = [one for one in options if one.key not in keys]
    skills.sort(key=lambda one: one.rare)
    return part("scene.html", "sheet", say, menu, title, skills, others, heading, context.fragments)


def _calls(context: SeatContext) -> str:
    say, view = context.say, context.view
    offers = [one for one in view.overrides(*_AT_HAND) if not one.refusal]
    offers.sort(key=lambda one: _AT_HAND.index(one.key.partition(":")[0]))
    return part("scene.html", "calls", say, [gm_tools.tool(say, option(say, one)) for one in offers])
