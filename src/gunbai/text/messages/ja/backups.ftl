## Keeping a room's play safe

error-room-busy = この卓は別の処理の途中です。少し待ってから、もう一度試してください。
chapter-salvaged = 記録の一部が壊れていたため、読み取れた最後の時点から再開しました。HP などが合っているか確かめてください。

## Backups

error-not-a-backup = 軍配のバックアップではありません。
error-damaged-backup = このバックアップは壊れているか、途中で切れていて読めません。別のバックアップを試してください。
backup-skipped = 「{ $name }」は記録が壊れているため、復元できません。
backup-left-out = 「{ $name }」は記録が壊れているため、前回のバックアップに入っていません。ほかのものは入っています。
