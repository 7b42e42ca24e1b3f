## Forms that are stale, and text that isn't saved

ui-stale = This has been changed, perhaps in another tab, since you opened it. What you typed isn't saved yet.
    .overwrite = Save mine anyway
    .newer = See the newer one
    .discard = Discard mine and reopen
    .hint = What is overwritten can be brought back from the bin.
ui-draft = What you had typed is back. It isn't saved yet.
    .waiting = You typed something here that isn't saved. The page has changed since.
    .restore = Put it back
    .discard = Discard it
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
    .hint = What is deleted, and the last { $versions } versions of whatever is overwritten, stay here for { $days } days. Backups leave the bin out.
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
