"""The spells that last."""

from gunbai.engine.rules import Measure, Modifier, Positive, Recalled, Ruling
from gunbai.engine.state import ARMS_LENGTH
from gunbai.engine.tally import Terms, add, times
from gunbai.games.swordworld.adventurer import Adventurer, Fight
from gunbai.games.swordworld.points import AGILITY, BONUS, HARM, POWER, SCORE, Check, Harm, Rating
from gunbai.games.swordworld.spell import Enchantment

_BY_TOUCH = ("targets", "duration", "boost")
_POWER_PER_POINT = 5
"""A monster has no rating to raise, so it gains a point of damage for this much power."""


class WeaponEnchantment(Enchantment):
    range: Ruling[Measure] = 10.0
    power: Recalled[Modifier] = 5

    @POWER.only("damage")
    def stronger(self, fight: Fight, rating: Rating) -> Terms:
        if self.on(rating.who):
            yield add("spell", self.power, self.title)

    @BONUS.only("damage")
    def stronger_claws(self, fight: Fight, rating: Rating) -> Terms:
        if self.on(rating.who) and rating.who.monster:
            yield add("spell", self.power // _POWER_PER_POINT, self.title)


class EnchantWeapon(WeaponEnchantment):
    id = "sw.base.enchant-weapon"
    spell = "エンチャント・ウェポン"
    rival = "ファイア・ウェポン"

    cost: Recalled[Positive] = 3


class FireWeapon(WeaponEnchantment):
    id = "sw.base.fire-weapon"
    spell = "ファイア・ウェポン"
    rival = "エンチャント・ウェポン"

    level: Recalled[Positive] = 2
    cost: Recalled[Positive] = 6
    power: Recalled[Modifier] = 10


class Protection(Enchantment):
    id = "sw.base.protection"
    spell = "プロテクション"

    cost: Recalled[Positive] = 3
    range: Ruling[Measure] = 10.0
    damage_taken: Recalled[Modifier] = -1

    @HARM.only("blow", "spell")
    def soften(self, fight: Fight, harm: Harm) -> Terms:
        if self.on(harm.victim):
            yield add("spell", self.damage_taken, self.title)


class CounterMagic(Enchantment):
    id = "sw.base.counter-magic"
    spell = "カウンター・マジック"

    cost: Recalled[Positive] = 3
    range: Ruling[Measure] = 10.0
    resistance: Recalled[Modifier] = 2

    @SCORE.only("resistance")
    def steel(self, fight: Fight, check: Check) -> Terms:
        if self.on(check.who):
            yield add("spell", self.resistance, self.title)


class Quickness(Enchantment):
    id = "sw.base.quickness"
    spell = "クイックネス"
    expansions = _BY_TOUCH

    level: Ruling[Positive] = 3
    cost: Ruling[Positive] = 9
    range: Recalled[Measure] = ARMS_LENGTH
    agility: Recalled[Modifier] = 6

    @AGILITY
    def quicker(self, fight: Fight, me: Adventurer) -> Terms:
        if self.on(me):
            yield add("spell", self.agility, self.title)


class Slow(Enchantment):
    id = "sw.base.slow"
    spell = "スロウ"
    cancels = "ヘイスト"
    hostile = True
    resisted = "negates"

    level: Ruling[Positive] = 5
    cost: Ruling[Positive] = 15
    range: Ruling[Measure] = 30.0

    @AGILITY
    def halved(self, fight: Fight, me: Adventurer) -> Terms:
        if self.on(me):
            yield times("spell", 1, 2, self.title)


class Haste(Enchantment):
    id = "sw.base.haste"
    spell = "ヘイスト"
    cancels = "スロウ"
    expansions = _BY_TOUCH

    level: Ruling[Positive] = 5
    cost: Ruling[Positive] = 20
    range: Ruling[Measure] = ARMS_LENGTH

    @AGILITY
    def doubled(self, fight: Fight, me: Adventurer) -> Terms:
        if self.on(me):
            yield times("spell", 2, 1, self.title)
