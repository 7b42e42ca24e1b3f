"""One evening in each game, which is played both through a room and in browsers.

In each of two fights the foe wounds the shooter, who then fells it with one shot. Every other choice is
passed up. A room's dice are unseeded, so each roll that matters is forced.
"""

from dataclasses import dataclass, field

from gunbai.files.toml_rewriting import write_new

SHOOTER, FRIEND, NEW_NAME = "朝倉", "水野", "朝倉 翔"
FIRST_FOE, SECOND_FOE = "門番", "追っ手"
MOST_QUESTIONS = 40

Rolls = list[tuple[str, int]]


@dataclass(kw_only=True)
class Evening:
    game: str
    shooter: dict
    friend: dict
    foe: dict
    setting: dict = field(default_factory=dict)

    request: str
    """The roll that the GM asks the shooter for in the first scene."""
    request_args: dict
    request_rolls: Rolls = field(default_factory=list)
    ruling: str = ""
    """The GM's answer to the question that follows from it."""
    loading: str = ""
    """What the shooter does before each fight."""
    blow: str
    blow_rolls: Rolls
    shot: str
    shooter_rolls: Rolls
    hp: tuple[int, int, int]
    """The shooter's: at first, and after each fight."""
    award: int
    growth: str
    growth_rolls: Rolls = field(default_factory=list)
    grown: tuple[str, int, int]
    """A skill's key in the character, and its value before and after."""
    skill: str
    """One that growth improves, as the scene's menu names it."""
    shown: tuple[str, str]
    """Its value there, before and after."""

    def character(self, name):
        return {"name": name, **(self.friend if name == FRIEND else self.shooter)}

    def sheet(self, name):
        return write_new({"game": self.game, **self.character(name)})

    def encounter(self, foe):
        one = {"name": foe, "side": "enemy", "hp": 1, **self.foe}
        return write_new({"game": self.game, "title": f"{foe}との戦い", **self.setting, "combatant": [one]})


def _investigator(dex):
    abilities = dict.fromkeys(("STR", "CON", "POW", "APP", "SIZ", "INT", "EDU"), 12) | {"DEX": dex}
    return {"abilities": abilities, "skills": {"目星": 60, "拳銃": 60}, "weapons": ["グロック17"]}


_ARCHER = {
    "abilities": dict.fromkeys(("dexterity", "agility", "intelligence", "strength", "life", "mind"), 12),
    "skills": {"fighter": 2, "ranger": 1},
    "weapons": [{"name": "弓", "kind": "bow", "strength": 10}],
}

_EVENINGS = (
    Evening(
        game="cthulhu",
        shooter=_investigator(dex=12),
        friend=_investigator(dex=8),
        foe={"like": "狂信者", "abilities": {"DEX": 18}, "hp": 5},
        request="request:san",
        request_args={"loss": "12/12"},  # A fifth of 60.
        request_rolls=[("1D100", 99), ("1D100", 99), ("1D6", 5), ("1D10", 1)],
        ruling="short-bout",  # It is over before the fight, and the indefinite insanity is not.
        blow="attack:肉切り包丁",
        blow_rolls=[("1D100", 30), ("1D6", 1), ("1D4", 1)],
        shot="attack:グロック17",
        shooter_rolls=[("1D100", 10), ("1D10", 9)],
        hp=(12, 10, 8),
        award=2,
        growth="train:目星",
        growth_rolls=[("1D100", 99), ("1D10", 4)],
        grown=("目星", 60, 64),
        skill="目星",
        shown=("60%", "64%"),
    ),
    Evening(
        game="swordworld",
        shooter=_ARCHER,
        friend=_ARCHER,
        foe={"like": "石投げゴブリン"},
        request="request:named-check",
        request_args={"item": "聞き耳"},
        request_rolls=[("2D6", 7)],
        blow="attack:投石",
        blow_rolls=[],
        shot="attack:弓",
        # Evasion, armour, the shot and its damage. The stone does 7, less 2 for the level.
        shooter_rolls=[("2D6", 3), ("2D6", 3), ("2D6", 11), ("2D6", 9)],
        hp=(12, 7, 2),
        award=1000,
        growth="grow:レンジャー",
        grown=("ranger", 1, 2),
        skill="聞き耳",
        shown=("+3", "+4"),
    ),
    Evening(
        game="kyojitsu",
        shooter={"like": "弓使い"},
        friend={"like": "一般兵"},
        foe={"like": "一般兵", "weapons": ["投げナイフ"], "position": [5, 4]},
        setting={"board": {"width": 10, "height": 7}, "party_start": [[8, 4], [9, 6]]},
        request="request:check",
        request_args={"score": "perception"},
        request_rolls=[("1D100", 50)],
        loading="load-bow",
        blow="throw:投げナイフ",
        blow_rolls=[("1D100", 30), ("1D5", 3)],  # 3 to 7 gives 5, less 2 for leather.
        shot="shoot-bow",
        shooter_rolls=[("1D100", 30), ("1D8", 8)],
        hp=(34, 31, 28),
        award=10,
        growth="grow:知覚",
        grown=("perception", 65, 70),
        skill="知覚",
        shown=("65%", "70%"),
    ),
)
EVENINGS = {one.game: one for one in _EVENINGS}


class Script:
    """What is chosen in one fight."""

    def __init__(self, evening, foe, shooter_hp):
        self._unhurt, self._shot = shooter_hp, evening.shot
        self._left = {foe: evening.blow}

    def choice(self, who, offered, shooter_hp):
        if shooter_hp < self._unhurt:
            self._unhurt, self._left = 0, {"c1": self._shot}
        return self._left.pop(who) if self._left.get(who) in offered else "pass"
