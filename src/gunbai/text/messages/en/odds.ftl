help-odds = Give the exact odds of a dice command, such as 3D6, "CCB<=60" or K20+5@9.

odds-summary = Mean { $mean }, standard deviation { $deviation }, from { $low } to { $high }
    .cut = Mean { $mean }, standard deviation { $deviation }, from { $low } up
odds-success = Success
odds-failure = Failure
odds-critical = Critical
odds-fumble = Fumble
odds-verdict = Result
odds-total = Total
odds-chance = Chance
odds-at-least = At least
odds-range = { $low } to { $high }
    .open = { $low } or more
odds-more-verdicts = and { $count } more, which --json lists
odds-no-total = A result with no total ({ $chance }) counts as 0 in the mean.
odds-each-repeat = These are the odds of each roll of the repeat.
odds-cut = Dice that are rolled again are followed until less than one chance in a trillion is left.

error-odds-none = This command has no odds, since all that it says is: { $answer }
error-odds-too-many = There are too many cases to work out exactly (over { $limit } steps). Try fewer dice, or fewer sides.
error-odds-too-large = The totals are too large to give odds for (at most { $limit }).
