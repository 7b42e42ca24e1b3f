## Actions and the GM's calls

option-skill = { $item }
group-skills = Checks
group-growth = Growth
price-chance = { $chance }%
requested-check = a check of { $score ->
        [agility] { score-agility }
        [strength] { score-strength }
        [stamina] { score-stamina }
        [intellect] { score-intellect }
        [evasion] { score-evasion }
        [magic_evasion] { score-magic_evasion }
        [resistance] { score-resistance }
        [control] { score-control }
        [accuracy] { score-accuracy }
        [acrobatics] { score-acrobatics }
        [stealth] { score-stealth }
        [perception] { score-perception }
        [feint] { score-feint }
        [teamwork] { score-teamwork }
        [sorcery] { score-sorcery }
        [divine] { score-divine }
        [forest] { score-forest }
        [ancient] { score-ancient }
        [ninjutsu] { score-ninjutsu }
       *[blade] { score-blade }
    }
option-get-up = Regain balance
option-rest = Give a night's rest
param-hours = Hours that pass (0 for none)
rested = { $who }: has a night's rest
kj-error-no-board = A scene has no board. Change positions once a fight has begun.

## Growth

option-award = Award experience
param-points = Experience
gauge-experience = experience
sheet-experience = Experience
field-experience = Experience
ask-award = How much experience does { $who } earn?
ask-grow = Which skill does { $who } raise, with { $has } experience?
    .pass = Finish growing
option-grow = { $item } { $before }→{ $after }
price-experience = { $cost } experience
veto-experience = too little experience ({ $has } now)
raised-skill = { $who }: raises { $item } to { $value }

## Rules

rule-kj-base-scene-checks = Checks between fights
    .summary = Between fights anyone may roll an ability or a skill. Arts for friends, items, readying gear and loading are done at once, and take no action points or phases. (Gunbai's reconstruction.)
rule-kj-base-recovery = Recovery over time
    .summary =
        A phase counts as a second. Shock falls by { $shock_a_minute } a minute. On each full hour of the clock, { $mp_an_hour }% of maximum MP returns, and whoever has fainted wakes.
        A night's rest of { COUNT($hours, "hour", "hours") } clears shock, and restores all MP and { $hp_a_night }% of maximum HP. Fractions round up.
        { IF($every_day) }When the GM lets days pass, each has a night's rest in it.
        (Gunbai's reconstruction.)
    .shock_a_minute = Shock lost in a minute
    .mp_an_hour = MP regained in an hour (% of maximum)
    .hours = Hours in a night's rest
    .hp_a_night = HP regained in a night (% of maximum)
    .every_day = Each day that passes has a night's rest
rule-kj-base-growth = Growth
    .summary = Each { $cost } experience that the GM awards raises one skill by { $step }, up to { $highest }. (Gunbai's reconstruction.)
    .usual_award = The award that is suggested to the GM
    .cost = Experience for one raise
    .step = Points gained by one raise
    .highest = The most that growth can reach
