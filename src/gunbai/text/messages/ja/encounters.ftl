## Starting a fight in a room

scene-with-rules = 場面に戻り、卓ルールを「{ $title }」にした
error-no-opposition = 敵がいません。敵を1人以上入れてください。
error-party-down = 仲間が全員倒れているので、戦闘を始められません。先に回復させるか、仲間を加えてください。
error-board-full = 盤面に、仲間{ $count }人の立つ場所がありません。盤を広げるか、敵や障害物を減らしてください。
error-place-taken = そこには別の駒があります。
