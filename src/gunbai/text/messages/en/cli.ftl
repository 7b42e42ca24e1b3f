## --help

help-gunbai = Gunbai referees tabletop RPG fights, and measures what house rules do to them.
help-lang = The language to use.
help-version = Show the version.
help-help = Show this help.
help-heading =
    .usage = Usage
    .arguments = Arguments
    .options = Options
    .commands = Commands
    .required = required
    .default = default
help-json = Write the result as JSON.
help-seed = The dice's seed. The same seed rolls the same dice.
help-table = The rules: base, house, or a table file.
help-out = The character file to write.
help-play = Start a fight, or resume a saved one.
    .scenario = A scenario file, an example's name, or a save. The first example if left out.
    .auto = Let bots play everyone to the end.
    .bot = Hand this name or side to a bot (repeatable).
    .save = Where to save. The data folder if left out.
    .new = Start afresh even if a fight is unfinished.
    .seat = Play as this combatant or side, seeing only what they would. Bots play everyone else.
help-replay = Show the log of a saved fight.
    .file = The save.
    .seat = Show only what this combatant's player may see.
    .explain = Show every number's terms, and the rule behind each.
help-grow = Develop a character after play, and write the updated file.
    .file = A character file, a piece, or a save.
    .who = Who in the save is to grow.
    .points = The growth points awarded.
    .spend = What to buy: SAN or a skill's name (repeatable).
help-check = Check files, point at what is wrong, and read a table's own rules back.
    .files = Table files, scenarios, characters, sheets, saves or backups.
help-rules = List the rules, or show one with its rulings.
    .rule = A rule's id or name; or a table file, for the house rules that it puts in force.
    .markdown = Write the whole reference as Markdown.
    .words = Print the words of a table's own rules, as Markdown.
help-rulebook = Make the rulebook to hand to players, as one printable HTML page.
    .file = A table or scenario file, or an example's name.
    .out = The .html file to write. Without it, standard output.
    .secrets = Include the table's own gear and rules that the party doesn't have.
help-examples = List the example scenarios.
    .name = Print this example's file.

## At the table

welcome = Gunbai: { $title }
hint = Type a number, or just Enter for the suggestion marked >. u undo / g GM's tools / ? help / q quit
hint-seated = Type a number, or just Enter for the suggestion marked >. u undo / ? help / q quit
board-title = Round { $number }, in order
has-acted = done
is-a-bot = (bot)
more-options = more options ({ $count })
note-separator = {" / "}
enter-prompt = [Enter: { $action }]>
over-prompt = [Enter: leave / u: undo]>
blank-range = ({ $low } to { $high })
blank-radius = (within { $radius } m)
param-file = File
param-overrule = To allow one anyway, its number, or 0 to go back
param-override = Number, or 0 to go back
nothing-forbidden = Nothing is forbidden just now.
cancelled = Choose again (m shows the options).
resume-found = This scenario has an unfinished fight: { $path }
resume-prompt = Carry on with it? [Enter: resume / n: start afresh]>
resume-changed = The scenario has been edited since. Carry on as it was? [Enter: start afresh / y: resume]>
not-saved = The fight wasn't saved, and will be tried again after the next answer. { $reason }
goodbye = Saved. To resume: gunbai play "{ $path }"
goodbye-over = Saved. To read the log: gunbai replay "{ $path }"
command-enter = take the suggestion marked >
command-number = take that option, for which part of its name will also do; a target can follow, as in "1 2". c backs out of a question
command-more = list every option
    .aliases = m
command-why = what isn't allowed and why; the GM may allow it anyway
    .aliases = w
command-undo = take back a step (u 3 for three); the dice stay the same
    .aliases = u
command-reroll = undo, with new dice
    .aliases = r
command-gm = the GM's tools
    .aliases = g
command-status = the order of play and everyone's state
    .aliases = s
command-sheet = someone's sheet
    .aliases = who
command-log = the log so far (log 20 for the last twenty lines)
    .aliases = l
command-explain = the last numbers, term by term, with their rules
    .aliases = e
command-help = this help
    .aliases = ? h
command-quit = leave; every answer is already saved
    .aliases = q exit
command-shortcuts = Each of the GM's tools can be typed by the name that g lists for it, as in: set NAME HP 5 / force NAME 12
    A dice command, such as 2D6+1, is rolled for whoever is being asked.

## Other commands

written = Wrote { $path }.
at-line = { $path }, line { $line }: { $text }
check-valid = { $path }: OK. { $what }
check-table = A table file for { $game }.
check-scenario = A scenario for { $game }: { $names }
check-character = A character for { $game }: { $names }
check-sheet = A sheet that can be imported for { $game }: { $names }
check-save = A saved fight of { $game }: { $names }
check-backup = A backup: { $names }
check-off = { $name } (off)
examples-next = To play one: gunbai play NAME
rules-next = For a rule's rulings and settings: gunbai rules ID
error-holds-no-rules = This file holds no rules. Give a table file, a scenario or a save.
error-ambiguous = "{ $word }" could be any of: { $target }
error-sheet-hidden = { $who }'s sheet hasn't been revealed.
error-not-the-gm = A player has no GM's tools. Resume without --seat to use them.
error-fixed-by-save = A save holds its own rules and seed, which can't be changed on resuming.
error-left-unsaved = The fight wasn't saved on leaving. The file is as it was when last saved. { $reason }
error-would-overwrite = Another kind of file is there already, and won't be overwritten.
error-grown-exists = This file exists already. Grow it instead, or name it with --out to replace it.
error-grow-whom = Name the one who is to grow: { $names }
error-cannot-buy = That can't be raised. Check its name, and that there are enough points.
error-nothing-to-spend = These rules have no growth points.

## The board

blank-any-square = (or a square, such as x5.y3)

## serve

help-serve = Open the table in a browser.
    .port = The port. By default, the first free one from 8573.
    .share = Let other devices on the network in.
    .public-url = The outside address, when serving behind a tunnel or proxy.
    .no-browser = Don't open a browser.
serving = That is the GM's own address: keep it to yourself. Leave this window open while you play (Ctrl+C stops).
serving-players = Send players their links from "Invite players" on a fight's page ({ $addresses }).

## The lab

help-lab =
    .scenario = A scenario file, or an example's name.
    .parameter = The number to vary, such as enemy.count, Goblin.hp, Ann.Dodge or coc.block.heavy_percent.
    .fights = How many fights for each case.
    .tactics = Everyone's tactics: sensible, all-out, random, or the scenario's own.
    .jobs = How many processes to use; by default one a core. It never changes the results.
    .scheduler = Do the work on this Dask cluster.
    .out = Also write the report to an .html, .csv, .json or .svg file (repeatable).
    .from = The lowest value to try.
    .to = The highest value to try.
help-sim = Have bots play a fight many times, for its odds and its toll.
    .precision = Go on until win rates are known to within this many points.
    .replay = Show one fight: typical-win, closest-win, typical-loss, worst-loss, or its number.
    .save = Keep that fight as a save.
help-compare = Compare two cases on the same dice, and say whether the difference is real.
    .toggle = This rule on against off.
    .values = Two values of a number or a ruling.
    .tables = Two sets of rules: base, house, or table files.
    .styles = Two tactics.
    .who = Whose tactics --styles changes. By default the party's.
help-impact = Toggle each house rule in turn, and rank them by their effect.
help-tune = Find the enemy count, HP or skill that gives the party a wanted chance.
    .chance = The wanted chance in percent; 70 by default.
help-sweep = Chart the odds over a range of any number.
    .step = The step between values.

error-flag-value = { $flag } is written wrongly: it lacks its value, or has one that it doesn't take.
error-missing-argument = { $word } is missing. See "{ $command } --help".
error-arguments = There are too many arguments, or one can't be read. Put quotes around a name with a space in it. See "{ $command } --help".
