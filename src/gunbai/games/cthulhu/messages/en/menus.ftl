## Questions. `.pass` is the label for doing nothing.

ask-turn = { $who }'s turn
    .pass = End the turn
ask-preemptive = Pre-emptive step: { $who }
    .pass = Do nothing
ask-first-shot = { $who } may fire the aimed gun first
    .pass = Hold fire
ask-late-shot = { $who } may fire now
    .pass = Hold fire
ask-again = { $who } has { $left ->
        [one] one more attack
       *[other] { $left } more attacks
    }
    .pass = Stop here
ask-threat = { $target } is about to attack { $who } with { $item }. Get in first?
    .pass = Do nothing
ask-defence = { $target }'s { $item } is about to { $impaled ->
        [yes] impale
       *[no] hit
    } { $who }
    .pass = Take the hit
ask-name-parry = { $who }: whose attack will you parry this round?
ask-hold = { $who } has hold of { $target }
    .pass = Just hold on
ask-follow-up = The roll of { $roll } is within Head Butt { $value }: { $who } may follow up on { $target }
    .pass = Don't
ask-step = { $who } may step as they dodge
    .pass = Stay put
ask-advantage = { $who } is waiting on the same count as { $target }, and has the higher DEX
ask-bar = { $target } is running. Does { $who } bar the way?
    .pass = Let them go
ask-ability = Which ability does { $who } rely on in the chase?
ask-growth = { $who } has { $points } growth points
    .pass = Finish

## Referee calls

ask-bout = { $who } goes { $temporary ->
        [yes] temporarily
       *[no] indefinitely
    } insane. The symptom rolled is { $symptom }
ask-attempt = How is { $who }'s attempt resolved? { $text }
ask-trifle = How much initiative does { $who }'s free action cost? { $text }
ask-more-free-actions = { $who } has taken { $count } free actions. Allow more this round?
ask-recall = What does { $who } understand?
ask-substitute = May { $who } use { $item } with the skill { $skill }?
ask-parryable = Can { $who }'s { $item } be parried? (This holds for the fight.)
ask-fitting = Which abilities fit a chase in this scene? (This holds for the fight.)
ask-award = How many growth points does { $who } earn?
ask-chance-to-learn = Did { $who } have a chance to learn { $skill }?
ask-teacher = Was there a teacher of { $skill }, or can it be learnt without one?

## Options

option-attack = Attack with { $item }
option-again = Attack again with { $item }
option-knockout = Knockout attack with { $item }
option-dual-wield = Attack with both weapons ({ $item } in the main hand)
option-iai = Iai cut with { $item }
option-iai-parry = Draw { $item } and parry (iai)
option-sheathe = Sheathe { $item }
option-quick-draw = Quick draw with { $item }
option-first-shot = Fire { $item } first
option-fire = Fire { $item }
option-both-barrels = Fire both barrels of { $item }
option-careful-aim = Take careful aim with { $item }
option-wild-fire = Fire { $item } wildly
option-two-guns = Fire two handguns
option-burst = Fire a burst from { $item }
option-sweep = Sweep several targets with { $item }
option-aim = Aim { $item }
option-reload = Reload { $item }
option-load-and-fire = Load one round into { $item }, and fire at half DEX
option-work-bolt = Work the bolt of { $item }
option-unjam = Clear the jam in { $item }
option-draw = Take { $item } in hand
option-pick-up = Pick up { $item }
option-pull-free = Pull { $item } free
option-drop = Drop { $item }
option-dodge = Dodge
option-read-attack = Dodge by reading the attack ({ $item })
option-parry = Parry with { $item }
option-martial-parry = Parry with Martial Arts
option-name-parry = Name the attacker
option-block = Block with { $item }
option-block-bare = Block with the arms
option-step = Step
option-work-hold = Work the hold
option-break-free = Break free (STR against STR)
option-release = Let go
option-injure = Injure
option-pin = Pin (STR against STR)
option-throw-down = Throw down
option-disarm = Disarm
option-strangle = Strangle
option-hold-knockout = Knock out
option-follow-up = Add a head butt
option-cast = Cast { $item }
option-stop-chant = Stop chanting
option-treat = Treat with { $item }
option-stabilise = Stop the bleeding with Know
option-approach = Close in
option-move = Move to a place
option-stand = Stand up
option-flee = Flee
option-bar = Bar the way
option-rely-on = Choose the ability
option-delay = Delay
option-wait-out = Wait until everyone has acted
option-go-first = Go first
option-go-last = Go last
option-shout = Shout
option-trifle = Some other free action
option-skill = Use a skill
    .named = { $item }
option-mythos = Roll Cthulhu Mythos
option-recall = Draw on the Cthulhu Mythos
option-substitute = Ask to use { $item } with another skill
option-attempt = Try something else (the Keeper rules on it)
option-short-bout = A short bout
option-long-bout = A long bout
option-no-bout = No symptom for now
option-rule-on = Rule on it
option-set-price = Set the cost
option-impart = Say what, and at what further cost
option-fit-the-scene = Choose the abilities
option-award = Award points
option-sanity = Regain 1 SAN
option-train = Growth roll for { $item }
option-learn = Growth roll for another skill
option-check = Call for a skill roll, made at once
option-san = Call for a sanity roll, made at once
option-combined = Call for a combined roll
option-contest = Call for a resistance roll
option-improvise = Resolve an improvised action
order-defence-dodge = always dodge if possible
order-defence-parry = always parry if possible
order-defence-block = always block if possible
order-defence-pass = never defend
order-threat-pass = never interrupt an attack
order-step-pass = stay put after a dodge
order-name-parry-name-parry = always name the first foe listed to parry
order-again-again = always make every further attack

## Blanks

param-skill = Skill
param-second_skill = Second skill
param-skill_to_roll = Skill (blank for no roll)
param-modifier = Modifier
param-loss = Sanity loss
param-mythos = Is it of the Mythos
param-active = Active value
param-passive = Passive value
param-damage = Damage
param-armor = Does armour count
param-amount = Amount
param-bullets = Bullets
param-off_hand = Off-hand weapon
param-symptom = Symptom
param-initiative = Initiative to wait for
param-initiative_cost = Initiative cost
param-knowledge = What is learnt
param-further_loss = Further sanity loss
param-abilities = Abilities
param-ability = Ability
param-points = Points

## Costs and consequences

cost-standard = uses a standard action ({ $left } left)
cost-move = uses the move
cost-round = takes the whole round
cost-free = free action
then-no-attack = after dodging, no attack this round
then-no-dodge = after attacking, no dodge this round
then-several-attacks = { $count } attacks
then-careful = one shot at half DEX, with ranges doubled
then-still-hurt = bare hands still take a weapon's damage
then-absorbs = absorbs { $amount }
then-heavy = a heavy blow: at least { $percent }% gets through
then-spell-cost = costs { $mp } MP and { $san } SAN
then-chant-rounds = rounds of chanting: { $count }
then-goes-off = goes off at initiative { $count }
then-next-round = goes off after this round
then-on-all =
    .foes = on every foe in range
    .friends = on every friend in range
then-resisted = resisted by POW
then-sanity-cost = can't fail, and costs at least { $san } SAN
then-roll-first = needs a success in { $skill } ({ $chance }%) first
    .may-change = needs a success in { $skill } ({ $chance }%, may change) first
then-lose-an-action = costs a standard action
then-initiative = initiative −{ $cost }
then-next-turn = rolled next turn, unless attacking, dodging or a wound breaks it
then-treatment-breaks = breaks off the treatment
then-may-be-barred = may be barred; no attack this round
then-lose-aim = loses the aim
then-repeat = an attack with { $skill } next is at −{ $penalty }
then-points = points: { $cost }
then-now-at = now { $value }

## Why not

veto-out = out of the fight
veto-no-action = no action is left this round
veto-no-move = the move is already used
veto-round-begun = it takes a whole round, and part is already used
veto-attacked = already attacked this round
veto-dodged = no attacking in a round in which one dodged
veto-committed = no dodging in a round in which one attacked
veto-used-up = already used this round
veto-surprised = taken by surprise
veto-from-behind = surprised from behind
veto-broken = it is broken
veto-dropped = it was dropped
veto-stuck = it is stuck
veto-jammed = it is jammed
veto-empty = there is nothing left to fire or throw
veto-last-round = a burst needs two rounds or more
veto-no-spare = there is no spare ammunition
veto-cycling = this gun fires only every other round
veto-bolt = the bolt must be worked first
veto-unaimed = the gun must be aimed first
veto-rate = this gun has fired all its shots for the round
veto-all-at-once = an ordinary attack already fires every shot
veto-not-readied = it wasn't aimed when the round began
veto-one-shot = only one shot in the pre-emptive step
veto-not-blunt = it takes bare hands or a blunt weapon
veto-next-round = not until the round after taking hold
veto-grip-lost = the hold is lost
veto-held = held
veto-pinned = pinned
veto-holding = busy holding someone
veto-no-more-dodges = no dodges are left this round
veto-no-more-parries = already parried this round
veto-no-more-blocks = already blocked this round
veto-second-bullet = only the round's first bullet can be dodged
veto-unparryable = this attack can't be parried
veto-cannot-parry = this weapon can't parry
veto-bare-hands = bare hands can't turn a weapon
veto-not-fist-or-knife = it turns only unarmed attacks and short blades
veto-unnamed = this attacker wasn't named when the round began
veto-fired-it = a gun can't parry in a round in which it fired
veto-parried-with-it = a gun can't fire in a round in which it parried
veto-impaled = an impale can't be blocked
veto-too-small = only something large stops a shot
veto-not-sheathed = the sword isn't sheathed
veto-just-drawn = it was drawn only this round
veto-stunned = stunned
veto-insane = in a bout of madness
veto-prone = must stand up first
veto-fight-or-flight = no attacking and fleeing in one round
veto-no-mp = not enough magic points
veto-chanting = busy chanting
veto-takes-an-action = a one-action spell is cast on one's turn
veto-treating = busy with a treatment
veto-always-succeeds = used by choice, it isn't rolled
veto-enough = the Keeper allows no more
veto-no-points = not enough growth points
veto-sanity-full = SAN is at its maximum of { $most }
