"""Getting better after play."""

from collections.abc import Iterator
from functools import partial

from gunbai.dice.notation import Dice
from gunbai.engine.decisions.options import Option, tags
from gunbai.engine.rules.hook_points import GROW, SCENE_ACTIONS
from gunbai.engine.rules.hooks import Steps
from gunbai.engine.rules.rule import Count, Recalled, Rule
from gunbai.games.cthulhu import hook_points
from gunbai.games.cthulhu.base.criticals_and_skill_use import SKILL_PURPOSES
from gunbai.games.cthulhu.base.martial_arts import best_school, martial_skill
from gunbai.games.cthulhu.checks import SECRET
from gunbai.games.cthulhu.fighter import Fight, Fighter
from gunbai.games.cthulhu.hook_points import Attack, Check, SkillGrowth
from gunbai.games.cthulhu.scenes import GROWTH
from gunbai.games.cthulhu.skills import ABILITY_ROLLS, MYTHOS
from gunbai.text.phrases import phrase

GROWING = tags(GROWTH)


def can_grow(skill: str) -> bool:
    return bool(skill) and skill != MYTHOS and skill not in ABILITY_ROLLS and "×" not in skill


def can_develop(me: Fighter) -> bool:
    return me.effects.keys().isdisjoint(("dead", "mindless"))


def value_of(me: Fighter, skill: str) -> int:
    """A file may give a weapon's chance and never list its skill."""
    chances = [one.chance for one in me.weapons if one.skill == skill and one.chance is not None]
    return max(chances) if chances and skill not in me.skills else me.skill(skill)


def regain_sanity(fight: Fight, me: Fighter, amount: int) -> None:
    if me.san is not None:
        fight.adjust(me, "san", max(me.san, min(me.max_san, me.san + amount)))


class GrowthRolls(Rule):
    id = "coc.base.growth"
    essential = True

    gain: Recalled[Dice] = Dice.of(1, 10)
    mastery_at: Recalled[Count] = 90
    mastery_sanity: Recalled[Dice] = Dice.of(2, 6)

    @hook_points.GROWTH_ROLL
    def roll_growth(self, fight: Fight, growth: SkillGrowth) -> None:
        me, skill = growth.who, growth.skill
        before = value_of(me, skill)
        if hook_points.NEEDS_GROWTH_ROLL.of(fight, growth, True):
            roll = fight.die(me, "growth", 100)
            fight.say("growth-roll", me, skill=skill, value=before, roll=roll, grew=roll > before)
            if roll <= before:
                return
        gain = fight.roll(me, "gain", self.gain)
        me.skills[skill] = before + gain
        for weapon in me.weapons:
            if weapon.skill == skill and weapon.chance is not None:
                weapon.chance += gain
        fight.say("grew", me, skill=skill, before=before, after=me.skills[skill])
        if before < self.mastery_at <= me.skills[skill]:
            regain_sanity(fight, me, fight.roll(me, "mastery", self.mastery_sanity))


class ExperienceChecks(Rule):
    id = "coc.base.experience-checks"

    @hook_points.GRADED.only(*SKILL_PURPOSES)
    def mark_experience(self, fight: Fight, check: Check) -> None:
        if check.passed:
            _mark_experience(check.who, check.skill, SECRET in check.marks)

    @hook_points.LANDED.only("unarmed", "grapple")
    def mark_martial_experience(self, fight: Fight, attack: Attack) -> None:
        if martial_skill(fight, attack):
            _mark_experience(attack.attacker, best_school(attack.attacker))

    @SCENE_ACTIONS.only("grow")
    def offer(self, fight: Fight, me: Fighter) -> Iterator[Option]:
        """It is there with no checks too, or its coming would tell how a secret roll went."""
        if can_develop(me):
            roll = partial(self.roll_for_each, fight, me)
            known = [skill for skill in me.experience if skill not in me.unseen_experience]
            note = phrase("then-checks-used", skill=known) if known else phrase("then-checks-used.none")
            yield Option("grow", roll, tags=GROWING, minor=not known, notes=lambda: [note], group=GROWTH)

    @GROW
    def roll_for_each(self, fight: Fight, me: Fighter) -> Steps[None]:
        checked, me.experience, me.unseen_experience = me.experience, (), ()
        if not checked:
            fight.say("no-experience", me)
        for skill in checked:
            yield from hook_points.GROWTH_ROLL.run(fight, SkillGrowth(me, skill))


def _mark_experience(me: Fighter, skill: str, secret: bool = False) -> None:
    if skill in me.unseen_experience and not secret:  # Even its place in the list would tell.
        me.experience = tuple(other for other in me.experience if other != skill)
        me.unseen_experience = tuple(other for other in me.unseen_experience if other != skill)
    if can_grow(skill) and skill not in me.experience:
        me.experience += (skill,)
        me.unseen_experience += (skill,) if secret else ()
