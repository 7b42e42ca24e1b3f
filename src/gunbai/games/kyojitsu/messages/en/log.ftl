game-kyojitsu = Kyojitsu (a phase system)
    .house = The 90 entries of the author's action table. Values marked as stated are the author's, and rulings are Gunbai's.
    .base = The author's base rules could not be found, so all of this is Gunbai's own, built to fit the action table. So are the weapons, arts and fighters that come with it.
    .notice = The actions and their costs are the author's. Checks, damage and the rest of the base game, and all gear and fighters, are Gunbai's own, as the rule settings show.

## Time is counted in phases

event-round = Phase { $number }
event-end = { $reason ->
        [named] The fight is over: { $name }. Winner: { $side }
        [named-draw] The fight is over: { $name }. It is a draw
        [victory] The fight is over. Victory: { $side }
        [limit] The phase limit is reached: a draw
        [nobody] Nobody is left standing: a draw
       *[called] The fight is over: a draw
    }
board-title = Phase { $number }
round-unit = phases
note-deaths = These rules don't say when anyone dies, so those with no HP left count as dead.
param-rounds = Phases (0 is until removed)
until-round-end = { $effect }, { $left } more { $left ->
        [1] phase
       *[other] phases
    }
until-phase = { $effect }, { $left } more { $left ->
        [1] phase
       *[other] phases
    }
until-work = { $effect }, { $left } { $left ->
        [1] phase
       *[other] phases
    } to go
until-real-turn = { $effect }, until the next real turn
until-action = { $effect }, until the next action
until-real-action = { $effect }, until the next real action
until-attack = { $effect }, for the next attack
until-spell = { $effect }, for the next spell
due-real = R
due-light = L
due-chanting = Sp
due-load-bow = Bo
due-load-crossbow = Xb
due-snipe = Am
due-regain-footing = Up
due-blade-charge = Bl
due-turning-beast = Be
due-turning-human = Hu

## Checks

event-check = { $who }: { $what } { $chance } → { $roll } { $grade ->
        [open] margin { $margin }
       *[other] { $grade }
    }
checked-unseen = { $who }: { $what } { $grade }
contest-won = { $who } wins the contest with { $target }
grade-critical = critical hit
grade-excellent = excellent hit
grade-ordinary = hit
grade-poor = poor hit
grade-miss = miss
purpose-hit = to hit
purpose-defence = defence
purpose-harm-hp = damage taken
purpose-harm-shock = shock taken
purpose-healing = healing
purpose-mp = MP cost
purpose-change = phases to change
purpose-phases = phases needed
purpose-called = check
purpose-casting = casting
purpose-composure = keeping focus
purpose-resisting = resisting the effect
purpose-balance = keeping balance
purpose-grip = keeping hold
purpose-shove = strength
purpose-footwork = footwork
purpose-grab = grab
purpose-vault = vault
purpose-landing = staying aloft
purpose-recovery = recovery
purpose-tracking = tracking
purpose-control = self-control
purpose-feinting = feint
purpose-wariness = wariness
purpose-seeing-through = seeing through
purpose-handling = handling
purpose-cutting = cutting it down
purpose-pressing-on = pressing on
purpose-concealment = concealment
purpose-notice = noticing
purpose-presence = constant sense
purpose-sense = sensing
purpose-glance = glancing
purpose-watch = watching
purpose-listen = listening
purpose-kneeling = standing on a hurt leg
score-none = no check
score-agility = agility
score-strength = strength
score-stamina = stamina
score-intellect = intellect
score-build = build
score-reflexes = reflexes
score-interval = interval
score-light_points = light points
score-real_points = real points
score-evasion = evasion
score-magic_evasion = magic evasion
score-resistance = magic resistance
score-control = control
score-magic_power = magic power
score-magic_armor = magic armour
score-accuracy = accuracy
score-acrobatics = acrobatics
score-stealth = stealth
score-perception = perception
score-feint = feint
score-teamwork = teamwork
score-sorcery = sorcery
score-divine = divine arts
score-forest = forest magic
score-ancient = ancient magic
score-ninjutsu = ninjutsu
score-blade = magic blade

## Terms

term-score = { $detail }
term-grade = { $detail }
term-form = { $detail }
term-guard = { $detail }
term-technique = { $detail }
term-formula = { $detail }
term-chant = { $detail }
term-gift = { $detail }
term-upset = { $detail }
term-moving = { $detail }
term-shield = { $detail }
term-shield-guard = blocked with { $detail }
term-cover = behind { $detail }
term-armour = armour: { $detail }
term-power = { $detail ->
        [fixed] power
       *[other] power { $detail }:
    }
term-phases = usually
term-one-phase = at least
term-shortest-interval = shortest interval
term-cap = form's cap
term-never-negative = never below 0
term-strength = strength
term-build = build
term-gm = GM's modifier
term-cramped = { $detail } inside reach
term-stepped-away = target stepped away
term-from-behind = from behind
term-over-the-shoulder = over the shoulder
term-from-the-side = from the side
term-area-evaded = partly evaded
term-outside = outside the area
term-fortified = fortified
term-enchanted = enchanted weapon
term-bodiless = bodiless
term-magic-power = magic power
term-magic-armour = magic armour
term-hiding = hiding
term-ambush = ambush
term-in-view = in plain view
term-one-direction = one direction
term-constant = constant
term-footsteps = footsteps
term-mask-presence = presence masked
term-stealthy = without a sound
term-gather-strength = gathered strength
term-focus-attack = focused attack
term-focus-defence = focused defence
term-focus-magic = focused magic
term-empower-magic = empowered magic
term-raise-shield = shield raised
term-moving-shield = behind a shield
term-total-defence = total defence
term-quick-attack = quick attack
term-power-blow = power blow
term-called-shot = called shot: { $detail }
term-stun-blow = stunning blow
term-joint-attack = joint attack
term-riposte = riposte
term-checking-attack = checking attack
term-lead = lead in the contest
term-burden = weight of gear
term-run-up = run of { $detail }
term-damage = damage taken
term-blunt = blunt blow
term-heavy-weapon = heavy weapon
term-after-sprint = after a sprint
term-jumping = jumping
term-disengage = disengaging
term-circle-behind = circling
term-vault-behind = vaulting
term-ease = getting up
term-time-taken = { $detail }
quicker-by = { $phases } { $phases ->
        [1] phase
       *[other] phases
    } quicker than usual
slower-by = { $phases } { $phases ->
        [1] phase
       *[other] phases
    } longer than usual
term-snipe = aimed for { $detail } phases
term-blade = blade level { $detail }
term-blade-attack = blade attack, level { $detail }
term-blade-strike = blade strike
term-blade-charge = charge of { $detail }
term-extra-mp = { $detail } extra MP
term-half-beast = beast level { $detail }
term-off-guard = off guard
term-opening = opening
term-guessed-right = guessed right
term-guessed-wrong = guessed wrong
term-unbalanced = unbalanced weapon
term-leap-clear = leaping clear
term-evading-what = what is evaded
term-margin = short of a fall
term-hit-margin = margin of the hit
term-swat-throw = failed to swat it
term-deflect = deflecting
term-absorb = absorbing
term-magic-ward = magic ward
way-slash = slash
way-thrust = thrust
way-strike = strike
way-sweep = sweep
way-any = average
gait-walk = walking
gait-sprint = sprinting
gait-creep = creeping

## What happens

declares = { $who } declares: { $plan }
deed-dropped = { $who }'s "{ $deed }" is called off: { $reason }
deed-failed = { $who } couldn't do "{ $deed }": { $reason }
attack-lost = { $who } found nobody in reach of "{ $action }"
does = { $who }: { $action }
does-to = { $who } → { $target }: { $action }
attacks = { $who } → { $target }: { $action }
attacks-square = { $who } → { $square }: { $action }
deed-with = { $action } ({ $details })
with-weapon = { $item }
with-part = { $item }, with the { $name }
moves = { $who } moves to { $square }
engages = { $who } and { $target } are at close quarters
turns = { $who } turns to face { $direction }
halts = { $who } stops at { $square }
way-blocked = { $who } can go no farther
takes-off = { $who } jumps
lands = { $who } lands
falls-short = { $who } falls short, and scrambles back up the edge
jump-cut-short = { $who }'s jump is cut short
overshoots = { $who } can't stop, and carries straight on
checked-short = { $who } is brought up short
thrown-back = { $who } is sent flying
sidesteps = { $who } lets { $target } go by
pushes-back = { $who } pushes back against { $target }
braces = { $who } braces against { $target }
shrugs-off = A quick attack is nothing to { $who }'s total defence
drops = { $who } drops the { $item }
slides = { $who } slides the staff to a reach of { $reach }
loses-points = { $who } loses action points ({ $price })
regains-points = { $who } regains { $gain } real
shifts = { $who } shifts grip ({ $price } more)
shifts-clumsily = { $who } fumbles the shift of grip ({ $price } more)
blade-fed = { $who } keeps the blade alight for { $mp } MP
blade-charged = { $who } stores { $mp } MP in the blade ({ $total } in all)
loses-aim = { $who } has to take aim afresh
starts-again = { $who } is put off, and starts again
art-lost = { $who }'s { $item } has nothing in range, and is lost
art-starved = { $who } lacks the MP for { $item }, and it is lost
blade-starved = { $who } can't keep the blade alight
sees-through = { $who } sees that { $target }'s attack is a feint
taken-in = { $target } takes { $who }'s feint for the real thing
only-a-feint = { $who }'s blow never reaches { $target }: it was a feint
saw-it-coming = { $who } saw it coming: the critical hit is only an excellent one
passes-through = The blow passes through { $who }
vanishes = { $side } lost sight of { $who }
appears = { $who } is seen at { $square }
fails-to-hide = { $who } fails to hide
finds-nobody = { $who } finds nobody
improvises = { $who } tries something else: { $text }
unnamed = (as described aloud)
gm-damage = { $dice } damage to { $who }
gm-placed = { $who } is placed at { $square }
gm-faced = { $who } is turned to face { $direction }

## Effects

effect-out = out
effect-stunned = knocked out
effect-fainted = fainted
effect-unsteady = unsteady
effect-staggering = staggering
effect-reeling = reeling
effect-kneeling = kneeling
effect-sitting = sitting
effect-winded = winded
effect-prone = prone
effect-bound = bound
effect-enchanted = weapon enchanted
effect-fortified = fortified
effect-modified = next check modified by { $amount }
effect-just-moved = just moved
effect-outflanked = outflanked by { $target }
effect-chanting = preparing { $item }
effect-holding = holding { $item }
effect-hide = hiding
effect-mask-presence = presence masked
effect-gather-strength = strength gathered
effect-focus-attack = focused on attack
effect-focus-defence = focused on defence
effect-focus-magic = focused on magic
effect-empower-magic = magic empowered
effect-overwatch = waiting for { $target }
effect-raise-shield = shield raised
effect-moving-shield = moving behind a shield
effect-total-defence = total defence
effect-quick-attack = quick attack spent
effect-power-blow = open after a power blow
effect-joint-attack = waiting to strike with { $target }
effect-sprint = open after a sprint
effect-regain-footing = recovering
effect-load-bow = loading the bow
effect-load-crossbow = loading the crossbow
effect-loaded = ready to shoot
effect-snipe = aiming
effect-blade = magic blade, level { $amount }
effect-blade-upkeep = blade's upkeep
effect-blade-primed = about to charge the blade
effect-blade-charge = charging the blade: { $amount }
effect-half-beast = half-beast, level { $amount }
effect-beast-form = in beast form
effect-turning-beast = turning half-beast
effect-turning-human = turning human
effect-berserk = berserk, going for { $target }
effect-off-guard = off guard, { $amount }
effect-opening = an opening on { $target }, { $amount }
condition-unsteady = { effect-unsteady }
condition-staggering = { effect-staggering }
condition-reeling = { effect-reeling }
condition-kneeling = { effect-kneeling }
condition-sitting = { effect-sitting }
condition-winded = { effect-winded }
condition-prone = { effect-prone }
condition-bound = { effect-bound }
condition-enchanted = { effect-enchanted }
condition-fortified = { effect-fortified }
condition-fainted = { effect-fainted }

## Cards and sheets

gauge-hp = HP
gauge-mp = MP
gauge-light = light
gauge-real = real
gauge-shock = shock
holds = { $item }
in-grip = { $item }
slid-to = reach { $reach }
under-way-walk = walking
under-way-sprint = sprinting
under-way-creep = creeping
under-way-jump = in the air
sheet-hp = HP
sheet-max_hp = Max HP
sheet-mp = MP
sheet-max_mp = Max MP
sheet-move = Move
sheet-jump = Jump
sheet-armor = Armour
sheet-techniques = Techniques
sheet-arts = Arts and items
sheet-beast = Beast
cell-reach = reach { $value }
cell-attack = attack { $value }
cell-defend = defend { $value }
cell-phases = { $value } phases
cell-count = { $value } left
cell-way = { $value }
cell-power = power { $value }
cell-cap = cap { $value }
cell-area = area { $value }
cell-heals = heals { $value }
cell-cost_mp = MP { $value }
cell-protection = slash/thrust/strike/sweep { $value }

## Files

kj-error-cost = "{ $text }" is no cost in action points (write 1/1 for one light and one real).
kj-error-span = "{ $text }" is no range (write 6-14, or 1).
kj-error-same-form = Two forms have the same name.
kj-error-unarmed = The body and a beast's weapon must have kind = "unarmed", and nothing else may.
kj-error-no-room = The board has no room for everyone.
kj-warning-no-school = { $name }'s art "{ $item }" has no school, so it counts as an item.
kj-warning-unskilled = { $name } has an art that needs { $score }, but no such skill, so it will always fail.

## The scores on a sheet

cell-agility = { score-agility } { $value }
cell-strength = { score-strength } { $value }
cell-stamina = { score-stamina } { $value }
cell-intellect = { score-intellect } { $value }
cell-build = { score-build } { $value }
cell-reflexes = { score-reflexes } { $value }
cell-interval = { score-interval } { $value }
cell-light_points = { score-light_points } { $value }
cell-real_points = { score-real_points } { $value }
cell-evasion = { score-evasion } { $value }
cell-magic_evasion = { score-magic_evasion } { $value }
cell-resistance = { score-resistance } { $value }
cell-control = { score-control } { $value }
cell-magic_power = { score-magic_power } { $value }
cell-magic_armor = { score-magic_armor } { $value }
cell-accuracy = { score-accuracy } { $value }
cell-acrobatics = { score-acrobatics } { $value }
cell-stealth = { score-stealth } { $value }
cell-perception = { score-perception } { $value }
cell-feint = { score-feint } { $value }
cell-teamwork = { score-teamwork } { $value }
cell-sorcery = { score-sorcery } { $value }
cell-divine = { score-divine } { $value }
cell-forest = { score-forest } { $value }
cell-ancient = { score-ancient } { $value }
cell-ninjutsu = { score-ninjutsu } { $value }
cell-blade = { score-blade } { $value }
