## Each line is a term, a bar, and what it means.

how-to-play =
    Phases and turns | Time goes in phases. A real turn (R) usually comes every 6 phases, with two light turns (L) in between.
    Light and real | A light action is a small one, such as a stance or a step. A real action is an attack, a move or the like, and a real turn holds one.
    Action points | "2L 1R" is what an action costs. Some points return on each real turn. Defences cost points too, so keep a few.
    Declaring | Pick your actions and press Done. Foes can't see them, and the fastest happen first. An attack picked after a move is made when it comes into reach.
    Hits and defences | A roll of 1D100 succeeds at or under the percentage. Whoever is hit picks one evasion or guard.
    Damage | "6-12" is the range of an ordinary hit, before armour. Only excellent and critical hits pass the cap of the attack's form.
    Grey squares | Light shading round a token is its weapon's reach, and dark squares are obstacles. No weapon or shield guards against an attack from behind.
    With no points left | Anticipating and turning are free. To be asked less, pick "Always pass light turns" on your card.
