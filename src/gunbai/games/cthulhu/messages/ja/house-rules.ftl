# Each rule's name, with its summary and a line for each parameter. A summary's line is left out
# when it speaks of something that isn't in force: see engine/reference.py. A summary's line is left out
# when it speaks of something that isn't in force: see engine/reference.py. A summary's line is left out
# when it speaks of something that isn't in force: see engine/reference.py. A summary's line is left out
# when it speaks of something that isn't in force: see engine/reference.py.

rule-coc-open-psychology = 心理学は公開
    .summary = 心理学のロールを全員に見せる。
rule-coc-mythos-recall = 神話知識の想起
    .summary = クトゥルフ神話技能が { $needs } 以上あれば、自分から使って必ず成功する。その代わり、技能値÷{ $divisor } を面数とするダイス1個分の正気度を失う。何がわかり、さらにどれだけ失うか（既定は { $further_loss }）は KP が決める。
    .divisor = 正気度喪失のダイスの面数は、技能値をこの数で割った値
    .needs = 使うのに必要な技能値
    .further_loss = 追加の喪失の既定値
rule-coc-know-first-aid = 知識による止血
    .summary =
        瀕死の者は、ラウンドの終わりごとに HP を { $bleeding } 失う。知識ロールに成功すれば、回復はしないが、出血と死へのカウントが止まる。
        { IF($first_aid_too) }応急手当や医学の成功でも止まる。
        再びダメージを受けると、どちらも再開する。
    .bleeding = ラウンドの終わりに失う HP
    .first_aid_too = 応急手当や医学の成功でも止血できる
rule-coc-skill-substitution = 技能の代用
    .summary = 扱いの似た武器は、習得している武器技能の値から初期値を引いた成功率で使える。そのほうが高ければ自動で代用し、系統の違う武器は KP に申し出る。初期値の分だけ成功率が下がる場面では、その武器本来の初期値を使う。
    .families = 互いに代用できる技能の系統
rule-coc-extra-throw = 追加の投擲
    .summary = 投擲が { $needs } 以上の者は、1回の攻撃でもう1つ投げられる。
    .needs = 必要な投擲の技能値
rule-coc-grapple-headbutt = 組み付きからの頭突き
    .summary = 成功した組み付きの出目が頭突きの技能値以下なら、ロールなしで頭突きを加えられる。
rule-coc-held-headbutt = 組まれたままの頭突き
    .summary = 組み付かれていても、抑え込まれておらず、相手に届くなら頭突きができる。
rule-coc-martial-die = 武道はダイス1個追加
    .summary = { IF_ANY($coc-base-martial-arts, $coc-weapon-arts) }攻撃の出目が武道系の技能値以下にも収まれば、ダメージのダイスを1個足す。DB は増えず、武道の特殊攻撃はない。
rule-coc-martial-merge = 武道の一本化
    .summary = 立ち技、組み技、マーシャルアーツのうち最も高い値を、マーシャルアーツとして使う。
rule-coc-martial-grapple = 組み合いでの武道
    .summary = 組み付きの対抗では、どちらの側もマーシャルアーツの{ $divisor }分の1を値に足す。
    .divisor = 技能値を割る数
rule-coc-martial-parry = マーシャルアーツで受け流し
    .summary = { IF($coc-base-parry) }素手と短剣の攻撃に限り、マーシャルアーツだけで受け流せる。
    .needs_naming = これにも事前の宣言が要る
rule-coc-weapon-arts = 武器術
    .summary = 「武器術（日本刀）」のように武器ごとに習得し、その武器でだけ武道のダイスが付く。
rule-coc-dual-wield = 二刀流
    .summary = 二刀流の技能が { $needs } 以上なら、片手武器2つで1回ずつ攻撃する。どちらの攻撃も、成功率が技能の初期値の分だけ、ダメージがダイスの個数の分だけ下がる。技能が { $expert } 以上の達人は、利き手の成功率が下がらない。
    .needs = 必要な二刀流の技能値
    .expert = 達人とみなす技能値
rule-coc-iai = 居合
    .summary =
        納めた日本刀を抜きざま、居合の技能で斬る。
        { IF($coc-base-parry) }受け流すこともできる。
        行動は使わず、1ラウンドに{ $per_round }回まで、
        { IF($coc-preemptive-round) }先制ラウンド、
        自分の手番、攻撃を宣言されたときに使える。
        { IF($bars_dodge) }斬ったラウンドは回避できない。
        納刀には1行動と日本刀のロールが要り、
        { IF($sheathe_at_once) }抜いたラウンドにもできる。
        { UNLESS($sheathe_at_once) }抜いたラウンドにはできない。
    .per_round = 1ラウンドに使える回数
    .bars_dodge = 斬ったラウンドは回避できない
    .sheathe_at_once = 抜いたラウンドにも納刀できる
rule-coc-quick-draw = 早撃ち
    .summary =
        早撃ちに成功すると、行動を使わずに拳銃を1発撃てる。1ラウンドに{ $per_round }回まで、
        { IF($coc-preemptive-round) }先制ラウンド、
        自分の手番、攻撃を宣言されたときに使える。
        { IF($bars_dodge) }使ったラウンドは回避できない。
        { IF($counts_as_aimed) }この1発は照準済みとして扱う。
    .per_round = 1ラウンドに使える回数
    .bars_dodge = 使ったラウンドは回避できない
    .counts_as_aimed = 照準済みとして扱う
rule-coc-preemptive-round = 先制ラウンド
    .summary =
        各ラウンドは先制ラウンドから始まる。
        { IF($coc-free-action) }そこでできるのはフリーアクションだけ。
        { UNLESS($coc-free-action) }そこでは、行動を消費することはできない。
        { IF($always_ask) }動ける者には毎回、何をするか尋ねる。
        { UNLESS($always_ask) }叫ぶ、手放すくらいしかできない者には尋ねない。
    .always_ask = 叫ぶ、手放すくらいしかできない者にも毎回尋ねる
rule-coc-late-parry = 受け流しの後出し
    .summary = { IF($coc-base-parry) }受け流しは、攻撃されてから宣言できる。
rule-coc-delay = 行動遅延
    .summary = イニシアチブを −DEX まで下げて待てる。戻すことはできず、それ以上待つには1行動を失う。同じ値で待つ者どうしでは、DEX の高いほうが順番を選ぶ。
    .advantage = 順番を選べる者が、ふだん先に動くか、あとに動くか
rule-coc-action-economy = アクションの配分
    .summary =
        1ラウンドの行動は、標準アクション{ $standard_actions }回。
        { IF($coc-base-movement) }そのほかに、移動が1回できる。
        { IF($defences_cost_an_action) }防御は種類ごとに最初の1回だけ標準アクションを使い、以後は消費なしで何度でもできる。
        { UNLESS($defences_cost_an_action) }防御は消費なしで何度でもできる。
        銃は1回の攻撃で、その銃の攻撃回数まで撃てる。
    .standard_actions = 標準アクションの数
    .defences_cost_an_action = 防御にも標準アクションを使う
rule-coc-move-action = 移動アクション
    .summary =
        行動とは別に、1ラウンドに1回の移動アクションがある。
        { IF($coc-base-movement) }これで、移動力1につき { $metres_per_point }m 動ける。
        立ち上がるときは、移動アクションを使う。
    .metres_per_point = 移動力1あたりの距離（m）
rule-coc-knockout = 非致傷のノックアウト
    .summary =
        { IF($any_weapon) }素手か、刃物を含む近接武器で宣言する。
        { UNLESS($any_weapon) }素手か鈍器で宣言する。
        HP は減らさず、非致傷ダメージとして蓄積する。
        { IF($coc-base-shock) }一撃で現在の HP の半分以上ならショックロール。
        合計が HP に届けば { $rounds } ラウンドの間気を失い、目覚めると合計は 0 に戻る。
    .rounds = 気を失うラウンド数（目覚めると合計は 0 に戻る）
    .rest_minutes = 非致傷ダメージが消えるまでに、続けて休む分数
    .any_weapon = 刃物でも宣言できる
rule-coc-clean-parry = 完全な受け流し
    .summary = 受け流しに成功すれば、本人も武器も傷つかない。怪物の爪や牙、強い衝撃を伴う攻撃を受け流せるかは、KP が決める。
    .natural_weapons = 爪や牙も、原則として受け流せる
    .heavy_blows = 強い衝撃も、原則として受け流せる
rule-coc-block = ブロック
    .summary =
        こぶしの技能か、手にした道具の技能でダメージを減らす。腕なら { $arms }、道具なら決められた量（なければ耐久力の{ $durability_divisor }分の1）を防ぐ。
        { $once }
        強い衝撃は { $heavy_percent }% が必ず通り、射撃には大きな盾が要る。
        { IF($coc-base-impale) }貫通には使えない。
    .arms = 腕で減らせる量
    .durability_divisor = 防ぐダメージが決まっていない道具は、耐久力をこの数で割った分を防ぐ
    .heavy_percent = 強い衝撃のダメージが必ず通る割合（%）
    .once = ブロックは1ラウンドに1回だけ。
rule-coc-dodge-step = 回避のステップ
    .summary = { IF($coc-base-dodge) }位置のある戦闘では、回避に成功したあと { $metres }m まで動ける。
    .metres = 動ける距離（m）
rule-coc-dodge-by-skill = 同じ技能で回避
    .summary = { IF($coc-base-dodge) }近接攻撃は、相手が使ったのと同じ技能でも回避できる。使った技能はその技能として数え、ほかの扱いは回避と同じ。
rule-coc-special-action = 特殊アクション
    .summary =
        { IF($coc-base-spells) }攻撃呪文も、攻撃の回数には数えない。
        手当てには{ $rounds }ラウンドの集中が必要で、判定はそのあとの手番に行う。その間に
        { IF($coc-base-dodge) }回避、
        { IF($coc-base-spells) }詠唱、
        { IF_ANY($coc-base-escape, $coc-flee) }逃走、
        攻撃をするか、傷を負うか、患者から離れると中断する。
        { IF($pauses_death) }手当て中は、患者の死へのカウントが止まる。
        { UNLESS($pauses_death) }手当て中も、患者の死へのカウントは進む。
    .rounds = 集中するラウンド数
    .pauses_death = 手当て中は死へのカウントが止まる
rule-coc-free-action = フリーアクション
    .summary = 叫ぶ、手放すといった小さな行動は、KP が認める限り何度でもできる。イニシアチブが下がる行動もあり、ほかの者に先を越されることがある。叫ぶ、手放す、組み付きを解く、詠唱をやめるのは、手番でなくてもいつでもできる。
    .shout = 叫ぶときのイニシアチブ減少
    .drop = 手放すときの減少
    .draw = 持ち替えるときの減少
    .aim = 拳銃で照準をつけるときの減少
    .improvised = そのほかの行動での減少の既定値
    .unquestioned = 1ラウンドにこの回数に達したら KP に尋ねる
rule-coc-repeat-penalty = 連続使用のペナルティ
    .summary =
        同じラウンドの別のアクションで同じ技能を続けると、2回目は成功率が初期値の分だけ下がる。3回目は2回目の成功率の半分、4回目は3分の1になる。
        { IF($coc-preemptive-round) }先制ラウンドは数えない。
        { IF($defences_last_the_round) }防御の回数は、ほかの技能を挟んでも数え直さない。
        { UNLESS($defences_last_the_round) }ほかの技能を挟めば、防御でも数え直す。
    .defences_last_the_round = 防御の回数は、ほかの技能を挟んでも数え直さない
rule-coc-flee = 逃走と妨害
    .summary = 1行動で戦闘から逃げ出せる。攻撃したラウンドには逃げられず、逃げようとしたラウンドには攻撃できない。敵は1行動を使って阻むことができ、移動力×{ $move_multiplier } に場面に合う能力値（原則は { $abilities } のどれか）を足して対抗する。
    .move_multiplier = 移動力の倍率
    .abilities = 原則として使える能力値
rule-coc-casting-time = 詠唱時間
    .summary =
        即時の呪文も、レベル（なければ正気度コストの最大値）1につきイニシアチブが { $counts_per_level } 進んでから発動する。
        { IF($turn_waits) }詠唱の途中で来た手番は、発動の直後まで待つ。
        { IF($coc-preemptive-round) }詠唱は先制ラウンドでも始められる。
        詠唱中に傷を負ったら POW×{ $times_pow } でロールし、失敗すると詠唱は途切れる。
    .counts_per_level = レベル1あたりのイニシアチブ
    .times_pow = 詠唱を保つロールの POW の倍率
    .turn_waits = 詠唱の途中で来た手番は、発動の直後まで待つ
rule-coc-rites = 宗教の術
    .summary = 宗教の術は1ラウンドの詠唱として、体を動かす術は1アクションとして扱う。
rule-coc-point-blank = ゼロ射程（ゼロ距離）の範囲
    .summary = ゼロ距離の範囲は武器ごとに決まる。指定のない武器では、技能値 { $skill_per_metre } につき 1m。
    .skill_per_metre = 1m あたりの技能値
rule-coc-aim = 照準
    .summary =
        照準をつけずに撃つと、成功率が{ $unaimed_divisor }分の1になる。照準には1行動を使い（拳銃では使わない）、防御など、射撃以外の行動をすると外れる。
        { IF($firing_keeps_aim) }撃っても照準は外れない。
        { UNLESS($firing_keeps_aim) }1発撃つごとに照準は外れる。
        { IF($covers_both_hands) }二刀流では、1回の照準が両手の銃に効く。
    .unaimed_divisor = 未照準の成功率を割る数
    .firing_keeps_aim = 撃っても照準は外れない
    .covers_both_hands = 二刀流では、1回の照準が両手の銃に効く
rule-coc-reload = 装填は1アクション
    .summary = 1回分の装填も、ボルトの操作も、それぞれ1行動で済む。
rule-coc-preemptive-shot = 先制射撃
    .summary =
        ラウンドの開始時に弾の入った銃を
        { UNLESS($coc-aim) }構えて
        { IF($coc-aim) }構え、照準をつけて
        いれば、先制ラウンドに1発だけ、行動を使わずに撃てる。
        { IF($coc-quick-draw) }早撃ちもこの1発に数える。
        { IF($bars_dodge) }撃ったラウンドは回避できない。
        { IF($counts_toward_rate) }この1発は銃の攻撃回数に含める。
        { UNLESS($counts_toward_rate) }この1発は銃の攻撃回数に含めない。
    .bars_dodge = 撃ったラウンドは回避できない
    .counts_toward_rate = 銃の攻撃回数に含める
rule-coc-damage-types = 複数属性のダメージ
    .summary =
        { IF($coc-base-armor) }装甲を引いたあとの
        ダメージを属性ごとに等分して耐性を掛け、端数は最後に切り捨てる。
rule-coc-keeper-gear = 道具の材質と重さ
    .summary =
        道具の性能は KP が決める。
        { IF_ANY($coc-base-resistances, $coc-damage-types) }弱点の材質は耐性を無効にする。
        重さが { $heavy_from }kg 以上の近接武器は、強い衝撃になる。
    .heavy_from = この重さ（kg）以上は強い衝撃
rule-coc-growth-points = 成長点
    .summary = KP が成長点を配る。正気度1点の回復には{ $sanity }点を使う。成長ロールには、技能ポイントを振ったことのある技能なら{ $train }点、学ぶ機会のあった技能なら{ $learn }点を使う。初期値のままの技能はロールなしで伸びる。
    .sanity = 正気度1点の回復に必要な成長点
    .train = 技能ポイントを振ったことのある技能の成長ロールに必要な成長点
    .learn = 学ぶ機会のあった技能の成長ロールに必要な成長点
