## Keeping a room's play safe

error-room-busy = This room is busy with something else. Wait a moment, and try again.
chapter-salvaged = Part of the record was damaged, so play goes on from the last point that could be read. Check that hit points and the like are right.

## Backups

error-not-a-backup = This is not a Gunbai backup.
error-damaged-backup = This backup is damaged or cut short, and can't be read. Try another.
backup-skipped = "{ $name }" is damaged, and can't be restored.
backup-left-out = "{ $name }" is damaged, so the last backup left it out. Everything else is in it.
