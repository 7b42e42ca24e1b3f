"""Between fights: checks that a player rolls unasked, recovery as time passes, and growth."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated

from msgspec.structs import asdict, replace

from gunbai.engine.combatants.health import heal, set_gauge
from gunbai.engine.decisions import experience
from gunbai.engine.decisions.gm_calls import rest_option
from gunbai.engine.decisions.options import Option
from gunbai.engine.rules.hook_points import GROW, OVERRIDES, SCENE_ACTIONS, TIME_PASSED, Elapsed
from gunbai.engine.rules.hooks import Steps
from gunbai.engine.rules.rule import Count, Positive, Rule, Ruling
from gunbai.engine.rules.vetoes import Veto
from gunbai.games.kyojitsu import game_data, hook_points
from gunbai.games.kyojitsu.base.gm_calls import SCORES
from gunbai.games.kyojitsu.checks import check_of, roll
from gunbai.games.kyojitsu.fighter import Fight, Fighter
from gunbai.games.kyojitsu.gear import BALANCE_STATES
from gunbai.games.kyojitsu.harm import balance_state
from gunbai.text.phrases import phrase
from gunbai.text.schema import within

Percent = Annotated[int, within(0, 100)]


def _if_down(me: Fighter) -> list[Veto]:
    return [] if me.standing else [Veto("down")]


class SceneChecks(Rule):
    id = "kj.base.scene-checks"
    essential = True

    @SCENE_ACTIONS.only("skill")
    def offer(self, fight: Fight, me: Fighter) -> Iterator[Option]:
        for score in SCORES:
            check = check_of(me, "called", score)
            yield Option(
                "skill",
                partial(_roll_score, fight, me, score),
                game_data.WORDS.words_for(score)[0],
                minor=not me.score(score),
                vetoes=_if_down(me),
                price=phrase("price-chance", chance=hook_points.CHANCE.total(fight, check, check.keys)),
                group="skills",
            )


def _roll_score(fight: Fight, me: Fighter, score: str) -> Steps[None]:
    yield from roll(fight, check_of(me, "called", score))


class Recovery(Rule):
    id = "kj.base.recovery"
    essential = True

    shock_a_minute: Ruling[Count] = 1
    mp_an_hour: Ruling[Percent] = 10
    hours: Ruling[Annotated[int, within(0, 23)]] = 8
    hp_a_night: Ruling[Percent] = 25
    every_day: Ruling[bool] = True

    @SCENE_ACTIONS.only("get-up")
    def offer_to_get_up(self, fight: Fight, me: Fighter) -> Iterator[Option]:
        if balance_state(me):
            yield Option("get-up", partial(fight.end, me, *BALANCE_STATES), vetoes=_if_down(me), group="move")

    @OVERRIDES.only("rest")
    def offer_rest(self, fight: Fight, _: None) -> Iterator[Option]:
        if fight.state.is_scene:
            yield rest_option(fight, self._rest, self.hours)

    @TIME_PASSED
    def recover(self, fight: Fight, elapsed: Elapsed) -> Steps[None]:
        me: Fighter = elapsed.who
        fight.end(me, *BALANCE_STATES)
        if me.shock:
            yield from set_gauge(fight, me, "shock", max(0, me.shock - self.shock_a_minute * elapsed.minutes))
        if fight.state.clock % 60 == 0:
            fight.end(me, "fainted")
            if me.mp < me.max_mp:
                yield from heal(fight, me, _share(me.max_mp, self.mp_an_hour), "mp")
        if self.every_day and elapsed.completes_a_day:
            yield from self._sleep(fight, me)

    def _rest(self, fight: Fight, me: Fighter) -> Steps[None]:
        fight.say("rested", me)
        return self._sleep(fight, me)

    def _sleep(self, fight: Fight, me: Fighter) -> Steps[None]:
        fight.end(me, "fainted")
        fight.adjust(me, "shock", 0)
        fight.adjust(me, "mp", max(me.mp, me.max_mp))
        return heal(fight, me, _share(me.max_hp, self.hp_a_night))


def _share(maximum: int, percent: int) -> int:
    """Rounded up, so that even the weakest recover."""
    return -(-maximum * percent // 100)


class Growth(Rule):
    id = "kj.base.growth"
    essential = True

    usual_award: Ruling[Count] = 10
    cost: Ruling[Positive] = 10
    step: Ruling[Positive] = 5
    highest: Ruling[Count] = 120

    @OVERRIDES.only(experience.AWARD)
    def offer_award(self, fight: Fight, _: None) -> Iterator[Option]:
        if fight.state.is_scene:
            yield experience.award_option(fight, self.usual_award)

    @SCENE_ACTIONS.only(experience.GROW)
    def offer_skills(self, fight: Fight, me: Fighter) -> Iterator[Option]:
        """A table that awards no experience never sees these."""
        for skill, before in asdict(me.skills).items() if me.experience > 0 else ():
            if (after := min(self.highest, before + self.step)) > before:
                item = game_data.WORDS.words_for(skill)[0]
                name = phrase("option-grow", item=item, before=before, after=after)
                gain = partial(_raise_skill, fight, me, skill, after)
                yield experience.purchase_option(fight, me, item, name, self.cost, gain)

    @GROW
    def award_and_spend(self, fight: Fight, me: Fighter) -> Steps[None]:
        yield from experience.ask_for_award(fight, me)
        yield from experience.ask_for_purchases(fight, me, self.offer_skills)


def _raise_skill(fight: Fight, me: Fighter, skill: str, value: int) -> None:
    me.skills = replace(me.skills, **{skill: value})
    fight.say("raised-skill", me, item=game_data.WORDS.words_for(skill)[0], value=value)
