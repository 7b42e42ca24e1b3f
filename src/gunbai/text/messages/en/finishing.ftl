then-finish = { $action }, then end the turn if nothing follows
order-after-attack-finish = end the turn as soon as an attack is chosen
order-after-attack-usual = after an attack, end the turn if nothing useful is left
order-after-attack-stay = after an attack, always ask if anything can still be done
