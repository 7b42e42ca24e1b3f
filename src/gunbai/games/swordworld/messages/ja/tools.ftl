# What each of the GM's tools does, and the words by which a search finds it besides its label.

tool-named-check = 判定の名前を選ぶと、技能と能力値は自動で決まります
    .words = はんてい ロール チェック かぎあけ そうさく 抵抗 ていこう
