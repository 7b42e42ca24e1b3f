"""A question put to someone. The menu and the validator are the same code."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from itertools import chain
from operator import attrgetter
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from gunbai.engine.decisions.options import PASS, THEN_FINISH, Answer, Choice, Option
from gunbai.engine.rules.faults import blame
from gunbai.engine.rules.hook_points import COST, TAGS, VETO
from gunbai.engine.rules.hooks import Menu
from gunbai.engine.rules.rule_set import Hook
from gunbai.text.normalise import choose
from gunbai.text.phrases import InputError, Phrase

if TYPE_CHECKING:
    from gunbai.engine.fight import Fight

_UNSEEN_BY, _ARRIVES = attrgetter("unseen_by"), attrgetter("arrives")


class Decision:
    """Options come from `menus`, which rules fill, and from `options`, which the asker gives.

    The `default` can't be forbidden, so there is always an answer. Menus are built a verb at a
    time, and vetted an option at a time, when someone looks: a bot looks at little.
    """

    def __init__(
        self,
        fight: Fight[Any],
        topic: str,
        who: Any,
        *,
        menus: Sequence[Menu[Any]] = (),
        options: Sequence[Option] = (),
        default: Option | None = None,
        occasion: Any = None,
        about: dict[str, Any] | None = None,
        referee: bool = False,
        optional: bool = False,
        by_right: bool = False,
        secret: bool = False,
    ) -> None:
        self.fight = fight
        self.topic = topic
        self.who = who
        """The combatant whom it concerns, who also decides unless it is a `referee` call."""
        self.referee = referee
        self.secret = secret
        """That it is asked at all could give a secret away."""
        self.optional = optional
        """Worth asking only when there is an option that isn't minor."""
        self.occasion = who if occasion is None else occasion
        """What the menus' hooks are given."""
        self.amendments = 0
        """How many options that leave it open have been taken."""
        self._about = about or {}
        self._by_right = by_right
        """The options are answers and not actions, so no rule has a say in them."""
        self._menus = menus
        self._given = options
        self.asker = fight.acting
        self._everyone = fight.state.combatants
        """As they really are. A bot sees them otherwise, but what it may do is no matter of opinion."""
        self.default = default or Option(PASS)
        self.default.actor, self.default.occasion, self.default.rule = who, self.occasion, self.asker
        self.default.vetted = True
        self._built: dict[Hook | None, list[Option]] = {}
        self._vetoing_rules: set[str] = set()
        self._default_is_given = bool(options) and any(given is self.default for given in options)

    @property
    def prompt(self) -> Phrase:
        return Phrase(f"ask-{self.topic}", {"who": self.who.id if self.who else None, **self._about})

    def reconsider(self) -> None:
        """Forget the options, because the state has changed."""
        self._built.clear()
        self._vetoing_rules.clear()

    def postpone(self) -> Answer | None:
        """The answer that lets play go on and has this asked again later, if it can wait."""
        return None

    def with_finish(self, suggested: Answer) -> Answer:
        """The bot's answer as it is suggested to a person."""
        return suggested

    def ends_after_attack(self) -> bool | None:
        """Whether a standing order will end the turn after an attack. None if that doesn't arise."""
        return None

    def is_needless_after(self, last: Choice) -> bool:
        """Whether the person who has just chosen that can be taken to pass."""
        return False

    def offered(self, *verbs: str) -> list[Option]:
        """The options, or those with these verbs, before `allows` has put them to the other rules.

        The default comes last, unless it was given a place among the `options`.
        """
        keys = verbs[0] if len(verbs) == 1 else frozenset(verbs) or None
        hooks, built = self.fight.rule_set.hooks, self._built
        found = list(self._of(None)) if self._given else []
        for menu in self._menus:
            for source in hooks[menu][keys]:
                found += built[source] if source in built else self._of(source)
        if not self._default_is_given:
            found.append(self.default)
        return [option for option in found if option.verb in verbs] if verbs else found

    def allows(self, option: Option) -> bool:
        if not option.vetted:
            try:
                self._vet(option)
            except Exception as error:
                blame(error, option.rule)
                raise
        return not (option.vetoes and option.refusal)

    def options(self, *verbs: str) -> list[Option]:
        """Forbidden ones included, with their vetoes."""
        found = self.offered(*verbs)
        for option in found:
            self.allows(option)
        return found

    def legal(self, *verbs: str) -> list[Option]:
        return list(filter(self.allows, self.offered(*verbs)))

    @property
    def trivial(self) -> bool:
        """There is nothing here worth stopping play for."""
        if any(map(self._worth_asking, chain.from_iterable(self._built.values()))):
            return False
        return all(param.settled for param in self.default.params) and not any(
            map(self._worth_asking, self.options())
        )

    def resolve(self, answer: Answer) -> Choice:
        """Check an answer against the menu, or say why it isn't allowed."""
        option = self.default if answer.option == PASS == self.default.verb else self._called(answer.option)
        if (veto := option.refusal) and not answer.overrule:
            raise InputError("error-forbidden", reason=veto.reason, by=veto.rule)
        args, then_finish = answer.args, False
        if THEN_FINISH in args:
            args = dict(args)
            then_finish = args.pop(THEN_FINISH) is True
        blanks = self.fill(option, args, answer.overrule) if option.params or args else {}
        return Choice(option, blanks, answer.overrule, then_finish)

    def fill(self, option: Option, answers: dict[str, Any], overruled: bool = False) -> dict[str, Any]:
        """The values of an option's blanks, checked, with defaults for those not answered."""
        names = [param.name for param in option.params]
        given = {name if name in names else choose(name, names, "key"): it for name, it in answers.items()}
        roster = self.fight.state.combatants
        # A refusal must not tell the unseen from nobody.
        if (
            given
            and not (self.referee or overruled)
            and (any(map(_UNSEEN_BY, roster.values())) or any(map(_ARRIVES, roster.values())))
        ):
            roster = {id: one for id, one in roster.items() if self.who.sees(one)}
        values: dict[str, Any] = {}
        for blank in option.params:
            param = blank.beside(values)
            answer = given[param.name] if param.name in given else param.initial()
            values[param.name] = param.resolve(answer, roster, overruled)
        return values

    def vetoing_rules(self) -> set[str]:
        """The rules that removed an option which was looked for."""
        return self._vetoing_rules

    def _called(self, key: str) -> Option:
        for option in self.offered(key.partition(":")[0]):
            if option.key == key:
                self.allows(option)
                return option
        raise InputError("error-no-option", option=key)

    def _worth_asking(self, option: Option) -> bool:
        return option is not self.default and not (self.optional and option.minor) and self.allows(option)

    def _of(self, source: Hook | None) -> list[Option]:
        """The options of one hook, or the asker's own."""
        if source in self._built:
            return self._built[source]
        fight, rule, options = self.fight, source[0] if source else self.asker, []
        outer, fight.fired = fight.fired, []
        seen, fight.state.combatants = fight.state.combatants, self._everyone
        try:
            for option in source[1](fight, self.occasion) if source else self._given:
                if option is not self.default:
                    option = option if source else replace(option, vetoes=option.vetoes.copy())  # noqa: PLW2901
                    option.actor, option.occasion = self.who, self.occasion
                    option.rule, option.vetted = rule, self._by_right
                    option.shaped_by, fight.fired = fight.fired, []
                options.append(option)
        except Exception as error:
            blame(error, rule)
            raise
        finally:
            fight.fired, fight.state.combatants = outer, seen
        self._built[source] = options
        return options

    def _vet(self, option: Option) -> None:
        fight, vetoes = self.fight, option.vetoes
        outer, fight.fired = fight.fired, option.shaped_by
        seen, fight.state.combatants = fight.state.combatants, self._everyone
        try:
            option.tags = tags = _with_verb(option.tags, option.verb)
            if self.who is not None:  # An override is nobody's action, and must work whatever rule is broken.
                option.tags = tags = TAGS.of(fight, option, tags, tags)
                option.cost = COST.of(fight, option, option.cost, tags)
            if not self.referee:
                vetoes[:0] = VETO.against(fight, option, tags)
        finally:
            fight.fired, fight.state.combatants = outer, seen
        for param in option.params:
            if veto := param.veto():
                vetoes.append(replace(veto, rule=veto.rule or option.rule))
        for veto in vetoes:
            if not veto.waived_by:
                self._vetoing_rules.add(veto.rule)
        option.vetted = True


@lru_cache(maxsize=4096)
def _with_verb(tags: frozenset[str], verb: str) -> frozenset[str]:
    """The same set each time, whose hash is then already known."""
    return tags | {verb}
