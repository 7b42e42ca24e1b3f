## What was put in, as undo names it

input-choice = { $who }: { $what }
input-action = the action of { $who }
input-aimed = { $what } → { $target }
input-dice = the dice for { $purpose }
input-ruling = the ruling on { $target }: { $what }
input-nothing = doing nothing
input-unknown = an input from an earlier version
input-fight-start = the start of the fight "{ $title }"
input-fight-end = the end of the fight
input-rules = the change of rules
input-and-others = { $what } (and { $count } more)
input-more = and { $count } more
gm-undid-inputs = { $more ->
        [0] takes back "{ $first }"
       *[other] takes back "{ $first }" and { $more } more after it
    }

## Going back to a line of the log

error-no-such-line = The log has no such line.
error-nothing-since = Nothing has been put in since that line.
go-back = Go back to before this line
    .lost = These will be taken back, with all that came of them. There is no redo. Chat and portraits stay. The same inputs get the same dice, but a fight or scene that is started again gets new ones.
    .confirm = Take them back
    .cancel = Cancel
undo-hint = The last input is "{ $what }". The arrow beside any line of the log goes back to before it.
command-back = go back to before a line of the log (back 5 for the fifth last)
    .aliases = rewind
command-undo-next = now it would take back "{ $what }"
param-line = Lines back
go-back-prompt = Go back? [y/N]>

## A player's own settings

own-gm-order = { $who }: sets the standing order "{ $order }"
own-gm-bot = { $who }: takes over from the bot
own-gm-dice-typed = { $who }: now types dice in
own-gm-dice-seeded = { $who }: has Gunbai roll the dice again

## What typed dice must show

purpose-with-goal = { $purpose } ({ $goal })
goal-at-most = { $number } or less succeeds
goal-at-least = a roll of { $number } or more succeeds
goal-margin = the further under { $number }, the better

## A loss that is held for the GM

term-held-loss = held loss
gm-held-loss-left-out = { $who } rolls without the held loss of { $amount } { $gauge }, since the number would give it away
