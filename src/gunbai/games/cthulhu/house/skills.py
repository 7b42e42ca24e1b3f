"""House rules for single skills."""

from collections.abc import Iterator
from functools import lru_cache, partial

from msgspec.structs import replace

from gunbai.dice.notation import Dice
from gunbai.engine.decisions.decision import Decision
from gunbai.engine.decisions.options import Option
from gunbai.engine.decisions.params import NotationText, Pick, Text
from gunbai.engine.rules.hook_points import CONSEQUENCES, SCENE_ACTIONS, VETO
from gunbai.engine.rules.hooks import Steps
from gunbai.engine.rules.rule import Count, Positive, Rule, Ruling
from gunbai.engine.rules.tally import Terms, add, raised_to
from gunbai.engine.rules.vetoes import Veto, Vetoes
from gunbai.games.cthulhu import game_data, hook_points
from gunbai.games.cthulhu.action_costs import FREE_OF_COST, STANDARD, STILL_ACTION
from gunbai.games.cthulhu.base.sanity import lose_sanity
from gunbai.games.cthulhu.fighter import Fight, Fighter
from gunbai.games.cthulhu.gear import Weapon
from gunbai.games.cthulhu.hook_points import Check, Visibility, WeaponUse
from gunbai.games.cthulhu.scenes import GEAR, MAGIC, under
from gunbai.games.cthulhu.skills import MYTHOS, PSYCHOLOGY, THROW, UNARMED, canonical
from gunbai.text.phrases import Phrase, phrase


class OpenPsychology(Rule):
    id = "coc.open-psychology"
    overrides = ("coc.base.secret-psychology",)

    @hook_points.VISIBILITY.only("skill", "called")
    def roll_openly(self, fight: Fight, check: Check, usual: Visibility) -> Visibility:
        return "open" if check.skill == PSYCHOLOGY else usual


class MythosRecall(Rule):
    id = "coc.mythos-recall"

    divisor: Positive = 10
    needs: Ruling[Count] = 1
    further_loss: Ruling[Dice] = Dice()

    @hook_points.TURN.only("recall")
    def offer(self, fight: Fight, me: Fighter) -> Iterator[Option]:
        if me.skill(MYTHOS) >= self.needs:
            yield Option(
                "recall", partial(self._recall, fight, me), tags=STILL_ACTION, cost=STANDARD, minor=True
            )

    @SCENE_ACTIONS.only("recall")
    def offer_in_a_scene(self, fight: Fight, me: Fighter) -> Iterator[Option]:
        return under(MAGIC, (replace(option, minor=False) for option in self.offer(fight, me)))

    @VETO.only("mythos")
    def forbid_mythos_roll(self, fight: Fight, option: Option) -> Vetoes:
        yield Veto("always-succeeds")

    @CONSEQUENCES.only("recall")
    def describe_cost(self, fight: Fight, option: Option) -> Iterator[Phrase]:
        cost = self._cost(option.actor)
        yield phrase("then-sanity-cost", san=cost if cost.highest > 1 else Dice(flat=1))

    def _cost(self, me: Fighter) -> Dice:
        return Dice.of(1, max(1, me.skill(MYTHOS) // self.divisor))

    def _recall(self, fight: Fight, me: Fighter) -> Steps[None]:
        fight.say("recalled", me, value=me.skill(MYTHOS))
        lost = fight.roll(me, "sanity-loss", self._cost(me))
        ruling = Option(
            "impart", params=(Text("knowledge"), NotationText("further_loss", str(self.further_loss)))
        )
        choice = yield from fight.ask(Decision(fight, "recall", me, default=ruling, referee=True))
        if knowledge := choice.args["knowledge"]:
            fight.say("understood", me, text=knowledge)
        lost += max(0, fight.roll(me, "sanity-loss", choice.args["further_loss"]))
        yield from lose_sanity(fight, me, lost, mythos=True)


@lru_cache(maxsize=1024)
def _relatives(skill: str, families: tuple[tuple[str, ...], ...]) -> list[str]:
    spelt = ([canonical(member) for member in family] for family in families)
    return [member for family in spelt if skill in family for member in family]


class SkillSubstitution(Rule):
    id = "coc.skill-substitution"

    families: Ruling[tuple[tuple[str, ...], ...]] = (
        ("拳銃", "サブマシンガン"),
        ("サブマシンガン", "マシンガン"),
        ("ライフル", "ショットガン", "クロスボウ"),
        ("日本刀", "サーベル", "レイピア"),
        ("棍棒", "斧"),
    )

    @hook_points.WEAPON_SKILL
    def best_substitute(self, fight: Fight, use: WeaponUse) -> Terms:
        me = use.who
        for skill in () if use.weapon.body_part else self._similar(use.weapon):
            if me.has_learnt(skill):
                value, start = me.skill(skill), me.starting_value(skill)
                yield raised_to(
                    "stand-in", value - start, phrase("less", skill=skill, value=value, start=start)
                )

    @hook_points.CHANCE
    def substitute_in_checks(self, fight: Fight, check: Check) -> Terms:
        if not check.weapon or check.weapon.body_part:
            return ()
        return self.best_substitute(fight, WeaponUse(check.who, check.weapon))

    @hook_points.TURN.only("substitute")
    def offer(self, fight: Fight, me: Fighter) -> Iterator[Option]:
        for weapon in me.weapons:
            if (
                weapon.stand_in is None
                and not weapon.body_part
                and (better := self._worth_asking(me, weapon))
            ):
                ask = partial(self._ask, fight, me, weapon)
                yield Option(
                    "substitute", ask, weapon.name, (Pick("skill", better),), cost=FREE_OF_COST, minor=True
                )

    @SCENE_ACTIONS.only("substitute")
    def offer_in_a_scene(self, fight: Fight, me: Fighter) -> Iterator[Option]:
        return under(GEAR, self.offer(fight, me))

    def _similar(self, weapon: Weapon) -> list[str]:
        similar = _relatives(weapon.skill, self.families)
        return [skill for skill in (*similar, weapon.stand_in) if skill and skill != weapon.skill]

    def _worth_asking(self, me: Fighter, weapon: Weapon) -> list[str]:
        armed = {name for name, entry in game_data.SKILLS.entries.items() if "typical_weapon" in entry}
        armed = (armed | {other.skill for other in me.weapons}) - {*UNARMED, *self._similar(weapon)}
        return [
            skill
            for skill in me.skills
            if skill in armed and me.skill(skill) - me.starting_value(skill) > me.skill_with(weapon)
        ]

    def _ask(self, fight: Fight, me: Fighter, weapon: Weapon, skill: str) -> Steps[None]:
        both_guns_or_neither = (weapon.kind == "gun") == _is_gun_skill(skill)
        allowed = yield from fight.ask_gm(
            "substitute", me, default=both_guns_or_neither, item=weapon.name, skill=skill
        )
        weapon.stand_in = skill if allowed else ""
        fight.say(
            "substitute-allowed" if allowed else "substitute-refused", me, item=weapon.name, skill=skill
        )


class ExtraThrow(Rule):
    id = "coc.extra-throw"

    needs: Count = 60

    @hook_points.ATTACK_COUNT.only("thrown")
    def extra_attack(self, fight: Fight, use: WeaponUse) -> Terms:
        me, weapon = use.who, use.weapon
        if (me.skill_with(weapon) if weapon.skill == THROW else me.skill(THROW)) >= self.needs:
            yield add("extra-throw", 1)


def _is_gun_skill(skill: str) -> bool:
    typical = game_data.SKILLS.entries.get(skill, {}).get("typical_weapon", "")
    return bool(game_data.WEAPONS.entries.get(typical, {}).get("kind") == "gun")
