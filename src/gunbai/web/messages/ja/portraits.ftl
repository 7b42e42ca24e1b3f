ui-portrait = 画像と色
    .choose = 画像を選ぶ
    .remove = 画像を外す
    .colour = 色を選ぶ
    .remove-colour = 色を外す
    .hint = 画像はドロップや貼り付けでも可
