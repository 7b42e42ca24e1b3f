waiting = 入力待ち: { $people }
waiting-gm = GM
    .playing = GM（{ $who }）
    .ruling = GM（判断）
    .or-opponent = GM か相手側
