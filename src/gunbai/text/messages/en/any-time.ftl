group-any-time = At any time
command-anytime = do something that needs no turn, such as dropping a weapon
    .aliases = now
no-any-time-acts = Nothing can be done without a turn just now.
error-no-such-act = That can't be done now.
any-time-doers = { $who }
