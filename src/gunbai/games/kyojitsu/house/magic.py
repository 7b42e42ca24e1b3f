"""The magic bolt, spells of each school, ninjutsu, and the stances that strengthen them."""

from collections.abc import Iterator

from gunbai.engine.decisions.options import Preview
from gunbai.engine.decisions.params import Param, Pick
from gunbai.engine.rules.hooks import Steps
from gunbai.engine.rules.rule import Count, Modifier, Positive, Ruling
from gunbai.engine.rules.tally import Terms, add, times
from gunbai.engine.rules.vetoes import Vetoes
from gunbai.games.kyojitsu import hook_points
from gunbai.games.kyojitsu.actions.action_base import Variant
from gunbai.games.kyojitsu.actions.action_kinds import PlannedActionRule, StanceRule
from gunbai.games.kyojitsu.actions.casting import MAGIC, CastingRule, preview_art, require_mp, resolve_art
from gunbai.games.kyojitsu.board.positions import targets_within
from gunbai.games.kyojitsu.checks import check_of, roll
from gunbai.games.kyojitsu.fighter import Fight, Fighter
from gunbai.games.kyojitsu.gear import Art, BoltFormula
from gunbai.games.kyojitsu.harm import percent_more
from gunbai.games.kyojitsu.hook_points import SPELL, ActionUse, Attack, Check, Preparation, Stat
from gunbai.games.kyojitsu.notation import BOTH, LIGHT, REAL, Cost, IntRange
from gunbai.text.phrases import Phrase, phrase

_SCHOOLS = ("sorcery", "divine", "forest", "ancient", "ninjutsu", "blade")
_NO_FORMULA = BoltFormula(name="", mp=0)


class MagicBolt(PlannedActionRule):
    id = "kj.magic-bolt"
    timing = "real"
    traits = (MAGIC, "attack", "hostile")
    group = "magic"

    cost: Cost = BOTH
    power: IntRange = IntRange(3, 12)
    element: str = "P"
    reach: IntRange = IntRange(0, 5)
    mp: Count = 3
    bane_lasts: Ruling[Positive] = 4

    def variants(self, fight: Fight, me: Fighter) -> Iterator[Variant]:
        for formula in (_NO_FORMULA, *me.formulas) if me.skills.sorcery else ():
            yield Variant(formula.name, (targets_within(fight, me, self.reach.high + formula.reach),))

    def vetoes(self, fight: Fight, use: ActionUse) -> Vetoes:
        return require_mp(use.me, self._art(use).mp)

    def preview(self, fight: Fight, use: ActionUse) -> Preview | None:
        return preview_art(fight, use, self._art(use))

    def notes(self, fight: Fight, use: ActionUse) -> Iterator[Phrase]:
        yield phrase("art-effect", mp=self._art(use).mp, phases=0)

    def carry_out(self, fight: Fight, use: ActionUse) -> Steps[None]:
        return resolve_art(fight, use, self._art(use))

    @hook_points.CHANCE.own
    def formula_hit_bonus(self, fight: Fight, check: Check) -> Terms:
        if check.attack:
            formula = _formula(check.who, check.attack.action.item)
            yield add("formula", formula.chance, formula.name)

    @hook_points.DAMAGE.own
    def formula_damage_bonus(self, fight: Fight, attack: Attack) -> Terms:
        if (formula := _formula(attack.attacker, attack.action.item)).lethality:
            yield percent_more("formula", formula.lethality, formula.name)

    def _art(self, use: ActionUse) -> Art:
        formula = _formula(use.me, use.action.item)
        return Art(
            name=formula.name,
            school="sorcery",
            mp=self.mp + formula.mp,
            reach=IntRange(self.reach.low, self.reach.high + formula.reach),
            power=self.power,
            element=self.element,
            inflicts=formula.inflicts,
            lasts=self.bane_lasts,
        )


def _formula(me: Fighter, name: str) -> BoltFormula:
    return next((formula for formula in me.formulas if formula.name == name), _NO_FORMULA)


class CastSorcery(CastingRule):
    id = "kj.cast-sorcery"
    schools = ("sorcery",)

    cost: Cost = REAL

    def extra_params(self, fight: Fight, me: Fighter, art: Art) -> tuple[Param, ...]:
        if not art.phases:
            return ()
        styles = (Pick("chant", [chant.name for chant in me.chants]),) if me.chants else ()
        return styles if fight.state.is_scene else (*styles, Pick("hold", ["no", "yes"], "hold"))

    def preparation(self, use: ActionUse, art: Art) -> Preparation:
        preparation = super().preparation(use, art)
        for chant in use.me.chants:
            if chant.name == use.action.args.get("chant") and chant.time != 100:
                preparation.terms.append(times("chant", chant.time, 100, chant.name))
        return preparation


class CastDivine(CastingRule):
    id = "kj.cast-divine"
    schools = ("divine", "forest", "ancient")

    cost: Cost = REAL


class Ninjutsu(CastingRule):
    id = "kj.ninjutsu"
    schools = ("ninjutsu",)


class MagicStanceRule(StanceRule):
    """Lasts until a spell has gone off."""

    traits = ("no-stacking", "quiet")
    group = "magic"
    until = SPELL

    cost: Cost = LIGHT

    def applies(self, fight: Fight, me: Fighter) -> bool:
        return any(map(me.score, _SCHOOLS))


class FocusMagic(MagicStanceRule):
    id = "kj.focus-magic"

    bonus: Modifier = 10

    @hook_points.CHANCE.only(*_SCHOOLS)
    def casting_bonus(self, fight: Fight, check: Check) -> Terms:
        if self.is_active_on(check.who):
            yield add(self.own_key, self.bonus)

    @hook_points.NOTES.only("footwork")
    def warn(self, fight: Fight, use: ActionUse) -> Iterator[Phrase]:
        if self.is_active_on(use.me) and "passive" not in use.action.traits:
            yield phrase("risks-focus")

    @hook_points.ACTING.only("footwork")
    def check_on_moving(self, fight: Fight, use: ActionUse) -> Steps[None]:
        at_risk = self.is_active_on(use.me) and "passive" not in use.action.traits
        if at_risk and not (yield from roll(fight, check_of(use.me, "composure", "intellect"))):
            fight.end(use.me, self.own_key)


class EmpowerMagic(MagicStanceRule):
    id = "kj.empower-magic"

    magic_power: Modifier = 15
    steadiness: Modifier = 20

    @hook_points.STAT.only("magic_power")
    def magic_power_bonus(self, fight: Fight, stat: Stat) -> Terms:
        if self.is_active_on(stat.who):
            yield add(self.own_key, self.magic_power)

    @hook_points.STEADINESS.only(MAGIC)
    def steadiness_bonus(self, fight: Fight, attack: Attack) -> Terms:
        if self.is_active_on(attack.attacker):
            yield add(self.own_key, self.steadiness)
