# Each rule's name, with its summary and a line for each parameter. A summary's line is left out
# when it speaks of something that isn't in force: see engine/reference.py. A summary's line is left out
# when it speaks of something that isn't in force: see engine/reference.py. A summary's line is left out
# when it speaks of something that isn't in force: see engine/reference.py. A summary's line is left out
# when it speaks of something that isn't in force: see engine/reference.py.

rule-coc-base-checks = Checks and the resistance table
    .summary = 1D100 at or under the chance succeeds, and 100 always fails. A contest is 50 plus five times the difference, and is certain at ten apart.
rule-coc-base-criticals = Criticals and fumbles
    .summary =
        { $critical }
        { $fumble }
        What that does is up to the Keeper.
    .band = Width of each band on ordinary checks
    .attack_band = Width of each band on attacks
    .critical = A success on a roll up to { $band }, or { $attack_band } in an attack, is critical.
    .fumble = A failure on a roll from { NTH_HIGHEST($band, 100) }, or { NTH_HIGHEST($attack_band, 100) } in an attack, is a fumble.
rule-coc-base-specials = Specials
    .summary = A roll within 1/{ $divisor } of the chance, and at least 01, is marked as special.
    .divisor = What the chance is divided by
rule-coc-base-secret-psychology = Psychology in secret
    .summary = Only the Keeper sees a Psychology roll.
rule-coc-base-round = The round
    .summary =
        Turns go from the highest initiative down.
        { $initiative }
        The lower 1D100 breaks a tie,
        { IF($reroll_ties) }and is rolled again every round.
        { UNLESS($reroll_ties) }and is rolled once a fight.
    .reroll_ties = Roll for ties every round, and not once a fight
    .initiative = Initiative equals DEX.
rule-coc-base-surprise = Surprise
    .summary = The surprised have 1/{ $dex_divisor } of their initiative in their first round. Complete surprise allows no attack, and from behind no defence either.
    .dex_divisor = What DEX is divided by
rule-coc-base-one-action = Actions in a round
    .summary = A turn holds one action. Defences don't count.
rule-coc-base-attack-or-dodge = Attack or dodge
    .summary =
        { $forbids_attack }
        { IF($coc-base-dodge) }{ $forbids_dodge }
        { IF($coc-base-parry) }A parry is free of this limit.
    .title =
        { IF($coc-base-dodge, $forbids_dodge) }Attack or dodge
        { UNLESS($coc-base-dodge, $forbids_dodge) }Attacks in a round
    .forbids_attack =
        Only one action in a round may be an attack.
        { IF($coc-base-dodge) }No attacking in a round after a dodge.
    .forbids_dodge = No dodging in a round after an attack.
rule-coc-base-attack = Attacks
    .summary = Roll the weapon's skill, and on a hit its damage. Melee adds the damage bonus, and a thrown weapon half of it.
rule-coc-base-hands = Weapons in hand
    .summary = Weapons start in hand in the order listed, and one is drawn as part of attacking with it. Picking one up is an action.
rule-coc-base-impale = Impales
    .summary =
        A point or bullet that rolls within 1/{ $divisor } of the chance rolls its damage twice.
        { IF($sticks) }A melee weapon sticks, and takes a round and a roll to free.
        { UNLESS($sticks) }The weapon never sticks.
    .divisor = What the chance is divided by
    .sticks = A melee weapon sticks
rule-coc-base-knockout = Knockout attacks
    .summary =
        Declared with bare hands or a blunt weapon. The damage
        { IF($armor_counts) }after armour
        contests current HP; a win knocks out for { COUNT($rounds, "round", "rounds") }, with 1/{ $damage_divisor } of the damage.
    .rounds = Rounds out
    .damage_divisor = What the damage is divided by on a win
    .armor_counts = It is the damage after armour that contests
rule-coc-base-martial-arts = Martial Arts and budo
    .summary =
        The martial skills go with unarmed attacks.
        { $schools }
    .schools = Martial Arts covers them all, striking budo the blows, and grappling budo the grapple.
rule-coc-base-martial-damage = Martial damage
    .summary = An unarmed attack whose roll is also within the martial skill rolls twice its dice. The damage bonus stays single.
rule-coc-base-grapple = Grappling
    .summary =
        From a hold one may pin, throw down, injure, or from the next round disarm. Until they win STR against STR the victim can't leave the spot,
        { IF($hold_restrains) }attack or defend.
        { UNLESS($hold_restrains) }and once pinned can't attack or defend.
    .hold_restrains = Even short of a pin, the victim can't attack or defend
rule-coc-base-strangle = Strangling
    .summary =
        The victim rolls CON×{ $first_multiplier } at the round's end, with a multiplier one lower each round. After one failure, every round does { $damage } damage.
        { IF($coc-base-armor) }Armour doesn't help.
    .first_multiplier = First multiplier of CON
    .damage = Damage each round
rule-coc-base-firearms = Firearms
    .summary =
        Each shot is rolled and uses a round, with no damage bonus unless the weapon has one, as a bow may.
        { $stays_aimed }
    .stays_aimed = A gun that has fired stays at the ready until one moves or loads it.
rule-coc-base-ranges = Ranges
    .summary =
        Point blank multiplies the chance by { $point_blank_factor }.
        It extends a metre for each { $dex_per_metre } DEX.
        Out to two, three and four times the base range, the chance is a half, a quarter and an eighth. Shot loses damage instead.
    .dex_per_metre = DEX for each metre of point-blank range
    .point_blank_factor = Factor at point blank
rule-coc-base-large-targets = Large targets
    .summary = A shot at something over SIZ { $above_size } has { SIGN($bonus) } for each 10 SIZ beyond that.
    .above_size = SIZ above which it counts
    .bonus = Bonus for each 10 SIZ
rule-coc-base-malfunction = Malfunctions
    .summary = A roll at or over the gun's number doesn't fire. An automatic jams, and takes { COUNT($rounds, "round", "rounds") } and a roll of Mechanical Repair or its own skill. A repair roll of { $ruined_from } or more ruins the gun.
    .rounds = Rounds of work
    .ruined_from = A repair roll from this up ruins the gun
rule-coc-base-aimed-first = Aimed guns first
    .summary = A gun already aimed may fire once before anyone's turn, as part of that round's attack.
rule-coc-base-later-shots = Later shots
    .summary = A three-shot or double-barrelled gun fires once more at half DEX. Both barrels may also go at once.
rule-coc-base-careful-aim = Careful aim
    .summary =
        A single shot at half DEX,
        { IF($coc-base-ranges) }with point-blank and base ranges doubled.
        { UNLESS($coc-base-ranges) }which carries twice as far.
rule-coc-base-wild-fire = Wild fire and two handguns
    .summary = Twice the shots, at 1/{ $divisor } of the chance.
    .divisor = What the chance is divided by
rule-coc-base-bursts = Bursts
    .summary =
        Each bullet adds { $bonus } to the chance, up to double the skill, and a die gives the hits.
        { IF($coc-base-impale) }Only the first can impale.
        { IF($coc-base-dodge) }Only the first can be dodged.
        Split among targets, there is no bonus.
    .bonus = Bonus for each bullet
rule-coc-base-reloading = Reloading
    .summary =
        One reload changes a magazine or loads { COUNT($cartridges, "cartridge", "cartridges") }. A belt takes { COUNT($belt_rounds, "reload", "reloads") }.
        { $whole_round }
        Or spend the round loading just one, and fire it at half DEX.
    .cartridges = Cartridges in one reload
    .belt_rounds = Reloads that a belt takes
    .whole_round = A reload takes the whole round.
rule-coc-base-slow-guns = Slow guns
    .summary = A bolt action fires only every other round.
rule-coc-base-dodge = Dodging
    .summary =
        Success cancels the hit.
        A round allows { COUNT($per_round, "dodge", "dodges") }.
        Of bullets, only the first fired at one in a round can be dodged.
    .per_round = Dodges in a round
rule-coc-base-parry = Parrying
    .summary =
        The skill of a weapon in hand meets a melee attack,
        { IF($thrown_weapons) }or a thrown weapon.
        { UNLESS($thrown_weapons) }but not a thrown weapon.
        { $once }
        { $weapon_takes_it }
        { IF($wear_accumulates) }Damage to the weapon adds up.
        Bare hands stop only bare hands.
    .wear_accumulates = Damage to the weapon adds up
    .thrown_weapons = Thrown weapons can be parried too
    .once = There is one parry a round.
    .weapon_takes_it = The weapon takes the damage; past its hit points it breaks and the rest gets through.
rule-coc-base-named-parry = Naming the parry
    .summary = The attacker to be parried is named when the round begins.
rule-coc-base-martial-parry = Martial parry
    .summary = { IF($coc-base-parry) }Someone trained in a martial skill may parry any melee attack with it.
    .needs_naming = The attacker must be named beforehand
rule-coc-base-wounds = Wounds and death
    .summary = At { $unconscious_at } HP or fewer one is unconscious. At 0 or less one dies at the end of the next round, unless brought back to 1.
    .unconscious_at = Unconscious at this many HP or fewer
rule-coc-base-armor = Armour
    .summary = Armour, a number or dice, comes off each hit.
rule-coc-base-resistances = Resistances
    .summary = The resistance to an attack's first type of damage applies to all of it.
rule-coc-base-shock = Shock
    .summary =
        Losing half one's current HP at a blow calls for a roll of CON×{ $times_con }. Failure means fainting.
        { IF($coc-base-treatment) }In a fight, that lasts until treatment.
    .times_con = Multiplier of CON
rule-coc-base-stun = Stun
    .summary = The stunned can only defend. A stunning weapon stuns for { COUNT($rounds, "round", "rounds") }.
    .rounds = Rounds for which a stunning weapon stuns
rule-coc-base-aftermath = The aftermath
    .summary = While one of the winners is dying, rounds go on until they are saved or lost.
rule-coc-base-spells = Spells
    .summary =
        Casting is an action, and MP and SAN are paid when the spell goes off.
        { $counts_as_attack }
        A ward lasts { COUNT($ward_rounds, "round", "rounds") }.
    .ward_rounds = Rounds for which a ward lasts
    .counts_as_attack = A harmful one is the round's attack.
rule-coc-base-treatment = Treatment
    .summary =
        First Aid or Medicine heals each wound once by { $heals }, but no more than it cost, and wakes the fainted.
        Between fights, everyone has one try for each round that the dying have left.
        { IF($psychoanalysis_ends_a_bout) }Psychoanalysis ends a bout of madness.
    .heals = HP healed
    .psychoanalysis_ends_a_bout = Psychoanalysis ends a bout of madness
rule-coc-base-movement = Movement
    .summary =
        In a fight with positions, one may close in on someone or go to a spot.
        { $takes_an_action }
        Each point of Move is { $metres_per_point } m.
    .metres_per_point = Metres for each point of Move
    .takes_an_action = That takes an action.
rule-coc-base-prone = Prone
    .summary =
        From the ground, melee attacks
        { IF($coc-base-dodge) }and dodges
        are at { SIGN($penalty) }.
        { $takes_an_action }
    .penalty = Modifier
    .takes_an_action = Standing up is an action.
rule-coc-base-escape = Leaving the fight
    .summary = An action takes one out of the fight.
rule-coc-base-horrors = Seeing a horror
    .summary = In each fight, the first sight of each kind of enemy monster calls for a sanity roll.
rule-coc-base-insanity = Insanity
    .summary =
        Losing { $threshold } or more at once and passing an Idea roll brings a bout of madness, of { COUNT($short_rounds, "round", "rounds") } if short and ({ $long_tens_of_hours })×10 hours if long. Losing { $indefinite_percent }% within { COUNT($indefinite_minutes, "minute", "minutes") } brings indefinite insanity, for { COUNT($indefinite_months, "month", "months") }; and 0, permanent. Madness from the Mythos teaches { $first_insight } of it the first time, and { $later_insight } after that.
        { IF($acts_between_fights) }Between fights, someone in a long bout can act, and plays the symptom.
    .threshold = Loss that risks a bout
    .short_rounds = Rounds of a short bout
    .long_tens_of_hours = Tens of hours of a long bout
    .indefinite_percent = Percent lost that brings indefinite insanity
    .indefinite_minutes = Minutes over which losses add up
    .acts_between_fights = Someone in a long bout can act between fights
    .indefinite_months = Months of indefinite insanity
    .first_insight = Mythos gained the first time
    .later_insight = Mythos gained later
    .behaviours = What symptoms 1 to 10 mean in a fight
    .behaviours-hint = collapse: out; flee: can only run; helpless: can only defend; frozen: nothing; violent: attacks friend or foe
rule-coc-base-use-skill = Using a skill
    .summary = An action rolls any skill. What that achieves is up to the Keeper.
rule-coc-base-keeper = The Keeper's calls
    .summary = At any time the Keeper may call for a roll, deal damage, heal, or resolve something that no rule covers.
rule-coc-base-growth = Growth rolls
    .summary = A skill grows by { $gain } when 1D100 exceeds it. Bringing one to { $mastery_at } restores { $mastery_sanity } SAN.
    .gain = Gain
    .mastery_at = Value that counts as mastery
    .mastery_sanity = SAN regained for mastery
rule-coc-base-experience-checks = Experience checks
    .summary = A skill used with success is ticked, and gets one growth roll after play.
