## Short words for exchanges: a `.title` says with what, and a `.label` names a roll or an amount

exchange-check-attack =
    .title = { $item }
    .label = 命中判定
exchange-check-casting =
    .title = 《{ $item }》
    .label = 行使判定
exchange-check-evasion =
    .label = 回避
exchange-check-resistance =
    .label = 精神抵抗
exchange-check-death =
    .label = 生死判定
exchange-check-called =
    .title = 判定
    .label = 判定
exchange-check-first-aid =
    .title = 応急手当
    .label = 応急手当
exchange-check-written-against =
    .label = { $item }
exchange-purpose-mp =
    .title = 《{ $item }》
