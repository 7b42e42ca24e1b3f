game-swordworld = ソード・ワールドRPG（完全版）
side-party = 冒険者

## Checks

event-check = { $who }: { $what }{ $score }{ $grade ->
        [open] { "" }
       *[other] {" "}→ { $grade }
    }
checked-unseen = { $who }: { $what }{ $grade ->
        [open] { "" }
       *[other] 結果は{ $grade }
    }
grade-double-one = 1ゾロ、自動的失敗
grade-double-six = 6ゾロ、自動的成功
check-attack = { $item }で{ $target }を攻撃。
check-evasion = 回避。
    .success = かわした
    .failure = かわせず命中
check-resistance = 精神抵抗。
    .success = 抵抗した
    .failure = 抵抗できず
check-casting = { $target }に《{ $item }》。
check-song = 呪歌を歌う。
check-death = 生死判定（目標値 { $number }）。
check-called = 判定（目標値 { $number }）。
check-undisclosed = 判定（成否は伏せる）。
verdict = { $who }: 達成値 { $total }、目標値 { $number } で{ $grade }
event-rating = { $who }: { $what }。キーナンバー { $power }{ $critical ->
        [none] { "" }
       *[other] 、C値 { $critical }
    }、出目 { $rolls }{ $criticals ->
        [0] { "" }
       *[other] （{ $criticals }回転）
    } → { $working }
double-one-rating = 1ゾロで効果なし
purpose-attack = 命中判定
purpose-evasion = 回避判定
purpose-resistance = 抵抗ロール
purpose-casting = 魔法の行使
purpose-song = 呪歌
purpose-death = 生死判定
purpose-called = 判定
purpose-attempt = 判定
purpose-spell = 魔法のダメージ
purpose-healing = 回復
purpose-defence = 防御
purpose-harm = 受けるダメージ
purpose-mp = 《{ $item }》の消費精神点

## Terms of a tally

term-rating = 表の値
term-level = { $detail }
term-bonus = { $detail }B
term-points = { $detail }
term-points-less-seven = 固定値{ $detail }−7
term-never-negative = 下限
term-highest-key = 上限
term-lowest-critical = 下限
term-magic-power = 魔力
term-magic-weapon = 魔法の武器
term-stated = シートの値
term-modifier = 修正
term-changed = { $detail }の変化
term-class = { $detail }
term-too-heavy = 重すぎる武器
term-shield = 盾
term-armor = 防御
term-metal-armor = 金属鎧
term-reduction = ダメージ減少
term-into-melee = 乱戦への射撃
term-bow = 弓の必要筋力
term-surprised = 不意打ち
term-prone = 転倒
term-blind = 盲目
term-sprint = 全力移動
term-power-attack = 強打
term-sweep = なぎ払い
term-called-shot = 部位狙い
term-main-hand = 両手同時攻撃・利き腕
term-off-hand = 両手同時攻撃・逆腕
term-full-defence = 防御専念
term-full-resistance = 抵抗専念
term-aiming = 狙撃
term-double-attack = 2回攻撃
term-decoy = 囮
term-gm = GM の修正
term-spell = { $detail }
term-spell-cost = { $detail } →
term-expanded = 拡大
term-resisted = 抵抗された
term-expand-targets = 目標数
term-expand-boost = 達成値
term-expand-sure = 確実化
term-expand-duration = 持続時間
term-expand-range = 距離
points-attack = 攻撃点
points-evasion = 回避点
points-resistance = 精神抵抗値
points-casting = 魔力+7
points-damage = 打撃点
points-defence = 防御点
class-in-hands = { $kind }{ $hands ->
        [2] ・両手
       *[other] { "" }
    }
class-sword = ソード
class-dagger = ダガー
class-staff = スタッフ
class-club = クラブ
class-mace = メイス
class-axe = アックス
class-flail = フレイル
class-war-hammer = ウォーハンマー
class-spear = スピア
class-pole = ポール・ウェポン
class-bow = ボウ
class-unarmed = 素手
class-natural = 体
armor-cloth = クロース
armor-soft-leather = ソフト・レザー
armor-hard-leather = ハード・レザー
armor-chain = チェイン・メイル
armor-plate = プレート・アーマー
skill-adventurer = 冒険者レベル
skill-fighter = ファイター
skill-thief = シーフ
skill-ranger = レンジャー
skill-sorcerer = ソーサラー
skill-shaman = シャーマン
skill-priest = プリースト
skill-bard = バード
skill-sage = セージ
ability-dexterity = 器用度
ability-agility = 敏捷度
ability-intelligence = 知力
ability-strength = 筋力
ability-life = 生命力
ability-mind = 精神力

## Declarations

declared = { $who }の宣言: { $plan }
plan-with = { $action }（{ $options }）
plan-none = 何もしない
plan-attack = { $item }で{ $target }を攻撃
plan-cast = 《{ $item }》→ { $target }
plan-sing = 《{ $item }》を歌う
plan-aim = { $item }で{ $target }を狙う
plan-full-defence = 防御専念
plan-full-resistance = 抵抗専念
plan-stand = 立ち上がる
plan-walk = 通常移動
plan-sprint = 全力移動
plan-change-row = 隊列を変える
plan-wake = { $target }を起こす
plan-flee = 逃げる
plan-attempt = そのほかの行動: { $item }
expansion-boost = 達成値+{ $extra }
expansion-sure = 確実化{ $times }回
expansion-duration = 持続時間{ $times }倍
expansion-range = 距離{ $times }倍
at-rank = 行動順位 { $rank }
habit = 反復中: { $plan }
plan-cast-on-self = 《{ $item }》
at-part = 部位: { $parts }
in-off-hand = 逆腕に{ $item }
unnamed = 未指定
row-front = 前衛
row-back = 後衛
slot-declare = 宣言
slot-act = { $count }
slot-delayed = 最後

## What happens

attack-lost = { $who }: 目標の{ $target }が倒れたか、いなくなったため、攻撃できなかった
out-of-reach = { $who }: { $target }に届かず、攻撃できなかった
helpless = { $who }: 無防備な{ $target }に、{ $item }が自動的に命中
hit-the-part = { $who }: { $target }の「{ $part }」に命中
spared = { $who }: 手加減されたので、命に別状はない
changed-row = { $who }: { $row }に移った
attempted = { $who }: { $text }
rested = { $who }: 一晩休んだ
spell-lost = { $who }: 届く範囲に目標がいないため、《{ $item }》は唱えなかった
too-little-mp = { $who }: 精神点が足りず、《{ $item }》は唱えられなかった
weapon-enchanted = { $who }の{ $item }に魔法がかかった
outmatched = { $who }: 先にかかっていた《{ $item }》のほうが強い
decoyed = { $who }: { $item }で{ $target }に囮攻撃
decoy-hits = { $who }: 無視された囮攻撃が{ $target }に命中
decoy-misses = { $who }: 囮攻撃は{ $target }にかわされた
decoy-alone = { $who }: 同じ敵を攻撃する味方がいないので、宣言をやり直す
routine-broken = { $who }: 同じ行動を続けなかった
kept-the-higher = { $who }: 高いほうの達成値 { $total } を採用
gm-damage = { $who }に { $dice } のダメージ

## Gauges and effects

gauge-hp = 生命点
gauge-mp = 精神点
gauge-experience = 経験点
until-sleep = { $effect }・眠るまで
until-rest = { $effect }・一晩休むまで
condition-nothing = なし
condition-prone = 転倒
condition-blind = 盲目
condition-asleep = 眠り
condition-unconscious = 気絶
condition-drained = 精神点切れで気絶
condition-dead = 死亡
condition-fled = 逃走
condition-aiming = 狙撃
condition-evade-decoy = 囮を回避中
condition-ignore-decoy = 囮を無視
effect-prone = { condition-prone }
effect-blind = { condition-blind }
effect-asleep = { condition-asleep }
effect-unconscious = { condition-unconscious }
effect-drained = { condition-drained }
effect-dead = { condition-dead }
effect-fled = { condition-fled }
effect-evade-decoy = { condition-evade-decoy }
effect-ignore-decoy = { condition-ignore-decoy }
effect-aiming = { $target }を狙撃中（{ $amount }）
effect-song = { $item }
effect-spent = { $item }再使用不可

## Files, and a character's summary

sw-error-abilities-or-monster = キャラクターなら abilities（能力値）を、モンスターなら monster を、どちらか一方だけ書いてください。
sw-warning-armor = { $name }: 必要筋力 { $strength } の{ $kind }は通常の範囲外ですが、そのまま使います。
sw-warning-missile-once = { $name }: { $item }は飛び道具なので、攻撃は1ラウンドに1回です。
sw-warning-heavy-armor = { $name }: 鎧か盾の必要筋力 { $required } が筋力 { $strength } を超えています。本来は装備できません。
sw-warning-heavy-weapon = { $name }: { $item }は重すぎる武器なので、攻撃力が下がります。
sw-warning-thief = { $name }: この鎧や盾ではシーフ技能で戦えません（金属鎧でなく、必要筋力が筋力の半分までのものに限ります）。
sheet-level = レベル
sheet-spells = 独自の呪文
sheet-hp = 生命点
sheet-max_hp = 最大生命点
sheet-mp = 精神点
sheet-max_mp = 最大精神点
sheet-evasion = 回避
sheet-defence = 防御
sheet-life_resistance = 生命抵抗
sheet-mind_resistance = 精神抵抗
sheet-magic_power = 魔力
sheet-experience = 経験点
cell-attack = 攻撃 { $value }
cell-power = 打撃力 { $value }
cell-critical = C値 { $value }
cell-damage = ダメージ +{ $value }
cell-dexterity = { ability-dexterity } { $value }
cell-agility = { ability-agility } { $value }
cell-intelligence = { ability-intelligence } { $value }
cell-strength = { ability-strength } { $value }
cell-life = { ability-life } { $value }
cell-mind = { ability-mind } { $value }
cell-fighter = { skill-fighter } { $value }
cell-thief = { skill-thief } { $value }
cell-ranger = { skill-ranger } { $value }
cell-sorcerer = { skill-sorcerer } { $value }
cell-shaman = { skill-shaman } { $value }
cell-priest = { skill-priest } { $value }
cell-bard = { skill-bard } { $value }
cell-sage = { skill-sage } { $value }
