## Cards

is-unseen = unseen
is-facing = facing { $direction }

## Questions

referee-call = GM's call: { $question }
refused-by = { $reason } ({ $by })
dice-prompt = { $who }, { $purpose }: the { $dice } shows [Enter: roll it]>
dice-request = { $who }, { $purpose }: what did { $dice } show?

## An option's odds

expected-damage = avg { $amount }
    .if-hit = { $amount } if hit
expected-unarmoured = { $figure }†
expected-note = Odds are of one attack, before reactions and rerolls; avg counts misses.
    .unarmoured = † Before the target's armour and resistances.
effect-of-both = { $first }. { $second }
working-besides = { $working }, { $besides }
damage-limited = { $damage } ({ $limit })
may-change = may change
    .damage = damage may change
    .note = "May change" marks a figure that leaves out a choice, a roll or a hidden number that is yet to be known.
    .later = A roll made later is shown as things stand. Whoever acts first may change it.

## The log

only-gm-sees = (GM only)
not-all-see = (secret)
term-from = { $by } ({ $id })
term-waived = waived by { $by }
ui-secret = private
a-player = A player
spectator = Spectator
opening-heading = The fight begins
