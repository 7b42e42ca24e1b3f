# What each of the GM's tools does, and the words by which a search finds it besides its label.

tool-modify = 次の1回だけ、成功率を上げ下げします
    .words = しゅうせい はんてい 補正 ほせい ボーナス ペナルティ
tool-place = 移動のルールによらず、好きなスクエアへ動かします
    .words = おきなおす 移動 いどう 動かす うごかす 位置 いち 配置 はいち コマ 駒 マス
tool-face = 行動を使わずに、向きだけを変えます
    .words = むき 方向 ほうこう 回転 かいてん 振り向く ふりむく
tool-conceal = 相手側の盤面とカードから消えます
    .words = かくす 隠れる かくれる 隠密 おんみつ 潜伏 せんぷく 透明 とうめい
tool-expose = 隠れている者を、相手側にも見えるようにします
    .words = すがた みせる 発見 はっけん 現れる あらわれる 公開 こうかい
tool-ambush = 既製のキャラクターを、隠れた状態で加えます
    .words = ふくへい ついか 奇襲 きしゅう 不意打ち ふいうち 敵 てき 増援 ぞうえん
