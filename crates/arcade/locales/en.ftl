unknown-game = there is no game “{ $name }”; the games are: { $known }
unknown-level = “{ $name }” is not a built-in level, a file or a folder; the built-in levels are: { $known }
unknown-rules = there is no version { $version } of the rules of { $game }; the versions are: { $known }
unknown-bot = there is no bot “{ $name }” in this game; its bots are: { $known }
unknown-bot-or-program = there is no bot “{ $name }” in this game; its bots are: { $known }; and your own is a .py, .js or .java file, or a command as in "exec:{ $python } bot.py"
wrong-players = level { $level } takes from { $min } to { $max } players, not { $players }
wrong-players-exact = level { $level } takes { $min ->
        [one] one player
       *[other] { $min } players
    }, not { $players }
too-many-humans = there are more people ({ $humans }) than seats ({ $players })
wrong-bot-count = give --bot once, or once for each bot seat; bots given: { $bots }, bot seats: { $seats }
no-levels = the folder { $path } holds no level of { $game }
no-named-levels = there is no { $pattern } in the folder { $path }, nor in its { $subfolder }

cannot-read = cannot read { $path }: { $cause }
cannot-write = cannot write { $path }: { $cause }
io-not-found = there is no such file or folder
io-denied = permission denied
io-is-a-folder = it is a folder
io-not-a-folder = a file stands where a folder is needed
io-disk-full = the disk is full
file-too-large = this file is larger than { $mib } MiB, the most that Baldosa reads
fault-in = { $name }: { $fault }

not-a-replay = this is not a Baldosa replay
newer-replay = this replay is in format { $version }, and this Baldosa reads format { $known }; update Baldosa
newer-rules = this replay follows version { $version } of the rules, and this Baldosa has version { $known }; update Baldosa
replay-level = the level in this replay is not valid: { $fault }
replay-seats = the players and actions of this replay do not fit its level's seats
replay-action = seat { $seat } has an unknown action on tick { $tick }
replay-length = the replay claims { $ticks } ticks, but seat { $seat } has { $actions } actions
replay-drifts = the replay does not match its checksums between ticks { $from } and { $to }: it was altered or damaged
replay-ends-otherwise = the replay's result was altered: it really ends as “{ $outcome }”, after { $ticks } ticks, with { $score } points

not-a-link = This is not a link to a Baldosa level, replay or challenge. Such a link has “#/link/” in it.
link-cut = This link is cut short: a whole one ends in “.end”. Copy all of it, or ask for it again.
link-damaged = This link is damaged: some of its characters are changed or missing. Ask for it again.
link-too-long = This link is longer than { $characters } characters, the most that Baldosa reads.
link-too-large = This link holds more than { $kib } KiB, the most that Baldosa reads. Ask for a file instead.
newer-link = This link is in format { $version }, and this Baldosa reads format { $known }. Update Baldosa; on a site, reload the page.
challenge-from = { $name } scored { $points } in this very game. Can you match that, or beat it? A challenge keeps no stars.
challenge-from-nobody = Somebody scored { $points } in this very game. Can you match that, or beat it? A challenge keeps no stars.
challenge-score = To beat
challenge-beaten = You beat { $points } by { $by }!
challenge-tied = You matched { $points } exactly.
challenge-missed = You are { $by } short of { $points }.

not-a-backup = this is not a file that Baldosa exported
newer-backup = this backup is in format { $version }, and this Baldosa reads format { $known }; update Baldosa
backup-too-large = the saved data is over { $mib } MiB, the most that a backup holds
backup-bad-time = a game’s played_at is “{ $time }”, which is not a time such as 2027-01-31T12:00:00Z
backup-bad-stars = level “{ $level }” has more stars than its game gives
backup-summary = ranked games: { $games }, levels with stars: { $levels }, replays: { $replays }

outcome-timeout = Out of ticks
outcome-abandoned = Abandoned
outcome-bot-failed = A bot failed
title = { $game } · { $level }
title-in-campaign = { $game } · { $place }/{ $of } · { $level }
generated-level = New level, difficulty { $difficulty }
daily-level = Daily level
daily-level-of = Daily level, { $date }
daily-streak = { $days ->
        [one] a streak of one day
       *[other] a streak of { $days } days
    }
share-line = Baldosa · { $game } · { $date } · { $stars } · { $details }
share-points = { $points ->
        [one] one point
       *[other] { $points } points
    }
assisted-by-program = With a program's help, a level earns one star and is ranked apart.
with-assist = helped by { $bot }
taken-over = A game that is taken over earns no stars and is not ranked.
title-demonstration = { $title } · watching the bot
demonstrated = That was the bot. Your turn?
earlier-levels = earlier levels
total = Total
well-played = Well played, { $name }!
own-score = Your score
no-name = (no name)
ranking-of = { $game } · { $level } · { $players ->
        [one] one player
       *[other] { $players } players
    }
setting-is = { $label }: { $value }
ranking-under-rules = { $title } · rules { $rules }
save-retrying = Not saved yet, trying again: { $cause }
save-lost = A game could not be saved: { $cause }
no-rankings = No game has been ranked yet. Go and play one!
the-campaign = Campaign

proof-trial = { $players ->
        [one] { $bot }
       *[other] { $players } × { $bot }
    }: won { $wins } of { $games }; median score { $score }, in { $time } ({ $ticks } ticks)
proof-suggested = suggested: seconds = { $seconds }, and under [stars] { $stars }
proof-unproved = the { $bot } bot{ $players ->
        [one] {""}
       *[other] , in { $players } seats,
    } does not win from these seeds: { $seeds }

bot-open-quote = the command “{ $command }” has a quote that is never closed
bot-no-command = there is no command; a bot of your own is named as in "exec:{ $python } bot.py"
bot-needs-no-person = in this game a bot of your own drives by itself; leave out --humans, or give 0
bot-failed = { $bot } failed on tick { $tick }: { $cause }
bot-failed-at = { $failure }. { $file }, line { $line }: { $error }
bot-failed-saying = { $failure }. It last wrote: { $words }
bot-cannot-start = “{ $program }” cannot be started: { $cause }
bot-needs-an-interpreter = put the program that runs it first, as in “{ $interpreter } { $program }”
bot-exited = it exited with status { $status } before it answered
bot-killed = it was ended by { $signal }
bot-closed-output = it closed its standard output
bot-silent-at-start = it gave no first answer in { $seconds } s (--start-time allows more); { $hint }
bot-silent = it gave no answer in { $seconds } s (--move-time allows more); { $hint }
bot-starting = { $bot } is starting…
bot-never-answered = { $bot } has not answered in { $seconds } s; “baldosa run” with the same bot can tell why
bot-late = { $bot } has owed an answer for { $seconds } s
bot-endless-line = it wrote over { $kib } KiB without ending the line
bot-repeated = it answered tick { $tick } again; each tick takes one line, with that tick's number
bot-nonsense = it wrote “{ $line }”: { $fault }
bot-no-object = that is not a JSON object; write everything except answers to standard error
bot-bad-setup = a setup takes a “window”, an odd number from 3 to 129, or a “board”, two numbers from 1 to 1000
bot-board-too-large = this level has { $rows } rows and { $cols } columns, which is more than the board that it observes
bot-no-observation = it asks for a training observation, and this game has none
bot-too-many-running = { $most } programs are playing already; try again when a game has ended
bot-wrong-tick = the tick to answer is { $tick }
bot-unknown-action = there is no action “{ $action }”; the actions are: { $known }
bot-hint-choose = look for an endless loop; with a debugger, add --start-time off --move-time off
bot-hint-busy = it was still computing, so it is slow or in an endless loop
bot-hint-no-newline = it wrote an answer, and did not end the line
bot-hint-wrong-stream = it wrote its answer to standard error, and must write it to standard output
bot-hint-two-lines = it waits for a second line, and must answer each line as it comes
bot-hint-flush = its answer stayed in a buffer, so flush the output after each answer
bot-hint-reads-all = it reads to the end of its input, and must read and answer one line at a time
bot-hint-not-reading = it is not reading its input, so it is asleep or waits for something else
bot-hint-no-output = it writes nothing to standard output
bot-raised = it stopped with an error
bot-no-function = the file defines no function { $function } that takes one argument
bot-no-result = { $function } returned nothing; check that it always reaches a return with a value
bot-no-interpreter = “{ $program }” is not installed, or does not run
bot-too-many-threads = it started over { $most } threads
bot-files-too-large = its files take over { $mib } MiB
sandbox-missing = programs cannot be confined here: that needs Linux 5.13 or later with Landlock, on an x86-64 or ARM64 processor
bot-does-not-compile = it does not compile
bot-is-a-program = the file uses { $input }, so it is a whole program; give it as --bot { $bot }

bot-bad-address = “{ $address }” is not an address such as http://127.0.0.1:8000; it may have a path, but not https, a query or a password
bot-address-other-game = a bot at an address speaks Battlesnake's API, and plays only { $game }
bot-no-info = it did not answer GET / as a Battlesnake does: { $fault }
bot-other-api = its answer to GET / lacks "apiversion": "{ $version }"
bot-missed-move = { $bot } gave no valid move on tick { $tick }, and went straight on: { $fault }
bot-not-json = its answer “{ $body }” is not a JSON object
bot-bad-move = its answer { $body } has no "move" that is up, down, left or right
bot-http-late = no answer came in { $milliseconds } ms
bot-http-too-large = its answer is over { $kib } KiB
bot-http-refused = nothing listens at that address; start the bot's server first
bot-http-redirect = it answered with a redirect (status { $status }), which is never followed
bot-http-status = it answered with status { $status }, and not 200
