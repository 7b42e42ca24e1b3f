option-withdraw = { $roll }の依頼を取り消す
gm-withdrew = { $who }への{ $roll }の依頼を取り消した
option-suspend-in-scene = この場面のあいだルールを止める
gm-suspended-in-scene = この場面のあいだ止めるルール: { $rules }
