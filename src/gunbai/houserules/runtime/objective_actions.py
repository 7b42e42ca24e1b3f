"""What objectives need of the rule language: their tests, and the actions that they put on the menu."""

from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache, partial
from typing import Any

from gunbai.engine.combatants.health import apply_effect
from gunbai.engine.decisions.bots import ALL_OUT, first_legal
from gunbai.engine.decisions.decision import Decision
from gunbai.engine.decisions.options import Answer, Option
from gunbai.engine.effects import Effect
from gunbai.engine.events import GM_ONLY, Noted
from gunbai.engine.fight import Fight
from gunbai.engine.objectives.bot_aims import aims_of, means_to_flee
from gunbai.engine.objectives.conditions import belongs
from gunbai.engine.objectives.objective import Objective
from gunbai.engine.rules.hook_points import BOT_ANSWER
from gunbai.engine.rules.hooks import Steps
from gunbai.engine.rules.rule import Rule
from gunbai.engine.rules.rule_set import RuleSet
from gunbai.houserules.dead_rules.satisfiability import MomentSolver
from gunbai.houserules.language.formulas import FormulaCompiler
from gunbai.houserules.language.game_adapter import CalledCheck, CustomAction, Hooks
from gunbai.houserules.language.vocabulary import Vocabulary
from gunbai.houserules.language.words import OWN
from gunbai.houserules.runtime.context import AbsentError, Context, moment
from gunbai.text.phrases import InputError, phrase

UNNAMED = "???"
"""What the action of a secret objective is called, since other sides see it taken."""
_FLEE = "flee"
_ANY_TIME = moment("objective", "option", "")


@lru_cache(maxsize=256)
def compiled_test(vocabulary: Vocabulary, text: str) -> Callable[[Fight[Any], Any], bool]:
    holds = FormulaCompiler(vocabulary, _ANY_TIME, {}).test(text).value
    return lambda fight, who: holds(Context(fight, who))


def flaws_of_test(vocabulary: Vocabulary, text: str) -> list[InputError]:
    solver = MomentSolver(vocabulary, _ANY_TIME)
    cases = solver.claims.of_test(text)
    if any(map(solver.allows, cases)):
        return []
    reasons = (vocabulary.in_each_language(*solver.why_not(case)) for case in cases[:1])
    return [InputError("error-no-effect", reason=reason) for reason in reasons]


@lru_cache(maxsize=256)
def compiled_number(vocabulary: Vocabulary, text: str) -> Callable[[Context], int]:
    return FormulaCompiler(vocabulary, _ANY_TIME, {}).number(text).value


@lru_cache(maxsize=64)
def with_actions(vocabulary: Vocabulary, rule_set: RuleSet, names: tuple[str, ...]) -> RuleSet:
    actions = ObjectiveActions(vocabulary=vocabulary, names=names)
    return RuleSet([*rule_set.rules, actions], additions=rule_set.additions)


class ObjectiveActions(Rule):
    """Trying an objective's check; and leaving by the edge of the board, in a game with no way to flee."""

    id = "objectives"
    essential = True

    vocabulary: Vocabulary
    names: tuple[str, ...]

    def hooks(self) -> Hooks:
        adapter = self.vocabulary.adapter
        cost = next(iter(adapter.costs.values()), "")
        for name in (*self.names, UNNAMED):
            action = CustomAction(name, cost, partial(self._offer, name), partial(self._perform, name))
            yield from adapter.action_hooks(action)
        yield BOT_ANSWER, frozenset(), self._bot_answer

    def _offer(self, name: str, fight: Fight[Any], me: Any) -> Option | None:
        if not (objective := self._open_to(name, fight, me)):
            return None
        option = Option(OWN, partial(self._perform, name, fight, me), name)
        if check := self._check(fight, me, objective):
            option.preview = lambda target=None: check.preview()
        return option

    def _perform(self, name: str, fight: Fight[Any], me: Any, target: None = None) -> Steps[None]:
        if not (objective := self._open_to(name, fight, me)):
            fight.say("objective-lapses", me, item=name)
        elif not (check := self._check(fight, me, objective)):
            yield from apply_effect(fight, me, Effect("fled"))
        elif (yield from check.roll()):
            objective.successes += 1
            note = phrase(
                "objective-advanced", name=objective.name, done=objective.successes, total=objective.times
            )
            fight.emit(Noted(note, audience=() if objective.secret else None))

    def _open_to(self, name: str, fight: Fight[Any], me: Any) -> Objective | None:
        """The objective toward which they can take the action of this name now."""
        for one in fight.state.objectives:
            is_meant = _action_name(one) == name and one.is_known_to(me.side, fight.party)
            if is_meant and (self._check(fight, me, one) or self._can_leave(fight, me, one)):
                return one
        return None

    def _check(self, fight: Fight[Any], me: Any, objective: Objective) -> CalledCheck | None:
        wanted = objective.check and objective.successes < objective.times
        if (
            wanted
            and me.allegiance == me.side
            and (belongs(me, objective.who) if objective.who else me.allegiance == objective.winner)
        ):
            with suppress(AbsentError):
                value = compiled_number(self.vocabulary, objective.check)(Context(fight, me))
                adapter, whose = self.vocabulary.adapter, GM_ONLY if objective.secret else None
                return adapter.called_check(
                    fight, me, value, objective.against, _action_name(objective), whose
                )
        return None

    def _can_leave(self, fight: Fight[Any], me: Any, objective: Objective) -> bool:
        board = fight.state.board
        return bool(board and objective.fled and belongs(me, objective.fled) and board.is_edge(me.position))

    def _bot_answer(self, fight: Fight[Any], decision: Decision, answer: Answer | None) -> Answer | None:
        me = decision.who
        if answer or me.tactics == ALL_OUT or decision.topic not in self.vocabulary.adapter.topics["turn"]:
            return answer
        leaving = means_to_flee(fight, me)
        for aim in aims_of(fight, me):
            wanted = self._is_suited(fight, me, aim) if aim.check else leaving
            if wanted and (answer := first_legal(decision, OWN, item=_action_name(aim))):
                return answer
        return first_legal(decision, _FLEE) if leaving else None

    def _is_suited(self, fight: Fight[Any], me: Any, objective: Objective) -> bool:
        """Those with less than half the chance of the side's best leave the check to them, and fight."""

        def chance(who: Any) -> float:
            check = self._check(fight, who, objective)
            return (check and check.preview().percent) or 0

        best = max((chance(one) for one in fight.friends(me) if one.standing), default=0)
        return 2 * chance(me) >= best > 0


def _action_name(objective: Objective) -> str:
    return UNNAMED if objective.secret else objective.name
