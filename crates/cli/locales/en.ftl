cli-usage = Usage
cli-commands = Commands
cli-arguments = Arguments
cli-options = Options
cli-examples = Examples

cli-about-baldosa = Snake, a robot vacuum and a co-op workshop. With no command, opens the arcade.
cli-about-play = Play a game or a shared link in the terminal, or watch bots play
cli-about-serve = Open the arcade in a browser, alone or with friends
cli-about-run = Have bots play, with no screen
cli-about-compare = Compare bots on the same levels and seeds
cli-about-new-bot = Write a starter bot of your own, in Python, JavaScript or Java
cli-about-check = Validate the files of levels and of assignments
cli-about-show = Print a level's board
cli-about-generate = Print a new level, valid and winnable, or write a pool of levels
cli-about-score = Score a Workshop sheet, line by line
cli-about-replay = Play a replay back, or verify it
cli-about-list = List the games, with their levels, bots, settings and keys
cli-about-rankings = Show the best games and your progress
cli-about-export = Write your progress, rankings and replays into one file
cli-about-import = Add the progress, rankings and replays of an exported file to yours
cli-about-completions = Print the script that completes commands in a shell
cli-about-man = Print the manual page
cli-about-help = Show the help of a command

cli-examples-baldosa =
    baldosa
    baldosa play workshop --humans 2
    baldosa run vacuum --level classic --bot nearest
    baldosa check nivel1.txt
cli-examples-play =
    baldosa play snake
    baldosa play snake --level ./my-levels
    baldosa play vacuum --level flat --bot dirtiest --set cat=30
    baldosa play workshop --level 5 --humans 2 --players 3
cli-examples-serve =
    baldosa serve
    baldosa serve --lan --port 8080
cli-examples-run =
    baldosa run snake --seed 1
    baldosa run vacuum --level classic --bot random --episodes 1000
    baldosa run workshop --level 9 --players 4 --json --record replays
cli-examples-compare =
    baldosa compare snake --bot "exec:{ $python } bot.py" --bot planner
    baldosa compare vacuum --level generated-3 --episodes 100 --report report.html
    baldosa compare snake --roster class.csv --seed 1 --summary ranking.csv
cli-examples-new-bot =
    baldosa new-bot snake
    baldosa new-bot workshop --template java
    baldosa new-bot vacuum cleaner.mjs
cli-examples-check =
    baldosa check nivel1.txt nivel2.txt
    baldosa check --prove --json my-levels
cli-examples-show =
    baldosa show snake --level 5
    baldosa show vacuum --level random --set size=12x9 > room.txt
cli-examples-generate =
    baldosa generate workshop --difficulty 4 > mine.toml
    baldosa generate snake --seed 7 --difficulty 5 > nivel1.txt
    baldosa generate workshop --count 1000 --out pool
cli-examples-score =
    baldosa score sheet.json
    baldosa score --json - < sheet.json
cli-examples-replay =
    baldosa replay replays/workshop-9-1.json
    baldosa replay --verify replays/workshop-9-1.json
cli-examples-list =
    baldosa list vacuum
    baldosa list --json
cli-examples-rankings =
    baldosa rankings --json
cli-examples-export =
    baldosa export backup.json
cli-examples-import =
    baldosa import backup.json
cli-examples-completions =
    baldosa completions bash > baldosa.bash
cli-examples-man =
    baldosa man > baldosa.1
cli-examples-help =
    baldosa help run

cli-arg-help = Show this help
cli-arg-version = Show the version
cli-arg-lang = The language; otherwise the system's
cli-arg-ascii = Draw with ASCII characters only
cli-arg-game = One of { $games }
cli-arg-as-game = Read the files as levels of this game, instead of detecting each one's game
cli-arg-level = A built-in level's name or number, a file, or a folder (./ forces a path)
cli-arg-players = Seats in all (Workshop and Snake Versus: 2 unless given)
cli-arg-rules = The version of the game's rules (the latest unless given)
cli-arg-seed = The seed; episode i takes N + i. Drawn at random unless given
cli-arg-set = A setting of the game; see “baldosa list”
cli-arg-bot = The bot for all bot seats, or give it once for each: a built-in one; a Battlesnake at http://HOST:PORT; or a .py, .js or .java file or "exec:COMMAND", which run with all your rights unless confined
cli-arg-humans = People at the keyboard, in the first seats: 1 unless given, 0 to watch
cli-arg-episodes = Episodes of each level (1 unless given)
cli-arg-max-ticks = Ticks after which an episode ends as a timeout (1000000 unless given)
cli-arg-jobs = Episodes to play at once (one for each core unless given)
cli-arg-record = Write a replay of each episode into this folder
cli-arg-contender = A contender, who fills all the seats: a built-in bot, or a .py, .js or .java file or "exec:COMMAND", which run with all your rights unless confined. All the built-in bots unless given
cli-arg-roster = A file with a name and a command on each line. They run in its folder, with all your rights unless confined
cli-arg-seeds = Episodes of each level, for each contender (20 unless given)
cli-arg-tick-limit = Ticks after which an episode ends as a timeout (10000 unless given)
cli-arg-csv = Write a row for each episode into this CSV file, as it ends
cli-arg-summary = Write a row for each contender into this CSV file
cli-arg-report = Write a page with charts into this HTML file
cli-arg-no-pairs = In Workshop, do not also pair each contender with each other one
cli-arg-bot-file = The file to write (bot.py, bot.mjs or Bot.java unless given)
cli-arg-template = The language; by default Python, or the one that a file's name tells
cli-arg-start-time = Seconds for a program to start and give its first answer, or off (5 unless given)
cli-arg-move-time = Seconds for each later answer, or off (unless given, 1 for a program and 0.5 for a Battlesnake)
cli-arg-logs = Write each program's standard error into this folder, a file for each game
cli-arg-json = Print JSON, for scripts
cli-arg-path = Files of levels or assignments, or folders of .txt and .toml files
cli-arg-prove = Also require the default bot to win from each of the seeds 0 to 19
cli-arg-sheet = A JSON file, or - for standard input
cli-arg-file = A replay file, or a link to a replay
cli-arg-png = Draw the board into this PNG file instead
cli-arg-gif = Save the game as an animation in this GIF file, instead of showing it
cli-arg-port = The port to listen on (default 8347; 0 takes any that is free)
cli-arg-lan = Let in other devices of this network that have the link
cli-arg-offered-bot = Offer a program as a bot in the page, under this name; may be repeated
cli-bad-offered-bot = “{ $given }” is not a name and a program, as in --bot "mine=exec:{ $python } bot.py". A name has up to { $most } letters, digits, spaces, dots and dashes
cli-bot-name-taken = the name “{ $name }” is taken; give the bot another
cli-arg-url = Stand behind your own proxy or tunnel, which offers the server at this address
cli-arg-backup = A backup file, which the site’s settings can also export and import
cli-arg-no-open = Only print the link; open no browser
cli-arg-level-seed = The seed of the level. Drawn at random unless given
cli-arg-difficulty = From 1, the easiest, to 5 (default 3)
cli-arg-count = Write this many levels, on all cores, in the folder of --out
cli-arg-pool = The folder for the levels of --count
cli-arg-prove-pool = Have bots win every level of the pool, which is far slower; a single level is always proved
cli-arg-verify = Re-run it with no screen, and say whether it matches
cli-arg-command = The command to explain
cli-arg-shell = One of bash, zsh, fish, powershell, elvish

cli-usage-error = { $fault } (see “baldosa --help”)
cli-unknown-command = there is no command “{ $name }”
cli-unknown-argument = unexpected argument “{ $arg }”
cli-missing-argument = { $arg } is missing
cli-repeated-argument = { $arg } can be given only once
cli-missing-value = { $arg } needs a value
cli-not-zero = { $arg } must be at least 1
cli-not-a-count = { $arg } takes a whole number, not negative or huge, and “{ $value }” is not one
cli-wrong-value = “{ $value }” is not a value of { $arg }
cli-unreadable-arguments = an argument is not valid text
cli-did-you-mean = { $fault }; did you mean { $guess }?
cli-set-needs-value = --set takes KEY=VALUE, and “{ $choice }” has no “=”
cli-unused-setting = { $key } shapes only some levels, such as “{ $level }”, so it does nothing here
cli-too-many-people = one keyboard has keys for { $most } people at most
cli-serving = The arcade is at { $link }
cli-lan-link = Friends on this network join at { $link }
cli-behind-proxy = Send that link to your friends. Your proxy or tunnel must forward to port { $port } of this machine.
cli-backup-exists = { $path } is already there, and is left as it is; name a new file, or use “import” to read this one
cli-exported = Exported to { $path } ({ $summary }).
cli-imported = Imported { $path } ({ $summary }).
cli-link-with-flags = a link brings its own level, and a replay or a challenge also its settings and players; leave those flags out
cli-link-to-play = this link is not a replay; open it with baldosa play
cli-other-link = On another network of this machine: { $link }
cli-no-network = this machine is on no network, so nobody else can join yet
cli-no-browser = no browser could be opened; copy the link into one
cli-how-to-stop = Ctrl-C saves the games under way, and stops.
cli-one-picture = --png draws one level, and that folder holds { $levels }; name one of its files
cli-needs-terminal = “play” needs a terminal; “run” has bots play without one
cli-seed-overflow = the last episode's seed would pass { $most }; choose a lower --seed
cli-output-failed = cannot write the output: { $cause }
cli-empty-folder = the folder { $path } holds no .txt or .toml file
cli-replay-too-long = the replay { $name } would be too large to open; lower --max-ticks

cli-bad-time = { $flag } takes seconds, from 0.001 to 86400, or off; and not “{ $value }”
cli-file-used-twice = { $path } is already an input or another output; give it another name
cli-unknown-template = no template fits that name or that file’s ending; they are: { $known }
cli-bot-exists = { $path } is already there, and is left as it is; name another file after the game
cli-bot-written = Wrote { $path }. To watch it play:
cli-bot-compare = To measure it against the best built-in bot:
cli-failed-in = { $level }, seed { $seed }:
cli-log-file = Its whole log is in { $path }
cli-cut-short = the comparison was cut short; games that every bot had finished, and that count: { $games }
cli-no-terminal-hint = There is no terminal here, so bots played. Run “baldosa” in one to play yourself.
cli-drawn-seed = seed: { $seed }
cli-level = { $game } · { $level } · seed { $seed }
cli-match = { $game } · { $level } · { $players } · seed { $seed }
cli-batch = { $game } · { $level } · { $players } · { $episodes } episodes from seed { $seed }
cli-result = { $outcome } · score { $score } · ticks { $ticks }
cli-mean-score = Mean score
cli-score-range = Lowest / highest score
cli-mean-ticks = Mean ticks
cli-mean-stat = Mean { $stat }
cli-file-of = { $name } ({ $game })
cli-valid = valid
cli-proved = valid, and won by the default bot
cli-invalid = not valid
cli-pool-too-large = --count takes at most { $most }
cli-pool-exists = { $path } already has .txt or .toml files, which would be mixed with the new levels; choose another folder
cli-pool-written = { $count ->
    [one] Wrote 1 level
   *[other] Wrote { $count } levels
    } in { $path }
cli-bad-difficulty = --difficulty takes 1, 2, 3, 4 or 5, and not “{ $value }”
cli-verified = { $path }: verified ({ $outcome }, score { $score }, ticks { $ticks })
cli-game = { $name } ({ $names })
cli-levels = Levels
cli-worlds = Worlds
cli-world = { $name }: levels { $first }–{ $last }
cli-bots = Bots (default in run: { $default })
cli-settings = Settings
cli-setting-values = takes { $values }; default { $default }
cli-keys = Keys (first person / second; alone, you have both)
cli-progress = { $game }: progress

cli-about-assignments = List the assignments, or print the file of one to copy and change
cli-about-start = Write an assignment's handout, and the code to start from
cli-about-grade = Mark your own work on an assignment, or a whole class's
cli-about-gradescope = Write the zip with which Gradescope grades an assignment
cli-examples-assignments =
    baldosa assignments
    baldosa assignments vacuum-basics > my-assignment.toml
cli-examples-start =
    baldosa start vacuum-basics homework
    baldosa start vacuum-search search --template java
cli-examples-grade =
    baldosa grade vacuum-basics homework/bot.py
    baldosa grade vacuum-search submissions.zip --seed 2718 --worksheet worksheet.csv --out marks
cli-examples-gradescope =
    baldosa gradescope vacuum-search --seed 2718
cli-arg-shown-assignment = The assignment whose file to print
cli-arg-assignment = An assignment's name, as “baldosa assignments” lists it, or its .toml file
cli-arg-start-folder = The folder to write in
cli-arg-submissions = One .py, .js or .java file, a folder of submissions, or a zip, such as Moodle's or Canvas's
cli-arg-step = Mark only this step
cli-arg-grading-seed = Use levels that students have not seen, made from this number
cli-arg-out = Write the feedback, the marks and the class report in this folder
cli-arg-worksheet = Moodle's grading worksheet or Canvas's gradebook, to be filled in under --out
cli-arg-column = The assignment's column in a Canvas gradebook, by its title or its number
cli-arg-grading-jobs = How many submissions to mark at once; one for each core by default
cli-arg-no-sandbox = Run the programs with all your rights
cli-arg-sandbox = Confine external bots, as “grade” does
cli-arg-gradescope-results = Where to write Gradescope's results
cli-arg-autograder = The zip to write; autograder.zip by default
cli-arg-program = Baldosa for Linux on x86-64, if this one is for another system
cli-assignment = assignment
cli-unknown-assignment = there is no assignment “{ $name }”; give a .toml file, or one of these: { $known }
cli-not-an-assignment = { $path } is not an assignment's file; name the assignment first, and then the work
cli-assignments-next = To begin one: baldosa start vacuum-basics homework
cli-unknown-language = --template takes one of these: { $known }
cli-start-exists = { $path } is already there, and differs; choose another folder, or move it away
cli-started = Read { $handout }, and write your code in { $bot }. To check it:
cli-needs-no-sandbox = { $cause }. For your own work, or work that you trust, add --no-sandbox: it then runs with all your rights
cli-needs-linux-program = Gradescope needs Baldosa for Linux on x86-64, and { $path } is not that; unpack the Linux download, and name its “baldosa” with --program
cli-autograder-written = Wrote { $path }. Upload it under Configure Autograder, in an assignment of { $points } points.
cli-grading-resumed = Going on from an earlier run, which marked { $done } of { $all }.
cli-grading-cut-short = interrupted with { $done } of { $all } marked; run the same command to go on
cli-smallest-failure = Games passed: { $passed } of { $games }. Smallest failure: { $place }.
cli-same-error = The same error as above.
cli-advice = Advice: { $advice }
cli-watch = Watch it: baldosa replay { $path }
cli-feedback-page = To see it with pictures, open this in a browser: { $path }
cli-class-written = The class report is { $report }, and the students' feedback is in { $feedback }.
cli-upload = The marks to upload are in { $path }.
cli-add-out = Add --out DIR to write each student's feedback, the class report and the filled-in --worksheet.
cli-add-seed = These are the levels that students see. Add --seed with a number of your own to mark on others.

cli-about-tournament = Have bots play each other, and rate them
cli-about-battlesnake-server = Offer a Snake Versus bot through Battlesnake's API
cli-examples-tournament =
    baldosa tournament snake-versus
    baldosa tournament snake-versus submissions.zip --bot search --report report.html
    baldosa tournament snake-versus --bot http://127.0.0.1:8000 --bot flood-fill --episodes 100
cli-examples-battlesnake-server =
    baldosa battlesnake-server --bot search
    baldosa battlesnake-server --bot duel.py --port 8001
cli-arg-class = A class's work, as “grade” takes it: a folder of submissions, or a zip
cli-arg-rival = A contender: a built-in bot, a Battlesnake at http://HOST:PORT, a .py, .js or .java file, or "exec:COMMAND". With no contender named, all the built-in bots
cli-arg-rivals-roster = A file with a name and a command or an address on each line
cli-arg-format = Everyone plays everyone, or in each round a rival who has done as well (swiss above 24 contenders, unless given)
cli-arg-rounds = The rounds of a Swiss tournament (8 for 30 contenders and 10 for 100, unless given)
cli-arg-pair-seeds = Seeds for each pair on each level, each played twice with seats swapped (10 unless given)
cli-arg-draw-ticks = Ticks after which a game is a draw (10000 unless given)
cli-arg-tournament-report = Write a page with the tables and the best games into this HTML file
cli-arg-served-bot = The bot: a built-in one, or a .py, .js or .java file or "exec:COMMAND"
cli-arg-bot-port = The port to listen on (default 8000; 0 takes any that is free)
cli-arg-on-network = Let in any machine that can reach this one
cli-serving-bot = { $bot } is a Battlesnake at { $address } (Ctrl-C stops it)
cli-serving-bot-on-network = { $bot } is a Battlesnake at { $address } and at this machine's other addresses (Ctrl-C stops it)
cli-not-competitive = in { $game } bots do not play against each other, so rank them with “baldosa compare”; a tournament is for: { $known }
cli-tournament-is-for-two = a tournament's games are one against one; leave out --players
cli-rounds-need-swiss = --rounds is for a Swiss tournament; for more games in a round robin, raise --episodes
cli-too-many-games = this tournament would have { $games } games, and the most is { $most }; lower --episodes, or use --format swiss
cli-too-few-contenders = no game was played, since a tournament needs two contenders that can play
cli-no-journal = this tournament cannot go on if it is interrupted: { $cause }
cli-tournament-resumed = Going on from an earlier run.
cli-path-is-a-roster = { $path } is not a folder or a zip of submissions; if it is a list of bots, give it with --roster
cli-tournament-cut-short = interrupted with { $done } of { $all } games played; run the same command to go on
cli-tournament-confined = Programs are confined, and see only their own files. If you trust them all, --no-sandbox lifts that.
cli-bot-tournament = To rate it against the built-in bots:
cli-warning-in = { $place } { $warning }
cli-won-by = Won by bot { $seat }
