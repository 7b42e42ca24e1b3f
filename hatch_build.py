"""Compiles the engine's hot modules into a wheel where there is a C compiler. Without one, they stay Python.

GUNBAI_COMPILE=0 doesn't try, and GUNBAI_COMPILE=1 makes a failure to compile fail the build.
"""

import os
import shutil
import subprocess
import sys
import sysconfig
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

_SETUP = """
from mypyc.build import mypycify
from setuptools import setup

flags = ["--ignore-missing-imports", "--follow-imports=silent"]
modules = mypycify(
    [*flags, *{modules!r}], opt_level={level!r}, debug_level="0", group_name="gunbai.engine._hot"
)
setup(name="gunbai", packages=[], ext_modules=modules)
"""


class Compile(BuildHookInterface[Any]):
    def dependencies(self) -> list[str]:
        return list(self.config["tools"]) if _worth_trying() else []

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable" or not _worth_trying():
            return
        self._scratch = TemporaryDirectory()
        try:
            built = compile_copy(Path(self.root, "src"), self.config["modules"], Path(self._scratch.name))
        except subprocess.CalledProcessError:
            if os.environ.get("GUNBAI_COMPILE") == "1":
                raise
            self.app.display_warning("The engine could not be compiled, and stays Python.")
        else:
            build_data["force_include"] |= built
            build_data.update(pure_python=False, infer_tag=True)


def compile_copy(source: Path, modules: list[str], folder: Path, level: str = "2") -> dict[str, str]:
    """Each extension's file, and its place in the wheel. One left in the checkout would hide later edits."""
    shutil.copytree(source / "gunbai", folder / "gunbai")
    command = [
        sys.executable,
        "-c",
        _SETUP.format(modules=modules, level=level),
        "--quiet",
        "build_ext",
        "--inplace",
    ]
    subprocess.run(command, cwd=folder, check=True)
    built = (folder / "gunbai").rglob(f"*{EXTENSION_SUFFIXES[0]}")
    return {str(path): path.relative_to(folder).as_posix() for path in built}


def has_compiler() -> bool:
    compiler = os.environ.get("CC") or sysconfig.get_config_var("CC") or "cl"
    return bool(shutil.which(compiler.split()[0]))


def _worth_trying() -> bool:
    wish = os.environ.get("GUNBAI_COMPILE")
    return wish != "0" if wish else has_compiler()
