ui-pick-on-board = Pick on the board
ui-find-tool = Find a tool
    .example = Find a tool: heal, enemy, end
    .undo = undo back rewind revert reroll
    .none = Nothing found. Try another word.
ui-more-tools = More tools ({ $count })
ui-panel-outdated = Play has moved on, and this can no longer be done.
ui-start-fight-hint = Pick one of the encounters that you have prepared

ui-forecast = For the { $side }: a win { $rate }% (±{ $margin }), a death { $death }%
    .basis = A forecast: bots played on from here { $fights } times
    .first = Working out a forecast…
    .stale = This forecast is from a moment ago
    .failed = No forecast could be made for this moment

ui-screen = View for screen sharing
    .of = { $title } (for screen sharing)
