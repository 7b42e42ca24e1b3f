"""What the GM (the Keeper) can call for at any moment, and actions that no rule foresaw."""

from collections.abc import Iterator
from functools import partial

from gunbai.dice.notation import Dice
from gunbai.engine.combatants.harm import inflict
from gunbai.engine.decisions.decision import Decision
from gunbai.engine.decisions.gm_calls import check_option, damage_option, heal_option
from gunbai.engine.decisions.options import Option
from gunbai.engine.decisions.overrides import anyone, several
from gunbai.engine.decisions.params import NotationText, Number, Param, Pick, Text, Who
from gunbai.engine.decisions.scene_calls import SKILLS
from gunbai.engine.rules.hook_points import EDITED, OVERRIDES, SCENE_ACTIONS, Edit
from gunbai.engine.rules.hooks import Steps
from gunbai.engine.rules.rule import Rule
from gunbai.engine.rules.tally import add
from gunbai.games.cthulhu import hook_points, skills
from gunbai.games.cthulhu.action_costs import ACTION, STANDARD
from gunbai.games.cthulhu.base.criticals_and_skill_use import find_skill, known_skills
from gunbai.games.cthulhu.base.sanity import sanity_roll
from gunbai.games.cthulhu.checks import SECRET, named_check, resist, roll_check
from gunbai.games.cthulhu.fighter import Fight, Fighter
from gunbai.games.cthulhu.hook_points import Check, Harm
from gunbai.games.cthulhu.notation import SanityLoss
from gunbai.text.phrases import InputError, phrase

_YES_OR_NO = ["yes", "no"]


class GmCalls(Rule):
    id = "coc.base.keeper"
    essential = True

    @OVERRIDES.only("check", "san", "combined", "contest")
    def offer_rolls(self, fight: Fight, _: None) -> Iterator[Option]:
        who, people = anyone(fight), several(fight)
        skill, other = (
            Pick(name, known_skills(*fight.present), other=partial(find_skill, fight.present))
            for name in ("skill", "second_skill")
        )
        yield check_option(fight, _call_check, skill, _modifier())
        yield Option("san", partial(_call_sanity, fight), params=(people, *_sanity_params()))
        yield Option("combined", partial(_call_combined, fight), params=(who, skill, other))
        values = (Number("active", 0, 1000, 10), Number("passive", 0, 1000, 10))
        yield Option("contest", partial(_call_contest, fight), params=(who, *values))

    @OVERRIDES.only("damage", "heal", "improvise")
    def offer_damage_and_healing(self, fight: Fight, _: None) -> Iterator[Option]:
        who = anyone(fight)
        armor = Pick("armor", _YES_OR_NO, "answer")
        yield damage_option(fight, NotationText("damage", "1D6"), armor, _harm)
        yield heal_option(fight, "1D3")
        yield Option(
            "improvise", partial(_improvise, fight), params=(who, Text("text"), *_attempt_params(fight))
        )

    @hook_points.TURN.only("attempt")
    def offer_attempt(self, fight: Fight, me: Fighter) -> Iterator[Option]:
        yield Option(
            "attempt", partial(_attempt, fight, me), "", (Text("text"),), ACTION, STANDARD, minor=True
        )

    @SCENE_ACTIONS.only("sanity-roll")
    def offer_sanity_roll(self, fight: Fight, me: Fighter) -> Iterator[Option]:
        """For when the Keeper calls for one aloud."""
        if me.san is not None:
            roll, chance = partial(_call_sanity, fight, [me]), phrase("cell-chance", value=me.san)
            yield Option("sanity-roll", roll, params=_sanity_params(), price=chance, group=SKILLS)

    @EDITED
    def tidy_skill_names(self, fight: Fight, edit: Edit) -> None:
        for weapon in edit.who.weapons:
            weapon.skill = skills.canonical(weapon.skill)


def _modifier() -> Number:
    return Number("modifier", -200, 200, 0)


def _sanity_params() -> tuple[Param, ...]:
    return NotationText("loss", "0/1D6", SanityLoss), Pick("mythos", _YES_OR_NO[::-1], "answer")


def _attempt_params(fight: Fight, actor: Fighter | None = None) -> tuple[Param, ...]:
    side = actor.side if actor else next((one.side for one in fight.state.combatants.values()), "")
    foes_first = sorted(fight.present, key=lambda one: one.side == side)
    return (
        Text("skill_to_roll"),
        _modifier(),
        NotationText("damage", "0"),
        Who("target", [one.id for one in foes_first]),
    )


def _check(who: Fighter, skill: str, modifier: int = 0) -> Check:
    check = named_check(who, skill, "called")
    check.terms.append(add("keeper", modifier))
    return check


def _call_check(fight: Fight, who: Fighter, skill: str, modifier: int) -> Steps[bool]:
    return roll_check(fight, _check(who, skill, modifier))


def _call_combined(fight: Fight, who: Fighter, skill: str, second_skill: str) -> Steps[None]:
    first, second = _check(who, skill), _check(who, second_skill)
    with fight.what_if():
        visibilities = [
            hook_points.VISIBILITY.of(fight, one, "usual", one.purpose) for one in (first, second)
        ]
    if SECRET in visibilities:
        first.marks = second.marks = frozenset((SECRET,))
    yield from roll_check(fight, first, phrase("check-combined"))
    second.roll = first.roll
    yield from roll_check(fight, second, phrase("check-combined"))


def _call_contest(fight: Fight, who: Fighter, active: int, passive: int) -> Steps[None]:
    yield from resist(fight, who, "called", active, passive)


def _call_sanity(fight: Fight, people: list[Fighter], loss: SanityLoss, mythos: str) -> Steps[None]:
    if all(who.san is None for who in people):
        raise InputError("coc-error-no-sanity", who=people[0].id)
    for who in people:
        yield from sanity_roll(fight, who, loss, mythos == "yes")


def _harm(who: Fighter, amount: int, armor: str) -> Harm:
    return Harm(who, amount, ignores_armor=armor == "no")


def _attempt(fight: Fight, me: Fighter, text: str) -> Steps[None]:
    ruling = Option("rule-on", partial(_improvise, fight, me, text), params=_attempt_params(fight, me))
    yield from fight.ask(Decision(fight, "attempt", me, default=ruling, about={"text": text}, referee=True))


def _improvise(
    fight: Fight, who: Fighter, text: str, skill_to_roll: str, modifier: int, damage: Dice, target: Fighter
) -> Steps[None]:
    fight.say("improvised", who, text=text or phrase("something"))
    if skill_to_roll and not (
        yield from roll_check(fight, _check(who, find_skill([who], skill_to_roll), modifier))
    ):
        return
    if damage:
        yield from inflict(fight, Harm(target, fight.roll(who, "damage", damage)))
