"""Stances and timed actions that another action ends."""

from collections.abc import Iterator

from gunbai.engine.rules.rule import Rule
from gunbai.games.kyojitsu import hook_points
from gunbai.games.kyojitsu.fighter import Fight
from gunbai.games.kyojitsu.hook_points import ActionUse
from gunbai.text.phrases import Phrase, phrase


class Interruption(Rule):
    """Each rule says once what ends its effect, so the warning, the menu and the outcome can't disagree."""

    id = "kj.base.interruption"
    essential = True

    @hook_points.NOTES
    def warn(self, fight: Fight, use: ActionUse) -> Iterator[Phrase]:
        for kind in _effects_ended_by(fight, use):
            if kind != use.action.verb:
                yield phrase(f"spoils-{kind}")

    @hook_points.PREDICT
    def predict(self, fight: Fight, use: ActionUse) -> None:
        for kind in _effects_ended_by(fight, use):
            del use.me.effects[kind]

    @hook_points.ACTING
    def end_effects(self, fight: Fight, use: ActionUse) -> None:
        for kind, rule in _effects_ended_by(fight, use).items():
            fight.acting = rule
            fight.fired.append(rule)
            fight.end(use.me, kind)


def _effects_ended_by(fight: Fight, use: ActionUse) -> dict[str, str]:
    """Each effect, and the rule that ends it."""
    hooks = fight.rule_set.hooks[hook_points.ENDS_EFFECTS][use.action.keys] if use.me.effects else ()
    return {kind: rule for rule, hook in hooks for kind in hook(fight, use) if kind in use.me.effects}
