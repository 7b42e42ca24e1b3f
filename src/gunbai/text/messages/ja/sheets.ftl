### Importing and exporting character sheets.

## Sheets that can't be read

error-not-a-sheet = キャラクターシートとして読めません。読めるのは、ココフォリアの駒、チャットパレット、キャラクター保管所（JSON・テキスト）、いあきゃら（テキスト）、Charaeno（summary）、ユドナリウム（XML・zip）、軍配のキャラクターファイルと、シナリオの敵データ（能力値や耐久力が数字で書かれたもの）です。
error-no-game-on-sheet = 軍配が扱うゲームの能力値も技能も見つかりません。
error-nobody-in-file = キャラクターが1人も入っていません。
error-nobody-in-zip = この zip には、ユドナリウムのキャラクターが入っていません。ほかの形式のシートは、展開して中のファイルを渡してください。Word や Excel のファイルは読めません。
error-web-page = これは保存されたウェブページで、シートのデータではありません。{ $site ->
        [hokanjo] キャラクター保管所のテキスト出力か、シートのアドレスの末尾に .json を付けて開いたものを使ってください。
        [iachara] いあきゃらで、ココフォリアの駒かテキストを出力して使ってください。
        [charaeno] Charaeno で、ココフォリアの駒を出力して使ってください。
        [charash] キャラッシュで、ココフォリアの駒を出力して使ってください。
        [ccfolia] ココフォリアで駒をクリップボードにコピーして、貼り付けてください。
       *[other] シートのサイトで、ココフォリアの駒かチャットパレットを出力して使ってください。
    }
error-not-the-summary = Charaeno の詳細データは読めません。アドレスの末尾に /summary を付けた方を保存するか、ココフォリアの駒を出力してください。
error-cut-short = シートが「{ $text }」のところで途切れています。最後まで選択して、コピーし直してください。
error-uneven-row = 「{ $row }」の行に、見出しと同じ{ $count }個の値がありません。
error-too-many-rows = 行や項目が多すぎます（{ $limit }個まで）。
error-too-many-characters = キャラクターが多すぎます（1ファイルに{ $limit }人まで）。
error-xml = { $line }行目の{ $column }文字目で XML が壊れています。ファイルが途中で切れていないか確かめてください（{ $reason }）。
error-xml-entities = DOCTYPE やエンティティの定義を含む XML は、安全のため読みません。ユドナリウムで保存し直してください。
error-xml-elements = XML の要素が多すぎます（{ $limit }個まで）。キャラクターだけを保存してください。
error-zip = zip を開けません。途中で切れているか、パスワード付きか、対応していない圧縮方式です。
error-zip-members = zip の中のファイルが多すぎます（{ $limit }個まで）。
error-zip-expands = zip の中の XML が大きすぎます（展開後の上限 { $megabytes } MB）。

## The review

review-source = { $site ->
        [ccfolia] ココフォリアの駒
        [hokanjo] キャラクター保管所のシート
        [iachara] いあきゃらのテキスト
        [charaeno] Charaeno のシート
        [udonarium] ユドナリウムのコマ
        [palette] チャットパレット
        [stat-block] シナリオの敵データ
       *[other] シート
    }を、{ $game }のキャラクターとして読みました。
review-heading =
    .read = 読み取った内容
    .assumed = 推測した内容
    .missing = 足りない内容
    .suggested = 文章から見つけた特性（選ぶと戦闘に反映されます）
review-about = { $name }: { $text }
review-basics = 基本
review-part = { $part }
review-list = { $part }: { $names }
review-likely = 候補:
review-no-name = 名前がないので「{ $name }」としました。
review-reading = 名前の後ろの「{ $word }」は読みがなとみなして省きました。
review-namesake = 「{ $word }」という名前が重なるので、番号を付けました。
review-no-abilities = 能力値（{ $names }）が見つからないので、仮に平均的な値にしました。
review-derived = { $what } を読み取れないので、能力値から { $value } としました。
review-no-weapons = 武器が書かれていません。このままでは素手で戦います。
review-no-armor = 防具が書かれていないので、なしとしました。
review-unread = 「{ $text }」は読み取れないので使っていません。
review-unused = チャットパレットのうち{ $count }行は使っていません: { $lines }
review-broken = チャットパレットのうち{ $count }行は、コマンドが行頭にないか、途中に空白があるので使っていません: { $lines }
review-unused-notes = メモや所持品などにある次の内容は、戦闘には反映していません（{ $count }件）: { $lines }
review-weapon-note = { $item }の「{ $text }」は、戦闘には反映していません。
review-two-values = { $word }の値が2通りあるので、{ $text } を使います。
review-edited = 書き換えられた行「{ $text }」を反映しました。
review-ends-early = テキストが武器の欄で終わっています。途中で切れていれば、残りの武器は読めていません。
review-left-out = 同じファイルの { $names } は読み込んでいません。{ $reason }

## Stat blocks

error-block-too-long = 文章が長すぎます（{ $limit }文字まで）。敵データの部分だけを貼り付けてください。
error-block-too-little = 能力値も攻撃も足りないので、敵データとして読めません。
review-pasted = 貼り付けた文章
review-block-notes = 読み取らなかった説明は、元の項目ごと GM 用メモに残しました。メモ自体は戦闘に影響せず、プレイヤーにも見えません。
    .cut = 読み取らなかった部分は GM 用メモに残しましたが、長すぎるので途中で切りました。
review-block-suggests = 「{ $text }」から。{ $summary }
    .guessed = { $text }{ $names }は文章から読み取れないので、仮の値です。
    .any-attack = { $text }どの攻撃のことかは書かれていません。
review-not-taken = 文章は特性「{ $trait }」を示しているようですが、付けていません。確認画面で選べます。
review-offer-attacks = { $item }: 複数回攻撃
    .summary = 1回の手番に、この回数だけ攻撃する。
review-block-two-values = { $word }の値が2通りあります。{ $value } を使い、「{ $text }」のほうは使っていません。
review-block-not-its-own = 「{ $text }」の数値は、ほかのものの値か条件付きの値とみなして、本体の値には入れていません。
review-block-whose-attacks = { $names }は「{ $text }」より後に書かれています。別の敵や別の形態の攻撃なら、名前を空欄にして外してください。
review-block-under-table = 表の下の「{ $text }」以降は、名前が書かれた行はその敵のもの、ほかは全員（{ $names }）のものとして読みました。
    .last = 表（{ $names }）の下の文章は長いので、すべて最後の敵のものとして読みました。
review-block-copies = 「{ $text }」から、戦闘に直接貼り付けたときは { $count } 体にします。数は「戦闘の準備」で変えられます。
review-block-arrives = 「{ $text }」から、戦闘に直接貼り付けたときは { $value } ラウンド目に登場させます。登場ラウンドは「戦闘の準備」で変えられます。
review-guess = 仮の値
review-offer-yes = はい
review-block-more-numbers = 「{ $text }」には数字がいくつか並んでいるので、{ $value } を使います。

## At the terminal

help-import = キャラクターシートを読み込んで確かめます。
    .file = シートのファイル。種類は中身から判断します。- なら標準入力。
    .out = キャラクターファイルの書き出し先。複数人ならフォルダー。
    .review = 読み込んだ内容をその場で直せるようにします。端末では既定で有効です。
help-export = キャラクターを、ココフォリアに貼り付けられる駒として出力します。
    .file = キャラクターファイル、シート、またはセーブデータ。
    .who = 複数人いるときに、出力する人の名前。
    .out = 書き出し先。省略すると標準出力。
import-next = シナリオに sheet = "ファイル名" と書けば、そのまま戦闘に出せます。--out を付けると、編集できるキャラクターファイルに書き出します。
standard-input = 標準入力
unnamed-character = 名前なし
review-prompt = 直す行の番号か、「名前 太郎」のように項目と値を入力 [Enter: これでよい]>
review-which = 項目と値を、空白で区切って入力>
review-box = { $label } [{ $value }]（Enter: そのまま / -: 消す）>
review-write = 書き出し先 [Enter: { $path } / n: 書き出さない]>
    .unchanged = 書き出し先 [Enter: 書き出さない / y: { $path }]>
error-review-ambiguous = 「{ $word }」は複数の行にあります。行の番号で選んでください。
error-out-folder = { $count }人分のデータが入っているので、--out にはフォルダーを指定してください。
error-export-whom = 出力する人を1人指定してください: { $names }
