"""Whose deed, roll and weapon a table's own rule can see at each moment of this game."""

from gunbai.formulas.situations import Possibilities, Span, of_attacks, of_time, situations, varied
from gunbai.games.kyojitsu.gear import WAYS

_HIT = "critical excellent ordinary poor"
_WAY, _RIDERS = "|".join(WAYS), "?power-blow ?called-shot"
_BLOWS = "?weapon-attack ?unarmed-attack ?technique-attack ?quick-attack"

_ATTACKS = varied(
    [
        *situations(f"attack melee {_WAY} {_BLOWS} {_RIDERS}"),
        *situations(f"attack missile|body-charge {_WAY} {_RIDERS}", lacks="weapon"),
        *situations(f"attack magic ?use-item ?technique-attack ?melee {_RIDERS}", lacks="weapon"),
    ],
    lacks="actor.down",
)
_DEFENCES = situations("?defence evade, ?defence guard, ?defence guard weapon-guard|shield-guard", _HIT)
_ANSWERED = varied(_DEFENCES, "success failure")
_HITS = varied(_ATTACKS, _HIT, defences=varied(_ANSWERED, lacks="roll"))
_OTHER_CHECKS = situations("magic ?use-item ?melee ?technique-attack,", lacks="attack weapon")

_OWN_DEEDS = "raise-shield|total-defence|focus-attack|focus-defence|recover-points|hide|half-beast"
_DEEDS = [
    *situations(f"?attack ?melee {_BLOWS} {_RIDERS}", f"- {_HIT}"),
    *situations(f"attack missile|body-charge {_RIDERS}, ?attack magic {_RIDERS}", lacks="attack"),
    *situations("?attack use-item, feint|anticipate|written, move ?sprint", lacks="attack"),
    *situations(_OWN_DEEDS, lacks="other attack"),
]

_WOUNDS = of_attacks(
    declared=_ATTACKS,
    hit=_HITS,
    missed=varied(_HITS, f"miss {_HIT}"),
    wounding=_HITS,
    other_harm=situations(lacks="other attack weapon"),
    never_felled="fainted",
)
_FIGURE = situations()

POSSIBILITIES = Possibilities(
    situations={
        **of_time(),
        **_WOUNDS,
        **dict.fromkeys(("chance", "before-roll"), (*_ATTACKS, *_DEFENCES, *_OTHER_CHECKS)),
        **dict.fromkeys(
            ("roll-seen", "rolled"),
            (*varied(_ATTACKS, f"miss {_HIT}"), *_ANSWERED, *varied(_OTHER_CHECKS, "success failure")),
        ),
        **dict.fromkeys(("initiative", "interval", "light-points", "real-points", "healing"), _FIGURE),
        "grade": varied(_ATTACKS, f"miss {_HIT}"),
        "option": varied([*_DEEDS, *_DEFENCES], lacks="actor.down"),
        "acted": [*_DEEDS, *_ANSWERED],
        "damage": _HITS,
        "damage-taken": varied(_WOUNDS["hurt"], lacks="actor.dice"),
    },
    spans={"roll": Span(1, 100)},
    uncounted=frozenset(WAYS),
)
