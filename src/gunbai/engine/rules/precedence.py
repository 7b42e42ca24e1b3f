"""What stands of each rule, given the others that are switched on."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache

from gunbai.engine.rules.hooks import Menu
from gunbai.engine.rules.rule import Rule

WHOLE = ""


class Precedence:
    """Read from what the rules declare. Play never asks it: there, hooks win by their order."""

    def __init__(self, rules: Iterable[Rule]) -> None:
        self.rules = {rule.id: rule for rule in rules}
        self._overriders = defaultdict[str, dict[str, str]](dict)
        self._exceptions = defaultdict[str, list[str]](list)
        for rule in self.rules.values():
            for overridden in (*rule.replaces, *rule.overrides):
                id, _, part = overridden.partition("/")
                self._overriders[id][part] = rule.id
            for id in rule.makes_exceptions_to:
                self._exceptions[id].append(rule.id)
        for rule in self.rules.values():
            for need in rule.requires:
                winner = self._overriders[need].get(WHOLE, rule.id)
                if winner != rule.id and not verbs_of(type(rule)):  # It only adjusts the other, so goes too.
                    self._overriders[rule.id][WHOLE] = winner

    def overriders(self, id: str) -> dict[str, str]:
        """For each setting or clause that gives way, or else for the `WHOLE` rule, the rule that wins."""
        parts = self._overriders[id]
        return {WHOLE: parts[WHOLE]} if WHOLE in parts else parts

    def exceptions(self, id: str) -> list[str]:
        """The rules that set this one aside in some cases."""
        return [other for other in self._exceptions[id] if self.stands(other)]

    def stands(self, id: str) -> bool:
        return id in self.rules and WHOLE not in self._overriders[id]

    def unused_parts(self, rule: Rule) -> set[str]:
        """The settings and clauses that have no bearing on play, supposing that the rule itself stands."""

        def met(need: str) -> bool:
            return bool(getattr(rule, need)) if need in rule.__struct_fields__ else self.stands(need)

        unmet = (one.name for one in rule.settings() if not all(map(met, one.needs)))
        return {*self.overriders(rule.id), *unmet}


@lru_cache(maxsize=1024)
def verbs_of(rule: type[Rule]) -> frozenset[str]:
    """Of the options that it offers."""
    return frozenset(verb for point, verbs, _ in rule().hooks() if isinstance(point, Menu) for verb in verbs)
