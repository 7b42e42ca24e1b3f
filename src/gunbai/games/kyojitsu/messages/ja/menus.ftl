## Questions

ask-real = { $who }の実行動（残り 虚{ $light } 実{ $real }）宣言: { $plan }
    .pass = 宣言を終える
ask-light = { $who }の虚行動（残り 虚{ $light } 実{ $real }）宣言: { $plan }
    .pass = 宣言を終える
ask-free = { $who }の自由行動（残り 虚{ $light } 実{ $real }）宣言: { $plan }
    .pass = 宣言を終える
while-unseen = { $question }（潜伏中。ほかの全員が先に終えたら持ち越し）
nothing-yet = まだなし
ask-defence = { $target }の{ $action }は{ $grade }です。{ $who }はどう受けますか？
    .pass = そのまま受ける
ask-riposte = { $target }に隙ができました。{ $who }は反撃しますか？
    .pass = 反撃しない
ask-closing = { $target }が懐に入ってきます。{ $who }はどうしますか？
    .pass = そのまま迎える
ask-checking = { $target }が射程に入りました。{ $who }は牽制攻撃をしますか？
    .pass = 見送る
ask-cover = { $target }に攻撃が当たります。{ $who }は援護しますか？
    .pass = 援護しない
ask-charged = { $who }は{ $target }の体当たりに競り勝ちました。どうしますか？
ask-improvised = { $who }の「{ $text }」の消費行動力と判定をどうしますか？
ask-outcome = { $who }の「{ $text }」は成功しました。どんな効果がありますか？
    .pass = 数値には影響しない
order-light-pass = 虚行動は毎回パスする
order-free-pass = 手番の合間には尋ねない
order-defence-evasion = 攻撃には、一番成功しやすい回避を使う
order-defence-guard = 攻撃には、一番成功しやすい防御を使う
order-defence-defence = 攻撃には、一番成功しやすい回避か防御を使う
order-defence-pass = 攻撃はそのまま受ける
order-riposte-attack = 反撃できるときは必ずする
order-riposte-pass = 反撃しない
order-checking-attack = 牽制攻撃は必ずする
order-checking-pass = 牽制攻撃はしない
order-closing-fall-back = 踏み込まれたら戦術後退する
order-closing-pass = 踏み込まれても退かない
order-cover-pass = 援護防御はしない

## Groups and prices

group-rider = 追加
group-melee = 近接
group-missile = 射撃
group-magic = 魔法
group-blade = 魔法剣
group-beast = 獣
group-move = 移動
group-stance = 構え
group-mind = 駆引
group-stealth = 気配
group-gear = 装備
group-other = ほか
group-plan = 宣言
price-both = 虚{ $light }実{ $real }
price-light = 虚{ $light }
price-real = 実{ $real }
price-none = 無消費

## Actions

option-take-back = 最後の宣言を取り消す
option-turning = 向きを変える
option-halting = 足を止める
option-release = { $item }を放つ
option-improvise = 表にない行動
option-weapon-attack = 武器攻撃・{ $item }
option-unarmed-attack = 格闘攻撃・{ $item }
option-technique-attack = 戦法・{ $item }
option-quick-attack = 補助攻撃・{ $item }
    .effect = 読まれていなければ防御されない
option-body-charge = 体当たり
option-power-blow = 強打
    .effect = { $phases }フェイズの間 回避{ $evasion }
option-called-shot = 部位狙い
    .effect = 頭は深手、腕は武器落とし、脚は膝立ち
option-stun-blow = 気絶攻撃
    .effect = HPではなくショックを与える
option-joint-attack = 連携攻撃
    .effect = 仲間の行動を待つ。同じ相手なら抵抗{ $defence }
option-load-bow = 弓準備
option-load-crossbow = 弩準備
option-hasten-bow = 弓準備を早める
    .effect = { $phases }フェイズ早める
option-hasten-crossbow = 弩準備を早める
    .effect = { $phases }フェイズ早める
option-snipe = 狙撃
    .effect = 1フェイズごとに命中+{ $hit_a_phase }（{ $shortest }〜{ $longest }）
option-shoot-bow = 弓射撃
option-shoot-crossbow = 弩射撃
option-throw = 投具使用・{ $item }
option-magic-bolt = 魔術攻撃{ $item ->
        [none] { "" }
       *[other] ・{ $item }
    }
option-cast-sorcery = 魔術・{ $item }
option-cast-divine = 術・{ $item }
option-ninjutsu = 忍術・{ $item }
art-effect = MP{ $mp }{ $phases ->
        [0] { "" }
       *[other] 、{ $phases }フェイズ後
    }
item-effect = 残り{ $count }
option-focus-magic = 魔法集中
    .effect = 次の術の判定+{ $bonus }
option-empower-magic = 魔法強化
    .effect = 次の術の魔法力+{ $magic_power }%
option-blade-ignite = 魔法剣始動
    .effect = MP{ $mp }
option-blade-raise = 魔法剣強化
option-blade-upkeep = 魔法剣を解除する
option-blade-attack = 魔法剣攻撃・{ $item }
option-blade-strike = 魔法剣をまとわせる
    .effect = MP{ $mp }
option-blade-charge = 魔法力攻撃（溜める）
    .effect = 続けて宣言する攻撃を、溜め終わってから放つ
option-blade-release = 魔法力攻撃（放出）
option-blade-technique = 魔法剣・{ $item }
option-half-beast = 獣化
    .effect = MP{ $mp }。{ $phases }フェイズの間は無防備
option-frenzy = 凶暴化
option-beast-form = 獣態{ $item ->
        [back] を解く
       *[other] { "" }
    }
option-human-form = 人化
option-walk = 通常移動
option-sprint = 全力移動
option-creep = 遅速移動
gait-effect = 毎フェイズ{ $pace }、計{ $squares }スクエア
option-jump = 跳躍{ $item ->
        [standing] （その場から）
       *[other] （移動しながら）
    }
option-moving-shield = 盾を構えて進む
option-tactical-step = 戦術移動
option-step-in = 踏み込み
option-grab-pull = 掴み・引き寄せ
option-disengage = 接近離脱
option-circle-behind = 背面取り・通常
option-vault-behind = 背面取り・跳躍
option-regain-footing = 復帰
option-gather-strength = 気合い溜め
    .effect = 次の攻撃の殺傷力+{ $lethality }%
option-focus-attack = 攻撃集中
    .effect = 次の攻撃の命中+{ $bonus }
option-focus-defence = 防御集中
    .effect = 次の行動まで回避・防御+{ $bonus }
option-overwatch = 攻撃待機
option-raise-shield = 盾を構える
option-total-defence = 完全防御
    .effect = 防御+{ $guard }で無消費、ダメージ{ $reduction }%減
option-recover-points = 行動力回復
    .effect = 実+{ $gain }
option-feint = フェイント1
option-false-attack = フェイント2・{ $item }
option-anticipate = 先読み
    .effect = 当たれば抵抗+{ $right }、外れれば{ $wrong }
option-hide = 隠密
option-mask-presence = 気配隠蔽
option-stealthy = 隠密行動
    .effect = 判定に勝てば見つからない
option-sense = 気配感知
option-glance = 警戒（虚）
option-watch = 警戒（実）
option-listen = 聴覚集中
option-use-item = 道具・{ $item }
option-ready-gear = 武具準備・{ $item }
option-shift = シフト・{ $item }の型へ
needs-a-shift = シフトが必要（+{ $price }、失敗で+{ $failed }）
option-vary-reach = 万様変化
    .effect = 失敗すると虚行動力を消費

## Reactions

option-evade = 攻撃回避
option-evade-magic = 魔法回避
option-leap-clear = 移動回避
    .effect = 転ぶことがある
option-swat-throw = 投擲防御
    .effect = 失敗すると行動力が減り、ダメージも増える
option-cut-down = 切り払い
option-weapon-guard = 武器防御
option-shield-guard = 楯防御
shield-effect = 成功でダメージ-{ $amount }
option-technique-guard = 戦法防御・{ $item }
option-deflect = 捌き
option-absorb = 受け
    .effect = 成功でダメージ{ $reduction }%減
option-magic-ward = 魔術防御
    .effect = MP{ $mp }
option-cover-ally = 援護防御・{ $item ->
        [weapon] 武器で
        [shield] 盾で
       *[body] 身体で
    }
option-weapon-riposte = 防御連携・{ $item }
option-unarmed-riposte = 防御連携・{ $item }
option-checking-attack = 牽制攻撃・{ $item }
option-fall-back = 戦術後退
option-sidestep = 受け流す
option-push-back = 押し返す
option-brace = 踏ん張る

## The GM's calls

option-rule-on = 裁定する
option-check = 判定を GM が振る
option-modify = 次の判定に修正を付ける
option-place = 盤上に置き直す
option-face = 向きを変える
option-ambush = 伏兵を追加する（相手側には見えない）
option-conceal = 相手側から隠す
option-expose = 姿を見せる
harm-slash = 斬る
harm-thrust = 突く
harm-strike = 打つ
harm-sweep = 薙ぐ
harm-magic = 魔法
harm-shock = ショック
harm-raw = 軽減なし

## Blanks

param-square = スクエア
param-aim = 目標
param-ally = 合わせる仲間
param-direction = 方角
param-phases = フェイズ数
param-part = 部位
param-quarter = 盾の向き
param-length = 跳ぶスクエア数
param-run_up = 跳ぶまでに進むスクエア数
param-chant = 詠唱魔術
param-hold = 詠唱が終わったら
param-extra_mp = 追加するMP
param-charge = 溜めるMP
param-reach = 射程
param-guess = 読む行動
param-score = 判定
param-modifier = 修正
param-amount = 量
param-harm = 種類
param-light = 消費する虚行動力
param-real = 消費する実行動力
blank-target = { $target }
blank-square = { $square }
blank-words = { $item }
blank-phases = { $value }フェイズ
blank-length = { $value }スクエア
blank-run_up = 助走{ $value }
blank-extra_mp = 追加MP{ $value }
blank-charge = MP{ $value }
blank-reach = 射程{ $value }
direction-all = 全周囲
part-head = 頭
part-arm = 腕
part-leg = 脚
quarter-front = 正面
quarter-front-right = 右前
quarter-front-left = 左前
quarter-right = 右
quarter-left = 左
hold-no = すぐ発動
hold-yes = 待機する
guess-slash = 斬る攻撃
guess-thrust = 突く攻撃
guess-strike = 打つ攻撃
guess-sweep = 薙ぐ攻撃
guess-quick-attack = 補助攻撃
guess-critical = クリティカル
guess-feint = フェイント
guess-missile = 射撃・投擲
guess-magic = 魔法
guess-charge = 体当たり
guess-outflank = 背面取り
guess-grab = 掴み
guess-withdraw = 後退・離脱

## What an action would undo

spoils-raise-shield = 盾の構えが解ける
spoils-snipe = 狙いが解ける
spoils-overwatch = 攻撃待機が解ける
spoils-focus-defence = 防御集中が解ける
spoils-mask-presence = 気配隠蔽が解ける
spoils-hide = 隠密が解ける
spoils-regain-footing = 復帰が中断される
spoils-load-bow = 弓の準備が無駄になる
spoils-load-crossbow = 弩の準備が無駄になる
spoils-loaded = つがえた矢が外れる
spoils-blade = 魔法剣が解ける
spoils-blade-charge = 溜めた魔力が散る
spoils-chanting = 準備中の術を失う
spoils-holding = 待機中の術を失う
risks-work = 判定に失敗すると準備をやり直す
risks-focus = 判定に失敗すると魔法集中が解ける
pauses-work = このフェイズは弩の準備が進まない

## Why not

veto-points = 行動力が足りない（{ $price }）
veto-exhausted = 行動力が残っていない
veto-points-full = 実行動力はすでに最大
veto-mp = MPが{ $mp }必要
veto-once-a-turn = 同じ行動は1回の手番に1度だけ
veto-one-carried = 移動に組み込める攻撃は1つだけ
veto-one-real-action = 実行動は1回の手番に1つだけ
veto-one-quick-attack = 次の実行動までは使えない
veto-one-combat-option = 戦闘オプションは1つだけ
veto-not-a-light-turn = 虚行動のフェイズではない
veto-not-a-real-turn = 実行動のフェイズではない
veto-not-a-real-attack = 遅らせられるのは、その場で行う実行動の攻撃だけ
veto-same-letter = 同じAの行動（{ $state }）の効果中
veto-already = すでに効果中
veto-down = 倒れている
veto-not-in-hand = 使う武器や道具が手元にない
veto-target-gone = 相手が倒れたか、見えなくなった
veto-not-engaged = もう接近状態ではない
veto-not-upset = もう体勢は崩れていない
veto-not-loading = 射撃の準備をしていない
veto-not-loaded = 射撃の準備ができていない
veto-not-held = 待機させていた術が解けた
veto-no-such-jump = 移動の状態が変わり、その跳び方はできない
veto-wrong-shape = 今の姿ではできない
veto-before-the-attack = 攻撃より先に宣言する
veto-not-moving = 移動していない
veto-not-sprinting = 全力移動中にしかできない
veto-engaged = 接近状態では、先に接近離脱が必要
veto-airborne = 跳躍中
veto-pinned = 動けない（{ $state }）
veto-outflanked = 背後を取られていて向きを変えられない
veto-square-taken = そのスクエアには入れない
veto-not-adjacent = 相手が隣のスクエアにいない
veto-not-in-front = 相手の正面からしか跳べない
veto-beyond-reach = { $target }は射程{ $reach }の外
veto-behind-cover = { $target }は障害物の陰
veto-wrong-grip = 先にシフトが必要
veto-from-behind = 背後からの攻撃には使えない
veto-behind-the-shield = 盾を構えている間、射程1以上の武器では防げない
veto-total-defence = 完全防御中は防御しかできない
veto-too-quick = 補助攻撃は、読んでいなければ防げない
veto-area = 範囲攻撃には使えない
veto-not-blunt = 鈍器、重い武器、格闘でしか使えない
veto-unskilled = { $score }の技能が必要
veto-distracted = ほかの行動をした
veto-aiming = 狙いを付けている
veto-highest-level = レベルは{ $level }まで
veto-unlit = 魔法剣を始動していない
veto-changing = 変身中は何もできない
veto-paws = 獣の姿ではできない
veto-foe-too-near = すぐそばで見られている
veto-already-seen = すでに見つかっている
veto-both-hands = 両手がふさがっている
veto-not-against-missiles = 飛び道具には使えない
veto-not-enchanted = 魔法を防げるのは魔法のかかった武器だけ
veto-hand-to-hand-only = 接近戦の攻撃にしか使えない
veto-riposte-to-riposte = 反撃への反撃はできない
veto-too-unwieldy = この武器では防御連携できない
