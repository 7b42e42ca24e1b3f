## The table page between fights

ui-scene = 場面
    .tap = 押すと振ります
    .filter = 技能を探す
    .no-match = 当てはまる技能はありません。
    .actions = 行動
    .whole-sheet = シート全体を見る
    .members = 仲間の代わりに行動する
    .open-menu = 技能と行動
    .no-members = まだ仲間がいません。メニューの「卓の準備」から加えてください。
    .away = あなたのキャラクターは、いまこの場面にいません。
    .fight = 戦闘を始める
    .no-encounters = 準備した戦闘はまだありません。
    .prepare = 戦闘を準備する
ui-requested = GM から
    .title = 【判定】
    .roll = { $roll }を振る
    .secret = 結果は GM だけが見ます。
    .awaited = { $roll }をまだ振っていない人
    .roll-for = 代わりに振る
    .withdraw = 取り消す
    .withdraw-all = 全員分を取り消す
ui-whisper = 宛先
    .everyone = 全員へ
    .only = { $label } だけへ
