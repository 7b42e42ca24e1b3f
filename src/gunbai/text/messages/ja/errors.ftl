list-separator = 、

## Files

error-no-file = ファイルが見つかりません。
error-is-folder = ファイルではなくフォルダーです。
error-unreadable = ファイルを開けません（{ $reason }）。
error-unwritable = { $path } に書き込めません（{ $reason }）。
error-too-large = ファイルが大きすぎます（上限 { $megabytes } MB）。
error-empty-file = ファイルが空です。
error-not-text = テキストとして読めません。UTF-8 か Shift_JIS で保存したファイルを指定してください。
error-toml = { $line }行目の{ $column }文字目（「{ $text }」の→の位置）が TOML として正しくありません。文字は "…" で囲み、かっこの閉じ忘れや同じ項目の重複がないか確かめてください（{ $reason }）。
error-json = { $line }行目の{ $column }文字目で JSON が壊れています。コピーが途中で切れていないか確かめてください（{ $reason }）。
error-too-deep = 入れ子が深すぎるか、数が大きすぎて読めません。
error-newer-version = 新しい版の軍配で作られたファイルです（形式 { $version }、この版は { $known } まで）。軍配を更新してください。
error-not-a-save = 軍配のセーブデータではありません。
error-damaged-save = セーブデータが壊れています（{ $reason }）。
error-is-a-scenario = キャラクターではなくシナリオのファイルです。
error-not-a-scenario = シナリオではなく、キャラクターのファイルのようです。シナリオを作り、その中で sheet = "このファイル" と指定してください。
error-belongs-at-top = 「{ $word }」は、最初の [[combatant]] より上に書いてください。
error-saved-as-text = ファイルが見つかりません。メモ帳が「{ $name }」という名前で保存したようです。名前の最後の .txt を消してください。
warning-new-side = { $name }: 「{ $word }」を別の陣営として読みました。「{ $guess }」の書き間違いではありませんか？
error-several-characters = { $count }人分のデータが入っています。1ファイルに1人にしてください。
error-other-game = { $expected } ではなく { $game } 用のファイルです。
error-one-side = 陣営（side）が2つ以上ないと戦闘になりません。
error-no-position = { $name }に位置（position）がありません。位置は全員に付けるか、誰にも付けないでください。
error-too-many-combatants = 参加者は{ $limit }人までです。

## Values

error-unheard-of = 「{ $word }」という{ $what ->
        [key] 項目
        [rule] ルール
        [trait] 特性
        [game] ゲーム
        [skill] 技能
        [side] 陣営
        [name] 名前
        [example] ファイルやサンプル
        [command] コマンド
        [flag] オプション
        [suffix] 拡張子
       *[value] 選択肢
    }はありません。
error-misspelt = { error-unheard-of }「{ $guess }」のことですか？
error-unknown = { error-unheard-of }候補: { $known }
error-missing-key = 「{ $word }」が必要です。
error-twice = 「{ $word }」が（別の表記も含めて）2回書かれています。
error-expected = 「{ $value }」ではなく、{ $what ->
        [integer] 整数
        [number] 数
        [flag] true か false
        [table] 項目と値の表
       *[text] 文字
    }を書いてください。
error-expected-values = 「{ $value }」ではなく、値を{ $count }個並べてください。
error-out-of-range = { $value } は範囲外です（{ $low }〜{ $high }）。
error-too-long = 長すぎます（{ $limit }文字まで）。
error-too-many = 多すぎます（{ $limit }個まで）。
error-blank = 空欄にはできません。
error-how-many = { $low }〜{ $high }個を指定してください。
error-dice = 「{ $text }」はダイスとして読めません（例: 1D6+2）。
error-dice-limits = 「{ $text }」は振れません。振れるのは、1〜{ $sides }面のダイスを1〜{ $dice }個までです。
error-faces = { $dice } の出目は、合計（{ $low }〜{ $high }）か1個ずつの目で入力してください。
error-one-group = 1D100 や 2D6 のように、1種類のダイスを指定してください。

## Rules

error-rule-essential = { $rule } はゲームに欠かせないので、オフにできません。
error-rule-conflict = { $rule } と { $other } は同時に使えません。どちらかをオフにしてください。
error-rule-requires = { $rule } には { $other } が必要です。{ $other } もオンにしてください。
notice-rule-dropped = { $other } がオフなので、それを必要とする { $rule } もオフにしました。
notice-parameters-unused = { $rule } はオフなので、その設定は使われません。使うには on = true を書いてください。
notice-no-effect =
    .whole = 卓のルール「{ $item }」は効果がありません。{ $reason }
    .part = 卓のルール「{ $item }」には、効果のない部分があります。{ $reason }
    .tactic = 戦術「{ $item }」には、使われない行があります。{ $reason }
    .objective = 目標「{ $item }」は達成できません。{ $reason }
notice-rule-missing = この版にはルール { $rule } がないので、それなしで続けます。
notice-parameters-reset = 保存されていた { $rule } の設定はこの版では使えないので、標準の設定で続けます。

## Play

error-stale = その質問は、もう回答を受け付けていません。
error-no-option = 「{ $option }」という選択肢はありません。
error-forbidden = できません: { $reason }（{ $by }）
error-refused = できません: { $reason }
error-nobody = 「{ $name }」という参加者はいません。
error-too-far = 動けるのは { $limit } m までです。
error-undo = { $most ->
        [0] 取り消せる入力がありません。
       *[other] 取り消せるのは1〜{ $most }手です。
    }
error-dice-first = { $name }の出目の入力を待っているため、いまはできません。出目が入力されてから、もう一度どうぞ（GM が代わりに入力することもできます）。
error-not-a-value = 「{ $name }」は直接変更できる値ではありません。
error-no-such-condition = { $who }はその状態ではありません。

## The board

error-no-board = { $game } はスクエアの盤を使わないので、board は書けません。
error-off-board = { $square } は盤の外です（x1.y1 から { $last } まで）。
error-no-floor = { $square } は障害物か穴なので、立てません。
error-not-a-square = 「{ $value }」ではなく、x5.y3 のようにスクエアを指定してください。
error-not-that-square = この行動では { $square } を選べません。
error-names-a-file = 別のファイル「{ $name }」はここからは読めません。そのファイルを先に読み込んでから、画面で追加してください。

## The shared table

error-store = データを読み書きできません（{ $reason }）。ディスクの空きと、フォルダーの書き込み権限を確かめてください。
error-store-damaged = データファイルが壊れています。軍配を終了してこのファイルを別の場所に移し、起動し直してからバックアップを読み込んでください。
error-store-busy = 別の軍配がこのデータを使っています。すでに開いているウィンドウを使うか、そちらを閉じてください。
error-gone = 見つかりません。削除されたようです。
error-gm-only = GM だけができる操作です。
error-rule-failed = 軍配の不具合でこの操作を処理できなかったため、直前の状態に戻しました。別の行動を選ぶか、GM の操作で進めてください。
error-fault = { $fault }。原因のルールをオフにするか、手動でプレイして GM の操作で進めてください。
error-rolled-back = { $fault }。直前の状態に戻しました。GM の操作で先へ進められます。
error-gm-was-told = 不具合でこの操作を処理できなかったため、直前の状態に戻し、GM に知らせました。別の行動なら選べます。
error-no-such-link = このリンクは、いまは使えません。開き直しても入れないときは、GM に確かめてください。
error-too-much = 大きすぎて受け取れません。
error-too-fast = 短い間に操作が集中しました。少し待ってから試してください。
error-bad-request = 送られた内容を読めません。{ $reason }
error-changed-elsewhere = 別のタブで変更されていたので、最新の内容を表示しました。もう一度操作してください。
error-public-url = 「{ $value }」ではなく、https://example.com のようにホスト名までを書いてください。
error-port = ポート { $port } を使えません（{ $reason }）。--port で別の番号を指定してください。

## The lab

error-parameter = 「対象.項目」の形で書いてください（例: enemy.count、ゴブリン.hp、coc.block.heavy_percent）。
error-parameter-of-rule = ルールの設定は「{ $rule }.設定名」の形で書いてください。設定名は gunbai rules { $rule } で調べられます。
error-too-many-values = 調べる値が多すぎます（{ $limit }個まで）。範囲を狭めるか、刻みを大きくしてください。
error-flag-needs = { $flag } は { $other } と一緒に使います。
error-flags-clash = { $flag } と { $other } は同時に使えません。
error-not-a-report = 調査結果ではないファイルがすでにあるので、上書きしません。別の名前にしてください。
error-rule-is-off = { $rule } はオフなので、その設定を変えても何も変わりません。
error-needs-range = { $name } はいま数値ではないので、調べる範囲（最小と最大）を指定してください。
error-compare-what = 比べるものを1つ指定してください: --toggle、--values、--tables、--styles
error-save-which = --save には、どの戦闘かを表す --replay が必要です。
error-no-such-fight = { $fights }戦の中に、当てはまる戦闘はありませんでした。
error-no-chart = この結果にはグラフがありません。
error-worker-lost = 計算中のプロセスが止まりました。メモリの空きを確かめて、もう一度試してください。
error-no-dask = Dask が入っていません。軍配のフォルダーで pip install ".[cluster]" を実行してください。
error-scheduler = { $value } につながりません（{ $reason }）。
error-no-workers = このクラスターにはワーカーがいません。
error-study-failed = 軍配の不具合で、計算を続けられませんでした。

# A table's own rules
error-no-dialect = { $game } には卓のルールや戦術を書き足せません。
error-formula = 式を「→」の位置から読めません: { $text }（例: 「HP <= 5 かつ 攻撃」）
error-formula-sort = { $sort ->
        [flag] 「{ $word }」は条件になりません。「HP <= 5」のように比べる形で書いてください。
        [text] 「{ $word }」は名前ではありません。
       *[number] 「{ $word }」は数ではないので、計算には使えません。
    }
error-not-at-this-moment = 「{ $word }」はこのタイミング（when）では使えません。
    .try = 「{ $word }」はこのタイミング（when）では使えません。{ $advice }
error-no-effect = { $reason }
error-only-at-events = 「{ $word }」は「判定のあと」のような出来事のタイミングでだけ使えます。タイミング（when）を出来事にして、数値の変更はその効果（then）の中に書いてください。
error-not-a-counter = 「{ $word }」はゲーム本来の数値で、「得る」では増やせません。シートの数値を変えるなら「上げる」（raise）を使ってください。カウンターにしたいときは、別の名前を付けてください。
error-name-taken-by-rule = 「{ $word }」という名前のルール、状態、呪文がすでにあります。それぞれ別の名前にしてください。
error-no-dice-here = ここではダイス（{ $dice }）を振れません。振れるのは、ダメージや回復量に足すときと、出来事のタイミングです。
error-only-true = ここは true と書きます。使わないなら、この項目を消してください。
error-one-entry = ここに書けるのは1つだけです。複数書いてあるファイルは、トップページで読み込んでください。
error-does-nothing = 効果が書かれていません。add（足す）や apply（状態にする）などを書くか、then の中に並べてください。
error-nothing-gains = 「{ $word }」を増やすルールがありません。カウンターとして使うには、「得る」で「{ $word }」を与えるルールも書いてください（例: 「戦闘に加わったとき」に1つ得る）。
error-needs-beside = 「{ $word }」には「{ $other }」も必要です。
error-not-both = 「{ $word }」と「{ $other }」は、どちらか一方だけを書いてください。
error-not-on-the-sheet = 「{ $word }」は、ルールで上げ下げできるシートの数値ではありません。HP などの残りやカウンターには、「得る」か「失う」を使ってください。
    .someones = 「{ $word }」には数値の名前だけを書き、誰のものかは「誰に」で指定してください。
error-cannot-wait = この位置ではタイミング（when）を変えられません。別のルールに分けてください。

## プラグイン

plugin-broken = プラグイン { $name } の { $entry } は使えないため、外して続けます。{ $reason }
plugin-at = { $place }: { $cause }
plugin-id-taken = ID「{ $word }」はすでに使われています。
plugin-not-a-game = ID が「{ $word }」の Game でなければなりません。
plugin-not-rules = ルールは Rule クラスのリストで渡してください。
plugin-rule-id = 「{ $word }」には myplugin.name の形の ID が必要です。また、必須ルールにはできません。
error-game-broken = { $game } のプラグインを読み込めません。更新するか、作者に知らせてください。

error-earlier-mistake = ほかの誤りを直すまで、ここは読めません。
mistakes-stopped = 誤りが{ $limit }件になったので、読むのをやめました。この先にもあるかもしれません。
mistake-on-line = { $line }行目
mistakes-found = 誤りは{ $count }件です。
