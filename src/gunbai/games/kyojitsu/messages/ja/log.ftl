game-kyojitsu = 虚実（フェイズ制バトルルール）
    .house = 原典の行動表にある90項目です。「原典」とある値は作者が書いたもの、「裁定」とある値は軍配が決めたものです。
    .base = 作者の基本ルールは見つからなかったため、ここはすべて、行動表に合うように軍配が作ったものです。付属の武器、術、キャラクターも同じです。
    .notice = 行動とその消費は原典のものです。判定、ダメージなどの基本ルールと、武器やキャラクターの数値は軍配が補いました（ルール設定の画面で確認できます）。

## Time is counted in phases

event-round = 第{ $number }フェイズ
event-end = { $reason ->
        [named] 戦闘終了。「{ $name }」で{ $side }の勝利
        [named-draw] 戦闘終了。「{ $name }」で引き分け
        [victory] 戦闘終了。{ $side }の勝利
        [limit] フェイズ数の上限に達したため、引き分け
        [nobody] 戦える者がいなくなり、引き分け
       *[called] 戦闘終了。引き分け
    }
board-title = 第{ $number }フェイズ
round-unit = フェイズ
note-deaths = このルールには死亡の定めがないので、HP が尽きた人を「死亡」として数えています。
param-rounds = フェイズ数（0 は解除するまで）
until-round-end = { $effect }・あと{ $left }フェイズ
until-phase = { $effect }・あと{ $left }フェイズ
until-work = { $effect }・あと{ $left }フェイズ
until-real-turn = { $effect }・次の実行動フェイズまで
until-action = { $effect }・次の行動まで
until-real-action = { $effect }・次の実行動まで
until-attack = { $effect }・次の攻撃まで
until-spell = { $effect }・次の術まで
due-real = 実
due-light = 虚
due-chanting = 術
due-load-bow = 弓
due-load-crossbow = 弩
due-snipe = 狙
due-regain-footing = 復
due-blade-charge = 剣
due-turning-beast = 獣
due-turning-human = 人

## Checks

event-check = { $who }: { $what } { $chance } → { $roll } { $grade ->
        [open] 成功度 { $margin }
       *[other] { $grade }
    }
checked-unseen = { $who }: { $what } { $grade }
contest-won = { $who }が{ $target }に競り勝った
grade-critical = クリティカル
grade-excellent = 優秀な命中
grade-ordinary = 命中
grade-poor = 拙劣な命中
grade-miss = 外れ
purpose-hit = 命中判定
purpose-defence = 抵抗判定
purpose-harm-hp = 受けるダメージ
purpose-harm-shock = 受けるショック
purpose-healing = 回復量
purpose-mp = 消費MP
purpose-change = 変身にかかるフェイズ
purpose-phases = 所要フェイズ
purpose-called = 判定
purpose-casting = 発動判定
purpose-composure = 集中の維持
purpose-resisting = 効果への抵抗
purpose-balance = 踏みとどまる判定
purpose-grip = 武器を保持する判定
purpose-shove = 力比べ
purpose-footwork = 敏捷判定
purpose-grab = 掴む判定
purpose-vault = 軽業判定
purpose-landing = 跳躍を続ける判定
purpose-recovery = 復帰判定
purpose-tracking = 狙いの維持
purpose-control = 統率判定
purpose-feinting = フェイント判定
purpose-wariness = フェイントへの抵抗
purpose-seeing-through = 見抜く判定
purpose-handling = 武器さばき
purpose-cutting = 切り払いの命中判定
purpose-pressing-on = 移動を続ける判定
purpose-concealment = 隠れる判定
purpose-notice = 気づく判定
purpose-presence = 常時の気配感知
purpose-sense = 気配感知
purpose-glance = 警戒
purpose-watch = 警戒
purpose-listen = 聴覚集中
purpose-kneeling = 膝をつかない判定
score-none = 判定なし
score-agility = 敏捷
score-strength = 筋力
score-stamina = 体力
score-intellect = 知力
score-build = 体格
score-reflexes = 反応力
score-interval = 反応値
score-light_points = 虚行動力
score-real_points = 実行動力
score-evasion = 回避
score-magic_evasion = 魔法回避
score-resistance = 魔法抵抗
score-control = 統率力
score-magic_power = 魔法力
score-magic_armor = 魔法守備
score-accuracy = 命中
score-acrobatics = 軽業
score-stealth = 隠密
score-perception = 知覚
score-feint = フェイント
score-teamwork = 連携攻撃
score-sorcery = 魔術
score-divine = 神術
score-forest = 森の魔術
score-ancient = 古代魔法
score-ninjutsu = 忍術
score-blade = 魔法剣

## Terms

term-score = { $detail }
term-grade = { $detail }
term-form = { $detail }
term-guard = { $detail }
term-technique = { $detail }
term-formula = { $detail }
term-chant = { $detail }
term-gift = { $detail }
term-upset = { $detail }
term-moving = { $detail }
term-shield = { $detail }
term-shield-guard = { $detail }で防御
term-cover = { $detail }の陰
term-armour = 守備値・{ $detail }
term-power = 威力{ $detail ->
        [fixed] { "" }
       *[other] { $detail }:
    }
term-phases = 基本
term-one-phase = 最短
term-shortest-interval = 反応値の下限
term-cap = 最大致傷
term-never-negative = 0が下限
term-strength = 筋力
term-build = 体格
term-gm = GM の修正
term-cramped = 最低射程より{ $detail }近い
term-stepped-away = 相手が退いた
term-from-behind = 背後から
term-over-the-shoulder = 背後へ
term-from-the-side = 側面から
term-area-evaded = 直撃を免れた
term-outside = 範囲の外
term-fortified = 守りの術
term-enchanted = 魔法の武器
term-bodiless = 実体がない
term-magic-power = 魔法力
term-magic-armour = 魔法守備
term-hiding = 隠密中
term-ambush = 不意打ち
term-in-view = 見られている
term-one-direction = 方角を指定
term-constant = 常時
term-footsteps = 足音
term-mask-presence = 気配隠蔽
term-stealthy = 音もなく
term-gather-strength = 気合い溜め
term-focus-attack = 攻撃集中
term-focus-defence = 防御集中
term-focus-magic = 魔法集中
term-empower-magic = 魔法強化
term-raise-shield = 盾を構えている
term-moving-shield = 盾を構えて突進
term-total-defence = 完全防御
term-quick-attack = 補助攻撃
term-power-blow = 強打
term-called-shot = 部位狙い・{ $detail }
term-stun-blow = 気絶攻撃
term-joint-attack = 連携攻撃
term-riposte = 防御連携
term-checking-attack = 牽制攻撃
term-lead = 競り合いの成功度
term-burden = 装備の重量
term-run-up = 助走{ $detail }スクエア
term-damage = 受けたダメージ
term-blunt = 打撃
term-heavy-weapon = 重い武器
term-after-sprint = 全力移動の後
term-jumping = 跳躍
term-disengage = 接近離脱
term-circle-behind = 背面取り
term-vault-behind = 背面取り
term-ease = 復帰の基本
term-time-taken = { $detail }
quicker-by = 通常より{ $phases }フェイズ急ぐ
slower-by = 通常より{ $phases }フェイズ長くかける
term-snipe = 狙撃{ $detail }フェイズ
term-blade = 魔法剣Lv{ $detail }
term-blade-attack = 魔法剣攻撃Lv{ $detail }
term-blade-strike = 魔法剣攻撃
term-blade-charge = 溜めた魔力{ $detail }
term-extra-mp = 追加MP{ $detail }
term-half-beast = 獣化Lv{ $detail }
term-off-guard = フェイントの隙
term-opening = フェイントの隙
term-guessed-right = 先読み的中
term-guessed-wrong = 先読み外れ
term-unbalanced = バランスの悪い武器
term-leap-clear = 移動回避
term-evading-what = 避ける対象
term-margin = 転ばない範囲
term-hit-margin = 相手の命中度
term-swat-throw = 投擲防御に失敗
term-deflect = 捌き
term-absorb = 受け
term-magic-ward = 魔術防御
way-slash = 斬る
way-thrust = 突く
way-strike = 打つ
way-sweep = 薙ぐ
way-any = 平均
gait-walk = 通常移動
gait-sprint = 全力移動
gait-creep = 遅速移動

## What happens

declares = { $who }の宣言: { $plan }
deed-dropped = { $who }の「{ $deed }」は取りやめになった: { $reason }
deed-failed = { $who }の「{ $deed }」は行えなかった: { $reason }
attack-lost = { $who }の「{ $action }」は相手に届かなかった
does = { $who }: { $action }
does-to = { $who } → { $target }: { $action }
attacks = { $who } → { $target }: { $action }
attacks-square = { $who } → { $square }: { $action }
deed-with = { $action }（{ $details }）
with-weapon = { $item }
with-part = { $item }の{ $name }
moves = { $who }: { $square } へ
engages = { $who }と{ $target }は接近状態
turns = { $who }: { $direction }を向いた
halts = { $who }: { $square } で足を止めた
way-blocked = { $who }はそれ以上進めない
takes-off = { $who }が跳んだ
lands = { $who }が着地した
falls-short = { $who }は向こうまで届かず、縁にしがみついて這い上がった
jump-cut-short = { $who }の跳躍は中断された
overshoots = { $who }は止まれず、そのまま進んでいく
checked-short = { $who }は足を止められた
thrown-back = { $who }は吹き飛ばされた
sidesteps = { $who }は{ $target }を受け流した
pushes-back = { $who }は{ $target }を押し返す
braces = { $who }は{ $target }を受け止めて踏ん張る
shrugs-off = { $who }の完全防御に補助攻撃は通じない
drops = { $who }は{ $item }を取り落とした
slides = { $who }は杖を滑らせ、射程を{ $reach }にした
loses-points = { $who }は行動力を失った（{ $price }）
regains-points = { $who }の実行動力が{ $gain }回復した
shifts = { $who }はシフトで型を変えた（追加で{ $price }）
shifts-clumsily = { $who }はシフトに手間取った（追加で{ $price }）
blade-fed = { $who }: 魔法剣の維持にMP{ $mp }
blade-charged = { $who }: 魔法剣にMP{ $mp }を溜める（計{ $total }）
loses-aim = { $who }は狙いを付け直す
starts-again = { $who }は集中を乱され、最初からやり直す
art-lost = { $who }の{ $item }は対象に届かず、不発
art-starved = { $who }の{ $item }はMPが足りず、不発
blade-starved = { $who }は魔法剣を維持できない
sees-through = { $who }は{ $target }の攻撃をフェイントと見抜いた
taken-in = { $target }は{ $who }のフェイントを本物と思っている
only-a-feint = { $who }の一撃は{ $target }に届かない。フェイントだった
saw-it-coming = { $who }は読んでいた。クリティカルは優秀な命中にとどまる
passes-through = 攻撃は{ $who }の体をすり抜けた
vanishes = { $side }は{ $who }を見失った
appears = { $who }の姿が { $square } に見えた
fails-to-hide = { $who }は隠れきれなかった
finds-nobody = { $who }は何も見つけられなかった
improvises = { $who }は表にない行動を試みる: { $text }
unnamed = （内容は口頭で）
gm-damage = { $who }に { $dice } のダメージ
gm-placed = { $who }を { $square } に置いた
gm-faced = { $who }を{ $direction }に向けた

## Effects

effect-out = 戦闘不能
effect-stunned = 気絶
effect-fainted = 昏倒
effect-unsteady = バランス崩れ・軽
effect-staggering = バランス崩れ・中
effect-reeling = バランス崩れ・重
effect-kneeling = 膝立ち
effect-sitting = 座り込み
effect-winded = 息切れ
effect-prone = 転倒
effect-bound = 足止め
effect-enchanted = 武器に魔力
effect-fortified = 守りの術
effect-modified = 次の判定に修正 { $amount }
effect-just-moved = 移動の直後
effect-outflanked = { $target }に背後を取られた
effect-chanting = { $item }を準備中
effect-holding = { $item }を待機中
effect-hide = 隠密
effect-mask-presence = 気配隠蔽
effect-gather-strength = 気合い溜め
effect-focus-attack = 攻撃集中
effect-focus-defence = 防御集中
effect-focus-magic = 魔法集中
effect-empower-magic = 魔法強化
effect-overwatch = { $target }に攻撃待機
effect-raise-shield = 盾を構える
effect-moving-shield = 盾を構えて移動
effect-total-defence = 完全防御
effect-quick-attack = 補助攻撃は使用済み
effect-power-blow = 強打の隙
effect-joint-attack = { $target }との連携待ち
effect-sprint = 全力移動の隙
effect-regain-footing = 復帰中
effect-load-bow = 弓を準備中
effect-load-crossbow = 弩を準備中
effect-loaded = 射撃準備完了
effect-snipe = 狙撃
effect-blade = 魔法剣Lv{ $amount }
effect-blade-upkeep = 魔法剣の維持
effect-blade-primed = 魔力を溜める構え
effect-blade-charge = 魔力を蓄積中 { $amount }
effect-half-beast = 獣化Lv{ $amount }
effect-beast-form = 獣態
effect-turning-beast = 半獣へ変身中
effect-turning-human = 人間へ変身中
effect-berserk = 暴走・{ $target }に襲いかかる
effect-off-guard = フェイントの隙 { $amount }
effect-opening = { $target }の隙 { $amount }
condition-unsteady = { effect-unsteady }
condition-staggering = { effect-staggering }
condition-reeling = { effect-reeling }
condition-kneeling = { effect-kneeling }
condition-sitting = { effect-sitting }
condition-winded = { effect-winded }
condition-prone = { effect-prone }
condition-bound = { effect-bound }
condition-enchanted = { effect-enchanted }
condition-fortified = { effect-fortified }
condition-fainted = { effect-fainted }

## Cards and sheets

gauge-hp = HP
gauge-mp = MP
gauge-light = 虚
gauge-real = 実
gauge-shock = ショック
holds = { $item }
in-grip = { $item }
slid-to = 射程{ $reach }
under-way-walk = 通常移動中
under-way-sprint = 全力移動中
under-way-creep = 遅速移動中
under-way-jump = 跳躍中
sheet-hp = HP
sheet-max_hp = 最大HP
sheet-mp = MP
sheet-max_mp = 最大MP
sheet-move = 移動
sheet-jump = 跳躍
sheet-armor = 防具
sheet-techniques = 戦法など
sheet-arts = 術と道具
sheet-beast = 獣
cell-reach = 射程 { $value }
cell-attack = 攻撃 { $value }
cell-defend = 防御 { $value }
cell-phases = { $value }フェイズ
cell-count = 残り { $value }
cell-way = { $value ->
        [slash] 斬る
        [thrust] 突く
        [strike] 打つ
       *[sweep] 薙ぐ
    }
cell-power = 威力 { $value }
cell-cap = 最大致傷 { $value }
cell-area = 範囲 { $value }
cell-heals = 回復 { $value }
cell-cost_mp = MP { $value }
cell-protection = 守備値（斬/突/打/薙） { $value }

## Files

kj-error-cost = 「{ $text }」は行動力の消費として読めません（例: 1/1、虚1 実1）。
kj-error-span = 「{ $text }」は範囲として読めません（例: 6-14、1）。
kj-error-same-form = 同じ名前の型が2つあります。
kj-error-unarmed = 格闘（body）と獣の武器は、種類を格闘（kind = "unarmed"）にしてください。ほかの武器には、この種類は使えません。
kj-error-no-room = 全員が立てるだけのスクエアが盤にありません。
kj-warning-no-school = { $name }の術「{ $item }」には系統（school）がないため、道具として扱います。
kj-warning-unskilled = { $name }は{ $score }の術を持っていますが、その技能が0なので成功しません。

## The scores on a sheet

cell-agility = { score-agility } { $value }
cell-strength = { score-strength } { $value }
cell-stamina = { score-stamina } { $value }
cell-intellect = { score-intellect } { $value }
cell-build = { score-build } { $value }
cell-reflexes = { score-reflexes } { $value }
cell-interval = { score-interval } { $value }
cell-light_points = { score-light_points } { $value }
cell-real_points = { score-real_points } { $value }
cell-evasion = { score-evasion } { $value }
cell-magic_evasion = { score-magic_evasion } { $value }
cell-resistance = { score-resistance } { $value }
cell-control = { score-control } { $value }
cell-magic_power = { score-magic_power } { $value }
cell-magic_armor = { score-magic_armor } { $value }
cell-accuracy = { score-accuracy } { $value }
cell-acrobatics = { score-acrobatics } { $value }
cell-stealth = { score-stealth } { $value }
cell-perception = { score-perception } { $value }
cell-feint = { score-feint } { $value }
cell-teamwork = { score-teamwork } { $value }
cell-sorcery = { score-sorcery } { $value }
cell-divine = { score-divine } { $value }
cell-forest = { score-forest } { $value }
cell-ancient = { score-ancient } { $value }
cell-ninjutsu = { score-ninjutsu } { $value }
cell-blade = { score-blade } { $value }
