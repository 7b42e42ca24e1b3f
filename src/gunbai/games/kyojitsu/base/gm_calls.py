"""What the GM can call for at any moment."""

from collections.abc import Iterator
from functools import partial

from gunbai.dice.notation import Dice
from gunbai.engine.decisions.options import Option
from gunbai.engine.decisions.overrides import any_side, anyone, enter, heal_by, log, ready_made, several
from gunbai.engine.decisions.params import NotationText, Number, Pick, SquareOrPerson
from gunbai.engine.positions.board import DIRECTIONS, Direction, Square, spell
from gunbai.engine.rules.hook_points import OVERRIDES
from gunbai.engine.rules.hooks import Steps
from gunbai.engine.rules.rule import Rule
from gunbai.engine.rules.tally import Terms, add
from gunbai.engine.state import Effect
from gunbai.games.kyojitsu.board.positions import board_of
from gunbai.games.kyojitsu.board.visibility import expose, other_sides, vanish
from gunbai.games.kyojitsu.checks import UNBEKNOWN, check_of, roll
from gunbai.games.kyojitsu.fighter import Fight, Fighter, Skills
from gunbai.games.kyojitsu.gear import WAYS
from gunbai.games.kyojitsu.harm import inflict
from gunbai.games.kyojitsu.hook_points import CHANCE, ROLLED, Check, Harm
from gunbai.text.phrases import phrase

_ROLLED_ABILITIES = (
    "agility",
    "strength",
    "stamina",
    "intellect",
    "evasion",
    "magic_evasion",
    "resistance",
    "control",
)
SCORES = [*_ROLLED_ABILITIES, *Skills.__struct_fields__]
HARMS = ["strike", "slash", "thrust", "sweep", "magic", "shock", "raw"]
_MODIFIED = "modified"


def modifier_blank() -> Number:
    return Number("modifier", -200, 200, 0)


class GameMaster(Rule):
    id = "kj.base.game-master"
    essential = True

    @OVERRIDES.only("check", "modify", "damage", "heal")
    def calls(self, fight: Fight, _: None) -> Iterator[Option]:
        who, score = anyone(fight), Pick("score", SCORES, "score")
        yield Option("check", partial(_call_check, fight), params=(several(fight), score, modifier_blank()))
        yield Option("modify", partial(_modify, fight), params=(who, modifier_blank()))
        harm = Pick("harm", HARMS, "harm")
        yield Option("damage", partial(deal_damage, fight), params=(who, NotationText("amount", "2D6"), harm))
        yield Option("heal", partial(heal_by, fight), params=(who, NotationText("amount", "1D6")))

    @OVERRIDES.only("place", "face", "conceal", "expose", "ambush")
    def staging(self, fight: Fight, _: None) -> Iterator[Option]:
        who, square = anyone(fight), SquareOrPerson("square", board_of(fight), (1, 1))
        yield Option("place", partial(_place, fight), params=(who, square))
        yield Option(
            "face", partial(_face, fight), params=(who, Pick("direction", list(DIRECTIONS), "direction"))
        )
        yield Option("conceal", lambda who: vanish(fight, who, other_sides(fight, who)), params=(who,))
        yield Option("expose", lambda who: expose(fight, who), params=(who,))
        yield Option("ambush", partial(_add_unseen, fight), params=(ready_made(fight), any_side(fight)))

    @CHANCE
    def circumstances(self, fight: Fight, check: Check) -> Terms:
        if UNBEKNOWN not in check.tags and (effect := check.who.effects.get(_MODIFIED)):
            yield add("gm", effect.amount)

    @ROLLED
    def used_up(self, fight: Fight, check: Check) -> None:
        if UNBEKNOWN not in check.tags:
            check.who.effects.pop(_MODIFIED, None)


def deal_damage(fight: Fight, who: Fighter, amount: Dice, harm: str) -> Steps[None]:
    log(fight, phrase("gm-damage", dice=amount), who)
    way = next((way for way in WAYS if way == harm), None)
    blow = Harm(
        who,
        fight.roll(who, "damage", amount),
        "physical" if way else "magic" if harm == "magic" else "raw",
        way,
    )
    blow.gauge = "shock" if harm == "shock" else "hp"
    return inflict(fight, blow)


def _call_check(fight: Fight, people: list[Fighter], score: str, modifier: int) -> Steps[None]:
    for who in people:
        yield from roll(fight, check_of(who, "called", score, add("gm", modifier)))


def _add_unseen(fight: Fight, character: str, side: str) -> Steps[None]:
    return enter(fight, {**fight.game.ready_made()[character], "lurking": "hiding"}, side)


def _modify(fight: Fight, who: Fighter, modifier: int) -> None:
    fight.begin(who, Effect(_MODIFIED, amount=modifier, secret=True))


def _place(fight: Fight, who: Fighter, square: Square) -> None:
    who.position, who.journeys = square, []
    log(fight, phrase("gm-placed", square=spell(square)), who)


def _face(fight: Fight, who: Fighter, direction: Direction) -> None:
    who.facing = direction
    log(fight, phrase("gm-faced", direction=phrase(f"direction-{direction}")), who)
