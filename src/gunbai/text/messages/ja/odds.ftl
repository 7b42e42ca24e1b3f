help-odds = 3D6、"CCB<=60"、K20+5@9 などのダイスコマンドの確率を、厳密に計算します。

odds-summary = 期待値 { $mean }、標準偏差 { $deviation }、最小 { $low }、最大 { $high }
    .cut = 期待値 { $mean }、標準偏差 { $deviation }、最小 { $low }、上限なし
odds-success = 成功
odds-failure = 失敗
odds-critical = クリティカル
odds-fumble = ファンブル
odds-verdict = 結果
odds-total = 値
odds-chance = 確率
odds-at-least = これ以上
odds-range = { $low }〜{ $high }
    .open = { $low }〜
odds-more-verdicts = ほか { $count } 通り（--json ですべて表示します）
odds-no-total = 値の出ない結果（{ $chance }）は、0 として期待値に含めています。
odds-each-repeat = 繰り返しのうち、1回分の確率です。
odds-cut = 振り足しは、残りの確率が 1 兆分の 1 を下回るところまで計算しています。

error-odds-none = このコマンドには確率がありません。結果はいつも「{ $answer }」です。
error-odds-too-many = 場合の数が多すぎて、厳密に計算できません（上限は { $limit } ステップ）。ダイスの個数か面数を減らしてください。
error-odds-too-large = 値が大きすぎて、確率を計算できません（{ $limit } まで）。
