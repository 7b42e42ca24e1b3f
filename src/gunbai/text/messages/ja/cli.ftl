## --help

help-gunbai = 軍配: TRPG の戦闘を裁き、ハウスルールの効き目を測る道具です。
help-lang = 表示する言語。
help-version = バージョンを表示します。
help-help = この説明を表示します。
help-heading =
    .usage = 使い方
    .arguments = 引数
    .options = オプション
    .commands = コマンド
    .required = 必須
    .default = 既定
help-json = 結果を JSON で出力します。
help-seed = 乱数のシード。同じ値なら同じ出目になります。
help-table = 使うルール: base（基本ルールのみ）、house（ハウスルールあり）、または卓ルールのファイル。
help-out = キャラクターファイルの書き出し先。
help-play = 戦闘を始めるか、セーブした戦闘を再開します。
    .scenario = シナリオのファイル、サンプルの名前、またはセーブデータ。省略すると最初のサンプル。
    .auto = 全員をボットに任せて最後まで進めます。
    .bot = この名前か陣営をボットに任せます（繰り返し可）。
    .save = セーブ先。省略するとデータフォルダーに保存します。
    .new = 途中の戦闘があっても、新しく始めます。
    .seat = この名前か陣営のプレイヤーとして、見える範囲だけで遊びます。ほかは全員ボットが動かします。
help-replay = セーブした戦闘のログを表示します。
    .file = セーブデータ。
    .seat = この参加者のプレイヤーに見える範囲だけを表示します。
    .explain = すべての数値の内訳と、根拠のルールを表示します。
help-grow = セッション後の成長を処理して、キャラクターファイルに書き出します。
    .file = キャラクターファイル、駒、またはセーブデータ。
    .who = セーブデータの中の、成長させる人の名前。
    .points = 与える成長点。
    .spend = 成長点の使い道: SAN か技能名（繰り返し可）。
help-check = ファイルを検査して、誤りのある行を示します。卓の独自ルールは、どう解釈したかを文章で示します。
    .files = 卓ルール、シナリオ、キャラクター、シート、セーブ、バックアップのファイル。
help-rules = ルールの一覧か、1つのルールの詳細を表示します。
    .rule = ルールの ID か名前。卓ルールのファイルなら、そこで有効なハウスルールを示します。
    .markdown = ルール一覧を Markdown で出力します。
    .words = 卓のルールに使える言葉の一覧を Markdown で出力します。
help-rulebook = プレイヤーに配るルールブックを、印刷できる HTML 1枚にします。
    .file = 卓ルールかシナリオのファイル、またはサンプルの名前。
    .out = 書き出す .html ファイル。省略すると標準出力。
    .secrets = この卓だけの武器、呪文、ルールのうち、味方が使わないものも載せます。
help-examples = 付属のサンプルシナリオを表示します。
    .name = このサンプルのファイルの中身を出力します。

## At the table

welcome = 軍配: { $title }
hint = 番号で選びます。Enter だけなら「>」のおすすめ。u 取り消し / g GM の操作 / ? ヘルプ / q 中断
hint-seated = 番号で選びます。Enter だけなら「>」のおすすめ。u 取り消し / ? ヘルプ / q 中断
board-title = 第{ $number }ラウンドの順番
has-acted = 済
is-a-bot = (ボット)
more-options = そのほかの行動（{ $count }）
note-separator = {" / "}
enter-prompt = [Enter: { $action }]>
over-prompt = [Enter: 終了 / u: 取り消し]>
blank-range = ({ $low }〜{ $high })
blank-radius = ({ $radius }m 以内)
param-file = ファイル
param-overrule = それでも認めるなら番号、戻るなら 0
param-override = 番号、戻るなら 0
nothing-forbidden = いま禁止されている選択肢はありません。
cancelled = 選び直してください（m で選択肢を再表示）。
resume-found = このシナリオには途中の戦闘があります: { $path }
resume-prompt = 続きから再開しますか？ [Enter: 再開 / n: 最初から]>
resume-changed = その後シナリオが書き換えられています。前の内容のまま再開しますか？ [Enter: 最初から / y: 再開]>
not-saved = セーブできませんでした。次の入力のときにもう一度試します。{ $reason }
goodbye = セーブしました。再開するには: gunbai play "{ $path }"
goodbye-over = セーブしました。ログを見るには: gunbai replay "{ $path }"
command-enter = 「>」の付いたおすすめを選ぶ
command-number = その選択肢を選ぶ。名前の一部でもよく、「1 2」のように対象も続けて書ける。途中でやめるには c
command-more = 選択肢をすべて表示する
    .aliases = m 他
command-why = 選べない行動とその理由。GM が特別に認めることもできる
    .aliases = w 理由
command-undo = 1手戻す（u 3 で3手）。出目は変わらない
    .aliases = u 戻す
command-reroll = 戻したうえで、ダイスを振り直す
    .aliases = 振り直し
command-gm = GM の操作の一覧
    .aliases = g kp
command-status = 行動順と全員の状態
    .aliases = s 状況
command-sheet = 誰かのシートを見る
    .aliases = シート
command-log = ログを読み返す（log 20 で最後の20行）
    .aliases = l ログ
command-explain = 直前の数値の内訳と、根拠のルール
    .aliases = e 内訳
command-help = このヘルプ
    .aliases = ? h ヘルプ
command-quit = 中断する（入力のたびにセーブ済み）
    .aliases = q exit 終了
command-shortcuts = GM の操作は、g の一覧の右端にある名前で直接入力できます。例: set 名前 HP 5 / force 名前 12
    ダイスコマンド（2D6+1 など）をそのまま入力すると、入力待ちのキャラクターのダイスとして振ります。

## Other commands

written = { $path } に書き出しました。
at-line = { $path } の { $line } 行目: { $text }
check-valid = { $path }: 問題ありません。{ $what }
check-table = { $game }の卓ルールです。
check-scenario = { $game }のシナリオです: { $names }
check-character = { $game }のキャラクターです: { $names }
check-sheet = { $game }に取り込めるシートです: { $names }
check-save = { $game }の戦闘のセーブです: { $names }
check-backup = バックアップです: { $names }
check-off = { $name }（オフ）
examples-next = 遊ぶには: gunbai play 名前
rules-next = 裁定と設定できる値を見るには: gunbai rules ID
error-holds-no-rules = このファイルにはルールがありません。卓ルール、シナリオ、セーブのどれかを指定してください。
error-ambiguous = 「{ $word }」では1人に決まりません: { $target }
error-sheet-hidden = { $who }のシートは公開されていません。
error-not-the-gm = プレイヤーとして遊んでいる間は、GM の操作は使えません。--seat を付けずに再開してください。
error-fixed-by-save = ルールとシードはセーブデータに入っているので、再開するときには変えられません。
error-left-unsaved = 終了時にセーブできませんでした。ファイルは最後にセーブできたときのままです。{ $reason }
error-would-overwrite = 別の種類のファイルがすでにあるので、上書きしません。
error-grown-exists = このファイルはすでにあります。さらに成長させるならこのファイルを読み込み、上書きするなら --out にこの名前を指定してください。
error-grow-whom = 成長させる人を1人指定してください: { $names }
error-cannot-buy = これは伸ばせません。名前と、点数が足りているかを確かめてください。
error-nothing-to-spend = このルールには成長点がありません。

## The board

blank-any-square = (x5.y3 のようにスクエアでも)

## serve

help-serve = ブラウザーで遊ぶ卓を開きます。
    .port = 使うポート。省略すると 8573 から空きを探します。
    .share = 同じネットワークのほかの端末からも開けるようにします。
    .public-url = トンネルやプロキシを通すときの、外から見えるアドレス。
    .no-browser = ブラウザーを自動で開きません。
serving = 上が GM 専用のアドレスです。人には教えないでください。遊んでいる間はこのウィンドウを開いたままにします（終了は Ctrl+C）。
serving-players = プレイヤーには、戦闘の画面の「プレイヤーを招く」からリンクを送ってください（{ $addresses }）。

## The lab

help-lab =
    .scenario = シナリオのファイルか、サンプルの名前。
    .parameter = 動かす数値。enemy.count、ゴブリン.hp、探索者.回避、coc.block.heavy_percent など。
    .fights = 条件ごとの試行回数。
    .tactics = 全員の戦術: sensible（堅実）、all-out（全力攻撃）、random（ランダム）など。
    .jobs = 同時に使うプロセスの数（既定はコアの数）。結果は変わりません。
    .scheduler = この Dask クラスターで計算します。
    .out = 結果を .html、.csv、.json、.svg のファイルにも書き出します（繰り返し可）。
    .from = 調べる最小の値。
    .to = 調べる最大の値。
help-sim = ボットに何度も戦わせて、勝率や死亡率を調べます。
    .precision = 勝率の誤差が ± このポイント以内になるまで続けます。
    .replay = 1戦のログを表示します: typical-win（よくある勝ち）、closest-win（ぎりぎりの勝ち）、typical-loss（よくある負け）、worst-loss（最悪の負け）、または何戦目かの番号。
    .save = その1戦をセーブデータにします。
help-compare = 2つの条件を同じダイスで比べ、偶然ではない差があるかを調べます。
    .toggle = このルールのありとなしを比べます。
    .values = 数値や裁定を1つ選び、2つの値で比べます。
    .tables = 2つの卓ルール（base、house、ファイル）を比べます。
    .styles = 2つの戦術を比べます。
    .who = --styles で戦術を変える人か陣営。省略すると味方全員。
help-impact = ハウスルールを1つずつ切り替えて、効き目の大きい順に並べます。
help-tune = 味方の勝率が目標どおりになる、敵の数や HP を探します。
    .chance = 目標の勝率（%）。既定は 70。
help-sweep = ある数値を動かしたときの勝率をグラフにします。
    .step = 値の刻み。

error-flag-value = { $flag } の書き方が違います。必要な値が抜けているか、要らない値が付いています。
error-missing-argument = { $word } を指定してください。使い方は「{ $command } --help」で見られます。
error-arguments = 引数が多すぎるか、読めません。空白を含む名前は " で囲んでください。使い方は「{ $command } --help」で見られます。
