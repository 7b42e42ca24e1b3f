"""The checks that adventurers make between fights: picking locks, searching, remembering lore."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from gunbai.engine.decisions.gm_calls import check_option
from gunbai.engine.decisions.options import Option
from gunbai.engine.decisions.params import Pick
from gunbai.engine.rules.hook_points import OVERRIDES, SCENE_ACTIONS
from gunbai.engine.rules.hooks import Steps
from gunbai.engine.rules.rule import Rule
from gunbai.games.swordworld import game_data, hook_points
from gunbai.games.swordworld.base.gm_calls import (
    check_with,
    purpose_of,
    roll_as_called,
    skill_and_ability_params,
    target_number_params,
)
from gunbai.games.swordworld.checks import AVERAGE, roll_for_total
from gunbai.games.swordworld.declaring import DECLARING, act_in_scene
from gunbai.games.swordworld.fighter import Fight, Fighter, Plan
from gunbai.games.swordworld.hook_points import Check
from gunbai.text.phrases import phrase


class SkillChecks(Rule):
    id = "sw.base.skill-checks"
    essential = True

    @SCENE_ACTIONS.only("skill")
    def offer(self, fight: Fight, me: Fighter) -> Iterator[Option]:
        for name, entry in game_data.CHECKS.entries.items():
            reaction = entry.get("reaction", False)
            check, bonus = check_and_bonus(fight, me, name)
            skilled = bool(check.terms or me.monster)
            yield Option(
                "skill",
                partial(_react if reaction else _attempt, fight, me, name),
                name,
                tags=DECLARING,
                minor=not skilled,
                price=phrase("price-check", bonus=f"{bonus:+}") if skilled or bonus else phrase("price-bare"),
                group="skills",
            )

    @SCENE_ACTIONS.only("other-check")
    def offer_any_other(self, fight: Fight, me: Fighter) -> Iterator[Option]:
        roll, params = partial(_attempt_other, fight, me), skill_and_ability_params()
        yield Option("other-check", roll, params=params, tags=DECLARING, minor=True, group="skills")

    @OVERRIDES.only("named-check")
    def offer_call(self, fight: Fight, _: None) -> Iterator[Option]:
        if fight.state.is_scene:
            names = Pick("item", list(game_data.CHECKS.entries))
            yield replace(check_option(fight, _call, names, *target_number_params()), verb="named-check")


def check_and_bonus(fight: Fight, me: Fighter, name: str) -> tuple[Check, int]:
    """One of the named checks as they would roll it unasked, and what that adds to 2D6."""
    purpose = "called" if game_data.CHECKS.entries[name].get("reaction") else "attempt"
    check = _named_check(fight, replace(me, plan=Plan("attempt", name)), name, purpose)
    check.fixed = False
    return check, hook_points.SCORE.total(fight, check, check.purpose) - AVERAGE


def _named_check(fight: Fight, me: Fighter, name: str, purpose: str) -> Check:
    entry = game_data.CHECKS.entries[name]
    skill, ability = max(entry["skills"], key=me.skills.__getitem__), entry["ability"]
    check = check_with(fight, me, purpose_of(skill, ability, purpose), skill, ability)
    check.what = phrase("check-named", item=name)
    return check


def _react(fight: Fight, me: Fighter, name: str) -> Steps[None]:
    return roll_for_total(fight, _named_check(fight, me, name, "called"))


def _attempt(fight: Fight, me: Fighter, name: str) -> Steps[None]:
    roll = roll_for_total(fight, _named_check(fight, me, name, "attempt"))
    return act_in_scene(fight, me, Plan("attempt", name), roll)


def _attempt_other(fight: Fight, me: Fighter, skill: str, ability: str) -> Steps[None]:
    check = check_with(fight, me, purpose_of(skill, ability, "attempt"), skill, ability)
    check.what = phrase("check-other", level=phrase(f"skill-{skill}"), bonus=phrase(f"ability-{ability}"))
    return act_in_scene(fight, me, Plan("attempt"), roll_for_total(fight, check))


def _call(fight: Fight, who: Fighter, item: str, number: int, disclosed: str) -> Steps[None]:
    return roll_as_called(fight, _named_check(fight, who, item, "called"), number, disclosed, item)
