game-swordworld = Sword World RPG, 1st edition
side-party = adventurers

## Checks

event-check = { $who }: { $what } { $score }{ $grade ->
        [open] { "" }
       *[other] {" "}→ { $grade }
    }
checked-unseen = { $who }: { $what }{ $grade ->
        [open] { "" }
       *[other] {" "}→ { $grade }
    }
grade-double-one = double one, an automatic failure
grade-double-six = double six, an automatic success
check-attack = attacks { $target } with { $item }.
check-evasion = tries to evade.
    .success = evaded
    .failure = is hit
check-resistance = tries to resist.
    .success = resisted
    .failure = is overcome
check-casting = casts { $item } on { $target }.
check-song = sings.
check-death = life or death (against { $number }).
check-called = rolls against { $number }.
check-undisclosed = rolls, and isn't told the result.
verdict = { $who }: { $total } against { $number } is a { $grade }
event-rating = { $who }: { $what }. Key { $power }{ $critical ->
        [none] { "" }
       *[other] , critical { $critical }
    }, rolled { $rolls }{ $criticals ->
        [0] { "" }
       *[other] {" "}(criticals: { $criticals })
    } → { $working }
double-one-rating = a double one, for nothing
purpose-attack = attack roll
purpose-evasion = evasion roll
purpose-resistance = resistance roll
purpose-casting = casting roll
purpose-song = song
purpose-death = roll for life or death
purpose-called = roll
purpose-attempt = roll
purpose-spell = spell damage
purpose-healing = healing
purpose-defence = armour
purpose-harm = damage taken
purpose-mp = the cost of { $item } is

## Terms of a tally

term-rating = table
term-level = { $detail }
term-bonus = { $detail } bonus
term-points = { $detail }
term-points-less-seven = fixed { $detail } −7
term-never-negative = minimum
term-highest-key = highest key
term-lowest-critical = minimum
term-magic-power = magic power
term-magic-weapon = magic weapon
term-stated = on the sheet
term-modifier = modifier
term-changed = change in { $detail }
term-class = { $detail }
term-too-heavy = too heavy
term-shield = shield
term-armor = armour
term-metal-armor = metal armour
term-reduction = reduction
term-into-melee = shooting into melee
term-bow = the bow's strength
term-surprised = surprised
term-prone = prone
term-blind = blind
term-sprint = at full speed
term-power-attack = power attack
term-sweep = sweep
term-called-shot = called shot
term-main-hand = two weapons, main hand
term-off-hand = two weapons, off hand
term-full-defence = full defence
term-full-resistance = full resistance
term-aiming = aiming
term-double-attack = double attack
term-decoy = decoy
term-gm = GM's modifier
term-spell = { $detail }
term-spell-cost = { $detail } →
term-expanded = expansion
term-resisted = resisted
term-expand-targets = targets
term-expand-boost = achievement
term-expand-sure = sureness
term-expand-duration = duration
term-expand-range = range
points-attack = attack
points-evasion = evasion
points-resistance = mental resistance
points-casting = magic power +7
points-damage = fixed
points-defence = defence
class-in-hands = { $kind }{ $hands ->
        [2] , two-handed
       *[other] { "" }
    }
class-sword = sword
class-dagger = dagger
class-staff = staff
class-club = club
class-mace = mace
class-axe = axe
class-flail = flail
class-war-hammer = war hammer
class-spear = spear
class-pole = pole weapon
class-bow = bow
class-unarmed = unarmed
class-natural = natural
armor-cloth = cloth
armor-soft-leather = soft leather
armor-hard-leather = hard leather
armor-chain = chain mail
armor-plate = plate armour
skill-adventurer = adventurer level
skill-fighter = Fighter
skill-thief = Thief
skill-ranger = Ranger
skill-sorcerer = Sorcerer
skill-shaman = Shaman
skill-priest = Priest
skill-bard = Bard
skill-sage = Sage
ability-dexterity = dexterity
ability-agility = agility
ability-intelligence = intelligence
ability-strength = strength
ability-life = life
ability-mind = mind

## Declarations

declared = { $who } declares: { $plan }
plan-with = { $action } ({ $options })
plan-none = nothing
plan-attack = attack { $target } with { $item }
plan-cast = cast { $item } → { $target }
plan-sing = sing { $item }
plan-aim = aim { $item } at { $target }
plan-full-defence = full defence
plan-full-resistance = full resistance
plan-stand = stand up
plan-walk = move
plan-sprint = move at full speed
plan-change-row = change rows
plan-wake = wake { $target }
plan-flee = flee
plan-attempt = something else: { $item }
expansion-boost = achievement +{ $extra }
expansion-sure = { $times } rolls
expansion-duration = duration ×{ $times }
expansion-range = range ×{ $times }
at-rank = at rank { $rank }
habit = repeating: { $plan }
plan-cast-on-self = cast { $item }
at-part = at: { $parts }
in-off-hand = { $item } in the off hand
unnamed = unspecified
row-front = front row
row-back = back row
slot-declare = declares
slot-act = { $count }
slot-delayed = last

## What happens

attack-lost = { $who }: { $target } is no longer there to attack
out-of-reach = { $who }: { $target } is out of reach, and the attack is lost
helpless = { $who }: { $item } can't miss the helpless { $target }
hit-the-part = { $who }: hits { $target } where aimed: { $part }
spared = { $who }: the blow was pulled, and won't kill
changed-row = { $who }: moves to the { $row }
attempted = { $who }: { $text }
rested = { $who }: has a night's rest
spell-lost = { $who }: no target is left in range, and { $item } isn't cast
too-little-mp = { $who }: has too little mind left for { $item }
weapon-enchanted = { $who }: the spell is on their { $item }
outmatched = { $who }: the { $item } already in force is stronger
decoyed = { $who }: makes a decoy attack on { $target } with { $item }
decoy-hits = { $who }: the decoy that { $target } ignored hits
decoy-misses = { $who }: { $target } evades the decoy
decoy-alone = { $who }: no ally attacks the same enemy, so declares again
routine-broken = { $who }: doesn't keep to the same action
kept-the-higher = { $who }: the higher result, { $total }, counts
gm-damage = deals { $dice } damage to { $who }

## Gauges and effects

gauge-hp = HP
gauge-mp = MP
gauge-experience = experience
until-sleep = { $effect }, until sleep
until-rest = { $effect }, until a night's rest
condition-nothing = none
condition-prone = prone
condition-blind = blind
condition-asleep = asleep
condition-unconscious = unconscious
condition-drained = drained of mind
condition-dead = dead
condition-fled = gone
condition-aiming = aiming
condition-evade-decoy = busy evading decoys
condition-ignore-decoy = ignoring decoys
effect-prone = { condition-prone }
effect-blind = { condition-blind }
effect-asleep = { condition-asleep }
effect-unconscious = { condition-unconscious }
effect-drained = { condition-drained }
effect-dead = { condition-dead }
effect-fled = { condition-fled }
effect-evade-decoy = { condition-evade-decoy }
effect-ignore-decoy = { condition-ignore-decoy }
effect-aiming = aiming at { $target } ({ $amount })
effect-song = under { $item }
effect-spent = out of { $item }

## Files, and a character's summary

sw-error-abilities-or-monster = Give either abilities, for a character, or monster, and not both.
sw-warning-armor = { $name }: { $kind } of strength { $strength } is unusual, and is kept as written.
sw-warning-missile-once = { $name }: { $item } is a missile, so it attacks only once a round.
sw-warning-heavy-armor = { $name }: the armour or shield needs a strength of { $required }, and can't be worn with { $strength }.
sw-warning-heavy-weapon = { $name }: { $item } is too heavy, and attacks at a penalty.
sw-warning-thief = { $name }: the Thief skill can't be used in this armour or with this shield. They must not be metal armour, and need half one's strength at most.
sheet-level = Level
sheet-spells = Own spells
sheet-hp = HP
sheet-max_hp = Max HP
sheet-mp = MP
sheet-max_mp = Max MP
sheet-evasion = Evasion
sheet-defence = Defence
sheet-life_resistance = Life resistance
sheet-mind_resistance = Mind resistance
sheet-magic_power = Magic power
sheet-experience = Experience
cell-attack = attack { $value }
cell-power = power { $value }
cell-critical = critical { $value }
cell-damage = damage +{ $value }
cell-dexterity = { ability-dexterity } { $value }
cell-agility = { ability-agility } { $value }
cell-intelligence = { ability-intelligence } { $value }
cell-strength = { ability-strength } { $value }
cell-life = { ability-life } { $value }
cell-mind = { ability-mind } { $value }
cell-fighter = { skill-fighter } { $value }
cell-thief = { skill-thief } { $value }
cell-ranger = { skill-ranger } { $value }
cell-sorcerer = { skill-sorcerer } { $value }
cell-shaman = { skill-shaman } { $value }
cell-priest = { skill-priest } { $value }
cell-bard = { skill-bard } { $value }
cell-sage = { skill-sage } { $value }
