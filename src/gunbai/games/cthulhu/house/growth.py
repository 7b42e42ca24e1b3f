"""The house rule for growth."""

from collections.abc import Iterator
from functools import partial

from gunbai.engine.decisions.decision import Decision
from gunbai.engine.decisions.options import PASS, Option
from gunbai.engine.decisions.overrides import everyone
from gunbai.engine.decisions.params import Number, Pick
from gunbai.engine.rules.hook_points import CONSEQUENCES, GROW, OVERRIDES, SCENE_ACTIONS, VETO
from gunbai.engine.rules.hooks import Menu, Steps
from gunbai.engine.rules.rule import Positive, Rule
from gunbai.engine.rules.vetoes import Veto, Vetoes
from gunbai.games.cthulhu import game_data, hook_points
from gunbai.games.cthulhu.base.criticals_and_skill_use import find_skill
from gunbai.games.cthulhu.base.growth import GROWING, can_develop, can_grow, regain_sanity, value_of
from gunbai.games.cthulhu.fighter import Fight, Fighter
from gunbai.games.cthulhu.hook_points import SkillGrowth
from gunbai.games.cthulhu.scenes import GROWTH
from gunbai.text.phrases import InputError, Phrase, phrase

_PURCHASES = Menu[Fighter]()
_MOST_POINTS = 1000


class GrowthPoints(Rule):
    id = "coc.growth-points"
    replaces = ("coc.base.experience-checks",)

    sanity: Positive = 1
    train: Positive = 2
    learn: Positive = 3

    @GROW
    def award_and_spend(self, fight: Fight, me: Fighter) -> Steps[None]:
        award = Option("award", params=(Number("points", 0, _MOST_POINTS - me.growth_points, 0),))
        choice = yield from fight.ask(Decision(fight, "award", me, default=award, referee=True))
        _award(fight, [me], choice.args["points"])
        while choice.verb != PASS:
            about = {"points": me.growth_points}
            choice = yield from fight.ask(Decision(fight, "growth", me, menus=[_PURCHASES], about=about))

    @OVERRIDES.only("award")
    def offer_award(self, fight: Fight, _: None) -> Iterator[Option]:
        if fight.state.is_scene:
            params = (everyone(fight), Number("points", 1, _MOST_POINTS, 1))
            yield Option("award", partial(_award, fight), params=params, group=GROWTH)

    @SCENE_ACTIONS.only("sanity", "train", "learn")
    def offer_in_a_scene(self, fight: Fight, me: Fighter) -> Iterator[Option]:
        for option in self.offer(fight, me) if me.growth_points and can_develop(me) else ():
            option.tags, option.group = GROWING, GROWTH
            option.price = phrase("price-points", cost=self._price(option.verb), points=me.growth_points)
            yield option

    @_PURCHASES.only("sanity", "train", "learn")
    def offer(self, fight: Fight, me: Fighter) -> Iterator[Option]:
        yield Option("sanity", partial(self._buy_sanity, fight, me), "SAN")
        for skill in filter(can_grow, me.trained):
            yield Option("train", partial(self._buy_growth_roll, fight, me, skill, self.train), skill)
        others = [
            skill
            for skill in dict.fromkeys((*me.skills, *game_data.SKILLS.entries))
            if can_grow(skill) and skill not in me.trained
        ]
        yield Option(
            "learn",
            partial(self._learn, fight, me),
            params=(Pick("skill", others, other=partial(_learnable, me)),),
        )

    @VETO.only("sanity", "train", "learn")
    def forbid_without_points(self, fight: Fight, option: Option) -> Vetoes:
        me = option.actor
        if me.growth_points < self._price(option.verb):
            yield Veto("no-points")
        if option.verb == "sanity" and (me.san is None or me.san >= me.max_san):
            yield Veto("sanity-full", {"most": me.max_san})

    @CONSEQUENCES.only("sanity", "train", "learn")
    def describe_cost(self, fight: Fight, option: Option) -> Iterator[Phrase]:
        if not option.price:
            yield phrase("then-points", cost=self._price(option.verb))
        if option.verb == "train":
            yield phrase("then-now-at", value=value_of(option.actor, option.item))

    @hook_points.NEEDS_GROWTH_ROLL
    def skip_roll_if_untrained(self, fight: Fight, growth: SkillGrowth, needed: bool) -> bool:
        return needed and value_of(growth.who, growth.skill) > growth.who.starting_value(growth.skill)

    def _price(self, verb: str) -> int:
        return {"sanity": self.sanity, "train": self.train, "learn": self.learn}[verb]

    def _buy_sanity(self, fight: Fight, me: Fighter) -> None:
        fight.adjust(me, "growth_points", max(0, me.growth_points - self.sanity))
        regain_sanity(fight, me, 1)

    def _buy_growth_roll(self, fight: Fight, me: Fighter, skill: str, price: int) -> Steps[None]:
        fight.adjust(me, "growth_points", max(0, me.growth_points - price))
        return hook_points.GROWTH_ROLL.run(fight, SkillGrowth(me, skill))

    def _learn(self, fight: Fight, me: Fighter, skill: str) -> Steps[None]:
        if skill in me.trained:
            yield from self._buy_growth_roll(fight, me, skill, self.train)
            return
        could_pay = me.growth_points >= self.learn
        for question in ("chance-to-learn", "teacher"):
            if not (yield from fight.ask_gm(question, me, skill=skill)):
                if fight.state.is_scene:  # The player doesn't see the Keeper's answer.
                    fight.say("not-learnt", me, skill=skill)
                return
        if could_pay and me.growth_points < self.learn:  # They went on spending while the Keeper thought.
            fight.say("points-spent", me, skill=skill)
        else:
            yield from self._buy_growth_roll(fight, me, skill, self.learn)


def _award(fight: Fight, people: list[Fighter], points: int) -> None:
    for me in people:
        fight.adjust(me, "growth_points", min(_MOST_POINTS, me.growth_points + points))


def _learnable(me: Fighter, spelling: str) -> str:
    if not can_grow(skill := find_skill([me], spelling)):
        raise InputError("coc-error-cannot-grow", skill=skill)
    return skill
