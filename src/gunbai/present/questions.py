"""How a question is worded: its title, its menu and its suggestion, or a request for dice."""

from collections.abc import Callable
from typing import Any

from gunbai.dice.notation import Dice
from gunbai.engine.decisions.options import THEN_FINISH, Answer, Preview
from gunbai.engine.decisions.params import Number, Param, Who
from gunbai.engine.play.dice_source import DiceWanted
from gunbai.engine.play.session import Session
from gunbai.engine.views.narration import Narrator
from gunbai.engine.views.questions import OptionView, Prompt, QuestionView
from gunbai.engine.views.seat import Seat
from gunbai.engine.views.view import View
from gunbai.present import model
from gunbai.present.option_odds import add_odds, odds, small_print
from gunbai.present.options import answer_text, option

Previewer = Callable[[Answer], Preview | None]
_MOST_ODDS = 12
"""With more targets than this, only the first are given their odds."""


def title(say: Narrator, asked: Prompt) -> str:
    return say("referee-call", question=asked.prompt) if asked.referee else say.say(asked.prompt)


def dice_request(say: Narrator, wanted: DiceWanted, message: str = "dice-request") -> str:
    dice = Dice.of(wanted.count, wanted.sides)
    purpose = say(f"purpose-{wanted.purpose}")
    if wanted.goal:
        purpose = say("purpose-with-goal", purpose=purpose, goal=wanted.goal.text)
    return say(message, who=wanted.who, purpose=purpose, dice=dice)


def suggestion(say: Narrator, asked: QuestionView) -> model.Suggestion:
    key, given = asked.suggested.option, asked.suggested.args
    offer = next(offer for offer in asked.options if offer.key == key and not offer.refusal)
    answers = (_named_answer(say, param, given.get(param.name, param.initial())) for param in offer.params)
    blanks = ", ".join(filter(None, answers))
    label = say.say(offer.label) + (f" ({blanks})" if blanks else "")
    label = say("then-finish", action=label) if THEN_FINISH in given else label
    only_if = say.say(asked.suggested_only_if) if asked.suggested_only_if else ""
    return model.Suggestion(key, given, label, only_if)


def _named_answer(say: Narrator, param: Param, value: Any) -> str:
    """A number doesn't say what it counts."""
    text = answer_text(say, param, value)
    return f"{say(f'param-{param.name}')} {text}" if isinstance(param, Number) else text


def open_question(say: Narrator, view: View, id: str) -> model.Question:
    return question(say, view.question(id, explain_forbidden=False), view.previewer(id))


def scene_menu(say: Narrator, session: Session, seat: Seat, prompt: Prompt) -> model.Question:
    """It is long, so it is worded once for each change in play and shared."""
    view = View(session, seat)
    if (key := ("menu", say.language, view.viewer, prompt.id)) not in session.worded:
        session.worded[key] = open_question(say, view, prompt.id)
    menu: model.Question = session.worded[key]
    return menu


def question(say: Narrator, asked: QuestionView, preview: Previewer = lambda answer: None) -> model.Question:
    previews: list[Preview | None] = []

    def noted(answer: Answer) -> Preview | None:
        previews.append(preview(answer))
        return previews[-1]

    options = [_with_odds(say, offer, noted) for offer in asked.options if not offer.refusal]
    return model.Question(
        id=asked.id,
        who=asked.who,
        prompt=say.say(asked.prompt),
        referee=asked.referee,
        options=options,
        default=asked.default.key,
        suggestion=suggestion(say, asked),
        forbidden=len(asked.options) - len(options),
        small_print=small_print(say, previews),
        ends_after_attack=asked.ends_after_attack,
    )


def forbidden(view: View, asked: QuestionView, is_gm: bool) -> list[OptionView]:
    """For the GM, who may allow them, each can be aimed at anyone."""
    anyone = [card.id for card in view.cards() if card.id != asked.who] if is_gm else []
    return [offer.aimed_at(anyone) for offer in asked.options if offer.refusal]


def barred_from(say: Narrator, view: View, id: str, target: str) -> tuple[str, str] | None:
    """The likeliest option against `target`, and the reason, if it can't be aimed there."""
    if all(card.id != target for card in view.cards()):
        return None
    asked = view.question(id, explain_forbidden=False)
    suggested = {offer.group for offer in asked.options if offer.key == asked.suggested.option}
    for offer in sorted(asked.options, key=lambda offer: offer.group not in suggested):
        for param in () if offer.minor else offer.params:
            if isinstance(param, Who) and target in (*param.choices, *param.barred):
                veto = param.barred.get(target)
                return (say.say(offer.label), say.say(veto.reason)) if veto else None
    return None


def _with_odds(say: Narrator, offer: OptionView, preview: Previewer) -> model.Option:
    worded = option(say, offer, odds(say, preview(Answer(offer.key))))
    # A rare option's page asks for another target's odds when that target is picked.
    if offer.minor or (worded.odds.percent is None and not worded.odds.expected):
        return worded
    for param, blank in zip(offer.params, worded.blanks, strict=True):
        for target in blank.choices[:_MOST_ODDS] if isinstance(param, Who) else ():
            args = {} if target.value == blank.value else {blank.name: target.value}
            if aimed := preview(Answer(offer.key, args)):
                add_odds(say, target, aimed)
    return worded
