"""The combat options that go with an attack."""

from msgspec.structs import replace

from gunbai.engine.combatants.harm import inflict
from gunbai.engine.combatants.health import afflict
from gunbai.engine.decisions.decision import Decision
from gunbai.engine.decisions.options import Option
from gunbai.engine.decisions.params import Number, Param, Pick, Several, Text, Who
from gunbai.engine.rules.hooks import Steps
from gunbai.engine.rules.rule import Modifier, Positive, Recalled, Ruling
from gunbai.engine.rules.tally import Terms, add
from gunbai.engine.rules.vetoes import Objections, Veto
from gunbai.engine.state import Effect
from gunbai.games.swordworld.declaring import CombatOption
from gunbai.games.swordworld.fighter import BLUNT, Fight, Weapon
from gunbai.games.swordworld.hook_points import (
    BLANKS,
    BONUS,
    CRITICAL,
    FIGHTS_AS,
    FORBIDS,
    LANDED,
    SCORE,
    SPARED,
    SWINGING,
    SWINGS,
    Check,
    Harm,
    Intent,
    Rating,
    Swing,
)
from gunbai.text.phrases import phrase

Blanks = tuple[Param, ...]
Aims = list[tuple[Weapon, str]]


def declared(check: Check, *verbs: str) -> bool:
    """Whether the one who rolls chose one of these: for this attack, or for the round if defending."""
    plan = check.swing.plan if check.swing and check.purpose == "attack" else check.who.plan
    return bool(plan.action) and any(option in verbs for option in plan.options)


def second_target(blanks: Blanks, another: bool = False) -> Param:
    """Like the first blank, and perhaps suggesting the next choice."""
    first = blanks[0].each if isinstance(blanks[0], Several) else blanks[0]
    assert isinstance(first, Who)
    return replace(
        first, name="second_target", default=first.choices[1] if another and first.choices[1:] else None
    )


class FightersOption(CombatOption):
    """One that takes the Fighter skill, and a weapon in hand."""

    @FORBIDS.own
    def fighters_at_close_quarters(self, fight: Fight, intent: Intent) -> Objections:
        if intent.plan.action == "attack":
            if not intent.who.skills.fighter:
                yield Veto("fighters-only")
            if intent.weapon.range is not None:
                yield Veto("melee-only")

    @FIGHTS_AS.own
    def as_a_fighter(self, fight: Fight, intent: Intent, skill: str) -> str:
        return "fighter"


class PowerAttack(FightersOption):
    id = "sw.base.power-attack"
    verbs = ("power-hit", "power-damage", "power-critical")

    evasion: Recalled[Modifier] = -4
    attack: Recalled[Modifier] = 2
    damage: Recalled[Modifier] = 2
    critical: Recalled[Modifier] = -1

    @FORBIDS.only(*verbs)
    def just_one(self, fight: Fight, intent: Intent) -> Objections:
        if sum(verb in intent.plan.options for verb in self.verbs) > 1:
            yield Veto("one-power-attack")

    @SCORE.only("attack", "evasion")
    def all_in(self, fight: Fight, check: Check) -> Terms:
        if check.purpose == "evasion" and declared(check, *self.verbs):
            yield add("power-attack", self.evasion)
        elif check.purpose == "attack" and declared(check, "power-hit"):
            yield add("power-attack", self.attack)

    @BONUS.only("power-damage")
    def harder(self, fight: Fight, rating: Rating) -> Terms:
        yield add("power-attack", self.damage)

    @CRITICAL.only("power-critical")
    def deeper(self, fight: Fight, rating: Rating) -> Terms:
        yield add("power-attack", self.critical)


class Sweep(FightersOption):
    id = "sw.base.sweep"
    verbs = ("sweep",)

    targets: Ruling[Positive] = 3
    evasion: Ruling[Modifier] = -4
    against_two: Ruling[Modifier] = -2
    against_more: Ruling[Modifier] = -3

    @FORBIDS.only("sweep")
    def needs_both_hands(self, fight: Fight, intent: Intent) -> Objections:
        if intent.plan.action == "attack" and intent.weapon.hands < 2:
            yield Veto("two-handed-only")

    @BLANKS.only("sweep")
    def several(self, fight: Fight, intent: Intent, blanks: Blanks) -> Blanks:
        target = blanks[0]
        assert isinstance(target, Who)
        several = Several("targets", target, most=self.targets, default=target.choices[: self.targets])
        return several, *blanks[1:]

    @SWINGS.only("sweep")
    def at_each(self, fight: Fight, intent: Intent, aims: Aims) -> Aims:
        return [(intent.weapon, id) for id in intent.plan.targets]

    @SCORE.only("attack", "evasion")
    def spread_thin(self, fight: Fight, check: Check) -> Terms:
        if not declared(check, "sweep"):
            return
        if check.purpose == "evasion":
            yield add("sweep", self.evasion)
        elif check.swing and (count := len(check.swing.plan.targets)) > 1:
            yield add("sweep", self.against_two if count == 2 else self.against_more)


class CalledShot(CombatOption):
    id = "sw.base.called-shot"
    verbs = ("called-shot",)

    attack: Ruling[Modifier] = -4

    @BLANKS.only("called-shot")
    def which_part(self, fight: Fight, intent: Intent, blanks: Blanks) -> Blanks:
        return *blanks, Text("part")

    @SCORE.only("attack")
    def small_target(self, fight: Fight, check: Check) -> Terms:
        if declared(check, "called-shot"):
            yield add("called-shot", self.attack)

    @LANDED.only("called-shot")
    def what_comes_of_it(self, fight: Fight, swing: Swing) -> Steps[None]:
        parts = swing.plan.parts or [""]
        about = {
            "target": swing.target.id,
            "part": parts[min(swing.number, len(parts) - 1)] or parts[0] or phrase("unnamed"),
        }
        fight.say("hit-the-part", swing.attacker, swing.target, part=about["part"])
        if swing.target.in_play:
            effect = Pick("condition", ["nothing", "prone", "blind"], "condition")
            ruling = Option("rule-on", params=(effect, Number("extra_damage", 0, 100, 0)))
            choice = yield from fight.ask(
                Decision(fight, "called-shot", swing.attacker, default=ruling, about=about, referee=True)
            )
            if choice.args["condition"] != "nothing":
                yield from afflict(fight, swing.target, Effect(choice.args["condition"]))
            yield from inflict(fight, Harm(swing.target, choice.args["extra_damage"], swing, kind="raw"))


class TwoWeapons(CombatOption):
    id = "sw.base.two-weapons"
    verbs = ("two-weapons",)
    common = True

    main_hand: Recalled[Modifier] = -2
    off_hand: Recalled[Modifier] = -4

    @FORBIDS.only("two-weapons")
    def one_in_each_hand(self, fight: Fight, intent: Intent) -> Objections:
        if intent.plan.action == "attack" and not (_light(intent.weapon) and partners(intent)):
            yield Veto("two-light-weapons")

    @BLANKS.only("two-weapons")
    def other_hand(self, fight: Fight, intent: Intent, blanks: Blanks) -> Blanks:
        return blanks[0], second_target(blanks), Pick("off_hand", partners(intent)), *blanks[1:]

    @SWINGS.only("two-weapons")
    def one_each(self, fight: Fight, intent: Intent, aims: Aims) -> Aims:
        return list(zip(intent.weapons, intent.plan.targets, strict=False))

    @SCORE.only("attack")
    def divided(self, fight: Fight, check: Check) -> Terms:
        if check.swing and declared(check, "two-weapons"):
            off = check.swing.weapon.name == check.swing.plan.off_hand
            yield add("off-hand", self.off_hand) if off else add("main-hand", self.main_hand)


def _light(weapon: Weapon) -> bool:
    return weapon.hands == 1 and weapon.range is None and weapon.kind not in ("unarmed", "natural")


def partners(intent: Intent) -> list[str]:
    return [
        weapon.name for weapon in intent.who.weapons if _light(weapon) and weapon.name != intent.plan.item
    ]


class PulledBlow(CombatOption):
    id = "sw.base.pulled-blow"
    verbs = ("pulled-blow",)

    @FORBIDS.only("pulled-blow")
    def blunt_only(self, fight: Fight, intent: Intent) -> Objections:
        if intent.plan.action == "attack" and intent.weapon.kind not in BLUNT:
            yield Veto("blunt-only")

    @SPARED
    def leaves_them_alive(self, fight: Fight, harm: Harm, spared: bool) -> bool:
        swing = harm.attack
        return spared or bool(swing and not swing.keys.isdisjoint(self.verbs) and swing.weapon.kind in BLUNT)


class Stunts(CombatOption):
    id = "sw.base.stunts"
    verbs = ("stunt",)

    @BLANKS.only("stunt")
    def which(self, fight: Fight, intent: Intent, blanks: Blanks) -> Blanks:
        return *blanks, Pick("stunt", ["charge", "wrestle", "entangle", "volley"], "stunt")

    @SWINGING.only("stunt")
    def ask_the_gm(self, fight: Fight, swing: Swing) -> Steps[None]:
        blanks = (Number("attack", -20, 20, 0), Number("damage", -20, 20, 0))
        about = {"target": swing.target.id, "stunt": phrase(f"stunt-{swing.plan.stunt}")}
        call = Decision(
            fight,
            "stunt",
            swing.attacker,
            default=Option("rule-on", params=blanks),
            about=about,
            referee=True,
        )
        swing.ruled = (yield from fight.ask(call)).args

    @SCORE.only("attack")
    def ruled_attack(self, fight: Fight, check: Check) -> Terms:
        if check.swing and check.swing.ruled:
            yield add("gm", check.swing.ruled["attack"])

    @BONUS.only("stunt")
    def ruled_damage(self, fight: Fight, rating: Rating) -> Terms:
        if rating.swing and rating.swing.ruled:
            yield add("gm", rating.swing.ruled["damage"])
