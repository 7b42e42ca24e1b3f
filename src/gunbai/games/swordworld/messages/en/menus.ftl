## Questions. `.pass` is the label for doing nothing.

ask-declare = { $who } declares ({ $draft })
    .pass = Do nothing
no-options = no options
ask-decoy = How does { $who } answer { $target }'s decoy? Evading gives later attacks this round +{ $bonus }
ask-retry = { $who }'s { $purpose } { $known ->
        [yes] failed
       *[no] came to { $total }
    }. Roll again?
    .pass = Let it stand
ask-resist = Does { $who } resist { $target }'s { $item }?
    .pass = Accept it
ask-called-shot = { $who } hit { $target } where aimed ({ $part }). What comes of it?
ask-stunt = What modifiers does { $who }'s { $stunt } at { $target } get?
ask-attempt = Does { $who }'s attempt need a roll? { $text }
    .pass = No roll
ask-same-action = Is this the same action as { $who }'s last? { $plan }
ask-award = How much experience does { $who } earn?
ask-rest = Does { $who } get a night's rest before the next fight?

## Actions. An `.effect` says what one does, and may quote the settings of the rule that offers it.

option-attack = Attack with { $item }
option-cast = Cast { $item }
option-sing = Sing { $item }
option-aim = Take aim with { $item }
    .short = aiming
    .effect = For each round, up to { $most_rounds }: attack { SIGN($attack) } and critical { SIGN($critical) } on the next shot
option-full-defence = Full defence
    .short = full defence
    .effect = Do nothing but avoid attacks
option-full-resistance = Full resistance
    .short = full resistance
    .effect = Do nothing but resist magic
option-stand = Stand up
option-walk = Move
    .effect = Move up to your agility in metres
option-sprint = Move at full speed
    .effect = Move up to { $sprint_factor } times your agility in metres
option-change-row = Change rows
    .effect = While the front row stands, melee can't reach the back
option-wake = Wake a sleeper
option-flee = Flee
option-attempt = Try something else (the GM rules on it)

## What can be added to a declaration. `.short` names it there, and `.effect` says what it does.

option-double = + Double attack, at one target
    .short = double attack
    .effect = each at attack { $attack } and damage { $damage }
option-double-split = + Double attack, at two targets
    .short = double attack
    .effect = each at attack { $attack } and damage { $damage }
option-decoy = + Decoy attack
    .short = decoy
    .effect = evaded, later allies get +{ $bonus }; ignored, it hits
option-power-hit = + Power attack, to hit
    .short = power attack to hit
    .effect = attack +{ $attack }, evasion { $evasion }
option-power-damage = + Power attack, for damage
    .short = power attack for damage
    .effect = damage +{ $damage }, evasion { $evasion }
option-power-critical = + Power attack, for a critical
    .short = power attack for a critical
    .effect = critical { $critical }, evasion { $evasion }
option-sweep = + Sweep
    .short = sweep
    .effect = up to { $targets } targets, evasion { $evasion }
option-called-shot = + Called shot
    .short = called shot
    .effect = attack { $attack }; the GM decides the effect
option-two-weapons = + Both weapons
    .short = two weapons
    .effect = main hand { $main_hand }, off hand { $off_hand }
option-pulled-blow = + Pulled blow
    .short = pulled blow
    .effect = whoever falls doesn't die
option-stunt = + Charge, wrestle and the like
    .short = stunt
    .effect = the GM sets the modifiers
option-delay = + Delay
    .short = delayed
    .effect = Act after everyone else
option-choose-rank = + Choose a rank
    .effect = Act at any count up to your agility
option-step = + A short step
    .effect = Move up to { $step } m before you act
option-expand-boost = + Expand: achievement
    .effect = Pay more to make it harder to resist
option-expand-sure = + Expand: surer effect
    .effect = Pay more to roll its damage or healing several times, and keep the best
option-expand-duration = + Expand: duration
    .effect = Pay more to make it last longer
option-expand-range = + Expand: range
    .effect = Pay more to make it reach farther
option-start-over = Start the declaration over

## Other options

option-evade-decoy = Evade it (the decoy misses)
option-ignore-decoy = Ignore it (the decoy hits)
option-retry = Roll again with { $item }
option-resist = Resist
option-rule-on = Rule on it
option-award = Award experience
option-check = Call for a roll
option-rest = Give a night's rest
order-decoy-evade-decoy = always evade a decoy
order-decoy-ignore-decoy = always ignore a decoy
order-retry-retry = always roll again if possible
order-retry-pass = never roll again

## Blanks

param-second_target = Second target
param-off_hand = Off-hand weapon
param-part = Part aimed at
param-second_part = Part aimed at second
param-stunt = Kind
param-rank = Rank
param-extra = Added to the achievement
param-times = How many times
param-attack = Modifier to attack
param-damage = Modifier to damage
param-extra_damage = Extra damage
param-skill = Skill
param-ability = Ability
param-number = Target number
param-disclosed = Is the result told
param-amount = Amount
param-harm = Kind of damage
param-points = Experience
harm-blow = a blow (armour counts)
harm-spell = magic (only reduction counts)
harm-raw = as it stands
stunt-charge = charge
stunt-wrestle = wrestle
stunt-entangle = entangle
stunt-volley = multiple throw

## Consequences

then-evasion = evasion { $bonus } this round
then-resistance = mental resistance { $bonus } this round
then-mp = { $cost } MP
then-drained = leaves no MP, and so unconscious
then-decoy = only allies who act later get the +{ $bonus }
then-keeps-blessing = { $item } lasts if the target stays { $target }
then-ends-blessing = ends { $item }
then-decoy-helps-nobody = no ally attacks later, so nobody would get the +{ $bonus }

## Why not

veto-out = out of the fight
veto-surprised = taken by surprise
veto-in-back-row = melee can't reach from the back row
veto-screened = { $target } is behind a front row
veto-engaged = no shooting while engaged
veto-closes-by-itself = this action makes its own move
veto-needs-an-attack = the option added goes only with an attack
veto-fighters-only = it takes the Fighter skill
veto-melee-only = not with a missile
veto-one-power-attack = a power attack has just one benefit
veto-two-handed-only = it takes a two-handed weapon
veto-two-light-weapons = it takes two one-handed melee weapons
veto-blunt-only = it takes a blunt weapon
veto-unbalanced = not with an unbalanced weapon
veto-not-with-two-weapons = not with two weapons
veto-not-with-called-shot = not with a called shot
veto-no-other-option = not with another combat option
veto-one-target-only = a called shot goes with it only at a single target
veto-lone-foe = there is only one foe
veto-too-heavy = not with a weapon that is too heavy
veto-no-ally-attacks = no ally makes a real attack on the same enemy
veto-no-such-expansion = its { $way } can't be expanded
veto-no-mp = not enough MP
veto-sorcerers-armor = not in armour heavier than soft leather
veto-shamans-armor = not in iron armour
veto-no-flame = there is no flame (someone needs flame = true)
veto-other-deity = it is for priests of { $name }
veto-in-force = { $item } is in force
veto-spent = { $item } was used, and there has been no night's rest
