"""The spell that lets a party choose its own order of play."""

from collections.abc import Iterator

from gunbai.engine.decisions.options import Option
from gunbai.engine.decisions.params import Number, Param, Several
from gunbai.engine.rules.rule import Measure, Positive, Rule, Ruling
from gunbai.engine.rules.tally import Terms, base
from gunbai.engine.rules.vetoes import Objections, Veto
from gunbai.engine.state import Name
from gunbai.games.swordworld import game_data
from gunbai.games.swordworld.base.bard_song import MARCH, MARCHING
from gunbai.games.swordworld.declaring import amendment
from gunbai.games.swordworld.fighter import Fight, Fighter, School
from gunbai.games.swordworld.hook_points import (
    AGILITY,
    DECLARE,
    ENCHANTED,
    FORBIDS,
    RANK,
    RESISTS,
    TAKES_HOLD,
    Intent,
    Subject,
)
from gunbai.games.swordworld.positions import opponents
from gunbai.games.swordworld.spell_base import Enchantment
from gunbai.text.normalise import loose

ENSEMBLE = "連携の調べ"


class Ensemble(Enchantment):
    id = "sw.ensemble"
    spell = ENSEMBLE
    resisted = "negates"
    expansions = ("targets", "duration")
    group = 10

    name: Ruling[Name] = f"{ENSEMBLE}（仮称）"
    school: Ruling[School] = "priest"
    deity: str = "ヴェーナー"
    level: Positive = 4
    cost: Positive = 12
    range: Measure = 100.0
    rounds: Positive = 18
    ask_everyone: Ruling[bool] = False

    @property
    def title(self) -> str:
        return self.name

    def candidates(self, fight: Fight, me: Fighter) -> list[Fighter]:
        return super().candidates(fight, me) + opponents(fight, me)

    def blanks(self, fight: Fight, intent: Intent) -> tuple[Param, ...]:
        (blank,) = super().blanks(fight, intent)
        if isinstance(blank, Several):
            blank.default = [id for id in blank.each.choices if fight[id].side == intent.who.side][
                : self.group
            ]
        return (blank,)

    @FORBIDS.only("cast")
    def one_gods_gift(self, fight: Fight, intent: Intent) -> Objections:
        follows = intent.who.deity
        if intent.spell is self and self.deity and follows and _deity(self.deity) not in _deity(follows):
            yield Veto("other-deity", {"name": self.deity})

    @RESISTS
    def may_refuse(self, fight: Fight, subject: Subject, resists: bool | None) -> bool | None:
        willing = subject.name == self.spell and not resists and subject.who is not subject.source
        return None if willing and (self.ask_everyone or MARCHING in subject.who.effects) else resists

    @DECLARE.only("choose-rank")
    def offer_a_rank(self, fight: Fight, me: Fighter) -> Iterator[Option]:
        if self.on(me) and me.plan.rank is None and not me.plan.delayed:
            agility = AGILITY.total(fight, me)
            rank = Number("rank", 0, agility, agility)
            yield amendment("choose-rank", lambda rank: setattr(me.plan, "rank", rank), rank, minor=False)

    @RANK
    def as_chosen(self, fight: Fight, me: Fighter) -> Terms:
        if me.plan.rank is not None:
            yield base("spell", min(me.plan.rank, AGILITY.total(fight, me)), self.title)


def _deity(name: str) -> str:
    return game_data.WORDS.look_up(name) or loose(name)


class EnsembleOverMarch(Rule):
    id = "sw.ensemble-over-march"
    requires = ("sw.ensemble", "sw.base.march")
    makes_exceptions_to = ("sw.base.march",)

    @ENCHANTED
    def drowns_it_out(self, fight: Fight, subject: Subject) -> None:
        if subject.name == ENSEMBLE:
            fight.end(subject.who, MARCHING)

    @TAKES_HOLD
    def keeps_it_out(self, fight: Fight, subject: Subject) -> Objections:
        if subject.name == MARCH and f"spell:{ENSEMBLE}" in subject.who.effects:
            yield Veto("in-force", {"item": ENSEMBLE})
