## Forms that are stale, and text that isn't saved

ui-stale = この画面を開いたあとに、別のタブなどで変更されています。入力した内容は、まだ保存していません。
    .overwrite = この内容で上書きする
    .newer = 新しいほうを見る
    .discard = 入力を捨てて開き直す
    .hint = 上書きされた内容は、ごみ箱から戻せます。
ui-draft = 保存していない入力を戻しました。
    .discard = 入力を捨てる
    .left = 別のタブや前回の、保存していない入力があります。
    .take = 入力を戻す
    .unsaved = まだ保存していません。

## The library and its bin

ui-origin =
    .copy = コピー
    .restored = 復元
ui-namesake = 「{ $title }」を置き換える
    .sure = 「{ $title }」をこの内容で置き換えますか？ 元の内容は、ごみ箱から戻せます。
    .review = 保管してある「{ $title }」を置き換える（選ばなければ、両方とも残ります）
imported-beside = 「{ $title }」はすでにあるので、「{ $name }」として読み込みました。置き換えるときは、トップページの一覧から行えます。
ui-bin = ごみ箱
    .hint = 削除したものと、上書きされる前の内容（1つにつき{ $versions }回分）を、{ $days }日間残します。
    .empty = ごみ箱は空です。
    .deleted = 削除したもの
    .replaced = 上書きされる前の内容
    .versions = { $title }（{ $count }）
    .until = { $time } まで使っていた内容
    .restore = 元に戻す
    .revert = この内容に戻す
    .all-versions = もっと前の内容
    .erase = 完全に削除
    .erase-sure = 「{ $title }」を完全に削除しますか？ 元には戻せません。
    .room-sure = 「{ $title }」をごみ箱に入れますか？ 元に戻すまで、プレイヤーのリンクは開けなくなります。
    .moved = 「{ $title }」をごみ箱に入れました。
    .look = ごみ箱を見る
ui-kind =
    .character = キャラクター
    .rules = 卓ルール
    .encounter = 戦闘
    .growth = キャラクター
    .room = 卓

## Mistakes, in the words of the forms

rule-in-quotes = 「{ $title }」
ui-rules-also =
    .on = 必要なルール # もオンにしました。
    .off = これを必要とする # もオフにしました。
    .unused = { $rule }はオフなので、その数値と裁定は使われません。
ui-words = { $label }（{ $words }）
ui-template-kept = 入力してあった内容は、ひな形と一緒に残してあります。
    .as-comment = ひな形を選ぶ前の入力:
place-width = 盤の幅
place-height = 盤の高さ
place-board = 盤面
place-combatant = 参加者
place-position = 位置
place-count = 人数
place-side = 陣営
place-tactics = 戦術
place-round_limit = ラウンドの上限
request-field =
    .count = 回数
    .text = 発言
    .result = 出目
    .title = 名前
    .body = 送信内容
request-mistake = { $kind ->
        [int] { $field }は整数で入力してください。
        [bool] { $field } は true か false にしてください。
        [string] { $field } は文字にしてください。
        [missing] { $field } がありません。
        [greater] { $field } が小さすぎます。
        [less] { $field } が大きすぎます。
        [json] JSON として正しくありません。
       *[other] { $field } の形式が違います。
    }

## Stored studies

ui-studies = バランス調査の結果
    .interrupted = 調査の途中で軍配が終了したため、結果がありません。もう一度調べてください。
