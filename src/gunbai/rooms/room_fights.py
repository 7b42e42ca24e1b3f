"""An encounter with a room's members in it, as one scenario that the table or the lab can play."""

from collections.abc import Mapping
from copy import deepcopy
from typing import Any

from msgspec.structs import replace

from gunbai.engine.combatants.roster import add_combatants
from gunbai.engine.play.scenes import fight_from, replaced_by_members
from gunbai.engine.rules.rule_set import RuleSet
from gunbai.engine.state import State
from gunbai.files.scenarios import Scenario


def with_members(encounter: Scenario, scene: State[Any], counts: Mapping[int, int] | None = None) -> Scenario:
    """Each member who is present is an entry after the encounter's, and `counts` may be for those too."""
    game, party = encounter.game, deepcopy(scene)
    members = [
        _copies(party, id, (counts or {}).get(index, 1))
        for index, id in enumerate(_present(scene), len(encounter.entries))
    ]
    state = fight_from(game, party, encounter.state, encounter.party_start, encounter.allies)
    replaced = replaced_by_members(game, party, encounter.state, encounter.allies)
    old = (id for id in encounter.state.combatants if id not in replaced)
    ids = dict(zip(old, (id for id in state.combatants if id not in party.combatants), strict=True))
    entries = [[ids[id] for id in copies if id in ids] for copies in encounter.entries]
    characters = {ids[id]: one for id, one in encounter.characters.items() if id in ids}
    characters |= {id: game.to_character(one) for id, one in party.combatants.items()}

    def reread(rule_set: RuleSet, counts: Mapping[int, int] | None = None) -> Scenario:
        """Those whom the members replace keep their number, and so their places."""
        own = {index: count for index, count in (counts or {}).items() if any(entries[index : index + 1])}
        return with_members(encounter.reread(rule_set, own), scene, counts)

    return replace(encounter, state=state, entries=entries + members, characters=characters, reread=reread)


def _present(scene: State[Any]) -> list[str]:
    return [id for id, one in scene.combatants.items() if one.present]


def _copies(scene: State[Any], id: str, count: int) -> list[str]:
    """The lab may ask how a larger or a smaller party would do."""
    if not count:
        del scene.combatants[id]
        return []
    twins = [deepcopy(scene.combatants[id]) for _ in range(count - 1)]
    for twin in twins:
        add_combatants(scene, twin)
    return [id, *(twin.id for twin in twins)]
