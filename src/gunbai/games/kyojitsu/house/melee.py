"""Attacks with a weapon, with the body, with a technique, and the quick one in between."""

from collections.abc import Iterator

from gunbai.engine.rules.hook_points import ATTACKING, HARM
from gunbai.engine.rules.rule import Modifier
from gunbai.engine.rules.tally import Terms, add
from gunbai.engine.rules.vetoes import Objections, Veto
from gunbai.engine.state import Duration, Effect
from gunbai.games.kyojitsu.actions.action_base import Proposal
from gunbai.games.kyojitsu.actions.melee_actions import (
    MELEE,
    Blow,
    armed_attack,
    best_weapon,
    handling,
    weapon_of,
)
from gunbai.games.kyojitsu.attacks import anticipated
from gunbai.games.kyojitsu.fighter import Fight, Fighter
from gunbai.games.kyojitsu.gear import Technique, Weapon
from gunbai.games.kyojitsu.harm import percent_more
from gunbai.games.kyojitsu.hook_points import (
    ACTED,
    CHANCE,
    DAMAGE,
    DEFENDABLE,
    REAL_ACTION,
    Act,
    Attack,
    Check,
    Harm,
)
from gunbai.games.kyojitsu.notation import BOTH, FREE, Cost

_SPENT = "quick-attack"


class WeaponAttack(Blow):
    id = "kj.weapon-attack"


class UnarmedAttack(Blow):
    id = "kj.unarmed-attack"

    def weapon(self, me: Fighter) -> Weapon | None:
        return me.natural_weapon

    def proposals(self, fight: Fight, me: Fighter) -> Iterator[Proposal]:
        for proposal in super().proposals(fight, me):
            proposal.rare = best_weapon(me) is not me.natural_weapon and not me.bestial
            yield proposal


class TechniqueAttack(Blow):
    """A technique with a form of its own is an attack; any other is added to one."""

    id = "kj.technique-attack"

    def proposals(self, fight: Fight, me: Fighter) -> Iterator[Proposal]:
        for technique in me.techniques:
            weapon = me.natural_weapon if technique.weapons == ("unarmed",) else best_weapon(me)
            if technique.use != "attack" or weapon.kind not in (technique.weapons or (weapon.kind,)):
                continue
            if technique.form:
                proposal = self.proposal(fight, me, weapon, technique.form)
                yield Proposal(
                    technique.name, proposal.params, technique.cost or weapon.attack, proposal.traits
                )
            else:
                yield Proposal(technique.name, cost=technique.cost or FREE, rides_on=handling(weapon))

    def attack(self, fight: Fight, act: Act) -> Attack:
        technique = act.me.technique(act.deed.item)
        assert technique.form
        attack = armed_attack(fight, act, weapon_of(act), technique.form)
        attack.name = technique.name
        return attack

    @ATTACKING.own
    def after_effect(self, fight: Fight, attack: Attack) -> None:
        attack.inflicts = self._used_in(attack).inflicts

    @CHANCE.own
    def precision(self, fight: Fight, check: Check) -> Terms:
        if check.attack:
            technique = self._used_in(check.attack)
            yield add("technique", technique.chance, technique.name)

    @DAMAGE.own
    def force(self, fight: Fight, attack: Attack) -> Terms:
        if lethality := (technique := self._used_in(attack)).lethality:
            yield percent_more("technique", lethality, technique.name)

    @HARM.own
    def pierce(self, fight: Fight, harm: Harm) -> Terms:
        if harm.attack:
            technique = self._used_in(harm.attack)
            yield add("technique", min(technique.pierce, harm.victim.armor.against(harm.way)), technique.name)

    def _used_in(self, attack: Attack) -> Technique:
        deed = attack.deed
        return attack.attacker.technique(
            (deed if deed.verb == self.own_key else deed.rider(self.own_key) or deed).item
        )


class QuickAttack(Blow):
    id = "kj.quick-attack"
    timing = "light"
    traits = (*MELEE, "snap", "noted")

    cost: Cost = BOTH
    lethality: Modifier = -50

    def weapon(self, me: Fighter) -> Weapon | None:
        return best_weapon(me)

    def objections(self, fight: Fight, act: Act) -> Objections:
        if _SPENT in act.me.effects:
            yield Veto("one-quick-attack")

    @ACTED.own
    def spent(self, fight: Fight, act: Act) -> None:
        fight.begin(act.me, Effect(_SPENT, Duration(REAL_ACTION), quiet=True, secret=True))

    @DAMAGE.own
    def light_blow(self, fight: Fight, attack: Attack) -> Terms:
        yield percent_more(self.own_key, self.lethality)

    @DEFENDABLE.own
    def too_quick(self, fight: Fight, attack: Attack) -> Objections:
        if not anticipated(fight, attack.target, attack.attacker, self.own_key):
            yield Veto("too-quick")
