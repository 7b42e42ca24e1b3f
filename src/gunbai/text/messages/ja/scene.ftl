rule-gm-scene = GM の裁量
scene-heading = 場面
fight-began = 戦闘開始: { $title }
scene-began = 場面に戻った
rules-changed = 卓ルールを「{ $title }」にした
ask-scene = { $who }の行動
    .pass = 何もしない
option-join = 仲間を加える
option-rejoin = 欠席の仲間を戻す
gm-joined = { $who }が仲間に加わった
gm-left = { $who }は欠席になった
option-time = 時間を進める
param-length = 長さ
param-unit = 単位
unit-minutes = 分
unit-hours = 時間
unit-days = 日
gm-time = { $length }{ $unit ->
        [minutes] 分
        [hours] 時間
       *[days] 日
    }が過ぎた
until-minute = { $effect }・あと{ $left }分
until-hour = { $effect }・あと{ $left }時間
until-day = { $effect }・あと{ $left }日
option-request-check = 判定を振ってもらう
param-secret = 結果は GM だけが見る
gm-requested = { $who }に{ $roll }を求めた
requested-check = 判定
rolled-for-the-gm = { $who }が{ $roll }を振った（結果は GM だけが見ます）
event-chapter = { $note }
chapter-damaged = 「{ $title }」の記録は壊れていて読めません。
rules-preset-base = 基本ルールのみ
rules-preset-house = ハウスルールすべて
rules-of-this-room = この卓だけの設定
error-fight-under-way = いまは戦闘中です。先にその戦闘を終えてください。
error-questions-first = まだ答えていない問いがあります。先にそれに答えてください。
error-no-members = この卓にはまだ仲間がいません。先にキャラクターを加えてください。
