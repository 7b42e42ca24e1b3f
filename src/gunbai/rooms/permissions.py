"""The overrides that a player may make, for their own characters alone."""

from collections.abc import Collection

from gunbai.engine.decisions.any_time_actions import ANY_TIME, acts_of
from gunbai.engine.decisions.decision import Decision
from gunbai.engine.decisions.options import Answer, Option
from gunbai.engine.decisions.overrides import MANUAL
from gunbai.text.phrases import InputError

SETTINGS = ("order", "dice", "bot")


def restrict_to_player(overrides: Decision, plays: Collection[str], answer: Answer) -> Answer:
    """The answer, with the character named if it wasn't, or a refusal."""
    option = _open_to(overrides, plays, answer.option)
    whose = option.params[0]
    if option.group == ANY_TIME:
        args = {whose.name: whose.initial()} | answer.args
        named = [args[whose.name]]
    else:
        args, named = answer.args, answer.args.get(whose.name, [])
    their_own = named and isinstance(named, list) and all(isinstance(id, str) and id in plays for id in named)
    # Blanks may be spelt loosely, so any other key could name someone else.
    spelt_exactly = args.keys() <= {param.name for param in option.params}
    hands_to_a_bot = option.verb == "bot" and args.get("tactics") != MANUAL  # They may only take back.
    if answer.overrule or hands_to_a_bot or not (their_own and spelt_exactly):
        raise InputError("error-gm-only")
    return Answer(answer.option, args)


def _open_to(overrides: Decision, plays: Collection[str], key: str) -> Option:
    """Someone else's act is refused as one that doesn't exist is."""
    for option in (*overrides.offered(*SETTINGS), *acts_of(plays, overrides)):
        if option.key == key:
            return option
    # By its verb alone, since the rest of a key may hold a secret that could be guessed at.
    if any(option.group != ANY_TIME for option in overrides.offered(key.partition(":")[0])):
        raise InputError("error-gm-only")
    raise InputError("error-no-such-act")
