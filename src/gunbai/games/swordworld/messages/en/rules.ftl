# Each rule's name, with its summary and a line for each parameter. A summary's line is left out
# when it speaks of something that isn't in force: see engine/reference.py. A summary's line is left out
# when it speaks of something that isn't in force: see engine/reference.py.

## Parameters that spells share

setting-name = The name shown
setting-school = The skill that casts it
setting-level = Spell level
setting-cost = Base cost
setting-range = Range in metres
setting-rounds = Rounds that it lasts
setting-power = Power
setting-when_resisted = Change in power when resisted
setting-radius = Radius in metres
setting-catches = How many it catches in a fight without positions
setting-evasion = Modifier to evasion
setting-attack = Modifier to attack
setting-damage = Modifier to bonus damage
setting-critical = Modifier to the critical value
setting-resistance = Modifier to mental resistance

## The add-on rules

rule-sw-double-attack = Double attack
    .summary =
        A Fighter attacks twice in a row in melee, at targets named when declaring, and each attack has { SIGN($attack) } to hit and { SIGN($damage) } bonus damage. Not with a top-heavy weapon, nor with another combat option.
        { IF($with_two_weapons) }It does go with two weapons, the main hand striking twice.
    .with_two_weapons = It goes with two weapons, the main hand striking twice
rule-sw-double-attack-called-shot = Double attack with a called shot
    .summary = At a single target a double attack may also be a called shot, at the same part or two, with both penalties.
rule-sw-decoy-attack = Decoy attack
    .summary =
        Made at an enemy whom an ally attacks too. Evaded, it misses, and later attacks that round have { SIGN($bonus) } to hit; ignored, it hits with no roll. One choice covers the round's decoys. Not with a weapon that needs more strength, nor with another option.
        { IF($sw-base-two-weapons) }Two weapons are allowed, though.
    .bonus = Bonus to later attacks
    .decoys_count_as_attacks = An ally's decoy counts as attacking the same enemy
rule-sw-decoy-judgement = Judging a decoy
    .summary = The GM says how an NPC answers a decoy. By default, one as clever as a human ignores an attacker more than { COUNT($levels_below, "level", "levels") } lower.
    .levels_below = It ignores attackers more than this many levels lower
rule-sw-steady-action = Steady Blessing (a provisional name)
    .summary = While the first action after the casting is repeated, voluntary rolls have { SIGN($bonus) }. Changing target, weapon, timing or option ends it. It doesn't help evasion or resistance.
    .bonus = Bonus
    .title = { $name }
rule-sw-steady-defence = Steady defence
    .summary =
        { IF($sw-base-full-defence) }During continued full defence, { $sw-steady-action } helps evasion too.
        { IF($sw-base-full-resistance) }During continued full resistance, { $sw-steady-action } helps resistance too.
rule-sw-sure-hands = Sure Hands
    .summary =
        Once before sleeping, the caster rerolls a failed roll based on dexterity; or any whose result is withheld, keeping the higher.
        { IF($covers_unskilled) }An unskilled roll counts.
        { UNLESS($covers_unskilled) }An unskilled roll doesn't count.
        Once used, it can't be cast again before a night's rest. If sleep ends it unused, it can be cast again at once.
    .covers_unskilled = It covers an unskilled roll of dexterity too
rule-sw-second-chance = Second Chance
    .summary =
        Once before sleeping, the caster rerolls any failed success roll, including evasion, resistance and casting; or any whose result is withheld, keeping the higher.
        { IF($sw-base-life-and-death) }It covers life or death too.
        It doesn't cover the rating table. A casting has failed on a double one, or when every target resists. Once used, it can't be cast again before a night's rest.
rule-sw-retry-exclusion = One reroll spell a day
    .summary = While Sure Hands or Second Chance is in force, or spent with no night's rest since, the other can't be cast.
rule-sw-ensemble = Ensemble (a provisional name)
    .summary = Up to ten targets each pick, when declaring, any rank from 0 to their present agility, with the bonus unchanged. Targets expand by tens, and resisting negates it for that target alone.
    .deity = Whose priests have it; a priest with no deity written does too
    .ask_everyone = Every ally is asked whether they resist
    .title = { $name }
rule-sw-ensemble-over-march = Ensemble over March
    .summary = { $sw-ensemble } cancels March on its targets, and keeps it off them. Whoever resists keeps March.
    .title = { $sw-ensemble } over March

## The base game

rule-sw-base-checks = Success rolls
    .summary = 2D6 plus skill level and ability bonus, or bare without the skill. A double one always fails and earns { $experience } experience; a double six always succeeds. When both roll, a tie goes to the defence.
    .experience = Experience for a double one
rule-sw-base-monsters = Monsters' fixed values
    .summary =
        { UNLESS($roll_dice) }Monsters use fixed values, and a tie goes to whoever rolled. Between two monsters, the one who acts rolls.
        { IF($roll_dice) }Monsters roll 2D6 plus their value less 7.
        { UNLESS($roll_dice) }{ IF($spells_win_ties) }A spell too wins a tie with their resistance.
        { UNLESS($roll_dice) }{ UNLESS($spells_win_ties) }But a spell loses a tie with their resistance.
    .roll_dice = Monsters roll 2D6 plus their value less 7
    .spells_win_ties = A spell too wins a tie
    .title =
        { UNLESS($roll_dice) }Monsters' fixed values
        { IF($roll_dice) }Monsters' rolls
rule-sw-base-rating = The rating table
    .summary = 2D6 reads the table, and rolls on from the critical value up. A first double one cancels everything.
    .spell_critical = Critical value of spells
    .stops_at_50 = Keys stop at 50
    .complete_edition = Use the table in which keys 31 to 33 give 10 on a 12
rule-sw-base-round = The round
    .summary =
        Everyone declares,
        { IF($dullest_first) }the least intelligent first,
        { UNLESS($dullest_first) }the most intelligent first,
        and then acts from the highest rank down.
        { $initiative }
    .dullest_first = The least intelligent declares first
    .initiative = Rank equals agility, so a change of agility reorders those yet to act.
rule-sw-base-simultaneous = Simultaneous action
    .summary = Those of equal rank act at once, and finish even if felled in that moment.
rule-sw-base-attack = Attacks
    .summary = Attack meets evasion, with the best skill that the weapon's weight allows. Damage is the rating of its power plus bonus damage. A sleeper is always hit.
    .thief_critical = Change in the critical value with the Thief skill
    .thief_needs_an_edge = That is only for edged and pointed weapons
rule-sw-base-missiles = Missiles
    .summary = No shooting while engaged, and an engaged target is shot at with { SIGN($into_melee) }.
    .into_melee = Modifier for shooting into melee
    .bow_sets_the_bonus = A bow's bonus damage goes by its own strength
rule-sw-base-hindrances = Prone and blind
    .summary = The prone attack and evade at { SIGN($prone) }, and the blind at { SIGN($blind) }. Standing up is an action.
    .prone = Modifier when prone
    .blind = Modifier when blind
rule-sw-base-weapon-classes = Weapon classes
    .summary = Each class has a modifier to attack, to power in one hand and in two, and a critical value.
    .sword = Sword
    .dagger = Dagger
    .staff = Staff
    .club = Club
    .mace = Mace
    .axe = Axe
    .flail = Flail
    .war_hammer = War hammer
    .spear = Spear
    .pole = Pole weapon
    .bow = Bow
    .unarmed = Unarmed
rule-sw-base-heavy-weapons = Too-heavy weapons
    .summary = A weapon that needs more than one's strength, or half of it for a Thief or Ranger, has −1 to attack for each { $strength_per_point } of the excess, rounded up.
    .strength_per_point = Excess for each −1 to attack
rule-sw-base-shields = Shields
    .summary = A small shield gives { SIGN($small) } to evasion. A large one gives { SIGN($large) } to evasion and { SIGN($large_attack) } to attack. Neither counts while both hands are on weapons.
    .small = Evasion from a small shield
    .large = Evasion from a large shield
    .large_attack = Modifier to attack with a large shield
rule-sw-base-stated-figures = Stated figures
    .summary = An attack, evasion or other figure that a character states takes the place of the one that abilities, skills and gear give. Spells and combat options still modify it.
rule-sw-base-armor = Armour and reduction
    .summary = A blow loses the rating of one's armour and one's level; a spell only the level. A double one for armour cancels both. A monster takes its defence off blows.
    .metal_differs = Use the optional rule for metal armour
    .metal_evasion = Modifier to evasion in metal
    .metal_defence = Modifier to defence in metal
    .plate_critical = Change in the critical value against plate
rule-sw-base-wounds = Falling unconscious
    .summary = At 0 HP or 0 MP one is unconscious. A wound wakes a sleeper. Someone felled by wounds wakes { COUNT($minutes_to_wake, "minute", "minutes") } after they are out of danger.
    .minutes_to_wake = Minutes until waking
    .healing_wakes = Healing to 1 or more wakes at once
rule-sw-base-life-and-death = Life or death
    .summary =
        A wound that leaves one at 0 or less kills, unless life resistance reaches { $target } plus the points below zero.
        The roll comes again after each { COUNT($minutes_between, "minute", "minutes") } at 0 or less.
        { IF($double_six_wakes) }A double six wakes one at 1 HP.
        { IF($monsters_roll) }Monsters roll too.
        { UNLESS($monsters_roll) }Monsters die with no roll.
    .target = Target number at exactly 0
    .double_six_wakes = A double six wakes one at 1 HP
    .minutes_between = Minutes between rolls
    .monsters_roll = Monsters roll too, and don't simply die
rule-sw-base-power-attack = Power attack
    .summary = A Fighter in melee takes { SIGN($evasion) } to evasion for the round, and in return one of { SIGN($attack) } to attack, { SIGN($damage) } bonus damage, or { SIGN($critical) } to the critical value.
rule-sw-base-sweep = Sweep
    .summary = A Fighter with a two-handed weapon attacks up to { COUNT($targets, "foe", "foes") }, at { SIGN($against_two) } against two and { SIGN($against_more) } against more, with { SIGN($evasion) } to evasion for the round.
    .targets = Most targets
    .against_two = Modifier to attack against two
    .against_more = Against three or more
rule-sw-base-called-shot = Called shot
    .summary = Made at { SIGN($attack) } to attack, and the GM decides what it does.
rule-sw-base-two-weapons = Two weapons
    .summary = Two one-handed weapons each attack once, the main hand at { SIGN($main_hand) } and the off hand at { SIGN($off_hand) }.
    .main_hand = Modifier for the main hand
    .off_hand = Modifier for the off hand
rule-sw-base-pulled-blow = Pulled blow
    .summary = { IF($sw-base-life-and-death) }Whoever falls to a blunt weapon lives, with no roll.
rule-sw-base-stunts = Stunts
    .summary = For a charge, wrestle, entangle or multiple throw, the GM sets the modifiers on the spot.
rule-sw-base-full-defence = Full defence
    .summary = No action, and { SIGN($evasion) } to evasion for the round.
rule-sw-base-full-resistance = Full resistance
    .summary = No action, and { SIGN($resistance) } to mental resistance for the round.
rule-sw-base-aiming = Aiming
    .summary = Each round spent aiming a missile, up to { $most_rounds }, gives the next shot at that target { SIGN($attack) } to attack and { SIGN($critical) } to its critical value.
    .most_rounds = Most rounds that count
rule-sw-base-magic = Magic
    .summary =
        { $cost }
        One casting roll meets each target's resistance, and a double one still costs. Sorcerers and Shamans are limited in armour.
    .cost = A spell costs its base divided by the skill's level, rounded up, times its expansions.
rule-sw-base-energy-bolt = Energy Bolt
    .summary = Deals damage of power { $power }. Resisted, it has { SIGN($when_resisted) } power and can't critical.
rule-sw-base-sleep-cloud = Sleep Cloud
    .summary = Those in the cloud who fail to resist sleep until woken.
rule-sw-base-enchant-weapon = Enchant Weapon
    .summary =
        The target's weapon has { SIGN($power) } power.
        { IF($sw-base-fire-weapon) }Of this and Fire Weapon, the higher achievement stays.
rule-sw-base-protection = Protection
    .summary = The target takes { SIGN($damage_taken) } damage.
    .damage_taken = Change in damage taken
rule-sw-base-counter-magic = Counter Magic
    .summary = The target has { SIGN($resistance) } to mental resistance.
rule-sw-base-fire-weapon = Fire Weapon
    .summary = The target's weapon has { SIGN($power) } power; for a monster, a point of damage for each 5.
rule-sw-base-quickness = Quickness
    .summary = The target has { SIGN($agility) } agility, which changes the order of play and the bonus.
    .agility = Agility added
rule-sw-base-lightning = Lightning
    .summary = Damages everyone on a line, friend or foe.
rule-sw-base-fireball = Fireball
    .summary = Damages everyone in its radius, friend or foe.
rule-sw-base-slow = Slow
    .summary =
        Halves the agility of whoever fails to resist.
        { IF($sw-base-haste) }It and Haste cancel out.
rule-sw-base-haste = Haste
    .summary = Doubles agility.
rule-sw-base-cure-wounds = Cure Wounds
    .summary = Heals its rating plus magic power, with no critical.
rule-sw-base-force = Force
    .summary = Deals damage of power { $power } to its target.
rule-sw-base-fire-bolt = Fire Bolt
    .summary = Deals damage of power { $power } to its target, and needs a flame nearby.
rule-sw-base-valkyrie-javelin = Valkyrie Javelin
    .summary = Deals damage of power { $power } to its target.
rule-sw-base-march = March
    .summary = While a Bard keeps singing, every slower listener, friend or foe, acts at the singer's rank.
rule-sw-base-delay = Delay
    .summary = Declared beforehand, it acts after everyone else; among several, the more agile first.
rule-sw-base-surprise = Surprise
    .summary = The surprised lose their first round, and evade at { SIGN($evasion) }.
rule-sw-base-movement = Movement
    .summary = A melee attack closes by up to one's agility in metres, and other actions may add a step of { $step } m. A sprint covers { $sprint_factor } × agility, and sprinting or fleeing gives { SIGN($sprint_evasion) } to evasion. Without positions, melee can't reach a back row while its front row stands.
    .step = Metres of a short step
    .sprint_factor = Factor at full speed
    .sprint_evasion = Modifier to evasion at full speed
rule-sw-base-game-master = The GM's calls
    .summary = At any time the GM may call for a roll, with its result told or withheld, deal damage, heal, or declare a night's rest.
