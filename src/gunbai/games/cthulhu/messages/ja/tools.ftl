# What each of the GM's tools does, and the words by which a search finds it besides its label.

tool-san = 正気度の減少と、狂気まで処理します
    .words = SANチェック SAN値 SANC さんち しょうきど 発狂 はっきょう 狂気 きょうき
tool-combined = 1回のロールを、2つの技能と比べます
    .words = くみあわせ 技能 ぎのう 判定 はんてい CBR
tool-contest = 能動側と受動側の値から、成功率を出して振ります
    .words = ていこう 対抗 たいこう 判定 はんてい 毒 どく POT RES
tool-improvise = ルールにない行動の、技能と効果をその場で決めます
    .words = そっきょう アドリブ はんてい 提案 ていあん
