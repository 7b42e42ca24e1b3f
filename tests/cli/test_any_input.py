"""Whatever a GM types, the fight goes on and its save opens."""

from random import Random

import pytest

from gunbai.engine.combatants.field_paths import editable
from gunbai.files import saves
from gunbai.files.scenarios import examples, load_scenario
from tests.support.cli import gunbai

COMMANDS = (
    "m w u reroll g s sheet log e ? c set condition cure force dice add copy remove bot order check san"
)
WORDS = '0 1 2 3 99 -1 +5 1000 0.5 1D6 2D6+1 0/1 yes no none all party enemy typed ? ( " {HP} K20 なし 回避'


def lines(random, scenario, count):
    someone = random.choice(list(scenario.state.combatants.values()))
    paths = editable(someone) + [f"{one.name}.{field}" for one in someone.weapons for field in editable(one)]
    verbs, words = [*COMMANDS.split(), "damage", "heal", "improvise", "rest", "end", "roll"], WORDS.split()
    for _ in range(count):
        draw = random.random()
        if draw < 0.35:
            yield random.choice(["", "", *map(str, range(12))])
        elif draw < 0.65:
            yield f'set "{someone.name}" "{random.choice(paths)}" {random.choice(words)}'
        else:
            yield " ".join([random.choice(verbs + words), *random.choices(words, k=random.randrange(4))])


def type_at_random(name, seed, save, count=120):
    typed = lines(Random(seed), load_scenario(examples()[name]), count)
    return gunbai("play", name, "--new", "--seed", seed, "--save", save, typed=typed)


@pytest.mark.parametrize("name", ["warehouse", "shrine", "misty-pass", "black-knight"])
def test_no_input_raises_a_fault(name, tmp_path):
    result = type_at_random(name, 1, tmp_path / "save.json")
    assert (result.code, "A fault in Gunbai" in result.out) == (0, False)
    assert saves.load(tmp_path / "save.json").save.log
