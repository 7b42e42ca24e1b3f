## Questions

ask-real = { $who }'s real turn ({ $light } light, { $real } real left). Declared: { $plan }
    .pass = Done
ask-light = { $who }'s light turn ({ $light } light, { $real } real left). Declared: { $plan }
    .pass = Done
ask-free = { $who }, between turns ({ $light } light, { $real } real left). Declared: { $plan }
    .pass = Done
while-unseen = { $question } (unseen: kept for later if the rest finish first)
nothing-yet = nothing yet
ask-defence = { $target }'s { $action }: { $grade }. How does { $who } answer?
    .pass = Take it
ask-riposte = { $target } is open. Does { $who } riposte?
    .pass = No riposte
ask-closing = { $target } is closing in. What does { $who } do?
    .pass = Stand fast
ask-checking = { $target } has come into reach. Does { $who } strike?
    .pass = Let it go
ask-cover = { $target } is about to be hit. Does { $who } cover them?
    .pass = No
ask-charged = { $who } has withstood { $target }'s charge. What now?
ask-improvised = What does { $who }'s "{ $text }" cost, and what is rolled?
ask-outcome = { $who }'s "{ $text }" succeeds. What does it do?
    .pass = Nothing in numbers
order-light-pass = Always pass light turns
order-free-pass = Never ask between turns
order-defence-evasion = Meet hits with the likeliest evasion
order-defence-guard = Meet hits with the likeliest guard
order-defence-defence = Meet hits with the likeliest defence of any kind
order-defence-pass = Never defend
order-riposte-attack = Always riposte
order-riposte-pass = Never riposte
order-checking-attack = Always make a checking attack
order-checking-pass = Never make a checking attack
order-closing-fall-back = Always fall back
order-closing-pass = Never fall back
order-cover-pass = Never cover a friend

## Groups and prices

group-rider = Add
group-melee = Melee
group-missile = Missile
group-magic = Magic
group-blade = Blade
group-beast = Beast
group-move = Move
group-stance = Stance
group-mind = Wiles
group-stealth = Stealth
group-gear = Gear
group-other = Other
group-plan = Plan
price-both = { $light }L { $real }R
price-light = { $light }L
price-real = { $real }R
price-none = free

## Actions

option-take-back = Take back the last
option-turning = Turn
option-halting = Stop moving
option-release = Release { $item }
option-improvise = Something else
option-weapon-attack = Attack: { $item }
option-unarmed-attack = Unarmed: { $item }
option-technique-attack = Technique: { $item }
option-quick-attack = Quick attack: { $item }
    .effect = no defence, unless guessed
option-body-charge = Body charge
option-power-blow = Power blow
    .effect = evasion { $evasion } for { $phases } phases
option-called-shot = Called shot
    .effect = the head hurts more; an arm disarms; a leg fells
option-stun-blow = Stunning blow
    .effect = deals shock, not wounds
option-joint-attack = Joint attack
    .effect = waits for an ally; defence { $defence } on the same target
option-load-bow = Load the bow
option-load-crossbow = Load the crossbow
option-hasten-bow = Hasten loading
    .effect = { $phases } phases sooner
option-hasten-crossbow = Hasten loading
    .effect = { $phases } phases sooner
option-snipe = Take aim
    .effect = +{ $hit_a_phase } a phase, from { $shortest } to { $longest }
option-shoot-bow = Shoot the bow
option-shoot-crossbow = Shoot the crossbow
option-throw = Throw: { $item }
option-magic-bolt = Magic bolt{ $item ->
        [none] { "" }
       *[other] {":"} { $item }
    }
option-cast-sorcery = Sorcery: { $item }
option-cast-divine = Invoke: { $item }
option-ninjutsu = Ninjutsu: { $item }
art-effect = { $mp } MP{ $phases ->
        [0] { "" }
       *[other] , in { $phases } phases
    }
item-effect = { $count } left
option-focus-magic = Focus magic
    .effect = +{ $bonus } on the next spell's checks
option-empower-magic = Empower magic
    .effect = +{ $magic_power }% power for the next spell
option-blade-ignite = Light the blade
    .effect = { $mp } MP
option-blade-raise = Raise the blade's level
option-blade-upkeep = Put the blade out
option-blade-attack = Blade attack: { $item }
option-blade-strike = Blade strike
    .effect = { $mp } MP
option-blade-charge = Charge the blade
    .effect = delays the attack declared next
option-blade-release = Release the blade's power
option-blade-technique = Blade technique: { $item }
option-half-beast = Turn half-beast
    .effect = { $mp } MP; helpless for { $phases } phases
option-frenzy = Frenzy
option-beast-form = { $item ->
        [back] Leave
       *[other] Take
    } beast form
option-human-form = Turn human
option-walk = Walk
option-sprint = Sprint
option-creep = Creep
gait-effect = { $pace } a phase, { $squares } squares in all
option-jump = { $item ->
        [standing] Standing
       *[other] Running
    } jump
option-moving-shield = Behind the shield
option-tactical-step = Tactical step
option-step-in = Step in
option-grab-pull = Grab and pull
option-disengage = Disengage
option-circle-behind = Circle behind
option-vault-behind = Vault behind
option-regain-footing = Recover
option-gather-strength = Gather strength
    .effect = +{ $lethality }% damage on the next attack
option-focus-attack = Focus on attack
    .effect = +{ $bonus } to hit on the next attack
option-focus-defence = Focus on defence
    .effect = +{ $bonus } to defend until the next action
option-overwatch = Overwatch
option-raise-shield = Raise the shield
option-total-defence = Total defence
    .effect = free guards at +{ $guard }; { $reduction }% less damage
option-recover-points = Recover points
    .effect = +{ $gain } real
option-feint = Feint
option-false-attack = False attack: { $item }
option-anticipate = Anticipate
    .effect = +{ $right } to resist if right, { $wrong } if wrong
option-hide = Hide
option-mask-presence = Mask presence
option-stealthy = Stealthily
    .effect = a contest to stay unseen
option-sense = Sense
option-glance = Glance
option-watch = Watch
option-listen = Listen
option-use-item = Use: { $item }
option-ready-gear = Ready: { $item }
option-shift = Shift for: { $item }
needs-a-shift = needs a shift (+{ $price }, or +{ $failed } if botched)
option-vary-reach = Vary reach
    .effect = costs a light point if botched

## Reactions

option-evade = Evade
option-evade-magic = Evade magic
option-leap-clear = Leap clear
    .effect = risks a fall
option-swat-throw = Swat it aside
    .effect = failure costs points and hurts more
option-cut-down = Cut it down
option-weapon-guard = Weapon guard
option-shield-guard = Shield guard
shield-effect = { $amount } less damage if it holds
option-technique-guard = Technique: { $item }
option-deflect = Deflect
option-absorb = Absorb
    .effect = { $reduction }% less damage if it holds
option-magic-ward = Magic ward
    .effect = { $mp } MP
option-cover-ally = Cover with the { $item }
option-weapon-riposte = Riposte: { $item }
option-unarmed-riposte = Riposte: { $item }
option-checking-attack = Checking attack: { $item }
option-fall-back = Fall back
option-sidestep = Sidestep
option-push-back = Push back
option-brace = Brace

## The GM's calls

option-rule-on = Rule on it
option-check = Call for a check
option-modify = Modify the next check
option-place = Put on a square
option-face = Turn someone
option-ambush = Add a combatant in hiding
option-conceal = Conceal from the other sides
option-expose = Show to everyone
harm-slash = slash
harm-thrust = thrust
harm-strike = strike
harm-sweep = sweep
harm-magic = magic
harm-shock = shock
harm-raw = unreduced

## Blanks

param-square = Square
param-aim = Aim
param-ally = Ally
param-direction = Direction
param-phases = Phases
param-part = Part
param-quarter = Shield's side
param-length = Length of the jump
param-run_up = Squares before take-off
param-chant = Style of chant
param-hold = When the chant is done
param-extra_mp = Extra MP
param-charge = MP to store
param-reach = Reach
param-guess = Guess
param-score = Check
param-modifier = Modifier
param-amount = Amount
param-harm = Kind
param-light = Light points
param-real = Real points
blank-target = { $target }
blank-square = { $square }
blank-words = { $item }
blank-phases = { $value } phases
blank-length = { $value } squares
blank-run_up = after { $value }
blank-extra_mp = { $value } extra MP
blank-charge = { $value } MP
blank-reach = reach { $value }
direction-all = all round
part-head = head
part-arm = arm
part-leg = leg
quarter-front = front
quarter-front-right = front right
quarter-front-left = front left
quarter-right = right
quarter-left = left
hold-no = let it go off
hold-yes = hold it
guess-slash = a slash
guess-thrust = a thrust
guess-strike = a strike
guess-sweep = a sweep
guess-quick-attack = a quick attack
guess-critical = a critical hit
guess-feint = a feint
guess-missile = a missile
guess-magic = magic
guess-charge = a charge
guess-outflank = getting behind
guess-grab = a grab
guess-withdraw = falling back or disengaging

## What an action would undo

spoils-raise-shield = lowers the shield
spoils-snipe = loses the aim
spoils-overwatch = ends the overwatch
spoils-focus-defence = ends the focus on defence
spoils-mask-presence = unmasks one's presence
spoils-hide = ends hiding
spoils-regain-footing = interrupts the recovery
spoils-load-bow = abandons the loading
spoils-load-crossbow = abandons the loading
spoils-loaded = unloads the shot
spoils-blade = puts the blade out
spoils-blade-charge = loses the charge
spoils-chanting = loses the chant
spoils-holding = loses the held spell
risks-work = a failed check starts the work again
risks-focus = a failed check ends the focus on magic
pauses-work = pauses the loading for this phase

## Why not

veto-points = too few action points ({ $price })
veto-exhausted = no action points were left for it
veto-points-full = real points are already full
veto-mp = it needs { $mp } MP
veto-once-a-turn = each action is once a turn
veto-one-carried = a move carries only one attack
veto-one-real-action = a turn has only one real action
veto-one-quick-attack = not again before the next real action
veto-one-combat-option = only one combat option to an attack
veto-not-a-light-turn = this isn't a light turn
veto-not-a-real-turn = this isn't a real turn
veto-not-a-real-attack = only a real attack made on the spot can wait
veto-same-letter = another action lettered A is in effect ({ $state })
veto-already = it is already in effect
veto-down = they are down
veto-not-in-hand = the weapon or item for it isn't in hand
veto-target-gone = the target is down or out of sight
veto-not-engaged = they are no longer at close quarters
veto-not-upset = they already have their footing
veto-not-loading = nothing is being loaded
veto-not-loaded = nothing is loaded
veto-not-held = the held spell is gone
veto-no-such-jump = their movement has changed, and no longer allows that jump
veto-wrong-shape = not in their present shape
veto-before-the-attack = it is declared before the attack
veto-not-moving = they aren't moving
veto-not-sprinting = only while sprinting
veto-engaged = at close quarters one must disengage first
veto-airborne = they are in the air
veto-pinned = they can't move ({ $state })
veto-outflanked = outflanked, they can't turn
veto-square-taken = that square can't be entered
veto-not-adjacent = the foe isn't in the next square
veto-not-in-front = only from the foe's front
veto-beyond-reach = { $target } is beyond a reach of { $reach }
veto-behind-cover = { $target } is behind an obstacle
veto-wrong-grip = it needs a shift first
veto-from-behind = not against an attack from behind
veto-behind-the-shield = behind a raised shield, no weapon of reach 1 or more can guard
veto-total-defence = total defence allows only guards
veto-too-quick = a quick attack can't be answered unless it was guessed
veto-area = not with an area attack
veto-not-blunt = only with a blunt or heavy weapon, or unarmed
veto-unskilled = it needs the { $score } skill
veto-distracted = they did something else
veto-aiming = they are taking aim
veto-highest-level = the highest level is { $level }
veto-unlit = the blade isn't lit
veto-changing = nothing can be done while changing shape
veto-paws = not in a beast's shape
veto-foe-too-near = a foe is watching from too near
veto-already-seen = they have already been seen
veto-both-hands = both hands are full
veto-not-against-missiles = not against missiles
veto-not-enchanted = only an enchanted weapon can guard against magic
veto-hand-to-hand-only = only against a blow in melee
veto-riposte-to-riposte = no riposte answers a riposte
veto-too-unwieldy = this weapon can't riposte
