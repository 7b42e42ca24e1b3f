## The log

event-note = { $note }
event-round = 第{ $number }ラウンド
event-roll = { $who }: { $what } { $working }
event-change = { $who }: { $gauge } { $before } → { $after }
event-command = { $who }: { $command } { $result }
event-effect-began = { $who }: 【{ $effect }】
event-effect-ended = { $who }: 【{ $effect }】解除
event-override = GM: { $note }
event-end = { $reason ->
        [named] 戦闘終了。「{ $name }」で{ $side }の勝利
        [named-draw] 戦闘終了。「{ $name }」で引き分け
        [victory] 戦闘終了。{ $side }の勝利
        [limit] ラウンド数の上限に達したため、引き分け
        [nobody] 戦える者がいなくなり、引き分け
       *[called] 戦闘終了。引き分け
    }
rerolls = { $who }: 振り直し
rolled-unseen = { $who }: { $what } { $total }
working-waived = 〔{ $term }は免除: { $by }〕
moved = { $who }: { $metres }m 移動した
step-restarted = ルールの動作が保存時と異なるため、この手番を最初からやり直します。
term-dice = { "" }
purpose-command = ダイスコマンド
until-paused = { $effect }・進行停止中
side-party = 味方
side-enemy = 敵
side-draw = 引き分け
until-round-end = { $effect }・{ $left ->
        [1] このラウンドの終わりまで
        [2] 次のラウンドの終わりまで
       *[other] あと{ $left }ラウンド
    }

## Choices

option-yes = はい
option-no = いいえ
answer-yes = はい
answer-no = いいえ
veto-no-target = 選べる対象がない
veto-too-far = { $target }まで届かない（{ $reach }m まで）
veto-not-a-target = 対象にできない相手
tactics-sensible = 堅実（ボット）
tactics-all-out = 全力攻撃（ボット）
tactics-random = ランダム（ボット）
tactics-helpless = 戦わない（ボット）
tactics-manual = 手動
source-typed = 手入力（実際のダイスを振る）
source-seeded = 自動
order-ask = 毎回尋ねる
param-who = 誰
param-people = 誰（複数可）
param-target = 対象
param-targets = 対象（複数）
param-place = 移動先 x y
param-text = 内容
param-path = 項目（例: HP、回避、日本刀.ダメージ）
param-value = 新しい値（-3 なら3減らす、+3 なら3増やす）
param-condition = 状態
param-rounds = ラウンド数（0 は解除するまで）
param-result = 出目
param-dice = どのダイス
param-command = コマンド
param-source = ダイス
param-salt = 好きな数
param-character = キャラクター
param-side = 陣営
param-tactics = 操作
param-order = 方針

## The GM's overrides

rule-gm = GM の裁量
option-set = 値を変える
option-roll = ダイスコマンドを振る
option-condition = 状態を付ける
option-cure = 状態を外す
option-force = 次の出目を決める
option-dice = ダイスを手入力にする・戻す
option-reshuffle = この先の出目をシャッフルする
option-add = 参加者を追加する
option-copy = 参加者をもう1体増やす
option-enter = 用意したキャラクターを参加させる
option-remove = 参加者を外す
option-bot = ボットに任せる・戻す
option-order = リアクションの方針を決めておく
option-auto = 最後までボットに任せる
option-say = ログに書き込む
option-end = 戦闘を終える（勝者を選ぶ）
gm-heal = { $who }を { $dice } 回復
gm-allowed = { $who }の「{ $option }」を特別に認めた
gm-set = { $who }の{ $path }を { $before } → { $after } に変更
    .capped = { $who }の{ $path }を { $before } → { $after } に変更（最大値まで）
path-position = 位置
gm-condition = { $who }の状態を変更
gm-forced = { $who }の次の { $dice } を { $result } に固定
gm-dice-typed = { $who }のダイスを手入力にした
gm-dice-seeded = { $who }のダイスを自動に戻した
gm-reshuffled = この先の出目をシャッフルした
gm-added = { $who }が{ $side }として参戦
gm-removed = { $who }を戦闘から外した
gm-bot = { $who }の操作: { $tactics }
gm-order = { $who }の方針: { $order }
gm-auto = ここから先はボットに任せた
gm-said = { $text }
gm-ended = 戦闘を打ち切った
gm-undid = 操作を取り消した

## ルールの不具合

fault-in-rule = ルール「{ $rule }」（{ $id }）の処理でエラーが起きました（{ $reason }）
fault-elsewhere = ボットか軍配本体の処理でエラーが起きました（{ $reason }）
gm-stalled = 不具合のため進行を止めました。GM の判断を待っています。
gm-rolled-back = { $fault }。直前の入力は取り消しました。別の行動を選ぶか、1手戻すか、GM の操作の「{ option-suspend }」（suspend）か「{ option-skip }」（skip）で進めてください。
gm-view-failed = { $fault }。選択肢や確率、数値の一部を表示できません。GM の操作の「{ option-suspend }」（suspend）で止められます。
ask-stalled = { $fault }。この手番はまだ処理していません。どうしますか？
    .pass = もう一度試す
option-suspend-culprit = この戦闘ではそのルールを止めて続ける
option-suspend = この戦闘のあいだルールを止める
option-skip = この手番の残りを飛ばす
param-rule = ルール
gm-suspended = この戦闘のあいだ止めるルール: { $rules }
gm-skipped = この手番の残りを飛ばした

## The board

veto-no-room = 動けるスクエアがない
direction-n = 北
direction-ne = 北東
direction-e = 東
direction-se = 南東
direction-s = 南
direction-sw = 南西
direction-w = 西
direction-nw = 北西

## What other sides see, and table talk

option-reveal = 相手側に見せる範囲を決める
param-shown = 見せる範囲
shown-nothing = 数値は見せない
shown-gauges = HP などの残りだけ
shown-everything = 数値をすべて
gm-revealed = { $who }の公開範囲: { $shown }
event-chat = { $speaker }: { $text } { $result }

# What a table wrote for itself
rule-secret = 特殊な効果
term-written = { $detail }
term-highest-roll = { $detail } の最大値
term-lowest-roll = { $detail } の最小値
term-higher-of-two = 2回振って{ $detail }大きい方
term-lower-of-two = 2回振って{ $detail }小さい方
term-highest-allowed = 上限
veto-written = この卓のルールで禁止されている
    .trait = 《{ $item }》のため、できない
option-written = { $item }
purpose-written = 効果のロール
    .named = 《{ $item }》のロール
    .check = 《{ $item }》の判定
    .unnamed-check = 判定
term-to-pass = 成功率
check-written = { $item }。
    .unnamed = 判定。
some-roll = 判定
roll-made = { $what }のあと
    .shown = { $what }の出目は{ $roll }
    .judged = { $what }の出目は{ $roll }で{ $grade }
ask-written = { $who }: { $moment }。「{ $item }」を使いますか？
    .pass = 使わない
effect-condition = { $item }
effect-counter = { $item } { $amount }
effect-uses = { $item } { $amount }回使用
written-action = { written-acts }
    .chosen = { written-chosen }
    .unnamed = { $who }: 特殊な行動
    .chosen-unnamed = { written-chosen.unnamed }
written-acts = { $who }: 《{ $item }》
    .unnamed = { $who }: 特殊な効果が働いた
written-chosen = { $who }: 《{ $item }》{ $name }
    .unnamed = { $who }: { $name }
written-words = { $who }: { $text }
written-lapses = { $who }: 《{ $item }》は条件が合わなくなり、できなかった
    .unnamed = { $who }: しようとしたことは、できなくなった
counted = { $who }: { $item } { $before } → { $after }
redirected = { $who }が{ $target }の代わりに攻撃を受ける
negated = { $who }の攻撃は{ $target }に効かなかった
cascade-stopped = ルールどうしが発動し合って止まらないため、ここで打ち切りました（連鎖は{ $deepest }段、合計{ $most }回まで）: { $rules }
written-amount = { $gauge } { $amount }
written-price = { $parts } を消費
option-damage = ダメージを与える
option-heal = 回復させる
grade-success = 成功
grade-failure = 失敗
purpose-damage = ダメージ
sheet-name = 名前
sheet-abilities = 能力値
sheet-skills = 技能
sheet-weapons = 武器
sheet-notes = GM 用メモ
field-name = 名前
field-notes = GM 用メモ
field-abilities = 能力値
field-weapons = 武器
field-kind = 種類
value-yes = はい
value-no = いいえ
