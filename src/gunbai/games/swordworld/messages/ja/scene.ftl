## Checks

option-skill = { $item }
group-skills = 判定
group-growth = 成長
option-other-check = そのほかの判定
price-check = 2D6{ $bonus }
price-bare = 平目
check-named = { $item }。
check-other = { $level }＋{ $bonus }ボーナスで判定。
check-with-name = { $item }の{ $check }
option-named-check = 判定を GM が振る（鍵開け・捜索など）
option-request-named-check = 判定を振ってもらう（鍵開け・捜索など）
option-request-check = 判定を振ってもらう（技能＋能力値）
param-item = 判定
requested-named-check = { $item }の判定
requested-check = { $skill ->
        [fighter] { skill-fighter }
        [thief] { skill-thief }
        [ranger] { skill-ranger }
        [sorcerer] { skill-sorcerer }
        [shaman] { skill-shaman }
        [priest] { skill-priest }
        [bard] { skill-bard }
        [sage] { skill-sage }
       *[adventurer] { skill-adventurer }
    }＋{ $ability ->
        [dexterity] { ability-dexterity }
        [agility] { ability-agility }
        [intelligence] { ability-intelligence }
        [strength] { ability-strength }
        [life] { ability-life }
       *[mind] { ability-mind }
    }ボーナスの判定

## Other actions

group-care = 手当
group-magic = 魔法
group-readiness = 隊列と装備
option-first-aid = 応急手当
check-first-aid = { $target }に応急手当（目標値 { $number }）。
condition-first-aid-failed = 応急手当に失敗
effect-first-aid-failed = { condition-first-aid-failed }
veto-treated-lately = { $target }への応急手当は失敗したばかり
option-wield = { $item }に持ち替える
plan-wield = { $item }に持ち替える
wielded = { $who }: { $item }に持ち替えた
param-duration = 拡大: 持続時間を何倍にするか
param-sure = 拡大: 回復量を何回振るか（確実化）
param-hours = 進める時間数（0 なら進めない）

## Growth

ask-grow = { $who }はどの技能を伸ばしますか？（経験点 { $has }）
    .pass = 成長を終える
option-grow = { $item } { $before }→{ $after }レベル
price-experience = 経験点 { $cost }
veto-experience = 経験点が足りない（いま { $has }）
veto-dead = 死亡している
gained-level = { $who }: { $item }が{ $level }レベルになった

## Rules

rule-sw-base-skill-checks = 戦闘以外の判定
    .summary = 鍵開けや捜索などは、使える技能のうち最も高いレベルと能力値ボーナスを 2D6 に足す。自分から振るときは達成値だけを出し、成否は GM が決める。どの判定にどの技能を使うかは記憶によるもので、未確認。
rule-sw-base-first-aid = 応急手当
    .summary =
        戦闘の合間に、生命点が 0 以下の仲間を、レンジャー技能と器用度で手当てできる。目標値は { $target } に生命点のマイナス分を足した値で、成功すると生命点が { $restores_to } になる。
        { IF($retry_minutes) }失敗すると、その相手には{ $retry_minutes }分たつまで誰もやり直せない。
    .target = 生命点が 0 のときの目標値
    .restores_to = 成功したあとの生命点
    .retry_minutes = やり直せるまでの時間（分）
rule-sw-base-rest = 休息
    .summary =
        一晩（{ $hours }時間）休むと精神点がすべて戻り、眠るまで続く呪文は切れる。生命点が 1 以上なら目を覚まし、生命点が{ $hp_a_night }点戻る。
        { IF($every_day) }GM が日単位で時間を進めると、1日ごとに一晩休んだものとする。
    .hours = 一晩の休息にかかる時間
    .hp_a_night = 一晩で戻る生命点
    .every_day = 1日過ぎるごとに一晩休む
rule-sw-base-growth = 成長
    .summary = 戦闘の合間に、経験点を払って技能を1レベルずつ上げられる。シートに書かれた攻撃力などの値も、計算上の値と同じだけ上がる。
    .usual_award = GM が与える経験点の初期値
    .fighter = { skill-fighter }の各レベルに必要な経験点
    .thief = { skill-thief }の各レベルに必要な経験点
    .ranger = { skill-ranger }の各レベルに必要な経験点
    .sorcerer = { skill-sorcerer }の各レベルに必要な経験点
    .shaman = { skill-shaman }の各レベルに必要な経験点
    .priest = { skill-priest }の各レベルに必要な経験点
    .bard = { skill-bard }の各レベルに必要な経験点
    .sage = { skill-sage }の各レベルに必要な経験点
