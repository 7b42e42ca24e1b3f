"""The words that the language gained after format 1, when a table may already have used them as names.

A table's own counter, condition or action takes such a word's spelling from it. Every new fact, kind and role
belongs here, by the key of its label.
"""

from typing import Any

from gunbai.houserules.language.words import Word

_LABELS = frozenset((
    "fact-armor", "fact-bonus-die", "fact-damage-bonus", "fact-damage-type", "fact-defence",
    "fact-experience", "fact-in-fight", "fact-least-damage", "fact-magical", "fact-margin", "fact-reduction",
    "fact-rolled-skill", "fact-rounds-since-use", "fact-unlearnt", "fact-weapon-dice", "fact-weapon-die",
    "fact-attack-points", "fact-damage-points", "fact-evasion-points", "fact-life-resistance",
    "fact-mind-resistance", "fact-magic-power", "fact-highest-possible", "fact-lowest-possible",
    "kind-footwork", "kind-low-hp", "role-source", "sheet-armor", "fact-fifth", "kind-wild-fire",
    "kind-work-hold", "kind-break-free", "kind-draw", "kind-pick-up", "fact-self-treatment",
    "kind-unjam", "kind-combat-option", "kind-charge", "kind-wrestle", "kind-entangle", "kind-volley",
    "fact-temporary-insanity", "condition-indefinite",
))  # fmt: skip
_SPELLINGS = frozenset([("kind-two-weapons", "両手同時攻撃")])
"""Later names of older words."""


def is_later(word: Word[Any], spelling: str = "") -> bool:
    return word.label.key in _LABELS or (word.label.key, spelling) in _SPELLINGS
