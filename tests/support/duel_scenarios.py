"""A character called X against a ready-made opponent, in any game."""

ABILITIES = "abilities = { STR = 12, CON = 12, POW = 12, DEX = 12, SIZ = 12 }"
ADVENTURER = """
abilities = { dexterity = 12, agility = 12, intelligence = 12, strength = 14, life = 14, mind = 12 }
skills = { fighter = 2 }
"""
OWN_GEAR = """
[[rules.weapon]]
name = "火かき棒"
damage = "1D8"
[[rules.monster]]
name = "見張り"
like = "狂信者"
hp = 6
"""
OPPONENTS = {"cthulhu": "狂信者", "swordworld": "ゴブリン", "kyojitsu": "山賊"}


def duel(game, character, copies=1):
    return f"""game = "{game}"
{OWN_GEAR if game == "cthulhu" else ""}
[[combatant]]
side = "party"
like = "{OPPONENTS[game]}"
[[combatant]]
side = "enemy"
name = "X"
count = {copies}
{character}
"""
