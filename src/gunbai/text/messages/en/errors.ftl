list-separator = ,{" "}

## Files

error-no-file = There is no such file.
error-is-folder = This is a folder, not a file.
error-unreadable = The file can't be opened ({ $reason }).
error-unwritable = { $path } can't be written ({ $reason }).
error-too-large = The file is too large (the limit is { $megabytes } MB).
error-empty-file = The file is empty.
error-not-text = This isn't text. Give a file saved as UTF-8 or Shift_JIS.
error-toml = Line { $line } isn't valid TOML at column { $column }, marked → in `{ $text }`. Put text in "quotes", and look for an unclosed bracket or a repeated key ({ $reason }).
error-json = The JSON breaks at line { $line }, column { $column }. Was the copy cut short? ({ $reason })
error-too-deep = The file is nested too deeply, or has a number too long to read.
error-newer-version = A newer Gunbai made this file (format { $version }; this one reads up to { $known }). Please update Gunbai.
error-not-a-save = This isn't a Gunbai save.
error-damaged-save = The save is damaged ({ $reason }).
error-is-a-scenario = This is a scenario, not a character.
error-not-a-scenario = This looks like a character, not a scenario. Write a scenario that names it with sheet = "FILE".
error-belongs-at-top = "{ $word }" must stand above the first [[combatant]].
error-saved-as-text = There is no such file, but there is "{ $name }". Take the .txt off its name.
warning-new-side = { $name }: "{ $word }" was read as a side of its own. Did you mean "{ $guess }"?
error-several-characters = The file holds { $count } characters. Give one to a file.
error-other-game = This is for { $game }, not { $expected }.
error-one-side = A fight needs at least two sides.
error-no-position = { $name } has no position. Give everyone one, or nobody.
error-too-many-combatants = A fight holds at most { $limit } combatants.

## Values

error-unheard-of = There is no { $what ->
        [key] key
        [rule] rule
        [trait] trait
        [game] game
        [skill] skill
        [side] side
        [name] entry
        [example] file or example
        [command] command
        [flag] option
        [suffix] file type
       *[value] choice
    } "{ $word }".
error-misspelt = { error-unheard-of } Did you mean "{ $guess }"?
error-unknown = { error-unheard-of } It can be: { $known }
error-missing-key = "{ $word }" is required.
error-twice = "{ $word }" is given twice, perhaps spelt differently.
error-expected = Expected { $what ->
        [integer] a whole number
        [number] a number
        [flag] true or false
        [table] a table of keys and values
       *[text] text
    }, not "{ $value }".
error-expected-values = Expected { $count } values, not "{ $value }".
error-out-of-range = { $value } is out of range ({ $low } to { $high }).
error-too-long = That is too long (at most { $limit } characters).
error-too-many = There are too many (at most { $limit }).
error-blank = This can't be blank.
error-how-many = Give from { $low } to { $high } of them.
error-dice = "{ $text }" isn't dice (such as 1D6+2).
error-dice-limits = "{ $text }" can't be rolled: from 1 to { $dice } dice, of 1 to { $sides } sides.
error-faces = For { $dice }, give the sum ({ $low } to { $high }) or each die.
error-one-group = Name one kind of dice, such as 1D100 or 2D6.

## Rules

error-rule-essential = The game can't run without { $rule }, so it can't be switched off.
error-rule-conflict = { $rule } conflicts with { $other }. Switch one of them off.
error-rule-requires = { $rule } requires { $other }. Switch { $other } on too.
notice-rule-dropped = { $rule } is off too, because it requires { $other }.
notice-parameters-unused = { $rule } is off, so its settings do nothing. Add on = true to use them.
notice-no-effect =
    .whole = The table's rule "{ $item }" has no effect. { $reason }
    .part = Part of the table's rule "{ $item }" has no effect. { $reason }
    .tactic = A line of the tactics "{ $item }" is never followed. { $reason }
    .objective = The objective "{ $item }" can never be met. { $reason }
notice-rule-missing = This version has no rule { $rule }, so play goes on without it.
notice-parameters-reset = This version can't use the saved settings of { $rule }, so it has its usual ones.

## Play

error-stale = That question is no longer open.
error-no-option = There is no option "{ $option }".
error-forbidden = Not allowed: { $reason } ({ $by })
error-refused = Not allowed: { $reason }
error-nobody = There is nobody called "{ $name }".
error-too-far = That is further than { $limit } m.
error-undo = { $most ->
        [0] There is nothing to undo.
       *[other] From 1 to { $most } steps can be undone.
    }
error-dice-first = This must wait until the dice of { $name } have been typed in. The GM can type them too.
error-not-a-value = "{ $name }" isn't a single value that can be changed.
error-no-such-condition = { $who } doesn't have that condition.

## The board

error-no-board = { $game } isn't played on squares, so it takes no board.
error-off-board = { $square } is off the board, which runs from x1.y1 to { $last }.
error-no-floor = Nobody can stand on { $square }: it is blocked, or a pit.
error-not-a-square = Expected a square such as x5.y3, not "{ $value }".
error-not-that-square = { $square } can't be chosen for this.
error-names-a-file = The file "{ $name }" can't be read from here. Import it first, and add it on the page.

## The shared table

error-store = The data can't be read or written ({ $reason }). Check that the disk has room and the folder is writable.
error-store-damaged = The data file is damaged. Close Gunbai, move the file somewhere safe, then start again and import a backup.
error-store-busy = Another Gunbai is using this data. Use the window that is already open, or close it.
error-gone = It isn't there. It seems to have been deleted.
error-gm-only = Only the GM can do that.
error-rule-failed = A fault in Gunbai stopped that, and everything is as it was. Choose something else, or go on with the GM's tools.
error-fault = { $fault }. Switch that off, or play by hand, where the GM can get past it.
error-rolled-back = { $fault }. The fight is as it was before, and the GM can get past it.
error-gm-was-told = A fault stopped that, and the fight is as it was. The GM has been told. You can choose something else.
error-no-such-link = This link doesn't open anything now. If reloading doesn't help, ask your GM.
error-too-much = That is too large.
error-too-fast = Too many requests. Wait a moment and try again.
error-bad-request = The request can't be read. { $reason }
error-changed-elsewhere = This was changed in another tab, so here it is as it now stands. Please try again.
error-public-url = Write an address as far as its host, such as https://example.com, not "{ $value }".
error-port = Port { $port } can't be used ({ $reason }). Give another with --port.

## The lab

error-parameter = Write whose and what, such as enemy.count, Goblin.hp or coc.block.heavy_percent.
error-parameter-of-rule = Name one of the rule's settings, as { $rule }.SETTING. `gunbai rules { $rule }` lists them.
error-too-many-values = That is too many values to try (at most { $limit }). Narrow the range, or take a longer step.
error-flag-needs = { $flag } goes with { $other }.
error-flags-clash = { $flag } and { $other } can't be used together.
error-not-a-report = A file that isn't a report is already there, and won't be replaced. Choose another name.
error-rule-is-off = { $rule } is off, so its parameters have no effect.
error-needs-range = { $name } isn't a number at present, so give the lowest and highest values to try.
error-compare-what = Give one thing to compare: --toggle, --values, --tables or --styles.
error-save-which = --save needs --replay to say which fight.
error-no-such-fight = There was no such fight among the { $fights }.
error-no-chart = This report has no chart.
error-worker-lost = A worker process stopped. Check that there is enough memory, and try again.
error-no-dask = Dask isn't installed. In Gunbai's folder, run: pip install ".[cluster]"
error-scheduler = { $value } can't be reached ({ $reason }).
error-no-workers = This cluster has no workers.
error-study-failed = A fault in Gunbai stopped the study.

# A table's own rules
error-no-dialect = A table can't write its own rules or tactics for { $game }.
error-formula = The formula can't be read from the arrow on: { $text } (an example: "hp <= 5 and attack")
error-formula-sort = { $sort ->
        [flag] "{ $word }" is neither true nor false. Compare it with something, as in "hp <= 5".
        [text] "{ $word }" is not a name.
       *[number] "{ $word }" is not a number, so it can't be used in a sum.
    }
error-not-at-this-moment = "{ $word }" can't be used at this moment (`when`).
    .try = "{ $word }" can't be used at this moment (`when`). { $advice }
error-no-effect = { $reason }
error-only-at-events = "{ $word }" works at events, such as "rolled" or "hit", and not while a number is worked out. Put it on an event, and this step under its `then`.
error-not-a-counter = A rule can't gain "{ $word }", which is one of the game's own numbers. To change a number on the sheet, use `raise`. For a counter, choose another name.
error-name-taken-by-rule = Another rule, condition or spell is called "{ $word }". Each needs a name of its own.
error-no-dice-here = Dice ({ $dice }) can't be rolled here. They can be added to damage and healing, and rolled at events.
error-only-true = Write true here, or leave this key out.
error-one-entry = Only one entry goes here. Import a file of several on the front page.
error-does-nothing = It has no effect. Give it `then`, or an effect such as `add` or `apply`.
error-nothing-gains = No rule gives "{ $word }". To use it as a counter, also write a rule with `gain` for it, such as one at `joined`.
error-needs-beside = "{ $word }" needs "{ $other }" beside it.
error-not-both = Write either "{ $word }" or "{ $other }", and not both.
error-not-on-the-sheet = "{ $word }" is no number on a sheet that a rule can raise or lower. For what is left of HP and the like, or for a counter, use `gain` or `lose`.
    .someones = In place of "{ $word }", write just the number's name, and say whose it is with `to`.
error-cannot-wait = The moment (`when`) can't change here. Make this a rule of its own.

## Plug-ins

plugin-broken = Part of the plug-in { $name } ({ $entry }) can't be used, and is left out. { $reason }
plugin-at = { $place }: { $cause }
plugin-id-taken = The id "{ $word }" is in use already.
plugin-not-a-game = It must be a Game whose id is "{ $word }".
plugin-not-rules = Rules must be given as a list of Rule classes.
plugin-rule-id = "{ $word }" needs an id such as myplugin.name, and can't be essential.
error-game-broken = The plug-in for { $game } can't be loaded. Update it, or tell its author.

error-earlier-mistake = This can't be read until another mistake is mended.
mistakes-stopped = Reading stopped at { $limit } mistakes. Mend these, and there may be more.
mistake-on-line = Line { $line }
mistakes-found = { $count } mistakes were found.
