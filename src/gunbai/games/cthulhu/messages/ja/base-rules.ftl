# Each rule's name, with its summary and a line for each parameter. A summary's line is left out
# when it speaks of something that isn't in force: see engine/reference.py. A summary's line is left out
# when it speaks of something that isn't in force: see engine/reference.py. A summary's line is left out
# when it speaks of something that isn't in force: see engine/reference.py. A summary's line is left out
# when it speaks of something that isn't in force: see engine/reference.py.

rule-coc-base-checks = 判定と抵抗表
    .summary = 1D100 が成功率以下なら成功で、100 は必ず失敗。対抗ロールの成功率は 50 に能力値の差の5倍を足したもので、差が10以上なら自動成功か自動失敗になる。
rule-coc-base-criticals = 決定的成功と致命的失敗
    .summary =
        { $critical }
        { $fumble }
        効果は KP が決める。
    .band = 通常の判定で、決定的成功・致命的失敗になる出目の幅
    .attack_band = 攻撃で、決定的成功・致命的失敗になる出目の幅
    .critical = 出目{ $band ->
            [1] 1
           *[other] { $band }以下
        }（攻撃では{ $attack_band ->
            [1] 1
           *[other] { $attack_band }以下
        }）での成功は、決定的成功になる。
    .fumble = 出目{ $band ->
            [1] 100
           *[other] { NTH_HIGHEST($band, 100) }以上
        }（攻撃では{ $attack_band ->
            [1] 100
           *[other] { NTH_HIGHEST($attack_band, 100) }以上
        }）での失敗は、致命的失敗になる。
rule-coc-base-specials = スペシャル
    .summary = 成功率の{ $divisor }分の1以下（最低1）の出目をスペシャルとして示す。
    .divisor = 成功率を割る数
rule-coc-base-secret-psychology = 心理学は非公開
    .summary = 心理学のロールは KP にだけ見える。
rule-coc-base-round = ラウンド
    .summary =
        イニシアチブの高い順に行動する。
        { $initiative }
        同値の者どうしは 1D100 の低いほうが先で、
        { IF($reroll_ties) }これは毎ラウンド振り直す。
        { UNLESS($reroll_ties) }振るのは戦闘ごとに1回だけ。
    .reroll_ties = 同値の順番を毎ラウンド振り直す
    .initiative = イニシアチブは DEX と同じ。
rule-coc-base-surprise = 不意打ち
    .summary = 不意を打たれた者は、最初のラウンドのイニシアチブが{ $dex_divisor }分の1になる。完全な不意打ちでは攻撃できず、背後からなら防御もできない。
    .dex_divisor = DEX を割る数
rule-coc-base-one-action = 行動の回数
    .summary = 手番にできる行動は1つ。防御は行動に数えない。
rule-coc-base-attack-or-dodge = 攻撃か回避か
    .summary =
        { $forbids_attack }
        { IF($coc-base-dodge) }{ $forbids_dodge }
        { IF($coc-base-parry) }受け流しは、この制限を受けない。
    .title =
        { IF($coc-base-dodge, $forbids_dodge) }攻撃か回避か
        { UNLESS($coc-base-dodge, $forbids_dodge) }攻撃の回数
    .forbids_attack =
        行動を使う攻撃は1ラウンドに1回。
        { IF($coc-base-dodge) }回避したラウンドには攻撃できない。
    .forbids_dodge = 攻撃したラウンドには回避できない。
rule-coc-base-attack = 攻撃
    .summary = 武器の技能でロールし、当たればダメージを振る。近接攻撃は DB を、投げた武器はその半分を加える。
rule-coc-base-hands = 武器の持ち替え
    .summary = 戦闘の開始時には、シートに書かれた順に、両手に持てるだけの武器を持つ。ほかの武器で攻撃するときは自動で持ち替える。落とした武器を拾うのは1行動。
rule-coc-base-impale = 貫通
    .summary =
        とがった武器や銃弾で成功率の{ $divisor }分の1以下を出すと、武器のダメージを2回振る。
        { IF($sticks) }近接武器は刺さったままになり、抜くには1ラウンドかけてロールに成功する必要がある。
        { UNLESS($sticks) }武器が刺さったままになることはない。
    .divisor = 成功率を割る数
    .sticks = 近接武器が刺さったままになる
rule-coc-base-knockout = ノックアウト攻撃
    .summary =
        素手か鈍器で宣言する。
        { IF($armor_counts) }装甲を引いた
        ダメージと相手の現在の HP を対抗させ、勝てば相手は { $rounds } ラウンドの間気を失い、ダメージは{ $damage_divisor }分の1になる。
    .rounds = 気を失うラウンド数
    .damage_divisor = 成功時にダメージを割る数
    .armor_counts = 装甲を引いたあとのダメージで対抗する
rule-coc-base-martial-arts = マーシャルアーツと武道
    .summary =
        武道系の技能は、素手の攻撃に使う。
        { $schools }
    .schools = マーシャルアーツはそのすべてに、武道（立ち技）は打撃に、武道（組み技）は組み付きに使える。
rule-coc-base-martial-damage = 武道の2倍ダメージ
    .summary = 素手の攻撃の出目が武道系の技能値以下にも収まれば、ダメージのダイスを2倍にする。DB は増えない。
rule-coc-base-grapple = 組み付き
    .summary =
        組み付いたら、抑え込む、引き倒す、痛めつける、次のラウンド以降に武器を奪う、のどれかを選べる。組まれた側は、STR の対抗で振りほどくまでその場を動けず、
        { IF($hold_restrains) }攻撃も防御もできない。
        { UNLESS($hold_restrains) }抑え込まれると攻撃も防御もできなくなる。
    .hold_restrains = 抑え込まれていなくても、組まれた側は攻撃と防御ができない
rule-coc-base-strangle = 絞め技と窒息
    .summary =
        首を絞められた者は、ラウンドの終わりに CON×{ $first_multiplier } でロールする。倍率はラウンドごとに1下がり、一度失敗すると毎ラウンド { $damage } のダメージを受ける。
        { IF($coc-base-armor) }装甲は効かない。
    .first_multiplier = 最初の CON の倍率
    .damage = 毎ラウンドのダメージ
rule-coc-base-firearms = 火器
    .summary =
        1発ごとにロールし、弾を消費する。DB は、弓などでダメージに書かれているときだけ加える。
        { $stays_aimed }
    .stays_aimed = 撃った銃は、動いたり弾を込めたりするまで構えたままになる。
rule-coc-base-ranges = 射程
    .summary =
        ゼロ距離では成功率が{ $point_blank_factor }倍になる。
        DEX { $dex_per_metre } につき 1m までがゼロ距離。
        基本射程を超えると、その2倍の距離までは成功率が半分、3倍までは4分の1、4倍までは8分の1。散弾は成功率ではなくダメージが変わる。
    .dex_per_metre = ゼロ距離 1m あたりの DEX
    .point_blank_factor = ゼロ距離の倍率
rule-coc-base-large-targets = 大きな的
    .summary = SIZ が { $above_size } を超える相手への射撃は、超えた分の 10 ごとに成功率に { SIGN($bonus) }。
    .above_size = SIZ がこの値を超えた分だけ当たりやすくなる
    .bonus = SIZ 10 ごとの加算
rule-coc-base-malfunction = 故障
    .summary = 故障ナンバー以上の出目では弾が出ない。自動式は弾詰まりし、{ $rounds } ラウンドの作業と機械修理か銃の技能のロールで直る。修理の出目が { $ruined_from } 以上なら、銃は壊れる。
    .rounds = 修理にかかるラウンド数
    .ruined_from = 修理中にこの出目以上で銃が壊れる
rule-coc-base-aimed-first = 構えた銃が先
    .summary = 構えてある銃は、全員の手番より前に1発撃てる。これはそのラウンドの攻撃の一部になる。
rule-coc-base-later-shots = 後続の射撃
    .summary = 3回撃てる銃と二連式の銃は、DEX の半分の順番でもう1発撃てる。二連式は2発同時にも撃てる。
rule-coc-base-careful-aim = 慎重な照準
    .summary =
        DEX の半分の順番で1発だけ撃つ。
        { IF($coc-base-ranges) }その代わりに、ゼロ距離と基本射程が2倍になる。
        { UNLESS($coc-base-ranges) }その代わりに、弾の届く距離が2倍になる。
rule-coc-base-wild-fire = 乱射と二丁拳銃
    .summary = 2倍の弾数を、{ $divisor }分の1の成功率で撃つ。
    .divisor = 成功率を割る数
rule-coc-base-bursts = 連射
    .summary =
        1発ごとに成功率に { SIGN($bonus) }（技能値の2倍まで）。命中数はダイスで決める。
        { IF($coc-base-impale) }貫通するのは最初の1発だけ。
        { IF($coc-base-dodge) }回避できるのは最初の1発だけ。
        複数の相手に分けると加算はない。
    .bonus = 1発あたりの加算
rule-coc-base-reloading = 装填
    .summary =
        1回の装填で、弾倉を替えるか、{ $cartridges }発を込める。弾帯の交換には{ $belt_rounds }回かかる。
        { $whole_round }
        1ラウンドをかけて1発だけ込め、DEX の半分の順番で撃つこともできる。
    .cartridges = 1回に込められる弾数
    .belt_rounds = 弾帯の交換に必要な装填の回数
    .whole_round = 装填1回には1ラウンドかかる。
rule-coc-base-slow-guns = 攻撃回数 1/2 の銃
    .summary = ボルトアクションの銃は1ラウンドおきにしか撃てない。
rule-coc-base-dodge = 回避
    .summary =
        成功すれば、命中した攻撃をかわせる。
        回避できるのは1ラウンドに{ $per_round }回まで。
        銃弾は、そのラウンドに自分へ撃たれた最初の1発だけ回避できる。
    .per_round = 1ラウンドに回避できる回数
rule-coc-base-parry = 受け流し
    .summary =
        手にした武器の技能で近接攻撃を受ける。
        { IF($thrown_weapons) }投げられた武器も受け流せる。
        { UNLESS($thrown_weapons) }投げられた武器は受け流せない。
        { $once }
        { $weapon_takes_it }
        { IF($wear_accumulates) }武器へのダメージは累積する。
        素手で受け流せるのは素手の攻撃だけ。
    .wear_accumulates = 武器へのダメージを累積させる
    .thrown_weapons = 投げられた武器も受け流せる
    .once = 受け流しは1ラウンドに1回だけ。
    .weapon_takes_it = 武器がダメージを引き受け、耐久力を超えると壊れて残りが本人に届く。
rule-coc-base-named-parry = 受け流しの事前宣言
    .summary = 受け流す相手をラウンドの開始時に決めておく。
rule-coc-base-martial-parry = 武道の受け流し
    .summary = { IF($coc-base-parry) }武道系の技能を習得していれば、その技能であらゆる近接攻撃を受け流せる。
    .needs_naming = 事前の宣言が要る
rule-coc-base-wounds = 負傷と死
    .summary = HP が { $unconscious_at } 以下になると意識不明。0 以下は瀕死で、次のラウンドの終わりまでに 1 以上へ戻らなければ死亡する。
    .unconscious_at = この HP 以下で意識不明
rule-coc-base-armor = 装甲
    .summary = 命中ごとに装甲の値（数かダイス）をダメージから引く。
rule-coc-base-resistances = 耐性
    .summary = 攻撃に属性が複数あっても、最初の属性への耐性だけをダメージ全体に適用する。
rule-coc-base-shock = ショック
    .summary =
        一撃で現在の HP の半分以上を失ったら CON×{ $times_con } でロールし、失敗すると気絶する。
        { IF($coc-base-treatment) }戦闘中は、手当てされるまで目を覚まさない。
    .times_con = CON の倍率
rule-coc-base-stun = スタン
    .summary = スタンしている間は防御しかできない。武器によるスタンは { $rounds } ラウンド続く。
    .rounds = 武器によるスタンのラウンド数
rule-coc-base-aftermath = 戦闘直後の救命
    .summary = 勝った側に瀕死の者がいる間は、助かるか死ぬかが決まるまでラウンドを続ける。
rule-coc-base-spells = 呪文
    .summary =
        呪文は1行動で唱え、発動するときに MP と正気度を払う。
        { $counts_as_attack }
        守りの呪文は{ $ward_rounds }ラウンド続く。
    .ward_rounds = 守りの呪文が続くラウンド数
    .counts_as_attack = 攻撃呪文は、そのラウンドの攻撃として数える。
rule-coc-base-treatment = 手当て
    .summary =
        応急手当か医学に成功すると、傷1つにつき1回、その傷で失った HP を上限に { $heals } 回復する。気絶した者は目を覚ます。
        戦闘の外では、瀕死の者に残されたラウンドごとに、1人1回ずつ試せる。
        { IF($psychoanalysis_ends_a_bout) }精神分析に成功すれば、狂気の発作を止められる。
    .heals = 回復量
    .psychoanalysis_ends_a_bout = 精神分析で狂気の発作を止められる
rule-coc-base-movement = 移動
    .summary =
        位置のある戦闘では、相手に近づくか、好きな場所へ動ける。
        { $takes_an_action }
        動ける距離は、移動力1につき { $metres_per_point }m。
    .metres_per_point = 移動力1あたりの距離（m）
    .takes_an_action = 移動には1行動を使う。
rule-coc-base-prone = 転倒
    .summary =
        倒れていると、近接攻撃
        { IF($coc-base-dodge) }と回避
        の成功率に { SIGN($penalty) }。
        { $takes_an_action }
    .penalty = 修正
    .takes_an_action = 立ち上がるのは1行動。
rule-coc-base-escape = 離脱
    .summary = 1行動で戦闘から抜けられる。
rule-coc-base-horrors = 怪物の目撃
    .summary = 戦闘で敵の怪物を見たとき、その戦闘で種類ごとに1回、正気度ロールをする。
rule-coc-base-insanity = 狂気
    .summary =
        一度に正気度を{ $threshold }点以上失ってアイデアに成功すると一時的狂気（短期は { $short_rounds } ラウンド、長期は ({ $long_tens_of_hours })×10 時間）、{ $indefinite_minutes }分のうちに { $indefinite_percent }% を失うと不定の狂気（{ $indefinite_months } か月）、0 で永久的狂気。神話的な恐怖による狂気では、クトゥルフ神話技能が初回は { $first_insight }、2回目からは { $later_insight } 増える。
        { IF($acts_between_fights) }長期の狂気の間も、戦闘の外では症状を演じながら行動できる。
    .threshold = 一時的狂気になる喪失量
    .short_rounds = 短期の狂気のラウンド数
    .long_tens_of_hours = 長期の狂気の長さ（×10時間）
    .indefinite_percent = 不定の狂気になる割合（%）
    .indefinite_minutes = 喪失を合計する時間（分）
    .acts_between_fights = 長期の狂気でも、戦闘の外では行動できる
    .indefinite_months = 不定の狂気の月数
    .first_insight = 初めての狂気で増えるクトゥルフ神話技能
    .later_insight = 2回目以降に増える量
    .behaviours = 症状1〜10の戦闘中の扱い
    .behaviours-hint = 戦闘不能は collapse、逃走のみは flee、防御のみは helpless、何もできないは frozen、敵味方なく攻撃は violent と書く
rule-coc-base-use-skill = 技能の使用
    .summary = 1行動で好きな技能をロールできる。結果の意味は KP が決める。
rule-coc-base-keeper = KP の指示
    .summary = KP はいつでもロールを求め、ダメージや回復を与え、ルールにない行動を判定できる。
rule-coc-base-growth = 成長ロール
    .summary = 1D100 が技能値を超えれば、技能が { $gain } 伸びる。技能値が { $mastery_at } に届くと、正気度が { $mastery_sanity } 回復する。
    .gain = 伸びる量
    .mastery_at = 熟達とみなす技能値
    .mastery_sanity = 熟達で回復する正気度
rule-coc-base-experience-checks = 経験チェック
    .summary = 成功した技能にチェックが付き、シナリオのあとで1回ずつ成長ロールをする。
