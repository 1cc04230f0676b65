vacuum-name = Vacuum
vacuum-blurb = A simulation: watch a robot clean a room by itself, or guide it.
vacuum-bot-random = moves in a direction drawn at random
vacuum-bot-dirtiest = perceives the dirtiest cell, marks it and goes there
vacuum-bot-nearest = goes to the nearest dirt
vacuum-bot-planner = plans the whole route, and again when the cat spoils it
vacuum-label-battery = Battery
vacuum-setting-battery = steps in the battery; auto is five times the floor
vacuum-label-bag = Bag
vacuum-setting-bag = units of dirt that the bag holds
vacuum-label-empty-bag = Full bag
vacuum-setting-empty-bag = a full bag empties itself, waits for you, or ends the game
vacuum-label-cat = Ticks between cats
vacuum-setting-cat = mean ticks between the cat's visits
vacuum-label-cat-visit = Ticks that a cat stays
vacuum-setting-cat-visit = ticks that the cat stays
vacuum-label-directions = Directions
vacuum-setting-directions = with 4, nothing moves diagonally
vacuum-label-cleaning = Cleaning
vacuum-setting-cleaning = entering a cell cleans it, or only an action of its own does
vacuum-label-sight = Sight
vacuum-setting-sight = cells that the vacuum perceives around itself
vacuum-label-size = Random room
vacuum-setting-size = the size of the random room
vacuum-outcome-clean = All clean
vacuum-outcome-battery-empty = Battery empty
vacuum-outcome-bag-full = Bag full
vacuum-level-classic = The classic room
vacuum-level-random = A random room
vacuum-level-studio = The studio
vacuum-level-flat = The flat
vacuum-level-house = The house
vacuum-key-diagonal = diagonals
vacuum-key-empty = empty bag
vacuum-key-pick = go to a cell
vacuum-key-switch = driver

vacuum-steps = Steps
vacuum-dirt-left = Dirt left
vacuum-trace = Dirt left
vacuum-battery = Battery
vacuum-bag = Bag
vacuum-unlimited = unlimited
vacuum-dirt-level = dirt, level { $level }
vacuum-vacuum = vacuum
vacuum-cat = cat
vacuum-furniture = furniture
vacuum-emptying = The bag is full, and is being emptied…
vacuum-full-bag = The bag is full: empty it
vacuum-driven-by = Driver: the { $bot } bot, and you guide it
vacuum-about-to-drive = Driver: the { $bot } bot, in a moment; if it drives, there is no star
vacuum-driven-by-hand = Driver: you
vacuum-how-to-guide = Lead it to the dirt, or switch drivers until you are the driver
vacuum-clean-here = Clean this cell
vacuum-picked-furniture = The vacuum cannot drive onto furniture
vacuum-picked-unreachable = There is no way to that cell
vacuum-cleaned = +{ $points }
vacuum-bag-emptied = Bag emptied
vacuum-cat-came = The cat is in!
vacuum-dirt-points = Dirt, from { $start } to { $left }
vacuum-step-points = Steps: { $steps }
vacuum-bumps-and-bags = Bumps: { $bumps }; bags emptied: { $bags }
vacuum-cat-visits = Cat visits: { $visits }; its dirt: { $dirt }
vacuum-no-star = No star: the { $bot } bot drove, and it finds the dirt by itself.
vacuum-star-goal = clean the room yourself, or with the random walk
vacuum-flat = The random walk ran the battery flat in { $steps ->
        [one] one step
       *[other] { $steps } steps
    }.
vacuum-flat-on-classic = Here it needs about { $needed } steps, even with no cat.
vacuum-flat-remedy = With an unlimited battery and no cat, it finishes in the end.
vacuum-retry-unlimited = Try an unlimited battery

vacuum-no-frame = there is no frame; a room starts and ends with a line such as +---------+
vacuum-no-bottom = this frame has no bottom edge; close it with a line like this one
vacuum-too-large = this room is { $width } by { $height } cells; the most is { $most } a side
vacuum-odd-width = the frame is { $width } characters wide inside, and each cell takes three
vacuum-unequal-edges = the top edge is { $top } characters long inside, and the bottom edge { $bottom }
vacuum-row-below = this row is under the frame's bottom edge
vacuum-no-left-border = a row inside the frame starts with “|”
vacuum-no-right-border = this row needs { $width } characters and then “|”
vacuum-touching-text = text touches the right border; shorten the row, or leave a space before a note
vacuum-tab = there is a tab in this row; use spaces, three characters to a cell
vacuum-unknown-cell = “{ $cell }” is not a cell; use “ · ”, { $dirt }, (O), "^", or three of # [ ] + - |, or name it in a legend
vacuum-cat-or-vacuum = “{ $cell }” could be the cat or the vacuum; draw the vacuum too, as (O), or add a line such as “{ $cell } cat” under the frame
vacuum-mixed-scales = “{ $cell }” is dirt on the other scale; this room is on { $scale }, { $reason }
vacuum-read-on-scale = Dirt was read on { $scale }, { $reason }.
vacuum-scale-older = the older scale ({ $levels })
vacuum-scale-newer = the newer scale ({ $levels })
vacuum-scale-by-legend = as its legend says
vacuum-scale-by-dots = because it has a “...” cell
vacuum-scale-by-frame = because its frame is drawn with “=”
vacuum-scale-by-default = because no legend says otherwise
vacuum-read-as-textbook = Read as a textbook vacuum world: four directions, cleaning by an action of its own, and no cat, bag or battery.
vacuum-unknown-symbol = “{ $cell }” is not a cell; use _ for floor, # for a wall, * for dirt and @ for the robot
vacuum-sides-swapped = the number of columns comes first, and then the rows; this grid needs { $cols } and then { $rows }
vacuum-row-count = the grid should have { $stated } rows, as its second number says, and has { $found }
vacuum-row-length = this row should have { $stated } cells, as the first number says, and has { $found }
vacuum-two-vacuums = a room has one vacuum at most
vacuum-two-cats = a room has one cat at most
vacuum-no-floor = there is no free floor for the vacuum
vacuum-unreachable-dirt = the vacuum cannot enter { $cells ->
        [one] this dirty cell
       *[other] these { $cells } dirty cells
    }; it cannot pass furniture, nor squeeze between two corners
vacuum-unreachable-dirt-straight = the robot cannot reach { $cells ->
        [one] this dirty cell
       *[other] these { $cells } dirty cells
    }; it cannot pass walls, nor move diagonally
vacuum-unreachable-cat = the cat is shut off from the vacuum's part of the room

vacuum-floor = clean floor
vacuum-wall = wall
vacuum-table = table
vacuum-sofa = sofa
vacuum-cabinet = cabinet
vacuum-dirt = dirt
vacuum-movers = vacuum and cat
vacuum-size = size
vacuum-not-in-textbook = A textbook world has only floor, walls, one level of dirt and the robot.
vacuum-not-in-legend = This room's legend leaves no way to write that level of dirt.
vacuum-width = Width
vacuum-height = Height

vacuum-puzzle-name = Vacuum puzzle
vacuum-puzzle-blurb = Clean each room in the fewest moves. Take your time, and undo freely.
vacuum-puzzle-bot-random = moves in a direction drawn at random
vacuum-puzzle-bot-nearest = goes to the nearest dirt
vacuum-puzzle-bot-solver = takes a shortest route, and so makes par
vacuum-puzzle-outcome-clean = All clean
vacuum-puzzle-outcome-out-of-moves = Out of moves
vacuum-puzzle-key-undo = undo
vacuum-puzzle-key-restart = start over
vacuum-puzzle-trace = Dirt left

vacuum-puzzle-level-first-sweep = First sweep
vacuum-puzzle-lesson-first-sweep = Drive over all the dirt. Par is the fewest moves that can do it.
vacuum-puzzle-level-diagonals = Diagonals
vacuum-puzzle-lesson-diagonals = A diagonal is one move too: pick a cell across a corner.
vacuum-puzzle-level-short-side = The short side
vacuum-puzzle-lesson-short-side = The nearest dirt can wait. You need not come back, so finish far away.
vacuum-puzzle-level-double-pass = Double pass
vacuum-puzzle-lesson-double-pass = Thick dirt takes two passes. Between them, clean a neighbour.
vacuum-puzzle-level-corners = Tight corners
vacuum-puzzle-lesson-corners = You can cut past one corner, but not squeeze between two.
vacuum-puzzle-level-dead-ends = Dead ends
vacuum-puzzle-lesson-dead-ends = You drive each dead end twice, except the one that you finish in.
vacuum-puzzle-level-table = Round the table
vacuum-puzzle-lesson-table = A short way back can save the longest clean stretch of the way round.
vacuum-puzzle-level-way-back = The way back
vacuum-puzzle-lesson-way-back = If you must come back anyway, leave some dirt for the way back.
vacuum-puzzle-level-stain = The stubborn stain
vacuum-puzzle-lesson-stain = It takes four passes. Save its neighbours to clean between them.
vacuum-puzzle-level-three-rooms = Three rooms
vacuum-puzzle-lesson-three-rooms = Choose the room to finish in, and the order of the others follows.
vacuum-puzzle-level-two-doors = Two doors
vacuum-puzzle-lesson-two-doors = Leave by one door, and come back by the other.
vacuum-puzzle-level-whole-house = Spring cleaning
vacuum-puzzle-lesson-whole-house = Use it all: where to finish, what to leave for later, what to pair.
vacuum-puzzle-aim = Clean the room in as few moves as you can.

vacuum-puzzle-moves = Moves
vacuum-puzzle-three-stars = Par, 3 stars
vacuum-puzzle-two-stars = 2 stars
vacuum-puzzle-passes = { $passes ->
        [one] one pass
       *[other] { $passes } passes
    }
vacuum-puzzle-hint-start = Move, or pick a cell in a straight line
vacuum-puzzle-hint-undo = Undo gives the move back
vacuum-puzzle-hint-undo-restart = Undo brings your route back
vacuum-puzzle-hint-over-par = Too late for par: start over, undo, or finish anyway
vacuum-puzzle-not-in-line = Pick a cell along a clear row, column or diagonal
vacuum-bumped = Bump!
vacuum-too-narrow = Too narrow!
vacuum-undone = Undone
vacuum-restarted = From the start

vacuum-puzzle-goal-clean = Clean the room
vacuum-puzzle-goal-moves = { $moves } moves or fewer
vacuum-puzzle-goal-par = Par: { $moves ->
        [one] one move
       *[other] { $moves } moves
    }
vacuum-puzzle-move-points = Moves: { $moves } (par { $par })
vacuum-puzzle-made-par = That is par: no route is shorter.
vacuum-puzzle-missed-third = { $extra ->
        [one] One move
       *[other] { $extra } moves
    } too many for the third star. Par is { $par }.
vacuum-puzzle-missed-second = { $extra ->
        [one] One move
       *[other] { $extra } moves
    } too many for the second star. Par is { $par }.
vacuum-puzzle-watch = Watch a par route

vacuum-puzzle-start = start
vacuum-puzzle-textbook-world = a textbook world has rules of its own; draw a puzzle in a frame such as +---------+
vacuum-puzzle-has-cat = a puzzle has no cat; remove it
vacuum-puzzle-no-vacuum = par depends on where the vacuum starts; draw it, as (O)
vacuum-puzzle-no-dirt = there is nothing to clean; add some dirt
vacuum-puzzle-too-much-dirt = there is too much dirt to prove a par; add 1 to each dirty cell's level and multiply them, and keep that to { $most } at most, as with 15 cells of level 1 or 9 of level 2
