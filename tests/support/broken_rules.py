"""A rule with a bug in it."""

from gunbai.engine.rules.rule import Rule
from gunbai.games import load_game

BROKEN = "test.broken"


def add_rule(monkeypatch, point, act, *keys, game="cthulhu", essential=False):
    """Adds to a game's house rules one whose hook at this point returns what `act` does."""

    class Broken(Rule):
        id = BROKEN

        @point.only(*keys)
        def hook(self, *given):
            return act(*given)

    Broken.essential = essential
    monkeypatch.setattr(load_game(game), "house_rules", [*load_game(game).house_rules, Broken])


def break_at(monkeypatch, point, *keys, when=lambda fight, subject: True, **where):
    """Adds one whose hook raises."""

    def fail(fight, subject, value=()):
        if when(fight, subject):
            raise ZeroDivisionError
        return value

    add_rule(monkeypatch, point, fail, *keys, **where)
