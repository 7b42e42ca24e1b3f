ui-copy-failed = That wasn't copied
    .hint = Press “Copy again”. If that fails too, select the text below and copy it by hand (on a phone, press and hold).
    .text = The text to copy
    .again = Copy again
