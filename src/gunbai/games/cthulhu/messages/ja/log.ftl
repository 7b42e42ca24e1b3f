game-cthulhu = クトゥルフ神話TRPG（第6版）
side-party = 探索者

## Checks

event-check = { $who }: { $what }{ $chance } → { $roll ->
        [0] 自動{ $grade }
       *[other] { $roll } { $grade }
    }
checked-unseen = { $who }: { $what }結果は{ $grade }
grade-critical = 決定的成功
grade-special = スペシャル
grade-fumble = 致命的失敗
check-attack = 攻撃
    .wound = { $item }で{ $target }を攻撃。
    .knockout = { $item }で{ $target }にノックアウト攻撃。
    .hold = { $target }に組み付く。
    .disarm = { $target }の武器を奪おうとする。
check-dodge = 回避を試みる。
check-parry = 受け流しを試みる。
check-block = ブロックを試みる。
check-skill = 技能ロール。
check-own-roll = 判定。
check-called = 技能ロール。
check-combined = 組み合わせロール。
check-treatment = { $target }を手当てする。
check-stabilise = { $target }の止血を試みる。
check-quick-draw = 早撃ちを試みる。
check-doing = { $what }。
check-shock = ショックロール。
check-sanity = 正気度ロール。
check-idea = 理解してしまうか。
check-suffocation = 窒息に耐える。
check-concentration = 詠唱を続けられるか。
check-resistance = { $about }（{ $active } 対 { $passive }）。
check-resistance-unseen = { $about }。
contest-grapple = 力比べ
contest-knockout = ダメージと耐久力の対抗
contest-spell = POW の対抗
contest-flight = 逃走の対抗
contest-called = 抵抗ロール

## What a roll is for

purpose-attack = 攻撃
purpose-dodge = 回避
purpose-parry = 受け流し
purpose-block = ブロック
purpose-skill = 技能ロール
purpose-called = 技能ロール
purpose-treatment = 手当て
purpose-shock = ショックロール
purpose-sanity = 正気度ロール
purpose-idea = アイデア
purpose-suffocation = 窒息
purpose-concentration = 詠唱の維持
purpose-resistance = 抵抗ロール
purpose-harm = 受けるダメージ
purpose-armor = 装甲
purpose-strength = 対抗に使う値
purpose-initiative = イニシアチブ
purpose-tiebreak = 同じ DEX の順番決め（低いほうが先）
purpose-duration = 持続ラウンド数
purpose-sanity-loss = 正気度喪失
purpose-suffocation-damage = 窒息のダメージ
purpose-jam = 修理にかかるラウンド数
purpose-hits = 命中した弾数
purpose-healing = 回復量
purpose-months = 続く月数
purpose-tens-of-hours = 続く時間（×10時間）
purpose-symptom = 狂気の症状
purpose-ward = 守りの強さ
purpose-growth = 成長ロール
purpose-gain = 成長量
purpose-mastery = 熟達による正気度の回復

## Terms of a tally

term-rate = 攻撃回数
term-skill = { $detail }
term-sanity = 成功率
term-never-negative = 下限
term-even-odds = 抵抗表
term-difference = 差{ $detail }×5
term-keeper = KP の修正
term-surprised = 不意打ち
term-prone = 転倒
term-damage-bonus = DB
term-impale = 貫通
term-martial = 武道 { $detail } 以下
term-martial-die = 武道 { $detail } 以下
term-weapon-art-die = 武器術 { $detail } 以下
term-martial-grapple = マーシャルアーツ { $detail }
term-point-blank = ゼロ距離 { $detail }m 以内
term-long-range = 遠距離 { $detail }m
term-large-target = 大きな的
term-wild = 乱射
term-burst = 連射{ $detail }発
term-unaimed = 未照準
term-armor = 装甲
term-ward = { $detail }
term-parried = { $detail }で受け流し
term-blocked = ブロック
term-heavy = 強い衝撃
term-resistance = 耐性: { $detail }
term-stand-in = { $detail }で代用
term-main-hand = 二刀流・利き手
term-off-hand = 二刀流・逆手
term-dual-wield = 二刀流
term-repeat = 連続{ $detail }回目
term-repeat-again = 連続使用
term-pace = 移動力{ $detail }
share = { $name }×{ $share }
less = { $skill } { $value }−{ $start }

## What happens

dodged = { $who }: かわした
dodged-one = { $who }: 最初の1発はかわした
parried = { $who }: 受け流した
drew = { $who }: { $item }を構えた
unsheathed = { $who }: { $item }を抜き放った
too-slow = { $who }: 間に合わず、撃てなかった
dropped = { $who }: { $item }が手を離れ、足元に落ちた
sheathed = { $who }: { $item }を鞘に納めた
impaled = { $who }: 貫通！
bane = { $who }: { $name }が弱点。耐性が効かない
not-impaled = { $who }: 急所を突いたが、{ $target }には貫通が効かない
stuck = { $who }: { $item }が{ $target }に刺さったまま抜けない
knockout-damage = { $who }: ノックアウトなので、ダメージは { $full } の 1/{ $divisor }
followed-up = { $who }: { $target }に頭突きで追撃
worn = { $who }: { $item }の耐久力は残り { $left }
broke = { $who }: { $item }が壊れた
jammed = { $who }: { $item }が弾詰まり（故障ナンバー { $number }）
misfired = { $who }: { $item }は不発（故障ナンバー { $number }）
unjamming = { $who }: { $item }を修理中（あと{ $left }ラウンド）
unjammed = { $who }: { $item }が直った
reloading = { $who }: { $item }の弾帯を交換中
reloaded = { $who }: { $item }に{ $count }発装填（残弾 { $ammo }）
worked-bolt = { $who }: { $item }のボルトを引き、次弾を送った
runs = { $who }: 逃げ出そうとする
bars = { $who }: { $target }の行く手を阻む
cut-off = { $who }: { $target }に回り込まれ、逃げられない
waited-out = { $who }: 標準アクションを1つ捨てて、最後まで様子を見る
gave-way = { $who }: 同時に待っていた相手を先に動かす
shouted = { $who }: 声を上げた { $text }
improvised = { $who }: { $text }
something = とっさの行動
healing-capped = { $who }: 回復はその傷の分（{ $most }）まで
bleeding = { $who }: 瀕死のまま、血が失われていく
treatment-broken = { $who }: 手当てが中断された
saw-horror = { $who }: { $name }を目撃した（正気度喪失 { $loss }）
lost-a-fifth = { $who }: 短い間に正気度 { $before } のうち { $lost } を失った
long-bout = { $who }: 狂気は{ $hours }時間続く
insight = { $who }: クトゥルフ神話技能が { $gain } 増えて { $now } になった（最大正気度 { $most }）
recalled = { $who }: クトゥルフ神話 { $value } の知識をたぐる（自動成功）
understood = { $who }: 理解した。{ $text }
substitute-allowed = { $who }: { $item }を{ $skill }で代用できることになった
substitute-refused = { $who }: { $item }を{ $skill }で代用することは認められなかった
cast = { $who }: { $target }に《{ $item }》が発動
    .unaimed = { $who }: 《{ $item }》が発動
spell-lost = { $who }: { $target }に届かず、《{ $item }》は不発
    .unaimed = { $who }: 届く範囲に誰もおらず、《{ $item }》は不発
chant-broken = { $who }: 《{ $item }》の詠唱が途切れた
chant-counts = { $who }: イニシアチブ { $start } −{ $counts }(詠唱時間) = { $end } で発動する
chant-carries = { $who }: イニシアチブ { $start } から詠唱時間 { $counts }。残り { $left } は次のラウンドへ
growth-roll = { $who }: { $skill } { $value } の成長ロール → { $roll } { $grew ->
        [yes] 成長
       *[no] 成長せず
    }
grew = { $who }: { $skill } { $before } → { $after }
no-experience = { $who }: 経験チェックの付いた技能はない
gm-damage = { $who }に { $dice } のダメージ

## Gauges, gear and the agenda

gauge-hp = HP
gauge-mp = MP
gauge-san = SAN
gauge-nonlethal = 非致傷
gauge-initiative = イニシアチブ
gauge-growth_points = 成長点
gear-hand = { $item }
gear-loaded = { $item }（残り{ $ammo }）
gear-empty = { $item }（残り0）
gear-sheathed = { $item }（納刀）
gear-dropped = { $item }（足元）
gear-stuck = { $item }（刺さったまま）
gear-jammed = { $item }（弾詰まり）
gear-broken = { $item }（破損）
slot-turn = { $count }
slot-declare = 宣言
ask-declaration = { $who }: このラウンドの行動を宣言してください
declared = { $who }の宣言: { $what }
    .aimed = { $who }の宣言: { $what } → { $target }
    .nothing = { $who }の宣言: 何もしない
declaration-lapses = { $who }は宣言した行動ができなくなり、選び直す
veto-turn-lost = この手番を失っている
slot-preemptive = 先制
slot-first-shot = 先制
slot-late-shot = 射撃{ $count }
slot-careful-shot = 射撃{ $count }
slot-spell = 発動{ $count }

## Effects

until-turn-end = { $effect }・あと{ $left }ラウンド
until-turn-start = { $effect }・{ $left ->
        [1] 次の手番まで
       *[other] { $left }ラウンド後の手番まで
    }
condition-prone = 転倒
condition-stunned = スタン
condition-fainted = 気絶
condition-knocked-out = ノックアウト
condition-unconscious = 意識不明
condition-dying = 瀕死
condition-stable = 止血済み
condition-dead = 死亡
condition-fled = 逃走
condition-insane = 狂気
condition-collapsed = 狂気による失神
condition-indefinite = 不定の狂気
condition-mindless = 永久的狂気
condition-held = 組み付かれている
condition-pinned = 抑え込まれている
condition-choking = 首を絞められている
condition-aimed = 照準
condition-careful-shot = 慎重に照準中
condition-chanting = 詠唱中
condition-warded = 守りの呪文
condition-treating = 手当て中
effect-prone = { condition-prone }
effect-stunned = { condition-stunned }
effect-fainted = { condition-fainted }
effect-knocked-out = { condition-knocked-out }
effect-unconscious = { condition-unconscious }
effect-dying = { condition-dying }
effect-stable = { condition-stable }
effect-dead = { condition-dead }
effect-fled = { condition-fled }
effect-mindless = { condition-mindless }
effect-held = { condition-held }
effect-pinned = { condition-pinned }
effect-choking = { condition-choking }
effect-careful-shot = { condition-careful-shot }
effect-aimed = { $item }で照準
effect-insane = 狂気: { symptom }
effect-collapsed = 狂気: { symptom }
effect-indefinite = { $amount ->
        [0] 不定の狂気
       *[other] 不定の狂気（{ $amount }か月）
    }
effect-holding = { $target }に組み付き中
effect-pinning = 抑え込み中
effect-strangling = 絞め技中
effect-late-shot = 射撃待ち
effect-cycling = { $item }の次弾を準備中
effect-watching = 受け流し: { $target }
effect-roused = 意識を保っている
effect-chanting = 《{ $item }》を詠唱中
effect-warded = 《{ $item }》{ $amount }点
effect-treating = { $target }を手当て中（{ $item }）
symptom-1 = 失神
symptom-2 = パニックで逃げ出す
symptom-3 = 感情の爆発
symptom-4 = 止まらないうわごと
symptom-5 = 恐怖で動けない
symptom-6 = 見境のない殺意
symptom-7 = 幻覚
symptom-8 = 人まねを繰り返す
symptom-9 = 異常な食欲
symptom-10 = 放心
symptom = { $amount ->
        [1] { symptom-1 }
        [2] { symptom-2 }
        [3] { symptom-3 }
        [4] { symptom-4 }
        [5] { symptom-5 }
        [6] { symptom-6 }
        [7] { symptom-7 }
        [8] { symptom-8 }
        [9] { symptom-9 }
        [10] { symptom-10 }
       *[other] 錯乱
    }

## Files

coc-error-sanity-loss = 「{ $text }」は正気度喪失として読めません（例: 1/1D6）。
coc-error-same-name = 「{ $name }」が2つあります。「{ $name }（左）」のように名前を変え、like = "{ $name }" を添えてください。
coc-error-seventh-edition = 第7版（新クトゥルフ神話TRPG）のシートのようです。軍配が扱うのは第6版です。
coc-error-no-sanity = { $who }には正気度がありません。
coc-error-cannot-grow = { $skill }は成長点では伸ばせません。
coc-warning-skill = { $name }: 「{ $word }」を独自の技能として読みました。「{ $guess }」の書き間違いではありませんか？
coc-warning-no-chance = { $name }: { $item }の成功率がわからないので、初期値を使います。chance を書くか、技能「{ $skill }」を加えてください。
coc-warning-two-values = { $name }: { $skill }の値が2通りあるので、{ $value } を使います。
coc-warning-sanity = { $name }: 正気度 { $value } は最大正気度 { $most } を超えているので、{ $most } にします。
coc-warning-seventh-edition = { $name }: 能力値が第7版の値に見えます。第6版では5で割った値を使います。
coc-warning-budo = { $name }: 「{ $word }」は立ち技か組み技かわからないので、戦闘では働きません。「武道（立ち技）」か「武道（組み技）」と書いてください。

## A character's summary

sheet-hp = HP
sheet-max_hp = 最大 HP
sheet-mp = MP
sheet-max_mp = 最大 MP
sheet-san = SAN
sheet-damage_bonus = DB
sheet-armor = 装甲
sheet-move = 移動力
sheet-sanity_loss = 正気度喪失
sheet-spells = 呪文
cell-chance = { $value }%
cell-damage = { $value }
