"""Every word at every moment: what is accepted is seen to work in play, and what is refused never is."""

import re
from collections import defaultdict
from copy import deepcopy
from functools import cache, partial
from typing import NamedTuple

import pytest
from msgspec.structs import replace

from gunbai.games import all_games
from gunbai.houserules.dead_rules.find_flaws import flaws_in
from gunbai.houserules.dead_rules.satisfiability import MomentSolver
from gunbai.houserules.language.compiler import Compiler
from gunbai.houserules.language.formulas import FormulaCompiler
from gunbai.text.catalog import Catalog
from gunbai.text.phrases import InputError
from tests.support.rule_probes import ProbedPlay, context_probe, effect_probe, waiver_probe

each_game = pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
MOST_FIGHTS = 500
"""A few dozen are usually enough."""
EFFECTS = {
    **{effect: {effect: 3} for effect in ("add", "subtract", "times", "base")},
    "harm": {"harm": 15},
    **{
        effect: {effect: True}
        for effect in (
            "reroll",
            "redirect",
            "negate",
            "attack",
            "drop",
            "delay",
            "forbid",
            "sure_hit",
            "ignore_armor",
        )
    },
    "at_most": {"at_most": 0},
    "at_least": {"at_least": 99},
    "set": {"set": 3},
    "dice": {"dice": "highest"},
    "roll_twice": {"roll_twice": "higher"},
    "only_largest": {"only_largest": "penalty", "then": [{"subtract": 1}, {"subtract": 2}]},
    "grade": {"grade": "failure"},
    "cost": {"cost": "nothing"},
    "say": {"say": "!"},
    "apply": {"apply": "Marked"},
    "cure": {"apply": "Marked", "cure": "Marked"},
    "heal": {"lose": "HP", "heal": 1},
    "gain": {"gain": "tokens"},
    "lose": {"lose": "HP"},
    "spend": {"spend": "MP"},
    "clear": {"gain": "tokens", "clear": "tokens"},
    "raise": {"raise": {"max_hp": 1}},
    "next_roll": {"next_roll": 1},
    "regrade": {"regrade": "special"},
    "take": {"take": 0},
    "lose_turns": {"lose_turns": 1},
    "fate": {"fate": "standing"},
    "end_fight": {"end_fight": "!"},
    "sanity_roll": {"sanity_roll": "1/1"},
}
"""Any effect before the last is only there to give it something to undo."""
SAME_AS_RAISE = ("lower", "change_to")
TO_ANYONE_ALIKE = ("raise", "next_roll", "summon", "end_fight")
"""These ask nothing of their recipient, and are slow to try."""
OF_THE_GAME = {
    "cthulhu": ["dodge and fumble", "skill = 応急手当", "skill = 精神分析"],
    "swordworld": ["evasion and double_one", "spell = 「エネルギー・ボルト」 or spell = フォース"],
    "kyojitsu": ["evade and failure"],
}
WAYS_TO = {
    "grapple": "組み付き work-hold injure",
    "pinned": "組み付き pin",
    "thrown": "投げナイフ",
    "knocked-out": "knockout",
    "ranged": "bow",
    "blunt": "mace",
    "two-handed": "sword",
    "cast": "エネルギー・ボルト フォース",
    "decoy": "ignore-decoy",
    "impaled": "レイピア martial-parry",
    "wake": "asleep",
    "body-charge": "sprint",
    "shield-guard": "sprint body-charge",
    "healing": "treat 応急手当",
    "stand": "prone",
    "精神分析": "insane treat",
    "standing": "火炎壺",
    "missed": "weapon-attack",
}
"""What brings a word about, where its own name doesn't say."""
ALIKE = {
    "hurt": ("felled", ("", "other")),
    "dealt": ("felling", ("", "actor")),
    "damage-taken": ("death-check", ("actor",)),
    "hit": ("missed", ("actor",)),
    "being-hit": ("being-missed", ("other",)),
}
"""Any wound may be the one that fells or kills, and any attacker may miss. So a word about those in these
roles, or about the blow, counts for the rarer moment when it is seen at the commoner."""
USUAL = {
    "number": "add",
    "event": "say",
    "action": "say",
    "grade": "grade",
    "option": "forbid",
    "cost": "cost",
}


class IfCase(NamedTuple):
    formula: str
    role: str = ""
    """Whose state it is about."""
    plain: str = ""
    """For a state that someone can be in at any moment, its name."""


class Verdict(NamedTuple):
    accepted: bool
    compiled: object = None
    """If it can be read at all."""


def refusal_of(vocabulary, moment, statement):
    """As a file's rule is judged. Returns the statement too, if it can be read."""
    statement = {"when": moment.id, **statement} | ({"target": "friend"} if moment.sort == "action" else {})
    try:
        statements = Compiler(vocabulary, "x", {}).statements(statement)
    except InputError as error:
        return error, None
    return next(iter(flaws_in(vocabulary, statements).found), None), statements[0]


def with_an_effect(moment, test):
    return {"if": test, **EFFECTS[USUAL[moment.sort]]}


def words_at(vocabulary, moment):
    """Every word. Of people who aren't there, and of the others' numbers, a few stand for the rest."""
    for word in vocabulary.facts:
        fact, name = word.meaning, f"「{word.id}」"
        claim = name + {"flag": "", "number": " > -1000", "text": " != nobody"}[fact.sort]
        if not fact.about:
            yield IfCase(claim)
        for role in ("actor", "other", "ally")[fact.about == "other" :] if fact.about else ():
            if (
                word.id in ("hp", "prone")
                or role == "actor"
                or (role in moment.has and fact.sort != "number")
            ):
                yield IfCase(f"{role}.{claim}", role, claim if fact.sort == "flag" else "")
    yield from (
        IfCase(f"「{kind.id}」.count >= 1", "actor", f"{kind.id}.count") for kind in vocabulary.kinds.all
    )
    for role in ("actor", *sorted(moment.has & {"other", "ally"})):
        yield IfCase(f"{role}.hp > -1000 and not {role}.standing", role, "down")
        yield IfCase(f"{role}.hp <= 0", role, "no hit points")
    yield from map(IfCase, OF_THE_GAME[vocabulary.game.id])


def judge_words(vocabulary, moment):
    """By the two parts of `refusal_of` that judge a test, which is several times quicker."""
    moment = replace(moment, has=moment.has | {"other"}) if moment.sort == "action" else moment
    formulas, solver = FormulaCompiler(vocabulary, moment, {}), MomentSolver(vocabulary, moment)
    for test in words_at(vocabulary, moment):
        try:
            holds = formulas.test(test.formula).value
        except InputError:
            yield test, Verdict(False)
        else:
            yield test, Verdict(not solver.impossible([()], solver.claims.of_test(test.formula)), holds)


def effects_at(vocabulary, moment):
    happens = moment.sort in ("event", "action")
    rules = sorted(vocabulary.rules_at(moment)) or [vocabulary.rules.all[0].id]
    samples = EFFECTS | {"waive": {"waive": rules}, "allow": {"allow": True, "despite": rules}}
    samples["summon"] = {"summon": vocabulary.monsters.all[0].id}
    for effect in (word.meaning for word in vocabulary.effects.all if word.id not in SAME_AS_RAISE):
        if not (
            happens and effect.at in ("grade", "option", "cost")
        ):  # These would wait for their own moment.
            yield effect.id, samples[effect.id]
        if happens and effect.personal and effect.id not in ("spend", *TO_ANYONE_ALIKE):
            yield f"{effect.id} to other", samples[effect.id] | {"to": "other"}


class Survey:
    """Judges every pair, and then plays until each that was accepted has been seen to work."""

    def __init__(self, game):
        self._play = ProbedPlay(game)
        self.vocabulary = vocabulary = self._play.game.vocabulary
        self.moments = {word.id: word.meaning for word in vocabulary.moments.all}
        self.tests = {id: dict(judge_words(vocabulary, moment)) for id, moment in self.moments.items()}
        self.effects = {
            (id, name): refusal_of(vocabulary, moment, statement)
            for id, moment in self.moments.items()
            for name, statement in effects_at(vocabulary, moment)
        }
        self.unseen = {id: [it for it in tests if tests[it].accepted] for id, tests in self.tests.items()}
        self.held = defaultdict(set)
        """By moment, each set of tests that was seen to hold together."""
        self.acted, self.waivable = set(), defaultdict(set)
        self._people, self._contexts, self.fights = {}, set(), 0
        for _ in range(2):
            self._fight([*self._looking(self.moments), *self._refused()], lambda: False)
        while self.fights < MOST_FIGHTS and (ids := [id for id, tests in self.unseen.items() if tests]):
            ids += [id for id, (rarer, _) in ALIKE.items() if rarer in ids and id not in ids]
            self._fight(self._looking(ids), lambda: not any(self.unseen.values()))
        while self.fights < MOST_FIGHTS and self.untried():
            self._fight(self._trying(self.untried()), lambda: not self.untried())

    def untried(self):
        return [pair for pair, (refusal, _) in self.effects.items() if not refusal and pair not in self.acted]

    def _looking(self, ids):
        return [
            context_probe(self.vocabulary.adapter, self.moments[id], partial(self._look, id)) for id in ids
        ]

    def _refused(self):
        """The effects that were refused, and a look at what there is to waive."""
        queries = (it for it in self.moments.values() if it.sort in ("number", "option"))
        yield from (waiver_probe(self.vocabulary.adapter, it, self.waivable[it.id].add) for it in queries)
        yield from self._trying(
            pair for pair, (refusal, statement) in self.effects.items() if refusal and statement
        )

    def _trying(self, pairs):
        def wanted(pair):
            return pair not in self.acted and (pair[0] == "action" or self._play.random.random() < 0.4)

        adapter = self.vocabulary.adapter
        return [
            effect_probe(
                adapter, "/".join(it), self.effects[it][1], partial(wanted, it), partial(self.acted.add, it)
            )
            for it in pairs
        ]

    def _fight(self, probes, done):
        def after_a_step(fight):
            """A query has acted when the engine says that it changed something."""
            for moment, _, effect in (id.partition("/") for id in set(fight.fired)):
                if effect and self.moments[moment].sort not in ("event", "action"):
                    self.acted.add((moment, effect))
            fight.fired.clear()
            return done()

        self.fights += 1
        self._play.wanted = self._wanted()
        self._play.fight(probes, after_a_step)

    def _wanted(self):
        """What has a bearing on the words that are still to be seen."""
        formulas = {test.formula for tests in self.unseen.values() for test in tests}
        formulas.update(id for id, tests in self.unseen.items() if tests and id in WAYS_TO)
        words = {word for formula in formulas for word in re.findall(r"[\w・-]+", formula)}
        tags = (tag for kind in self.vocabulary.kinds.all if kind.id in words for tag in kind.meaning)
        return {*words, *tags, *(way for word in words for way in WAYS_TO.get(word, "").split())}

    def _look(self, id, context):
        if (id in ("option", "cost") and not context.actor.standing) or (
            id == "mp-cost" and context.subject.options
        ):
            return  # These are asked only of what is forbidden anyway.
        people = (context.actor, context.other, context.ally)
        states = tuple(who and frozenset(who.put_out_by & who.effects.keys()) for who in people)
        sort = (id, context.tags, context.grade, context.weapon and context.weapon.kind, states)
        novel, tests = sort not in self._contexts, self.tests[id]
        if novel or id not in ("option", "cost") or len(self.unseen[id]) < 20:
            self.unseen[id] = [it for it in self.unseen[id] if not self._holds(it, id, context)]
        if id in ALIKE:
            rarer, roles = ALIKE[id]
            seen = [it for it in self.unseen[rarer] if it.role in roles and self._holds(it, rarer, context)]
            self.unseen[rarer] = [it for it in self.unseen[rarer] if it not in seen]
        if novel:
            self._contexts.add(sort)
            telling = (it for it, (accepted, holds) in tests.items() if holds and not (accepted and it.role))
            self.held[id].add(frozenset(it for it in telling if tests[it].compiled(context)))

    def _holds(self, test, id, context):
        """A state such as being prone needn't come up at every moment: someone who was seen in it may stand
        in. Only the fallen stand in for the fallen, and not for one who has just been felled."""
        holds = self.tests[id][test].compiled
        if not (who := getattr(context, test.role or "actor")):
            return False
        if holds(context):
            if test.plain and (test.plain, who.standing) not in self._people:
                self._people[test.plain, who.standing] = deepcopy(who)
            return True
        just_felled = (id, test.role) in (("felled", "actor"), ("felling", "other"))
        other = self._people.get((test.plain, True))
        other = other or (not who.standing and not just_felled and self._people.get((test.plain, False)))
        if not other or (test.plain == "「standing」") or (test.plain.endswith(".count") and not who.done):
            return False
        return holds(replace(context, **{test.role: other}))


survey_of = cache(Survey)


@each_game
def test_every_test_that_is_accepted_holds_in_play(game):
    unseen = survey_of(game).unseen
    assert {id: [it.formula for it in tests] for id, tests in unseen.items() if tests} == {}


@each_game
def test_every_effect_that_is_accepted_acts_in_play(game):
    assert survey_of(game).untried() == []


@each_game
def test_nothing_that_is_refused_works_in_play(game):
    survey = survey_of(game)
    wrong = {pair for pair in survey.acted if survey.effects[pair][0]}
    wrong.discard(("declaration-order", "waive"))  # In Cthulhu any rule there has everyone declare.
    for id, sets in survey.held.items():
        wrong |= {(id, it.formula) for held in sets for it in held if not survey.tests[id][it].accepted}
    for id, rules in survey.waivable.items():
        built_in = rules & {word.id for word in survey.vocabulary.rules.all}
        wrong |= {(id, rule) for rule in built_in - survey.vocabulary.rules_at(survey.moments[id])}
    assert sorted(wrong) == []


@each_game
def test_words_that_hold_together_in_play_are_accepted_together(game):
    survey, wrong = survey_of(game), set()
    for id, sets in survey.held.items():
        solver = MomentSolver(survey.vocabulary, survey.moments[id])
        defences = [f"「{kind}」" for kind in solver.claims.defences]
        for held in sets:
            flags = sorted(
                it.formula for it in held if it.formula.endswith("」") and it.formula not in defences
            )
            if flags and solver.impossible([()], solver.claims.of_test(" and ".join(flags))):
                wrong.add((id, " and ".join(flags)))
    assert sorted(wrong) == []


@each_game
def test_a_refusal_names_moments_that_would_do_if_any_would(game):
    """Each word is put through the compiler at one of the moments that refuse it, a different one in turn."""
    survey, working, masking_errors = survey_of(game), defaultdict(set), defaultdict(list)
    for id, tests in survey.tests.items():
        for test, verdict in tests.items():
            working[test.formula].add(id) if verdict.accepted else masking_errors[test.formula].append(id)
    refusals = {pair: refusal for pair, (refusal, _) in survey.effects.items() if refusal}
    for id, name in survey.effects.keys() - refusals.keys():
        working[name].add(id)
    for number, (formula, ids) in enumerate(masking_errors.items()):
        moment = survey.moments[ids[number % len(ids)]]
        refusals[moment.id, formula], _ = refusal_of(
            survey.vocabulary, moment, with_an_effect(moment, formula)
        )
    wrong = []
    for (id, word), refusal in refusals.items():
        _, advises, labels = Catalog("ja").say(refusal.cause).partition("使えるタイミングの例: ")
        named = {survey.vocabulary.moments.choose(label).id for label in labels.split("、") if advises}
        if bool(named) != bool(working[word]) or (named - working[word] and word not in ("waive", "allow")):
            wrong.append((id, word, named))
    assert wrong == []
