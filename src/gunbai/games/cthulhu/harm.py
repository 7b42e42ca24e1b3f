"""The procedures by which anyone is hurt, put out of the fight, or frightened."""

from gunbai.dice.notation import Dice
from gunbai.engine.combatants.health import afflict
from gunbai.engine.rules.hook_points import SETTLE
from gunbai.engine.rules.hooks import Steps
from gunbai.engine.rules.tally import base
from gunbai.engine.state import Effect
from gunbai.games.cthulhu.checks import roll_check
from gunbai.games.cthulhu.fighter import Fight, Fighter
from gunbai.games.cthulhu.hook_points import SANITY_LOST, Check, Fright, Harm
from gunbai.games.cthulhu.notation import SanityLoss
from gunbai.games.cthulhu.timing import rounds


def wound(fight: Fight, harm: Harm) -> None:
    if harm.amount:
        harm.victim.wounds.append(harm.amount)
        fight.adjust(harm.victim, "hp", harm.victim.hp - harm.amount, harm.attacker)


def afflict_for(fight: Fight, who: Fighter, kind: str, length: Dice) -> Steps[None]:
    yield from afflict(fight, who, Effect(kind, rounds(fight.roll(who, "duration", length))))


def sanity_roll(fight: Fight, who: Fighter, loss: SanityLoss, mythos: bool) -> Steps[None]:
    if who.san is not None:
        check = Check(who, "sanity", [base("sanity", who.san)])
        passed = yield from roll_check(fight, check)
        lost = fight.roll(who, "sanity-loss", loss.success if passed else loss.failure, check)
        yield from lose_sanity(fight, who, lost, mythos)


def lose_sanity(fight: Fight, who: Fighter, amount: int, mythos: bool) -> Steps[None]:
    if who.san and amount > 0:
        fight.adjust(who, "san", max(0, who.san - amount))
        yield from SANITY_LOST.fire(fight, Fright(who, amount, mythos))
        yield from SETTLE.fire(fight, who)
