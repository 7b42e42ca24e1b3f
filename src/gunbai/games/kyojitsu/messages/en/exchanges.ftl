## Short words for exchanges: a `.title` says with what, and a `.label` names a roll or an amount

exchange-attacks =
    .title = { $action }
exchange-attacks-square =
    .title = { $action } → { $square }
exchange-does =
    .title = { $action }
    .label = { $action }
exchange-does-to =
    .title = { $action }
    .label = { $action }
exchange-purpose-harm-hp =
    .label = damage
