# Words for counting deeds, rolling twice and lifting bans. A label here is also a spelling in users' files.
reads-earlier = このラウンドのこれまでの「{ $kind }」の回数
about-reads-earlier = 今回の分は数えません。1回目のときは0です。1回ごとに-10なら「引く」に「{ $value }×10」、1回ごとに半分なら「掛ける」に「累乗(1/2, { $value })」。
reads-nth = このラウンドで何回目の「{ $kind }」か
about-reads-nth = 1回目なら1、2回目なら2。「2回目から」は「2以上」です。2回目は1/2、3回目は1/3なら「掛ける」に「1/{ $value }」。
reads-nth-compared = このラウンドで{ $how ->
        [ge] { $value }回目以降
        [le] { $value }回目まで
       *[eq] { $value }回目
    }の「{ $kind }」
reads-repeated-factor = { $right }だけ繰り返し{ $left }
reads-later-add = { $moment }に{ $value }を足す
reads-later-subtract = { $moment }から{ $value }を引く
reads-power = （{ $left }）の（{ $right }）乗
reads-attack-answered = 受ける攻撃が{ $result }

verb-roll_twice = 2回振る
    .reads = ダイスを2回振って{ $value }を使う
about-verb-roll_twice = この量のダイスを2回振り、大きい方か小さい方を使います。
also-verb-roll_twice = 有利 不利 高い方 低い方 大きい方 小さい方 二回
keep-higher = 大きい方
keep-lower = 小さい方
takes-keep = どちらか
verb-only_largest = 累積しない
    .reads = 足し引きする{ $value }は、最も大きい1つだけを適用する
about-verb-only_largest = ペナルティ（またはボーナス）がいくつあっても、最も大きい1つだけにします。何倍かにする修正と、判定を求めるときに GM が付けた修正は、そのままです。
also-verb-only_largest = 重複 重ならない 最大 ペナルティ ボーナス 修正
sign-penalty = ペナルティ
sign-bonus = ボーナス
takes-sign = どちらか

despite-limits = 回数の制限
    .about = 1ラウンドに何回でもできるようにします。ほかの理由による禁止と、行動の消費はそのままです。
despite-any-rule = どのルールでも
    .about = 回数の制限も含めて、用意されたルールの禁止をすべて解きます。気絶やスタンなどで動けないときと、行動が残っていないときは、できないままです。
reads-unlimited = 回数の制限なく{ $what }
reads-despite-any = 動けるかぎり、どのルールの禁止にもかかわらず{ $what }
flaw-no-limit = この行動には、なくせる回数の制限がありません。ほかの禁止を解くなら、「無視するルール」に「{ $any }」か、そのルールを選んでください。
flaw-never-forbids = 「{ $rule }」が{ $kind }を禁止することはありません。回数の制限をなくすなら「無視するルール」を空に、すべての禁止を解くなら「{ $any }」にしてください。
flaw-say-instead = このロールに「{ $word }」はありません。同じ出目を調べるには、条件を「{ $flag }」にしてください。
already-rolled = 「{ $word }」はもう振られているので、ここで引くと別のダイスを振ってしまいます。その分をなくすなら、タイミングを「{ $moment }」にして引いてください。
    .one-die = 「{ $word }」を引くと、別のダイスを振ってしまいます。{ $whole }なら、まるごと取り除けます。別に振って引くなら、1D4 のように書いてください。
already-the-base = 基準値はもともと「{ $word }」なので、何も変わりません。{ $others }をなくすなら、「{ verb-subtract }」でそれを引いてください。
