## Questions. `.pass` is the label for doing nothing.

ask-declare = { $who }の行動宣言（{ $draft }）
    .pass = 何もしない
no-options = オプションなし
ask-decoy = { $who }は{ $target }の囮攻撃をどうしますか？ 回避すると、このラウンド中、後続の攻撃は命中+{ $bonus }
ask-retry = { $who }の{ $purpose }は{ $known ->
        [yes] 失敗です
       *[no] 達成値 { $total } でした
    }。やり直しますか？
    .pass = やり直さない
ask-resist = { $who }は{ $target }の《{ $item }》に抵抗しますか？
    .pass = 受け入れる
ask-called-shot = { $who }の攻撃が{ $target }の「{ $part }」に当たりました。どんな効果がありますか？
ask-stunt = { $who }の{ $target }への{ $stunt }に、どんな修正を付けますか？
ask-attempt = { $who }の行動「{ $text }」を判定しますか？
    .pass = 判定しない
ask-same-action = { $who }の「{ $plan }」を、前と同じ行動と認めますか？
ask-award = { $who }に経験点をいくつ与えますか？
ask-rest = { $who }は次の戦闘までに一晩休めますか？

## Actions. An `.effect` says what one does, and may quote the settings of the rule that offers it.

option-attack = { $item }で攻撃
option-cast = 《{ $item }》
option-sing = 呪歌《{ $item }》
option-aim = { $item }で狙いをつける（狙撃）
    .short = 狙撃
    .effect = 1ラウンドごとに、次の射撃の攻撃力 { SIGN($attack) }、C値 { SIGN($critical) }（{ $most_rounds }ラウンドまで）
option-full-defence = 防御専念
    .short = 防御専念
    .effect = 何もせず、攻撃をかわすことに集中する
option-full-resistance = 抵抗専念
    .short = 抵抗専念
    .effect = 何もせず、魔法に耐えることに集中する
option-stand = 立ち上がる
option-walk = 通常移動
    .effect = 敏捷度と同じ距離（m）まで動く
option-sprint = 全力移動
    .effect = 敏捷度の{ $sprint_factor }倍の距離（m）まで動く
option-change-row = 隊列を変える（前衛・後衛）
    .effect = 前衛がいる間、後衛には近接攻撃が届かない
option-wake = 眠っている仲間を起こす
option-flee = 逃げる
option-attempt = そのほかの行動（GM が判定）

## What can be added to a declaration. `.short` names it there, and `.effect` says what it does.

option-double = ＋2回攻撃（同じ相手）
    .short = 2回攻撃
    .effect = それぞれ攻撃力 { $attack }、追加ダメージ { $damage }
option-double-split = ＋2回攻撃（別々の相手）
    .short = 2回攻撃
    .effect = それぞれ攻撃力 { $attack }、追加ダメージ { $damage }
option-decoy = ＋囮攻撃
    .short = 囮攻撃
    .effect = 回避されれば、あとの味方が命中+{ $bonus }。無視されれば命中
option-power-hit = ＋強打（命中）
    .short = 強打・命中
    .effect = 攻撃力 +{ $attack }、回避力 { $evasion }
option-power-damage = ＋強打（ダメージ）
    .short = 強打・ダメージ
    .effect = 追加ダメージ +{ $damage }、回避力 { $evasion }
option-power-critical = ＋強打（クリティカル）
    .short = 強打・クリティカル
    .effect = C値 { $critical }、回避力 { $evasion }
option-sweep = ＋なぎ払い
    .short = なぎ払い
    .effect = { $targets }体まで、回避力 { $evasion }
option-called-shot = ＋部位狙い
    .short = 部位狙い
    .effect = 攻撃力 { $attack }。効果は GM が決める
option-two-weapons = ＋両手同時攻撃
    .short = 両手同時攻撃
    .effect = 利き腕 { $main_hand }、逆腕 { $off_hand }
option-pulled-blow = ＋手加減
    .short = 手加減
    .effect = 倒しても死なせない
option-stunt = ＋突撃・組み合いなど
    .short = 特殊な攻撃
    .effect = 修正は GM が決める
option-delay = ＋行動を遅らせる
    .short = 行動を遅らせる
    .effect = 全員のあとに動く
option-choose-rank = ＋行動順位を選ぶ
    .effect = 敏捷度までの好きな順位で動く
option-step = ＋少しだけ動く
    .effect = 行動の前に { $step }m まで動く
option-expand-boost = ＋拡大: 達成値
    .effect = 精神点を余分に払い、抵抗されにくくする
option-expand-sure = ＋拡大: 確実化
    .effect = 精神点を余分に払い、ダメージや回復を何度か振ってよい目を使う
option-expand-duration = ＋拡大: 持続時間
    .effect = 精神点を余分に払い、効果を長くする
option-expand-range = ＋拡大: 距離
    .effect = 精神点を余分に払い、遠くまで届かせる
option-start-over = オプションを外して選び直す

## Other options

option-evade-decoy = 回避する（囮は外れる）
option-ignore-decoy = 無視する（囮は命中する）
option-retry = 《{ $item }》でやり直す
option-resist = 抵抗する
option-rule-on = 判定を決める
option-award = 経験点を与える
option-check = 判定を GM が振る（技能＋能力値）
option-rest = 一晩休ませる
order-decoy-evade-decoy = 囮は必ず回避する
order-decoy-ignore-decoy = 囮は必ず無視する
order-retry-retry = できるなら必ずやり直す
order-retry-pass = やり直さない

## Blanks

param-second_target = 2回目の目標
param-off_hand = 逆腕の武器
param-part = 狙う部位
param-second_part = 2回目に狙う部位
param-stunt = 種類
param-rank = 行動順位
param-extra = 達成値をいくつ上げるか
param-times = 何倍にするか
param-attack = 攻撃力の修正
param-damage = ダメージの修正
param-extra_damage = 追加のダメージ
param-skill = 技能
param-ability = 能力値
param-number = 目標値
param-disclosed = 成否を伝えるか
param-amount = 量
param-harm = ダメージの種類
param-points = 経験点
harm-blow = 打撃（鎧が有効）
harm-spell = 魔法（ダメージ減少のみ）
harm-raw = そのまま
stunt-charge = 突撃
stunt-wrestle = 組み合い
stunt-entangle = 絡み取り
stunt-volley = 複数投擲

## Consequences

then-evasion = このラウンドは回避力 { $bonus }
then-resistance = このラウンドは精神抵抗力 { $bonus }
then-mp = 精神点 { $cost }
then-drained = 精神点が尽きて気絶します
then-decoy = 命中+{ $bonus } が付くのは、自分よりあとに動く味方だけ
then-keeps-blessing = 目標を{ $target }から変えなければ《{ $item }》が続きます
then-ends-blessing = 《{ $item }》が解けます
then-decoy-helps-nobody = 自分よりあとに攻撃する味方がいないので、命中+{ $bonus } は誰にも付きません

## Why not

veto-out = 戦闘不能
veto-surprised = 不意を打たれている
veto-in-back-row = 後衛からは近接攻撃が届かない
veto-screened = { $target }は前衛に守られている
veto-engaged = 接敵しているので撃てない
veto-closes-by-itself = この行動は目標まで自動で移動する
veto-needs-an-attack = 付けたオプションは攻撃にしか使えない
veto-fighters-only = ファイター技能が必要
veto-melee-only = 飛び道具ではできない
veto-one-power-attack = 強打の効果は1つだけ選ぶ
veto-two-handed-only = 両手で使う武器が必要
veto-two-light-weapons = 片手の近接武器が2つ必要
veto-blunt-only = 刃のない武器が必要
veto-unbalanced = バランスの悪い武器ではできない
veto-not-with-two-weapons = 両手同時攻撃とは併用できない
veto-not-with-called-shot = 部位狙いとは併用できない
veto-no-other-option = ほかの戦闘オプションとは併用できない
veto-one-target-only = 部位狙いと併用できるのは、同じ相手を狙うときだけ
veto-lone-foe = 相手が1体しかいない
veto-too-heavy = 重すぎる武器ではできない
veto-no-ally-attacks = 同じ敵を（囮以外で）攻撃する味方がいない
veto-no-such-expansion = { $way }は拡大できない
veto-no-mp = 精神点が足りない
veto-sorcerers-armor = ソフト・レザーより重い鎧では唱えられない
veto-shamans-armor = 鉄の鎧では唱えられない
veto-no-flame = 近くに火がない（たいまつなどの火を持った参加者が必要）
veto-other-deity = { $name }の司祭にしか使えない
veto-in-force = 《{ $item }》がかかっている
veto-spent = 《{ $item }》を使ったので、一晩休むまで唱えられない
