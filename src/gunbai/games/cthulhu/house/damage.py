"""House rules for what a blow does."""

from fractions import Fraction

from gunbai.dice.notation import Dice
from gunbai.engine.decisions.options import Option
from gunbai.engine.rules.hook_points import EXPIRED, HARM, SETTLE, STRUCK, VETO, HeldEffect
from gunbai.engine.rules.hooks import Steps
from gunbai.engine.rules.rule import Measure, Rule, Ruling
from gunbai.engine.rules.tally import Terms, Waiver
from gunbai.engine.rules.vetoes import Objections
from gunbai.games.cthulhu import game_data
from gunbai.games.cthulhu.base.injury import afflict_for, resistance
from gunbai.games.cthulhu.fighter import Fight, Fighter
from gunbai.games.cthulhu.hook_points import HEAVY, SHARE_TAKEN, SHOCK, SUFFER, Attack, Harm


class Knockout(Rule):
    id = "coc.knockout"
    requires = ("coc.base.knockout",)
    overrides = ("coc.base.knockout",)

    rounds: Ruling[Dice] = Dice.of(1, 6)
    any_weapon: Ruling[bool] = False

    @SUFFER.only("knockout")
    def daze(self, fight: Fight, harm: Harm) -> Steps[None]:
        victim, harm.gauge = harm.victim, "nonlethal"
        fight.adjust(victim, "nonlethal", victim.nonlethal + harm.amount)
        yield from SETTLE.fire(fight, victim)
        if 2 * harm.amount >= victim.hp:
            yield from SHOCK.run(fight, victim)

    @SETTLE
    def beaten_senseless(self, fight: Fight, me: Fighter) -> Steps[None] | None:
        beaten = me.standing and me.nonlethal >= me.hp
        return afflict_for(fight, me, "knocked-out", self.rounds) if beaten else None

    @EXPIRED.only("knocked-out")
    def come_round(self, fight: Fight, held: HeldEffect) -> None:
        fight.adjust(held.bearer, "nonlethal", 0)

    @VETO.only("knockout")
    def with_the_flat(self, fight: Fight, option: Option) -> Objections:
        if self.any_weapon:
            yield Waiver("not-blunt")


class DamageTypes(Rule):
    id = "coc.damage-types"
    replaces = ("coc.base.resistances",)

    @HARM
    def in_equal_parts(self, fight: Fight, harm: Harm) -> Terms:
        return resistance(fight, harm, harm.types)


class KeeperGear(Rule):
    id = "coc.keeper-gear"

    heavy_from: Ruling[Measure] = 4.0

    @STRUCK
    def notice_material(self, fight: Fight, harm: Harm) -> None:
        if material := _bane(harm):
            fight.say("bane", harm.victim, name=game_data.word(material))

    @SHARE_TAKEN
    def no_resisting_it(self, fight: Fight, harm: Harm, share: Fraction) -> Fraction:
        return max(share, Fraction(1)) if _bane(harm) else share

    @HEAVY
    def weight(self, fight: Fight, attack: Attack, heavy: bool) -> bool:
        return heavy or (not attack.weapon.ranged and attack.weapon.weight >= self.heavy_from)


def _bane(harm: Harm) -> str:
    """The weapon's material, if the victim is vulnerable to it."""
    if not (material := harm.attack.weapon.material if harm.attack else ""):
        return ""
    vulnerable = game_data.word(material) in map(game_data.word, harm.victim.vulnerable_to)
    return material if vulnerable else ""
