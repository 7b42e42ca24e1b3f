"""The four options that can be added to an attack, one at a time."""

from typing import Literal

from msgspec import field
from msgspec.structs import replace

from gunbai.engine.decisions.params import Param, Pick
from gunbai.engine.effects import Duration, Effect
from gunbai.engine.rules.hook_points import ATTACKING, EXPIRED, HURT, STRUCK, HeldEffect
from gunbai.engine.rules.hooks import Steps
from gunbai.engine.rules.rule import Count, Modifier, Positive, Ruling
from gunbai.engine.rules.tally import Terms, Waiver, add
from gunbai.engine.rules.vetoes import Veto, Vetoes
from gunbai.games.kyojitsu import hook_points
from gunbai.games.kyojitsu.actions.action_base import attempt, say_failed
from gunbai.games.kyojitsu.actions.action_kinds import AddOnRule
from gunbai.games.kyojitsu.actions.melee_actions import weapon_of
from gunbai.games.kyojitsu.board.positions import ANYWHERE, allies, targets_within
from gunbai.games.kyojitsu.checks import check_of, roll
from gunbai.games.kyojitsu.fighter import Action, Fight, Fighter
from gunbai.games.kyojitsu.harm import knock_off_balance, percent_more, take_in_hand
from gunbai.games.kyojitsu.hook_points import PHASE, TURN, ActionUse, Attack, Check, Harm
from gunbai.games.kyojitsu.notation import FREE, LIGHT, Cost
from gunbai.text.phrases import phrase

Part = Literal["head", "arm", "leg"]
_OPTION = ("combat-option",)
_LED, _IN_STEP = "led", "in-step"


class PowerBlow(AddOnRule):
    id = "kj.power-blow"
    traits = _OPTION
    adds_to = ("melee", "hostile")

    cost: Cost = FREE
    phases: Positive = 6
    lethality: Ruling[Modifier] = 30
    evasion: Ruling[Modifier] = -20

    @hook_points.DAMAGE.own
    def damage_bonus(self, fight: Fight, attack: Attack) -> Terms:
        yield percent_more(self.own_key, self.lethality)

    @ATTACKING.own
    def start_evasion_penalty(self, fight: Fight, attack: Attack) -> None:
        fight.begin(attack.attacker, Effect(self.own_key, Duration(PHASE, self.phases)))

    @hook_points.CHANCE.only("evasion", "magic_evasion")
    def evasion_penalty(self, fight: Fight, check: Check) -> Terms:
        if self.own_key in check.who.effects:
            yield add(self.own_key, self.evasion)


class CalledShot(AddOnRule):
    """A wound to the head is worse, one to the arm may disarm, and one to the leg may bring down."""

    id = "kj.called-shot"
    traits = _OPTION
    adds_to = ("melee", "missile", "hostile")

    cost: Cost = FREE
    penalties: Ruling[dict[Part, Modifier]] = field(
        default_factory=lambda: {"head": -30, "arm": -20, "leg": -20}
    )
    head: Ruling[Modifier] = 50

    def params(self, fight: Fight, me: Fighter) -> tuple[Param, ...]:
        return (Pick("part", list(self.penalties), "part"),)

    def vetoes(self, fight: Fight, use: ActionUse) -> Vetoes:
        if use.parent and "blast" in use.parent.traits:
            yield Veto("area")

    @hook_points.CHANCE.own
    def hit_penalty(self, fight: Fight, check: Check) -> Terms:
        if check.attack and (part := self._part(check.attack)):
            yield add(self.own_key, self.penalties[part], phrase(f"part-{part}"))

    @hook_points.DAMAGE.own
    def head_damage_bonus(self, fight: Fight, attack: Attack) -> Terms:
        if self._part(attack) == "head":
            yield percent_more(self.own_key, self.head, phrase("part-head"))
            yield Waiver("cap")

    @HURT.own
    def disarm_or_fell(self, fight: Fight, harm: Harm) -> Steps[None]:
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
            yield from knock_off_balance(fight, victim, "kneeling")

    def _part(self, attack: Attack) -> Part | None:
        add_on = attack.action.add_on(self.own_key)
        return add_on.args["part"] if add_on else None


class StunBlow(AddOnRule):
    id = "kj.stun-blow"
    traits = _OPTION
    adds_to = ("melee",)

    cost: Cost = FREE
    shock: Ruling[Modifier] = 20
    heavy: Ruling[Count] = 4

    def vetoes(self, fight: Fight, use: ActionUse) -> Vetoes:
        weapon = weapon_of(ActionUse(use.me, use.parent or use.action))
        if weapon.kind not in ("club", "staff", "unarmed") and weapon.weight < self.heavy:
            yield Veto("not-blunt")

    @hook_points.DAMAGE.own
    def shock_bonus(self, fight: Fight, attack: Attack) -> Terms:
        yield percent_more(self.own_key, self.shock)

    @STRUCK.own
    def deal_shock_instead(self, fight: Fight, harm: Harm) -> None:
        harm.gauge = "shock"


class JointAttack(AddOnRule):
    """The attack follows the ally's real action or attack, in this phase or before the next real turn."""

    id = "kj.joint-attack"
    traits = _OPTION
    adds_to = ("attack",)

    cost: Cost = LIGHT
    defence: Ruling[Modifier] = -20

    def applies(self, fight: Fight, me: Fighter) -> bool:
        return bool(allies(fight, me))

    def params(self, fight: Fight, me: Fighter) -> tuple[Param, ...]:
        return (replace(targets_within(fight, me, ANYWHERE, allies(fight, me)), name="ally"),)

    def vetoes(self, fight: Fight, use: ActionUse) -> Vetoes:
        if not use.me.skills.teamwork:
            yield Veto("unskilled", {"score": phrase("score-teamwork")})
        if use.parent and (use.parent.timing != "real" or use.parent.carried):
            yield Veto("not-a-real-attack")

    @hook_points.ACTING.own
    def wait_for_ally(self, fight: Fight, use: ActionUse) -> None:
        add_on = use.action.add_on(self.own_key)
        if not (add_on and add_on.target and use.action.timing == "real"):
            return
        ally = fight[add_on.target]
        if _LED in ally.done and not any(move.carried for move in ally.active_moves):
            use.action.traits += (_IN_STEP,) if f"{_LED}:{use.action.target}" in ally.done else ()
        elif not self._waits_for(ally, use.me):
            use.postponed = True
            use.me.pending[self.own_key] = use.action
            fight.begin(use.me, Effect(self.own_key, Duration(TURN), add_on.target, secret=True))

    @hook_points.ACTED.only("real", "attack")
    def follow_ally(self, fight: Fight, lead: ActionUse) -> Steps[None]:
        lead.me.mark(_LED)
        if "attack" in lead.action.traits:
            lead.me.mark(f"{_LED}:{lead.action.target}")
        for me in allies(fight, lead.me):
            if self._waits_for(me, lead.me):
                fight.end(me, self.own_key)
                yield from attempt(fight, me, _in_step(me.pending[self.own_key], lead.action))

    @EXPIRED.own
    def give_up_waiting(self, fight: Fight, held: HeldEffect) -> None:
        say_failed(fight, held.bearer, held.bearer.pending[self.own_key], phrase("veto-ally-never-acted"))

    @hook_points.CHANCE.only("defence")
    def defence_penalty(self, fight: Fight, check: Check) -> Terms:
        if check.attack and _IN_STEP in check.attack.action.traits:
            yield add(self.own_key, self.defence)

    def _waits_for(self, me: Fighter, ally: Fighter) -> bool:
        return self.own_key in me.effects and me.effects[self.own_key].target == ally.id


def _in_step(action: Action, lead: Action) -> Action:
    together = "attack" in lead.traits and lead.target == action.target
    return replace(action, timing="free", traits=action.traits + ((_IN_STEP,) if together else ()))
