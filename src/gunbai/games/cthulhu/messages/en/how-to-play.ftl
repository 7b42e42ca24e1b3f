## Each line is a term, a bar, and what it means.

how-to-play =
    Rounds and turns | A fight goes in rounds, and turns usually go from the highest DEX down. A readied gun may fire first.
    Rolls | A roll of 1D100 succeeds at or under the skill.
    Defending | If you can dodge or parry an attack, you are asked there and then.
    HP | You lose the damage less your armour. With very little left you fall unconscious, and you may die. Running away is a sound choice.
    SAN | Seeing a monster calls for a sanity roll. Losing much at once may bring madness.
