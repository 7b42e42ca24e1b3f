## Between fights

group-skills = 技能
group-care = 手当て
group-magic = 呪文と神話
group-gear = 武器
group-growth = 成長
option-ability-roll = 能力値の倍数でロールする
option-sanity-roll = 正気度ロール
option-nurse = 医学で看護する
option-grow = 経験チェックの成長ロール
option-request-check = 技能ロールを振ってもらう
option-request-san = 正気度ロールを振ってもらう
requested-check = 〈{ $skill }〉のロール
requested-san = { $secret ->
        [yes] 正気度ロール
       *[no] 正気度ロール（{ $loss }）
    }
param-times = 倍率
price-points = 成長点 { $cost }（残り{ $points }）
then-nursed = 成功すると、{ $days }日ごとの自然回復が次の1回だけ { $dice } になります
then-two-tries = { $who }は瀕死です。試せるのは1ラウンドに1人1回で、もう一度試すと次のラウンドになります
then-last-try = { $who }は瀕死です。これが最後の機会です
then-dies = { $who }は瀕死です。このまま時間を進めると死亡します
then-checks-used = 経験チェック: { $skill }。シナリオの終わりに、まとめて振ります
    .none = 成功した技能に付くチェックを、シナリオの終わりにまとめて振ります
veto-too-late = { $target }には、もう一度試す時間がない
check-nursing = { $target }を看護する。
purpose-natural-healing = 自然回復
condition-nursed = 看護を受けている
effect-nursed = { condition-nursed }
mending = { $who }: { $days }日がたち、傷が癒えてきた
round-of-dying = { $who }: 瀕死のまま1ラウンドが過ぎた
cast-in-scene = { $who }: 《{ $item }》を唱えた。効果は KP が決める
not-learnt = { $who }: { $skill }の成長ロールは認められなかった（成長点は減らない）
points-spent = { $who }: 成長点が足りなくなったので、{ $skill }の成長ロールは取りやめた
coc-error-past-recovery = { $who }は永久的狂気に陥っていて、正気度は回復しません。戻すには、KP が値を直接変えてください。

rule-coc-base-rest = 休息と自然回復
    .summary =
        傷は{ $healing_days }日ごとに { $heals } 癒える。その間に医学の看護が成功していれば { $heals_if_nursed }。
        MP は{ $mp_hours }時間ごとに、最大値の { $mp_percent }%（切り上げ）が戻る。
        { IF($faint_minutes) }気絶した者は{ $faint_minutes }分で目を覚ます。
        { IF($unconscious_hours) }意識不明の者は、HP が戻らなくても{ $unconscious_hours }時間で目を覚ます。
    .healing_days = 自然回復の間隔（日）
    .heals = 自然回復の量
    .heals_if_nursed = 看護を受けたときの回復量
    .mp_hours = MP が戻る間隔（時間）
    .mp_percent = 1回に戻る MP（最大値に対する%）
    .faint_minutes = 気絶から覚めるまでの分数
    .faint_minutes-hint = 0 なら、ひとりでには覚めない
    .unconscious_hours = 意識不明から覚めるまでの時間数
    .unconscious_hours-hint = 0 なら、HP が戻るまで覚めない
