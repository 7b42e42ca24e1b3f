## Cards

is-unseen = 潜伏中
is-facing = { $direction }向き

## Questions

referee-call = 【GM の判断】{ $question }
refused-by = { $reason }（{ $by }）
dice-prompt = { $who }の{ $purpose }: { $dice } の出目 [Enter: 自動で振る]>
dice-request = { $who }の{ $purpose }: { $dice } の出目は？

## An option's odds

expected-damage = 期待値{ $amount }
    .if-hit = 命中時{ $amount }
expected-unarmoured = { $figure }†
expected-note = 期待値は攻撃1回分のダメージ（外れは0）。リアクションと振り直しは除きます。
    .unarmoured = † 相手の装甲や耐性を引く前の値です。
effect-of-both = { $first }。{ $second }
working-besides = { $working }、{ $besides }
damage-limited = { $damage }（{ $limit }）
may-change = 変動あり
    .damage = ダメージ変動あり
    .note = 「変動あり」の数値は、このあとの選択やダイス、伏せられた数値しだいで変わります。
    .later = あとで振る判定は、いまの状況での数値です。先に動く者の行動で変わることがあります。

## The log

only-gm-sees = （GM のみ）
not-all-see = （非公開）
term-from = { $by } ({ $id })
term-waived = 「{ $by }」により無効
ui-secret = 非公開
a-player = プレイヤー
spectator = 見学
opening-heading = 戦闘開始
