field-portrait = 画像
option-piece = 画像と色を変える
param-changes = 変えるところ
sheet-change-portrait = いまの画像
    .pasted = シートの画像
review-picture-left-out = 駒の画像は取り込みませんでした。{ $reason }
error-not-a-picture = 画像として読めないファイルです。PNG、JPEG、WebP、GIF のどれかを選んでください。
error-picture-kind = { $kind } 形式の画像は使えません。{ $kind ->
        [HEIC] JPEG で書き出すか、その写真のスクリーンショットを選んでください。
       *[other] PNG か JPEG で保存し直してください。
    }
error-picture-damaged = 画像が壊れていて、読めません。保存し直すか、別の画像を選んでください。
error-picture-too-large = 画像のファイルが大きすぎます（{ $megabytes } MB まで）。縮小するか、スクリーンショットを選んでください。
error-picture-pixels = 画像の画素数が多すぎます（この形式は { $megapixels } メガピクセルまで）。縮小するか、スクリーンショットを選んでください。
error-too-many-pictures = 1つの席から送れる画像は{ $limit }枚までです。これより先は、GM に設定してもらってください。
error-zip-pictures = 1つの zip から取り込める画像は{ $limit }枚までです。
error-is-a-picture = これは画像です。キャラクターの画像にするには、そのキャラクターの編集画面かカードを開き、「画像を選ぶ」を押してください。
error-not-a-portrait = ファイルには、画像の名前や URL を書けません。取り込んでから、編集画面の「画像を選ぶ」で設定してください。
error-not-a-colour = 「{ $text }」は色として読めません。#2196F3 のように書いてください。
