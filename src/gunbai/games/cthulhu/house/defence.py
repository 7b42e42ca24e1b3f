"""House rules for parrying, blocking and dodging."""

from collections.abc import Callable, Iterator
from functools import partial

from msgspec.structs import replace

from gunbai.dice.notation import Dice
from gunbai.engine.decisions.decision import Decision
from gunbai.engine.decisions.options import Option
from gunbai.engine.decisions.params import PointOnPlane
from gunbai.engine.positions.distance import along, go_to
from gunbai.engine.rules.hook_points import CONSEQUENCES, STRUCK, VETO
from gunbai.engine.rules.hooks import Steps
from gunbai.engine.rules.rule import Count, Measure, Positive, Rule, Ruling
from gunbai.engine.rules.tally import Waiver, add
from gunbai.engine.rules.vetoes import Veto, Vetoes
from gunbai.games.cthulhu import hook_points, skills
from gunbai.games.cthulhu.attacks import incoming
from gunbai.games.cthulhu.base.defence import bare_hands_against_weapon
from gunbai.games.cthulhu.base.melee import is_heavy
from gunbai.games.cthulhu.checks import skill_check, weapon_check
from gunbai.games.cthulhu.defence_options import defence_option, dodge_option
from gunbai.games.cthulhu.fighter import Fight, Fighter
from gunbai.games.cthulhu.gear import Weapon
from gunbai.games.cthulhu.hook_points import Attack, Check, Harm, ParryOrBlock
from gunbai.text.phrases import Phrase, phrase


class LateParry(Rule):
    id = "coc.late-parry"
    overrides = ("coc.base.named-parry",)

    @hook_points.NAMES_PARRY_EARLY
    def skip_naming(self, fight: Fight, me: Fighter, early: bool) -> bool:
        return False

    @VETO.only("parry")
    def allow_unnamed_attacker(self, fight: Fight, option: Option) -> Vetoes:
        yield Waiver("unnamed")


class CleanParry(Rule):
    id = "coc.clean-parry"
    requires = ("coc.base.parry",)
    overrides = ("coc.base.parry/weapon_takes_it", "coc.base.parry/wear_accumulates")

    natural_weapons: Ruling[bool] = True
    heavy_blows: Ruling[bool] = False

    @hook_points.BEFORE_DEFENCE.only("melee", "natural")
    def ask_gm_if_parryable(self, fight: Fight, attack: Attack) -> Steps[None]:
        weapon, heavy = attack.weapon, is_heavy(fight, attack)
        if weapon.parryable is None and (heavy or weapon.kind == "natural") and _could_parry(fight, attack):
            usual = self.heavy_blows if heavy else self.natural_weapons
            verdict = yield from fight.ask_gm("parryable", attack.attacker, default=usual, item=weapon.name)
            for owner in fight.friends(attack.attacker):  # One ruling serves for the whole pack.
                for same in owner.weapons:
                    if same.name == weapon.name and same.parryable is None:
                        same.parryable = verdict

    @VETO.only("with-item")
    def forbid_bare_hands(self, fight: Fight, option: Option) -> Vetoes:
        if bare_hands_against_weapon(option):
            yield Veto("bare-hands")

    @hook_points.PARRIED
    def cancel_hit(self, fight: Fight, attack: Attack) -> None:
        attack.hits = 0


def _could_parry(fight: Fight, attack: Attack) -> bool:
    defences = Decision(fight, "defence", attack.target, menus=[hook_points.DEFENCE], occasion=attack)
    return any("deflect" in option.tags for option in defences.legal())


class Block(Rule):
    id = "coc.block"
    explains = ("kind-block",)

    arms: Ruling[Dice] = Dice.of(1, 3)
    durability_divisor: Ruling[Positive] = 2
    heavy_percent: Ruling[Count] = 50

    @hook_points.DEFENCE.only("block", "block-bare")
    def offer(self, fight: Fight, attack: Attack) -> Iterator[Option]:
        me = attack.target
        if attack.goal == "hold":
            return
        for item in me.in_hand:
            yield self._option(fight, attack, item, partial(weapon_check, me, item, "block", attack))
        for fist in me.weapons:
            if fist.kind == "unarmed" and fist.skill == skills.FIST:
                yield self._option(fight, attack, None, partial(weapon_check, me, fist, "block", attack))
                return

    @VETO.only("block")
    def limit_blocks(self, fight: Fight, option: Option) -> Vetoes:
        me, attack = option.actor, incoming(option)
        if attack.impaled:
            yield Veto("impaled")
        if attack.weapon.kind == "gun" and not (option.item and me.weapon(option.item).size == "large"):
            yield Veto("too-small")
        if "block" in me.done:
            yield Veto("no-more-blocks")

    @CONSEQUENCES.only("block")
    def describe_absorption(self, fight: Fight, option: Option) -> Iterator[Phrase]:
        yield phrase(
            "then-absorbs", amount=self.absorbs(option.actor.weapon(option.item) if option.item else None)
        )
        if is_heavy(fight, incoming(option)):
            yield phrase("then-heavy", percent=self.heavy_percent)

    @STRUCK
    def absorb_damage(self, fight: Fight, harm: Harm) -> None:
        attack = harm.attack
        if not (attack and attack.parry_or_block and attack.parry_or_block.kind == "block"):
            return
        item = attack.parry_or_block.weapon
        absorbed = min(harm.amount, fight.roll(harm.victim, "block", self.absorbs(item)))
        terms = [add("blocked", -absorbed)]
        most = harm.amount * max(0, 100 - self.heavy_percent) // 100
        if absorbed > most and is_heavy(fight, attack):
            terms.append(add("heavy", absorbed - most))
        for term in terms:
            term.rule = self.id
        harm.absorbed += terms

    def absorbs(self, item: Weapon | None) -> Dice:
        if item is None:
            return self.arms
        return Dice(flat=item.hp // self.durability_divisor if item.block is None else item.block)

    def _option(
        self, fight: Fight, attack: Attack, item: Weapon | None, check: Callable[[], Check]
    ) -> Option:
        def brace() -> None:
            attack.parry_or_block = ParryOrBlock("block", item)

        verb, name = ("block", item.name) if item else ("block-bare", "")
        return defence_option(fight, verb, name, check, brace, "block")


class DodgeStep(Rule):
    id = "coc.dodge-step"

    metres: Ruling[Measure] = 1.5

    @hook_points.DODGED
    def offer_step(self, fight: Fight, attack: Attack) -> Steps[None]:
        me, attacker = attack.target, attack.attacker
        if me.position and "prone" not in me.effects:
            back = along(me.position, attacker.position or me.position, -self.metres)
            step = Option(
                "step",
                partial(go_to, fight, me),
                params=(PointOnPlane("place", me.position, self.metres, back),),
            )
            yield from fight.ask(Decision(fight, "step", me, options=[step]))


class DodgeBySkill(Rule):
    id = "coc.dodge-by-skill"
    requires = ("coc.base.dodge",)

    @hook_points.DEFENCE.only("read-attack")
    def offer(self, fight: Fight, attack: Attack) -> Iterator[Option]:
        me, skill = attack.target, attack.skill or attack.weapon.skill
        if attack.weapon.ranged or not (check := _dodge_with(me, skill, attack)):
            return
        option = dodge_option(fight, attack, "read-attack", skill, check)
        option.minor = _chance(fight, check()) <= _chance(
            fight, skill_check(me, skills.DODGE, "dodge", attack)
        )
        yield option


def _chance(fight: Fight, check: Check) -> int:
    with fight.what_if():
        return hook_points.CHANCE.total(fight, check, check.purpose)


def _dodge_with(me: Fighter, skill: str, attack: Attack) -> Callable[[], Check] | None:
    """None for a skill that this fighter can't have, such as a monster's claws."""
    if weapon := next((weapon for weapon in me.weapons if weapon.skill == skill), None):
        # The weapon gives the skill's value, and takes no part in the dodge.
        return lambda: replace(weapon_check(me, weapon, "dodge", attack), weapon=None)
    if skill in me.skills or (me.san is not None and skills.is_listed(skill)):
        return partial(skill_check, me, skill, "dodge", attack)
    return None
