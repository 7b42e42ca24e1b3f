waits-for = waits until after "{ $deed }"
