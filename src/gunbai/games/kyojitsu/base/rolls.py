"""Checks, and how long preparations take."""

from msgspec.structs import replace

from gunbai.engine.rules.rule import Count, Positive, Rule, Ruling
from gunbai.engine.rules.tally import Terms, add, at_least, base
from gunbai.games.kyojitsu import hook_points
from gunbai.games.kyojitsu.fighter import Fight
from gunbai.games.kyojitsu.hook_points import Check, Preparation, Stat
from gunbai.text.phrases import phrase


class Checks(Rule):
    id = "kj.base.checks"
    essential = True

    @hook_points.CHANCE
    def chance(self, fight: Fight, check: Check) -> Terms:
        for index, score in enumerate(check.scores):
            yield (add if index else base)("score", check.who.score(score), phrase(f"score-{score}"))
        yield from map(replace, check.terms)  # Copies, since a preview may have tallied them already.

    @hook_points.STAT
    def score(self, fight: Fight, stat: Stat) -> Terms:
        yield base("score", stat.who.score(stat.name), phrase(f"score-{stat.name}"))


class Preparing(Rule):
    id = "kj.base.preparation"
    essential = True

    usual_ability: Ruling[Count] = 50
    usual_skill: Ruling[Count] = 75
    points_a_phase: Ruling[Positive] = 15

    @hook_points.PHASES
    def phases(self, fight: Fight, preparation: Preparation) -> Terms:
        yield base("phases", preparation.phases)
        usuals = ((preparation.ability, self.usual_ability), (preparation.skill, self.usual_skill))
        for score, usual in usuals:
            shortfall = usual - preparation.who.score(score)
            yield add("score", shortfall, phrase(f"score-{score}"), self.points_a_phase)
        yield from preparation.terms
        yield at_least("one-phase", 1)
