"""Two fights that differ only in a secret send every seat the same bytes, until the rules reveal it.

Whatever a seat can be sent belongs in `tests/support/two_worlds.py`, and each kind of secret here.
TWO_WORLDS_SEEDS=20 plays more fights, and longer ones.
"""

import os
import tomllib
from copy import deepcopy

import pytest
from msgspec import Struct

from gunbai.dice.notation import Dice
from gunbai.engine.decisions.bots import any_answer
from gunbai.engine.decisions.options import PASS, Answer
from gunbai.files.scenarios import examples, scenario_from
from gunbai.games.cthulhu.notation import Damage
from gunbai.games.kyojitsu.notation import IntRange
from gunbai.rooms.seats import SeatLink
from tests.support.two_worlds import two_worlds
from tests.support.web_scenarios import FIGHTS

EXAMPLES = {
    "cthulhu": ("warehouse", "shrine", "old-well"),
    "swordworld": ("goblin-cave", "black-knight", "misty-pass"),
    "kyojitsu": ("crossroads", "haunted-shrine", "full-moon"),
}
MOVES, THOROUGHLY_EVERY = 11 if "TWO_WORLDS_SEEDS" in os.environ else 6, 5
NEVER_FAILS = 300

every_game = pytest.mark.parametrize("game", EXAMPLES)
every_seed = pytest.mark.parametrize("seed", range(int(os.environ.get("TWO_WORLDS_SEEDS", "1"))))


def written(game, seed):
    """An example with two of the party, and no bots."""
    name = EXAMPLES[game][seed % len(EXAMPLES[game])]
    document = tomllib.loads(examples()[name].read_text(encoding="utf-8"))
    party = [one for one in document["combatant"] if one["side"] == "party"]
    foes = [one for one in document["combatant"] if one not in party]
    party = [party[(seed // 3 + place) % len(party)] for place in range(min(2, len(party)))]
    return {**document, "combatant": [{**one, "bot": False} for one in (*party, *foes)]}


def twice(game, seed):
    return [scenario_from(written(game, seed)) for _ in range(2)]


def foes_in(scenario):
    return [one for one in scenario.state.combatants.values() if one.side != "party"]


def play(worlds, secretly=lambda: None, revealed=lambda: False, moves=MOVES):
    """Compare after each secret act and each move, for as long as the rules keep the secret."""
    for number in range(moves):
        secretly()
        if revealed():
            break
        worlds.assert_alike(thoroughly=number % THOROUGHLY_EVERY == 0)
        went_on = worlds.move()
        if revealed():
            break
        if not went_on:
            worlds.assert_alike(thoroughly=True)
            break
    assert number, "nothing was played"
    here, there = ((world.everyone, world.log()) for world in worlds)
    assert here != there, "even the GM sees no difference"


def results(world):
    """What the dice and the rules have made plain to the whole table, read from the GM's own log."""
    party = {one.id for one in world.everyone if one.side == "party"}
    plain = []
    for event in (line.event for line in world.session.save.log):
        if event["kind"] not in ("override", "chat", "change") and event.get("audience") is None:
            working = event.get("working", {})
            facts = [event["kind"], event.get("who"), event.get("target"), event.get("grade")]
            facts += [working.get("total"), event.get("effect"), event.get("note", {}).get("key")]
            # Whoever rolls is told the number to beat.
            plain.append([*facts, event.get("chance") if event.get("who") in party else None])
    return plain, sorted(one.who.id for one in world.session.decisions.values())


def results_differ(worlds):
    return lambda: results(worlds.here) != results(worlds.there)


# A foe's numbers

NUMBERS = {
    "cthulhu": {
        "": "hp max_hp mp max_mp armor damage_bonus skills",
        "abilities": "STR CON POW SIZ INT",
        "weapons": "chance damage hp ammo",
    },
    "swordworld": {
        "": "hp max_hp mp max_mp",
        "monster": "level evasion defence life_resistance mind_resistance magic_power",
        "weapons": "attack damage",
    },
    "kyojitsu": {
        "": "hp max_hp mp max_mp armor bodiless",
        "abilities": "strength stamina intellect evasion magic_evasion resistance",
        "skills": "accuracy feint perception",
        "weapons": "forms guard",
    },
}


ARMOURED = {"name": "秘めた力", "then": [{"when": "damage_taken", "set": 0}, {"when": "damage", "add": 30}]}
VENOMOUS = {"name": "秘めた刃", "when": "hit", "lose": {"hp": 20}, "to": "other"}


def changed(value, by):
    match value:
        case bool():
            return not value
        case int():
            return value and max(1, value + by)
        case Dice():
            return Dice.parse(f"{abs(by)}D6")
        case Damage():
            return Damage.parse(f"{abs(by)}D6")
        case IntRange():
            return IntRange(value.low, value.high + abs(by) * value.high % 11)
        case dict():
            return {key: changed(item, by) for key, item in value.items()}
        case list():
            return [changed(item, by) for item in value]
        case Struct():
            value = deepcopy(value)
            change(value, "slash thrust strike sweep power accuracy", by)
    return value


def change(holder, fields, by):
    for part in holder if isinstance(holder, list) else [holder]:
        for field in set(fields.split()).intersection(getattr(part, "__struct_fields__", ())):
            setattr(part, field, changed(getattr(part, field), by))


@every_game
@every_seed
def test_a_foes_numbers_and_traits_are_secret_until_they_decide_a_roll(site, game, seed):
    here, there = twice(game, seed)
    for place, foe in enumerate(foes_in(there)):
        for part, fields in NUMBERS[game].items():
            change(getattr(foe, part) if part else foe, fields, (3, -2, 5)[place % 3])
        foe.traits = [ARMOURED]
        for weapon in foe.weapons:
            weapon.traits = [VENOMOUS]
    with two_worlds(site, here, there, seed) as worlds:
        play(worlds, revealed=results_differ(worlds))


def test_a_foes_rolled_abilities_and_its_spells_effects_are_secret(site):
    documents = [written("cthulhu", 2) for _ in range(2)]
    documents[1]["combatant"][-1]["abilities"] = {"CON": "3D6+20", "POW": "2D6"}
    documents[1]["combatant"][-1]["spells"] = [{"name": "Hex", "mp": 99, "traits": ["stun"]}]
    with two_worlds(site, *map(scenario_from, documents), 0) as worlds:
        play(worlds, revealed=results_differ(worlds), moves=3)


@every_game
@every_seed
def test_which_foe_came_wounded_is_secret(site, game, seed):
    here, there = twice(game, seed)
    foes_in(here)[0].hp, foes_in(there)[:2][-1].hp = 4, 3
    with two_worlds(site, here, there, seed) as worlds:
        play(worlds, revealed=results_differ(worlds))


def test_the_gms_notes_are_secret_even_on_a_revealed_foe_and_on_ones_own_character(site):
    def noting(notes):
        document = written("cthulhu", 0)
        noted = [one | {"notes": notes, "revealed": True} for one in document["combatant"]]
        return scenario_from(document | {"combatant": noted})

    with two_worlds(site, noting("正体は町長"), noting("火に弱い\n塩を嫌う"), 0) as worlds:
        worlds.assert_alike(thoroughly=True)
        assert {one.notes for one in worlds.there.everyone} == {"火に弱い\n塩を嫌う"}


def test_the_odds_of_a_shot_do_not_tell_a_foes_size(site):
    gunman = {"like": "狂信者", "side": "party", "weapons": ["38口径リボルバー"], "abilities": {"DEX": 30}}
    foes = [{"like": "狂信者", "side": "enemy", "abilities": {"SIZ": size}} for size in (12, 60)]
    here, there = (scenario_from({"game": "cthulhu", "combatant": [gunman, foe]}) for foe in foes)
    with two_worlds(site, here, there, 0) as worlds:
        play(worlds, revealed=results_differ(worlds), moves=3)


@every_seed
def test_a_written_tactic_tells_a_player_nothing(site, seed):
    document = written("cthulhu", seed) | {"tactics": {"weakest": [{"do": "attack", "least": "hp"}]}}
    document["combatant"][0]["tactics"] = document["combatant"][1]["tactics"] = "weakest"
    here, there = (scenario_from(document) for _ in range(2))
    foes_in(here)[0].hp = foes_in(there)[-1].hp = 4
    with two_worlds(site, here, there, seed) as worlds:
        play(worlds, revealed=results_differ(worlds))


@every_game
def test_a_foes_own_weapon_is_secret(site, game):
    blade = {
        "cthulhu": {"name": "魔剣", "damage": "3D6"},
        "swordworld": {"name": "魔剣", "attack": 20, "damage": 20},
        "kyojitsu": {"name": "魔剣", "like": "長剣"},
    }[game]
    here, there = twice(game, 0)[0], scenario_from(written(game, 0) | {"rules": {"weapon": [blade]}})
    with two_worlds(site, here, there, 0) as worlds:
        worlds.assert_alike(thoroughly=True)
        assert "魔剣" in there.rule_set.additions


def test_the_name_of_a_foes_own_rule_is_secret_until_the_foe_is_revealed(site):
    def calling_it(name):
        document = written("cthulhu", 0)
        document["combatant"][2] |= {"name": "院長"}
        steps = [
            {"when": "chance", "if": "相手の名前 = 院長", "subtract": 20},
            {"when": "round-start", "if": "名前 = 院長", "check": 50, "against": 9, "say": "傷がふさがる"},
            {"forbid": "移動", "if": "名前 != 院長"},
        ]
        return scenario_from(document | {"rules": {"rule": [{"name": name, "then": steps}]}})

    with two_worlds(site, calling_it("幻影"), calling_it("本体は地下"), 0) as worlds:
        worlds.assert_alike(thoroughly=True)
        world = worlds.there
        assert "−20(特殊な効果)" in "".join(site.get(f"/api/{key}/view").text for key in world.players)
        told = "".join(world.log(world.spectator))
        assert "院長: 特殊な効果が働いた" in told
        assert "傷がふさがる" in told
        assert "《本体は地下》" in "".join(world.log())
        world.override("reveal", people=[one.id for one in world.foes], shown="everything")
        assert "《本体は地下》" in "".join(world.log(world.spectator))


def test_which_trait_acted_is_secret_until_the_foe_is_revealed(site):
    def with_a_trait(name, **steps):
        document = written("cthulhu", 0)
        document["combatant"][2]["traits"] = [
            {"name": name, "when": "round_start", "say": "うごめく", **steps}
        ]
        return scenario_from(document)

    with two_worlds(site, with_a_trait("擬態"), with_a_trait("本体は地下", per_fight=9), 0) as worlds:
        worlds.assert_alike(thoroughly=True)
        world = worlds.there
        assert "うごめく" in "".join(world.log(world.spectator))
        world.override("reveal", people=[one.id for one in world.foes], shown="everything")
        assert "《本体は地下》" in "".join(world.log(world.spectator))


# What the GM does behind the screen


def behind_the_screen(world, random):
    """Each leaves the fight as it was, or changes only what no roll will depend on for a long time."""
    foe, dice = random.choice(world.foes).id, "1D9999"
    return [
        lambda: world.override("force", who=foe, result="1", dice=dice),
        lambda: world.override("set", who=foe, path="max_mp", value="+1"),
        lambda: world.override("reveal", people=[foe], shown="nothing"),
        lambda: world.override("roll", who="c1", command="S1D100"),
        lambda: world.override("roll", who=foe, command="1D100"),
        lambda: (world.override("force", who="c1", result="1", dice=dice), world.undo()),
        lambda: (world.override("set", who=foe, path="hp", value="+1"), world.undo()),
        lambda: world.send(world.gm, "override", option="say", args={"text": "S1D100 犯人"}),
        *(
            lambda text=text: world.send(world.gm, "chat", text=text, speaker="c1")
            for text in ("S1D100 犯人", "SCCB<=60％ 犯人の嘘", "S choice[A,B]", "x2 SK20@ 罠", "Ｓ　２ｄ６")
        ),
    ]


@every_game
@every_seed
def test_what_the_gm_does_in_secret_cannot_be_noticed(site, game, seed):
    with two_worlds(site, *twice(game, seed), seed) as worlds:
        turns = iter(range(MOVES))

        def secretly():
            if worlds.there.foes:
                for act in behind_the_screen(worlds.there, worlds.random)[next(turns) :: MOVES]:
                    act()

        play(worlds, secretly)


@every_game
@every_seed
def test_a_forced_die_is_secret_until_it_is_rolled(site, game, seed):
    with two_worlds(site, *twice(game, seed), seed) as worlds:
        worlds.assert_alike()
        result, dice = ("7", "2D6") if game == "swordworld" else ("50", "1D100")
        worlds.there.override("force", who=worlds.there.foes[-1].id, result=result, dice=dice)
        play(worlds, revealed=results_differ(worlds))


@pytest.mark.parametrize("source", ["seeded", "typed"])
@pytest.mark.parametrize(
    ("call", "blanks"),
    [
        ("check", {"people": ["c1"], "skill": "心理学"}),
        ("roll", {"who": "c1", "command": "SCCB<=60 心理学"}),
        ("combined", {"who": "c1", "skill": "心理学", "second_skill": "目星"}),
        ("combined", {"who": "c1", "skill": "目星", "second_skill": "心理学"}),
    ],
)
def test_a_roll_behind_the_screen_is_secret_and_so_is_that_it_was_made(site, source, call, blanks):
    document = written("cthulhu", 0) | {"rules": "base"}
    with two_worlds(site, scenario_from(document), scenario_from(document), 0) as worlds:
        for world in worlds:
            world.override("dice", people=["c1"], source=source)
        worlds.assert_alike()
        worlds.there.override(call, **blanks)
        worlds.assert_alike(thoroughly=True)
        assert "心理学" in "".join(worlds.there.log())


def test_a_victims_hidden_roll_is_not_asked_of_a_player_who_types_dice(site):
    with two_worlds(site, *(scenario_from(tomllib.loads(FIGHTS["kyojitsu"])) for _ in range(2)), 0) as worlds:
        for world, result in zip(worlds, ("", "100"), strict=True):
            world.override("set", who="c1", path="feint", value=str(NEVER_FAILS))
            world.override("dice", people=["c1"], source="typed")
            if result:
                world.override("force", who="c3", result=result)
            world.answer("c1", Answer("false-attack:突き")).raise_for_status()
            for who in ("c1", "c2", "c3"):
                world.answer(who, Answer(PASS)).raise_for_status()
        play(worlds, moves=3)


@every_game
def test_another_seats_secret_roll_is_secret_even_from_those_whom_it_plays(site, game):
    with two_worlds(site, *twice(game, 0), 0) as worlds:
        for ids in (["c1", "c2"], []):
            site.registry.seat_links.put(
                seat := SeatLink(room=worlds.there.room.id, label="Other", plays=ids)
            )
            worlds.there.send(seat.secret, "chat", text="S1D100 内緒").raise_for_status()
        worlds.assert_alike()
        assert "内緒" in "".join(worlds.there.log())


def test_the_number_to_beat_in_an_undisclosed_check_is_secret(site):
    with two_worlds(site, *twice("swordworld", 0), 0) as worlds:
        for world, number in zip(worlds, (3, 30), strict=True):
            world.override("check", people=["c1"], number=number, disclosed="no")
        play(worlds, moves=2)


# Plans


def draft(world, who, random, allowed=lambda option: True):
    decision = world.session.decisions[world.question_for(who)]
    if options := [option for option in decision.legal() if option.amends and allowed(option)]:
        world.answer(who, any_answer(random.choice(options), random)).raise_for_status()


@every_seed
def test_a_plan_is_secret_until_it_is_carried_out(site, seed):
    with two_worlds(site, *twice("kyojitsu", seed), seed) as worlds:
        while not (asked := [foe.id for foe in worlds.there.foes if worlds.there.question_for(foe.id)]):
            worlds.move()
        for _ in range(4):
            draft(worlds.there, asked[0], worlds.random)
            worlds.assert_alike()
        worlds.there.undo()
        worlds.assert_alike(thoroughly=True)
        assert worlds.here.everyone != worlds.there.everyone


# Foes who haven't been seen

QUIET = {"tactical-step", "mask-presence", "turning", "anticipate", "focus-attack", "focus-defence"}
LURKER = {"like": "忍者", "lurking": "hiding", "skills": {"stealth": NEVER_FAILS}}
HEAD_COUNTS = [
    {"name": "多勢", "when": "chance", "subtract": "敵の数 + 2 * 味方の数 + 4 * 相手の味方の数"},
    {"name": "点呼", "when": "round-start", "gain": {"頭数": "敵の数 + 10 * 味方の数"}},
    {"name": "号令", "when": "turn-start", "if": "名前 != 忍者", "to": "friends", "gain": {"士気": "1D6"}},
]


def lurk(worlds):
    """The GM does quiet things with whoever is hidden, or is slow to answer for them."""
    world = worlds.there
    for one in [one for one in world.everyone if one.unseen_by and world.question_for(one.id)]:
        if worlds.random.random() < 0.5:
            draft(world, one.id, worlds.random, lambda option: option.verb in QUIET)
        if worlds.random.random() < 0.5 and world.question_for(one.id):
            world.answer(one.id, Answer(PASS)).raise_for_status()


def found(worlds):
    return lambda: any(
        not one.unseen_by for one in worlds.there.everyone if one.skills.stealth == NEVER_FAILS
    )


@every_seed
@pytest.mark.parametrize("others_are_bots", [False, True])
def test_a_lurker_whom_the_gm_plays_is_secret(site, seed, others_are_bots):
    document = written("kyojitsu", seed) | ({} if others_are_bots else {"rules": {"rule": HEAD_COUNTS}})
    for one in document["combatant"]:
        one["bot"] = others_are_bots and one["side"] != "party"
    # Reflexes give him turns in phases when nobody else has one.
    lurker = LURKER | {"side": "enemy", "position": "x5.y4", "abilities": {"reflexes": 9, "interval": 5}}
    with_him = document | {"combatant": [lurker, *document["combatant"]]}
    with two_worlds(site, scenario_from(document), scenario_from(with_him), seed) as worlds:
        worlds.there.override("dice", people=[worlds.there.everyone[-1].id], source="typed")
        play(worlds, lambda: lurk(worlds), found(worlds))


@every_seed
def test_foes_who_join_unseen_are_secret(site, seed):
    with two_worlds(site, *twice("kyojitsu", seed), seed) as worlds:
        there = worlds.there
        worlds.move()
        worlds.assert_alike()
        there.override("enter", character=LURKER, side="enemy")
        hidden = there.everyone[-1].id
        for verb, blanks in [
            ("copy", {"who": hidden}),
            ("place", {"who": hidden, "square": "x1.y1"}),
            ("damage", {"who": hidden, "amount": "1"}),
            ("condition", {"who": hidden, "condition": "prone"}),
            ("check", {"people": [hidden]}),
        ]:
            worlds.assert_alike()
            there.override(verb, **blanks)
        for world in worlds:  # A namesake's number, id and square must not tell of them either.
            world.override("add", character="忍者", side="enemy")
        play(worlds, lambda: lurk(worlds), found(worlds), moves=MOVES - 1)


def test_the_first_lurker_to_be_found_does_not_tell_of_the_others(site):
    document = written("kyojitsu", 0)
    here, there = (
        scenario_from(document | {"combatant": [*document["combatant"], lurkers]})
        for count in (1, 3)
        for lurkers in [LURKER | {"side": "enemy", "position": "x1.y1", "count": count}]
    )
    with two_worlds(site, here, there, 0) as worlds:
        for world in worlds:
            world.override("expose", who=worlds.here.everyone[-1].id)
        worlds.assert_alike(thoroughly=True)
        assert "忍者" in "".join(worlds.there.log(worlds.there.spectator))


# Objectives and arrivals


@every_game
@every_seed
def test_secret_objectives_and_those_yet_to_arrive(site, game, seed):
    """They are listed first, with the names and places of others, so as to leave gaps if anything could."""
    here = written(game, seed) | {"objective": [{"name": "掃討", "winner": "party", "down": "enemy"}]}
    first_foe = next(one for one in here["combatant"] if one["side"] != "party")
    latecomers = [{**first_foe, "count": 2, "arrives": 90}, {**here["combatant"][0], "arrives": 90}]
    secrets = [
        {"name": "夜明け", "winner": "enemy", "round": 80},
        {"name": "封印", "winner": "party", "check": "99", "against": 1},
        {"name": "脱出", "winner": "party", "fled": "party", "round": 80},
    ]
    there = here | {
        "combatant": [*latecomers, *here["combatant"]],
        "objective": [*(one | {"secret": True} for one in secrets), *here["objective"]],
    }
    with two_worlds(site, scenario_from(here), scenario_from(there), seed) as worlds:

        def a_side_is_beaten():
            return bool(worlds.here.session.fight.state.outcome)

        play(worlds, revealed=a_side_is_beaten, moves=3)


def test_a_change_to_a_foes_sheet_is_as_secret_as_its_numbers(site):
    def with_a_change(**change):
        document = written("cthulhu", 0)
        document["combatant"][2]["traits"] = [{"name": "膨張", "when": "joined", **change}]
        return scenario_from(document)

    swollen, withered = with_a_change(**{"raise": {"SIZ": 4}}, rounds=3), with_a_change(lower={"STR": 2})
    with two_worlds(site, swollen, withered, 0) as worlds:
        worlds.assert_alike(thoroughly=True)
        world = worlds.here
        world.override("reveal", people=[one.id for one in world.foes], shown="everything")
        assert "SIZ" in "".join(world.log(world.spectator))


@pytest.mark.parametrize(
    ("game", "using"), [("cthulhu", "POW"), ("swordworld", "mind"), ("kyojitsu", "stamina")]
)
def test_the_number_that_a_foes_trait_is_resisted_against_is_secret(site, game, using):
    def against(number):
        document = written(game, 0)
        gaze = {"name": "凝視", "when": "joined", "to": "foes", "resist": using, "say": "すくむ"}
        document["combatant"][-1]["traits"] = [gaze | {"against": number}]
        return scenario_from(document)

    with two_worlds(site, against(500), against(600), 0) as worlds:
        worlds.assert_alike(thoroughly=True)
        assert "すくむ" in "".join(worlds.there.log(worlds.there.players[0]))


def test_a_foes_trait_is_secret_though_a_member_has_one_of_the_same_name(site):
    def with_a_trait(name):
        document = written("cthulhu", 0)
        steps = {"when": "round_start", "to": "foes", "lose": {"mp": 1}}
        document["combatant"][0]["traits"] = [{"name": "鼓動", **steps}]
        document["combatant"][2]["traits"] = ["never-faints", {"name": name, **steps}]
        return scenario_from(document)

    with two_worlds(site, with_a_trait("擬態"), with_a_trait("鼓動"), 0) as worlds:
        worlds.assert_alike(thoroughly=True)
        assert "".join(worlds.there.log(worlds.there.players[0])).count("《鼓動》") == 1


@every_game
def test_the_player_of_someone_under_control_learns_nothing_of_the_new_side(site, game):
    document = written(game, 0)
    if game == "kyojitsu":  # Its example has one on each side, and the fight would end at once.
        document["combatant"].append({"like": "剣士", "side": "party", "name": "加勢", "position": "x1.y1"})
    charm = {"name": "魅了", "when": "joined", "apply": "虜", "changes_sides": True}
    document["combatant"][0]["traits"] = [charm | {"condition": [{"name": "虜"}]}]
    here, there = (scenario_from(document) for _ in range(2))
    for foe in foes_in(there):
        for part, fields in NUMBERS[game].items():
            change(getattr(foe, part) if part else foe, fields, 3)
        foe.traits = [ARMOURED]
    with two_worlds(site, here, there, 0) as worlds:
        assert worlds.here.everyone[0].allegiance != "party"
        play(worlds, revealed=results_differ(worlds), moves=5)
