## The log

event-note = { $note }
event-round = Round { $number }
event-roll = { $who }: { $what } { $working }
event-change = { $who }: { $gauge } { $before } → { $after }
event-command = { $who }: { $command } { $result }
event-effect-began = { $who }: now { $effect }
event-effect-ended = { $who }: no longer { $effect }
event-override = GM: { $note }
event-end = { $reason ->
        [named] The fight is over: { $name }. Winner: { $side }
        [named-draw] The fight is over: { $name }. It is a draw
        [victory] The fight is over. Winner: { $side }
        [limit] The round limit is reached: a draw
        [nobody] Nobody is left standing: a draw
       *[called] The fight is over: a draw
    }
rerolls = { $who }: rolls again
rolled-unseen = { $who }: { $what } { $total }
working-waived = ({ $term } is waived by { $by })
moved = { $who }: moves { $metres } m
step-restarted = The rules no longer play this step as it was saved, so it starts again.
term-dice = { "" }
purpose-command = dice command
until-paused = { $effect }, on hold
side-party = party
side-enemy = enemy
side-draw = a draw
until-round-end = { $effect }, { $left ->
        [1] until this round ends
        [2] until next round ends
       *[other] for { $left } rounds
    }

## Choices

option-yes = Yes
option-no = No
answer-yes = yes
answer-no = no
veto-no-target = there is nothing to choose
veto-too-far = { $target } is beyond { $reach } m
veto-not-a-target = that isn't a valid target
tactics-sensible = sensible bot
tactics-all-out = all-out bot
tactics-random = random bot
tactics-helpless = bot that never attacks
tactics-manual = by hand
source-typed = typed in (roll real dice)
source-seeded = rolled by Gunbai
order-ask = always ask
param-who = Who
param-people = Who (one or more)
param-target = Target
param-targets = Targets
param-place = To x y
param-text = Text
param-path = Which value (HP, Dodge, Katana.damage…)
param-value = New value (-3 takes 3 off, +3 adds 3)
param-condition = Condition
param-rounds = Rounds (0 lasts until removed)
param-result = Result
param-dice = Which dice
param-command = Command
param-source = Dice
param-salt = Any number
param-character = Character
param-side = Side
param-tactics = Played by
param-order = Order

## The GM's overrides

rule-gm = The GM's word
option-set = Change a value
option-roll = Roll a dice command
option-condition = Apply a condition
option-cure = Remove a condition
option-force = Force the next roll
option-dice = Type someone's dice in, or stop
option-reshuffle = Shuffle the dice to come
option-add = Add a combatant
option-copy = Add another of a combatant
option-enter = Bring in a prepared character
option-remove = Remove a combatant
option-bot = Hand someone to a bot, or take them back
option-order = Set a standing order for reactions
option-auto = Let bots finish the fight
option-say = Write in the log
option-end = End the fight, naming the winner
gm-heal = heals { $who } by { $dice }
gm-allowed = allows { $who }, against the rules: { $option }
gm-set = changes { $path } of { $who }: { $before } → { $after }
    .capped = changes { $path } of { $who }: { $before } → { $after }, the maximum
path-position = position
gm-condition = changes the condition of { $who }
gm-forced = fixes the next { $dice } of { $who } at { $result }
gm-dice-typed = { $who } now types dice in
gm-dice-seeded = the dice of { $who } are rolled by Gunbai again
gm-reshuffled = shuffles the dice to come
gm-added = { $who } joins ({ $side })
gm-removed = removes { $who }
gm-bot = { $who } is now played: { $tactics }
gm-order = standing order for { $who }: { $order }
gm-auto = leaves the rest to the bots
gm-said = { $text }
gm-ended = ends the fight
gm-undid = takes play back

## When a rule fails

fault-in-rule = The rule "{ $rule }" ({ $id }) failed: { $reason }
fault-elsewhere = A bot, or Gunbai itself, failed: { $reason }
gm-stalled = A fault has stopped play until the GM decides how to go on.
gm-rolled-back = { $fault }. That input was taken back. Choose something else, undo, or use the GM's tools "{ option-suspend }" (suspend) or "{ option-skip }" (skip).
gm-view-failed = { $fault }. Some options, odds or numbers aren't shown. The GM's tools have "{ option-suspend }" (suspend).
ask-stalled = { $fault }. This step hasn't been played. What now?
    .pass = Try it again
option-suspend-culprit = Suspend that rule for this fight, and go on
option-suspend = Suspend a rule for this fight
option-skip = Skip the rest of this step
param-rule = Rule
gm-suspended = suspends for this fight: { $rules }
gm-skipped = skips the rest of this step

## The board

veto-no-room = there is no square to go to
direction-n = north
direction-ne = north-east
direction-e = east
direction-se = south-east
direction-s = south
direction-sw = south-west
direction-w = west
direction-nw = north-west

## What other sides see, and table talk

option-reveal = Choose what the other sides see
param-shown = They see
shown-nothing = no numbers
shown-gauges = only hit points and the like
shown-everything = every number
gm-revealed = Of { $who }, other sides see { $shown }
event-chat = { $speaker }: { $text } { $result }

# What a table wrote for itself
rule-secret = a special effect
term-written = { $detail }
term-highest-roll = highest of { $detail }
term-lowest-roll = lowest of { $detail }
term-higher-of-two = higher of two rolls { $detail }
term-lower-of-two = lower of two rolls { $detail }
term-highest-allowed = the limit
veto-written = this table's rule forbids it
    .trait = ruled out by "{ $item }"
option-written = { $item }
purpose-written = Roll for an effect
    .named = Roll for “{ $item }”
    .check = Check for “{ $item }”
    .unnamed-check = Check
term-to-pass = chance
check-written = { $item }.
    .unnamed = Check.
some-roll = a check
roll-made = after { $what }
    .shown = { $what } came up { $roll }
    .judged = { $what } came up { $roll }, { $grade }
ask-written = { $who }: { $moment }. Use "{ $item }"?
    .pass = Don't
effect-condition = { $item }
effect-counter = { $item } { $amount }
effect-uses = { $item } used ×{ $amount }
written-action = { written-acts }
    .chosen = { written-chosen }
    .unnamed = { $who }: a special action
    .chosen-unnamed = { written-chosen.unnamed }
written-acts = { $who }: "{ $item }"
    .unnamed = { $who }: a special effect acts
written-chosen = { $who }: "{ $item }": { $name }
    .unnamed = { $who }: { $name }
written-words = { $who }: { $text }
written-lapses = { $who } can no longer use "{ $item }"
    .unnamed = { $who } can no longer do as planned
counted = { $who }: { $item } { $before } → { $after }
redirected = { $who } takes the attack in place of { $target }
negated = { $who }'s attack on { $target } comes to nothing
cascade-stopped = These rules keep setting each other off, and were stopped (at most { $deepest } deep and { $most } in all): { $rules }
written-amount = { $amount } { $gauge }
written-price = costs { $parts }
option-damage = Deal damage
option-heal = Heal
grade-success = success
grade-failure = failure
purpose-damage = damage
sheet-name = Name
sheet-abilities = Abilities
sheet-skills = Skills
sheet-weapons = Weapons
sheet-notes = GM's notes
field-name = Name
field-notes = GM's notes
field-abilities = Abilities
field-weapons = Weapons
field-kind = Kind
value-yes = Yes
value-no = No
