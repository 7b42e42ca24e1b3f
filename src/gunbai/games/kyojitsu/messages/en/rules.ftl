# Each rule's name, with its summary and a line for each parameter. A summary's line is left out
# when it speaks of something that isn't in force: see engine/reference.py. A summary's line is left out
# when it speaks of something that isn't in force: see engine/reference.py.

## Parameters that rules share

setting-cost = Cost in action points (light/real)
setting-continuing = Cost of carrying on, without a stop, from the move of the last real turn (light/real)
setting-heavy = Least weight at which a weapon is heavy
setting-heavy_attack = Further modifier to hit with a heavy weapon
setting-thrust = Change in a thrust's damage during or just after the move (%)
setting-radius = Squares searched all round
setting-focused_radius = Squares searched in one direction
setting-focused_bonus = Modifier to the check in one direction
setting-divisor = The hit's margin is divided by this and taken off agility
setting-answers_ripostes = It may answer another riposte

## Principles

rule-kj-speed-order = Order of speed
    .summary = The actions of one phase go by their kind, whoever declared them, and within a kind by higher agility. Ruling: an action waits for a slower one that was declared before it if the order matters, as a move or a stance after an attack does. Things such as turning take no time.
    .order = Kinds of action, fastest first
    .others = The kind that any other action ranks with
    .order-hint = step, item, throw, melee, bow, magic
    .order-step = { $kj-tactical-step }
    .order-throw = { $kj-throw }
    .order-item = { $kj-use-item }
    .order-bow = { IF_ANY($kj-shoot-bow, $kj-shoot-crossbow) }Shooting
rule-kj-feint-in-real-turn = Light actions on a real turn
    .summary = Light actions may be declared on a real turn too. Ruling: they come on top of the one real action, as far as the points go.
rule-kj-until-next-action = Until the next action
    .summary =
        An effect that lasts until the next action is ended even by a light action. Ruling: defending and turning don't end it.
        { IF($kj-anticipate) }Nor does anticipating.
rule-kj-exclusive-groups = Letters and no stacking
    .summary =
        While one of the light actions lettered A is in effect, none of them can be taken.
        { IF($kj-focus-magic) }Focusing magic doesn't stack with itself.
        { IF($kj-empower-magic) }Empowering magic doesn't stack with itself.
        An attack takes only one combat option.
        { IF($across_tables, $kj-evade) }An A in effect also forbids evading.
        { IF($across_tables, $kj-leap-clear) }An A in effect also forbids leaping clear.
    .across_tables = An A in effect also forbids the evasions that share the letter
rule-kj-improvise = Something else
    .summary = A fighter may describe and try something that isn't in the table. When its time comes the GM sets the cost and any check, and on a success deals damage, heals, upsets someone's footing or just narrates.

## Melee

rule-kj-weapon-attack = Weapon attack
    .summary = A real action, at the weapon's own cost: attack a foe in reach with one of the weapon's forms, which sets the way (slash, thrust, strike or sweep) and the part that hits. Declared after a move, it is made when the foe comes into reach.
rule-kj-unarmed-attack = Unarmed attack
    .summary =
        A real action: a punch, a kick or another form of the body, each with its own reach. Ruling: it can be made with a weapon in hand.
        { IF_ANY($kj-half-beast, $kj-beast-form) }In a beast's shape it uses the beast's claws or fangs.
rule-kj-technique-attack = Attack technique
    .summary = Use a known technique with a weapon that suits it, to change the chance or the damage, pierce armour, or upset a target who fails a stamina check. Ruling: one with a form of its own is a real action, at the weapon's cost unless it names another; any other is added to the attack just declared.
rule-kj-quick-attack = Quick attack
    .summary =
        A blow as a light action, with { SIGN($lethality) }% damage, which can't be repeated until after one's next real action. If it hits, the target gets no defence.
        { IF($kj-anticipate) }One who anticipated it does.
        Ruling: with no melee weapon in hand it is made unarmed.
    .lethality = Change in damage (%)
rule-kj-body-charge = Body charge
    .summary = { IF($kj-sprint) }Sprint into an adjacent foe: an undefended hit leads to a contest of strength plus { $weight_factor } × gear weight. Winning deals 1 to one's build, steadied by the lead, plus the weight and the average protection of a shield carried towards them; only their shield reduces it, and unless they pass agility or stamina less the damage they fall, and may be sent flying. Losing lets them sidestep, push back (both roll damage and the lower takes the difference) or brace (strength again, for no damage or just 1 to the charger's build). Ruling: their lead counts as steadiness in pushing back, and as a bonus in bracing. A shield's average is rounded down. Any defence that succeeds stops a charge, even one that only softens a blow. A shield reduces the damage of a brace that gives.
    .weight_factor = What the weight of gear is multiplied by in the contest
    .hit_a_square = Bonus to hit for each square of the run
    .shield_bonus = Bonus in the contest for a shield carried towards the target
    .thrown_every = Points of failure for each square that the target is thrown
    .thrown_at_most = Most squares thrown

## Combat options

rule-kj-power-blow = Power blow
    .summary = A combat option: the attack has { SIGN($lethality) }% damage, and hit or miss the attacker's evasion is at { SIGN($evasion) } for { COUNT($phases, "phase", "phases") }. Ruling: it goes with melee attacks and hostile arts, and also modifies magic evasion and the guards that build on either.
    .phases = Phases for which evasion is lowered
    .lethality = Change in damage (%)
    .evasion = Modifier to evasion and magic evasion
rule-kj-called-shot = Called shot
    .summary = A combat option: aim at one part, with a modifier to hit. Ruling: the head takes { SIGN($head) }% damage, with no cap; a wound to the arm calls for a strength check to keep the weapon, and one to the leg for a stamina check against kneeling. Not with an area attack.
    .penalties = Modifier to hit for each part (head, arm, leg)
    .head = Change in damage to the head (%)
rule-kj-stun-blow = Stunning blow
    .summary = A combat option for bare hands, or a weapon that is blunt or weighs { $heavy } or more: all its damage is shock, and no HP are lost. Ruling: the blunt weapons are clubs and staves.
    .shock = Change in the shock, compared with ordinary damage (%)
rule-kj-joint-attack = Joint attack
    .summary = A combat option for those with the teamwork skill: a real attack is held until just after a named ally's next real action or attack. Ruling: the defence is at { SIGN($defence) } if both attack the same foe, and the attack is lost if one's own next real turn comes first. Not for an attack carried by a move.
    .defence = Modifier to the defence when both attack the same foe

## Missiles

rule-kj-load-bow = Load a bow
    .summary = A real action, at the weapon's own cost: the bow is ready some phases later. Each move or evasion meanwhile needs a check, or the loading starts again. Ruling: the time goes by agility and accuracy, and the check is on accuracy; attacking, guarding or using the hands for anything else abandons it.
rule-kj-load-crossbow = Load a crossbow
    .summary = A real action, at the weapon's own cost: the crossbow is ready some phases later. A phase with any other action doesn't count, but nothing done so far is lost. Ruling: the time goes by strength and accuracy, and phases spent moving or defending don't count either.
rule-kj-hasten-bow = Hasten a bow
    .summary = A light action that takes { COUNT($phases, "phase", "phases") } off loading a bow. If none are left, it is ready at once.
    .phases = Phases saved
rule-kj-hasten-crossbow = Hasten a crossbow
    .summary = A light action that takes { COUNT($phases, "phase", "phases") } off loading a crossbow, without pausing it. If none are left, it is ready at once.
    .phases = Phases saved
rule-kj-snipe = Take aim
    .summary = A real action: hold a loaded bow or crossbow on a foe or a square, and each phase adds to the chances of a hit and a critical. Any action but shooting ends it, and if the foe moves a failed check restarts the count. Ruling: defending ends it too, and the check is on accuracy, once a phase. Until the declared phases are up, the archer isn't asked between turns.
    .shortest = Fewest phases that give a bonus
    .longest = Most phases that count
    .hit_a_phase = Modifier to hit for each phase
    .critical_a_phase = How much each phase widens the critical range
rule-kj-shoot-bow = Shoot a bow
    .summary = A loaded bow can be shot on any phase, turn or no turn, at a foe in range and in sight. Each shot needs loading afresh.
rule-kj-shoot-crossbow = Shoot a crossbow
    .summary = A loaded crossbow can be shot on any phase, turn or no turn, at a foe in range and in sight. Each shot needs loading afresh.
rule-kj-throw = Throw
    .summary = A light action: attack a foe in range, using up one throwing weapon. Ruling: it needn't be readied first, and strength and build add nothing to its damage.

## Magic

rule-kj-magic-bolt = Magic bolt
    .summary = A real action: a bolt at one foe, with no chant. For more MP a formula can change its chance, damage or range, or add an affliction. Ruling: anyone with the sorcery skill has it and rolls that skill to hit, and a bolt takes only one formula.
    .power = Power
    .element = Element
    .reach = Range in squares
    .mp = MP cost
    .bane_lasts = Phases for which a formula binds its target
rule-kj-cast-sorcery = Cast sorcery
    .summary = A real action begins the chant, and the spell goes off when its phases are up, unless the caster chose to hold it. Each other action meanwhile needs a check, or the chant starts again. Ruling: the time goes by intellect and sorcery, and a style of chant changes both the time and the chance.
rule-kj-cast-divine = Invoke divine, forest or ancient magic
    .summary =
        A real action begins the chant, and the spell always goes off when its phases are up.
        { IF($kj-cast-sorcery) }Unlike sorcery, it can't be held and has no styles of chant.
        Each other action meanwhile needs a check, or the chant starts again. Ruling: the time goes by intellect and the school's skill.
rule-kj-ninjutsu = Ninjutsu
    .summary = A real action, at each trick's own cost. Some go off at once and others take preparing. Ruling: the preparation works like a chant, with its time going by agility and ninjutsu.
rule-kj-focus-magic = Focus magic
    .summary = A light action: checks on a magical skill have { SIGN($bonus) } until the next spell has gone off. Any footwork, such as a move, needs an intellect check to keep it. Ruling: it helps the skill of every school, and a defence that rolls one.
    .bonus = Modifier to checks on a magical skill
rule-kj-empower-magic = Empower magic
    .summary = A light action that gives { SIGN($magic_power) }% to magic power, and { SIGN($steadiness) }% to the steadiness of a spell's damage. Ruling: it lasts until the next spell has gone off, and does nothing for items.
    .magic_power = Added to magic power (%)
    .steadiness = Added to the steadiness of a spell's damage (%)

## The magic blade

rule-kj-blade-ignite = Light the blade
    .summary = A light action: pay { $mp } MP to make the weapon in hand a magic blade of level 1. It has { SIGN($lethality_a_level) }% damage for each level, and counts as a magic weapon, until it is let go. Ruling: it needs the magic blade skill and a melee weapon, and also goes out if the wielder goes down.
    .mp = MP cost
    .lethality_a_level = Change in damage for each level, on every attack with the weapon (%)
rule-kj-blade-raise = Raise the blade's level
    .summary =
        A light action that adds one level to the magic blade, up to { $highest }. It costs no MP there and then.
        { IF($kj-blade-upkeep) }The upkeep grows, though.
    .highest = Highest level
rule-kj-blade-upkeep = The blade's upkeep
    .summary = Every { COUNT($every, "phase", "phases") }, at the phase's end, a lit blade takes { $mp_a_level } MP for each level, and goes out if they can't be paid. The wielder may put it out at any time, with a turn or without.
    .cost = The upkeep's cost in action points
    .every = Phases between payments
    .mp_a_level = MP paid for each level
    .when_short = When MP run short
    .ask_every_phase = Ask on every phase between turns whether to put it out
rule-kj-blade-attack = Blade attack
    .summary =
        A real action: an attack with a lit blade, stronger for each level and for any extra MP spent on it. Ruling: it has no cap.
        { IF($kj-base-bodiless) }The bodiless take it in full.
    .lethality_a_level = Change in damage for each level, besides the lit blade's own (%)
    .lethality_an_mp = Change in damage for each extra MP (%)
    .most_mp = Most extra MP
rule-kj-blade-strike = Blade strike
    .summary =
        Added to an armed attack, it spends { $mp } MP to give that one blow { SIGN($lethality) }% damage. Ruling: it needs the magic blade skill but no lit blade, and if the MP are gone by then the blow is an ordinary one.
        { IF($kj-base-bodiless) }The bodiless take it in full.
        { IF($kj-blade-attack) }It can't be added to a blade attack.
    .mp = MP cost
    .lethality = Change in damage (%)
rule-kj-blade-charge = Charge the blade
    .summary = Declared with a lit blade just before a real armed attack, it holds the blow while MP are stored each phase. The blow falls by itself at the chosen amount, or when MP run out, with more reach and damage for what was stored. Ruling: it has no cap, is lost to another real action meanwhile, and can't be carried by a move.
    .mp_a_phase = MP stored each phase
    .most_mp = Most MP stored
    .mp_a_square = MP for each further square of reach
    .lethality_an_mp = Change in damage for each MP stored (%)
rule-kj-blade-release = Release the blade's power
    .summary = A real action: hurl the blade's power at one foe, harder and farther for each level, which drains the blade. Ruling: it is a spell that rolls the magic blade skill to hit and costs no MP, and a blade already at level 1 always goes out.
    .extra_reach = Squares added to the weapon's longest reach
    .full_reach_at = Level that gives the full range (one square less for each level below, but at least one is added)
    .power = Base power
    .power_a_level = Power added for each level
    .afterwards = What becomes of the blade
rule-kj-blade-technique = Blade technique
    .summary = A real action: with the blade lit, begin preparing a known technique, whose damage grows with the blade's level. Ruling: the preparation works like a chant, and the technique is then held for any phase, but lost if the blade goes out first.
    .lethality_a_level = Change in damage for each level (%)

## Lycanthropes

rule-kj-half-beast = Turn half-beast
    .summary = A light action: pay { $mp } MP and, after { $phases } helpless phases, become a half-beast of level 1. It burns { $upkeep } MP every phase and has its level's modifiers and the beast's gifts; the extra action points come off what is left on turning human. Ruling: chants and other work are lost, there is no defence while changing, and turns are then counted afresh. A failed control check on any real turn sends it at whoever is nearest, friend or foe.
    .phases = Phases that the change takes
    .mp = MP cost of the change
    .upkeep = MP burnt each phase as a half-beast
    .light_points = Modifier to maximum light points, at levels 1, 2 and 3
    .real_points = Modifier to maximum real points, by level
    .reflexes = Modifier to reflexes, by level
    .interval = Modifier to the interval between real turns, by level
    .control = Modifier to control, by level
    .lethality = Change in physical damage, by level (%)
    .steadiness = Steadiness of physical damage, by level (%)
    .accuracy = Modifier to accuracy, by level
    .evasion = Modifier to evasion, by level
    .body_checks = Modifier to strength, agility and stamina checks, by level
    .magic_evasion = Modifier to magic evasion, by level
    .resistance = Modifier to magic resistance, by level
    .magic_armor = Modifier to magic armour, at levels 1 and 2 (%)
    .last_magic_armor = Modifier to magic armour at level 3 (%)
    .reverts_without_mp = At 0 MP the change back begins by itself, at no cost
    .last_magic_armor-hint = the source gives 35 with no sign, which we take for a slip
rule-kj-frenzy = Frenzy
    .summary = { IF($kj-half-beast) }A light action that raises a half-beast's level by one, at once, up to { $highest }. Ruling: it costs no MP, and the action points gained can be spent straight away.
    .highest = Highest beast level
rule-kj-beast-form = Beast form
    .summary =
        A light action: pay { $mp } MP to take the animal's own shape, and again to leave it, with no upkeep. Ruling: the change is instant, and gives the beast's pace, natural weapons and gifts. Weapon and shield are put away, items, thrown weapons and arts can't be used.
        { IF($kj-half-beast) }There is no changing straight to or from a half-beast.
    .mp = MP cost of each change
rule-kj-human-form = Turn human
    .summary = { IF($kj-half-beast) }A light action: a half-beast pays MP, a D{ $sides } for each beast level and { SIGN($flat_mp) }, and is human again after { $phases } helpless phases. Ruling: it can be begun with the least MP that the dice could come to, and there is no upkeep while changing.
    .phases = Phases that the change takes
    .sides = Sides of the dice rolled for MP
    .flat_mp = Added to the dice for MP

## Moving

rule-kj-walk = Walk
    .summary = A real action: head for a square or a foe at the second of one's three paces, until the next real turn. It may end at close quarters. Ruling: it can carry one attack, made and paid for when the foe comes into reach.
    .attack = Modifier to hit during or just after the move
    .defence = Modifier to defences during the move
rule-kj-sprint = Sprint
    .summary = A real action: head for a square or a foe at the first and fastest of one's paces, until the next real turn. It may end at close quarters. After the stop, defences are at { SIGN($afterwards) } until the next real turn. Ruling: it can carry one attack, paid for when it is made.
    .attack = Modifier to hit during or just after the move
    .defence = Modifier to defences during the move
    .afterwards = Modifier to defences from the stop until the next real turn
rule-kj-creep = Creep
    .summary = A real action: head for a square or a foe at the third and slowest of one's paces, until the next real turn. It may end at close quarters. Ruling: it can carry one attack, paid for when it is made.
    .attack = Modifier to hit during or just after the move
    .defence = Modifier to defences during the move
rule-kj-jump = Jump
    .summary =
        { IF($kj-walk) }A walk may include any number of jumps, at its pace and within its distance.
        { IF($kj-sprint) }A sprint may include any number, at its own pace and within its distance.
        A standing jump is at the second of one's paces, and takes nothing off a move after it. Damage in the air calls for an agility check not to come down, and failing by { $falls_by } or more is a fall. Ruling: it isn't the turn's real action. It can clear pits, but falling short leaves one prone at the take-off, and swinging a weapon that weighs { $heavy } or more ends it.
    .attack = Modifier to hit in the air or just after landing
    .downward = Change in a slash's or strike's damage in the air or just after landing (%)
    .a_point_of_damage = Modifier to the agility check for each point of damage taken in the air
    .blunt = Further modifier if the blow was a strike or a sweep
    .falls_by = Margin of failure at which the jumper falls prone
rule-kj-moving-shield = Move behind a shield
    .summary =
        Added to a move: carry the shield to the front, a front corner or a side.
        { IF($kj-shield-guard) }Until the move ends, a shield guard in that direction has no penalty for moving.
        { IF($kj-body-charge, $kj-sprint) }A body charge that way is stronger.
rule-kj-tactical-step = Tactical step
    .summary = A light action, once a phase: step to an adjacent square with no foe in it. Ruling: facing doesn't change, and it can't leave close quarters. If an unseen foe is there, they are found and the step isn't taken.
rule-kj-step-in = Step in
    .summary =
        A light action: enter an adjacent foe's square, with no check, to be at close quarters.
        { IF($kj-fall-back) }A foe who sees it coming may first fall back.
        { IF($kj-vary-reach) }One with a staff may first vary its reach.
rule-kj-grab-pull = Grab and pull
    .summary = A light action: pass an accuracy check and then win a contest of strength to drag an adjacent foe into one's own square. Ruling: the foe gets no defence against the grab, and being pulled ends their move.
rule-kj-disengage = Disengage
    .summary = A light action: win a contest of agility, at { SIGN($penalty) }, to back one square out of close quarters. Ruling: the contest is with the most agile foe in the square, and if the rear is blocked any free square will do.
    .penalty = Modifier to the agility of the one leaving
rule-kj-circle-behind = Circle behind
    .summary = A light action: win a contest of agility with an adjacent foe, at { SIGN($penalty) }, to end up behind them and facing them. Ruling: one of their three rear squares must be free, and losing costs only the points.
    .penalty = Modifier to the agility of the one circling
    .from_the_side = Further modifier when already at the foe's side or rear
rule-kj-vault-behind = Vault behind
    .summary = A light action: from in front of an adjacent foe, pass an acrobatics check and win a contest of agility to land behind them. Ruling: it starts from any of their three front squares and needs a free rear one, and failing just leaves one in place.
    .penalty = Modifier to the agility of the one vaulting
rule-kj-fall-back = Fall back
    .summary =
        As a foe enters one's square, give one square to the side or rear and avoid close quarters. A foe on the move carries straight on until their next turn.
        { IF($kj-anticipate) }One who anticipated it gives chase.
        Ruling: it needs no check, and a foe who overshoots can't make the attack that their move carried.
rule-kj-regain-footing = Recover
    .summary = A light action: name a number of phases, and when they are up pass a check to shake off lost balance, lost breath or being on the ground. Taking longer makes it easier. Ruling: the check is on stamina if winded and otherwise on agility, hurrying makes it harder, and another action meanwhile abandons it.
    .phases = Usual phases for unsteady or kneeling; staggering or sitting; reeling, winded or prone
    .ease = Base modifier to the check
    .a_phase_longer = Modifier for each phase over the usual, reversed for each under
    .longest = Most phases that can be taken

## Stances

rule-kj-gather-strength = Gather strength
    .summary = A light action lettered A: the next attack has { SIGN($lethality) }% damage. Ruling: missiles and arts count, and a miss uses it up.
    .lethality = Change in damage (%)
rule-kj-focus-attack = Focus on attack
    .summary = A light action lettered A: the next attack has { SIGN($bonus) } to hit. Ruling: no target need be named, and missiles and arts count.
    .bonus = Modifier to hit
rule-kj-focus-defence = Focus on defence
    .summary = A light action lettered A: every evasion and guard has { SIGN($bonus) } until one's next action.
    .bonus = Modifier to evasions and guards
rule-kj-overwatch = Overwatch
    .summary =
        A real action: wait for one named foe.
        { IF($kj-checking-attack) }They can be met with a checking attack as they come into reach.
        It ends at the next real turn, or on acting in any phase between. Ruling: it needs a melee weapon, and ends if that is let go.
rule-kj-raise-shield = Raise the shield
    .summary =
        A real action: for the phases named, up to { $longest }, or until another action, the shield is cover against attacks.
        { IF($kj-shield-guard) }Its bonus to a shield guard is multiplied by { $factor }.
        A weapon with a reach over { $longest_weapon } can't guard. An attack that misses only through the cover is a poor hit, less the shield's protection. Ruling: it is no cover against an attack from the rear or an area.
    .factor = What the shield's bonus to the guard is multiplied by
    .longest_weapon = Longest reach of a weapon that can still guard
    .longest = Most phases that can be named
rule-kj-total-defence = Total defence
    .summary =
        A real action: give up turns and evasion until the next real turn, and do nothing but guard. Guards are free and at { SIGN($guard) }, damage is cut by { $reduction }%, and magic armour has { SIGN($magic_armor) }%.
        { IF($kj-quick-attack) }Quick attacks do nothing.
        Ruling: there is no striking back or giving ground either.
    .guard = Modifier to guards
    .reduction = Share taken off physical and magic damage (%)
    .magic_armor = Added to magic armour (%)
rule-kj-recover-points = Recover points
    .summary = A light action that pays its cost to regain { COUNT($gain, "real point", "real points") }. Ruling: they can't pass the maximum, and can pay for actions later in the same turn.
    .gain = Real points gained

## Wiles

rule-kj-feint = Feint
    .summary = A light action: a contest of accuracy against a foe's intellect plus evasion. A win puts them off guard, the more so for a wider lead, and a lead of { $drains_at } or more drains their action points. Ruling: the foe must be in melee reach, and for { COUNT($phases, "phase", "phases") } defends worse against everyone.
    .penalties = Modifiers to the foe's defences, from the narrowest lead to the widest
    .worse_every = Points of lead for each worse step
    .phases = Phases that the foe stays off guard
    .drains_at = Lead that drains action points
    .drains = Action points drained (light/real)
rule-kj-false-attack = False attack
    .summary = A real action that the foe is shown as a weapon attack, so that they may spend a defence on a blow that does nothing. They see through it by a secret contest, each using the better of feint and accuracy, or for the foe intellect. Ruling: if it hits, with a margin that beats their roll on intellect plus evasion, the feinter's next hit on them is harder to defend against.
    .penalties = Modifiers to the defence against the next hit, from the narrowest lead to the widest
    .worse_every = Points of lead for each worse step
    .phases = Phases that the opening lasts
rule-kj-anticipate = Anticipate
    .summary =
        Secretly guess a foe and what they will do: resisting is at { SIGN($right) } if right and { SIGN($wrong) } if wrong. A guessed critical is only an excellent hit.
        { IF($kj-quick-attack) }A guessed quick attack can be answered.
        { IF_ANY($kj-feint, $kj-false-attack) }Against a guessed bluff, the bonus is multiplied by { $against_feints }.
        Ruling: a guess holds from when it is declared, on a turn, until the next real turn; each further guess halves the bonus; and resisting any other foe counts as wrong.
    .right = Modifier when a single guess is right
    .wrong = Modifier when a single guess is wrong
    .each_more_wrong = Further modifier when wrong, for each extra guess
    .against_feints = What the bonus is multiplied by against a bluff

## Stealth and perception

rule-kj-hide = Hide
    .summary =
        A light action: drop out of sight, even in front of the foe, and be harder to find until taking an action.
        { IF($kj-tactical-step) }A tactical step doesn't end it.
        Ruling: it is a contest of stealth with the most perceptive member of each side that can see the hider, who wins ties.
    .in_view = Modifier when in a foe's line of sight and not at their back
    .too_near = No hiding within this many squares of a foe who can see one
rule-kj-mask-presence = Mask presence
    .summary = { IF($kj-sense) }A light action: until the next action, one has { SIGN($bonus) } to stay hidden from sensing, whether deliberate or constant. Ruling: it is no help against eyes or ears, and doesn't itself make anyone unseen.
    .bonus = Modifier to concealment against sensing
rule-kj-stealthy = Act stealthily
    .summary = Added to another action, to do it without a sound. Ruling: only for someone unseen, who instead of being given away rolls stealth against each side's best perception. An attack still reveals its maker, but if it comes as an ambush the defence is at { SIGN($defence) }.
    .defence = Modifier to the defence against a silent ambush
rule-kj-sense = Sense
    .summary = A light action: perception against the stealth of unseen foes within { COUNT($radius, "square", "squares") }, or { $focused_radius } in one direction and at { SIGN($focused_bonus) }. A constant sense works within { $constant_radius } with no action. Ruling: obstacles don't block it, and the constant sense is rolled in secret on each real turn.
    .constant_radius = Squares that the constant sense reaches
    .constant_penalty = Modifier to the constant sense
rule-kj-glance = Glance
    .summary = A light action: a quick look all round or one way, with perception against the stealth of foes not yet noticed. It never finds one who is hiding, or out of the line of sight.
rule-kj-watch = Watch
    .summary = A real action: a careful look for unseen foes, with perception against their stealth, within { COUNT($radius, "square", "squares") }, or { $focused_radius } in one direction and at { SIGN($focused_bonus) }. Ruling: it can find those who are hiding, but needs a line of sight.
rule-kj-listen = Listen
    .summary = A real action: stand still and listen all round, with perception against the stealth of unseen foes. Ruling: obstacles don't block it, and anyone who is moving or has just moved has { SIGN($footsteps) } to stay hidden.
    .footsteps = Modifier to the concealment of a foe on the move

## Gear

rule-kj-use-item = Use an item
    .summary = A light action: use up one of an item, with immediate effect. Ruling: one aimed at foes rolls accuracy and is met like magic, and one for oneself or a friend needs no check.
rule-kj-ready-gear = Ready gear
    .summary = A light action: take a carried weapon in hand, or ready the shield. Ruling: the weapon held before is put away, and a two-handed weapon and a shield can't be used together.
rule-kj-shift = Shift
    .summary = A light action: change grip on the weapon, for the forms that need the other one. Ruling: an unbalanced weapon always needs an accuracy check, and on a failure the grip stays as it was.
rule-kj-auto-shift = Automatic shift
    .summary = Attacking with a form that needs another grip makes the shift on the spot, with a check and an extra cost that depends on it. Ruling: the check is on accuracy, and the shift and the attack go ahead either way.
    .cost = Cost if the check is passed (light/real)
    .failed = Cost if the check is failed (light/real)
    .unbalanced = Modifier to the check for an unbalanced weapon
rule-kj-vary-reach = Vary reach
    .summary = Slide a staff to another reach. The reach always changes, but a failed check loses action points. Ruling: the check is on accuracy, and it can be done on one's own turn or as a foe enters one's square.
    .failed = Action points lost on a failed check (light/real)

## Defences and ripostes

rule-kj-evade = Evade
    .summary =
        Roll evasion against a melee hit,
        { IF($kj-body-charge, $kj-sprint) }a charge,
        a thrown weapon or an arrow. Success avoids it altogether.
rule-kj-evade-magic = Evade magic
    .summary = Roll magic evasion against an art that has hit. Success avoids it altogether, but only lessens an area attack.
rule-kj-leap-clear = Leap clear
    .summary = Spring to a square at the side or rear, evading any attack at { SIGN($bonus) }. An agility check comes first: failing by { $sits_by } or more ends sitting, and by { $falls_by } or more prone on the spot, with no evasion. Landing outside an area escapes it if the evasion succeeds, and lessens it if not. Ruling: it ends any move under way, and is no way out of close quarters.
    .penalty = Modifier to the agility check
    .against = Further modifier to the agility check, by kind of attack
    .bonus = Modifier to the evasion
    .squares = Squares leapt from an area attack (otherwise 1)
    .sits_by = Margin of failure at which the leap ends sitting
    .falls_by = Margin of failure at which one falls without evading
    .outside = Change in damage outside the area when the evasion fails (%)
    .against-hint = melee, charge, thrown, arrow, spell, area
rule-kj-weapon-guard = Weapon guard
    .summary =
        At the weapon's own cost, roll evasion plus its guard value to stop a blow. An enchanted weapon
        { IF($kj-blade-ignite) }or a lit blade
        can meet magic too, on magic evasion. Ruling: not against thrown weapons or arrows.
rule-kj-shield-guard = Shield guard
    .summary = Roll evasion, or against arts magic evasion, plus the shield's guard value. It meets any attack, but success only takes damage off by the shield's protection, and the rest gets through.
    .factor = What the shield's protection is multiplied by on a success
rule-kj-technique-guard = Defence technique
    .summary = Meet a hit with a known technique, which modifies the roll and may take off damage even on a failure. Ruling: one built on a weapon or shield guard has that guard's effects and limits, and one that stands alone stops only attacks at close hand. It costs what the weapon's or shield's guard does, unless it names a cost.
rule-kj-deflect = Deflect
    .summary =
        Turn a blow aside with the limbs, on evasion { SIGN($bonus) }. Success avoids it.
        { IF($kj-unarmed-riposte) }It also allows an unarmed riposte.
        Ruling: only against attacks at close hand, with or without a weapon in hand.
    .bonus = Modifier added to evasion
rule-kj-absorb = Absorb
    .summary = Take a blow on the limbs, on evasion { SIGN($bonus) }; a success takes { $reduction }% off the damage. Ruling: only against attacks at close hand, and it reduces what is left after armour.
    .bonus = Modifier added to evasion
    .reduction = Share taken off the damage on a success (%)
rule-kj-magic-ward = Magic ward
    .summary = Roll sorcery to stop any attack, physical or magical, though an area attack is only lessened. Ruling: the MP are spent whether or not it holds.
    .mp = MP cost
    .penalty = Modifier to the sorcery check
rule-kj-swat-throw = Swat a throw aside
    .summary = Knock a thrown weapon aside with an agility check, which is harder the better it hit. It is no use against arrows, and failing loses action points and gives the damage { SIGN($lethality) }%. Ruling: how well it hit is the margin of the roll.
    .failed = Action points lost on a failure (light/real)
    .badly_failed = Action points lost instead on a bad failure (light/real)
    .badly_by = Margin at which a failure is bad
    .lethality = Change in the damage taken on a failure (%)
rule-kj-cut-down = Cut it down
    .summary = Stop an arrow or a thrown weapon with a melee weapon, by passing both an agility check, harder the better it hit, and an accuracy check. Ruling: how well it hit is the margin of the roll.
rule-kj-cover-ally = Cover an ally
    .summary = When an ally in front, and adjacent or in reach, is hit, intervene with a weapon, a shield or the body. Ruling: it replaces the ally's own defence, and if the guard fails the ally is hit. The coverer takes what gets past a shield, or with the body the whole blow, with no roll. Not against an area, or an attack that the ally couldn't answer.
    .arc = Width of the arc, in steps of 45 degrees each side (1 is the three forward directions)
rule-kj-weapon-riposte = Weapon riposte
    .summary = { IF($kj-weapon-guard) }Straight after stopping a melee blow with a weapon guard, strike back at an attacker in reach, at the weapon's attack cost. The weapons that can are { $weapons }, and any marked as riposting. Ruling: it may follow a technique built on a weapon guard, but not covering an ally.
    .bonus = Modifier to hit
    .weapons = Kinds of weapon that can riposte
    .weapons-hint = short-sword, spear, staff, sword, axe, club
rule-kj-unarmed-riposte = Unarmed riposte
    .summary = { IF($kj-deflect) }Straight after deflecting a melee blow, strike back with any unarmed form that reaches, with { SIGN($bonus) } to hit.
    .bonus = Modifier to hit
rule-kj-checking-attack = Checking attack
    .summary = As the foe awaited on overwatch comes into reach, interrupt with a blow that has { SIGN($bonus) } to hit and { SIGN($lethality) }% damage. Ruling: a foe who is hit and doesn't stop it must pass a stamina check to keep moving.
    .bonus = Modifier to hit
    .lethality = Change in damage (%)
    .pressing_on = Modifier to the foe's stamina check to keep moving

## The base game, which is Gunbai's reconstruction

rule-kj-base-checks = Checks and contests
    .summary = A check is 1D100 at or under a score with its modifiers, and its margin is that chance less the roll. In a contest the higher margin wins, and a tie goes to the one resisting. (Gunbai's reconstruction.)
rule-kj-base-preparation = Time to prepare
    .summary = A chant or a loading takes the art's or weapon's own phases, fewer for an ability or a skill above the usual and more for one below. It never takes less than one. (Gunbai's reconstruction.)
    .usual_ability = The usual ability
    .usual_skill = The usual skill
    .points_a_phase = Points from the usual for each phase gained or lost
rule-kj-base-clock = Phases and turns
    .summary = Time is counted in phases. A fighter's real turns are their interval apart, with { COUNT($light_turns, "light turn", "light turns") } spaced evenly between. The first turn is a real one, and comes sooner with better reflexes. (Gunbai's reconstruction.)
    .first_turn = Phase of the first turn with no reflexes
    .reflexes_a_phase = Reflexes for each phase that it comes sooner
    .light_turns = Light turns between real turns
    .shortest_interval = Shortest interval
rule-kj-base-turns = Declaring and acting
    .summary =
        Everyone acting in a phase declares unseen by the other side; then the actions are done, fastest first. One person's actions of equal speed go in the order declared. A turn has room for each light action once, and a real turn for one real action.
        { $light_turns_only }
        Points are paid on declaring, and aren't returned if an action has become impossible by its time. (Gunbai's reconstruction.)
    .ties = What decides when speed and agility tie
    .light_turns_only = A real turn has no room for light actions.
rule-kj-base-action-points = Action points
    .summary = Light and real points start full, and some come back at the start of each real turn, up to the maximum. Actions and defences draw on the same points, and what can't be paid for can't be chosen. (Gunbai's reconstruction.)
    .restored = Points restored on each real turn (light/real)
rule-kj-base-take-back = Taking back a declaration
    .summary = Until a declaration is finished, its last action or addition can be taken back, at no cost. (Gunbai's reconstruction.)
rule-kj-base-board = Squares and close quarters
    .summary = A diagonal counts as one square. Sharing a square with a foe is close quarters, which must be left before moving. A latecomer takes a free square near a comrade or the middle. (Gunbai's reconstruction.)
rule-kj-base-movement = How moves advance
    .summary = Moves advance at the end of each phase, the most agile first, and fractions of a square carry over. They go round obstacles and foes, and a chase ends with its carried attack or beside its quarry. Any other real action, or going down, ends a move. (Gunbai's reconstruction.)
rule-kj-base-turning = Turning
    .summary = There are eight facings, and turning on one's own turn is free. Attacking faces the target, and moving faces the way ahead. (Gunbai's reconstruction.)
    .faces_the_nearest = Whoever isn't moving and declared no facing ends their turn by facing the nearest foe, if not already in front
rule-kj-base-outflanking = Being outflanked
    .summary = Whoever lets a foe get behind them can't turn until that foe's next real turn is over, or the foe is down. Meanwhile their melee attacks to the rear are at { SIGN($over_the_shoulder) }. (Gunbai's reconstruction.)
    .over_the_shoulder = Modifier to hit someone at one's back
rule-kj-base-halting = Stopping a move
    .summary = A move under way can be stopped on one's own turn, for free, but not in mid-air. (Gunbai's reconstruction.)
rule-kj-base-grades = Grades of hit
    .summary =
        A hit's grade changes the damage, and how hard it is to defend against.
        A roll up to 1/{ $critical_share } of the chance is critical.
        One up to 1/{ $excellent_share } of the chance is excellent.
        A margin under { $poor_margin } is a poor hit.
        (Gunbai's reconstruction.)
    .critical_share = A roll up to the chance divided by this is critical
    .excellent_share = A roll up to the chance divided by this is excellent
    .poor_margin = A margin under this is a poor hit
    .damage = Damage for each grade, as a percentage of the usual
    .defence = Modifier to the defence for each grade
rule-kj-base-reach = Reach
    .summary =
        An attack needs its target within reach and in the line of sight, and is at { SIGN($cramped) } for each square inside its shortest reach. A melee attack already declared still reaches, at { SIGN($stepped_away) }, a foe who stepped out of reach in that phase.
        { $grip }
        (Gunbai's reconstruction.)
    .cramped = Modifier to hit for each square inside the shortest reach
    .stepped_away = Modifier to hit a foe who has just stepped away
    .grip = A form in another grip can't be used.
rule-kj-base-from-behind = Attacks from behind
    .summary = An attack from one of the three rear directions has { SIGN($bonus) } to hit, and can't be met with a weapon or a shield. This doesn't apply to area attacks. (Gunbai's reconstruction.)
    .bonus = Modifier to hit from behind
rule-kj-base-defences = Answering a hit
    .summary = Whoever is hit picks one evasion or guard, paid for on the spot, or takes the blow. Success also spares them any affliction, but only gives an area attack { SIGN($area_evaded) }% damage, unless it is met with a shield. (Gunbai's reconstruction.)
    .area_evaded = Change in an area attack's damage after a successful defence (%)
rule-kj-base-damage = Power and damage
    .summary = Damage is an even roll in the power range, whose low end steadiness raises, plus strength and build in melee, times every percentage change and the grade. Only a critical or excellent hit can pass the form's cap. An affliction is resisted with magic resistance if it comes from an art, and otherwise with stamina. (Gunbai's reconstruction.)
    .usual_strength = Strength that adds nothing
    .strength_a_point = Strength for each point of damage
    .usual_build = Build that adds nothing
    .build_a_point = Build for each point of damage
rule-kj-base-armour = Armour by way of attack
    .summary = Armour takes its protection against a slash, a thrust, a strike or a sweep off physical damage. Being fortified takes off { $fortified } more. (Gunbai's reconstruction.)
    .fortified = Damage taken off by being fortified
rule-kj-base-bodiless = The bodiless
    .summary = The bodiless take no physical damage, except { $magic_weapons }% of melee blows from a magic weapon. Magic damage hurts them as usual. (Gunbai's reconstruction.)
    .magic_weapons = Share of a magic weapon's damage that gets through (%)
rule-kj-base-injury = Going down
    .summary = At 0 HP a fighter is out, and is knocked out when shock, which is counted apart, reaches their current HP. Going down loses their plan, guesses and timed effects, and reveals them. Enough healing brings them back. (Gunbai's reconstruction.)
rule-kj-base-balance = Losing balance
    .summary =
        { IF($worst) }Damage of 1/{ $heavy_blow } of maximum HP calls for a stamina check against losing balance, which is a step worse for each { $worse_every } of failure, up to step { $worst }.
        Being off balance, winded or on the ground gives attacks, defences and footwork { SIGN($penalty) } for each step of severity. Nobody kneeling, sitting, prone or bound can move. (Gunbai's reconstruction.)
    .heavy_blow = A blow is heavy at maximum HP divided by this
    .worse_every = Points of failure for each worse step
    .penalty = Modifier for each step of severity
    .worst = Worst step that a heavy blow can cause
    .worst-hint = up to 3; 0 is no check
rule-kj-base-magic = Magic power and magic armour
    .summary = A spell's damage is multiplied by its caster's magic power. Magic damage ignores armour, and is cut by magic armour plus any resistance to its element, or raised if that is negative. An enchanted weapon has { SIGN($enchanted) }% damage. (Gunbai's reconstruction.)
    .enchanted = Change in an enchanted weapon's damage (%)
rule-kj-base-chanting = Chanting
    .summary = A finished chant goes off at magic's place in that phase and takes its MP then, or is lost if its target is out of range or sight. While chanting or holding a spell, each action or defence needs a check on its skill, or the chant starts again. Beginning another chant, or going down, loses it. (Gunbai's reconstruction.)
    .wounds_distract = Taking damage calls for the check too
rule-kj-base-release = Releasing a held spell
    .summary = A held spell or a prepared technique can be released on any phase, for no action points. Its target is chosen and its MP are paid then. (Gunbai's reconstruction.)
rule-kj-base-concealment = The unseen and ambushes
    .summary = Someone unseen isn't shown to the other side, can't be targeted, and attacks as an ambush, at { SIGN($ambush) }. Attacking, any noisy action or sharing a foe's square gives them away. Quiet actions include a single step, concentrating, aiming and searching. (Gunbai's reconstruction.)
    .hiding = Modifier to concealment while hiding
    .ambush = Modifier to hit in an ambush
rule-kj-base-interruption = Interruptions
    .summary =
        The menu warns of any action that would end a stance, an aim or work in hand. It ends as that action begins, and stays ended if the action fails.
        { $real_actions_only }
        (Gunbai's reconstruction.)
    .real_actions_only = What lasts until the next action is ended only by a real one.
rule-kj-base-game-master = The GM's calls
    .summary = At any moment the GM can call for a check, modify someone's next one, deal damage or heal, place or turn anyone, and conceal or reveal them. (Gunbai's reconstruction.)
