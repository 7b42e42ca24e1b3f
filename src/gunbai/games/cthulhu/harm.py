"""The procedures by which anyone is hurt, put out of the fight, or frightened."""

from gunbai.dice.notation import Dice
from gunbai.engine.combatants.health import afflict, set_gauge
from gunbai.engine.events import Rolled
from gunbai.engine.rules.hook_points import SETTLE, WOUNDED, Wounding
from gunbai.engine.rules.hooks import Steps
from gunbai.engine.rules.tally import base
from gunbai.engine.state import Effect
from gunbai.games.cthulhu.checks import roll_check
from gunbai.games.cthulhu.fighter import Fight, Fighter
from gunbai.games.cthulhu.hook_points import HARM, HURT, SANITY_LOST, STRUCK, SUFFER, Check, Fright, Harm
from gunbai.games.cthulhu.notation import SanityLoss
from gunbai.games.cthulhu.timing import rounds
from gunbai.text.phrases import phrase


def inflict(fight: Fight, harm: Harm) -> Steps[None]:
    """Take rolled damage through guards, armour and resistances to the victim."""
    victim = harm.victim
    yield from STRUCK.fire(fight, harm)
    tally = HARM.tally(fight, harm, roll=fight.roller(victim, "armor"))
    if any(term.waived_by or term.dice or term.change for term in tally.terms[1:]):
        fight.emit(Rolled(phrase("purpose-harm"), tally, who=victim.id))
    harm.rolled, harm.amount = harm.amount, tally.total
    if harm.amount:
        stood = victim.standing
        yield from SUFFER.run(fight, harm, harm.attack.intent if harm.attack else "wound")
        yield from WOUNDED.fire(
            fight, Wounding(victim, harm.amount, harm.attack, stood and not victim.standing)
        )


def wound(fight: Fight, harm: Harm) -> Steps[None]:
    victim = harm.victim
    if harm.amount:
        victim.wounds.append(harm.amount)
        dealer = harm.attack.attacker if harm.attack else None
        yield from set_gauge(fight, victim, "hp", victim.hp - harm.amount, dealer)
        yield from HURT.fire(fight, harm, "wound")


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
