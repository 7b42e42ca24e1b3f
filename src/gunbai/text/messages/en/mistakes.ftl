error-earlier-mistake = This can't be read until another mistake is mended.
mistakes-stopped = Reading stopped at { $limit } mistakes. Mend these, and there may be more.
mistake-on-line = Line { $line }
mistakes-found = { $count } mistakes were found.
