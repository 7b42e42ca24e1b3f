"""Stories in Sword World. Everyone declares first, the least intelligent first; then the round plays out.

fight = SwordWorldStory(hero("Ann"), monster("Gob"))
fight.choose("pass")                              # Gob declares nothing
fight.choose("attack:Sword", dice=[3, 4, 4, 4])   # Ann hits with 7, and reads 8 on the rating table
"""

from tests.support.story import Story


class SwordWorldStory(Story):
    game_id = "swordworld"


def hero(name, **details):
    """A Fighter 2 with every ability at 12, so every bonus at +2, a sword of strength 10 and no armour."""
    abilities = dict.fromkeys(("dexterity", "agility", "intelligence", "strength", "life", "mind"), 12)
    abilities |= {key: details.pop(key) for key in list(details) if key in abilities}
    usual = {"skills": {"fighter": 2}, "weapons": [{"name": "Sword", "kind": "sword", "strength": 10}]}
    return {"name": name, "side": "party", "abilities": abilities, **usual, **details}


def monster(name, **details):
    """Level 2 with 30 HP and no defence, who declares before a hero and acts after one."""
    values = {"level": 2, "agility": 6, "wits": "low", "evasion": 10, "defence": 0}
    values |= {"life_resistance": 10, "mind_resistance": 10, "magic_power": 0}
    values |= {key: details.pop(key) for key in list(details) if key in values}
    usual = {"hp": 30, "weapons": [{"name": "Claw", "attack": 10, "damage": 8}]}
    return {"name": name, "side": "enemy", "monster": values, **usual, **details}
