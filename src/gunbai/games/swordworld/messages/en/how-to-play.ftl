## Each line is a term, a bar, and what it means.

how-to-play =
    Declaring | Everyone declares as the round begins, and then it plays itself out. Pick combat options and a spell's expansions before the action.
    Rolls | Roll 2D6 and add a skill level and an ability bonus. Double 6 always succeeds, and double 1 always fails.
    Damage | It comes from the rating table, by the weapon's rating and 2D6. A roll at or over the critical number is rolled again and added.
    Rows | In a fight with no board, melee can't reach or come from a back row while its front row stands.
    HP and MP | At 0 HP or less you fall, and roll for life or death. Spells cost MP.
