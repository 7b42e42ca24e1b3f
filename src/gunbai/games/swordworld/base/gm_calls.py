"""What the GM can call for at any moment, actions that no rule foresaw, and the time between fights."""

from collections.abc import Iterator
from functools import partial

from gunbai.engine.decisions.decision import Decision
from gunbai.engine.decisions.gm_calls import check_option, damage_option, heal_option
from gunbai.engine.decisions.options import Option
from gunbai.engine.decisions.overrides import several
from gunbai.engine.decisions.params import NotationText, Number, Param, Pick, Text
from gunbai.engine.events import Noted
from gunbai.engine.rules.hook_points import GROW, OVERRIDES, SETTLE
from gunbai.engine.rules.hooks import Steps
from gunbai.engine.rules.rule import Rule
from gunbai.games.swordworld import hook_points
from gunbai.games.swordworld.checks import AVERAGE, new_check, roll_against
from gunbai.games.swordworld.declaring import action_option, draft_with
from gunbai.games.swordworld.fighter import Abilities, Fight, Fighter, Skills
from gunbai.games.swordworld.hook_points import REST, SLEEP, Harm
from gunbai.text.phrases import phrase


class GmCalls(Rule):
    id = "sw.base.game-master"
    essential = True

    @OVERRIDES.only("check", "damage", "heal", "rest")
    def offer_calls(self, fight: Fight, _: None) -> Iterator[Option]:
        yield check_option(fight, _call_check, *_check_params())
        kind = Pick("harm", ["blow", "spell", "raw"], "harm")
        yield damage_option(fight, NotationText("amount", "2D6"), kind, _harm)
        yield heal_option(fight, "1D6")
        yield Option("rest", partial(_rest, fight), params=(several(fight),))

    @hook_points.DECLARE.only("attempt")
    def offer_attempt(self, fight: Fight, me: Fighter) -> Iterator[Option]:
        yield action_option(fight, draft_with(me, "attempt"), (Text("text"),), minor=True)

    @hook_points.ACT.only("attempt")
    def attempt(self, fight: Fight, me: Fighter) -> Steps[None]:
        check = Option("rule-on", partial(_check, fight, me, "attempt"), params=_check_params())
        about = {"text": me.plan.item or phrase("unnamed")}
        fight.say("attempted", me, text=about["text"])
        yield from fight.ask(Decision(fight, "attempt", me, options=[check], about=about, referee=True))

    @GROW
    def award_and_rest(self, fight: Fight, me: Fighter) -> Steps[None]:
        award = Option("award", params=(Number("points", 0, 100_000, 0),))
        choice = yield from fight.ask(Decision(fight, "award", me, default=award, referee=True))
        fight.adjust(me, "experience", me.experience + choice.args["points"])
        if (yield from fight.ask_gm("rest", me, default=False)):
            yield from _rest(fight, [me])


def _check_params() -> tuple[Param, ...]:
    return (
        Pick("skill", ["adventurer", *Skills.__struct_fields__], "skill"),
        Pick("ability", list(Abilities.__struct_fields__), "ability"),
        Number("number", 0, 100, 10),
        Pick("disclosed", ["yes", "no"], "answer"),
    )


def _check(
    fight: Fight, who: Fighter, purpose: str, skill: str, ability: str, number: int, disclosed: str
) -> Steps[None]:
    points = getattr(who.monster, f"{ability}_resistance", who.level + AVERAGE) if who.monster else None
    check = new_check(fight, who, purpose, skill, ability, points)
    check.disclosed = disclosed == "yes"
    check.what = phrase("check-called", number=number) if check.disclosed else phrase("check-undisclosed")
    passed = yield from roll_against(fight, check, number)
    if not check.disclosed:
        verdict = phrase(
            "verdict", total=check.total, number=number, grade="success" if passed else "failure"
        )
        fight.emit(Noted(verdict, who=who.id, audience=()))


def _call_check(
    fight: Fight, who: Fighter, skill: str, ability: str, number: int, disclosed: str
) -> Steps[None]:
    purpose = "resistance" if (skill, ability) == ("adventurer", "mind") else "called"
    return _check(fight, who, purpose, skill, ability, number, disclosed)


def _harm(who: Fighter, amount: int, kind: str) -> Harm:
    return Harm(who, amount, kind=kind)


def _rest(fight: Fight, people: list[Fighter]) -> Steps[None]:
    for who in people:
        if "dead" not in who.effects:
            fight.say("rested", who)
            yield from fight.tick(SLEEP, who)
            yield from fight.tick(REST, who)
            fight.adjust(who, "mp", who.max_mp)
            fight.end(who, "asleep", *(["unconscious"] if who.hp > 0 else []))
            yield from SETTLE.fire(fight, who)
