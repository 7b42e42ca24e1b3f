help-roll = Roll a dice command, such as 2D6+3, "CCB<=60" or K20+5@9.
    .command = The command, and any comment. Quote it if it has < or >.
    .game = The game whose commands to use. Without this, every game's are tried.
    .character = A character file or piece, whose values fill in each { "{" }name{ "}" }.

error-roll-no-command = "{ $text }" isn't a dice command (such as 2D6+3 or 1D100<=60). Leave a space before a comment.
error-roll-looks-secret = This looks like a secret roll but can't be rolled as it is, so nobody was sent it. Begin the line with S and the command, as in S1D100<=60 comment. To send it as talk, put the command in quotation marks.
error-roll-no-target = The number to beat can't be read, so nothing was rolled. Give a number or a { "{" }skill{ "}" }, as in 1D100<=60 comment. To send it as talk, put the command in quotation marks.
error-roll-flag = There is no option { $flag }. See gunbai { $verb } --help.
error-roll-zero = The command divides by zero.
error-roll-too-many = The command rolls too many dice (at most { $limit } in all).
error-roll-too-deep = The parentheses are nested too deeply (at most { $limit } levels).
error-roll-negative-selection = The number of dice to keep or drop can't be negative.
error-roll-variable = There is no variable "{ $name }".
error-roll-script-short = The dice given ran out at { $dice }.
error-roll-script-face = A die of { $sides } sides can't show { $face }.
