## Short words for exchanges: a `.title` says with what, and a `.label` names a roll or an amount

exchange-check-attack =
    .title = { $variant ->
        [knockout] { $item }, to knock out
        [hold] grapple
        [disarm] disarm
       *[wound] { $item }
    }
    .label = attack
exchange-check-dodge =
    .label = dodge
exchange-check-parry =
    .label = parry
exchange-check-block =
    .label = block
exchange-check-shock =
    .label = shock
exchange-check-idea =
    .label = Idea
    .passed = understands: temporary insanity
    .failed = is spared understanding
exchange-check-sanity =
    .label = sanity
exchange-check-concentration =
    .label = chant
exchange-check-quick-draw =
    .label = quick draw
exchange-check-treatment =
    .title = treatment
exchange-check-stabilise =
    .title = stop the bleeding
exchange-check-nursing =
    .title = nursing
exchange-cast =
    .title = { $item }
exchange-saw-horror =
    .label = sees { $name }
