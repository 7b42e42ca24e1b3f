"""The round: initiative, turns, and surprise."""

from collections import Counter
from collections.abc import Callable
from operator import attrgetter

from gunbai.dice.notation import Dice
from gunbai.engine.combatants.lost_turns import skips_turn
from gunbai.engine.decisions.finishing import TurnDecision
from gunbai.engine.decisions.options import PASS, Option
from gunbai.engine.decisions.overrides import ROUND_END
from gunbai.engine.decisions.scene_calls import REQUESTED
from gunbai.engine.effects import LOSES_TURN
from gunbai.engine.events import Rolled
from gunbai.engine.rules.hook_points import EDITED, JOINED, NEXT_ROUND, ROUND_ENDED, SLOT, TAKEN, VETO, Edit
from gunbai.engine.rules.hooks import Steps
from gunbai.engine.rules.rule import Positive, Rule, Ruling
from gunbai.engine.rules.tally import Terms, base, times
from gunbai.engine.rules.vetoes import Veto, Vetoes
from gunbai.engine.state import Slot
from gunbai.games.cthulhu import hook_points
from gunbai.games.cthulhu.action_costs import (
    CLOSING_STAGE,
    FREE_OF_COST,
    MOVE,
    TURN_END,
    TURN_START,
    awaits_turn,
    record_skills_used,
    slot_for,
)
from gunbai.games.cthulhu.base.action_limits import actions_left
from gunbai.games.cthulhu.declaring import ask_unless_declared, declare, schedule_declarations
from gunbai.games.cthulhu.fighter import Fight, Fighter
from gunbai.games.cthulhu.scenes import GROWTH
from gunbai.text.phrases import phrase

_LOST_TURN = "lost-turn"
_TIE_ROLLS = 3
"""Those still level after this many rolls go in the order listed."""


class _Turn(TurnDecision):
    def is_attack(self, option: Option) -> bool:
        return "attack-action" in option.tags

    def may_be_last(self, option: Option) -> bool:
        if not self.is_attack(option):
            return False
        with self.fight.what_if():
            return actions_left(self.fight, self.who) > 1 or any(
                one.cost == MOVE for one in self.legal("move")
            )

    def is_useful(self, option: Option) -> bool:
        """The other rare actions could as well have come before the attack."""
        return not option.minor or option.verb == "reload"


class Round(Rule):
    id = "coc.base.round"
    essential = True
    explains = ("when-initiative/initiative",)

    reroll_ties: Ruling[bool] = False

    @hook_points.INITIATIVE
    def base_initiative(self, fight: Fight, me: Fighter) -> Terms:
        yield base("skill", me.abilities.DEX, "DEX")

    @NEXT_ROUND
    def begin_round(self, fight: Fight, _: None) -> Steps[None]:
        yield from fight.count_round()
        taking_part = [one for one in _taking_part(fight) if not one.is_object]
        for one in taking_part:
            one.done, one.uses, one.declared = {}, [], None
            self._find_initiative(fight, one)
        self._break_ties(fight, taking_part)
        for one in taking_part:
            fight.schedule(slot_for("turn", one))
        schedule_declarations(fight, taking_part)
        fight.schedule(Slot(ROUND_END, stage=CLOSING_STAGE))
        yield from hook_points.ROUND_BEGAN.fire(fight, None)

    @SLOT.only("declare")
    def ask_for_declaration(self, fight: Fight, slot: Slot) -> Steps[None]:
        return declare(fight, fight[slot.who or ""])

    @SLOT.only("turn")
    def play_turn(self, fight: Fight, slot: Slot) -> Steps[None]:
        me = fight[slot.who or ""]
        if "turn" not in me.done:
            me.mark("turn")
            yield from fight.tick(TURN_START, me)
            yield from hook_points.TURN_BEGAN.fire(fight, me)
            if skips_turn(fight, me):
                me.mark(_LOST_TURN)
        yield from hook_points.TURN_DUE.fire(fight, me)
        acted, choice = False, None
        while me.standing and not (_LOST_TURN in me.done or awaits_turn(fight, me) or fight.outcome()):
            spent_out = acted and actions_left(fight, me) <= 0
            question = _Turn(
                fight, "turn", me, menus=(hook_points.TURN, hook_points.FREE), optional=spent_out
            )
            if choice and question.is_needless_after(choice):
                break
            choice = yield from ask_unless_declared(fight, question)
            if choice.verb == PASS:
                break
            acted |= choice.option.cost != FREE_OF_COST
        if not awaits_turn(fight, me):  # If it does, the rest of this turn was put off to a later count.
            yield from hook_points.TURN_ENDED.fire(fight, me)
            yield from fight.tick(TURN_END, me)

    @SLOT.only(ROUND_END)
    def end_round(self, fight: Fight, slot: Slot) -> Steps[None]:
        for one in _taking_part(fight):
            yield from ROUND_ENDED.fire(fight, one)
            yield from fight.tick(ROUND_END, one)

    @VETO
    def forbid_unless_able(self, fight: Fight, option: Option) -> Vetoes:
        if not option.actor.standing and option.tags.isdisjoint((REQUESTED, GROWTH)):
            yield Veto("out")
        elif "action" in option.tags and _loses_this_turn(option.actor):
            yield Veto("turn-lost")

    @TAKEN
    def record_skills(self, fight: Fight, option: Option) -> None:
        record_skills_used(fight, option.actor, option.uses, "defence" in option.tags)

    @JOINED
    def schedule_newcomer(self, fight: Fight, me: Fighter) -> None:
        if not me.is_object and any(slot.kind == ROUND_END for slot in fight.state.agenda):
            self._find_initiative(fight, me)
            fight.schedule(slot_for("turn", me))

    @EDITED
    def reorder_on_gm_edit(self, fight: Fight, edit: Edit) -> None:
        me: Fighter = edit.who
        if edit.path in (("abilities", "DEX"), ("surprised",)):
            self._find_initiative(fight, me)
        elif edit.path != ("initiative",):
            return
        if fight.unschedule("turn", me):
            fight.schedule(slot_for("turn", me))

    def _find_initiative(self, fight: Fight, me: Fighter) -> None:
        tally = hook_points.INITIATIVE.tally(fight, me, roll=fight.roller(me, "initiative"))
        me.initiative = tally.total
        if len(tally.terms) > 1:
            fight.emit(Rolled(phrase("purpose-initiative"), tally, who=me.id))

    def _break_ties(self, fight: Fight, fighters: list[Fighter]) -> None:
        for one in fighters if self.reroll_ties else ():
            one.tiebreak = 0
        rolling = [one for one in _tied(fighters, lambda one: 0) if not one.tiebreak]
        for _ in range(_TIE_ROLLS):
            for one in rolling:
                one.tiebreak = fight.roll(one, "tiebreak", Dice.of(1, 100))
            rolling = _tied(rolling, attrgetter("tiebreak"))


class Surprise(Rule):
    id = "coc.base.surprise"

    dex_divisor: Positive = 2

    @hook_points.INITIATIVE
    def divide_initiative(self, fight: Fight, me: Fighter) -> Terms:
        if me.surprised != "no":
            yield times("surprised", 1, self.dex_divisor)

    @VETO.only("offence", "cast")
    def forbid_attack(self, fight: Fight, option: Option) -> Vetoes:
        if option.actor.surprised in ("completely", "behind"):
            yield Veto("surprised")

    @VETO.only("defence")
    def forbid_defence(self, fight: Fight, option: Option) -> Vetoes:
        if option.actor.surprised == "behind":
            yield Veto("from-behind")

    @ROUND_ENDED
    def end_surprise(self, fight: Fight, me: Fighter) -> None:
        me.surprised = "no"


def _loses_this_turn(me: Fighter) -> bool:
    """With it go the shots and free actions that come earlier or later in its round."""
    return _LOST_TURN in me.done or (LOSES_TURN in me.effects and "turn" not in me.done)


def _tied(fighters: list[Fighter], also: Callable[[Fighter], int]) -> list[Fighter]:
    """Those who share their place in the order with another."""
    places = [(one.initiative, one.abilities.DEX, also(one)) for one in fighters]
    sharing = Counter(places)
    return [one for one, place in zip(fighters, places, strict=True) if sharing[place] > 1]


def _taking_part(fight: Fight) -> list[Fighter]:
    return [one for one in fight.present if one.alive_here]
