"""Run by test_plugins.py in a process that has the plug-ins installed. It prints what it saw, as JSON."""

import json
import sys
from pathlib import Path

from tests.support.cli import gunbai
from tests.support.site_client import SiteClient

folder, table = map(Path, sys.argv[1:])
pack, quickly = folder / "pack.toml", ("--seed", 1, "--jobs", 1, "--json")
listing = gunbai("examples", "--json")
seen = {
    "warnings": listing.err,
    "examples": listing.json,
    "rules": gunbai("rules", "--json", language="ja").json,
    "off": gunbai("play", pack, "--seed", 1, "--json").json,
    "on": gunbai("play", pack, "--rules", table, "--seed", 1, "--json").json,
    "pack sim": gunbai("sim", pack, "--rules", table, "-n", 2, *quickly).json,
    "saved": gunbai(
        "play", pack, "--rules", table, "--seed", 1, "--save", folder / "save", typed=["1 1"]
    ).code,
    "bout": gunbai("play", "sumo-bout", "--seed", 1, typed=["1", "q"]).out,
    "bout sim": gunbai("sim", folder / "bout.toml", "-n", 300, *quickly).json,
    "broken game": gunbai("check", folder / "broken.toml").err,
}
site = SiteClient(folder / "gunbai.db")
pages = [site.get(site.home), site.post(f"{site.home}/examples/sumo-bout", data={"action": "edit"})]
pages += [site.get(site.new("rules", "cthulhu")), site.get(site.new("character", "sumo"))]
fight = site.host((folder / "bout.toml").read_text(encoding="utf-8"))
pages.append(site.get(f"/table/{fight.gm}"))
fight.send(fight.gm, "answer", **fight.suggested()).raise_for_status()
seen |= {"pages": [[page.status_code, page.text] for page in pages], "web log": fight.log()}
site.close()
print(json.dumps(seen))
