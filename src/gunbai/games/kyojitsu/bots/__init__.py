"""How bots fight."""

from functools import lru_cache

from gunbai.engine.decisions.bots import any_answer, random_for
from gunbai.engine.decisions.decision import Decision
from gunbai.engine.decisions.options import Answer
from gunbai.engine.rules.rule_set import RuleSet
from gunbai.games.kyojitsu.actions.action_kinds import Action, Rider
from gunbai.games.kyojitsu.actions.declaring import Declaration
from gunbai.games.kyojitsu.bots import defensive, melee, ranged_and_magic, reactions
from gunbai.games.kyojitsu.bots.situation import DONE, Habit, Situation

_HABITS: tuple[Habit, ...] = (
    defensive.keep_it_up,
    melee.get_up,
    ranged_and_magic.tend_wounds,
    defensive.cover_up,
    melee.look_around,
    ranged_and_magic.change_shape,
    melee.take_up_arms,
    ranged_and_magic.slip_away,
    ranged_and_magic.stay_quiet,
    melee.leap_the_gap,
    ranged_and_magic.shoot,
    ranged_and_magic.cast,
    ranged_and_magic.feed_the_blade,
    melee.find_ones_distance,
    melee.attack,
    melee.close_the_gap,
    defensive.stand_firm,
    melee.harry,
    melee.brace,
)
"""In order of priority. Each goes by gear and skills, so any character has those that suit them."""
_STOPS = {"real": 0.2, "light": 0.35, "free": 0.8}
"""How likely the random bot is to declare nothing further."""
_ADDS_TO_IT = 0.2


def sensible(decision: Decision) -> Answer | None:
    if not isinstance(decision, Declaration):
        return reactions.react(decision)
    now = Situation(decision)
    answer = next(filter(None, (habit(now) for habit in _HABITS)), DONE)
    return defensive.guess(now) if answer == DONE else answer


def all_out(decision: Decision) -> Answer | None:
    """Attack the first enemy still standing with the first weapon."""
    if not isinstance(decision, Declaration):
        return None
    now = Situation(decision, focused=False)
    if not now.foe:
        return melee.look_around(now)
    target = now.foe.id
    if now.me.shoots:
        return (
            now.take("shoot-bow", "shoot-crossbow", target=target)
            or now.take("load-bow", "load-crossbow")
            or melee.close_the_gap(now)
        )
    verb = "weapon-attack" if now.me.weapon else "unarmed-attack"
    return now.take(verb, target=target) or melee.get_up(now) or melee.close_the_gap(now)


def at_random(decision: Decision) -> Answer | None:
    """Each verb is as likely as another, which also saves building a menu of eighty."""
    random = random_for(decision)
    if not isinstance(decision, Declaration):
        return any_answer(random.choice(decision.legal()), random)
    if random.random() < _STOPS[decision.topic] and (decision.who.plan or decision.topic != "real"):
        return None
    verbs = list(_verbs(decision.fight.rule_set, decision.topic == "real"))
    if decision.who.plan and random.random() < _ADDS_TO_IT:
        verbs = [rule.own_key for rule in decision.fight.rule_set.rules if isinstance(rule, Rider)]
    while verbs:
        if options := decision.legal(verbs.pop(random.randrange(len(verbs)))):
            return any_answer(random.choice(options), random)
    return None


@lru_cache(maxsize=8)
def _verbs(rule_set: RuleSet, real: bool) -> tuple[str, ...]:
    actions = [
        rule for rule in rule_set.rules if isinstance(rule, Action) and (real or rule.timing != "real")
    ]
    return (*(rule.own_key for rule in actions), "blade-upkeep")
