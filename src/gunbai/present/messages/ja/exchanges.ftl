## An exchange: one action with all that followed from it

exchange-needed = /{ $number }
exchange-critical = クリティカル
exchange-fumble = 効果なし
exchange-ended = { $effect }・解除
exchange-others = ほか{ $count }人
exchange-more-lines = ほか{ $count }行
exchange-skip = スキップ { $count }
catch-up = 前回の選択のあと、あなたに起きたこと
    .you = あなた
    .count = { $count }件を見る
    .unchanged = 変わりなし
    .nothing = 何も起きていません。
