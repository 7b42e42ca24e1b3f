"""The procedure of an attack: the roll to hit, the answer to it, and what lands."""

from collections.abc import Callable, Sequence
from functools import partial
from operator import attrgetter

from msgspec.structs import replace

from gunbai.engine.combatants.further_targets import further_targets, target_count
from gunbai.engine.decisions.options import Preview, PreviewedRoll
from gunbai.engine.odds.attack_odds import AttackOdds, Knows
from gunbai.engine.positions.board import spell
from gunbai.engine.rules.hook_points import ATTACKING, DECIDED
from gunbai.engine.rules.hooks import Steps
from gunbai.games.kyojitsu import hook_points
from gunbai.games.kyojitsu.actions.action_base import ActionRule, ask_to_react, describe, name_of
from gunbai.games.kyojitsu.attack_odds import expect_attack
from gunbai.games.kyojitsu.board.positions import board_of, face, targets_within
from gunbai.games.kyojitsu.board.visibility import expose
from gunbai.games.kyojitsu.checks import odds_of_passing, roll
from gunbai.games.kyojitsu.fighter import Fight, Fighter
from gunbai.games.kyojitsu.hook_points import ActionUse, Attack, Check
from gunbai.games.kyojitsu.notation import IntRange
from gunbai.text.phrases import Phrase, phrase

Expect = Callable[[Fight, Check, Knows], AttackOdds]


def hit_check(attack: Attack) -> Check:
    return Check(attack.attacker, "hit", (attack.skill,), attack.terms, attack.keys, attack.target, attack)


def preview_attack(fight: Fight, attack: Attack, expect: Expect = expect_attack) -> Preview:
    """The damage is an ordinary hit's, before armour."""
    return _preview_roll(fight, expect, hit_check(attack))


def _preview_roll(fight: Fight, expect: Expect, check: Check) -> Preview:
    attack, chance = check.attack, hook_points.CHANCE.tally(fight, check, check.keys)
    assert attack
    damage, is_capped = _damage_shown(fight, attack) if attack.power else ("", False)
    return Preview(
        None if attack.sure else chance,
        100 if attack.sure else odds_of_passing(chance),
        formula=damage,
        damage_limit=phrase("at-the-cap") if is_capped else None,
        expect=partial(expect, fight, check),
        roll=PreviewedRoll(
            check, partial(_preview_roll, fight, expect), partial(_resolve_now, fight, attack)
        ),
        on_hit=partial(_dry_run_hit, fight, attack, check),
    )


def _resolve_now(fight: Fight, previewed: Attack) -> Steps[None]:
    attack = replace(previewed, attacker=fight[previewed.attacker.id], target=fight[previewed.target.id])
    return _resolve(fight, attack, [attack])


def _dry_run_hit(fight: Fight, attack: Attack, check: Check) -> Steps[bool]:
    if not attack.sure:
        yield from hook_points.ROLLED.fire(fight, check, check.keys)
    if attack.target is not attack.attacker:  # An area has no one target.
        yield from DECIDED.fire(fight, attack, attack.keys)
    return not attack.stopped


def _damage_shown(fight: Fight, attack: Attack) -> tuple[str, bool]:
    """The range, and whether the form's cap takes away some of a bonus in lethality."""
    tally = partial(hook_points.DAMAGE.tally, fight, attack, attack.keys)
    least, most = tally(attrgetter("lowest")), tally(attrgetter("highest"))
    by_factors, by_caps = (
        sum(term.change for term in most.terms if term.op == op) for op in ("times", "cap")
    )
    return str(IntRange(least.total, most.total)), by_factors > 0 > by_caps


def anticipated(fight: Fight, me: Fighter, foe: Fighter, threat: str) -> bool:
    return hook_points.ANTICIPATES.of(fight, Check(me, "", (), opponent=foe, threats=(threat,)), False)


def in_reach(fight: Fight, attack: Attack) -> bool:
    me, target = attack.attacker, attack.target
    close = me.squares_to(target) <= attack.reach.high
    near = close and board_of(fight).in_sight(me.position, target.position)
    return me.sees(target) and hook_points.WITHIN_REACH.of(
        fight, attack, near or attack.action.overruled, attack.keys
    )


def make_attack(fight: Fight, attack: Attack) -> Steps[None]:
    me, target = attack.attacker, attack.target
    if target.out_of_reach or not (target.in_play and in_reach(fight, attack)):
        fight.say_to_side("attack-lost", me, action=_title(attack))
        return
    face(fight, me, target.position)
    if not target.sees(me):
        attack.marks |= {"ambush"}
    expose(fight, me)
    attacks = [attack, *_at_further_targets(fight, attack)]
    for each in attacks:
        fight.say("attacks", me, each.target, action=_title(attack))
    yield from _resolve(fight, attack, attacks)
    if weapon := attack.weapon_used:
        me.last_used[weapon.name] = fight.state.round


def _at_further_targets(fight: Fight, attack: Attack) -> list[Attack]:
    """One roll serves for them all, as it does for an area."""
    me, weapon = attack.attacker, attack.weapon_used
    if not weapon or (count := target_count(fight, me, weapon)) == 1:
        return []
    near = (fight[id] for id in targets_within(fight, me, attack.reach.high).choices)
    return [
        replace(attack, target=one, defence_terms=attack.defence_terms.copy())
        for one in further_targets(count, attack.target, near)
    ]


def make_area_attack(fight: Fight, aimed: Attack, attacks: Sequence[Attack]) -> Steps[None]:
    """One roll for everyone in an area."""
    assert aimed.action.square
    face(fight, aimed.attacker, aimed.action.square)
    expose(fight, aimed.attacker)
    fight.say("attacks-square", aimed.attacker, action=_title(aimed), square=spell(aimed.action.square))
    yield from _resolve(fight, aimed, attacks)


def _resolve(fight: Fight, aimed: Attack, attacks: Sequence[Attack]) -> Steps[None]:
    def graded(check: Check) -> str:
        aimed.roll = check
        aimed.grade = hook_points.GRADE.of(fight, aimed, hook_points.MISS, aimed.keys)
        return aimed.grade

    yield from ATTACKING.fire(fight, aimed, aimed.keys)
    if not aimed.called_off:
        if not aimed.sure:
            fight.attacks += 1
            aimed.critical_bonus = hook_points.CRITICAL_BONUS.of(fight, aimed, 0, aimed.keys)
            yield from roll(fight, hit_check(aimed), graded)
        elif dry_run := fight.dry_run:
            dry_run.about_to_roll(hit_check(aimed))  # It won't be rolled, but its damage can be told.
        for attack in attacks:
            attack.roll, attack.grade, attack.sure = aimed.roll, aimed.grade, aimed.sure
            if attack.grade != hook_points.MISS and attack.target.in_play:
                yield from _defend_and_land(fight, attack)
            elif attack.grade == hook_points.MISS:
                yield from DECIDED.fire(fight, attack, attack.keys)
    yield from fight.tick(hook_points.ATTACK, aimed.attacker)
    yield from hook_points.ATTACKED.fire(fight, aimed, aimed.keys)


def _defend_and_land(fight: Fight, attack: Attack) -> Steps[None]:
    yield from hook_points.THREATENED.fire(fight, attack, attack.keys)
    settled = attack.defence or attack.stopped or attack.target.is_object
    if not settled and hook_points.DEFENDABLE.allow(fight, attack, attack.keys):
        about = {"action": _title(attack), "grade": attack.grade}
        yield from ask_to_react(
            fight, "defence", attack.target, hook_points.DEFEND, attack, attack.attacker, **about
        )
    yield from DECIDED.fire(fight, attack, attack.keys)
    if not attack.stopped and attack.target.in_play:
        yield from hook_points.LANDS.run(fight, attack, attack.keys)


def _title(attack: Attack) -> Phrase:
    action, form = attack.action, attack.form
    parts = [name_of(replace(action, item=attack.name))]
    if attack.weapon and form:
        parts.append(
            phrase("with-part" if form.part else "with-weapon", item=attack.weapon.name, name=form.part)
        )
    if attack.way:
        parts.append(phrase(f"way-{attack.way}"))
    parts += [describe(replace(add_on, target=None)) for add_on in action.add_ons]  # An ally may be unseen.
    return phrase("deed-with", action=parts[0], details=parts[1:]) if parts[1:] else parts[0]


class AttackRule(ActionRule):
    """Mixed into a rule whose action is one attack on one target."""

    def attack(self, fight: Fight, use: ActionUse) -> Attack:
        raise NotImplementedError

    def preview(self, fight: Fight, use: ActionUse) -> Preview | None:
        return preview_attack(fight, self.attack(fight, use))

    def carry_out(self, fight: Fight, use: ActionUse) -> Steps[None] | None:
        return make_attack(fight, self.attack(fight, use))
