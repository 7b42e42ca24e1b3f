from collections import Counter

from gunbai.dice import seeded

ROLLS = 36_000
CHI_SQUARED_35_AT_P_001 = 66.6


def chi_squared(pairs):
    counts = Counter(pairs)
    assert len(counts) == 36
    return sum((count - ROLLS / 36) ** 2 / (ROLLS / 36) for count in counts.values())


def test_successive_dice_in_a_stream_are_even_and_independent():
    pairs = ((seeded.face(1, "a", 2 * n, 6), seeded.face(1, "a", 2 * n + 1, 6)) for n in range(ROLLS))
    assert chi_squared(pairs) < CHI_SQUARED_35_AT_P_001


def test_streams_are_independent_of_each_other_across_seeds():
    pairs = ((seeded.face(seed, "a", 0, 6), seeded.face(seed, "b", 0, 6)) for seed in range(ROLLS))
    assert chi_squared(pairs) < CHI_SQUARED_35_AT_P_001
