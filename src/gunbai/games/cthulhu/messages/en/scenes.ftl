## Between fights

group-skills = Skills
group-care = Treatment
group-magic = Spells and the Mythos
group-gear = Weapons
group-growth = Growth
option-ability-roll = Roll a multiple of an ability
option-sanity-roll = Sanity roll
option-nurse = Nurse with Medicine
option-grow = Growth rolls for experience checks
option-request-check = Ask players to roll a skill
option-request-san = Ask players to roll sanity
requested-check = a roll of { $skill }
requested-san = { $secret ->
        [yes] a sanity roll
       *[no] a sanity roll ({ $loss })
    }
param-times = Times
price-points = { $cost } of { COUNT($points, "point", "points") }
then-nursed = With a success, the next natural healing (every { COUNT($days, "day", "days") }) is { $dice }
then-two-tries = { $who } is dying. Everyone has one try a round, and trying again begins the next
then-last-try = { $who } is dying, and this is your last try
then-dies = { $who } is dying, and dies if time passes now
then-checks-used = Checks: { $skill }. They are all rolled at the end of a scenario
    .none = Skills used with success earn checks, which are all rolled at the end of a scenario
veto-too-late = no time for another try at saving { $target }
check-nursing = Nurses { $target }.
purpose-natural-healing = natural healing
condition-nursed = being nursed
effect-nursed = { condition-nursed }
mending = { $who }: has been mending for { COUNT($days, "day", "days") }
round-of-dying = { $who }: a round passes, and they are still dying
cast-in-scene = { $who }: casts { $item }. The Keeper says what comes of it
not-learnt = { $who }: the Keeper allows no growth roll in { $skill }, and no points are spent
points-spent = { $who }: has too few points left for the growth roll in { $skill }
coc-error-past-recovery = { $who } is permanently insane, and regains no sanity. To undo that, the Keeper sets the value.

rule-coc-base-rest = Rest and natural healing
    .summary =
        Wounds heal by { $heals } every { COUNT($healing_days, "day", "days") }, or by { $heals_if_nursed } after a success at nursing with Medicine.
        Every { COUNT($mp_hours, "hour", "hours") }, { $mp_percent }% of one's maximum MP comes back, rounded up.
        { IF($faint_minutes) }The fainted wake after { COUNT($faint_minutes, "minute", "minutes") }.
        { IF($unconscious_hours) }The unconscious wake after { COUNT($unconscious_hours, "hour", "hours") }, even with no more HP.
    .healing_days = Days between natural healings
    .heals = HP healed
    .heals_if_nursed = HP healed when nursed
    .mp_hours = Hours between recoveries of MP
    .mp_percent = Percent of maximum MP recovered
    .faint_minutes = Minutes until the fainted wake
    .faint_minutes-hint = 0: never by themselves
    .unconscious_hours = Hours until the unconscious wake
    .unconscious_hours-hint = 0: not until their HP is back
