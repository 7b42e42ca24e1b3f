"""Criticals, specials and fumbles, and rolling a skill as an action."""

from collections.abc import Iterator, Sequence
from functools import partial

from gunbai.engine.decisions.options import Option, Preview
from gunbai.engine.decisions.params import Number, Pick
from gunbai.engine.decisions.scene_calls import SKILLS
from gunbai.engine.rules.hook_points import SCENE_ACTIONS
from gunbai.engine.rules.hooks import Steps
from gunbai.engine.rules.rule import Count, Positive, Rule
from gunbai.engine.rules.tally import Terms, at_least
from gunbai.games.cthulhu import game_data, hook_points
from gunbai.games.cthulhu.action_costs import STANDARD, STILL_ACTION, record_skills_used
from gunbai.games.cthulhu.checks import SECRET, named_check, preview_check, roll_check, skill_check
from gunbai.games.cthulhu.fighter import Abilities, Fight, Fighter
from gunbai.games.cthulhu.hook_points import Check, ContestValue, Grade, Visibility
from gunbai.games.cthulhu.skills import ABILITY_ROLLS, MYTHOS, PSYCHOLOGY, canonical, is_listed, standard
from gunbai.text.normalise import choose, find
from gunbai.text.phrases import phrase

SKILL_PURPOSES = ("attack", "dodge", "parry", "block", "skill", "treatment", "called")
"""The checks that test a skill, as against an ability or one's sanity."""


class Checks(Rule):
    id = "coc.base.checks"
    essential = True

    @hook_points.CHANCE
    def chance(self, fight: Fight, check: Check) -> Terms:
        return (*check.terms, at_least("never-negative", 0))

    @hook_points.CONTEST_VALUE
    def contest_value(self, fight: Fight, contestant: ContestValue) -> Terms:
        return contestant.terms


class Criticals(Rule):
    id = "coc.base.criticals"
    explains = ("grade-critical/critical", "grade-fumble/fumble")

    band: Count = 1
    attack_band: Count = 5

    @hook_points.GRADE
    def critical_or_fumble(self, fight: Fight, check: Check, grade: Grade) -> Grade:
        band = self.attack_band if check.purpose == "attack" else self.band
        if grade == "failure":
            return "fumble" if check.roll > 100 - band else grade
        return "critical" if check.roll <= band else grade


class Specials(Rule):
    id = "coc.base.specials"
    explains = ("grade-special",)

    divisor: Positive = 5

    @hook_points.GRADE.only(*SKILL_PURPOSES)
    def special(self, fight: Fight, check: Check, grade: Grade) -> Grade:
        return (
            "special" if grade == "success" and check.roll <= max(1, check.chance // self.divisor) else grade
        )


class SecretPsychology(Rule):
    id = "coc.base.secret-psychology"

    @hook_points.VISIBILITY.only("skill", "called")
    def roll_in_secret(self, fight: Fight, check: Check, usual: Visibility) -> Visibility:
        return "secret" if check.skill == PSYCHOLOGY else usual


class SkillUse(Rule):
    id = "coc.base.use-skill"

    @hook_points.TURN.only("skill", "mythos")
    def offer(self, fight: Fight, me: Fighter) -> Iterator[Option]:
        def preview(skill: str) -> Preview:
            return preview_check(fight, skill_check(me, skill))

        use = partial(self._use, fight, me)
        skill = Pick("skill", [name for name in known_skills(me) if name != MYTHOS])
        option = partial(Option, tags=STILL_ACTION, cost=STANDARD, minor=True)
        yield option("skill", use, params=(skill,), preview=preview)
        if me.skill(MYTHOS):
            yield option("mythos", partial(use, MYTHOS), preview=partial(preview, MYTHOS))

    @SCENE_ACTIONS.only("skill")
    def offer_each_skill(self, fight: Fight, me: Fighter) -> Iterator[Option]:
        multiples = (f"{ability}×5" for ability in Abilities.__struct_fields__)
        for skill in dict.fromkeys((*known_skills(me), *(one.skill for one in me.weapons), *multiples)):
            if skill == MYTHOS and not me.skill(MYTHOS):
                continue
            check = named_check(me, skill, "skill")
            learnt = me.has_learnt(skill) or bool(check.weapon and check.weapon.chance is not None)
            yield Option(
                "skill",
                partial(_roll, fight, me, skill),
                skill,
                tags=STILL_ACTION | {"mythos"} if skill == MYTHOS else STILL_ACTION,
                uses=(skill,),
                minor=not (learnt or skill in ABILITY_ROLLS),
                price=phrase("cell-chance", value=hook_points.CHANCE.total(fight, check, check.purpose)),
                group=SKILLS,
                name=phrase("option-skill.named", item=skill),
            )

    @SCENE_ACTIONS.only("ability-roll")
    def offer_any_multiple(self, fight: Fight, me: Fighter) -> Iterator[Option]:
        def roll(ability: str, times: int) -> Steps[None]:
            return _roll(fight, me, f"{ability}×{times}")

        params = (Pick("ability", list(Abilities.__struct_fields__)), Number("times", 1, 10, 5))
        yield Option("ability-roll", roll, params=params, tags=STILL_ACTION, minor=True, group=SKILLS)

    def _use(self, fight: Fight, me: Fighter, skill: str) -> Steps[None]:
        yield from _roll_own_check(fight, skill_check(me, skill))
        record_skills_used(fight, me, (skill,))


def _roll(fight: Fight, me: Fighter, skill: str) -> Steps[None]:
    return _roll_own_check(fight, named_check(me, skill, "skill"))


def _roll_own_check(fight: Fight, check: Check) -> Steps[None]:
    """A player who may not see the result is still told that it was rolled."""
    yield from roll_check(fight, check)
    if SECRET in check.marks and check.who.side == fight.party:
        fight.say("rolled-for-the-gm", check.who, roll=phrase("requested-check", skill=check.skill))


def known_skills(*fighters: Fighter) -> list[str]:
    """Their own skills first, then the standard ones."""
    own = (name for fighter in fighters for name in fighter.skills)
    return list(dict.fromkeys((*own, *standard())))


def find_skill(fighters: list[Fighter], spelling: str, also: Sequence[str] = ()) -> str:
    """The skill that was meant. A bare ability is times five. `also` are other words to suggest."""
    skill = canonical(f"{spelling}×5" if find(spelling, Abilities.__struct_fields__) else spelling)
    own = [name for one in fighters for name in (*one.skills, *(weapon.skill for weapon in one.weapons))]
    if skill in own or is_listed(skill):
        return skill
    return canonical(choose(spelling, [*own, *game_data.SKILLS.spellings, *also], "key" if also else "skill"))
