"""What this game's events mean in an exchange."""

from collections.abc import Iterable

from gunbai.engine.event_meanings import EventMeanings, Fields, Meaning, Role, roles
from gunbai.engine.rules.rule import Rule
from gunbai.games.kyojitsu.actions.defences import DefenceRule

_ANNOUNCEMENTS = ("does", "does-to")
_STANCES = (
    "gather-strength focus-attack focus-defence focus-magic empower-magic raise-shield moving-shield"
    " total-defence overwatch joint-attack mask-presence regain-footing load-bow load-crossbow loaded snipe"
    " holding blade blade-upkeep blade-primed blade-charge"
)
_AFTERMATH = "quick-attack power-blow sprint just-moved opening"
_MOVES = frozenset(f"option-{verb}" for verb in ("walk", "sprint", "creep", "step-in", "tactical-step"))


def _effects(kinds: str) -> str:
    return " ".join(f"effect-{kind}" for kind in kinds.split())


class KyojitsuMeanings(EventMeanings):
    roles = roles(
        action="attacks attacks-square does does-to attack-lost deed-failed art-lost art-starved improvises"
        " appears rested raised-skill blade-starved purpose-called purpose-recovery purpose-presence "
        + _effects("chanting turning-beast turning-human"),
        related="check",
        result="purpose-defence purpose-resisting contest-won passes-through thrown-back drops deed-dropped",
        revision="purpose-harm-hp",
        detail="moves engages turns halts takes-off lands way-blocked purpose-phases purpose-mp"
        " purpose-change blade-fed blade-charged regains-points " + _effects(_AFTERMATH),
        routine="declares " + _effects(_STANCES),
    )
    highlights = {"effect-out": "death", "effect-stunned": "fall", "effect-fainted": "fall"}
    attempts = dict.fromkeys(("attacks", "attacks-square", "purpose-hit", "purpose-defence"), "attack")
    failures = frozenset(("failure", "miss"))
    burdens = frozenset(("shock",))

    def __init__(self, rules: Iterable[type[Rule]]) -> None:
        super().__init__()
        self._defences = {rule.id for rule in rules if issubclass(rule, DefenceRule)} | {"kj.cover-ally"}

    def refine(self, event: Fields, meaning: Meaning) -> None:
        rule = event.get("rule", "")
        if chance := event.get("chance"):
            meaning.value, meaning.needed = event["roll"], chance["total"]
        elif meaning.about.get("key") == "contest-won":
            meaning.is_contest_won = True
        elif meaning.about.get("key") in _ANNOUNCEMENTS:
            if rule in self._defences:
                meaning.role, meaning.targets = Role.RESULT, []
            elif meaning.about["args"]["action"]["key"] in _MOVES:
                meaning.role = Role.ROUTINE
        elif meaning.is_cost and rule.startswith("kj."):  # It is paid before the action is announced.
            meaning.role = Role.DETAIL
