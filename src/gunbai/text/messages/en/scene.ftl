rule-gm-scene = The GM's word
scene-heading = Scene
fight-began = A fight begins: { $title }
scene-began = Back to the scene
rules-changed = The rules are now "{ $title }"
ask-scene = What does { $who } do?
    .pass = Nothing
option-join = Add a member
option-rejoin = Bring a member back
gm-joined = { $who } joined the party
gm-left = { $who } left the party
option-time = Let time pass
param-length = How long
param-unit = In
unit-minutes = minutes
unit-hours = hours
unit-days = days
gm-time = { $unit ->
        [minutes] { COUNT($length, "minute", "minutes") }
        [hours] { COUNT($length, "hour", "hours") }
       *[days] { COUNT($length, "day", "days") }
    } passed
until-minute = { $effect }, { $left } min left
until-hour = { $effect }, { $left } hours left
until-day = { $effect }, { $left } days left
option-request-check = Ask players to roll a check
param-secret = Only the GM sees the result
gm-requested = Asked { $who } for { $roll }
requested-check = a check
rolled-for-the-gm = { $who } rolled { $roll }, for the GM's eyes
event-chapter = { $note }
chapter-damaged = The record of "{ $title }" is damaged, and can't be read.
rules-preset-base = Base rules only
rules-preset-house = All the house rules
rules-of-this-room = This room's own settings
error-fight-under-way = A fight is under way. End it first.
error-questions-first = A question is still open. Answer it first.
error-no-members = This room has no members yet. Add some characters first.
