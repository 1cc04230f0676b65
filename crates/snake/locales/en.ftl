snake-name = Snake
snake-blurb = Eat everything on the board. Mind the walls, and your own tail.
snake-bot-random = turns at random
snake-bot-greedy = takes the shortest way to the nearest consumable
snake-bot-planner = keeps a way out, and orders its meals for score, then for time
snake-label-endless = Endless
snake-setting-endless = what is eaten comes back, until the snake fills the board
snake-label-pace = Pace
snake-setting-pace = ticks a second; rises from 6 to 10 along a campaign unless set
snake-outcome-cleared = Level cleared
snake-outcome-crashed = Crashed
snake-level-nivel1 = The orchard
snake-level-nivel2 = The pinwheel
snake-level-nivel3 = Four gardens
snake-level-nivel4 = The butterfly
snake-level-nivel5 = The citadel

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
