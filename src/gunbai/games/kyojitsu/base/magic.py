"""What magic does and what resists it; chants, and spells held ready."""

from collections.abc import Iterator

from msgspec.structs import replace

from gunbai.engine.decisions.options import Preview
from gunbai.engine.rules.hook_points import EXPIRED, HARM, HURT, SLOT, HeldEffect
from gunbai.engine.rules.hooks import Steps
from gunbai.engine.rules.rule import Modifier, Rule, Ruling
from gunbai.engine.rules.tally import Terms, times
from gunbai.engine.rules.vetoes import Objections
from gunbai.engine.state import Effect, Slot
from gunbai.games.kyojitsu.actions.action_base import Proposal
from gunbai.games.kyojitsu.actions.action_kinds import AtAnyPhase
from gunbai.games.kyojitsu.actions.casting import (
    CHANTED,
    CHANTING,
    HOLDING,
    MAGIC,
    aims_of,
    preview_art,
    short_of_mp,
    skill_for,
    unleash,
)
from gunbai.games.kyojitsu.actions.timed_actions import keep_at
from gunbai.games.kyojitsu.base.turns import schedule
from gunbai.games.kyojitsu.checks import figure
from gunbai.games.kyojitsu.fighter import Fight, Fighter
from gunbai.games.kyojitsu.harm import percent_more
from gunbai.games.kyojitsu.hook_points import (
    ACTING,
    DAMAGE,
    FELL,
    MAGIC_EDGE,
    REMARKS,
    SPEED,
    SPOILS,
    Act,
    Attack,
    Harm,
)
from gunbai.text.phrases import Phrase, phrase


class Magic(Rule):
    id = "kj.base.magic"
    essential = True

    enchanted: Ruling[Modifier] = 15

    @DAMAGE.only(MAGIC)
    def magic_power(self, fight: Fight, attack: Attack) -> Terms:
        if (power := figure(fight, attack.attacker, "magic_power")) != 100:
            yield times("magic-power", power, 100)

    @HARM.only("magic")
    def magic_armour(self, fight: Fight, harm: Harm) -> Terms:
        element = harm.attack.element if harm.attack else ""
        armour = figure(fight, harm.victim, "magic_armor") + harm.victim.resists.get(element, 0)
        if armour and harm.kind == "magic":
            yield percent_more("magic-armour", -armour)

    @MAGIC_EDGE
    def enchantments(self, fight: Fight, me: Fighter) -> Iterator[str]:
        if me.weapon and (me.weapon.enchanted or "enchanted" in me.effects):
            yield "enchanted"

    @DAMAGE.only("armed")
    def keener(self, fight: Fight, attack: Attack) -> Terms:
        if any(self.enchantments(fight, attack.attacker)):
            yield percent_more("enchanted", self.enchanted)


class Chanting(Rule):
    """A finished chant stays in place, without its countdown, until magic's time in the phase comes."""

    id = "kj.base.chanting"
    essential = True

    wounds_distract: Ruling[bool] = True

    @ACTING.only("action", "reaction")
    def meanwhile(self, fight: Fight, act: Act) -> Steps[None]:
        if _distracts(act):
            yield from self._distracted(fight, act.me)

    @REMARKS.only("action", "reaction")
    def warning(self, fight: Fight, act: Act) -> Iterator[Phrase]:
        if _distracts(act) and act.me.effects.keys() & {CHANTING, HOLDING}:
            yield phrase("risks-work")

    @SPOILS.only(CHANTED)
    def one_at_a_time(self, fight: Fight, act: Act) -> Iterator[str]:
        yield from (CHANTING, HOLDING)

    @HURT
    def wounded(self, fight: Fight, harm: Harm) -> Steps[None]:
        if self.wounds_distract:
            yield from self._distracted(fight, harm.victim)

    @EXPIRED.only(CHANTING)
    def finished(self, fight: Fight, held: HeldEffect) -> None:
        me, chant = held.bearer, held.effect
        if me.pending[CHANTING].blanks.get("hold") == "yes":
            del me.effects[CHANTING]
            fight.begin(me, Effect(HOLDING, item=chant.item, amount=chant.amount))
        else:
            me.effects[CHANTING] = replace(chant, duration=None)
            schedule(fight, me, "spell", SPEED.of(fight, me.pending[CHANTING], 0))

    @SLOT.only("spell")
    def goes_off(self, fight: Fight, slot: Slot) -> Steps[None]:
        me = fight[slot.who or ""]
        if me.standing and (chant := me.effects.get(CHANTING)) and not chant.duration:
            del me.effects[CHANTING]
            yield from unleash(fight, Act(me, me.pending[CHANTING]), me.art(chant.item))

    @FELL
    def silenced(self, fight: Fight, me: Fighter) -> None:
        fight.end(me, CHANTING, HOLDING)

    def _distracted(self, fight: Fight, me: Fighter) -> Steps[None]:
        for kind in (CHANTING, HOLDING):
            if effect := me.effects.get(kind):
                yield from keep_at(fight, me, kind, skill_for(me.art(effect.item)), restarts_as=CHANTING)
                return


def _distracts(act: Act) -> bool:
    return CHANTED not in act.deed.traits and act.deed.verb != Release.own_key


class Release(AtAnyPhase):
    id = "kj.base.release"
    essential = True
    traits = (MAGIC,)
    group = "magic"
    lapses = "not-held"

    def proposals(self, fight: Fight, me: Fighter) -> Iterator[Proposal]:
        if held := me.effects.get(HOLDING):
            art = me.art(held.item)
            yield Proposal(art.name, aims_of(fight, me, art, art.reach.high))

    def objections(self, fight: Fight, act: Act) -> Objections:
        return short_of_mp(act.me, act.me.art(act.deed.item).mp)

    def preview(self, fight: Fight, act: Act) -> Preview | None:
        return preview_art(fight, self._as_chanted(act), act.me.art(act.deed.item))

    def foresee(self, fight: Fight, act: Act) -> None:
        act.me.effects.pop(HOLDING, None)

    def carry_out(self, fight: Fight, act: Act) -> Steps[None]:
        del act.me.effects[HOLDING]
        return unleash(fight, self._as_chanted(act), act.me.art(act.deed.item))

    def _as_chanted(self, act: Act) -> Act:
        deed = act.deed
        return Act(act.me, replace(act.me.pending[CHANTING], target=deed.target, square=deed.square))
