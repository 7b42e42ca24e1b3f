"""Random play of any game, checking at every decision what must always hold."""

import math
import operator
from collections import Counter
from collections.abc import Callable, Collection
from fractions import Fraction
from itertools import takewhile
from random import Random
from typing import Any

import msgspec

from gunbai.engine.decisions.bots import RANDOM, any_answer, suggestion
from gunbai.engine.decisions.options import Answer
from gunbai.engine.decisions.overrides import SKIP, SUSPEND
from gunbai.engine.decisions.params import Who
from gunbai.engine.game import Game
from gunbai.engine.play import save_format
from gunbai.engine.play.scenes import fight_from, scene_after
from gunbai.engine.play.session import Session
from gunbai.engine.rules.rule_set import RuleSelection, RuleSet
from gunbai.engine.state import State
from gunbai.engine.views.narration import Narrator, tallies_in
from gunbai.engine.views.seat import Seat
from gunbai.engine.views.view import View
from gunbai.files.scenarios import Scenario
from gunbai.text.catalog import LANGUAGES
from gunbai.text.phrases import InputError, Phrase

_MOST_DECISIONS = 20_000
_AROUND = range(-1, 2)
"""The decisions that lead up to a rule's firing, and the one that sees what it left."""
_NOT_AT_RANDOM = ("gauge", "replace", "auto", "end", SKIP, SUSPEND)
_PREVIEWED = 0.15
"""The share of answers whose odds are worked out. That is slow, and the same options keep coming up."""
_SETTLES = 0.3
"""How often a question that could be amended at length is brought to its end."""


class PlaytestError(AssertionError):
    """Something that must always hold did not."""


class StrictNarrator(Narrator):
    def unknown(self, what: Phrase) -> str:
        raise PlaytestError(f"no {self.language} message fits {what}")


def random_rules(game: Game[Any], random: Random, additions: str = "") -> RuleSet:
    """Some of the house rules, over a base game with perhaps a rule or two missing."""
    keep = random.choice((0.2, 0.5, 0.8, 1))
    off = [rule.id for rule in game.house_rules if random.random() > keep]
    off += [rule.id for rule in game.base_rules if not rule.essential and random.random() < 0.03]
    return game.rule_set(RuleSelection("house", dict.fromkeys(off, False), additions=additions))


class Playtest:
    """One fight in which every answer is given at random, as if by people.

    With `meddling`, a random GM also overrides, overrules and undoes, that often. `rounds` cuts it short.
    With `by_bot`, answers are the game's `random` tactic's, which is quicker where menus are long.
    """

    def __init__(
        self,
        scenario: Scenario,
        rule_set: RuleSet,
        seed: int,
        meddling: float = 0,
        rounds: int = 1000,
        by_bot: bool = False,
    ) -> None:
        self._random = Random(seed)
        self._sampler = Random(-seed)  # Apart, so that a fight goes the same way checked or unchecked.
        self._meddling, self._by_bot = meddling, by_bot
        self._said: set[bytes] = set()
        self.first_fired: dict[str, int] = {}
        """For each rule, the number of the decision after which it was first seen to have fired."""
        state = scenario.begin(seed)
        state.round_limit = min(state.round_limit, rounds)
        for one in state.combatants.values():
            one.bot, one.tactics = False, RANDOM if by_bot else one.tactics
        self.session = Session.start(scenario.game, rule_set, state)

    def play(self, checking: bool = True) -> Counter[str]:
        """Play to the end, and return the rules that fired. Unchecked, it is a quick way to find seeds."""
        self._play(_MOST_DECISIONS, lambda number: checking)
        _require(self.session.run.finished, "the fight did not end")
        return self.session.fired

    def sample(self, share: float) -> None:
        """Play to the end, checking this share of the decisions, and the log if any was."""
        self._play(_MOST_DECISIONS, lambda number: self._sampler.random() < share)
        _require(self.session.run.finished, "the fight did not end")

    def play_a_scene(self, actions: int, share: float) -> None:
        """The one after the fight, in which members act and the GM makes calls. That share is checked."""
        session, random = self.session, self._random
        self._begin(scene_after(session.game, session.fight.state, random.getrandbits(32)))
        for _ in range(_MOST_DECISIONS):
            if self.session.run.finished and (actions := actions - 1) < 0:
                break
            if self._sampler.random() < share:
                self._check_menus()
                self._check_reload()
            try:
                self._act_in_a_scene() if self.session.run.finished else self._act()
            finally:
                self._check_faults()
        _require(self.session.run.finished, "the scene's questions did not end")
        check_log(self.session)

    def begin_another_fight(self, scenario: Scenario, rounds: int) -> bool:
        """With the members as the scene has left them. False if none is fit to fight."""
        game, scene = self.session.game, self.session.fight.state
        try:
            state = fight_from(game, scene, scenario.begin(self._random.getrandbits(32)))
        except InputError as refusal:
            if refusal.cause.key in ("error-no-members", "error-party-down"):
                return False
            raise
        state.round_limit = rounds
        for one in state.combatants.values():
            one.bot = False
        self._begin(state)
        return True

    def _begin(self, state: State[Any]) -> None:
        self.session = Session.start(self.session.game, self.session.rule_set, state, after=self.session)
        self._check_faults()

    def _act_in_a_scene(self) -> None:
        """Each verb is as likely as any other, or nearly all would be skill rolls."""
        session, random = self.session, self._random
        id, menu = random.choice([*session.scene_menus.items(), ("", session.run.overrides())])
        verbs = sorted({one.verb for one in menu.legal()}.difference(_NOT_AT_RANDOM))
        answer, before = (
            any_answer(random.choice(menu.legal(random.choice(verbs))), random),
            _state_of(session),
        )
        try:
            if session.undoable and random.random() < self._meddling:
                session.undo()
            elif id:
                session.answer(id, answer)
            else:  # Years take too long to play.
                session.override(
                    Answer("time", {"length": random.randint(1, 90)}) if answer.option == "time" else answer
                )
        except InputError:
            _require(not id, f"a scene refused what it offered: {answer}")
            _require_same(before, _state_of(session), "a refusal changed the state")

    def spot_check(self, decisions: Collection[int]) -> Counter[str]:
        """Check only around these decisions, and the whole log as far as the last of them."""
        checked = {number + offset for number in decisions for offset in _AROUND}
        self._play(max(checked) + 1, checked.__contains__)
        return self.session.fired

    def _play(self, decisions: int, checked: Callable[[int], bool]) -> None:
        any_checked = False
        self._check_faults()
        for number in range(decisions):
            if self.session.run.finished:
                break
            if checked(number):
                any_checked = True
                self._check_menus()
                self._check_faults()
                self._check_reload_of_live_step()
            try:
                self._act()
            finally:
                self._check_faults()
            self.first_fired |= dict.fromkeys(self.session.fired.keys() - self.first_fired.keys(), number)
        if any_checked:
            self._check_reload()
            check_log(self.session)

    def _check_faults(self) -> None:
        """What a table would get past is still a failure here."""
        for error in self.session.faults.values():
            raise error

    def _act(self) -> None:
        session, random = self.session, self._random
        if session.run.dice_wanted and random.random() >= self._meddling:
            session.type_dice(random.choice((None, [session.run.dice_wanted.count])))
        elif session.run.dice_wanted or random.random() < self._meddling:
            self._meddle()
        elif self._by_bot:
            id, decision = next(iter(session.decisions.items()))
            session.answer(id, suggestion(decision))
        else:
            id, decision = random.choice(list(session.decisions.items()))
            options = decision.legal()
            if any(option.amends for option in options) and random.random() < _SETTLES:
                options = [option for option in options if not option.amends]
            session.answer(id, any_answer(random.choice(options), random))

    def _meddle(self) -> None:
        """The GM's requests may be refused, but only politely, and with nothing changed."""
        session, random = self.session, self._random
        id = random.choice(list(session.decisions)) if session.decisions else ""
        forbidden = [option for option in session.decisions[id].options() if option.refusal] if id else []
        before = _state_of(session)
        try:
            if (draw := random.random()) < 0.25 and session.undoable:
                session.undo(random.randint(1, min(5, session.undoable)))
            elif draw < 0.5 and forbidden:
                anyone = random.choice(session.fight.present).id
                option = random.choice(forbidden)
                args = {param.name: anyone for param in option.params if isinstance(param, Who)}
                session.answer(id, Answer(option.key, args, overrule=True))
            else:
                overrides = [one for one in session.run.overrides().legal() if one.verb not in _NOT_AT_RANDOM]
                session.override(any_answer(random.choice(overrides), random))
        except InputError:
            _require_same(before, _state_of(session), "a refusal changed the state")

    def _check_menus(self) -> None:
        """Looking changes nothing, everything can be put into words, and whatever is offered is accepted."""
        session = self.session
        before, view = _state_of(session), View(session)
        words = [
            word
            for card in view.cards()
            for word in (*card.effects, *card.gear, *card.traits, *card.intentions)
        ]
        words += [Phrase(f"due-{due.kind}") for due in view.timeline()]
        for question in [*view.questions(), *(view.question(one.id) for one in view.scene_prompts()[:1])]:
            words.append(question.prompt)
            view.preview(question.id, question.suggested)
            for offer in question.options:
                words += [
                    offer.label,
                    *([offer.price] if offer.price else []),
                    *(Phrase(f"param-{param.name}") for param in offer.params),
                    *offer.consequences,
                    *([offer.refusal.reason] if offer.refusal else []),
                ]
            keys = [offer.key for offer in question.options]
            _require(len(keys) == len(set(keys)), f"two options share a key: {keys}")
            decision = session.decisions.get(question.id) or session.scene_menus[question.id]
            for option in decision.legal():
                for answer in (Answer(option.key), any_answer(option, self._sampler)):
                    with session.fight.what_if():
                        decision.resolve(answer)
                    if self._sampler.random() < _PREVIEWED:
                        view.preview(question.id, answer)
        narrators = [_narrator(self.session, language) for language in LANGUAGES]
        for word in words:
            if (text := msgspec.json.encode(word, enc_hook=str)) not in self._said:
                self._said.add(text)
                for narrator in narrators:
                    narrator.say(word)
        _require_same(before, _state_of(session), "looking at the menu changed the state")

    def _check_reload_of_live_step(self) -> None:
        """What came before is set aside meanwhile, and reloaded once at the end, not at every decision."""
        save = self.session.save
        live = save.steps[-1].number
        history = list(takewhile(lambda line: line.step != live, save.log))
        earlier = save.steps[:-1]
        del save.steps[:-1], save.log[: len(history)]
        self._check_reload()
        self.session.save.steps[:0], self.session.save.log[:0] = earlier, history

    def _check_reload(self) -> None:
        """Play goes on from the reloaded copy, so anything that a save forgets will show."""
        session = self.session
        stored = save_format.encode(session.save)
        self.session = reloaded = Session.resume(session.game, save_format.decode(stored), session.rule_set)
        self._check_faults()
        _require_same(stored, save_format.encode(reloaded.save), "reloading changed the save")
        _require(_situation(reloaded) == _situation(session), "reloading changed the fight")
        reloaded.fired = session.fired


def check_log(session: Session) -> None:
    """Every line can be put into words, and every tally adds up."""
    for language in LANGUAGES:
        narrator = _narrator(session, language)
        for event in (*View(session).log(), *View(session, Seat()).log()):
            narrator.event(event)
    for tally in tallies_in([line.event for line in session.save.log]):
        _require(sum(term.get("change", 0) for term in tally["terms"]) == tally["total"], f"{tally}")
        _require(_recomputed(tally["terms"]) == tally["total"], f"terms don't make the total: {tally}")
        _require(all(term.get("rule") for term in tally["terms"]), f"a term names no rule: {tally}")


def _narrator(session: Session, language: str) -> Narrator:
    return StrictNarrator(language, session.game, session.save.names)


def _state_of(session: Session) -> bytes:
    """Read back first, since a snapshot leaves a default out only if it is the very same object."""
    state = save_format.restore_state(save_format.snapshot(session.fight.state), session.game.combatant)
    return save_format.snapshot(state)


def _situation(session: Session) -> object:
    menus = {id: [one.key for one in decision.legal()] for id, decision in session.decisions.items()}
    return session.fight.state, menus


def _recomputed(terms: list[dict[str, Any]]) -> int:
    """The total as a reader of the log would work it out, from left to right."""
    total = Fraction()
    for term in terms:
        amount = Fraction(term.get("amount", 0))
        if not term.get("waived_by"):
            total = {
                "base": amount,
                "raise": max(total, amount),
                "add": total + amount,
                "times": total * amount / term.get("per", 1),
                "cap": min(total, amount),
                "floor": max(total, amount),
            }[term["op"]]
    return math.floor(total)


def _require_same(before: bytes, after: bytes, message: str) -> None:
    if before != after:
        same = len(list(takewhile(bool, map(operator.eq, before, after))))
        start = max(0, same - 80)
        old, new = (data[start : start + 200].decode(errors="replace") for data in (before, after))
        raise PlaytestError(f"{message}:\n{old}\n{new}")


def _require(condition: bool, message: str) -> None:
    if not condition:
        raise PlaytestError(message)
