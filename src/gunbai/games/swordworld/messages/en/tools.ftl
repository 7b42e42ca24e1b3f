# What each of the GM's tools does, and the words by which a search finds it besides its label.

tool-named-check = Pick it by name, and the skill and ability follow
    .words = test roll resist
