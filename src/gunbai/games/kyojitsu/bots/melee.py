"""The habits of anyone who fights hand to hand."""

from gunbai.engine.decisions.bots import random_for
from gunbai.engine.decisions.options import Answer, Option
from gunbai.engine.decisions.params import Number
from gunbai.engine.positions.board import line, spell
from gunbai.games.kyojitsu.actions.melee_actions import best_weapon
from gunbai.games.kyojitsu.board.positions import board_of
from gunbai.games.kyojitsu.bots.situation import DONE, Situation, answer_with, worth
from gunbai.games.kyojitsu.checks import figure
from gunbai.games.kyojitsu.fighter import BEAST_FORM, SQUARE, Fighter
from gunbai.games.kyojitsu.gear import BOWS, UPSETS
from gunbai.games.kyojitsu.harm import GROUNDED, upset_of
from gunbai.games.kyojitsu.house.movement import pace_of
from gunbai.games.kyojitsu.notation import BOTH, FREE, LIGHT, Cost

_ATTACKS = ("weapon-attack", "unarmed-attack", "technique-attack", "blade-attack")
_A_GOOD_FEINT = 60
_PATIENCE = 6
_BLUFFS = 0.2
"""How often a good feinter's attack on a fresh foe is a false one."""
_VARIES = 0.2
"""How much less a form may promise and still be used now and then, so as not to be guessed every time."""


def get_up(now: Situation) -> Answer | None:
    """A slight upset isn't worth a real turn. Any action interrupts the attempt, so it is declared last."""
    me = now.me
    state = upset_of(me)
    if not state or (now.may_act and state not in GROUNDED and UPSETS[state] < 3 and now.gap <= me.reach):
        return None
    if "regain-footing" in me.effects:
        return DONE
    until_real_turn = max(me.turns, default=0) - now.fight.state.round
    return now.take("regain-footing", phases=max(1, min(until_real_turn, UPSETS[state] + 1)))


def look_around(now: Situation) -> Answer | None:
    """Feel for whoever is hidden, and make for where they were last seen."""
    if now.foe:
        return None
    me, fight = now.me, now.fight
    if me.unseen_by and fight.state.round < 30:
        return DONE
    board, lost = board_of(fight), [foe.last_seen for foe in fight.foes(me) if foe.last_seen]
    corners = [
        (board.width * x // 4 + 1, board.height * y // 4 + 1)
        for x, y in ((2, 2), (1, 1), (3, 1), (3, 3), (1, 3))
    ]
    leads = [square for square in (*lost, *corners) if board.is_floor(square) and square != me.position]
    wander = (
        leads
        and fight.state.round // 6 % 2
        and now.take("walk", aim=spell(leads[fight.state.round // 24 % len(leads)]))
    )
    return (now.take("sense") if me.light > 2 else None) or wander or now.take("watch") or DONE


def take_up_arms(now: Situation) -> Answer | None:
    """An empty bow is given up for a blade once a foe is near enough to spoil the loading."""
    me, foe = now.me, now.foe
    pressed = foe and now.gap <= foe.reach and not foe.shoots
    for weapon in (
        me.weapons if not me.weapon or (me.shoots and pressed and "loaded" not in me.effects) else ()
    ):
        if weapon.kind != "thrown" and (not me.weapon or weapon.kind not in BOWS):
            return now.take("ready-gear", item=weapon.name)
    return now.take("ready-gear", item=me.shield.name) if me.shield and not me.shield_ready else None


def find_ones_distance(now: Situation) -> Answer | None:
    me, foe = now.me, now.foe
    if not foe or not fights_up_close(now) or me.journeys:
        return None
    weapon = best_weapon(me)
    if (slides := weapon.slides) and slides.low <= now.gap <= slides.high and me.reach != now.gap:
        return now.take("vary-reach", reach=now.gap)
    if now.gap == 0:
        return now.take("disengage") if weapon.reach.low > 0 and not weapon.slides else None
    if now.gap == me.reach + 1 and (now.may_act or now.can_spare(LIGHT)):
        return now.step_to(me.reach)
    if not now.can_spare(LIGHT):
        return None
    if (
        weapon.kind == "unarmed"
        and now.gap == 1
        and not foe.bodiless
        and foe.weapon
        and foe.weapon.reach.low > 0
    ):
        return now.take("step-in", target=foe.id)
    if now.gap < me.reach and (now.gap < weapon.reach.low or foe.reach < me.reach):
        return now.step_to(me.reach)
    if me.skills.acrobatics >= 70 and now.may_act and not foe.has_at_back(me):
        return now.take("vault-behind", target=foe.id) if "outflanked" not in foe.effects else None
    return None


def attack(now: Situation) -> Answer | None:
    """Set up with whatever can be spared, strike with the best form, and add what pays."""
    me, foe, decision = now.me, now.foe, now.decision
    if not foe or not fights_up_close(now):
        return None
    if me.plan and "melee" in me.plan[-1].traits and "snap" not in me.plan[-1].traits:
        return _embellish(now, foe)
    extra_mp = 2 if me.mp > me.max_mp // 3 else 0
    verbs = _ATTACKS if now.may_act or now.charging else ()  # Building them to hear "not now" is slow.
    options = [one for one in now.options(*verbs, target=foe.id) if "melee" in one.tags]
    skilled = me.skills.feint >= _A_GOOD_FEINT and now.gap <= me.reach and "opening" not in me.effects
    if not (options or skilled):
        return None
    random = random_for(decision)
    # The foe's guard is drawn out for no real point, which pays if the fight has a while to go.
    fresh = not me.plan and 2 * me.hp > me.max_hp and not foe.effects.keys() & {"off-guard", *UPSETS}
    bluffs = skilled and (not options or (fresh and random.random() < _BLUFFS))
    if bluffs and (bluff := now.take("false-attack", target=foe.id)):
        return bluff
    if not options:
        return None
    if now.may_act and now.can_spare(LIGHT):
        feint = now.take("feint", target=foe.id) if me.skills.feint >= _A_GOOD_FEINT else None
        if set_up := feint or now.take("focus-attack"):
            return set_up
    if "step-in" in now.declared:  # The foe may yet fall back, so use something that would still reach.
        options = [one for one in options if _reach_of(me, one.item) > 0] or options
    # A costly technique is for when the points aren't needed to guard with.
    options = [
        one for one in options if one.verb != "technique-attack" or now.can_spare(_surcharge(me, one.item))
    ] or options
    shifted = {form.name for form in best_weapon(me).forms if form.grip != me.grip}

    def value(option: Option) -> float:
        share = (0.8 if option.item in shifted else 1) * (1 - _VARIES * random.random())
        return share * worth(decision, option, target=foe.id, extra_mp=extra_mp)

    return answer_with(max(options, key=value), target=foe.id, extra_mp=extra_mp)


def _reach_of(me: Fighter, name: str) -> int:
    weapon = best_weapon(me)
    form = next((one.form for one in me.techniques if one.name == name), None) or weapon.form(name)
    return (form.reach or weapon.reach).high


def _surcharge(me: Fighter, technique: str) -> Cost:
    cost, usual = me.technique(technique).cost, best_weapon(me).attack
    return Cost(max(0, cost.light - usual.light), max(0, cost.real - usual.real)) if cost else FREE


def _embellish(now: Situation, foe: Fighter) -> Answer | None:
    me = now.me
    if me.plan[-1].riders or me.plan[-1].verb == "false-attack":
        return None
    if me.unseen_by and now.can_spare(LIGHT):
        return now.take("stealthy")
    if "turning-beast" in foe.effects or "turning-human" in foe.effects or upset_of(foe) in GROUNDED:
        return now.take("power-blow")
    techniques = [one for one in now.options("technique-attack") if "melee" not in one.tags]
    affordable = [one for one in techniques if now.can_spare(me.technique(one.item).cost or LIGHT)]
    return Answer(affordable[0].key) if affordable else None


def close_the_gap(now: Situation) -> Answer | None:
    """Wait for a shorter weapon to come on; otherwise walk if that will get there, and run if not."""
    me, foe = now.me, now.foe
    if not foe or not now.may_act or (now.gap <= me.reach and fights_up_close(now)):
        return None
    if _chasm(now):
        return now.take("sprint", aim=foe.id)
    on_the_way = foe.journeys or (foe.turn == "real" and now.fight.state.round < _PATIENCE)
    outreached = not foe.shoots and foe.reach < me.reach < now.gap
    if outreached and on_the_way and (wait := now.take("overwatch", target=foe.id)):
        return wait
    walked = pace_of(me, "walk") * figure(now.fight, me, "interval") // SQUARE
    coming = 2 if foe.journeys else 1
    return now.take(
        "walk" if now.gap - me.reach <= walked * coming or not fights_up_close(now) else "sprint", aim=foe.id
    )


def leap_the_gap(now: Situation) -> Answer | None:
    me = now.me
    if not (me.plan and me.plan[-1].verb == "sprint" and (chasm := _chasm(now))):
        return None
    run_up, length = chasm
    for option in now.options("jump"):
        longest, room = option.params[0], option.params[-1]
        if isinstance(longest, Number) and isinstance(room, Number) and length <= longest.high:
            fits = run_up <= room.beside({longest.name: length}).high
            return Answer(option.key, {"length": length, "run_up": run_up}) if fits else None
    return None


def _chasm(now: Situation) -> tuple[int, int] | None:
    """The run-up and the jump that cross a pit on the straight way to the foe, if going round is longer."""
    me, foe, board = now.me, now.foe, board_of(now.fight)
    if not (foe and board.pits and fights_up_close(now) and board.in_sight(me.position, foe.position)):
        return None
    if foe.journeys or (foe.turn == "real" and not foe.shoots):
        return None  # If they move, the brink won't be where it was measured.
    way = [me.position]
    while way[-1] != foe.position:
        way.append(line(way[-1], foe.position)[0])
    del way[0]
    pits = [place for place, square in enumerate(way) if square in board.pits]
    if not pits or board.walking_distance(me.position, foe.position) <= now.gap:
        return None
    length = pits[-1] - pits[0] + 2
    return (pits[0], length) if length <= me.jump[0] and pits[-1] + 2 < len(way) else None


def harry(now: Situation) -> Answer | None:
    """Spend what is to spare on something quick."""
    me, foe = now.me, now.foe
    if not foe or me.effects.keys() & {"holding", "hide", "load-bow", "load-crossbow"} or me.unseen_by:
        return None
    if me.plan and me.plan[-1].verb in ("walk", "sprint") and me.ready_shield and not me.plan[-1].riders:
        return now.take("moving-shield")
    quick = (
        list(now.options("quick-attack", target=foe.id))
        if now.can_spare(BOTH) and fights_up_close(now)
        else []
    )
    in_grip = [
        one for one in quick if best_weapon(me).form(one.item).grip == me.grip or "unarmed" in one.tags
    ]
    if in_grip:
        return answer_with(
            max(in_grip, key=lambda one: worth(now.decision, one, target=foe.id)), target=foe.id
        )
    if not now.can_spare(LIGHT) or now.gap < 2:
        return None
    weapons = [
        art.name for art in me.arts if art.school == "item" and art.aim == "foe" and art.area < now.gap
    ]
    thrown = now.take("throw", target=foe.id)
    return thrown or next(
        filter(None, (now.take("use-item", item=name, target=foe.id, aim=foe.id) for name in weapons)), None
    )


def brace(now: Situation) -> Answer | None:
    me = now.me
    if not now.foe or me.effects.keys() & {"holding", "hide", "load-bow", "load-crossbow"}:
        return None
    if now.gap > now.foe.reach + 2:
        return now.take("gather-strength") if fights_up_close(now) and me.light >= 4 else None
    return now.take("focus-defence") if now.reserve and now.can_spare(LIGHT) else None


def fights_up_close(now: Situation) -> bool:
    """Not with a bow in hand, nor as a caster who still has the MP."""
    me = now.me
    return BEAST_FORM in me.effects or not (
        me.shoots or (me.skills.sorcery > me.skills.accuracy and me.mp >= 3)
    )
