course-newer-format = this assignment is in format { $version }, and this Baldosa reads only format { $known }; update Baldosa
course-wants-id = this must be a name in quotes, of up to { $most } plain letters, digits and hyphens
course-wants-function = this must be a function's name in quotes, of plain letters, digits and underscores
course-wants-condition = this must be a condition such as "won", "bumps = 0" or "steps <= 1.5 * planner + 2"; the comparisons are <=, >=, = and !=
course-repeated-step = an earlier step is already called “{ $id }”
course-too-many-games = an assignment can have up to { $most } games in all, counting each level once for each seed
course-no-search = only the game { $game } has searches
course-bad-level = line { $line } of this level: { $fault }
course-unknown-level = there is no level “{ $name }”; use a name that “baldosa list { $game }” shows, or paste a level's whole file between ''' and '''
course-board-too-large = an assignment's boards can have up to { $most } cells
course-too-many-states = a search can have up to { $most } states; use a smaller room, or fewer dirty_cells
course-unknown-step = there is no step “{ $id }”; the steps are: { $known }
course-unknown-measure = nothing called “{ $name }” is measured in this step; the measures are: { $known }
course-not-a-number = “{ $name }” is not a number; compare it with a word, by = or !=
course-unknown-reference = “{ $name }” gives no number to compare with here; use a number, or one of these: { $known }
course-search-references = optimum for moves and cost; breadth-first or uniform-cost for nodes
course-idle-passes = a program that does nothing passes this step on { $level }, from seed { $seed }; add a test that it fails, such as "won"

course-place = { $level }, seed { $seed }
course-on-tick = On tick { $tick }, { $fault }
course-first-on-tick = { $fault } The first was on tick { $tick }.
course-ended = The game ended after { $ticks } ticks: { $outcome }.
course-with-dirt-left = { $ended } Dirt left: { $dirt }.
course-strict-fault = { $fault } One such game costs all the points of this step.
course-own-level = One of this step's own levels
course-idle = Your program only waited.
course-out-of-time = it had used up the { $seconds } s that a game allows, so the rest of this step was not played. Look for an endless loop, a sleep, or work that is repeated needlessly.
course-never-answers = { $function } was not called, since it never answered in the earlier steps.
course-too-high = { $measure }: { $value }. The most allowed is { $bound }.
course-too-low = { $measure }: { $value }. It must be at least { $bound }.
course-not-equal = { $measure }: { $value }. It must be { $bound }.
course-equal = { $measure }: { $value }. It must not be { $bound }.
course-never = never reached
course-measure-ticks = Ticks played
course-measure-score = Score
course-measure-stars = Stars
course-measure-steps = Steps taken
course-measure-bumps = Bumps
course-measure-dirt-left = Dirt left
course-measure-dirt-collected = Dirt collected
course-measure-bags-emptied = Bags emptied
course-measure-ticks-to-dirtiest = Ticks to reach the dirtiest cell
course-measure-eaten = Meals eaten
course-measure-length = Length
course-measure-sheet-wrong-placements = Pieces set down in a wrong place
course-measure-moves = Moves in the path
course-measure-cost = Cost of the path
course-measure-nodes = Nodes expanded
course-measure-repeats = Expansions of a state already expanded

course-not-depth-first = The search is not depth-first: right after finding new states, it went on from somewhere else.
course-not-breadth-first = The search is not breadth-first: it expanded a state after another that is more moves from the start.
course-not-cheapest-first = The search is not by uniform cost: it expanded a state after another that costs more to reach.
course-endless-search = it called successors { $nodes } times, and there are only { $states } states, so the rest of this step was not played. Keep a set of the states that you have expanded, and expand none twice.
course-unknown-state = it expanded a state that the problem had not given it.
course-bad-answer = it wrote something that is not an answer.
course-path-not-a-list = it must return a list of actions, such as ["up", "left"].
course-path-empty = it returned an empty path, and the start is not a goal.
course-path-reversed = it returned the path backwards. Its first action must be the one that leaves the start.
course-path-blocked = action { $number } of its path, “{ $action }”, cannot be taken there. Each state needs its own path: copy a list before you add to it.
course-path-not-actions = item { $number } of its path is “{ $item }”, which is not an action. Return each successor's action, and not its state.
course-path-short = its path of { $moves } moves does not end in a goal. Check that it has the last action too.
course-in-search = The search failed: { $fault }

course-advice-whole-move = You returned a whole move. Return only its action, as in `move.action`.
course-advice-indentation = The indentation of that line does not match the lines before it. Indent each block by four spaces.
course-advice-syntax = Your program cannot be read. On that line or the one before, look for a missing bracket, quote or colon.
course-advice-no-value-yet = A variable is read before it has a value. If it gets one in a loop or an `if`, that part may not have run: is a list empty? In Python, to change a variable that is outside the function, name it after `global`.
course-advice-unknown-name = That name does not exist here. Check its spelling and its capitals, and that you have defined or imported it.
course-advice-none = A value is missing. Does one of your functions end without `return`, or did a search through an empty list find nothing?
course-advice-undefined = A value is missing. Did you read from an empty list, or past its end? Does one of your functions end without `return`?
course-advice-unknown-part = That value has no part with this name. Compare the spelling with the handout, and print the value to see what it is.
course-advice-position = That list has no such item. Its positions go from 0 to its length minus 1. Can the list be empty?
course-advice-key = That key is not in the dictionary. Ask first with `in`, or read it with `get`.

course-marking = Points: { $points }. Games: { $games }. Pass { $needed } for all the points; fewer earn a share.
course-how-to-work =
    ## How to work

    Write your code in `{ $file }`, and check it as often as you like. In a terminal, go with `cd` to
    the folder that holds it, and run:

    ```sh
    baldosa grade { $assignment } { $file }
    baldosa grade { $assignment } { $file } --step { $step }
    ```

    The second form checks one step. On Windows and macOS, add `--no-sandbox`: only Linux can keep your
    program apart from your other files.

    For each step that fails you get the reason, some advice, what you printed, and a replay to watch.
    The folder `baldosa-feedback` also gets a page with pictures. The score in a replay is the game's,
    and not your mark. Hand in `{ $file }`.
