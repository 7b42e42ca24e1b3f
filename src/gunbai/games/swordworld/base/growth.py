"""Experience, and the skill levels that it buys."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated, Any

from msgspec import Meta
from msgspec.structs import asdict, replace

from gunbai.engine.decisions import experience
from gunbai.engine.decisions.options import Option
from gunbai.engine.rules.hook_points import GROW, OVERRIDES, SCENE_ACTIONS
from gunbai.engine.rules.hooks import Steps
from gunbai.engine.rules.rule import Recalled, Rule
from gunbai.games.swordworld import game_data
from gunbai.games.swordworld.base.recovery import Rest
from gunbai.games.swordworld.derived_stats import summarise
from gunbai.games.swordworld.fighter import SCHOOLS, Fight, Fighter, Stated
from gunbai.text.phrases import phrase
from gunbai.text.schema import within

Points = Annotated[int, within(0, 100_000)]
Costs = Annotated[tuple[Points, ...], Meta(max_length=10)]
"""Of each level in turn, from the first."""

_MIDDLING = (1000, 1500, 2000, 3000, 4000, 5000, 7000, 9000, 12000, 20000)
_CHEAP = (500, 1000, 1500, 2000, 3000, 4000, 5000, 7000, 9000, 15000)
_OF_A_WEAPON = ("attack", "power", "critical", "damage")


class Growth(Rule):
    id = "sw.base.growth"
    essential = True

    usual_award: Recalled[Points] = 1000
    fighter: Recalled[Costs] = _MIDDLING
    thief: Recalled[Costs] = _MIDDLING
    ranger: Recalled[Costs] = _CHEAP
    sorcerer: Recalled[Costs] = (2000, 3000, 4000, 5000, 7000, 9000, 12000, 15000, 20000, 30000)
    shaman: Recalled[Costs] = (1500, 2000, 3000, 4000, 5000, 7000, 9000, 12000, 15000, 25000)
    priest: Recalled[Costs] = _MIDDLING
    bard: Recalled[Costs] = _CHEAP
    sage: Recalled[Costs] = _CHEAP

    @OVERRIDES.only(experience.AWARD)
    def offer_award(self, fight: Fight, _: None) -> Iterator[Option]:
        if fight.state.is_scene:
            yield experience.award_option(fight, self.usual_award)

    @SCENE_ACTIONS.only(experience.GROW)
    def offer_levels(self, fight: Fight, me: Fighter) -> Iterator[Option]:
        for skill, level in () if me.monster else asdict(me.skills).items():
            if level < len(costs := getattr(self, skill)):
                item = game_data.WORDS.words_for(skill)[0]
                name = phrase("option-grow", item=item, before=level, after=level + 1)
                gain = partial(_gain_level, fight, me, skill)
                yield experience.purchase_option(fight, me, item, name, costs[level], gain)

    @GROW
    def award_rest_and_spend(self, fight: Fight, me: Fighter) -> Steps[None]:
        yield from experience.ask_for_award(fight, me)
        if (yield from fight.ask_gm("rest", me, default=False)):
            yield from fight.rule_set.rule(Rest).rest(fight, me)
        yield from experience.ask_for_purchases(fight, me, self.offer_levels)


def _gain_level(fight: Fight, me: Fighter, skill: str) -> None:
    """A figure that the sheet states moves as far as the derived one does, so it keeps its difference."""
    before, level = _derived(fight, me), me.skills[skill] + 1
    me.skills = replace(me.skills, **{skill: level})
    if me.stated.level is not None:
        me.stated.level = max(me.stated.level, level)
    after = _derived(fight, me)
    for name in before.keys() & after.keys() & set(Stated.__struct_fields__) - {"level"}:
        _shift(me.stated, name, after[name] - before[name])
    for weapon, old, new in zip(me.weapons, before["weapons"], after["weapons"], strict=True):
        for name in _OF_A_WEAPON:
            _shift(weapon, f"stated_{name}", new[name] - old[name])
    fight.say("gained-level", me, item=game_data.WORDS.words_for(skill)[0], level=level)


def _derived(fight: Fight, me: Fighter) -> dict[str, Any]:
    """Their figures with none stated but the level, under the names that `Stated` has for them."""
    unstated = dict.fromkeys(f"stated_{name}" for name in _OF_A_WEAPON)
    weapons = [replace(weapon, **unstated) for weapon in me.weapons]
    with fight.what_if():
        figures = summarise(fight, replace(me, stated=Stated(level=me.stated.level), weapons=weapons))
    powers = {f"{school}_power": figures["magic_power"].get(school, 0) for school in SCHOOLS}
    return figures | powers | {"reduction": me.level}


def _shift(record: object, name: str, change: int) -> None:
    if change and (stated := getattr(record, name)) is not None:
        setattr(record, name, stated + change if stated < 0 else max(0, stated + change))
