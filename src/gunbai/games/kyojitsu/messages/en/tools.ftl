# What each of the GM's tools does, and the words by which a search finds it besides its label.

tool-modify = Raises or lowers the chance of one roll
    .words = bonus penalty modifier
tool-place = To any square, whatever the rules of movement
    .words = move position token square teleport
tool-face = It costs them no action
    .words = turn rotate direction facing
tool-conceal = They vanish from the other sides' board and cards
    .words = conceal stealth invisible
tool-expose = The other sides see someone who was hidden
    .words = expose reveal found
tool-ambush = Brings in a ready-made fighter who is already hiding
    .words = ambush enemy reinforcement
