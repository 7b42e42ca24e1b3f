help-roll = 2D6+3、"CCB<=60"、K20+5@9 などのダイスコマンドを振ります。
    .command = コマンドとコメント。< や > を含むときは "…" で囲みます。
    .game = どのゲームのコマンドを使うか。省略するとすべてのゲームのものを試します。
    .character = { "{" }名前{ "}" } に値を入れるキャラクターファイルまたは駒。

error-roll-no-command = 「{ $text }」はダイスコマンド（2D6+3、1D100<=60 など）として読めません。コメントの前には空白を入れてください。
error-roll-looks-secret = シークレットダイスのようですが、そのままでは振れないので、だれにも送っていません。「S1D100<=60 コメント」のように、行の先頭に S とコマンドを続けて書いてください。会話として送るなら、コマンドを「」で囲みます。
error-roll-no-target = 目標値が読めないので、振っていません。「1D100<=60 コメント」のように、数値か { "{" }技能名{ "}" } で書いてください。会話として送るなら、コマンドを「」で囲みます。
error-roll-flag = オプション { $flag } はありません。gunbai { $verb } --help を見てください。
error-roll-zero = 0 で割ることはできません。
error-roll-too-many = ダイスが多すぎます（全部で { $limit } 個まで）。
error-roll-too-deep = かっこの入れ子が深すぎます（{ $limit } 段まで）。
error-roll-negative-selection = 残すダイスや除くダイスの個数は、負の数にできません。
error-roll-variable = 変数「{ $name }」がありません。
error-roll-script-short = 指定された出目が { $dice } のところで足りなくなりました。
error-roll-script-face = { $sides } 面ダイスで { $face } は出ません。
