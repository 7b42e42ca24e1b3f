"""What the GM can call for at any moment, and actions that no rule foresaw."""

from collections.abc import Iterator
from functools import partial

from gunbai.engine.decisions.decision import Decision
from gunbai.engine.decisions.gm_calls import check_option, damage_option, heal_option
from gunbai.engine.decisions.options import Option
from gunbai.engine.decisions.params import NotationText, Number, Param, Pick, Text
from gunbai.engine.events import Noted
from gunbai.engine.rules.hook_points import OVERRIDES
from gunbai.engine.rules.hooks import Steps
from gunbai.engine.rules.rule import Rule
from gunbai.games.swordworld import hook_points
from gunbai.games.swordworld.checks import AVERAGE, new_check, roll_against
from gunbai.games.swordworld.declaring import action_option, draft_with
from gunbai.games.swordworld.fighter import Abilities, Fight, Fighter, Skills
from gunbai.games.swordworld.hook_points import Check, Harm
from gunbai.text.phrases import phrase


class GmCalls(Rule):
    id = "sw.base.game-master"
    essential = True

    @OVERRIDES.only("check", "damage", "heal")
    def offer_calls(self, fight: Fight, _: None) -> Iterator[Option]:
        yield check_option(fight, _call_check, *_check_params())
        kind = Pick("harm", ["blow", "spell", "raw"], "harm")
        yield damage_option(fight, NotationText("amount", "2D6"), kind, _harm)
        yield heal_option(fight, "1D6")

    @hook_points.DECLARE.only("attempt")
    def offer_attempt(self, fight: Fight, me: Fighter) -> Iterator[Option]:
        yield action_option(fight, draft_with(me, "attempt"), (Text("text"),), minor=True)

    @hook_points.ACT.only("attempt")
    def attempt(self, fight: Fight, me: Fighter) -> Steps[None]:
        check = Option("rule-on", partial(_check, fight, me, "attempt"), params=_check_params())
        about = {"text": me.plan.item or phrase("unnamed")}
        fight.say("attempted", me, text=about["text"])
        yield from fight.ask(Decision(fight, "attempt", me, options=[check], about=about, referee=True))


def _check_params() -> tuple[Param, ...]:
    return (*skill_and_ability_params(), *target_number_params())


def skill_and_ability_params() -> tuple[Param, ...]:
    return (
        Pick("skill", ["adventurer", *Skills.__struct_fields__], "skill"),
        Pick("ability", list(Abilities.__struct_fields__), "ability"),
    )


def target_number_params() -> tuple[Param, ...]:
    return Number("number", 0, 100, 10), Pick("disclosed", ["yes", "no"], "answer")


def check_with(fight: Fight, who: Fighter, purpose: str, skill: str, ability: str) -> Check:
    """A monster has its resistances, and its level for all else."""
    points = getattr(who.monster, f"{ability}_resistance", who.level + AVERAGE) if who.monster else None
    return new_check(fight, who, purpose, skill, ability, points)


def purpose_of(skill: str, ability: str, otherwise: str = "called") -> str:
    return "resistance" if (skill, ability) == ("adventurer", "mind") else otherwise


def _check(
    fight: Fight, who: Fighter, purpose: str, skill: str, ability: str, number: int, disclosed: str
) -> Steps[None]:
    return roll_as_called(fight, check_with(fight, who, purpose, skill, ability), number, disclosed)


def roll_as_called(fight: Fight, check: Check, number: int, disclosed: str, name: str = "") -> Steps[None]:
    check.disclosed = disclosed == "yes"
    check.what = phrase("check-called", number=number) if check.disclosed else phrase("check-undisclosed")
    if name:
        check.what = phrase("check-with-name", item=name, check=check.what)
    passed = yield from roll_against(fight, check, number)
    if not check.disclosed:
        verdict = phrase(
            "verdict", total=check.total, number=number, grade="success" if passed else "failure"
        )
        fight.emit(Noted(verdict, who=check.who.id, audience=()))


def _call_check(
    fight: Fight, who: Fighter, skill: str, ability: str, number: int, disclosed: str
) -> Steps[None]:
    return _check(fight, who, purpose_of(skill, ability), skill, ability, number, disclosed)


def _harm(who: Fighter, amount: int, kind: str) -> Harm:
    return Harm(who, amount, kind=kind)
