"""A story that begins in a scene, and may go into fights and back.

scene = Scene(person("Ann"))
scene.act("Ann", "skill:目星", dice=[20])
scene.fight_against(foe("Bob"))
scene.end_fight()
"""

from gunbai.engine.combatants.roster import add_combatants
from gunbai.engine.decisions.options import Answer
from gunbai.engine.decisions.scene_calls import scene_menu
from gunbai.engine.fight import Fight
from gunbai.engine.play import save_format
from gunbai.engine.play.scenes import empty_scene, fight_from, scene_after
from gunbai.engine.play.step_runner import StepRunner
from gunbai.engine.rules.hook_points import CONSEQUENCES
from gunbai.engine.state import State
from gunbai.engine.views.view import question
from tests.support.story import Story


def _character(written):
    return {key: value for key, value in written.items() if key != "side"}


class Scene(Story):
    def __init__(self, *members, **rules):
        super().__init__(**rules)
        self._go_into(empty_scene(0))
        for written in members:
            self.gm("join", character=_character(written))

    def act(self, name, key, dice=(), **blanks):
        self.fight.dice_source.script.extend(dice)
        self._run.act(self[name].id, Answer(key, self._by_id(blanks)))
        self._play_on()

    def wait(self, dice=(), **length):
        """Such as `wait(hours=2)`."""
        ((unit, count),) = length.items()
        self.gm("time", dice, length=count, unit=unit)

    def typed(self, name, gauge, change, dice=()):
        """What a chat line such as `:SAN-3` does."""
        self.fight.dice_source.script.extend(dice)
        self._run = StepRunner(
            self.fight, self.fight.game.change_gauge(self.fight, self[name], gauge, change)
        )
        self._play_on()

    def fight_against(self, *foes, dice=()):
        game, encounter = self.fight.game, State({})
        for written in foes:
            one, _ = game.build_combatant(_character(written))
            one.side = "enemy"
            add_combatants(encounter, one)
        self._go_into(fight_from(game, self.fight.state, encounter), dice)

    def end_fight(self):
        self._go_into(scene_after(self.fight.game, self.fight.state, 0))

    def menu(self, name):
        """A member's options by key, as their page has them. Each must have its words."""
        options = question("", scene_menu(self.fight, self[name])).options
        for option in options:
            self.words(option.label, option.price, *option.consequences)
            self.words(option.refusal and option.refusal.reason)
        return {option.key: option for option in options}

    def warnings_of(self, override):
        (option,) = self._run.overrides().options(override)
        return self.words(*CONSEQUENCES.items(self.fight, option, option.tags))

    def words(self, *phrases):
        return [self._narrator("ja").say(one) for one in phrases if one]

    def _go_into(self, state, dice=()):
        """By way of a save, so that every story also tells that its members survive one."""
        fight = self.fight
        state = save_format.restore_state(save_format.snapshot(state), fight.game.combatant)
        self.fight, self._told = Fight(fight.game, fight.rule_set, state, fight.dice_source), 0
        fight.dice_source.script.extend(dice)
        self._run = StepRunner(self.fight, self.fight.step())
        self._play_on()
