"""The plain bolt, spells of each school, ninjutsu, and getting into the frame of mind for them."""

from collections.abc import Iterator

from gunbai.engine.decisions.options import Preview
from gunbai.engine.decisions.params import Param, Pick
from gunbai.engine.rules.hooks import Steps
from gunbai.engine.rules.rule import Count, Modifier, Positive, Ruling
from gunbai.engine.rules.tally import Terms, add, times
from gunbai.engine.rules.vetoes import Objections
from gunbai.games.kyojitsu.actions.action_base import Proposal
from gunbai.games.kyojitsu.actions.action_kinds import Action, Stance
from gunbai.games.kyojitsu.actions.casting import MAGIC, Casting, preview_art, short_of_mp, unleash
from gunbai.games.kyojitsu.board.positions import within
from gunbai.games.kyojitsu.checks import check_of, roll
from gunbai.games.kyojitsu.fighter import Fight, Fighter
from gunbai.games.kyojitsu.gear import Art, Formula
from gunbai.games.kyojitsu.harm import percent_more
from gunbai.games.kyojitsu.hook_points import (
    ACTING,
    CHANCE,
    DAMAGE,
    FIGURE,
    REMARKS,
    SPELL,
    STEADINESS,
    Act,
    Attack,
    Check,
    Figure,
    Preparation,
)
from gunbai.games.kyojitsu.notation import BOTH, LIGHT, REAL, Cost, Span
from gunbai.text.phrases import Phrase, phrase

_SCHOOLS = ("sorcery", "divine", "forest", "ancient", "ninjutsu", "blade")
_PLAIN = Formula(name="", mp=0)


class MagicBolt(Action):
    id = "kj.magic-bolt"
    timing = "real"
    traits = (MAGIC, "attack", "hostile")
    group = "magic"

    cost: Cost = BOTH
    power: Span = Span(3, 12)
    element: str = "P"
    reach: Span = Span(0, 5)
    mp: Count = 3
    bane_lasts: Ruling[Positive] = 4

    def proposals(self, fight: Fight, me: Fighter) -> Iterator[Proposal]:
        for formula in (_PLAIN, *me.formulas) if me.skills.sorcery else ():
            yield Proposal(formula.name, (within(fight, me, self.reach.high + formula.reach),))

    def objections(self, fight: Fight, act: Act) -> Objections:
        return short_of_mp(act.me, self._art(act).mp)

    def preview(self, fight: Fight, act: Act) -> Preview | None:
        return preview_art(fight, act, self._art(act))

    def remarks(self, fight: Fight, act: Act) -> Iterator[Phrase]:
        yield phrase("art-effect", mp=self._art(act).mp, phases=0)

    def carry_out(self, fight: Fight, act: Act) -> Steps[None]:
        return unleash(fight, act, self._art(act))

    @CHANCE.own
    def guided(self, fight: Fight, check: Check) -> Terms:
        if check.attack:
            formula = _formula(check.who, check.attack.deed.item)
            yield add("formula", formula.chance, formula.name)

    @DAMAGE.own
    def boosted(self, fight: Fight, attack: Attack) -> Terms:
        if (formula := _formula(attack.attacker, attack.deed.item)).lethality:
            yield percent_more("formula", formula.lethality, formula.name)

    def _art(self, act: Act) -> Art:
        formula = _formula(act.me, act.deed.item)
        return Art(
            name=formula.name,
            school="sorcery",
            mp=self.mp + formula.mp,
            reach=Span(self.reach.low, self.reach.high + formula.reach),
            power=self.power,
            element=self.element,
            inflicts=formula.inflicts,
            lasts=self.bane_lasts,
        )


def _formula(me: Fighter, name: str) -> Formula:
    return next((formula for formula in me.formulas if formula.name == name), _PLAIN)


class CastSorcery(Casting):
    id = "kj.cast-sorcery"
    schools = ("sorcery",)

    cost: Cost = REAL

    def further_blanks(self, me: Fighter, art: Art) -> tuple[Param, ...]:
        if not art.phases:
            return ()
        styles = (Pick("chant", [chant.name for chant in me.chants]),) if me.chants else ()
        return (*styles, Pick("hold", ["no", "yes"], "hold"))

    def preparation(self, act: Act, art: Art) -> Preparation:
        preparation = super().preparation(act, art)
        for chant in act.me.chants:
            if chant.name == act.deed.blanks.get("chant") and chant.time != 100:
                preparation.terms.append(times("chant", chant.time, 100, chant.name))
        return preparation


class CastDivine(Casting):
    id = "kj.cast-divine"
    schools = ("divine", "forest", "ancient")

    cost: Cost = REAL


class Ninjutsu(Casting):
    id = "kj.ninjutsu"
    schools = ("ninjutsu",)
    ability = "agility"


class Attunement(Stance):
    """Lasts until a spell has gone off."""

    traits = ("no-stacking", "quiet", "noted")
    group = "magic"
    until = SPELL

    cost: Cost = LIGHT

    def applies(self, fight: Fight, me: Fighter) -> bool:
        return any(map(me.score, _SCHOOLS))


class FocusMagic(Attunement):
    id = "kj.focus-magic"

    bonus: Modifier = 10

    @CHANCE.only(*_SCHOOLS)
    def calm(self, fight: Fight, check: Check) -> Terms:
        if self.held_by(check.who):
            yield add(self.own_key, self.bonus)

    @REMARKS.only("footwork")
    def warning(self, fight: Fight, act: Act) -> Iterator[Phrase]:
        if self.held_by(act.me) and "passive" not in act.deed.traits:
            yield phrase("risks-focus")

    @ACTING.only("footwork")
    def unsettled(self, fight: Fight, act: Act) -> Steps[None]:
        if "passive" in act.deed.traits:
            return
        if self.held_by(act.me) and not (yield from roll(fight, check_of(act.me, "composure", "intellect"))):
            fight.end(act.me, self.own_key)


class EmpowerMagic(Attunement):
    id = "kj.empower-magic"

    magic_power: Modifier = 15
    steadiness: Modifier = 20

    @FIGURE.only("magic_power")
    def stronger(self, fight: Fight, figure: Figure) -> Terms:
        if self.held_by(figure.who):
            yield add(self.own_key, self.magic_power)

    @STEADINESS.only(MAGIC)
    def surer(self, fight: Fight, attack: Attack) -> Terms:
        if self.held_by(attack.attacker):
            yield add(self.own_key, self.steadiness)
