"""How a bot answers out of turn."""

from gunbai.engine.decisions.bots import first_legal, success_chance
from gunbai.engine.decisions.decision import Decision
from gunbai.engine.decisions.options import PASS, Answer, Option
from gunbai.games.kyojitsu.actions.action_base import can_pay
from gunbai.games.kyojitsu.bots.bot_context import carried_cost, expected_damage, harmless
from gunbai.games.kyojitsu.fighter import Fighter
from gunbai.games.kyojitsu.gear import BOWS
from gunbai.games.kyojitsu.hook_points import ActionUse
from gunbai.games.kyojitsu.notation import Cost

_USUAL_DAMAGE = 8
_LIGHT_POINT, _REAL_POINT, _LOST_ATTACK = 0.03, 0.08, 0.4
"""What each is worth, as a share of a blow. The last is the attack that a move is carrying."""
_RIPOSTES_AFTER = {"unarmed": "deflect", **dict.fromkeys(("spear", "staff", "short-sword"), "weapon-guard")}
"""The defence that gives each kind of weapon a riposte."""


def react(decision: Decision) -> Answer | None:
    me: Fighter = decision.who
    options = [option for option in decision.legal() if option.verb != PASS and not option.amends]
    if not options:
        return None
    match decision.topic:
        case "defence":
            return Answer(max(options, key=lambda option: _defence_value(decision, option)).key)
        case "riposte" | "checking":
            fight, occasion = decision.fight, decision.occasion
            foe = occasion.attacker if decision.topic == "riposte" else occasion.mover
            attacks = [option for option in options if not harmless(fight, me, foe, option)]
            if attacks:
                return Answer(max(attacks, key=lambda option: expected_damage(decision, option)).key)
        case "closing":
            cramped = me.best_weapon.reach.low > 0 or bool(me.weapon and me.weapon.kind in BOWS)
            slide = first_legal(decision, "vary-reach") if me.reach else None
            return slide or (first_legal(decision, "fall-back") if cramped and me.reach else None)
        case "cover":
            cover: ActionUse = decision.occasion
            guards = [option for option in options if option.item != "body"]
            if guards and cover.attack.target.hp < me.hp:
                return Answer(max(guards, key=lambda option: success_chance(decision, option)).key)
    return None


def _defence_value(decision: Decision, option: Option) -> float:
    """The share of the blow that it can be expected to save, less what it costs."""
    me: Fighter = decision.who
    share = 1.0
    softens = "softens" in option.tags and decision.occasion.kind != "charge"
    if softens and "shield-guard" in option.tags and me.shield:
        share = min(1, 2 * me.shield.against(None) / _USUAL_DAMAGE)
    elif softens:
        share = 0.5
    elif option.verb == "leap-clear":
        share = 1.5 if decision.occasion.kind == "area" else 0.4
    share += 0.3 * (_RIPOSTES_AFTER.get(me.best_weapon.kind) in option.tags)
    price = option.price.args if option.price else {}
    cost = Cost(price.get("light", 0), price.get("real", 0))
    loss = cost.light * _LIGHT_POINT + cost.real * _REAL_POINT
    if cost and can_pay(me, carried_cost(me)) and not can_pay(me, cost + carried_cost(me)):
        loss += _LOST_ATTACK
    return share * success_chance(decision, option) / 100 - loss
