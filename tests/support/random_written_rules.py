"""Written rules, made up at random, that act between the choice of an option and its roll."""

import json

from gunbai.engine.rules.rule_set import RuleSelection
from gunbai.text.phrases import InputError

MOMENTS = (
    *("attacking", "attacked", "ally-attacked", "before-roll") * 2,
    *("turn-start", "turn-end", "declared", "acted", "rolled", "hit", "being-hit", "hurt"),
)
TESTS = (
    *("attack", "not attack", "round >= 2", "hp < max_hp", "target.hp > 50", "target.prone"),
    *("Marked", "not target.Marked", "tokens >= 2", "attack.count = 1", "foes > 1"),
)
RECIPIENTS = ("actor", "actor", "other", "friends", "foes")


def random_rule_set(game, random, chancy):
    """A rule set with some such rules. Only if it is `chancy` do any of them roll or ask."""
    unit = 1 if game.id == "swordworld" else 10
    check = {"check": 3, "against": 10} if game.id == "swordworld" else {"check": 60}
    rule_file = {
        "condition": [{"name": "Marked", "when": "chance", "subtract": unit}],
        "rule": [
            {"name": "Tokens", "when": "joined", "gain": {"tokens": 2}},
            {"name": "Hoard", "when": "chance", "add": f"min(tokens, 3)*{unit}"},
            {"name": "Wounds", "when": "chance", "if": "hp < max_hp", "subtract": unit},
            {"name": "Spite", "when": "damage", "if": "Marked", "add": 2},
            {"name": "Try", "when": "action", "target": "foe", "apply": "Marked", "to": "other", **check},
        ],
    }
    for number in range(4):
        for _ in range(100):
            step = {"name": f"Rule {number}", **_step(random, unit, check if chancy else None)}
            if rule_set := _rule_set(game, rule_file | {"rule": [*rule_file["rule"], step]}):
                rule_file["rule"].append(step)
                break
    return rule_set


def _step(random, unit, check):
    to = random.choice(RECIPIENTS)
    effects = (
        *[{"then": [{"when": "chance", "add": unit * random.choice((-4, -2, 1, 3))}]}] * 3,
        {"then": [{"when": "damage", "add": 3}]},
        {"apply": "Marked", "rounds": 1, "to": to},
        {"apply": "Marked", "to": to},
        {"cure": "Marked", "to": to},
        {"apply": "prone", "to": to},
        {"gain": {"tokens": 1}, "to": to},
        {"lose": {"tokens": 1}, "to": to},
        {"lose": {"hp": "1D3" if check else 1}, "to": to},
        {"redirect": True},
    )
    step = {"when": random.choice(MOMENTS), **random.choice(effects)}
    step |= {"if": random.choice(TESTS)} if random.random() < 0.5 else {}
    step |= random.choice(({}, {}, {"per_round": 1}, {"per_fight": 2}, {"spend": {"tokens": 1}}))
    if check and random.random() < 0.5:
        step |= random.choice(({"ask": True}, {"ask": True, **check}, check, {"if": "1D6 >= 4"}))
    return step


def _rule_set(game, rule_file):
    """None if the game refuses one of the rules."""
    try:
        return game.rule_set(RuleSelection(additions=json.dumps(rule_file)))
    except InputError:
        return None
