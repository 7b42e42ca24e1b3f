"""The house rule for using one skill again and again in a round."""

from collections.abc import Iterator

from gunbai.engine.decisions.options import Option
from gunbai.engine.rules.hook_points import CONSEQUENCES
from gunbai.engine.rules.rule import Rule, Ruling
from gunbai.engine.rules.tally import Terms, add, times
from gunbai.games.cthulhu import hook_points
from gunbai.games.cthulhu.action_costs import awaits_turn, in_opening
from gunbai.games.cthulhu.fighter import Fight
from gunbai.games.cthulhu.hook_points import Check
from gunbai.text.phrases import Phrase, phrase

_DEFENCES = ("dodge", "parry", "block")


class RepeatPenalty(Rule):
    id = "coc.repeat-penalty"

    defences_last_the_round: Ruling[bool] = False

    @hook_points.CHANCE.only("attack", "skill", "treatment", *_DEFENCES)
    def repeat_penalty(self, fight: Fight, check: Check) -> Terms:
        if not check.who.uses or in_opening(fight):
            return
        if check.purpose == "attack" and check.attack and "continued" in check.attack.manner:
            return
        if earlier := self._earlier_uses(check):
            yield add("repeat", -check.starting_value, earlier + 1)
        if earlier > 1:
            yield times("repeat-again", 1, earlier)

    @CONSEQUENCES.only("parry", "block")
    def warn_of_penalty(self, fight: Fight, option: Option) -> Iterator[Phrase]:
        me = option.actor
        if awaits_turn(fight, me) and "attack-action" not in me.done and "dodge" not in me.done:
            for weapon in [weapon for weapon in me.weapons if weapon.skill in option.uses][:1]:
                yield phrase("then-repeat", skill=weapon.skill, penalty=me.starting_value_with(weapon))

    def _earlier_uses(self, check: Check) -> int:
        defending = self.defences_last_the_round and check.purpose in _DEFENCES
        count, unbroken = 0, True
        for use in reversed(check.who.uses):
            same = check.skill in use.skills
            unbroken &= same
            count += same and (unbroken or (defending and use.defence))
        return count
