## Every page

brand = 軍配
ui-home = 軍配のトップへ
ui-menu = メニュー
ui-theme = ダークモードの切り替え
ui-close = 閉じる
ui-copy = コピー
ui-copied = コピーしました。
ui-offline = 軍配につながりません。接続を確かめて、もう一度試してください。
ui-edit = 編集
ui-duplicate = 複製
ui-download = ファイルに保存
ui-delete = 削除
    .sure = 「{ $title }」を削除しますか？ 元には戻せません。
ui-to-table = 卓へ
ui-to-scene = 場面に戻る
need-a-link = GM から届いたリンクを開いてください。GM の方は、軍配を起動したウィンドウに表示されているアドレスを開いてください。

## The fight

ui-situation = 戦況
ui-choices = 選択肢
ui-order = 行動順
ui-timeline = この先のフェイズ
ui-not-your-turn = ほかの人の入力を待っています。自分の名前を押すと、リアクションの方針や手番のいらない行動を選べます。
ui-watching = 見学中です。
ui-reconnecting = 接続が切れました。再接続しています。進行は保存されています。
ui-you = あなた
ui-bot = ボット
ui-connected = 接続中
ui-suggested = おすすめ
ui-rare = そのほかの行動
ui-confirm = 決定
ui-apply = 実行
ui-allow = 特別に認める
ui-answer-for = プレイヤーの入力待ちです。開くと代わりに答えられます。
ui-forbidden = 選べない行動と理由（{ $count }）
    .title = 選べない行動と理由
ui-roll-for-me = 自動で振る
ui-undo = 1手戻す
    .count = 戻す手数
    .new-dice = ダイスも振り直す
    .go = 戻す
ui-tools = GM の操作
ui-adjust = 点数
    .lower = 減らす
    .raise = 増やす
ui-orders = リアクションの方針・ダイス
    .and-more = リアクションの方針・ダイス・公開範囲
    .shown = 相手側に見せる範囲
ui-sheet = シート
    .hidden = 数値は公開されていません。
ui-board = 盤面
    .pointing = 盤面やコマを押して行動を選べます。
    .metres = 1目盛り { $metres }m。
    .carry = このコマを置き直す（GM）
    .put-down = 置く場所を押してください。
    .details = 詳しく見る
    .nothing = ここを対象にできる行動はありません
ui-log = ログ
    .older = 前のログを読む
ui-chat = 発言やダイス（2D6+1）
    .speaker = 発言者
    .send = 送信
ui-export = ログの書き出し
    .mine = この画面のログ
    .of = 「{ $label }」の席から見たログ
    .text = テキスト
    .hint = GM のログには、プレイヤーに伏せている内容も入っています。ココフォリアに貼るなら、見学の席のログが安全です。

## The front page

ui-welcome = 判定やダメージの計算は、軍配が引き受けます。まずはサンプルを1つ遊んでみてください。
ui-jump =
    .examples = サンプル
    .characters = キャラクター
    .rules = 卓ルール
    .keeping = バックアップ
new-room = 新しい卓
ui-rooms = 卓
    .fighting = 戦闘中
    .more = そのほかの卓と、調査の再生（{ $count }）
    .title = 卓の名前
    .game = ゲーム
    .rules-hint = ルールはあとから1つずつ切り替えられます。
    .create = 卓を作る
ui-room = 卓の準備
    .members = 仲間
    .rules = 使用中: { $title }
    .newer-rules = 「{ $title }」は、この卓で使い始めたあとに変更されています。
    .use-newer = 変更を反映する
    .other-rules = このルールに切り替える
    .fights = これまでの戦闘
ui-examples = サンプルで遊ぶ
    .play = 始める
    .edit = 手を加えて使う
ui-encounters = 新しい戦闘を組む
    .prepared = 準備した戦闘
    .loose = 卓に属さない戦闘
ui-characters = キャラクター
    .kept = 保管しているキャラクター
ui-import = シートの読み込み
    .hint = ココフォリアの駒、キャラクターシート、シナリオの敵データをここに貼り付け（ファイルのドロップも可）
    .file = ファイルを選ぶ
ui-review = 読み込んだシートの確認
    .hint = 違うところは、ここで直せます。
    .pick = 一覧から選ぶ（複数は「、」で区切る）
    .pick-or-number = 一覧から選ぶか、点数を入力
    .done = この内容で使う
    .cancel = 読み込みを取り消す
error-review-over = この確認画面はもう使えません。キャラクターは保管してあるので、トップページから開いて直してください。
error-sheet-address = URL からは読み込めません。シートのページで「ココフォリア駒」やテキストを出力して、その内容を貼り付けてください。
ui-piece = 駒をコピー
    .hint = ココフォリアの盤面に貼り付けられます
imported = 「{ $name }」を読み込みました。
restored = { $count ->
        [0] バックアップの内容は、すべて登録済みです。
       *[other] バックアップから{ $count }件を復元しました。
    }
unnamed-import = 名前なし
new-rules = 新しい卓ルール
new-encounter = 新しい戦闘
ui-keeping = バックアップとアドレス
    .hint = バックアップには、卓、キャラクター、卓ルールがすべて入ります。復元した卓では、リンクが新しくなります。復元しても、いまあるものは消えません。このページのアドレスは GM 専用です。人に見られたら作り直してください。
    .back-up = すべてバックアップ
    .restore = バックアップから復元
    .renew = GM のアドレスを作り直す
    .renew-sure = いまの GM のアドレスは使えなくなります。プレイヤーのリンクはそのままです。
    .phone = GM の画面をスマホで開く
    .phone-hint = この QR コードを読み取った人は、誰でも GM として操作できます。プレイヤーには見せないでください。

## Forms

ui-form = 入力フォーム
    .done = 保存して戻る
    .save = 保存
    .cancel = やめる
    .revert = 前回の保存内容に戻す
    .details = 詳細設定
    .add = ＋ 行を増やす
    .remove = 外す
    .add-trait = ＋ { $what }
    .as-model = 元と同じ
    .other-name = 別の名前で呼ぶ
    .value = 値
    .key = 名前
ui-character = キャラクター: { $game }
    .monster-of = モンスター: { $game }
    .attacks = 攻撃
    .attack-traits = 攻撃の特性
    .more = 能力値・技能・呪文など
    .from = 既成データをもとに作る
    .hint = * は必須です。空欄は、ルールどおりの値か、薄く表示されている値になります。
    .rest = そのほか
    .sheet = 計算後のシート
ui-rules = 卓ルール
    .hint = 使うハウスルールと裁定の組み合わせです。作っておくと、戦闘の準備で選べます。
    .of = 卓ルール: { $game }
    .name = 名前
    .search = ルールを探す
    .all-on = すべてオン
    .all-off = すべてオフ
    .rulings = 数値と裁定（{ $count }）
rules-in-brief = ハウスルール { $on }/{ $total } がオン{ $changes ->
        [0] { "" }
       *[other] 、数値や裁定の変更 { $changes } 件
    }{ $own ->
        [0] { "" }
       *[other] 、この卓だけのルール { $own } 件
    }
ui-encounter = 戦闘の準備: { $game }
    .title = 戦闘の名前
    .line-up = 参加者
    .position = 位置（x, y）
    .revealed = 数値を公開
    .keep = 保管
    .kept = 保管済み
    .remove = 外す
    .add = 追加する
    .ready-made = 既成データ
    .name = 名前（任意）
    .hp = 最大HP（任意）
    .count = 人数
    .create = 一から作る
    .joins = { $side }に加える
    .nobody = まだ誰もいません。下から追加してください。
    .tool = 置くもの
    .blocked = 障害物
    .pits = 穴
    .width = 盤の幅
    .height = 盤の高さ
    .positions = 位置を使う
    .no-positions = 位置を使わない
    .edit-rules = ルールを選ぶ・調整する
    .use-rules = この卓ルールを使う
    .start = 戦闘開始
    .needs-two-sides = 味方と敵を1人以上ずつ入れてください。

## Seats

ui-seats = プレイヤーを招く
    .of = 招待リンク: { $title }
    .not-shared = いまは、このパソコンからしか開けません。同じ Wi-Fi の人と遊ぶには、軍配を閉じて start-share.bat（macOS と Linux では python3 run.py serve --share）で起動し直してください。離れた人と遊ぶ方法は GM ガイドにあります。
    .via = つながらないときは別のアドレスで:
    .code = このリンクの QR コード
    .change = 担当を変える・リンクを無効にする
    .label = 席の名前
    .plays = 担当するキャラクター（なしなら見学）
    .revoke = リンクを作り直す
    .revoke-sure = いまのリンクは、すぐに使えなくなります。
    .add = 席を増やす
# Without the rule's id, which is only of use on a command line.
term-from = { $by }
