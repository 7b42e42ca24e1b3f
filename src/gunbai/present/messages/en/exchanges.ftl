## An exchange: one action with all that followed from it

exchange-needed = /{ $number }
exchange-critical = critical
exchange-fumble = no effect
exchange-ended = { $effect } ends
exchange-others = and { $count } more
exchange-more-lines = and { $count } more
exchange-skip = Skip { $count }
catch-up = What has happened to you since your last choice
    .you = You
    .count = See { $count }
    .unchanged = no change
    .nothing = Nothing has happened.
