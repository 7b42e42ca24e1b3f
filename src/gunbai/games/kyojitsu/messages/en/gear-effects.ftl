## What a technique, a spell or an item does

use-and-details = { $use }: { $details }
technique-form = A { $way } of power { $power }
technique-as-attack = Adds to the declared attack
technique-as-guard = Stops a blow in close combat
technique-as-weapon-guard = A weapon guard, which stops the blow
technique-as-shield-guard = A shield guard, which softens the blow
art-at-foe = On one foe, at range { $reach }
art-at-friend = On one friend, at range { $reach }
art-at-self = On yourself
art-at-area = Within { $area } of a square, at range { $reach }
with-accuracy = { SIGN($amount) } to hit
with-chance = { SIGN($amount) } to the roll
with-lethality = { SIGN($amount) }% damage
with-pierce = ignores up to { $amount } armour
with-cushion = { $amount } less damage even if it fails
with-condition = "{ $state }" unless resisted
with-power = power { $power }{ $item ->
        [none] { "" }
       *[other] { " " }({ $item })
    }
with-healing = heals { $power } HP
with-enchanted = makes a weapon magical for { $phases } phases
with-fortified = lessens physical damage for { $phases } phases
with-vanish = vanish from the foes' sight
with-traits = effects of its own (see the card)
