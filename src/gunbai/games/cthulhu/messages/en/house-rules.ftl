# Each rule's name, with its summary and a line for each parameter. A summary's line is left out
# when it speaks of something that isn't in force: see engine/reference.py. A summary's line is left out
# when it speaks of something that isn't in force: see engine/reference.py. A summary's line is left out
# when it speaks of something that isn't in force: see engine/reference.py. A summary's line is left out
# when it speaks of something that isn't in force: see engine/reference.py.

rule-coc-open-psychology = Open Psychology
    .summary = Everyone sees a Psychology roll.
rule-coc-mythos-recall = Mythos recall
    .summary = With { $needs } or more in the Mythos, using it by choice can't fail. It costs a die of sanity, with the skill ÷ { $divisor } for its sides. The Keeper says what is learnt, and at what further cost, usually { $further_loss }.
    .divisor = The die lost has the skill divided by this many sides
    .needs = Least skill needed
    .further_loss = Usual further loss
rule-coc-know-first-aid = First aid by Know
    .summary =
        The dying lose { $bleeding } HP at each round's end. A Know roll heals nothing, but stops that and the death clock, until they are hurt again.
        { IF($first_aid_too) }So does a success in First Aid or Medicine.
    .bleeding = HP lost at each round's end
    .first_aid_too = A success in First Aid or Medicine stops it too
rule-coc-skill-substitution = Skill substitution
    .summary = A similar weapon can be used with a skill one has, less its starting value. That is automatic when better; outside a family, ask the Keeper. Penalties of a starting value still go by the weapon's own skill.
    .families = Families of skills that stand in for each other
rule-coc-extra-throw = Extra throw
    .summary = Someone with Throw { $needs } or more throws once more in the same action.
    .needs = Throw needed
rule-coc-grapple-headbutt = Head butt from a grapple
    .summary = A successful grapple roll that is also within Head Butt may add one, with no second roll.
rule-coc-held-headbutt = Head butt while held
    .summary = Someone held, but not pinned, can still head-butt a captor within reach.
rule-coc-martial-die = Martial die
    .summary = { IF_ANY($coc-base-martial-arts, $coc-weapon-arts) }An attack whose roll is also within the martial skill adds one damage die. The damage bonus doesn't grow, and there are no special budo attacks.
rule-coc-martial-merge = One martial art
    .summary = The highest of striking budo, grappling budo and Martial Arts serves as Martial Arts.
rule-coc-martial-grapple = Martial grappling
    .summary = Either side of a grapple contest adds 1/{ $divisor } of their Martial Arts.
    .divisor = What the skill is divided by
rule-coc-martial-parry = Martial Arts parry
    .summary = { IF($coc-base-parry) }Martial Arts by itself parries unarmed attacks and short blades, and nothing else.
    .needs_naming = The attacker must be named beforehand for this too
rule-coc-weapon-arts = Weapon arts
    .summary = Learnt for one weapon, such as the katana, it gives the martial die with that weapon alone.
rule-coc-dual-wield = Dual wielding
    .summary = With Dual Wielding { $needs } or more, two one-handed weapons each attack once. Each loses its skill's starting value, and a point of damage for each die. From { $expert } up, the main hand keeps its chance.
    .needs = Dual Wielding needed
    .expert = Value that makes an expert
rule-coc-iai = Iai
    .summary =
        A sheathed katana cuts
        { IF($coc-base-parry) }or parries
        with the Iai skill, up to { COUNT($per_round, "time", "times") } a round and for no action:
        { IF($coc-preemptive-round) }in the pre-emptive step,
        on one's turn or when attacked.
        { IF($bars_dodge) }The cut rules out dodging that round.
        Sheathing takes an action and a Katana roll,
        { IF($sheathe_at_once) }in any round.
        { UNLESS($sheathe_at_once) }and can't be done in the round of the draw.
    .per_round = Uses in a round
    .bars_dodge = The cut rules out dodging that round
    .sheathe_at_once = One may sheathe in the round of the draw
rule-coc-quick-draw = Quick draw
    .summary =
        A success in Quick Draw fires a handgun once, up to { COUNT($per_round, "time", "times") } a round and for no action:
        { IF($coc-preemptive-round) }in the pre-emptive step,
        on one's turn or when attacked.
        { IF($bars_dodge) }It rules out dodging that round.
        { IF($counts_as_aimed) }The shot counts as aimed.
    .per_round = Uses in a round
    .bars_dodge = It rules out dodging that round
    .counts_as_aimed = The shot counts as aimed
rule-coc-preemptive-round = Pre-emptive step
    .summary =
        Each round opens with a step
        { IF($coc-free-action) }of free actions.
        { UNLESS($coc-free-action) }for what takes no action.
        { IF($always_ask) }Everyone who is able is asked, every round.
        { UNLESS($always_ask) }Those who could only shout or drop something aren't asked.
    .always_ask = Ask even those who could only shout or drop something
rule-coc-late-parry = Late parry
    .summary = { IF($coc-base-parry) }A parry is declared when the blow comes.
rule-coc-delay = Delay
    .summary = Initiative may be lowered as far as −DEX, and never raised. Waiting longer costs an action. Among those waiting on one count, the higher DEX picks the order.
    .advantage = Whether the usual pick is to go first or last
rule-coc-action-economy = Action economy
    .summary =
        A round holds { COUNT($standard_actions, "standard action", "standard actions") }.
        { IF($coc-base-movement) }It holds a move besides.
        { IF($defences_cost_an_action) }The first defence of each kind spends a standard action, and may then be repeated.
        { UNLESS($defences_cost_an_action) }Defences are free, and may be repeated.
        A gun fires all its shots in one attack.
    .standard_actions = Standard actions in a round
    .defences_cost_an_action = A defence spends a standard action
rule-coc-move-action = Move action
    .summary =
        Besides one's actions, a round holds one move action.
        { IF($coc-base-movement) }It covers { $metres_per_point } m for each point of Move.
        Standing up uses it.
    .metres_per_point = Metres for each point of Move
rule-coc-knockout = Non-lethal knockout
    .summary =
        { IF($any_weapon) }Declared with bare hands or any melee weapon.
        { UNLESS($any_weapon) }Declared with bare hands or a blunt weapon.
        Its damage is tallied apart from HP.
        { IF($coc-base-shock) }Half of current HP at a blow calls for a shock roll.
        A tally that reaches current HP knocks out for { COUNT($rounds, "round", "rounds") }, and is then cleared.
    .rounds = Rounds out, after which the tally is cleared
    .rest_minutes = Minutes of unbroken rest that clear non-lethal damage
    .any_weapon = Edged weapons may do it too
rule-coc-clean-parry = Clean parry
    .summary = A successful parry harms neither defender nor weapon. The Keeper rules on natural weapons and heavy blows.
    .natural_weapons = Claws and fangs can usually be parried
    .heavy_blows = Heavy blows can usually be parried
rule-coc-block = Block
    .summary =
        Fist, or the skill of an item in hand, lessens the damage: the arms absorb { $arms }, and an item its block value or else 1/{ $durability_divisor } of its hit points.
        { $once }
        Of a heavy blow { $heavy_percent }% always gets through, and a shot needs something large.
        { IF($coc-base-impale) }An impale can't be blocked.
    .arms = What the arms absorb
    .durability_divisor = An item with no block value absorbs its hit points divided by this
    .heavy_percent = Percent of a heavy blow that always gets through
    .once = There is one block a round.
rule-coc-dodge-step = Dodge step
    .summary = { IF($coc-base-dodge) }In a fight with positions, a successful dodge may end in a step of up to { $metres } m.
    .metres = Metres
rule-coc-dodge-by-skill = Dodge by skill
    .summary = { IF($coc-base-dodge) }A melee attack can be dodged with one's own value in the attacker's skill. It counts as a use of that skill, and in all else is a dodge.
rule-coc-special-action = Special actions
    .summary =
        { IF($coc-base-spells) }No spell counts as an attack.
        Treatment takes { COUNT($rounds, "round", "rounds") } of concentration, and is rolled on the turn after. It is broken by
        { IF($coc-base-dodge) }dodging,
        { IF($coc-base-spells) }casting,
        { IF_ANY($coc-base-escape, $coc-flee) }running away,
        attacking, being hurt or leaving the patient.
        { IF($pauses_death) }The patient's death clock waits meanwhile.
        { UNLESS($pauses_death) }The patient's death clock runs on meanwhile.
    .rounds = Rounds of concentration
    .pauses_death = The patient's death clock waits meanwhile
rule-coc-free-action = Free actions
    .summary = Small things, such as a shout or letting go, are unlimited while the Keeper allows. Some lower initiative, and others may then get in first. One may shout, drop something, let go of a hold or give up a chant at any time.
    .shout = Initiative cost of a shout
    .drop = Cost of dropping something
    .draw = Cost of changing weapons
    .aim = Cost of aiming a handgun
    .improvised = Usual cost of anything else
    .unquestioned = After this many in a round, the Keeper is asked
rule-coc-repeat-penalty = Repeat penalty
    .summary =
        Rolling one skill in consecutive actions of a round costs its starting value the second time; the third has half of that chance, the fourth a third.
        { IF($coc-preemptive-round) }The pre-emptive step doesn't count.
        { IF($defences_last_the_round) }A defence's count isn't restarted by another skill.
        { UNLESS($defences_last_the_round) }Another skill in between restarts the count, even for a defence.
    .defences_last_the_round = A defence's count isn't restarted by another skill
rule-coc-flee = Fleeing
    .summary = An action takes one out of the fight, but there is no fleeing and attacking in one round. A foe may spend an action to bar the way, and both contest with Move × { $move_multiplier } plus an ability that fits the scene, usually one of { $abilities }.
    .move_multiplier = Multiplier of Move
    .abilities = Abilities that usually fit
rule-coc-casting-time = Casting time
    .summary =
        An instant spell goes off { COUNT($counts_per_level, "initiative count", "initiative counts") } later for each level, or for each point of its highest SAN cost.
        { IF($turn_waits) }A turn that comes up meanwhile waits until it has gone off.
        { IF($coc-preemptive-round) }A chant may begin in the pre-emptive step.
        A wound breaks a chant, unless one rolls POW×{ $times_pow }.
    .counts_per_level = Counts for each level
    .times_pow = Multiplier of POW to keep chanting
    .turn_waits = A turn that comes up during the count waits until the spell has gone off
rule-coc-rites = Rites
    .summary = A religious rite is a one-round chant, or a single action if it is performed with the body.
rule-coc-point-blank = Point-blank range
    .summary = Point-blank range belongs to the weapon, and otherwise is a metre for each { $skill_per_metre } of skill.
    .skill_per_metre = Skill for each metre
rule-coc-aim = Aiming
    .summary =
        An unaimed shot has 1/{ $unaimed_divisor } of the chance. Aiming takes an action, or none with a handgun, and is lost by defending, moving and the like.
        { IF($firing_keeps_aim) }Firing keeps the aim.
        { UNLESS($firing_keeps_aim) }Each shot loses the aim.
        { IF($covers_both_hands) }In dual wielding, one aim serves both guns.
    .unaimed_divisor = What an unaimed chance is divided by
    .firing_keeps_aim = Firing keeps the aim
    .covers_both_hands = In dual wielding, one aim serves both guns
rule-coc-reload = Reload action
    .summary = One reload is one action, and so is working a bolt.
rule-coc-preemptive-shot = Pre-emptive shot
    .summary =
        A gun loaded and
        { IF($coc-aim) }aimed
        { UNLESS($coc-aim) }at the ready
        when the round begins fires once in the pre-emptive step, for no action.
        { IF($coc-quick-draw) }A quick draw counts as that one shot.
        { IF($bars_dodge) }It rules out dodging that round.
        { IF($counts_toward_rate) }It counts toward the gun's shots in a round.
        { UNLESS($counts_toward_rate) }It doesn't count toward the gun's shots in a round.
    .bars_dodge = It rules out dodging that round
    .counts_toward_rate = It counts toward the gun's shots in a round
rule-coc-damage-types = Mixed damage
    .summary =
        Damage
        { IF($coc-base-armor) }after armour
        is shared equally among its types, each meeting its own resistance. Fractions are dropped once, at the end.
rule-coc-keeper-gear = The Keeper's gear
    .summary =
        The Keeper sets any item's numbers.
        { IF_ANY($coc-base-resistances, $coc-damage-types) }The right material defeats a resistance.
        A melee weapon of { $heavy_from } kg or more strikes heavily.
    .heavy_from = A weapon is heavy from this many kilograms
rule-coc-growth-points = Growth points
    .summary = The Keeper awards points. 1 SAN costs { $sanity }. A growth roll costs { $train } for a skill that ever had points put in, and { $learn } for one that there was a chance to learn. A skill still at its starting value grows without the roll.
    .sanity = Price of 1 SAN
    .train = Price for a skill that ever had points put in
    .learn = Price for a skill that there was a chance to learn
