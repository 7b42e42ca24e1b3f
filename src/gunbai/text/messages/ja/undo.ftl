## What was put in, as undo names it

input-choice = { $who }: { $what }
input-action = { $who }の行動
input-aimed = { $what } → { $target }
input-dice = { $purpose }の出目
input-ruling = { $target }についての判断: { $what }
input-nothing = 何もしない
input-unknown = 以前の版での操作
input-fight-start = 戦闘「{ $title }」の開始
input-fight-end = 戦闘の終了
input-rules = 卓ルールの変更
input-and-others = { $what }（ほか { $count } 人も）
input-more = ほか { $count } 手
gm-undid-inputs = { $more ->
        [0] 「{ $first }」を取り消した
       *[other] 「{ $first }」と、その後の { $more } 手を取り消した
    }

## Going back to a line of the log

error-no-such-line = その行はログにありません。
error-nothing-since = この行より後に、取り消せる操作はありません。
go-back = この行の前に戻す
    .lost = 次の操作と、その結果を取り消します。やり直しはできません。チャットと画像は残ります。同じ操作をすれば出目も同じですが、戦闘や場面を始め直すと出目は変わります。
    .confirm = 取り消して戻す
    .cancel = やめる
undo-hint = 直前の手は「{ $what }」です。ログの右端の矢印で、どの行の前にも戻せます。
command-back = ログの行を選び、その前まで戻す（back 5 で5行前）
    .aliases = 巻き戻す
command-undo-next = いま戻すと「{ $what }」を取り消す
param-line = 何行前
go-back-prompt = 戻しますか？ [y/N]>

## A player's own settings

own-gm-order = { $who }: 方針を「{ $order }」にした
own-gm-bot = { $who }: ボットから操作を戻した
own-gm-dice-typed = { $who }: ダイスを手入力にした
own-gm-dice-seeded = { $who }: ダイスを自動に戻した

## What typed dice must show

purpose-with-goal = { $purpose }（{ $goal }）
goal-at-most = { $number } 以下で成功
goal-at-least = 出目 { $number } 以上で成功
goal-margin = { $number } をどれだけ下回るかの勝負

## A loss that is held for the GM

term-held-loss = 伏せている減少
gm-held-loss-left-out = { $who }の{ $gauge }は、伏せている { $amount } 点の減少を引かずに振る（引くとプレイヤーにわかるため）
