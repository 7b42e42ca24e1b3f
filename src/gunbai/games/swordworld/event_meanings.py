"""What this game's events mean in an exchange."""

from gunbai.engine.event_meanings import EventMeanings, Fields, Meaning, Role, roles


class SwordWorldMeanings(EventMeanings):
    roles = roles(
        action="attack-lost out-of-reach helpless decoyed spell-lost too-little-mp attempted rested"
        " changed-row gained-level effect-aiming effect-fled",
        preparation="purpose-mp wielded",
        related="check-death",
        result="rating check-evasion check-resistance weapon-enchanted outmatched",
        detail="purpose-defence effect-spent effect-evade-decoy effect-ignore-decoy",
        routine="declared decoy-alone routine-broken",
    )
    highlights = {
        "double-six": "critical",
        "double-one": "fumble",
        "effect-drained": "fall",
        "effect-asleep": "fall",
    }
    attempts = {
        "check-attack": "attack",
        "helpless": "attack",
        "check-evasion": "attack",
        "check-casting": "spell",
        "check-resistance": "spell",
    }
    failures = frozenset(("failure", "double-one"))

    def refine(self, event: Fields, meaning: Meaning) -> None:
        if score := event.get("score"):
            meaning.value, meaning.needed = score["total"], meaning.about.get("args", {}).get("number")
        elif event.get("kind") == "rating":
            total = event["working"].get("total")  # A double one has none.
            meaning.shape, meaning.value = "amount", total or 0
            meaning.highlight = "fumble" if total is None else "critical" if event["criticals"] else ""
        elif meaning.role is Role.PREPARATION and meaning.shape == "amount":
            meaning.value = None  # A spell's price is shown by the gauge that pays it.
