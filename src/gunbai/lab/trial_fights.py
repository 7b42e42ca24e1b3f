"""The short fights in which a written rule is tried. Most of them make whatever is rare common."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from random import Random
from typing import Any, NamedTuple

from gunbai.engine.combatants.combatant import Combatant
from gunbai.engine.decisions.bots import RANDOM, any_answer
from gunbai.engine.decisions.decision import Decision
from gunbai.engine.decisions.options import Answer, Option
from gunbai.engine.decisions.params import NotationText, Param, Pick, Several
from gunbai.engine.decisions.scene_calls import scene_menu
from gunbai.engine.effects import Effect, Trait
from gunbai.engine.fight import Fight
from gunbai.engine.game import Game
from gunbai.engine.play.scenes import scene_after
from gunbai.engine.rules.hook_points import BOT_ANSWER, OVERRIDES
from gunbai.engine.rules.hooks import Steps
from gunbai.engine.rules.rule import CUSTOM_PREFIX
from gunbai.engine.state import State
from gunbai.engine.views.questions import consequences_of
from gunbai.files.scenarios import Scenario
from gunbai.houserules.language.game_adapter import Hooks
from gunbai.houserules.language.words import OWN, WordList
from gunbai.houserules.runtime.counters import CONDITION
from gunbai.houserules.runtime.customised_game import CustomisableGame
from gunbai.lab.forced_dice import ForcedDice

STYLES = ("calls", "sensible", RANDOM, "scenes", "sensible")
"""The GM's calls; scenes between fights; bots that favour what the rule names; bots that do anything."""
_MOST_LINES = 150
"""Of one fight's log. Many short fights show more than a few long ones."""
_MOST_STEPS, _CALLS_IN_A_ROW, _SCENES, _SCENE_ACTIONS = 400, 20, 5, 6
_CALLS = ("damage", "heal", "condition", "contest")
"""Of the GM's, besides the checks that a game lets one ask for."""
_AMOUNTS = ("1D3", "1D6", "1D20")
_CALL_RATE, _NAMED_RATE = 0.1, 0.7


class Subject(NamedTuple):
    """What is tried. Everyone is given it, if it is a condition or a trait."""

    id: str
    wording: str
    """Skills, spells and the like are chosen more often if they come up in this."""
    trait: Trait = None
    on_weapons: bool = False

    def give_to(self, who: Combatant, game: Game[Any]) -> None:
        if self.trait:
            for holder in who.armaments if self.on_weapons else [who]:
                holder.traits = [self.trait]
        elif (kind := CONDITION + self.id.removeprefix(CUSTOM_PREFIX)) in game.conditions:
            who.effects[kind] = Effect(kind)

    def named_among(self, words: WordList[Any]) -> list[Any]:
        """The meanings of those that it speaks of."""
        return [word.meaning for spelling, word in words.spellings.items() if spelling in self.wording]

    def verbs(self, game: Game[Any]) -> list[str]:
        """Of the deeds that it speaks of or offers."""
        assert isinstance(game, CustomisableGame)
        return sorted({tag for tags in self.named_among(game.vocabulary.kinds) for tag in tags} | {OWN})


class NamedDeeds:
    """Has the bots of a provoked fight mostly do what the rule speaks of or offers, where they can."""

    id = "trial"

    def __init__(self, subject: Subject, game: Game[Any]) -> None:
        self._verbs = subject.verbs(game)

    def hooks(self) -> Hooks:
        yield BOT_ANSWER, frozenset(), self._answer

    def _answer(self, fight: Fight[Any], decision: Decision, answer: Answer | None) -> Answer | None:
        dice = fight.dice_source
        if answer or decision.amendments or not isinstance(dice, ForcedDice):
            return answer
        options = decision.legal(*self._verbs) if dice.random.random() < _NAMED_RATE else []
        return any_answer(dice.random.choice(options), dice.random) if options else None


def shown_to_people(fight: Fight[Any], procedure: Steps[None], options: list[Option]) -> Steps[None]:
    """Works out its menus and the GM's whole, as a page does and a bot doesn't, and adds to `options`."""
    if fight.state.round == 1:  # The GM's is long, and much the same each time.
        _show(Decision(fight, "gm", None, menus=[OVERRIDES], referee=True))
    with suppress(StopIteration):
        decisions = next(procedure)
        while True:
            options += (option for decision in decisions for option in _show(decision))
            decisions = procedure.send((yield decisions))


def _show(decision: Decision) -> list[Option]:
    for option in (options := decision.options()):
        consequences_of(decision, option)
    return options


class TrialFight:
    """One fight, in one of `STYLES` or in none."""

    def __init__(self, scenario: Scenario, subject: Subject, seed: int, style: str, dice: ForcedDice) -> None:
        self.scenario, self.provoked, self._style = scenario, bool(style), style
        assert isinstance(scenario.game, CustomisableGame)
        # The GM's calls know conditions by their ids.
        self._wording = " ".join([subject.wording, *subject.named_among(scenario.game.vocabulary.conditions)])
        self._random, self._dice = Random(seed), dice
        self._verbs = subject.verbs(scenario.game)
        state = scenario.begin(seed)
        for one in state.combatants.values():
            one.tactics = RANDOM if style == RANDOM else one.tactics
            subject.give_to(one, scenario.game)
        self._fight = self._fight_in(state)

    def procedures(self) -> Iterator[tuple[Fight[Any], Steps[None]]]:
        if self._style == "calls":
            return ((self._fight, self._call(self._fight)) for _ in range(_CALLS_IN_A_ROW))
        return self._scenes() if self._style == "scenes" else self._steps()

    def _steps(self) -> Iterator[tuple[Fight[Any], Steps[None]]]:
        fight = self._fight
        for _ in range(_MOST_STEPS):
            if fight.state.outcome or len(fight.events) > _MOST_LINES:
                return
            calls = self.provoked and fight.state.round and self._random.random() < _CALL_RATE
            yield fight, self._call(fight) if calls else fight.step()

    def _scenes(self) -> Iterator[tuple[Fight[Any], Steps[None]]]:
        """Each begins afresh, and the GM's calls give its members something to treat."""
        game, state = self._fight.game, self._fight.state
        for _ in range(_SCENES):
            scene = self._fight_in(scene_after(game, state, self._random.getrandbits(32)))
            for verb in (*game.requestable, "condition") if scene.present else ():
                yield scene, self._call(scene, verb)
            for _ in range(_SCENE_ACTIONS):
                if any(one.standing for one in scene.present):
                    if all(one.hp == one.max_hp for one in scene.present if one.standing):
                        yield scene, self._call(scene, "damage")
                    yield scene, self._scene_action(scene)
            yield from self._worse_and_worse_wounds(scene)

    def _worse_and_worse_wounds(self, scene: Fight[Any]) -> Iterator[tuple[Fight[Any], Steps[None]]]:
        """Nobody would otherwise faint or die between fights."""
        for victim in scene.present:
            for hp_left in (1, 0, -self._random.randint(1, 3 * max(1, victim.max_hp))):
                if victim.alive_here and victim.hp > hp_left:
                    yield scene, self._call(scene, "damage", who=victim.id, amount=str(victim.hp - hp_left))

    def _fight_in(self, state: State[Any]) -> Fight[Any]:
        state.unattended = True
        dice = self._dice if self.provoked else None
        return Fight(self.scenario.game, self.scenario.rule_set, state, dice)

    def _call(self, fight: Fight[Any], *verbs: str, **given: str) -> Steps[None]:
        calls = Decision(fight, "gm", None, menus=[OVERRIDES], referee=True)
        yield from self._take(calls, calls.legal(*verbs or (*fight.game.requestable, *_CALLS)), **given)

    def _scene_action(self, scene: Fight[Any]) -> Steps[None]:
        if able := [one for one in scene.present if one.standing]:
            (who := self._random.choice(able)).done = {}
            menu = scene_menu(scene, who)
            yield from self._take(menu, menu.legal())

    def _take(self, decision: Decision, options: list[Option], **given: str) -> Steps[None]:
        """Each verb is as likely as any other, or nearly all would be skill rolls."""
        if options:
            named = [one for one in options if one.item and one.item in self._wording]
            named = named or [one for one in options if one.verb in self._verbs]
            option = self._mostly(self._of_one_verb(named), self._of_one_verb(options))
            args = {it.name: given.get(it.name) or self._answer(it) for it in option.params}
            yield from decision.fight.take(decision.resolve(Answer(option.key, args)))

    def _of_one_verb(self, options: list[Option]) -> list[Option]:
        verb = self._random.choice(sorted({one.verb for one in options}) or [""])
        return [one for one in options if one.verb == verb]

    def _answer(self, param: Param) -> Any:
        if isinstance(param, Several):
            return self._random.sample(param.each.choices, min(param.most, len(param.each.choices), 4))
        if isinstance(param, Pick):
            return self._mostly([one for one in param.choices if one in self._wording], param.choices)
        if isinstance(param, NotationText):  # A loss that is usually 0 would have no dice to change.
            return re.sub("^0(?=/)|1D[36]$", self._random.choice(_AMOUNTS), param.initial())
        return param.initial()

    def _mostly(self, likely: Sequence[Any], others: Sequence[Any]) -> Any:
        return self._random.choice(likely if likely and self._random.random() < _NAMED_RATE else others)
