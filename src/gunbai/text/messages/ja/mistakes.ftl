error-earlier-mistake = ほかの誤りを直すまで、ここは読めません。
mistakes-stopped = 誤りが{ $limit }件になったので、読むのをやめました。この先にもあるかもしれません。
mistake-on-line = { $line }行目
mistakes-found = 誤りは{ $count }件です。
