"""Stances and work that another action puts an end to."""

from collections.abc import Iterator

from gunbai.engine.rules.rule import Rule
from gunbai.games.kyojitsu.fighter import Fight
from gunbai.games.kyojitsu.hook_points import ACTING, FORESEE, REMARKS, SPOILS, Act
from gunbai.text.phrases import Phrase, phrase


class Interruption(Rule):
    """Each rule says once what spoils its effect, so the warning, the menu and the outcome can't disagree."""

    id = "kj.base.interruption"
    essential = True

    @REMARKS
    def warning(self, fight: Fight, act: Act) -> Iterator[Phrase]:
        for kind in _spoilt_by(fight, act):
            if kind != act.deed.verb:
                yield phrase(f"spoils-{kind}")

    @FORESEE
    def foresee(self, fight: Fight, act: Act) -> None:
        for kind in _spoilt_by(fight, act):
            del act.me.effects[kind]

    @ACTING
    def spoil(self, fight: Fight, act: Act) -> None:
        for kind, rule in _spoilt_by(fight, act).items():
            fight.acting = rule
            fight.fired.append(rule)
            fight.end(act.me, kind)


def _spoilt_by(fight: Fight, act: Act) -> dict[str, str]:
    """Each effect, and the rule that ends it."""
    hooks = fight.rule_set.hooks[SPOILS][act.deed.keys] if act.me.effects else ()
    return {kind: rule for rule, hook in hooks for kind in hook(fight, act) if kind in act.me.effects}
