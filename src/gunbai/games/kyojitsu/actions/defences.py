"""The base class of the defences against a hit, and their checks."""

from collections.abc import Iterator
from typing import ClassVar

from gunbai.engine.decisions.options import Option, Preview
from gunbai.engine.rules.hooks import Steps
from gunbai.engine.rules.tally import Term
from gunbai.games.kyojitsu.actions.action_base import ReactionRule, announce
from gunbai.games.kyojitsu.checks import preview_check, roll
from gunbai.games.kyojitsu.fighter import Fight
from gunbai.games.kyojitsu.hook_points import DEFEND, MAGICAL, ActionUse, Attack, AttackKind, Check

EVASION, GUARD = "evasion", "guard"
"""Every defence has one of these two traits."""
SOFTENS = "softens"
"""The trait of one whose success leaves some damage."""


def threats_in(attack: Attack) -> tuple[str, ...]:
    """What someone who saw this attack coming would have called it."""
    if attack.kind == "melee":
        named = attack.action.verb if "snap" in attack.action.traits else str(attack.way)
    else:
        named = "magic" if attack.kind in MAGICAL else "charge" if attack.kind == "charge" else "missile"
    return (named, "critical") if "critical" in attack.marks else (named,)


def defence_check(use: ActionUse, score: str = "", *terms: Term) -> Check:
    """On evasion, or against magic on magic evasion, unless another score is given."""
    attack = use.attack
    score = score or ("magic_evasion" if attack.kind in MAGICAL else "evasion")
    tags, all_terms = use.action.keys - {EVASION}, [*attack.defence_terms, *terms]
    return Check(use.me, "defence", (score,), all_terms, tags, attack.attacker, attack, threats_in(attack))


def only_softens(use: ActionUse) -> bool:
    """A charge that is met at all comes to nothing."""
    return SOFTENS in use.action.traits and use.attack.kind != "charge"


def defend(fight: Fight, use: ActionUse, *checks: Check) -> Steps[None]:
    """It holds if every check is passed."""
    attack = use.attack
    attack.defence, attack.defended = use.action, True
    for check in checks:
        if not (yield from roll(fight, check)):
            attack.defended = False
            break
    attack.stopped = attack.defended and not only_softens(use) and attack.kind != "area"


class DefenceRule(ReactionRule):
    meets: ClassVar[tuple[AttackKind, ...]]

    def checks(self, fight: Fight, use: ActionUse) -> list[Check]:
        return [defence_check(use)]

    @DEFEND.own
    def offer(self, fight: Fight, attack: Attack) -> Iterator[Option]:
        if attack.kind in self.meets:
            for variant in self.variants(fight, attack.target):
                variant.traits += ("defence",)
                yield self.option(fight, attack.target, variant, attack)

    def preview(self, fight: Fight, use: ActionUse) -> Preview | None:
        return preview_check(fight, *self.checks(fight, use))

    def carry_out(self, fight: Fight, use: ActionUse) -> Steps[None] | None:
        announce(fight, use)
        return defend(fight, use, *self.checks(fight, use))
