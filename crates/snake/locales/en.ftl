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

snake-versus-name = Snake Versus
snake-versus-blurb = Two to four snakes, and the last one alive wins. Play friends or bots.
snake-versus-bot-random = takes any move that does not kill it at once
snake-versus-bot-greedy = takes the shortest way to the nearest food
snake-versus-bot-flood-fill = goes for food, but keeps room for its body and avoids longer heads
snake-versus-bot-search = looks a few turns ahead, and takes room away from its rivals
snake-versus-label-rounds = Best of
snake-versus-setting-rounds = the most rounds to play; 5 when people play, unless set
snake-versus-label-pace = Pace
snake-versus-setting-pace = turns a second
snake-versus-label-size = Size
snake-versus-setting-size = the width and height of the standard board
snake-versus-label-shrink = Shrink
snake-versus-setting-shrink = every so many turns, one side of the board becomes a hazard
snake-versus-world-arenas = Arenas
snake-versus-level-standard = Standard
snake-versus-level-pillars = Four pillars
snake-versus-level-crossroads = The crossroads
snake-versus-level-pinwheel = The windmill
snake-versus-level-ring = The roundabout
snake-versus-level-lanes = Three lanes
snake-versus-level-courtyard = The courtyard

snake-versus-outcome-decided = We have a winner
snake-versus-outcome-draw = Draw
snake-versus-outcome-won = Won
snake-versus-outcome-lost = Lost
snake-versus-outcome-starved = Starved
snake-versus-outcome-hazard = Died in a hazard
snake-versus-outcome-hit-wall = Hit a wall
snake-versus-outcome-hit-self = Hit itself
snake-versus-outcome-hit-rival = Hit a rival
snake-versus-outcome-head-on = Lost head to head
snake-versus-ate = Yum
snake-versus-starved = Starved!
snake-versus-hazard = Died in the hazard!
snake-versus-hit-wall = Hit a wall!
snake-versus-hit-self = Hit itself!
snake-versus-hit-rival = Hit a rival!
snake-versus-head-on = Head to head!
snake-versus-death-starved = Snake { $number } starved
snake-versus-death-hazard = Snake { $number } died in the hazard
snake-versus-death-hit-wall = Snake { $number } hit a wall
snake-versus-death-hit-self = Snake { $number } hit itself
snake-versus-death-hit-rival = Snake { $number } hit snake { $rival }
snake-versus-death-head-on = Snake { $number } met the head of the longer snake { $rival }
snake-versus-death-head-on-equal = Snakes { $numbers } and { $last } met head to head, equally long
snake-versus-snake = Snake { $number }
snake-versus-survived = Survived
snake-versus-standing = { $rounds }, { $points } pts
snake-versus-sentences = { $first }. { $next }
snake-versus-news = { $deaths }.
snake-versus-round-won = { $deaths }. Snake { $number } wins the round!
snake-versus-round-drawn = { $deaths }. Nobody wins the round.
snake-versus-ready = Round { $round } of { $rounds }: pick your first move… { $count }
snake-versus-hint = Eat, or you starve. Head to head, the longer snake wins.
snake-versus-wins = Snake { $number } wins the game.
snake-versus-wins-on-points = Snake { $number } wins the game on points, for it outlived more rivals.
snake-versus-long = { $length } long
snake-versus-out-starved = starved
snake-versus-out-hazard = hazard
snake-versus-out-hit-wall = hit wall
snake-versus-out-hit-self = hit itself
snake-versus-out-hit-rival = hit rival
snake-versus-out-head-on = head-on
snake-versus-own = You: { $label }
snake-versus-rounds-won = { $rounds ->
        [one] 1 win
       *[other] { $rounds } wins
    }
snake-versus-round = Round
snake-versus-turn = Turn
snake-versus-shrinks-in = Shrinks in
snake-versus-score-legend = +1 per rival outlived
snake-versus-food-legend = heals, and you grow
snake-versus-hazard-legend = −{ $damage } health a turn

snake-versus-start = start
snake-versus-start-about = Mark four starts. With none, snakes start in the corners or at the sides.
snake-versus-width = Width
snake-versus-height = Height
snake-versus-not-an-arena = an arena begins with the line “snake-versus”, and then has its rows of . and #; one of Snake's levels, in three lines, will do too
snake-versus-bad-symbol = “{ $symbol }” is not a symbol of an arena; use . for floor, # for a wall and S for a start
snake-versus-ragged = this row has { $found } cells, and the first has { $wanted }
snake-versus-bad-size = this arena is { $width }x{ $height }; each side takes from { $min } to { $max } cells
snake-versus-too-small = the snakes would have { $cells } cells of floor, and need at least { $least }
snake-versus-sealed-area = { $cells ->
        [one] one floor cell is walled off, and counts as a wall
       *[other] { $cells } floor cells are walled off, and count as walls
    }
snake-versus-bad-starts = mark { $wanted } starts that can reach each other, or none; this arena marks { $found }
snake-versus-setup-size = each side of the board must have from 1 to { $most } cells
snake-versus-setup-cells = each snake needs a body, and every cell must be on the board
