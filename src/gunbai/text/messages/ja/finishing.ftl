then-finish = { $action }、続きがなければ手番終了
order-after-attack-finish = 攻撃を選んだら、そこで手番を終える
order-after-attack-usual = 攻撃のあと、めぼしい行動がなければ手番を終える
order-after-attack-stay = 攻撃のあと、できることが残っていれば必ず尋ねる
