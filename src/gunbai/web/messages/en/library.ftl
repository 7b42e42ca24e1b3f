## Forms that are stale, and text that isn't saved

ui-stale = This has been changed, perhaps in another tab, since you opened it. What you typed isn't saved yet.
    .overwrite = Save mine anyway
    .newer = See the newer one
    .discard = Discard mine and reopen
    .hint = What is overwritten can be brought back from the bin.
ui-draft = What you had typed is back. It isn't saved yet.
    .discard = Discard it
    .left = Something was typed here before, or in another tab, and not saved.
    .take = Bring it back
    .unsaved = This isn't saved yet.

## The library and its bin

ui-origin =
    .copy = Copy
    .restored = Restored
ui-namesake = Replace "{ $title }"
    .sure = Replace "{ $title }" with this? The old one can be brought back from the bin.
    .review = Replace the library's "{ $title }" (otherwise both are kept)
imported-beside = There already is a "{ $title }", so this came in as "{ $name }". The list on the front page can replace the one with the other.
ui-bin = Bin
    .hint = What is deleted, and the last { $versions } versions of whatever is overwritten, stay here for { $days } days.
    .empty = The bin is empty.
    .deleted = Deleted
    .replaced = Earlier versions
    .versions = { $title } ({ $count })
    .until = As it was until { $time }
    .restore = Restore
    .revert = Go back to this
    .all-versions = Older versions
    .erase = Delete for good
    .erase-sure = Delete "{ $title }" for good? This can't be undone.
    .room-sure = Move "{ $title }" to the bin? Its players' links won't open until it is restored.
    .moved = "{ $title }" is now in the bin.
    .look = Look in the bin
ui-kind =
    .character = Character
    .rules = Table rules
    .encounter = Encounter
    .growth = Character
    .room = Room

## Mistakes, in the words of the forms

rule-in-quotes = "{ $title }"
ui-rules-also =
    .on = It needs #, which is now on too.
    .off = It is needed by #, which is now off too.
    .unused = { $rule } is off, so its numbers and rulings aren't used.
ui-words = { $label } ({ $words })
ui-template-kept = What you had typed is kept along with the template.
    .as-comment = Typed before the template was chosen:
place-width = Width of the board
place-height = Height of the board
place-board = Board
place-combatant = Line-up
place-position = Position
place-count = How many
place-side = Side
place-tactics = Tactics
place-round_limit = Round limit
request-field =
    .count = The count
    .text = The text
    .result = The result
    .title = The title
    .body = The body
request-mistake = { $kind ->
        [int] { $field } must be a whole number.
        [bool] { $field } must be true or false.
        [string] { $field } must be text.
        [missing] { $field } is missing.
        [greater] { $field } is too small.
        [less] { $field } is too large.
        [json] It isn't valid JSON.
       *[other] { $field } has the wrong form.
    }

## Stored studies

ui-studies = Results from the lab
    .interrupted = Gunbai was closed before this study finished. Please run it again.
