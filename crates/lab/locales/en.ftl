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

class-not-a-zip = it is not a .py, .js or .java file, a folder, or a whole zip
class-cannot-inflate = it is damaged, has a password, or is compressed in an unusual way
class-too-many-files = it has over { $most } files
class-too-many-students = it has over { $most } submissions
class-too-large = its files take over { $mib } MiB once unpacked
class-zips-too-deep = its zips are nested more than { $most } deep
class-empty = it holds no submission: no .py, .js or .java file, and no folder for a student
class-stray = “{ $path }” is not in any student's submission, and was left out
class-path-outside = the path “{ $path }” leads out of its folder
class-unreadable = “{ $path }” cannot be read: { $cause }
class-nothing = no submission was handed in
class-only-text = only text was typed into the page, and no file was handed in
class-no-code = there is no .py, .js or .java file, and no zip with one; there is only: { $files }
class-doubled = there are several different bots, so none was chosen: { $files }
class-not-run = Not run: { $cause }

class-not-a-worksheet = this is neither Moodle's grading worksheet, with the column “Identifier”, nor Canvas's gradebook, with “Student” and “ID”
class-worksheet-empty = there is no student under the headings
class-no-grade-column = there is no column for the grades
class-which-column = choose the assignment's column with --column, by its title or its number: { $known }
class-not-in-worksheet = { $name } has no row in the worksheet, so their mark is not in it
class-several-rows = { $name } fits several rows of the worksheet, or shares one with another submission, so their mark is not in it
class-grade-locked = the worksheet says that the grade of { $name } cannot be changed, so it was left as it was
class-no-maximum = the worksheet gives no clear maximum grade for { $name }, such as 100.00, so their grade was left as it was

class-mark = Mark: { $mark } of { $max }
class-games-passed = Games passed: { $passed } of { $games }
class-last-prints = Your last prints:
class-picture = { $place }, on tick { $tick }
class-save-replay = Save its replay.
class-how-to-watch = Then open it under Replays in Baldosa's site, or run this in the folder where you saved it:
class-report = { $title }: class report
class-terms = Marked: { $marked } of { $students }. Mean: { $mean } of { $max }. Seed: { $seed }.
class-hardest = Steps, from the one that most failed
class-step = Step
class-failed = Failed it
class-commonest = Commonest cause
class-marks = Marks
class-student = Student
class-total = Mark
class-alike = Pairs with alike code: { $pairs }
class-alike-note = These are something to look at, and change no mark. The figure is how much of the shorter program the other has too, with names, comments, the starter and the handout's examples set aside. Short exercises often have alike answers.
class-cause-test = the test “{ $condition }”
class-cause-error = an error in the program
class-cause-time = running out of time
class-cause-answer = an answer that is not an action
class-cause-idle = only waiting
class-cause-path = a path that does not reach a goal
class-cause-endless = expanding the same states without end

lab-against = { $note } Each played against { $rival }; “baldosa tournament” has them play each other.
tournament-heading = { $game } · { $levels } · { $format } · seed { $seed }
tournament-round-robin = round robin
tournament-swiss = { $rounds ->
        [one] Swiss, one round
       *[other] Swiss, { $rounds } rounds
    }
tournament-terms = Each pair played each of its seeds twice, with seats swapped, for up to { $ticks } ticks, with { $settings }.
tournament-rating = Rating
tournament-drawn = Drawn
tournament-lost = Lost
tournament-standings-note = Games: { $games }, { $pair } for each pair. ± gives the 95% interval. A lead of 400 means odds of 10 to 1.
tournament-head-to-head = Head to head
tournament-pairs-note = The wins, draws and losses of each row's bot against each column's.
tournament-best-pairs-note = The wins, draws and losses of each row's bot against each column's, among the best { $count }.
tournament-missed = Missed
tournament-time-note = By the clock, on this machine, and without the moves on which a program failed.
tournament-missed-note = { $note } Missed: moves for which a Battlesnake was late or gave no valid answer.
tournament-problems = Problems
tournament-first-problem = First problem
tournament-left-out = Left out: { $cause }
tournament-best = The best games
tournament-best-note = The longest game between each of the best pairs, and the greatest upset if there was one.
tournament-beats = { $winner } beats { $loser }
tournament-upset = Upset: { $winner } beats { $loser }
tournament-ending = { $level } · seed { $seed } · ticks { $ticks } · { $loser }: { $outcome }
tournament-play = Play
tournament-pause = Pause
tournament-save-replay = Save the replay, to open in Baldosa
