## Short words for exchanges: a `.title` says with what, and a `.label` names a roll or an amount

exchange-check-attack =
    .title = { $item }
    .label = attack
exchange-check-casting =
    .title = { $item }
    .label = casting
exchange-check-evasion =
    .label = evasion
exchange-check-resistance =
    .label = resistance
exchange-check-death =
    .label = life or death
exchange-check-called =
    .title = roll
    .label = roll
exchange-check-first-aid =
    .title = first aid
    .label = first aid
exchange-check-written-against =
    .label = { $item }
exchange-purpose-mp =
    .title = { $item }
