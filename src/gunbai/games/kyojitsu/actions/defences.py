"""The shape of an answer to a hit."""

from collections.abc import Iterator
from typing import ClassVar

from gunbai.engine.decisions.options import Option, Preview
from gunbai.engine.rules.hooks import Steps
from gunbai.engine.rules.tally import Term
from gunbai.games.kyojitsu.actions.action_base import Reaction, announce
from gunbai.games.kyojitsu.checks import preview_check, roll
from gunbai.games.kyojitsu.fighter import Fight
from gunbai.games.kyojitsu.hook_points import DEFEND, MAGICAL, Act, Attack, AttackKind, Check

EVASION, GUARD = "evasion", "guard"
"""Every defence has one of these two traits."""
SOFTENS = "softens"
"""The trait of one whose success leaves some damage."""


def threats_in(attack: Attack) -> tuple[str, ...]:
    """What someone who saw this attack coming would have called it."""
    if attack.kind == "melee":
        named = attack.deed.verb if "snap" in attack.deed.traits else str(attack.way)
    else:
        named = "magic" if attack.kind in MAGICAL else "charge" if attack.kind == "charge" else "missile"
    return (named, "critical") if "critical" in attack.marks else (named,)


def defence_check(act: Act, score: str = "", *terms: Term) -> Check:
    """On evasion, or against magic on magic evasion, unless another score is given."""
    attack = act.attack
    score = score or ("magic_evasion" if attack.kind in MAGICAL else "evasion")
    tags, all_terms = act.deed.keys - {EVASION}, [*attack.defence_terms, *terms]
    return Check(act.me, "defence", (score,), all_terms, tags, attack.attacker, attack, threats_in(attack))


def only_softens(act: Act) -> bool:
    """A charge that is met at all comes to nothing."""
    return SOFTENS in act.deed.traits and act.attack.kind != "charge"


def defend(fight: Fight, act: Act, *checks: Check) -> Steps[None]:
    """It holds if every check is passed."""
    attack = act.attack
    attack.defence, attack.held = act.deed, True
    for check in checks:
        if not (yield from roll(fight, check)):
            attack.held = False
            break
    attack.stopped = attack.held and not only_softens(act) and attack.kind != "area"


class Defence(Reaction):
    meets: ClassVar[tuple[AttackKind, ...]]

    def checks(self, fight: Fight, act: Act) -> list[Check]:
        return [defence_check(act)]

    @DEFEND.own
    def offer(self, fight: Fight, attack: Attack) -> Iterator[Option]:
        if attack.kind in self.meets:
            for proposal in self.proposals(fight, attack.target):
                proposal.traits += ("defence",)
                yield self.option(fight, attack.target, proposal, attack)

    def preview(self, fight: Fight, act: Act) -> Preview | None:
        return preview_check(fight, *self.checks(fight, act))

    def carry_out(self, fight: Fight, act: Act) -> Steps[None] | None:
        announce(fight, act)
        return defend(fight, act, *self.checks(fight, act))
