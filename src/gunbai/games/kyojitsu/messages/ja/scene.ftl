## Actions and the GM's calls

option-skill = { $item }
group-skills = 判定
group-growth = 成長
price-chance = { $chance }%
requested-check = { $score ->
        [agility] { score-agility }
        [strength] { score-strength }
        [stamina] { score-stamina }
        [intellect] { score-intellect }
        [evasion] { score-evasion }
        [magic_evasion] { score-magic_evasion }
        [resistance] { score-resistance }
        [control] { score-control }
        [accuracy] { score-accuracy }
        [acrobatics] { score-acrobatics }
        [stealth] { score-stealth }
        [perception] { score-perception }
        [feint] { score-feint }
        [teamwork] { score-teamwork }
        [sorcery] { score-sorcery }
        [divine] { score-divine }
        [forest] { score-forest }
        [ancient] { score-ancient }
        [ninjutsu] { score-ninjutsu }
       *[blade] { score-blade }
    }の判定
option-get-up = 体勢を立て直す
option-rest = 一晩休ませる
param-hours = 進める時間数（0 なら進めない）
rested = { $who }: 一晩休んだ
kj-error-no-board = 場面には盤がありません。位置は、戦闘が始まってから変えてください。

## Growth

option-award = 経験点を与える
param-points = 経験点
gauge-experience = 経験点
sheet-experience = 経験点
field-experience = 経験点
ask-award = { $who }に経験点をいくつ与えますか？
ask-grow = { $who }はどの技能を伸ばしますか？（経験点 { $has }）
    .pass = 成長を終える
option-grow = { $item } { $before }→{ $after }
price-experience = 経験点 { $cost }
veto-experience = 経験点が足りない（いま { $has }）
raised-skill = { $who }: { $item }が { $value } になった

## Rules

rule-kj-base-scene-checks = 戦闘の合間の判定
    .summary = 戦闘の合間には、能力値や技能でいつでも判定できる。味方への術、道具、武具の準備、弓や弩の準備は、行動力もフェイズも使わずその場で済む。（軍配による補完）
rule-kj-base-recovery = 時間による回復
    .summary =
        1フェイズは1秒と数える。ショックは1分ごとに { $shock_a_minute } 減る。時計が1時間を刻むごとに、MPが最大値の{ $mp_an_hour }%戻り、昏倒から覚める。
        一晩（{ $hours }時間）休むと、ショックが消え、MPがすべて戻り、HPが最大値の{ $hp_a_night }%戻る。端数は切り上げる。
        { IF($every_day) }GM が日単位で時間を進めると、1日ごとに一晩休んだものとする。
        （軍配による補完）
    .shock_a_minute = 1分で減るショック
    .mp_an_hour = 1時間で戻るMP（最大値の%）
    .hours = 一晩の休息にかかる時間
    .hp_a_night = 一晩で戻るHP（最大値の%）
    .every_day = 1日過ぎるごとに一晩休む
rule-kj-base-growth = 成長
    .summary = GM から与えられた経験点を { $cost } 払うごとに、技能を1つ { $step } 上げられる。上限は { $highest }。（軍配による補完）
    .usual_award = GM が与える経験点の初期値
    .cost = 1回の成長に払う経験点
    .step = 1回の成長で上がる値
    .highest = 成長で届く上限
