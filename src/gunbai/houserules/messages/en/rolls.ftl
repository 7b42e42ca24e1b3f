# Words for counting deeds, rolling twice and lifting bans. A label here is also a spelling in users' files.
reads-earlier = the count of earlier { $kind } this round
about-reads-earlier = Without this one, so 0 for the first. For -10 each time, subtract { $value }*10. To halve each time, multiply by power(1/2, { $value }).
reads-nth = which { $kind } of this round it is
about-reads-nth = 1 for the first and 2 for the second. For a half and then a third, multiply by 1/{ $value }.
reads-nth-compared = it is { $kind } number { $how ->
        [ge] { $value } or later
        [le] { $value } or earlier
       *[eq] { $value }
    } this round
reads-repeated-factor = { $left }, as many times as { $right }
reads-later-add = add { $value } to { $moment }
reads-later-subtract = subtract { $value } from { $moment }
reads-power = ({ $left }) to the power of ({ $right })
reads-attack-answered = the attack being answered is a { $result }

verb-roll_twice = roll twice
    .reads = roll the dice twice and take { $value }
about-verb-roll_twice = Rolls this amount's dice twice, and takes the higher or the lower.
also-verb-roll_twice = advantage disadvantage best worst
keep-higher = the higher
keep-lower = the lower
takes-keep = one of
verb-only_largest = only the largest
    .reads = only the largest { $value } that is added counts
about-verb-only_largest = Of several penalties, or bonuses, only the largest counts. Factors stay, and so does a modifier that the GM gave in calling for the roll.
also-verb-only_largest = stack cumulative penalty bonus modifier
sign-penalty = penalty
sign-bonus = bonus
takes-sign = one of

despite-limits = limits on how often
    .about = It can be done any number of times in a round. Other bans stay, and so does what it costs.
despite-any-rule = any rule
    .about = Lifts every ban of the game's rules, limits included. Someone who is unable to act, or has no action left, still can't.
reads-unlimited = { $what }, however often
reads-despite-any = { $what }, whichever rule forbids it, if able to act
flaw-no-limit = No rule limits how often this is done. To lift another ban, set `despite` to "{ $any }" or to that rule.
flaw-never-forbids = "{ $rule }" never forbids { $kind }. Leave `despite` out to lift the limits on how often, or set it to "{ $any }" to lift every ban.
flaw-say-instead = This roll is never a "{ $word }". To ask about the same rolls of the die, test for "{ $flag }".
already-rolled = "{ $word }" has been rolled by now, so subtracting it would roll other dice. To take it away, subtract it at "{ $moment }".
    .one-die = Subtracting "{ $word }" would roll another die. These can be taken away whole: { $whole }. To subtract a new roll, write dice such as 1D4.
already-the-base = "{ $word }" is the base already, so nothing would change. To do without { $others }, subtract that.
