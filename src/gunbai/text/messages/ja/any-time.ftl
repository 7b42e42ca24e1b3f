group-any-time = いつでもできる行動
command-anytime = 手番を待たずに、いつでもできる行動をする（武器を手放すなど）
    .aliases = now いつでも
no-any-time-acts = いまできる行動はありません。
error-no-such-act = その行動は、いまはできません。
any-time-doers = { $who }
