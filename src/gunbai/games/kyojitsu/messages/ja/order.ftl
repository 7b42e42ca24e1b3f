waits-for = 「{ $deed }」のあとに行う
