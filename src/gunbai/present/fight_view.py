"""From a view to what is shown of it."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from gunbai.dice.notation import Dice
from gunbai.engine.decisions import params
from gunbai.engine.decisions.options import Answer, Preview
from gunbai.engine.game import Game, Gauge
from gunbai.engine.odds.attack_odds import AttackOdds
from gunbai.engine.positions.board import Board
from gunbai.engine.rules.rule_set import RuleSet
from gunbai.engine.views import view
from gunbai.engine.views.narration import Narrator, tallies_in
from gunbai.present import model
from gunbai.rooms.live_fight import LiveFight
from gunbai.text.phrases import InputError, phrase

Previewer = Callable[[Answer], Preview | None]
_MOST_ODDS = 12
"""With more targets than this, only the first are given their odds."""


def fight(say: Narrator, live: LiveFight, seat: view.Seat, with_questions: bool = True) -> model.Fight:
    view, plays = live.view(seat), seat.plays
    shared = live.until_changed(
        ("shown", say.language, view.allegiance), partial(_for_a_side, say, live, seat)
    )
    return replace(
        shared,
        cards=[replace(card, yours=True) if card.id in plays else card for card in shared.cards],
        questions=[open_question(say, view, one.id) for one in view.prompts()] if with_questions else [],
        dice=_dice_request(say, view, live.session.dice_id),
    )


def _dice_request(say: Narrator, view: view.View, id: str | None) -> model.DiceRequest | None:
    wanted = view.dice_wanted()
    if not (wanted and id):
        return None
    dice, purpose = Dice.of(wanted.count, wanted.sides), phrase(f"purpose-{wanted.purpose}")
    prompt = say("dice-request", who=wanted.who, purpose=purpose, dice=dice)
    return model.DiceRequest(id, wanted.who, prompt, wanted.count, wanted.sides)


def _for_a_side(say: Narrator, live: LiveFight, seat: view.Seat) -> model.Fight:
    """All that is the same for every seat of one allegiance."""
    view, session = live.view(seat), live.session
    outcome = view.outcome
    ending = outcome and say.event({"kind": "end", "reason": outcome.reason, "side": outcome.winner})
    party = session.fight.party
    cards = sorted(view.cards(), key=lambda card: card.side != party)
    known = {card.id for card in cards if card.gauges}
    return model.Fight(
        title=session.save.title,
        game=session.game.id,
        round=view.round,
        heading=ending or say("event-round", number=view.round),
        over=outcome is not None,
        winner=outcome.winner if outcome else None,
        board=board(view.board),
        cards=[card(say, one, False) for one in cards],
        order=[
            model.Due(
                slot.who,
                view.round,
                say(f"slot-{slot.kind}", count=slot.count if slot.who in known and slot.count else "?"),
            )
            for slot in ([] if view.board or outcome else view.order())
            if slot.who
        ],
        timeline=[
            model.Due(due.who, due.round, say(f"due-{due.kind}"))
            for due in ([] if outcome else view.timeline())
        ],
        questions=[],
        dice=None,
        waiting_for=view.waiting_for(),
        moment=session.moment if seat.is_gm and session.undoable else None,
    )


def open_question(say: Narrator, view: view.View, id: str) -> model.Question:
    return question(say, view.question(id), partial(view.preview, id))


def board(it: Board | None) -> model.Board | None:
    return model.Board(it.width, it.height, list(it.blocked), list(it.pits)) if it else None


def card(say: Narrator, one: view.CardView, yours: bool) -> model.Card:
    return model.Card(
        id=one.id,
        name=say.name(one.name),
        side=one.side,
        side_label=str(say.argument("side", one.side)),
        standing=one.standing,
        yours=yours,
        position=one.position,
        facing=one.facing,
        reach=one.reach,
        gauges=_gauges(say, one.gauges),
        effects=list(map(say.say, one.effects)),
        gear=list(map(say.say, one.gear)),
        secrets=list(map(say.say, one.intentions)),
        unseen=one.unseen,
        bot=one.bot,
    )


def gauges_at_rest(
    say: Narrator, game: Game[Any], character: Mapping[str, Any], rule_set: RuleSet
) -> list[model.Gauge]:
    """Of a character as written, without those that only a fight fills. None for one who is miswritten."""
    try:
        one, _ = game.build_combatant(character)
    except InputError:
        return []
    return _gauges(say, [it for it in game.gauges(game.alone(one, rule_set), one) if not it.secret])


def _gauges(say: Narrator, gauges: list[Gauge]) -> list[model.Gauge]:
    return [model.Gauge(it.name, str(say.argument("gauge", it.name)), it.value, it.maximum) for it in gauges]


def question(
    say: Narrator, asked: view.QuestionView, preview: Previewer = lambda answer: None
) -> model.Question:
    legal = [offer for offer in asked.offers if not offer.refusal]
    suggested = next(offer for offer in legal if offer.key == asked.suggested.option)
    blanks = [
        words
        for param in suggested.params
        if (words := say.answer(param, asked.suggested.args.get(param.name, param.initial())))
    ]
    label = say.say(suggested.label) + (f" ({', '.join(blanks)})" if blanks else "")
    previewed: list[Preview | None] = []

    def noting(answer: Answer) -> Preview | None:
        previewed.append(preview(answer))
        return previewed[-1]

    options = [option(say, offer, noting) for offer in legal]
    return model.Question(
        id=asked.id,
        who=asked.who,
        prompt=say.say(asked.prompt),
        referee=asked.referee,
        options=options,
        default=asked.default.key,
        suggestion=model.Suggestion(suggested.key, asked.suggested.args, label),
        forbidden=len(asked.offers) - len(legal),
        small_print=say.small_print(previewed),
    )


def option(say: Narrator, offer: view.OptionView, preview: Previewer = lambda answer: None) -> model.Option:
    blanks = [blank(say, param) for param in offer.params]
    likely = odds(say, None if offer.refusal else preview(Answer(offer.key)))
    for param, one in zip(offer.params, blanks, strict=True):
        # A rare option's page asks for another target's odds when that target is picked.
        if (
            isinstance(param, params.Who)
            and not offer.minor
            and (likely.percent is not None or likely.expected)
        ):
            for choice in one.choices[:_MOST_ODDS]:
                aimed = preview(
                    Answer(offer.key, {} if choice.value == one.value else {one.name: choice.value})
                )
                if aimed:
                    choice.percent, choice.expected = _rounded(aimed.percent, 1), say.expected(aimed)
                    choice.may_change, choice.caveat = aimed.may_change, say.caveat(aimed)
    refusal = offer.refusal
    return model.Option(
        key=offer.key,
        label=say.say(offer.label),
        blanks=blanks,
        group=say(f"group-{offer.group}") if offer.group else "",
        price=say.say(offer.price) if offer.price else "",
        odds=likely,
        notes=list(map(say.say, offer.consequences)),
        rare=offer.minor,
        refusal=say("refused-by", reason=refusal.reason, by=refusal.rule) if refusal else "",
    )


def odds(say: Narrator, likely: Preview | None) -> model.Odds:
    if likely is None:
        return model.Odds()
    exact = likely.expected or AttackOdds()
    return model.Odds(
        percent=_rounded(likely.percent, 1),
        working="".join(say.odds_working(likely)),
        damage=say.damage(likely),
        mean=_rounded(exact.mean, 2),
        if_hit=_rounded(exact.if_hit, 2),
        armoured=exact.armoured,
        expected=say.expected(likely),
        may_change=likely.may_change,
        damage_may_change=likely.damage_may_change,
        caveat=say.caveat(likely),
        later=likely.later,
    )


def _rounded(number: float | None, places: int) -> float | None:
    return None if number is None else round(number, places)


def blank(say: Narrator, param: params.Param) -> model.Blank:
    one = model.Blank(param.name, say(f"param-{param.name}"), "text", param.initial(), settled=param.settled)
    pick = param.each if isinstance(param, params.Several) else param
    if isinstance(pick, params.Pick):
        one.kind, one.open_ended = "one" if pick is param else "several", pick.other is not None
        one.choices = [model.Choice(value, say.answer(pick, value)) for value in pick.choices]
    elif isinstance(param, params.SquareOrPerson):
        one.kind, one.open_ended, one.origin, one.high = (
            "square",
            not param.listed_only,
            param.origin,
            param.radius,
        )
        one.choices = [model.Choice(value, say.answer(param, value)) for value in param.listed]
    elif isinstance(param, params.PointOnPlane):
        one.kind, one.origin, one.high = "spot", param.origin, param.radius
    elif isinstance(param, params.Number):
        one.kind, one.low, one.high = "number", param.low, param.high
    elif isinstance(param, params.StructuredData):
        one.kind = "character"
    return one


def line(say: Narrator, event: Mapping[str, Any]) -> model.Line:
    tallies = [[model.Term(*row) for row in say.explanation(tally)] for tally in tallies_in(event)]
    grade = event.get("grade") or event.get("note", {}).get("args", {}).get("grade", "")
    return model.Line(
        event.get("kind", ""), say.event(event).strip(), str(grade), "audience" in event, tallies
    )
