## Each line is a term, a bar, and what it means.

ui-how-to-play = How to play
    .page = Using this page
how-to-use-the-page =
    Choosing | On your turn, your options are listed. If in doubt, press the suggestion.
    Odds | The percentage is the chance of success. Expected damage is a mean that counts misses, and † means before the target's armour and resistances.
    May change | The figure depends on later choices, dice or hidden numbers.
    The board | Where there is one, press a token or a place for what can be done there. The shading round whoever is asked is their weapon's reach.
    The log | Press an entry for its dice and its working.
    This table's rules | The above is how the game is usually played. The rules and numbers in force here are in the menu's rulebook.
