"""No page or dialog is left out of the accessibility check."""

import re
from pathlib import Path

import gunbai
from tests.support.every_screen import TOURS


def test_every_page_and_dialog_is_on_a_tour():
    files = [file for suffix in ("html", "js") for file in Path(gunbai.__file__).parent.rglob(f"*.{suffix}")]
    texts = {file: file.read_text(encoding="utf-8") for file in files}
    source = "\n".join(texts.values())
    pages = {file.name for file, text in texts.items() if re.search(r"{% extends|<!doctype", text, re.I)}
    frames = set(re.findall(r'{% extends "(.+?)"', source))
    dialogs = {file.name for file, text in texts.items() if "showModal(" in text} - {"panel.js"}
    panels = {f"panel {name}" for name in re.findall(r'(?:data-panel="|openPanel\([`"])([\w-]+)', source)}
    assert (pages - frames) | dialogs | panels == set().union(*TOURS.values())
