"""The four options that can be added to an attack, one at a time."""

from typing import Literal

from msgspec import field
from msgspec.structs import replace

from gunbai.engine.decisions.params import Param, Pick
from gunbai.engine.rules.hook_points import ATTACKING, HURT, STRUCK
from gunbai.engine.rules.hooks import Steps
from gunbai.engine.rules.rule import Count, Modifier, Positive, Ruling
from gunbai.engine.rules.tally import Terms, Waiver, add
from gunbai.engine.rules.vetoes import Objections, Veto
from gunbai.engine.state import Duration, Effect
from gunbai.games.kyojitsu.actions.action_base import attempt
from gunbai.games.kyojitsu.actions.action_kinds import Rider
from gunbai.games.kyojitsu.actions.melee_actions import weapon_of
from gunbai.games.kyojitsu.board.positions import ANYWHERE, allies, within
from gunbai.games.kyojitsu.checks import check_of, roll
from gunbai.games.kyojitsu.fighter import Deed, Fight, Fighter
from gunbai.games.kyojitsu.harm import percent_more, take_in_hand, upset
from gunbai.games.kyojitsu.hook_points import (
    ACTED,
    ACTING,
    CHANCE,
    DAMAGE,
    PHASE,
    TURN,
    Act,
    Attack,
    Check,
    Harm,
)
from gunbai.games.kyojitsu.notation import FREE, LIGHT, Cost
from gunbai.text.phrases import phrase

Part = Literal["head", "arm", "leg"]
_OPTION = ("combat-option", "noted")
_LED, _IN_STEP = "led", "in-step"


class PowerBlow(Rider):
    id = "kj.power-blow"
    traits = _OPTION
    rides_on = ("melee", "hostile")

    cost: Cost = FREE
    phases: Positive = 6
    lethality: Ruling[Modifier] = 30
    evasion: Ruling[Modifier] = -20

    @DAMAGE.own
    def all_ones_might(self, fight: Fight, attack: Attack) -> Terms:
        yield percent_more(self.own_key, self.lethality)

    @ATTACKING.own
    def overreach(self, fight: Fight, attack: Attack) -> None:
        fight.begin(attack.attacker, Effect(self.own_key, Duration(PHASE, self.phases)))

    @CHANCE.only("evasion", "magic_evasion")
    def wide_open(self, fight: Fight, check: Check) -> Terms:
        if self.own_key in check.who.effects:
            yield add(self.own_key, self.evasion)


class CalledShot(Rider):
    """A wound to the head is worse, one to the arm may disarm, and one to the leg may bring down."""

    id = "kj.called-shot"
    traits = _OPTION
    rides_on = ("melee", "missile", "hostile")

    cost: Cost = FREE
    penalties: Ruling[dict[Part, Modifier]] = field(
        default_factory=lambda: {"head": -30, "arm": -20, "leg": -20}
    )
    head: Ruling[Modifier] = 50

    def blanks(self, fight: Fight, me: Fighter) -> tuple[Param, ...]:
        return (Pick("part", list(self.penalties), "part"),)

    def objections(self, fight: Fight, act: Act) -> Objections:
        if act.host and "blast" in act.host.traits:
            yield Veto("area")

    @CHANCE.own
    def small_target(self, fight: Fight, check: Check) -> Terms:
        if check.attack and (part := self._part(check.attack)):
            yield add(self.own_key, self.penalties[part], phrase(f"part-{part}"))

    @DAMAGE.own
    def vital(self, fight: Fight, attack: Attack) -> Terms:
        if self._part(attack) == "head":
            yield percent_more(self.own_key, self.head, phrase("part-head"))
            yield Waiver("cap")

    @HURT.own
    def maimed(self, fight: Fight, harm: Harm) -> Steps[None]:
        victim = harm.victim
        part = self._part(harm.attack) if harm.attack and victim.standing else None
        if (
            part == "arm"
            and victim.weapon
            and not (yield from roll(fight, check_of(victim, "grip", "strength")))
        ):
            fight.say("drops", victim, item=victim.wielding)
            yield from take_in_hand(fight, victim, None)
        elif part == "leg" and not (yield from roll(fight, check_of(victim, "kneeling", "stamina"))):
            yield from upset(fight, victim, "kneeling")

    def _part(self, attack: Attack) -> Part | None:
        rider = attack.deed.rider(self.own_key)
        return rider.blanks["part"] if rider else None


class StunBlow(Rider):
    id = "kj.stun-blow"
    traits = _OPTION
    rides_on = ("melee",)

    cost: Cost = FREE
    shock: Ruling[Modifier] = 20
    heavy: Ruling[Count] = 4

    def objections(self, fight: Fight, act: Act) -> Objections:
        weapon = weapon_of(Act(act.me, act.host or act.deed))
        if weapon.kind not in ("club", "staff", "unarmed") and weapon.weight < self.heavy:
            yield Veto("not-blunt")

    @DAMAGE.own
    def jarring(self, fight: Fight, attack: Attack) -> Terms:
        yield percent_more(self.own_key, self.shock)

    @STRUCK.own
    def no_wound(self, fight: Fight, harm: Harm) -> None:
        harm.gauge = "shock"


class JointAttack(Rider):
    """The attack follows the ally's real action or attack, in this phase or before the next real turn."""

    id = "kj.joint-attack"
    traits = _OPTION
    rides_on = ("attack",)

    cost: Cost = LIGHT
    defence: Ruling[Modifier] = -20

    def applies(self, fight: Fight, me: Fighter) -> bool:
        return bool(allies(fight, me))

    def blanks(self, fight: Fight, me: Fighter) -> tuple[Param, ...]:
        return (replace(within(fight, me, ANYWHERE, allies(fight, me)), name="ally"),)

    def objections(self, fight: Fight, act: Act) -> Objections:
        if not act.me.skills.teamwork:
            yield Veto("unskilled", {"score": phrase("score-teamwork")})
        if act.host and (act.host.timing != "real" or act.host.carried):
            yield Veto("not-a-real-attack")

    @ACTING.own
    def hold_back(self, fight: Fight, act: Act) -> None:
        rider = act.deed.rider(self.own_key)
        if not (rider and rider.target and act.deed.timing == "real"):
            return
        ally = fight[rider.target]
        if _LED in ally.done and not any(journey.carried for journey in ally.journeys):
            act.deed.traits += (_IN_STEP,) if f"{_LED}:{act.deed.target}" in ally.done else ()
        elif not self._waits_for(ally, act.me):
            act.postponed = True
            act.me.pending[self.own_key] = act.deed
            fight.begin(act.me, Effect(self.own_key, Duration(TURN), rider.target, secret=True))

    @ACTED.only("real", "attack")
    def follow_up(self, fight: Fight, lead: Act) -> Steps[None]:
        lead.me.mark(_LED)
        if "attack" in lead.deed.traits:
            lead.me.mark(f"{_LED}:{lead.deed.target}")
        for me in allies(fight, lead.me):
            if self._waits_for(me, lead.me):
                fight.end(me, self.own_key)
                yield from attempt(fight, me, _in_step(me.pending[self.own_key], lead.deed))

    @CHANCE.only("defence")
    def from_two_sides(self, fight: Fight, check: Check) -> Terms:
        if check.attack and _IN_STEP in check.attack.deed.traits:
            yield add(self.own_key, self.defence)

    def _waits_for(self, me: Fighter, ally: Fighter) -> bool:
        return self.own_key in me.effects and me.effects[self.own_key].target == ally.id


def _in_step(deed: Deed, lead: Deed) -> Deed:
    together = "attack" in lead.traits and lead.target == deed.target
    return replace(deed, timing="free", traits=deed.traits + ((_IN_STEP,) if together else ()))
