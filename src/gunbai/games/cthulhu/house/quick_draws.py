"""House rules for striking in the instant of drawing: iai and the quick draw."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated

from msgspec.structs import replace

from gunbai.engine.decisions.options import Choice, Option
from gunbai.engine.odds.option_odds import odds_of
from gunbai.engine.rules.hook_points import CONSEQUENCES, TAKING, VETO
from gunbai.engine.rules.hooks import Steps
from gunbai.engine.rules.rule import Positive, Rule, Ruling, only_with
from gunbai.engine.rules.vetoes import Veto, Vetoes
from gunbai.engine.views.viewer import Viewer
from gunbai.games.cthulhu import hook_points
from gunbai.games.cthulhu.action_costs import FREE_OF_COST, STANDARD, free_attack_tags, record_skills_used
from gunbai.games.cthulhu.attacks import UntargetedAttack, attack_option, attack_with, make_attack, wield
from gunbai.games.cthulhu.base.melee import weapon_roll_option
from gunbai.games.cthulhu.checks import preview_check, roll_check, skill_check
from gunbai.games.cthulhu.defence_options import parry_option
from gunbai.games.cthulhu.fighter import Fight, Fighter
from gunbai.games.cthulhu.gear import Weapon, WeaponPlace
from gunbai.games.cthulhu.hook_points import Attack, WeaponUse
from gunbai.text.phrases import Phrase, phrase

IAI = "居合"
KATANA = "日本刀"
QUICK_DRAW = "早撃ち"


class DrawingAttack(Rule):
    """A free attack, on one's turn or in answer to a declared one. Its verb is the last part of the id."""

    per_round: Ruling[Positive] = 1
    bars_dodge: Annotated[Ruling[bool], only_with("coc.base.dodge", "coc.base.attack-or-dodge")] = True

    def attacks(self, fight: Fight, me: Fighter, threat: Fighter | None) -> Iterator[Option]:
        raise NotImplementedError

    @hook_points.FREE.own
    def offer(self, fight: Fight, me: Fighter) -> Iterator[Option]:
        return self.attacks(fight, me, None)

    @hook_points.THREAT.own
    def offer_when_attacked(self, fight: Fight, attack: Attack) -> Iterator[Option]:
        return self.attacks(fight, attack.target, attack.attacker)


class Iai(DrawingAttack):
    id = "coc.iai"
    requires = ("coc.base.parry",)

    sheathe_at_once: Ruling[bool] = False

    @hook_points.STARTING_PLACE
    def start_sheathed(self, fight: Fight, use: WeaponUse, place: WeaponPlace) -> WeaponPlace:
        return "sheathed" if any(use.weapon is sword for sword in _swords(use.who)) else place

    @hook_points.DEFENCE.only("iai-parry")
    def offer_parry(self, fight: Fight, attack: Attack) -> Iterator[Option]:
        me = attack.target
        for sword in _swords(me):
            check = partial(skill_check, me, IAI, "parry", attack)
            option = parry_option(fight, attack, "iai-parry", sword, check, "from-the-sheath")
            option.cost = FREE_OF_COST
            yield option

    @TAKING.only("iai-parry")
    def draw_to_parry(self, fight: Fight, option: Option) -> None:
        wield(fight, option.actor, option.actor.weapon(option.item))

    @hook_points.TURN.only("sheathe")
    def offer_to_sheathe(self, fight: Fight, me: Fighter) -> Iterator[Option]:
        for sword in _swords(me):
            if sword.place in ("hand", "carried"):
                yield weapon_roll_option(fight, "sheathe", me, sword, STANDARD, self._sheathe)

    @VETO.only("from-the-sheath")
    def forbid_unless_sheathed(self, fight: Fight, option: Option) -> Vetoes:
        if option.actor.weapon(option.item).place != "sheathed":
            yield Veto("not-sheathed")
        elif option.actor.done.get("from-the-sheath", 0) >= self.per_round:
            yield Veto("used-up")

    @VETO.only("sheathe")
    def forbid_if_just_drawn(self, fight: Fight, option: Option) -> Vetoes:
        if f"drew:{option.item}" in option.actor.done and not self.sheathe_at_once:
            yield Veto("just-drawn")

    def attacks(self, fight: Fight, me: Fighter, threat: Fighter | None) -> Iterator[Option]:
        for sword in _swords(me):
            cut = attack_with(me, sword, skill=IAI)
            tags = free_attack_tags(self.bars_dodge) | {"from-the-sheath"}
            yield attack_option(fight, "iai", me, [cut], tags=tags, cost=FREE_OF_COST, prefer=threat)

    def _sheathe(self, fight: Fight, me: Fighter, sword: Weapon) -> None:
        sword.place = "sheathed"
        fight.say("sheathed", me, item=sword.name)


class QuickDraw(DrawingAttack):
    id = "coc.quick-draw"

    counts_as_aimed: Annotated[Ruling[bool], only_with("coc.aim")] = True

    @VETO.only("quick-draw")
    def limit_per_round(self, fight: Fight, option: Option) -> Vetoes:
        if option.actor.done.get("quick-draw", 0) >= self.per_round:
            yield Veto("used-up")

    @CONSEQUENCES.only("quick-draw")
    def describe_draw_roll(self, fight: Fight, option: Option) -> Iterator[Phrase]:
        me = option.actor

        def draw() -> Steps[None]:
            yield from roll_check(fight, skill_check(me, QUICK_DRAW))

        alone = replace(
            option, perform=draw, preview=lambda: preview_check(fight, skill_check(me, QUICK_DRAW))
        )
        if likely := odds_of(fight, Choice(alone), Viewer(frozenset([me.side]))):
            key = "then-roll-first.may-change" if likely.may_change else "then-roll-first"
            yield phrase(key, skill=QUICK_DRAW, chance=likely.percent)

    def attacks(self, fight: Fight, me: Fighter, threat: Fighter | None) -> Iterator[Option]:
        if not me.has_learnt(QUICK_DRAW):
            return
        manner = ("extra", "aimed") if self.counts_as_aimed else ("extra",)
        for gun in me.weapons:
            if gun.handgun:
                shot, tags = attack_with(me, gun, *manner), free_attack_tags(self.bars_dodge)
                option = attack_option(
                    fight, "quick-draw", me, [shot], tags=tags, cost=FREE_OF_COST, prefer=threat
                )
                option.perform, option.uses = partial(self._draw, fight, shot), ()
                yield option

    def _draw(self, fight: Fight, shot: UntargetedAttack, target: Fighter) -> Steps[None]:
        attack = shot(target)
        me, used = attack.attacker, [QUICK_DRAW]
        wield(fight, me, attack.weapon)
        if (yield from roll_check(fight, skill_check(me, QUICK_DRAW), phrase("check-quick-draw"))):
            yield from make_attack(fight, attack)
            used.append(attack.weapon.skill)
        else:
            fight.say("too-slow", me)
        record_skills_used(fight, me, tuple(used))


def _swords(me: Fighter) -> list[Weapon]:
    if not me.has_learnt(IAI):
        return []
    return [weapon for weapon in me.weapons if KATANA in (weapon.skill, weapon.like) and not weapon.broken]
