"""What this game's events mean in an exchange."""

from gunbai.engine.event_meanings import EventMeanings, Fields, Meaning, roles


class CthulhuMeanings(EventMeanings):
    roles = roles(
        action="cast spell-lost cast-in-scene improvised shouted recalled runs reloading reloaded unjamming"
        " unjammed worked-bolt sheathed bleeding round-of-dying mending growth-roll no-experience"
        " rolled-for-the-gm effect-aimed effect-careful-shot effect-chanting effect-treating",
        preparation="saw-horror drew unsheathed check-quick-draw",
        related="check-shock check-idea check-concentration",
        result="check-dodge check-parry check-block check-resistance check-resistance-unseen check-own-roll"
        " bars treatment-broken chant-broken",
        detail="gauge-initiative purpose-strength purpose-duration purpose-symptom purpose-months"
        " purpose-block purpose-ward purpose-tens-of-hours"
        " purpose-sanity-loss purpose-jam chant-counts chant-carries knockout-damage",
        routine="purpose-initiative purpose-tiebreak purpose-attack-count declared declaration-lapses"
        " waited-out gave-way effect-watching effect-late-shot effect-cycling",
    )
    highlights = {
        "special": "critical",
        "impaled": "critical",
        "jammed": "fumble",
        "misfired": "fumble",
        "effect-fainted": "fall",
        "effect-knocked-out": "fall",
        "effect-dying": "fall",
        "effect-insane": "madness",
        "effect-collapsed": "madness",
        "effect-indefinite": "madness",
        "effect-mindless": "madness",
    }
    attempts = dict.fromkeys(("check-attack", "check-dodge", "check-parry", "check-block"), "attack")
    burdens = frozenset(("nonlethal",))

    def refine(self, event: Fields, meaning: Meaning) -> None:
        if meaning.about.get("key") == "check-idea" and not meaning.failed:
            meaning.highlight = "madness"
        if chance := event.get("chance"):
            meaning.value, meaning.needed = event["roll"] or None, chance["total"]
            meaning.skill = next(
                (one.get("detail", "") for one in chance["terms"] if one["id"] == "skill"), ""
            )
