waiting = Waiting for { $people }
waiting-gm = the GM
    .playing = the GM (as { $who })
    .ruling = the GM (a call)
    .or-opponent = the GM or the other side
