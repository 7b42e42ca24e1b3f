## Short words for exchanges: a `.title` says with what, and a `.label` names a roll or an amount

exchange-check-attack =
    .title = { $variant ->
        [knockout] { $item }でノックアウト
        [hold] 組み付き
        [disarm] 武器を奪う
       *[wound] { $item }
    }
    .label = 攻撃
exchange-check-dodge =
    .label = 回避
exchange-check-parry =
    .label = 受け流し
exchange-check-block =
    .label = ブロック
exchange-check-shock =
    .label = ショック
exchange-check-idea =
    .label = アイデア
    .passed = 理解してしまい、一時的狂気に
    .failed = 理解せずに済んだ
exchange-check-sanity =
    .label = 正気度
exchange-check-concentration =
    .label = 詠唱の維持
exchange-check-quick-draw =
    .label = 早撃ち
exchange-check-treatment =
    .title = 手当て
exchange-check-stabilise =
    .title = 止血
exchange-check-nursing =
    .title = 看護
exchange-cast =
    .title = 《{ $item }》
exchange-saw-horror =
    .label = { $name }を目撃
