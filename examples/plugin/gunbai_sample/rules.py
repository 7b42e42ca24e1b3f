"""A rule for Call of Cthulhu. It needs Python, because no formula can look at everyone's name."""

from collections.abc import Iterator
from typing import Any

from gunbai.plugin import Fight, Rule, add, points

COC = points("cthulhu")


class PackTactics(Rule):
    id = "sample.pack-tactics"

    bonus: int = 10

    @COC.CHANCE.only("attack")
    def each_packmate_helps(self, fight: Fight[Any], check: Any) -> Iterator[Any]:
        me = check.who
        pack = [
            one for one in fight.friends(me) if one is not me and one.standing and _kind(one) == _kind(me)
        ]
        if pack:
            yield add("sample-pack", self.bonus * len(pack))


def _kind(one: Any) -> str:
    """Copies are called Ghoul #1, Ghoul #2 and so on."""
    return str(one.name.partition("#")[0].strip())


RULES = [PackTactics]
