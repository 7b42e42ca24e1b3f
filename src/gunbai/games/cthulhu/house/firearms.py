"""House rules for guns."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated

from gunbai.engine.decisions.options import Option
from gunbai.engine.rules.hook_points import CONSEQUENCES, COST, TAKING, VETO
from gunbai.engine.rules.rule import Positive, Rule, Ruling, only_with
from gunbai.engine.rules.tally import Terms, times
from gunbai.engine.rules.vetoes import Veto, Vetoes
from gunbai.games.cthulhu import hook_points
from gunbai.games.cthulhu.action_costs import (
    ACTION,
    FREE_ACTION,
    FREE_OF_COST,
    STANDARD,
    free_attack_tags,
    in_opening,
)
from gunbai.games.cthulhu.attacks import attack_option, attack_with, wield
from gunbai.games.cthulhu.base.firearms import guns, is_aimed, shot_in, take_aim
from gunbai.games.cthulhu.base.melee import weapon_skill
from gunbai.games.cthulhu.fighter import Fight, Fighter
from gunbai.games.cthulhu.gear import Weapon
from gunbai.games.cthulhu.hook_points import Attack, Check, WeaponUse
from gunbai.text.phrases import Phrase, phrase


class PointBlankBySkill(Rule):
    id = "coc.point-blank"
    requires = ("coc.base.ranges",)
    overrides = ("coc.base.ranges/dex_per_metre",)

    skill_per_metre: Positive = 10

    @hook_points.POINT_BLANK
    def by_weapon_and_skill(self, fight: Fight, use: WeaponUse, metres: float) -> float:
        gun = use.weapon
        if gun.point_blank is not None:
            return gun.point_blank
        return weapon_skill(fight, use.who, gun) / self.skill_per_metre


class Aim(Rule):
    id = "coc.aim"
    overrides = ("coc.base.firearms/stays_aimed",)

    unaimed_divisor: Ruling[Positive] = 5
    firing_keeps_aim: Ruling[bool] = True
    covers_both_hands: Annotated[Ruling[bool], only_with("coc.dual-wield")] = False

    @hook_points.FREE.only("aim")
    def offer_for_handguns(self, fight: Fight, me: Fighter) -> Iterator[Option]:
        return (_aim(fight, me, gun, FREE_ACTION, FREE_OF_COST) for gun in _unaimed(me) if gun.handgun)

    @hook_points.TURN.only("aim")
    def offer_for_long_guns(self, fight: Fight, me: Fighter) -> Iterator[Option]:
        return (_aim(fight, me, gun, ACTION, STANDARD) for gun in _unaimed(me) if not gun.handgun)

    @hook_points.CHANCE.only("attack")
    def unaimed_penalty(self, fight: Fight, check: Check) -> Terms:
        shot = shot_in(check)
        if not shot or not shot.manner.isdisjoint(("aimed", "wild")):
            return
        in_step = self.covers_both_hands and "paired" in shot.manner and "aimed" in check.who.effects
        if not (in_step or is_aimed(check.who, shot.weapon)):
            yield times("unaimed", 1, self.unaimed_divisor)

    @VETO.only("careful-aim")
    def forbid_unless_aimed(self, fight: Fight, option: Option) -> Vetoes:
        if not is_aimed(option.actor, option.actor.weapon(option.item)):
            yield Veto("unaimed")

    @hook_points.AIMS_BY_FIRING
    def firing_is_not_aiming(self, fight: Fight, use: WeaponUse, aims: bool) -> bool:
        return False

    @hook_points.ATTACK_ROLLED.only("gun")
    def lose_aim_on_firing(self, fight: Fight, attack: Attack) -> None:
        if not self.firing_keeps_aim:
            fight.end(attack.attacker, "aimed")

    @TAKING.only("action", "defence")
    def lose_aim_on_acting(self, fight: Fight, option: Option) -> None:
        if _spoils_aim(option):
            fight.end(option.actor, "aimed")

    @CONSEQUENCES.only("action", "defence")
    def warn_of_lost_aim(self, fight: Fight, option: Option) -> Iterator[Phrase]:
        if _spoils_aim(option):
            yield phrase("then-lose-aim")


def _unaimed(me: Fighter) -> list[Weapon]:
    return [gun for gun in guns(me) if not is_aimed(me, gun)]


def _aim(fight: Fight, me: Fighter, gun: Weapon, tags: frozenset[str], cost: str) -> Option:
    def aim() -> None:
        wield(fight, me, gun)
        take_aim(fight, me, gun)

    # A handgun can be aimed just as well on one's turn, so that is no reason to stop the round before it.
    return Option("aim", aim, gun.name, tags=tags | {"armed"}, cost=cost, minor=in_opening(fight))


def _spoils_aim(option: Option) -> bool:
    return "aimed" in option.actor.effects and option.tags.isdisjoint(
        ("shot", "free", "waiting", "aim", "still")
    )


class OneActionReload(Rule):
    id = "coc.reload"
    requires = ("coc.base.reloading",)
    replaces = ("coc.base.slow-guns",)
    overrides = ("coc.base.reloading/whole_round",)

    @COST.only("reload")
    def charge_one_action(self, fight: Fight, option: Option, cost: str) -> str:
        return STANDARD

    @hook_points.ATTACK_ROLLED.only("gun")
    def mark_bolt_spent(self, fight: Fight, attack: Attack) -> None:
        attack.weapon.spent = attack.weapon.mechanism == "bolt"

    @VETO.only("shot")
    def forbid_until_bolt_worked(self, fight: Fight, option: Option) -> Vetoes:
        if option.actor.weapon(option.item).spent:
            yield Veto("bolt")

    @hook_points.TURN.only("work-bolt")
    def offer(self, fight: Fight, me: Fighter) -> Iterator[Option]:
        for gun in guns(me):
            if gun.spent:
                work = partial(self._work_bolt, fight, me, gun)
                yield Option("work-bolt", work, gun.name, tags=ACTION | {"armed"}, cost=STANDARD)

    def _work_bolt(self, fight: Fight, me: Fighter, gun: Weapon) -> None:
        wield(fight, me, gun)
        gun.spent = False
        fight.say("worked-bolt", me, item=gun.name)


class PreemptiveShot(Rule):
    id = "coc.preemptive-shot"
    requires = ("coc.preemptive-round",)
    replaces = ("coc.base.aimed-first",)

    bars_dodge: Annotated[Ruling[bool], only_with("coc.base.dodge", "coc.base.attack-or-dodge")] = False
    counts_toward_rate: Ruling[bool] = False

    @hook_points.OPENING.only("first-shot")
    def offer(self, fight: Fight, me: Fighter) -> Iterator[Option]:
        tags = free_attack_tags(self.bars_dodge)
        for gun in guns(me):
            shot = attack_with(me, gun) if self.counts_toward_rate else attack_with(me, gun, "extra")
            yield attack_option(fight, "first-shot", me, [shot], tags=tags, cost=FREE_OF_COST)

    @VETO.only("first-shot")
    def forbid_unless_aimed_earlier(self, fight: Fight, option: Option) -> Vetoes:
        me = option.actor
        if not is_aimed(me, me.weapon(option.item)) or me.effects["aimed"].amount >= fight.state.round:
            yield Veto("not-readied")

    @hook_points.ATTACK_ROLLED.only("gun")
    def mark_shot(self, fight: Fight, attack: Attack) -> None:
        if in_opening(fight):
            attack.attacker.mark("shot-in-opening")

    @VETO.only("shot")
    def forbid_second_shot(self, fight: Fight, option: Option) -> Vetoes:
        if "shot-in-opening" in option.actor.done and in_opening(fight):
            yield Veto("one-shot")
