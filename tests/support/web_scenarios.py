"""Small fights to play on the web, on dice that are the same every time."""

import tomllib

from gunbai.engine.play.session import Session
from gunbai.files.scenarios import scenario_from

SEED = 7_310_948_265_017_733

# In each, two players (c1 and c2) face enemies whom the GM plays, and who last until the GM says otherwise.
FIGHTS = {
    "cthulhu": """
        game = "cthulhu"
        title = "試合"
        combatant = [
            { like = "狂信者", name = "朝倉", side = "party", position = [2, 2], hp = 60, max_hp = 60 },
            { like = "狂信者", name = "水野", side = "party", position = [2, 3], hp = 60, max_hp = 60 },
            { like = "狂信者", name = "門番", side = "enemy", position = [3, 2], hp = 947, max_hp = 947 },
        ]
    """,
    "swordworld": """
        game = "swordworld"
        title = "試合"

        [[combatant]]
        name = "朝倉"
        side = "party"
        abilities = { dexterity = 24, agility = 12, intelligence = 12, strength = 24, life = 60, mind = 12 }
        skills = { fighter = 7 }
        weapons = [{ name = "大剣", kind = "sword", strength = 20 }]

        [[combatant]]
        name = "水野"
        side = "party"
        abilities = { dexterity = 24, agility = 12, intelligence = 12, strength = 24, life = 60, mind = 12 }
        skills = { fighter = 7 }
        weapons = [{ name = "大剣", kind = "sword", strength = 20 }]

        [[combatant]]
        like = "黒鎧の騎士"
        name = "門番"
        side = "enemy"
        hp = 947
        max_hp = 947

        [[combatant]]
        like = "黒鎧の騎士"
        side = "enemy"
        hp = 500
        max_hp = 500
    """,
    "kyojitsu": """
        game = "kyojitsu"
        title = "試合"
        board = { width = 10, height = 7 }
        combatant = [
            { like = "一般兵", name = "朝倉", side = "party", position = [4, 4], hp = 60, max_hp = 60 },
            { like = "一般兵", name = "水野", side = "party", position = [4, 5], hp = 60, max_hp = 60 },
            { like = "一般兵", name = "門番", side = "enemy", position = [5, 4], hp = 947, max_hp = 947 },
        ]
    """,
}


def session_of(text):
    scenario = scenario_from(tomllib.loads(text))
    return Session.start(scenario.game, scenario.rule_set, scenario.begin(SEED), scenario.title("ja"))
