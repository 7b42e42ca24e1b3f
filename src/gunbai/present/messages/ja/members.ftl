sheet-change-nothing = なし
sheet-change-held = あり
