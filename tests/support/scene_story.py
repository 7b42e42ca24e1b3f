"""Stories that go on after the fight, into a scene and the next fight.

scene = SwordWorldScene(hero("Ann"), monster("Gob"))   # begins as a fight, unless there is only the party
scene.end_fight()
scene.act("Ann", "skill:鍵開け", dice=[3, 4])
scene.next_fight(monster("Orc"))
"""

from gunbai.engine.combatants.roster import add_combatants
from gunbai.engine.decisions.options import Answer
from gunbai.engine.decisions.scene_calls import scene_menu
from gunbai.engine.fight import Fight, label
from gunbai.engine.play.dice_source import DiceSource
from gunbai.engine.play.save_format import Acted, restore_state, snapshot
from gunbai.engine.play.scenes import fight_from, scene_after
from gunbai.engine.play.step_runner import StepRunner
from gunbai.engine.state import State
from tests.support.kyojitsu_story import KyojitsuStory
from tests.support.story import Story
from tests.support.swordworld_story import SwordWorldStory


class SceneStory(Story):
    def __init__(self, *cast, **settings):
        super().__init__(*cast, **settings)
        if all(one["side"] == "party" for one in cast):
            self.end_fight()

    def end_fight(self):
        self._go_on_with(scene_after(self.fight.game, self.fight.state, seed=1))

    def next_fight(self, *foes, dice=()):
        game, encounter = self.fight.game, State({})
        for written in foes:
            one, _ = game.build_combatant({k: v for k, v in written.items() if k not in ("side", "position")})
            one.side, one.position = written["side"], written.get("position", one.position)
            add_combatants(encounter, one)
        game.deploy(encounter)
        self._go_on_with(fight_from(game, self.fight.state, encounter), dice)

    def act(self, name, key, dice=(), **blanks):
        self.fight.dice_source.script.extend(dice)
        self._run.enter(Acted(self[name].id, Answer(key, self._by_id(blanks))))
        self._play_on()

    def pass_time(self, length, unit="minutes", dice=()):
        self.gm("time", length=length, unit=unit, dice=dice)

    def type_change(self, name, gauge, change, dice=()):
        """As a chat line such as `:HP-3` does."""
        self.fight.dice_source.script.extend(dice)
        self._run = StepRunner(
            self.fight, self.fight.game.change_gauge(self.fight, self[name], gauge, change)
        )
        self._play_on()

    def menu(self, name):
        """By key. Putting each into words fails for want of a message."""
        options = scene_menu(self.fight, self[name]).options()
        for option in options:
            refusal = option.refusal and option.refusal.reason
            for words in filter(None, (option.perform and label(option), option.price, refusal)):
                self.say(words)
        return {option.key: option for option in options}

    def say(self, words, language="ja"):
        return self._narrator(language).say(words)

    def _go_on_with(self, state, dice=()):
        """From the state as it would be saved and opened again."""
        game = self.fight.game
        state = restore_state(snapshot(state), game.combatant)
        self.fight, self._told = Fight(game, self.fight.rule_set, state, DiceSource(script=dice)), 0
        self._run = StepRunner(self.fight, self.fight.step())
        self._play_on()


class SwordWorldScene(SceneStory, SwordWorldStory):
    pass


class KyojitsuScene(SceneStory, KyojitsuStory):
    pass
