## What a technique, a spell or an item does

use-and-details = { $use }。{ $details }
technique-form = 威力{ $power }の{ $way }攻撃
technique-as-attack = 宣言した攻撃に加える
technique-as-guard = 接近戦の攻撃を防ぐ。成功すれば無傷
technique-as-weapon-guard = 武器防御として受ける。成功すれば無傷
technique-as-shield-guard = 楯防御として受ける。成功すればダメージが減る
art-at-foe = 敵1体に（射程{ $reach }）
art-at-friend = 味方1人に（射程{ $reach }）
art-at-self = 自分に
art-at-area = 狙った所の周囲{ $area }スクエアに（射程{ $reach }）
with-accuracy = 命中{ SIGN($amount) }
with-chance = 判定{ SIGN($amount) }
with-lethality = 殺傷力{ SIGN($amount) }%
with-pierce = 防具を{ $amount }点まで無視
with-cushion = 受けきれなくてもダメージ-{ $amount }
with-condition = 抵抗されなければ「{ $state }」にする
with-power = 威力{ $power }{ $item ->
        [none] { "" }
       *[other] （{ $item }）
    }
with-healing = HPを{ $power }回復
with-enchanted = { $phases }フェイズの間、武器を魔法の武器にする
with-fortified = { $phases }フェイズの間、物理ダメージを減らす
with-vanish = 敵の前から姿を消す
with-traits = 固有の効果がある（詳細はカードに）
