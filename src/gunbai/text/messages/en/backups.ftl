## Keeping a room's play safe

error-room-busy = This room is busy with something else. Wait a moment, and try again.
chapter-salvaged = Part of the record was damaged, so play goes on from the last point that could be read. Check that hit points and the like are right.
