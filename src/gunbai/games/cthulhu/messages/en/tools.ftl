# What each of the GM's tools does, and the words by which a search finds it besides its label.

tool-san = With the loss of SAN, and any insanity
    .words = SAN check madness insanity
tool-combined = One roll against two skills
    .words = check CBR
tool-contest = The chance comes from an active and a passive value
    .words = opposed contest check RES
tool-improvise = Choose a skill and an effect for what no rule covers
    .words = stunt check
