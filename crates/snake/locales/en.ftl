snake-name = Snake
snake-blurb = Eat everything on the board. Mind the walls, and your own tail.
snake-bot-random = turns at random
snake-bot-greedy = takes the shortest way to the nearest consumable
snake-bot-planner = keeps a way out, and orders its meals for score, then for time
snake-label-endless = Endless
snake-setting-endless = what is eaten comes back, until the snake fills the board
snake-label-pace = Pace
snake-setting-pace = ticks a second; rises from 6 to 10 along a campaign unless set
snake-label-variant = Variant
snake-setting-variant = original plays as the course project: one consumable at a time, no effects, and five ticks a second
snake-outcome-cleared = Level cleared
snake-outcome-crashed = Crashed
snake-level-nivel1 = The orchard
snake-level-nivel2 = The pinwheel
snake-level-nivel3 = Four gardens
snake-level-nivel4 = The butterfly
snake-level-nivel5 = The citadel
snake-level-nivel6 = The brushstroke
snake-level-nivel7 = The palette
snake-level-nivel8 = The rainbow
snake-level-nivel9 = The snail
snake-level-nivel10 = The gallery
snake-level-nivel11 = The figure eight
snake-level-nivel12 = The swan
snake-level-nivel13 = The bridges
snake-level-nivel14 = The jetties
snake-level-nivel15 = The crossing
snake-level-nivel16 = Four towers
snake-level-nivel17 = The banquet
snake-level-nivel18 = The keep
snake-level-nivel19 = The cellars
snake-level-nivel20 = The nine chambers
snake-level-endless = Endless
snake-world-campaign = The garden
snake-world-studio = The painter’s studio
snake-world-lake = Swan lake
snake-world-castle = The castle
snake-region-campaign = First bites
snake-region-studio = Make the paint last
snake-region-lake = Cross your own path
snake-region-castle = Rooms in the right order

snake-start = Press a direction to start
snake-hint-nivel1 = Eat everything. The fewer moves, the more stars.
snake-hint-nivel2 = The paint can doubles your points for 40 moves.
snake-hint-nivel3 = Save the cherries until you have the paint.
snake-hint-nivel4 = Take the paint first, then the richest fruit.
snake-hint-nivel5 = Two cans: let one run out before you take the other.
snake-hint-nivel6 = Take the paint, then follow the fruit in one stroke.
snake-hint-nivel7 = One can lasts for one lap, with no move to waste.
snake-hint-nivel8 = Each arch starts at a can: over one, and back by the next.
snake-hint-nivel9 = Go in without eating, take the paint, and eat on the way out.
snake-hint-nivel10 = Four pictures and two cans: paint two with each.
snake-hint-nivel11 = With the swan you can cross your own body for 40 moves.
snake-hint-nivel12 = Go in under the wing, and cut across yourself as a swan.
snake-hint-nivel13 = Both cans are on the island. Take one for each bank.
snake-hint-nivel14 = Your body will block the channel. Keep a swan to cross it.
snake-hint-nivel15 = Take one can, and come back for the other as a swan.
snake-hint-nivel16 = Go in by one door of each tower, and out by the other.
snake-hint-nivel17 = Take one can for each side of the hall.
snake-hint-nivel18 = There is a can in each gate. Mind the order of the yards.
snake-hint-nivel19 = Down one side of the passage, and back up the other.
snake-hint-nivel20 = Your body shuts each door. Plan a route through all nine.
snake-hint-endless = What you eat comes back. How long can you grow?
snake-hint-original = One meal at a time. Power-ups change only your look.

snake-goal-clear = eat everything
snake-goal-score = { $score } points
snake-goal-moves = at most { $moves } moves
snake-goal-both = { $score } points in at most { $moves } moves
snake-goal-route = at most { $percent }% more moves than the shortest route, plus { $spare }
snake-missed-items = The first star needs everything eaten: { $count } more to go.
snake-missed-score = { $stars } stars need { $count } more points. Eat more while the paint lasts.
snake-missed-moves = { $stars } stars need { $count ->
        [one] one move
       *[other] { $count } moves
    } fewer.

snake-strawberry = strawberry
snake-banana = banana
snake-avocado = avocado
snake-pear = pear
snake-cherry = cherry
snake-hamburger = hamburger
snake-paint-can = paint can
snake-swan = swan
snake-effect-slow = Slow clock
snake-effect-double = Double points
snake-effect-cross = Cross yourself
snake-length = Length
snake-items-left = Left to eat
snake-eaten = Eaten
snake-points = Goal
snake-moves = Moves left
snake-moves-and-length = Moves: { $moves }. Length: { $length }.
snake-meals = { $item } × { $count }
snake-paint-bonus = doubled by paint
snake-ate = +{ $points }
snake-hit-wall = The snake hit a wall
snake-hit-body = The snake hit its own body

snake-walls = walls
snake-foods = foods
snake-power-ups = power-ups
snake-line-as = line { $line } as the { $list }
snake-blank-skipped = this blank line was skipped; a level has just three lines
snake-blank-as-empty = this blank line was taken as an empty list of { $list }{ $count ->
        [0] {""}
       *[other] , and { $others }
    }; write “;” for an empty list
snake-drawn-grid = this is a drawing of the board, and a level lists its cells instead, in three lines: walls as row,column, then foods and power-ups as type,row,column, with “;” between entries; you can paint one in the level editor of “baldosa serve”
snake-stray-line = a level has three lines (walls, foods, power-ups) and this file has { $count }; line { $line } looks out of place, and titles and comments count too
snake-too-few-lines = a level has three lines (walls, foods, power-ups) and this file has { $count }; write “;” for an empty list
snake-wall-syntax = “{ $entry }” is not a wall; write two whole numbers, row,column, and “;” between walls
snake-item-syntax = “{ $entry }” is not a consumable; write three whole numbers, kind,row,column, and “;” between consumables
snake-bad-row = there is no row { $value }; rows run from 0 to 19
snake-bad-column = there is no column { $value }; columns run from 0 to 19
snake-kind = { $number } { $name }
snake-unknown-kind = there is no kind { $kind } on this line; it takes: { $known }
snake-duplicate-wall = the wall at { $row },{ $col } is listed twice
snake-item-on-wall = the { $item } at { $row },{ $col } is on a wall
snake-item-on-item = the { $item } at { $row },{ $col } is on another consumable
snake-unreachable-item = the { $item } at { $row },{ $col } is walled off from the play area
snake-no-consumables = there is nothing to eat; add a food or a power-up
snake-dead-end = dead end: past { $row },{ $col } the snake cannot turn round; open another way out, widen it or wall it up
snake-single-door = the only way in and out of this area is { $row },{ $col }
snake-sealed-area = { $cells ->
        [one] one floor cell is
       *[other] { $cells } floor cells are
    } walled off from the play area
snake-cramped-start = there is no straight run of six cells to start on, so the snake starts as one cell
snake-no-start = the play area has no free cell for the snake to start on

snake-floor = grass
snake-wall = wall
snake-worth = { $points } points, and { $growth } cells of growth.
