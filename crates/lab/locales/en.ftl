lab-heading = { $game } · { $levels } · { $seeds ->
        [one] seed { $seed }
       *[other] { $seeds } seeds from { $seed }
    }
lab-levels = { $count } levels
lab-level = level { $name }
lab-terms = Every bot played the same levels from the same seeds, for up to { $ticks } ticks, with { $settings }.
lab-standings = Standings
lab-bot = Bot
lab-won = Won
lab-mean-score = Mean score
lab-failed = Failed
lab-standings-note = Games for each bot: { $games }. { $seeds ->
        [one] One seed gives no interval.
       *[other] ± gives the 95% interval.
    }
lab-leads = Leads, seed by seed
lab-over = Over
lab-verdict = The lead is
lab-lead = Points
lab-clear = clear
lab-within-noise = within noise
lab-tie = none: a tie
lab-one-seed = unknown: one seed
lab-pairs = Each bot beside each other
lab-cells-note = Mean score, and games won. Games in each cell: { $games }.
lab-scores-note = Mean score. Games in each cell: { $games }.
lab-by-level = By level
lab-distributions = Scores
lab-distributions-note = Bars count the games with each score. The dot is the mean, and the line its 95% interval.
lab-course = { $level }, tick by tick
lab-ticks = Ticks
lab-ticks-cut = Ticks, cut at { $end } of { $all }
lab-visits = Where each bot went
lab-visits-note = How often a cell was entered { $games ->
        [one] in the game of the first seed
       *[other] in a game, as a mean of { $games }
    }.
lab-worst = Each bot's worst game
lab-worst-note = The game in which it fell furthest behind the best bot. Failures are chosen first, then losses, then wins.
lab-worst-game = { $level } · seed { $seed } · { $outcome } · score { $score } · ticks { $ticks }
lab-save-replay = Save its replay, and run
lab-play-again = Or have the bot play it again

lab-roster-line = line { $line } of the roster: { $fault }
lab-roster-incomplete = it needs a name, a comma and a command
lab-roster-fields = it has { $found } fields and not { $wanted }; put quotes around one that holds the separator, or give every column a heading
lab-roster-several-commands = its command has more than one line; put the steps in a script
lab-roster-empty = this roster names nobody; each line is a name, a comma and a command
lab-roster-too-long = a roster takes up to { $most } entries
lab-roster-too-many-rows = a roster takes up to { $most } rows, counting titles and comments
lab-roster-which-name = several columns could hold the names: { $headings }. Head the right one “full name”, and rename the others
lab-roster-which-command = several columns could hold the commands: { $headings }. Head the right one “command”, and rename the others
lab-roster-no-commands = the column that is headed like the commands holds only numbers; head the right one “command”
lab-roster-no-names = no column is headed like the names; head the right one “name”
lab-roster-needs-headings = the command seems to be in column { $column } and not in column 2; head the columns “name” and “command”, and put quotes around a name that holds the separator
lab-roster-above-headings = this looks like an entry, but it is above the headings on line { $line }; move it below them, or begin it with #
lab-roster-taken-for-title = it was skipped as a title; if it is an entry, put the headings “name” and “command” above it
lab-roster-may-be-title = it was read as an entry; if it is a title, begin it with #
lab-roster-taken-for-comment = it was skipped as a comment, since other ids have no #; if it is an entry, remove its #
lab-roster-workbook = this is a spreadsheet's workbook; save the roster's sheet as CSV, and give that file
lab-roster-zip = this is a zip archive; unpack it, and give a CSV file with a name and a command on each line
lab-time-per-move = Time per move
lab-mean-ms = Mean ms
lab-longest-ms = Longest ms
lab-time-note = By the clock, on this machine, without each game’s first move.
