"""House rules for head butts and the martial skills."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated

from msgspec.structs import replace

from gunbai.dice.notation import Dice
from gunbai.engine.decisions.decision import Decision
from gunbai.engine.decisions.options import Option, Preview
from gunbai.engine.decisions.params import Pick
from gunbai.engine.rules.hook_points import VETO
from gunbai.engine.rules.hooks import Steps
from gunbai.engine.rules.rule import Count, Positive, Rule, Ruling, only_with
from gunbai.engine.rules.tally import Terms, Waiver, add, raised_to
from gunbai.engine.rules.vetoes import Veto, Vetoes
from gunbai.games.cthulhu import hook_points
from gunbai.games.cthulhu.action_costs import ACTION, record_skills_used
from gunbai.games.cthulhu.attacks import (
    UntargetedAttack,
    attack_option,
    attack_with,
    deal_damage,
    incoming,
    make_attacks,
    preview_attack,
    preview_hit,
)
from gunbai.games.cthulhu.base.martial_arts import best_school, martial_parries, martial_skill
from gunbai.games.cthulhu.fighter import Fight, Fighter
from gunbai.games.cthulhu.gear import Weapon
from gunbai.games.cthulhu.hook_points import Attack, Check, ContestValue, WeaponUse
from gunbai.games.cthulhu.skills import HEAD_BUTT, MARTIAL_ARTS, canonical

DUAL_WIELDING = "二刀流"
WEAPON_ART = "武器術"


def _head_butt(me: Fighter) -> Weapon | None:
    return next((weapon for weapon in me.weapons if weapon.skill == HEAD_BUTT), None)


def _martial_arts(fight: Fight, me: Fighter) -> str:
    return hook_points.MARTIAL_SCHOOL.of(fight, me, best_school(me, (MARTIAL_ARTS,)))


class GrappleHeadButt(Rule):
    id = "coc.grapple-headbutt"

    @hook_points.LANDED.only("grapple")
    def offer_head_butt(self, fight: Fight, attack: Attack) -> Steps[None]:
        me, victim, head = attack.attacker, attack.target, _head_butt(attack.attacker)
        if not (head and attack.check and victim.standing and me.reaches(victim, head.reach)):
            return
        if attack.check.roll <= me.skill_with(head):
            blow = replace(attack, weapon=head, goal="wound", parry_or_block=None)
            butt = Option("follow-up", partial(self._land_head_butt, fight, blow), tags=ACTION)
            butt.preview = partial(preview_hit, fight, blow)
            about = {"target": victim.id, "roll": attack.check.roll, "value": me.skill_with(head)}
            yield from fight.ask(Decision(fight, "follow-up", me, options=[butt], about=about))

    @VETO.only("follow-up")
    def allow_while_held(self, fight: Fight, option: Option) -> Vetoes:
        yield Waiver("held")

    def _land_head_butt(self, fight: Fight, blow: Attack) -> Steps[None]:
        fight.say("followed-up", blow.attacker, blow.target)
        return deal_damage(fight, blow)


class HeldHeadButt(Rule):
    id = "coc.held-headbutt"
    makes_exceptions_to = ("coc.base.grapple",)

    @VETO.only("attack", "knockout")
    def allow_while_held(self, fight: Fight, option: Option) -> Vetoes:
        if "held" in option.actor.effects and option.actor.weapon(option.item).skill == HEAD_BUTT:
            yield Waiver("held")


class MartialDie(Rule):
    id = "coc.martial-die"
    replaces = ("coc.base.martial-damage",)

    @hook_points.DAMAGE
    def one_more_die(self, fight: Fight, attack: Attack) -> Terms:
        groups = attack.weapon.damage.dice.groups
        if groups and (skill := martial_skill(fight, attack)):
            die, art = Dice.of(1, groups[0][1]), _weapon_art(attack.attacker, attack.weapon)
            by_art = art and attack.attacker.skill(art) == skill
            yield add("weapon-art-die" if by_art else "martial-die", die, skill)


class MartialMerge(Rule):
    id = "coc.martial-merge"
    requires = ("coc.base.martial-arts",)
    overrides = ("coc.base.martial-arts/schools",)

    @hook_points.MARTIAL_SKILL.only("unarmed", "grapple")
    def best_of_all_schools(self, fight: Fight, use: WeaponUse) -> Terms:
        school = best_school(use.who)
        yield raised_to("skill", use.who.skill(school), school)

    @hook_points.MARTIAL_SCHOOL
    def highest_school(self, fight: Fight, me: Fighter, skill: str) -> str:
        return best_school(me)


class MartialGrapple(Rule):
    id = "coc.martial-grapple"

    divisor: Positive = 5

    @hook_points.CONTEST_VALUE.only("grapple")
    def martial_bonus(self, fight: Fight, contestant: ContestValue) -> Terms:
        value = contestant.who.skill(_martial_arts(fight, contestant.who))
        if value >= self.divisor:
            yield add("martial-grapple", value // self.divisor, f"{value}÷{self.divisor}")


class LimitedMartialParry(Rule):
    id = "coc.martial-parry"
    requires = ("coc.base.parry",)
    replaces = ("coc.base.martial-parry",)

    needs_naming: Annotated[Ruling[bool], only_with("coc.base.named-parry")] = False

    @hook_points.DEFENCE.only("martial-parry")
    def offer(self, fight: Fight, attack: Attack) -> Iterator[Option]:
        return martial_parries(fight, attack, _martial_arts(fight, attack.target))

    @VETO.only("martial-parry")
    def limit_to_fists_and_knives(self, fight: Fight, option: Option) -> Vetoes:
        weapon = incoming(option).weapon
        if not (weapon.bare_handed or weapon.short_blade):
            yield Veto("not-fist-or-knife")
        if not self.needs_naming:
            yield Waiver("unnamed")


class WeaponArts(Rule):
    id = "coc.weapon-arts"
    requires = ("coc.martial-die",)

    @hook_points.MARTIAL_SKILL.only("melee", "thrown")
    def weapon_art_skill(self, fight: Fight, use: WeaponUse) -> Terms:
        if art := _weapon_art(use.who, use.weapon):
            yield raised_to("skill", use.who.skill(art), art)


def _weapon_art(me: Fighter, weapon: Weapon) -> str:
    """The best that they have for this weapon, if any."""
    arts = (canonical(f"{WEAPON_ART}（{name}）") for name in (weapon.name, weapon.like, weapon.skill) if name)
    return max((art for art in arts if art in me.skills), key=me.skill, default="")


class DualWield(Rule):
    id = "coc.dual-wield"

    needs: Ruling[Count] = 20
    expert: Ruling[Count] = 60

    @hook_points.TURN.only("dual-wield")
    def offer(self, fight: Fight, me: Fighter) -> Iterator[Option]:
        if me.skill(DUAL_WIELDING) < self.needs:
            return
        light = [one for one in me.weapons if one.hands == 1 and not one.body_part and not one.problem]
        light.sort(key=lambda weapon: weapon.place != "hand")
        for main in light if len(light) >= 2 else ():
            others = [weapon for weapon in light if weapon is not main]
            option = attack_option(
                fight, "dual-wield", me, _main_and_off_hand(me, main, others[0]), minor=main is not light[0]
            )
            option.params += (Pick("off_hand", [weapon.name for weapon in others]),)
            option.perform, option.uses = partial(self._attack, fight, me, main), ()
            option.preview = partial(self._preview, fight, me, main)
            yield option

    def _attack(self, fight: Fight, me: Fighter, main: Weapon, target: Fighter, off_hand: str) -> Steps[None]:
        off = me.weapon(off_hand)
        yield from make_attacks(fight, _main_and_off_hand(me, main, off), target=target)
        record_skills_used(fight, me, (main.skill, off.skill))

    def _preview(self, fight: Fight, me: Fighter, main: Weapon, target: Fighter, off_hand: str) -> Preview:
        return preview_attack(fight, _main_and_off_hand(me, main, me.weapon(off_hand))[0](target))

    @hook_points.CHANCE.only("attack")
    def attack_penalty(self, fight: Fight, check: Check) -> Terms:
        if hand := _hand(check.attack):
            yield add(hand, -check.starting_value)
            if check.who.skill(DUAL_WIELDING) >= self.expert:
                yield Waiver("main-hand")

    @hook_points.DAMAGE
    def damage_penalty(self, fight: Fight, attack: Attack) -> Terms:
        if _hand(attack):
            yield add("dual-wield", -attack.weapon.damage.dice.count)


def _main_and_off_hand(me: Fighter, main: Weapon, off: Weapon) -> list[UntargetedAttack]:
    return [attack_with(me, main, "paired", "main-hand"), attack_with(me, off, "paired", "off-hand")]


def _hand(attack: Attack | None) -> str | None:
    return next((hand for hand in ("main-hand", "off-hand") if attack and hand in attack.manner), None)
