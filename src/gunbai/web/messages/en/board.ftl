ui-pane = What to show
    .scene = Act
    .board = Board
    .cards = All
    .log = Log
    .unread = Someone has spoken
