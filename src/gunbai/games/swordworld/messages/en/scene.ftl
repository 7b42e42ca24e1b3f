## Checks

option-skill = { $item }
group-skills = Checks
group-growth = Growth
option-other-check = Another check
price-check = 2D6{ $bonus }
price-bare = bare 2D6
check-named = { $item }.
check-other = rolls with { $level } and { $bonus }.
check-with-name = { $item }: { $check }
option-named-check = Call for a roll (locks, searching and so on)
option-request-named-check = Ask players to roll (locks, searching and so on)
option-request-check = Ask players to roll (a skill and an ability)
param-item = Check
requested-named-check = a check ({ $item })
requested-check = a check with { $skill ->
        [fighter] { skill-fighter }
        [thief] { skill-thief }
        [ranger] { skill-ranger }
        [sorcerer] { skill-sorcerer }
        [shaman] { skill-shaman }
        [priest] { skill-priest }
        [bard] { skill-bard }
        [sage] { skill-sage }
       *[adventurer] { skill-adventurer }
    } and { $ability ->
        [dexterity] { ability-dexterity }
        [agility] { ability-agility }
        [intelligence] { ability-intelligence }
        [strength] { ability-strength }
        [life] { ability-life }
       *[mind] { ability-mind }
    }

## Other actions

group-care = Care
group-magic = Magic
group-readiness = Rows and gear
option-first-aid = First aid
check-first-aid = gives { $target } first aid (against { $number }).
condition-first-aid-failed = first aid failed
effect-first-aid-failed = { condition-first-aid-failed }
veto-treated-lately = first aid on { $target } has only just failed
option-wield = Take { $item } in hand
plan-wield = take { $item } in hand
wielded = { $who }: takes { $item } in hand
param-duration = Expand: how many times as long
param-sure = Expand: how many rolls, keeping the best
param-hours = Hours that pass (0 for none)

## Growth

ask-grow = Which skill does { $who } raise, with { $has } experience?
    .pass = Finish growing
option-grow = { $item } level { $before }→{ $after }
price-experience = { $cost } experience
veto-experience = too little experience ({ $has } now)
veto-dead = dead
gained-level = { $who }: reaches { $item } level { $level }

## Rules

rule-sw-base-skill-checks = Checks outside a fight
    .summary = Picking a lock, searching and the like add the best skill that serves, and an ability's bonus, to 2D6. One that a player rolls unasked gives only a total, which the GM judges. Which skills serve for which check is from memory, and unverified.
rule-sw-base-first-aid = First aid
    .summary =
        Between fights, a friend at 0 HP or less can be treated with Ranger and dexterity, against { $target } plus the points below zero. Success brings them to { $restores_to } HP.
        { IF($retry_minutes) }After a failure, nobody can try on them again for { COUNT($retry_minutes, "minute", "minutes") }.
    .target = Target number at exactly 0
    .restores_to = HP after a success
    .retry_minutes = Minutes before another try
rule-sw-base-rest = Rest
    .summary =
        A night's rest of { COUNT($hours, "hour", "hours") } restores all MP, and ends the spells that last until sleep. Anyone with 1 HP or more wakes, and regains { $hp_a_night } HP.
        { IF($every_day) }When the GM lets days pass, each has a night's rest in it.
    .hours = Hours in a night's rest
    .hp_a_night = HP regained in a night
    .every_day = Each day that passes has a night's rest
rule-sw-base-growth = Growth
    .summary = Between fights, experience buys skill levels, one at a time. A figure that the sheet states rises as far as the derived one does.
    .usual_award = The award that is suggested to the GM
    .fighter = Experience for each level of { skill-fighter }
    .thief = Experience for each level of { skill-thief }
    .ranger = Experience for each level of { skill-ranger }
    .sorcerer = Experience for each level of { skill-sorcerer }
    .shaman = Experience for each level of { skill-shaman }
    .priest = Experience for each level of { skill-priest }
    .bard = Experience for each level of { skill-bard }
    .sage = Experience for each level of { skill-sage }
