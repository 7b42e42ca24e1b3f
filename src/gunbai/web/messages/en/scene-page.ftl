## The table page between fights

ui-scene = Scene
    .tap = Tap one to roll it
    .filter = Find a skill
    .no-match = No skill matches.
    .actions = Actions
    .whole-sheet = See the whole sheet
    .members = Act for a member
    .open-menu = Skills and actions
    .no-members = There are no members yet. Add some on the room's page, which is in the menu.
    .away = Your character isn't in this scene.
    .fight = Start a fight
    .no-encounters = No fight has been prepared yet.
    .prepare = Prepare a fight
ui-requested = From the GM
    .title = [Roll]
    .roll = Make { $roll }
    .secret = Only the GM sees the result.
    .awaited = Yet to make { $roll }
    .roll-for = Roll for them
    .withdraw = Withdraw
    .withdraw-all = Withdraw for all
ui-whisper = To whom
    .everyone = To all
    .only = Only { $label }
