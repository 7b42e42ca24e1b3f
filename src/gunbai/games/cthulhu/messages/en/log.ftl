game-cthulhu = Call of Cthulhu, 6th edition
side-party = investigators

## Checks

event-check = { $who }: { $what } { $chance } → { $roll ->
        [0] automatic { $grade }
       *[other] { $roll } { $grade }
    }
checked-unseen = { $who }: { $what } → { $grade }
grade-critical = critical
grade-special = special
grade-fumble = fumble
check-attack = attacks.
    .wound = attacks { $target } with { $item }.
    .knockout = tries to knock { $target } out with { $item }.
    .hold = grabs at { $target }.
    .disarm = tries to disarm { $target }.
check-dodge = tries to dodge.
check-parry = tries to parry.
check-block = tries to block.
check-skill = skill roll.
check-own-roll = roll.
check-called = skill roll.
check-combined = combined roll.
check-treatment = tends { $target }.
check-stabilise = tries to stop the bleeding of { $target }.
check-quick-draw = goes for the gun.
check-doing = { $what }.
check-shock = shock roll.
check-sanity = sanity roll.
check-idea = does it sink in?
check-suffocation = fights for breath.
check-concentration = tries to keep chanting.
check-resistance = { $about } ({ $active } against { $passive }).
check-resistance-unseen = { $about }.
contest-grapple = contest of strength
contest-knockout = damage against hit points
contest-spell = contest of POW
contest-flight = race to get away
contest-called = resistance roll

## What a roll is for

purpose-attack = attack
purpose-dodge = dodge
purpose-parry = parry
purpose-block = block
purpose-skill = skill roll
purpose-called = skill roll
purpose-treatment = treatment
purpose-shock = shock roll
purpose-sanity = sanity roll
purpose-idea = Idea roll
purpose-suffocation = suffocation roll
purpose-concentration = concentration
purpose-resistance = resistance roll
purpose-harm = damage taken
purpose-armor = armour
purpose-strength = contests with
purpose-initiative = initiative
purpose-tiebreak = tie-break (lower goes first)
purpose-duration = rounds that it lasts
purpose-sanity-loss = sanity lost
purpose-suffocation-damage = suffocation damage
purpose-jam = rounds to clear the jam
purpose-hits = bullets that hit
purpose-healing = healing
purpose-months = months that it lasts
purpose-tens-of-hours = tens of hours that it lasts
purpose-symptom = symptom
purpose-ward = strength of the ward
purpose-growth = growth roll
purpose-gain = gain
purpose-mastery = sanity regained for mastery

## Terms of a tally

term-rate = attacks
term-skill = { $detail }
term-sanity = Chance
term-never-negative = minimum
term-even-odds = even odds
term-difference = { $detail } apart ×5
term-keeper = Keeper's modifier
term-surprised = surprised
term-prone = prone
term-damage-bonus = damage bonus
term-impale = impale
term-martial = within martial skill { $detail }
term-martial-die = within martial skill { $detail }
term-weapon-art-die = within weapon art { $detail }
term-martial-grapple = Martial Arts { $detail }
term-point-blank = point blank, within { $detail } m
term-long-range = long range, { $detail } m
term-large-target = large target
term-wild = wild fire
term-burst = burst of { $detail }
term-unaimed = unaimed
term-armor = armour
term-ward = { $detail }
term-parried = parried with { $detail }
term-blocked = blocked
term-heavy = heavy impact
term-resistance = resistance: { $detail }
term-stand-in = standing in: { $detail }
term-main-hand = dual wielding, main hand
term-off-hand = dual wielding, off hand
term-dual-wield = dual wielding
term-repeat = use { $detail } in a row
term-repeat-again = repeated use
term-pace = move { $detail }
share = { $name } ×{ $share }
less = { $skill } { $value }−{ $start }

## What happens

dodged = { $who }: dodges it
dodged-one = { $who }: dodges the first bullet
parried = { $who }: turns it aside
drew = { $who }: readies { $item }
unsheathed = { $who }: whips { $item } from its sheath
too-slow = { $who }: is too slow, and doesn't fire
dropped = { $who }: { $item } falls to the ground
sheathed = { $who }: sheathes { $item }
impaled = { $who }: an impale!
bane = { $who }: is vulnerable to { $name }, and resists none of it
not-impaled = { $who }: { $target } can't be impaled
stuck = { $who }: { $item } is stuck in { $target }
knockout-damage = { $who }: a knockout, so only 1/{ $divisor } of the { $full } damage is taken
followed-up = { $who }: follows up with a head butt at { $target }
worn = { $who }: { $item } has { $left } hit points left
broke = { $who }: { $item } breaks
jammed = { $who }: { $item } jams (malfunction { $number })
misfired = { $who }: { $item } misfires (malfunction { $number })
unjamming = { $who }: works on { $item } (rounds left: { $left })
unjammed = { $who }: { $item } works again
reloading = { $who }: is changing the belt of { $item }
reloaded = { $who }: loads { $count } into { $item } (now { $ammo })
worked-bolt = { $who }: works the bolt of { $item }
runs = { $who }: makes a run for it
bars = { $who }: bars the way of { $target }
cut-off = { $who }: is cut off by { $target }
waited-out = { $who }: gives up a standard action to act last
gave-way = { $who }: lets the others on this count go first
shouted = { $who }: shouts { $text }
improvised = { $who }: { $text }
something = tries something
healing-capped = { $who }: the wound cost only { $most }, so no more is healed
bleeding = { $who }: is bleeding to death
treatment-broken = { $who }: the treatment is broken off
saw-horror = { $who }: sees the { $name } (sanity loss { $loss })
lost-a-fifth = { $who }: has lost { $lost } of { $before } sanity within the hour
long-bout = { $who }: the bout lasts { $hours } hours
insight = { $who }: Cthulhu Mythos +{ $gain } to { $now } (maximum sanity { $most })
recalled = { $who }: draws on Cthulhu Mythos { $value }, and can't fail
understood = { $who }: understands: { $text }
substitute-allowed = { $who }: may use { $item } with { $skill }
substitute-refused = { $who }: may not use { $item } with { $skill }
cast = { $who }: casts { $item } at { $target }
    .unaimed = { $who }: { $item } goes off
spell-lost = { $who }: { $target } is out of range, and { $item } is lost
    .unaimed = { $who }: nobody is in range, and { $item } is lost
chant-broken = { $who }: the chant of { $item } breaks off
chant-counts = { $who }: it goes off at initiative { $start } −{ $counts }(casting time) = { $end }
chant-carries = { $who }: casting time { $counts } from initiative { $start }; { $left } carries into next round
growth-roll = { $who }: growth roll over { $skill } { $value } → { $roll } { $grew ->
        [yes] it grows
       *[no] no growth
    }
grew = { $who }: { $skill } { $before } → { $after }
no-experience = { $who }: no skill has an experience check
gm-damage = deals { $dice } damage to { $who }

## Gauges, gear and the agenda

gauge-hp = HP
gauge-mp = MP
gauge-san = SAN
gauge-nonlethal = non-lethal
gauge-initiative = initiative
gauge-growth_points = growth points
gear-hand = { $item }
gear-loaded = { $item } ({ $ammo } left)
gear-empty = { $item } (empty)
gear-sheathed = { $item } (sheathed)
gear-dropped = { $item } (dropped)
gear-stuck = { $item } (stuck)
gear-jammed = { $item } (jammed)
gear-broken = { $item } (broken)
slot-turn = { $count }
slot-declare = declares
ask-declaration = { $who }: declare this round's action
declared = { $who } declares: { $what }
    .aimed = { $who } declares: { $what } → { $target }
    .nothing = { $who } declares no action
declaration-lapses = { $who } can no longer do what was declared, and chooses again
veto-turn-lost = this turn is lost
slot-preemptive = early
slot-first-shot = early
slot-late-shot = shot { $count }
slot-careful-shot = shot { $count }
slot-spell = spell { $count }

## Effects

until-turn-end = { $effect }, { $left ->
        [one] for one more round
       *[other] for { $left } more rounds
    }
until-turn-start = { $effect }, { $left ->
        [1] until their next turn
       *[other] until their turn in { $left } rounds
    }
condition-prone = prone
condition-stunned = stunned
condition-fainted = in a faint
condition-knocked-out = knocked out
condition-unconscious = unconscious
condition-dying = dying
condition-stable = stable
condition-dead = dead
condition-fled = gone
condition-insane = insane
condition-collapsed = collapsed in madness
condition-indefinite = indefinitely insane
condition-mindless = permanently insane
condition-held = held
condition-pinned = pinned
condition-choking = being strangled
condition-aimed = aiming
condition-careful-shot = taking careful aim
condition-chanting = chanting
condition-warded = warded
condition-treating = giving treatment
effect-prone = { condition-prone }
effect-stunned = { condition-stunned }
effect-fainted = { condition-fainted }
effect-knocked-out = { condition-knocked-out }
effect-unconscious = { condition-unconscious }
effect-dying = { condition-dying }
effect-stable = { condition-stable }
effect-dead = { condition-dead }
effect-fled = { condition-fled }
effect-mindless = { condition-mindless }
effect-held = { condition-held }
effect-pinned = { condition-pinned }
effect-choking = { condition-choking }
effect-careful-shot = { condition-careful-shot }
effect-aimed = aiming { $item }
effect-insane = insane: { symptom }
effect-collapsed = insane: { symptom }
effect-indefinite = { $amount ->
        [0] indefinitely insane
       *[other] indefinitely insane (months: { $amount })
    }
effect-holding = holding { $target }
effect-pinning = pinning
effect-strangling = strangling
effect-late-shot = about to fire
effect-cycling = readying { $item }
effect-watching = ready to parry { $target }
effect-roused = barely awake
effect-chanting = chanting { $item }
effect-warded = warded by { $item } ({ $amount })
effect-treating = treating { $target } ({ $item })
symptom-1 = fainting
symptom-2 = panicked flight
symptom-3 = hysterics
symptom-4 = babbling
symptom-5 = frozen with fear
symptom-6 = murderous rage
symptom-7 = hallucinations
symptom-8 = mimicry
symptom-9 = strange appetite
symptom-10 = stupor
symptom = { $amount ->
        [1] { symptom-1 }
        [2] { symptom-2 }
        [3] { symptom-3 }
        [4] { symptom-4 }
        [5] { symptom-5 }
        [6] { symptom-6 }
        [7] { symptom-7 }
        [8] { symptom-8 }
        [9] { symptom-9 }
        [10] { symptom-10 }
       *[other] raving
    }

## Files

coc-error-sanity-loss = "{ $text }" isn't a sanity loss (such as 1/1D6).
coc-error-same-name = There are two called "{ $name }". Rename one, and give it like = "{ $name }".
coc-error-seventh-edition = This looks like a 7th-edition sheet. Gunbai plays the 6th edition.
coc-error-no-sanity = { $who } has no sanity to lose.
coc-error-cannot-grow = { $skill } can't be bought with growth points.
coc-warning-skill = { $name }: "{ $word }" was read as a skill of its own. Did you mean "{ $guess }"?
coc-warning-no-chance = { $name }: { $item } has no chance, so a starting value is used. Give it a chance, or add the skill "{ $skill }".
coc-warning-two-values = { $name }: { $skill } has two values; { $value } is used.
coc-warning-sanity = { $name }: SAN { $value } is over the maximum, so it is lowered to { $most }.
coc-warning-seventh-edition = { $name }: these look like 7th-edition abilities. The 6th edition uses a fifth of each.
coc-warning-budo = { $name }: "{ $word }" names no school, so it does nothing in a fight. Write 武道（立ち技） or 武道（組み技）.

## A character's summary

sheet-hp = HP
sheet-max_hp = Max HP
sheet-mp = MP
sheet-max_mp = Max MP
sheet-san = SAN
sheet-damage_bonus = Damage bonus
sheet-armor = Armour
sheet-move = Move
sheet-sanity_loss = SAN loss
sheet-spells = Spells
cell-chance = { $value }%
cell-damage = { $value }
