ui-pane = 表示の切り替え
    .scene = 行動
    .board = 盤面
    .cards = 全員
    .log = ログ
    .unread = 新しい発言があります
