"""The bard's March."""

from tests.support.swordworld_story import SwordWorldStory, hero, monster

MARCH = "sing:マーチ"


def band():
    bard = hero("Lyra", skills={"bard": 3}, agility=18, intelligence=18, mind=18)
    return SwordWorldStory(bard, hero("Ann", agility=6), monster("Gob", agility=12, hp=5))


def test_only_a_bard_sings():
    fight = band()
    fight.skip_to("Ann", "declare")
    assert MARCH not in fight.offered()


def test_the_song_is_free_takes_the_round_and_reaches_friend_and_foe():
    fight = band()
    fight.skip_to("Lyra", "declare")
    fight.choose(MARCH, dice=[3, 4])
    assert (fight.checks()[-1].score.total, fight["Lyra"].mp, fight.round) == (7 + 3 + 3, 18, 2)
    assert set(fight["Ann"].effects) == set(fight["Gob"].effects) == {"song:マーチ"}


def test_a_slow_listener_keeps_pace_and_strikes_even_as_she_falls():
    fight = band()
    fight.gm("set", who="Ann", path="hp", value="1")
    fight.choose("attack:Claw", target="Ann")
    fight.choose("attack:Sword")
    song, claw, death, sword = [3, 4], [1, 2, 1, 2], [5, 5], [3, 4, 4, 4]
    fight.choose(MARCH, dice=song + claw + death + sword)
    assert (fight["Ann"].hp, fight["Gob"].hp) == (1 - 6, 5 - 8)
    assert "sw.base.march" in fight.fired


def test_a_fumbled_song_moves_nobody():
    fight = band()
    fight.skip_to("Lyra", "declare")
    fight.choose(MARCH, dice=[1, 1])
    assert not fight["Ann"].effects


def test_the_old_order_returns_when_the_singing_stops():
    fight = band()
    fight.skip_to("Lyra", "declare")
    fight.choose(MARCH, dice=[3, 4])
    fight.choose("attack:Claw", target="Ann")
    fight.choose("attack:Sword")
    fight.choose("pass", dice=[5, 5, 1, 2])
    assert (fight["Ann"].hp, fight["Gob"].hp) == (12, 5)
