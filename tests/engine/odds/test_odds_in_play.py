"""Over random play under random written rules, the figures shown are those rolled, or are marked.

What was rolled is read from the log. Where actions are declared ahead, one combatant acts in each round,
since the menu says of every declaration that those who go first can change it.
"""

from collections import Counter
from itertools import product, takewhile
from random import Random

import pytest
from msgspec import Struct

from gunbai.dice.notation import Dice
from gunbai.engine.decisions.bots import any_answer
from gunbai.engine.decisions.options import Answer
from gunbai.engine.odds.checkpoint import Checkpoint
from gunbai.engine.odds.option_odds import odds_of
from gunbai.engine.play import save_format
from gunbai.engine.play.session import Session
from gunbai.engine.rules.rule_set import RuleSelection
from gunbai.engine.state import ForcedRoll
from gunbai.engine.views.seat import GM, Seat
from gunbai.engine.views.view import View
from gunbai.engine.views.viewer import Viewer
from gunbai.files.scenarios import examples, load_scenario
from gunbai.text.schema import plain
from tests.support.random_written_rules import random_rule_set

FIGHTS = {
    "cthulhu": ("drill-brawl", "drill-range", "shrine"),
    "swordworld": ("drill-melee", "black-knight"),
    "kyojitsu": ("arms-drill", "arts-drill", "archery-drill"),
}
DECLARATIONS = ("declare", "real", "light", "free")
MOST_ANSWERS = {"cthulhu": 35, "swordworld": 50, "kyojitsu": 60}


class ShownOdds(Struct):
    who: str
    answer: Answer
    shown: list
    """To the GM, and to the one who is asked."""
    start: int
    end: int | None = None
    """Its part of the log."""


class OddsComparison:
    def __init__(self, game, rules, seed):
        self.random = Random(f"{game}{rules}{seed}")
        scenario = load_scenario(examples()[FIGHTS[game][seed % len(FIGHTS[game])]])
        rule_set = scenario.game.rule_set(RuleSelection())
        if rules != "built-in":
            rule_set = random_rule_set(scenario.game, self.random, chancy=rules == "chancy")
        state = scenario.begin(seed)
        for one in state.combatants.values():
            one.bot, one.hp, one.max_hp = False, one.hp + 40, one.max_hp + 40
        self.game, self.session = game, Session.start(scenario.game, rule_set, state)
        self.promises, self.counts, self.actors = [], Counter(), {}

    def play(self):
        session = self.session
        for _ in range(MOST_ANSWERS[self.game]):
            if self.random.random() < 0.06:
                self.meddle()
            if session.run.finished:
                break
            id, decision = next(iter(session.decisions.items()))
            answer = self.any_answer(decision)
            if not decision.referee and answer.option != decision.default.key:
                self.look(id, decision, answer)
            session.answer(id, answer)
        for promise in self.promises:
            self.compare(promise)
        return self.counts

    def meddle(self):
        """The GM adjusts a roll to come, or someone's condition."""
        if options := self.session.run.overrides().legal("modify", "condition"):
            self.withdraw(self.promises)
            self.session.override(any_answer(self.random.choice(options), self.random))

    def any_answer(self, decision):
        random, fight = self.random, self.session.fight
        if decision.topic in DECLARATIONS:
            declaring = [one.who for one in self.session.decisions.values()]
            pool = declaring if len(declaring) > 1 or fight.game.on_squares else fight.present
            actor = self.actors.setdefault(fight.state.round, random.choice(pool).id)
            if decision.who.id != actor or (decision.amendments and random.random() < 0.6):
                return Answer(decision.default.key)
        options = [one for one in decision.legal() if one.verb not in ("flee", "take-back")]
        rolling = [one for one in options if one.preview]
        usual = [one for one in rolling if "attack" in one.tags or one.verb in ("attack", "cast", "written")]
        return any_answer(random.choice(random.choice((usual, usual, rolling, options)) or options), random)

    def look(self, id, decision, answer):
        fight, who = self.session.fight, decision.who
        before = save_format.snapshot(fight.state), list(fight.fired), list(fight.events), fight.changes
        shown = [View(self.session, seat).preview(id, answer) for seat in (GM, Seat(frozenset({who.id})))]
        assert (save_format.snapshot(fight.state), fight.fired, fight.events, fight.changes) == before
        # A later addition to a plan can change what came before it, and then shows the new figure.
        # A menu also says that it leaves out reactions, of which only a forestalling one precedes the roll.
        self.withdraw(one for one in self.promises if one.who == who.id or decision.topic == "threat")
        if fight.game.on_squares and repeats_a_form(who.plan, answer):
            return
        if shown[0] and shown[0].has_figures:
            assert shown[1] == with_other_secrets(decision, answer, self.random), answer
            assert shown[0].later or decision.topic not in DECLARATIONS
            self.promises.append(ShownOdds(who.id, answer, shown, len(self.session.save.log)))
            self.counts["marked" if shown[0].may_change else "firm"] += 1

    def withdraw(self, promises):
        for promise in promises:
            promise.end = len(self.session.save.log) if promise.end is None else promise.end

    def compare(self, promise):
        logged = (line.event for line in self.session.save.log[promise.start : promise.end])
        events = list(takewhile(lambda event: event["kind"] != "round", logged))
        check, rolled = ROLLED[self.game](promise, [event for event in events if event["kind"] == "check"])
        if not check:
            return
        afterwards = until_the_next_roll(self.game, events[events.index(check) + 1 :])
        damage = next((it for it in afterwards if it.get("what", {}).get("key") == "purpose-damage"), None)
        for likely in promise.shown:
            if likely.percent is not None and not likely.may_change:
                figure = likely.chance.total if likely.chance else likely.percent
                assert figure == pytest.approx(rolled), (promise.answer, promise.start, figure, rolled)
                self.counts["chances"] += 1
            firm = (likely.damage or likely.formula) and not likely.damage_may_change
            if damage and firm and (pair := DAMAGE[self.game](likely, damage)):
                assert pair[0] == pair[1], (promise.answer, promise.start, pair)
                self.counts["damages"] += 1


def repeats_a_form(plan, answer):
    """The log can't tell two such attacks apart."""
    items = [deed.item for deed in plan if deed.item] + [answer.option.partition(":")[2]]
    return len(set(items)) < len(items)


def with_other_secrets(decision, answer, random):
    """The odds in a world that differs in whatever the one who is asked may not know."""
    fight, me, choice = decision.fight, decision.who, decision.resolve(answer)
    checkpoint = Checkpoint([fight.state])
    fight.state.forced += [ForcedRoll(id, 1, 100, [100]) for id in fight.state.combatants]
    for foe in (one for one in fight.present if one.side != me.side):
        foe.present, foe.hp, foe.mp = me.sees(foe), random.randint(30, 99), random.randint(1, 9)
        foe.effects = {kind: effect for kind, effect in foe.effects.items() if not effect.secret}
        for numbers in (getattr(foe, name, None) for name in ("abilities", "skills", "monster", "armor")):
            for field in getattr(numbers, "__struct_fields__", ()):
                if type(value := getattr(numbers, field)) is int and field != "SIZ":  # Bulk can be seen.
                    setattr(numbers, field, max(1, value + random.randint(-5, 5)))
        if fight.game.on_squares:
            foe.plan, foe.guesses, foe.done, foe.light, foe.real = [], [], {}, 0, 0
    try:
        return odds_of(fight, choice, Viewer(frozenset({me.side})))
    finally:
        checkpoint.restore()


def percentile_roll(promise, checks):
    """The first check that starts as the one shown does, and its chance. A spell's is its percentage."""
    shown = promise.shown[0]
    for check in (check for check in checks if check["who"] == promise.who):
        if not shown.chance and check["chance"]["terms"][0]["id"] == "even-odds":
            return check, max(0, min(100, check["chance"]["total"]))
        if shown.chance and _basis(check["chance"]) == _basis(plain(shown.chance)):
            return check, check["chance"]["total"]
    return None, None


def _basis(tally):
    """The skill, and the way of using it."""
    first, *others = tally["terms"]
    ways = [(term["id"], term.get("detail")) for term in others if term["id"] in ("form", "technique")]
    return first["id"], first.get("amount"), first.get("detail"), ways


def two_dice_roll(promise, checks):
    """The first contest or check, and its odds, from every way that its dice could have fallen."""
    who = promise.who
    own = next((number for number, check in enumerate(checks) if check["who"] == who), None)
    if own is None or promise.answer.option.startswith("retry") or promise.shown[0].percent == 100:
        return None, None
    check, following = checks[own], checks[own + 1 : own + 2]
    if check["what"]["key"].startswith("check-written"):
        theirs = [(None, 10)]
    elif (
        following
        and following[0]["who"] != who
        and not following[0]["what"]["key"].startswith("check-written")
    ):
        theirs = _ways(following[0])
    else:
        return None, None
    wins = [
        dice != 2 and other != 12 and (dice == 12 or other == 2 or total + (other is None) > against)
        for (dice, total), (other, against) in product(_ways(check), theirs)
    ]
    return check, 100 * sum(wins) / len(wins)


def _ways(check):
    start, total = check["score"]["terms"][0], check["score"]["total"]
    if "dice" not in start:
        return [(None, total)]
    return [(a + b, total - start["amount"] + a + b) for a, b in product(range(1, 7), repeat=2)]


def until_the_next_roll(game, events):
    """In Sword World the target's evasion comes first, as part of the same contest."""
    checks = [number for number, event in enumerate(events) if event["kind"] == "check"]
    return events[: next(iter(checks[game == "swordworld" :]), None)]


def damage_terms(likely, rolled):
    """Less what a lucky roll adds."""
    shown = plain(likely.damage)["terms"]
    lucky = ("impale", "martial", "weapon-art")
    usual = [term for term in rolled["working"]["terms"] if not term["id"].startswith(lucky)]
    return [[(it["id"], it.get("dice") or it.get("amount")) for it in terms] for terms in (shown, usual)]


def rating_formula(likely, rolled):
    working = rolled["working"]
    if rolled["kind"] == "roll":
        return likely.formula, str(working["total"])
    if "terms" not in working:
        return None
    added = working["total"] - working["terms"][0].get("amount", 0)
    return likely.formula.partition("@")[0], f"K{rolled['power']['total']}" + (f"{added:+}" if added else "")


def lowest_damage(likely, rolled):
    """Where it is a plain sum, with no factor such as a grade's."""
    terms = [term for term in rolled["working"]["terms"] if term["op"] not in ("cap", "floor")]
    if any(term["op"] == "times" for term in terms):
        return None
    lowest = (Dice.parse(term["dice"]).lowest if "dice" in term else term.get("amount", 0) for term in terms)
    return likely.formula.partition("-")[0], str(max(0, sum(lowest)))


ROLLED = {"cthulhu": percentile_roll, "kyojitsu": percentile_roll, "swordworld": two_dice_roll}
DAMAGE = {"cthulhu": damage_terms, "kyojitsu": lowest_damage, "swordworld": rating_formula}


@pytest.mark.parametrize(("rules", "fights"), [("built-in", 2), ("certain", 2), ("chancy", 2)])
@pytest.mark.parametrize("game", FIGHTS)
def test_what_is_shown_is_what_is_rolled_or_is_marked(game, rules, fights):
    counts = sum((OddsComparison(game, rules, seed).play() for seed in range(fights)), Counter())

    assert counts["chances"] >= 2 * fights
    if rules != "chancy":
        assert counts["marked"] <= counts["firm"] / 4
