## Every page

brand = Gunbai
ui-home = Gunbai's front page
ui-menu = Menu
ui-theme = Switch light and dark
ui-close = Close
ui-copy = Copy
ui-copied = Copied.
ui-offline = Gunbai can't be reached. Try again once it can.
ui-edit = Edit
ui-duplicate = Duplicate
ui-download = Download
ui-delete = Delete
    .sure = Delete "{ $title }"? This can't be undone.
ui-to-table = To the table
ui-to-scene = Back to the scene
need-a-link = Open the link that your GM sent. If you are the GM, open the address shown in the window that started Gunbai.

## The fight

ui-situation = The situation
ui-choices = Choices
ui-order = Turn order
ui-timeline = Coming phases
ui-not-your-turn = Waiting for others. Press your name for standing orders, or whatever needs no turn.
ui-watching = You are watching.
ui-reconnecting = The connection was lost. Reconnecting; the fight is saved.
ui-you = You
ui-bot = Bot
ui-connected = Here
ui-suggested = Suggested
ui-rare = Other actions
ui-confirm = Confirm
ui-apply = Apply
ui-allow = Allow it anyway
ui-answer-for = Their player is answering. Open this to answer for them.
ui-forbidden = What isn't allowed, and why ({ $count })
    .title = What isn't allowed, and why
ui-roll-for-me = Roll it for me
ui-undo = Undo
    .count = Steps back
    .new-dice = With new dice
    .go = Undo
ui-tools = GM tools
ui-adjust = Points
    .lower = Lower
    .raise = Raise
ui-orders = Standing orders and dice
    .and-more = Standing orders, dice and what is shown
    .shown = What the other sides see
ui-sheet = Sheet
    .hidden = Their numbers are hidden.
ui-board = Board
    .pointing = Press the board or a token to act on it.
    .metres = Grid: { $metres } m.
    .carry = Put this token elsewhere (GM)
    .put-down = Press where it should go.
    .details = Details
    .nothing = Nothing can be aimed here
ui-log = Log
    .older = Earlier lines
ui-chat = Talk or dice (2D6+1)
    .speaker = Speaker
    .send = Send
ui-export = Export the log
    .mine = The log as you see it
    .of = The log as "{ $label }" sees it
    .text = Text
    .hint = The GM's log holds secrets. The spectators' is the one to paste into CCFOLIA.

## The front page

ui-welcome = Let Gunbai keep the rules, and the table keep its mind on the fight. Start with an example.
ui-jump =
    .examples = Examples
    .characters = Characters
    .rules = Table rules
    .keeping = Backup
new-room = New room
ui-rooms = Rooms
    .fighting = In a fight
    .more = Other rooms, and the lab's replays ({ $count })
    .title = Name of the room
    .game = Game
    .rules-hint = Each rule can be switched later.
    .create = Make the room
ui-room = Prepare
    .members = Members
    .rules = In force: { $title }
    .newer-rules = "{ $title }" has been changed since this room took it.
    .use-newer = Take the changes
    .other-rules = Switch to these rules
    .fights = Past fights
ui-examples = Examples
    .play = Play
    .edit = Change it first
ui-encounters = Set up a fight
    .prepared = Already set up
    .loose = Encounters of no room
ui-characters = Characters
    .kept = Kept characters
ui-import = Import a sheet
    .hint = Paste a piece, a sheet or a stat block here, or drop a sheet or a rules file
    .file = Choose files
ui-review = Review what was imported
    .hint = Anything wrong can be corrected here.
    .pick = Pick from the list; commas between several
    .pick-or-number = Pick from the list, or type the points
    .done = Use as shown
    .cancel = Undo the import
error-review-over = This review is over. The character is stored, and can be edited from the front page.
error-sheet-address = A sheet can't be read from its address. Export it there as a CCFOLIA piece or as text, and paste that.
ui-piece = Copy piece
    .hint = To paste onto a CCFOLIA board
imported = Imported "{ $name }".
restored = { $count ->
        [0] Everything in the backup is already here.
       *[other] Restored { $count } from the backup.
    }
unnamed-import = Unnamed
new-rules = New table rules
new-encounter = New fight
ui-keeping = Backup and address
    .hint = A backup holds every room, character and set of rules. A restored room has new links. Restoring deletes nothing. This page's address is the GM's alone: renew it if anyone has seen it.
    .back-up = Back up everything
    .restore = Restore a backup
    .renew = Renew the GM's address
    .renew-sure = The present GM's address will stop working. Players' links stay as they are.
    .phone = Open the GM's pages on a phone
    .phone-hint = Whoever scans this is the GM. Don't show it to the players.

## Forms

ui-form = Form
    .done = Save and go back
    .save = Save
    .cancel = Cancel
    .revert = Back to the previous save
    .details = Details
    .add = + Another
    .remove = Remove
    .add-trait = + { $what }
    .as-model = as its model
    .other-name = Called
    .value = Value
    .key = Name
ui-character = Character: { $game }
    .monster-of = Monster: { $game }
    .attacks = Attacks
    .attack-traits = The attacks' traits
    .more = Abilities, skills, spells and the rest
    .from = Start from a ready-made character
    .hint = * is required. An empty box takes the value that the rules give, or the one shown faintly.
    .rest = Everything else
    .sheet = The sheet as worked out
ui-rules = Table rules
    .hint = A choice of house rules and rulings, to pick when setting up a fight.
    .of = Table rules: { $game }
    .name = Name
    .search = Find a rule
    .all-on = All on
    .all-off = All off
    .rulings = Numbers and rulings ({ $count })
rules-in-brief = { $on } of { $total } house rules on{ $changes ->
        [0] { "" }
       *[other] , { $changes } with changed rulings
    }{ $own ->
        [0] { "" }
       *[other] , and { $own } of the table's own
    }
ui-encounter = Setting up: { $game }
    .title = Name of the fight
    .line-up = Line-up
    .position = Position (x, y)
    .revealed = Numbers shown
    .keep = Keep
    .kept = Kept
    .remove = Remove
    .add = Add
    .ready-made = Ready-made
    .name = Name (optional)
    .hp = Max HP (optional)
    .count = How many
    .create = Make one from scratch
    .joins = Joins: { $side }
    .nobody = Nobody yet. Add someone below.
    .tool = What to place
    .blocked = Obstacle
    .pits = Pit
    .width = Board width
    .height = Board height
    .positions = Use positions
    .no-positions = Play without positions
    .edit-rules = Switch and adjust rules
    .use-rules = Use these rules
    .start = Start the fight
    .needs-two-sides = Add at least one to each side.

## Seats

ui-seats = Invite players
    .of = Seats: { $title }
    .not-shared = These links open only on this computer for now. For players on the same Wi-Fi, restart with start-share.bat (or gunbai serve --share). The manual explains how to reach remote players.
    .via = If one doesn't connect, try another address:
    .code = The link as a QR code
    .change = Change or revoke
    .label = Name of the seat
    .plays = Plays (nobody, for a spectator)
    .revoke = Renew the link
    .revoke-sure = The present link will stop working at once.
    .add = Add a seat
# Without the rule's id, which is only of use on a command line.
term-from = { $by }
