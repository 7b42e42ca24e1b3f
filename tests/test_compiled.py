"""The engine as a wheel has it, where there is a compiler."""

import json
import os
import subprocess
import sys
import tomllib
from importlib import import_module
from pathlib import Path

import pytest
from msgspec import Struct

import hatch_build

ROOT = Path(__file__).parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
MODULES = PROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]["hooks"]["custom"]["modules"]
PLAY = """
import json
from gunbai.engine import fight
from gunbai.files.scenarios import examples, load_scenario
from gunbai.lab.trials import replayed

logs = {}
for name, path in examples().items():
    session = replayed(load_scenario(path), 1, 0, name)
    logs[name] = [repr(session.save.log), session.fired]
print(json.dumps([fight.__file__, logs]))
"""


@pytest.mark.parametrize("path", MODULES)
def test_no_compiled_module_defines_a_struct(path):
    module = import_module(path.removesuffix(".py").replace("/", "."))

    classes = [one for one in vars(module).values() if isinstance(one, type) and issubclass(one, Struct)]

    assert [one for one in classes if one.__module__ == module.__name__] == []


@pytest.mark.skipif(not hatch_build.has_compiler(), reason="no C compiler")
def test_every_example_plays_the_same_compiled(tmp_path):
    hatch_build.compile_copy(ROOT / "src", MODULES, tmp_path, level="0")  # Optimising the C takes long.

    (built, compiled), (written, interpreted) = played_from(tmp_path), played_from(ROOT / "src")

    assert (built.endswith(".py"), written.endswith(".py")) == (False, True)
    assert compiled == interpreted


def played_from(folder):
    surroundings = os.environ | {"PYTHONPATH": str(folder)}
    return json.loads(subprocess.check_output([sys.executable, "-c", PLAY], env=surroundings))
