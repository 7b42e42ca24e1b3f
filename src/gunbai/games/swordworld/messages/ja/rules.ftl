# Each rule's name, with its summary and a line for each parameter. A summary's line is left out
# when it speaks of something that isn't in force: see engine/reference.py. A summary's line is left out
# when it speaks of something that isn't in force: see engine/reference.py.

## Parameters that spells share

setting-name = 表示する名前
setting-school = 行使に使う技能
setting-level = 呪文レベル
setting-cost = 基本消費精神力
setting-range = 距離（m）
setting-rounds = 持続ラウンド数
setting-power = 打撃力
setting-when_resisted = 抵抗されたときの打撃力の修正
setting-radius = 半径（m）
setting-catches = 位置のない戦闘で巻き込める人数
setting-evasion = 回避力の修正
setting-attack = 攻撃力の修正
setting-damage = 追加ダメージの修正
setting-critical = クリティカル値の修正
setting-resistance = 精神抵抗力の修正

## The add-on rules

rule-sw-double-attack = 2回攻撃
    .summary =
        ファイターが近接武器で続けて2回攻撃する。目標は宣言のときに決め、どちらも攻撃力に { SIGN($attack) }、追加ダメージに { SIGN($damage) }。バランスの悪い武器では使えず、ほかの戦闘オプションとも併用できない。
        { IF($with_two_weapons) }ただし両手同時攻撃とは併用でき、利き腕が2回攻撃する。
    .with_two_weapons = 両手同時攻撃と併用できる（利き腕が2回）
rule-sw-double-attack-called-shot = 2回攻撃と部位狙い
    .summary = 相手が1体なら、2回攻撃に部位狙いを重ねられる。部位は別々でもよく、ペナルティは両方受ける。
rule-sw-decoy-attack = 囮攻撃
    .summary =
        味方と同じ敵に仕掛ける。敵が回避を選べば囮は外れるが、そのラウンドの間、後続の攻撃の命中に { SIGN($bonus) }。敵が無視を選べば、囮はロールなしで命中する。敵の選択はそのラウンドの囮すべてに及ぶ。必要筋力に足りない武器では行えず、
        { IF($sw-base-two-weapons) }両手同時攻撃を除いて、
        ほかのオプションとも併用できない。
    .bonus = 後続の攻撃の命中ボーナス
    .decoys_count_as_attacks = 味方の囮攻撃も「同じ敵への攻撃」に数える
rule-sw-decoy-judgement = 囮への対処の目安
    .summary = NPC が囮にどう応じるかは GM が決める。目安として、知能が人間並み以上の者は、レベルの差が { $levels_below } を超える格下の囮を無視する。
    .levels_below = レベル差がこの値を超える格下の囮を無視する
rule-sw-steady-action = 反復の加護（仮称）
    .summary = かけられたあとの最初の行動を繰り返す間、自発的な成功ロールに { SIGN($bonus) }。目標、武器、タイミング、オプションのどれかを変えると解ける。回避と抵抗には効かない。
    .bonus = 成功ロールのボーナス
    .title = { $name }
rule-sw-steady-defence = 専念への加護
    .summary =
        { IF($sw-base-full-defence) }防御専念を続ける間は、《{ $sw-steady-action }》が回避にも効く。
        { IF($sw-base-full-resistance) }抵抗専念を続ける間は、《{ $sw-steady-action }》が抵抗にも効く。
rule-sw-sure-hands = シュアー・ハンズ
    .summary =
        術者は眠るまでに1回、器用度を使う判定の失敗を振り直せる。
        { IF($covers_unskilled) }技能なし（平目）の判定でもよい。
        { UNLESS($covers_unskilled) }技能なし（平目）の判定には使えない。
        成否が伏せられていればいつでも振り直せ、高いほうを使う。振り直しを使うと、一晩休むまで唱えられない。使わないまま眠って切れたときは、すぐに唱え直せる。
    .covers_unskilled = 技能なし（平目）の器用度の判定にも使える
rule-sw-second-chance = セカンド・チャンス
    .summary =
        術者は眠るまでに1回、回避、抵抗、行使を含むどの成功ロールでも、失敗を振り直せる。
        { IF($sw-base-life-and-death) }生死判定にも使える。
        成否が伏せられていればいつでも振り直せ、高いほうを使う。レーティング表には使えない。呪文の行使は、1ゾロか全員に抵抗されたときを失敗とする。振り直しを使うと、一晩休むまで唱えられない。
rule-sw-retry-exclusion = 振り直しの呪文は1つだけ
    .summary = シュアー・ハンズとセカンド・チャンスは、片方がかかっている間も、使ったあと一晩休むまでも、もう片方を唱えられない。
rule-sw-ensemble = 連携の調べ（仮称）
    .summary = 10人までの目標が、宣言のときに 0 から現在の敏捷度までの好きな行動順位を選べる。敏捷度ボーナスは変わらない。目標数は10人単位で拡大し、抵抗した者にだけ効かない。
    .deity = この呪文を授ける神（信仰する神が未記入の司祭も使える）
    .ask_everyone = 味方にも毎回、抵抗するか尋ねる
    .title = { $name }
rule-sw-ensemble-over-march = 連携の調べはマーチに勝る
    .summary = 《{ $sw-ensemble }》は目標のマーチを打ち消し、以後も寄せ付けない。抵抗に成功した者はマーチを保つ。
    .title = { $sw-ensemble }はマーチに勝る

## The base game

rule-sw-base-checks = 成功ロール
    .summary = 2D6 に技能レベルと能力値ボーナスを足す。技能がなければ出目だけ。1ゾロは必ず失敗して経験点が{ $experience }点入り、6ゾロは必ず成功する。互いに振って同点なら受け側の勝ち。
    .experience = 1ゾロの経験点
rule-sw-base-monsters = モンスターの固定値
    .summary =
        { UNLESS($roll_dice) }モンスターは振らずに固定値を使い、同点なら振った側が勝つ。モンスターどうしでは仕掛けた側が振る。
        { IF($roll_dice) }モンスターも、固定値−7 に 2D6 を足して振る。
        { UNLESS($roll_dice) }{ IF($spells_win_ties) }呪文も、同点ならモンスターの抵抗を破る。
        { UNLESS($roll_dice) }{ UNLESS($spells_win_ties) }ただし呪文は、同点ではモンスターの抵抗を破れない。
    .roll_dice = モンスターも固定値−7 に 2D6 を足して振る
    .spells_win_ties = 呪文も同点なら抵抗を破る
    .title =
        { UNLESS($roll_dice) }モンスターの固定値
        { IF($roll_dice) }モンスターの判定
rule-sw-base-rating = レーティング表
    .summary = 2D6 で表を引き、クリティカル値以上なら振り足す。1回目の出目が1ゾロなら、追加ダメージも含めて効果がない。
    .spell_critical = 呪文のクリティカル値
    .stops_at_50 = キーナンバーの上限を 50 とする
    .complete_edition = キーナンバー31〜33で、出目12の値が10になる表を使う
rule-sw-base-round = ラウンド
    .summary =
        { IF($dullest_first) }知力の低い者から
        { UNLESS($dullest_first) }知力の高い者から
        全員が宣言し、そのあと行動順位の高い順に行動する。
        { $initiative }
    .dullest_first = 知力の低い者から宣言する
    .initiative = 行動順位は敏捷度と同じで、敏捷度が変われば、まだ行動していない者の順番も変わる。
rule-sw-base-simultaneous = 同時行動
    .summary = 同じ行動順位の者は同時に動き、その瞬間に倒されても行動を終える。
rule-sw-base-attack = 攻撃
    .summary = 攻撃力と回避力で判定する。技能は、その武器の必要筋力で使えるもののうち最も高いものを使う。ダメージは、打撃力でレーティング表を引き、追加ダメージを足して決める。眠っている相手には必ず当たる。
    .thief_critical = シーフ技能でのクリティカル値の修正
    .thief_needs_an_edge = その修正は刃のある武器に限る
rule-sw-base-missiles = 飛び道具
    .summary = 接敵している間は撃てず、接敵している相手への攻撃には { SIGN($into_melee) }。
    .into_melee = 乱戦への射撃の修正
    .bow_sets_the_bonus = 弓の追加ダメージは弓の必要筋力で決める
rule-sw-base-hindrances = 転倒と盲目
    .summary = 攻撃と回避に、倒れている者は { SIGN($prone) }、目の見えない者は { SIGN($blind) }。立ち上がるのは1行動。
    .prone = 転倒の修正
    .blind = 盲目の修正
rule-sw-base-weapon-classes = 武器の分類
    .summary = 分類ごとに、攻撃力の修正、片手と両手での打撃力の修正、クリティカル値が決まる。
    .sword = ソード
    .dagger = ダガー
    .staff = スタッフ
    .club = クラブ
    .mace = メイス
    .axe = アックス
    .flail = フレイル
    .war_hammer = ウォーハンマー
    .spear = スピア
    .pole = ポール・ウェポン
    .bow = ボウ
    .unarmed = 素手
rule-sw-base-heavy-weapons = 重すぎる武器
    .summary = 必要筋力が筋力（シーフとレンジャーはその半分）を超える武器は、超えた分の { $strength_per_point } ごと（端数切り上げ）に攻撃力が1下がる。
    .strength_per_point = 必要筋力がこの値だけ超えるごとに攻撃力−1
rule-sw-base-shields = 盾
    .summary = スモール・シールドは回避力に { SIGN($small) }。ラージ・シールドは回避力に { SIGN($large) }、攻撃力に { SIGN($large_attack) }。両手で武器を使っている間は効果がない。
    .small = スモール・シールドの回避力
    .large = ラージ・シールドの回避力
    .large_attack = ラージ・シールドの攻撃力の修正
rule-sw-base-stated-figures = シートの値
    .summary = 攻撃力や回避力などがキャラクターに直接書かれていれば、能力値・技能・装備から計算した値の代わりに使う。呪文や戦闘オプションの修正は、その値に加える。
rule-sw-base-armor = 鎧とダメージ減少
    .summary = 打撃のダメージからは、防御力でレーティング表を引いた値とレベルを引く。防御のロールが1ゾロなら、どちらも引けない。魔法のダメージからはレベルだけを引く。モンスターは打撃のダメージから防御点を引く。
    .metal_differs = 金属鎧の選択ルールを使う
    .metal_evasion = 金属鎧の回避力の修正
    .metal_defence = 金属鎧の防御力の修正
    .plate_critical = プレートを攻撃する側のクリティカル値の修正
rule-sw-base-wounds = 気絶
    .summary = 生命点か精神点が 0 以下になると気を失う。眠っている者は傷を負うと目を覚ます。傷で気絶した者は、命の危険がなくなってから{ $minutes_to_wake }分で目を覚ます。
    .minutes_to_wake = 目を覚ますまでの時間（分）
    .healing_wakes = 生命点が 1 以上に戻ればすぐ目を覚ます
rule-sw-base-life-and-death = 生死判定
    .summary =
        ダメージを受けて生命点が 0 以下になったら生命抵抗でロールし、失敗すると死亡する。目標値は、{ $target } に生命点のマイナス分を足した値。
        0 以下のままなら、{ $minutes_between }分ごとにもう一度判定する。
        { IF($double_six_wakes) }6ゾロなら、生命点 1 で目を覚ます。
        { IF($monsters_roll) }モンスターも判定する。
        { UNLESS($monsters_roll) }モンスターは判定せずに死ぬ。
    .target = 生命点が 0 のときの目標値
    .double_six_wakes = 6ゾロなら生命点 1 で目を覚ます
    .minutes_between = 判定を繰り返す間隔（分）
    .monsters_roll = モンスターも判定する（しなければ死ぬ）
rule-sw-base-power-attack = 強打
    .summary = ファイターの近接攻撃で、そのラウンドの回避力に { SIGN($evasion) } を受ける代わりに、攻撃力 { SIGN($attack) }、追加ダメージ { SIGN($damage) }、クリティカル値 { SIGN($critical) } のどれか1つを得る。
rule-sw-base-sweep = なぎ払い
    .summary = ファイターが両手持ちの武器で、{ $targets }体までの敵を攻撃する。攻撃力は2体なら { SIGN($against_two) }、3体以上なら { SIGN($against_more) } で、そのラウンドの回避力に { SIGN($evasion) }。
    .targets = 目標の数の上限
    .against_two = 2体のときの攻撃力の修正
    .against_more = 3体以上のときの修正
rule-sw-base-called-shot = 部位狙い
    .summary = 攻撃力に { SIGN($attack) } を受ける代わりに、当たれば GM が効果を決める。
rule-sw-base-two-weapons = 両手同時攻撃
    .summary = 片手の武器2つで1回ずつ攻撃する。攻撃力は、利き腕が { SIGN($main_hand) }、逆腕が { SIGN($off_hand) }。
    .main_hand = 利き腕の修正
    .off_hand = 逆腕の修正
rule-sw-base-pulled-blow = 手加減
    .summary = { IF($sw-base-life-and-death) }刃のない武器で倒した相手を、生死判定なしで生かしておく。
rule-sw-base-stunts = 突撃・組み合いなど
    .summary = 突撃、組み合い、絡み取り、複数投擲は、GM がその場で修正を決める。
rule-sw-base-full-defence = 防御専念
    .summary = 何もしない代わりに、そのラウンドの回避力に { SIGN($evasion) }。
rule-sw-base-full-resistance = 抵抗専念
    .summary = 何もしない代わりに、そのラウンドの精神抵抗力に { SIGN($resistance) }。
rule-sw-base-aiming = 狙撃
    .summary = 射撃の狙いをつけたラウンド1つにつき（{ $most_rounds }ラウンドまで）、その相手への次の射撃の攻撃力に { SIGN($attack) }、クリティカル値に { SIGN($critical) }。
    .most_rounds = 数えるラウンド数の上限
rule-sw-base-magic = 魔法
    .summary =
        { $cost }
        1回の行使判定に各目標が抵抗する。1ゾロでも精神点は減る。ソーサラーとシャーマンには鎧の制限がある。
    .cost = 消費する精神点は、基本消費精神力を技能レベルで割って切り上げ、拡大の倍率を掛ける。
rule-sw-base-energy-bolt = エネルギー・ボルト
    .summary = 打撃力 { $power } の魔法のダメージを与える。抵抗されると打撃力に { SIGN($when_resisted) } が付き、クリティカルしない。
rule-sw-base-sleep-cloud = スリープ・クラウド
    .summary = 範囲内の抵抗に失敗した者を、起こされるまで眠らせる。
rule-sw-base-enchant-weapon = エンチャント・ウェポン
    .summary =
        目標の武器の打撃力に { SIGN($power) }。
        { IF($sw-base-fire-weapon) }ファイア・ウェポンと重なったときは、達成値の高いほうが残る。
rule-sw-base-protection = プロテクション
    .summary = 受けるダメージに { SIGN($damage_taken) }。
    .damage_taken = 受けるダメージの修正
rule-sw-base-counter-magic = カウンター・マジック
    .summary = 精神抵抗力に { SIGN($resistance) }。
rule-sw-base-fire-weapon = ファイア・ウェポン
    .summary = 目標の武器の打撃力に { SIGN($power) }。モンスターにかけたときは、打撃力5につき打撃点が1上がる。
rule-sw-base-quickness = クイックネス
    .summary = 敏捷度に { SIGN($agility) }。行動順とボーナスも変わる。
    .agility = 敏捷度の加算
rule-sw-base-lightning = ライトニング
    .summary = 一直線上の全員に、敵味方なくダメージを与える。
rule-sw-base-fireball = ファイアボール
    .summary = 範囲内の全員に、敵味方なくダメージを与える。
rule-sw-base-slow = スロウ
    .summary =
        抵抗に失敗した者の敏捷度を半分にする。
        { IF($sw-base-haste) }ヘイストとは打ち消し合う。
rule-sw-base-haste = ヘイスト
    .summary = 敏捷度を2倍にする。
rule-sw-base-cure-wounds = キュアー・ウーンズ
    .summary = レーティング表の値に魔力を足した分だけ生命点を回復する。クリティカルはしない。
rule-sw-base-force = フォース
    .summary = 目標に打撃力 { $power } のダメージを与える。
rule-sw-base-fire-bolt = ファイア・ボルト
    .summary = 目標に打撃力 { $power } のダメージを与える。近くに火が必要。
rule-sw-base-valkyrie-javelin = バルキリー・ジャベリン
    .summary = 目標に打撃力 { $power } のダメージを与える。
rule-sw-base-march = 呪歌マーチ
    .summary = バードが歌い続ける間、敵味方を問わず、歌い手より遅い者は歌い手と同じ順位で行動する。
rule-sw-base-delay = 行動を遅らせる
    .summary = 宣言しておけば全員のあとに動ける。遅らせた者どうしは敏捷度の高い順。
rule-sw-base-surprise = 不意打ち
    .summary = 不意を打たれた者は最初のラウンドに行動できず、回避力に { SIGN($evasion) }。
rule-sw-base-movement = 移動
    .summary = 近接攻撃では、敏捷度と同じ距離（m）まで自動で近づく。ほかの行動には { $step }m までの移動を付けられる。全力移動では敏捷度の{ $sprint_factor }倍まで動け、全力移動と逃走では回避力に { SIGN($sprint_evasion) }。位置のない戦闘では、前衛が健在な間は後衛に近接攻撃が届かない。
    .step = 短い移動の距離（m）
    .sprint_factor = 全力移動の倍率
    .sprint_evasion = 全力移動の回避力の修正
rule-sw-base-game-master = GM の指示
    .summary = GM はいつでも判定を求め（成否は伏せてもよい）、ダメージや回復を与え、一晩の休息を宣言できる。
