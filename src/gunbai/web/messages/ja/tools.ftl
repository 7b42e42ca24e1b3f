ui-pick-on-board = 盤面を押して選ぶ
ui-find-tool = 操作を探す
    .example = 操作を探す（例: かいふく、敵、終了）
    .undo = 戻す もどす 取り消し とりけし やり直す やりなおす 巻き戻し まきもどし アンドゥ 振り直す ふりなおす undo
    .none = 見つかりません。別の言葉で探してみてください。
ui-more-tools = ほかの操作（{ $count }）
ui-panel-outdated = 状況が変わったため、この操作はもうできません。
ui-start-fight-hint = 準備しておいた戦闘から選びます

ui-forecast = { $side }の勝率 { $rate }%（±{ $margin }）、死者が出る確率 { $death }%
    .basis = 続きをボットが{ $fights }回試した予想です
    .first = 勝率を予想しています…
    .stale = 少し前の状況での予想です
    .failed = いまの状況での予想を計算できませんでした

ui-screen = 画面共有用の表示
    .of = { $title }（画面共有用）
