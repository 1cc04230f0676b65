workshop-name = Workshop
workshop-blurb = Fetch pieces and build the blueprint together, against the clock.
workshop-world-world-1 = World 1
workshop-world-world-2 = World 2
workshop-world-world-3 = World 3
workshop-bot-crew = does all that it can; beside you it is an assist, ranked apart and worth one star
workshop-bot-mate = does its share and leaves you yours; it lifts, holds plates and answers calls
workshop-bot-novice = crew at a new player's pace, with a wrong step now and then
workshop-bot-idle = does nothing
workshop-bot-random = acts at random
workshop-label-pace = Pace
workshop-setting-pace = slow plays at two thirds of the speed
workshop-label-time = Time
workshop-setting-time = double gives twice the time; the score counts from the standard limit
workshop-label-starts = Starts
workshop-setting-starts = random starts each builder anywhere on their own side
workshop-outcome-complete = Built!
workshop-outcome-incomplete = Unfinished
workshop-key-use = use
workshop-key-rotate = rotate
workshop-key-mirror = mirror
workshop-key-throw = throw
workshop-key-call = call
workshop-key-swap = swap builder

workshop-scene = { $scene ->
        [forest] Forest
        [cave] Cave
        [village] Village
        [desert] Desert
        [volcano] Volcano
        [glacier] Glacier
        [factory] Factory
        [vault] Vault
       *[foundry] Foundry
    }
workshop-piece = { $heavy ->
        [1] heavy{" "}
       *[0] {""}
    }{ $fragile ->
        [1] fragile{" "}
       *[0] {""}
    }{ $size } { $material } { $shape }{ $key ->
        [1] {" "}(key)
       *[0] {""}
    }
workshop-hammer = hammer
workshop-lantern = lantern
workshop-tool-uses = { $tool } × { $uses }
workshop-fading = a mirage, fading
workshop-time-left = Time left
workshop-overtime = Overtime
workshop-blueprint = { $name } { $done }/{ $slots }
workshop-in-hand = In hand ({ $seat })
workshop-climbing = climbing back
workshop-helping = helping { $seat }
workshop-empty-handed = empty-handed
workshop-use-help = help { $seat } with the heavy piece
workshop-use-stop-helping = follow { $seat }; this key lets go and drops it
workshop-use-let-go = too heavy alone: wait for a mate, or let go
workshop-use-take = take a { $piece }
workshop-use-return = put it back in the rack
workshop-use-bin = throw it in the bin
workshop-use-ring = ring the bell; twice hands the work in
workshop-use-counter = leave it on the counter
workshop-use-pick-up = pick up the { $piece }
workshop-use-lift = lift the piece underfoot
workshop-use-drop = drop it here
workshop-use-drop-fragile = drop it here, and it breaks
workshop-use-press = press it and stay; press again when a mate is at the other
workshop-already-nailed = this one is nailed
workshop-use-take-tool = take the { $tool }
workshop-use-put-back = send the { $tool } back
workshop-use-nail = nail the piece underfoot
workshop-wait-out-mirage = only a mirage: wait, or try another rack
workshop-on-plate = doors open when two builders stand on plates
workshop-hammer-due = a new hammer comes in { $seconds } s
workshop-use-set = set it down
workshop-use-set-exact = set it down: a perfect fit
workshop-use-set-rough = set it down: it fits { $percent }%
workshop-use-set-wrong-kind = set it down: right shape, wrong kind of piece
workshop-turn-it = right place: now turn or mirror it
workshop-teach-fetch = walk up to one of the racks in the wall
workshop-teach-carry = carry it to the blue site
workshop-teach-return = this piece is not needed: take it back to its rack
workshop-teach-aim = stand on the slot's mark, where the preview turns solid
workshop-ring-again = Ring again to hand the work in as it stands.
workshop-needs-help = Builder { $seat } holds a heavy piece: a free mate must come and press “use”.
workshop-waits-on-plate = Builder { $seat } waits on a plate: stand on another to open the doors.
workshop-waits-at-button = Builder { $seat } waits at a button: go to another, and press it.
workshop-offers = Builder { $seat } has a piece for you: stand right across, with empty hands.
workshop-mate-share-done = Builder { $seat } has done its share: { $pieces ->
        [one] one piece is
       *[other] { $pieces } pieces are
    } yours. Call, and it brings one.
workshop-mate-will-lift = Builder { $seat } has done its share: take hold of a heavy piece, and it will help.
workshop-mate-giving = Builder { $seat } is bringing you a piece: stand still, with empty hands.
workshop-mate-you-first = Builder { $seat } is watching: place one piece, and it will join in.
workshop-mate-passed = Builder { $seat } is waiting: there are pieces lying on your side.
workshop-mate-passing = Builder { $seat } has a piece to pass: clear a counter, or stand right across.
workshop-mate-needs-pieces = Builder { $seat } is waiting for you to pass it a piece from your racks.
workshop-mate-nothing-to-fetch = Builder { $seat } has nothing to fetch: the next move is yours.
workshop-mate-no-hammer = Builder { $seat } is waiting for a hammer.
workshop-mate-blocked = Builder { $seat } is waiting for its chance to get through.
workshop-bearing = Two have the heavy piece: walk it over, at most two steps apart.
workshop-tidy-up = All built! Take what is left over to a bin or its rack.
workshop-mend-it = A piece marked ? is off. Lift it, call a bot to it, or ring the bell.
workshop-nail-them = Pieces with nails out do not count yet: fetch a hammer, and stand on them.
workshop-placed-exactly = A perfect fit
workshop-placed-roughly = Not quite there
workshop-sticks-out = it would stick out of the site
workshop-collides = it would collide with another piece
workshop-caught = Caught!
workshop-too-heavy = Too heavy to throw
workshop-wasted = A piece is wasted
workshop-shoved = Shoved!
workshop-stolen = A piece was taken
workshop-fell = Builder overboard!
workshop-crushed = Flattened!
workshop-flung = Whoosh!
workshop-slipped = Slipped on the oil!
workshop-lost = A piece is lost
workshop-burnt = A piece burnt up
workshop-scrapped = An automaton scrapped a piece
workshop-shattered = A fragile piece broke
workshop-mirage = It was a mirage!
workshop-nailed = Nailed
workshop-next-stage = More of the blueprint!
workshop-tool-broke = The hammer broke
workshop-doors-open = The doors open
workshop-gates-switch = The gates switch

workshop-line-structure = Structure
workshop-line-material = Material
workshop-line-orientation = Orientation
workshop-line-size = Size
workshop-line-cooperation = Cooperation (heavy)
workshop-line-efficiency = Efficiency
workshop-line-completeness = Completeness
workshop-line-unfinished = Unfinished structures
workshop-line-order = Order
workshop-line-chaos = Nothing lost to chaos
workshop-line-time = Time to spare
workshop-in-time = Within the limit
workshop-keys-kept = No key piece lost
workshop-half-again = × 1.5
workshop-goal-finish = finish in { $time }
workshop-goal-score = { $score } points
workshop-goal-flawless = { $score } points: finish with no mistake
workshop-goal-timed = { $score } points: no mistake, in { $time }
workshop-mark = { $stars ->
        [2] ★★
       *[3] ★★★
    } { $score }
workshop-mark-missed = missed
workshop-mark-within = { $time } left
workshop-short-of-pieces = { $pieces ->
        [one] One slot
       *[other] { $pieces } slots
    } short of the first star.
workshop-short-of-points = { $points ->
        [one] One point
       *[other] { $points } points
    } short of { $stars } stars.
workshop-cost-of-rough = Pieces that were off, or left over, cost { $points }.
workshop-cost-of-waste = Wasting a piece cost { $points }.
workshop-cost-of-loss = Losing a piece to a hazard cost { $points }.
workshop-cost-of-order = Setting a piece down in the wrong place cost { $points }.
workshop-cost-of-key = Losing a key piece cost { $points }.
workshop-cost-of-time = Finishing { $seconds } s sooner would have done it.
workshop-assisted = With crew's help, a level earns one star and is ranked apart.
workshop-sheet-level = { $path }: this must be from 1 to 27
workshop-sheet-overtime = { $path }: only level 27 has overtime
workshop-sheet-no-structure = { $path }: a sheet needs at least one structure
workshop-sheet-no-slot = { $path }: a structure needs at least one slot
workshop-sheet-too-many = { $path }: there are more pieces than slots
workshop-sheet-precision = { $path }: this must be from 1 to 100

workshop-newer-format = this level is in format { $version }, and this Baldosa reads format { $known }; update Baldosa
workshop-wants-picture = this must be a picture: rows of symbols between ''' and '''
workshop-wants-stars = this must be two scores, for two and three stars, the lower first, such as [400, 450]
workshop-picture-too-large = a picture has at most { $cols } columns and { $rows } rows
workshop-sites-too-large = the sites have more than { $most } cells in all
workshop-too-many = a map holds at most { $most } of “{ $symbol }”
workshop-rack-key = “{ $key }” cannot name a rack; use one letter from a to z
workshop-undefined-rack = “{ $symbol }” is not among the [racks]
workshop-unknown-symbol = “{ $symbol }” is not a map symbol; those are: { $known }
workshop-duplicate-start = builder { $seat } already has a start
workshop-missing-start = builder { $seat } has no start; number the starts from 1, with no gap
workshop-too-few-starts = the smallest crew (min_crew) is { $crew }, but the map has starts for { $starts }
workshop-no-site = the map has no site { $site }
workshop-empty-site = no structure is built on site { $site }
workshop-no-slots = this blueprint has no slot
workshop-slots-overlap = site { $site } already has a structure, and their slots would overlap
workshop-no-such-slot = the blueprint has no slot “{ $symbol }”
workshop-two-stages = slot “{ $symbol }” is already in an earlier stage
workshop-no-material = list slot “{ $symbol }” under just one of wood, brick and metal
workshop-unknown-shape = slot “{ $symbol }” is not the shape of any piece; slots that touch need different letters
workshop-slot-off-site = slot “{ $symbol }” sticks out of site { $site }
workshop-unsupplied-slot = no rack on the map supplies this slot: { $piece }
workshop-hazard-needs = a map with “{ $symbol }” needs at least { $least } of: { $wanted }
workshop-platform-adrift = a platform is a rectangle of M at one end of a track of -, as wide as itself
workshop-stray-track = two platforms share this track, and would collide
workshop-doors-need-two = no builder can get to this slot; it takes two to open a door or a gate
workshop-unused-table = [{ $name }] does nothing, as the map has none of: { $symbols }
workshop-empty-name = this name is empty, so players will see none
workshop-no-way-back = a builder can end up here, and never get back to their start
workshop-unreachable-hammer = no builder can bring a hammer to this slot
workshop-hammer-slips = every way to this slot has a slide on oil that makes a builder drop the hammer
workshop-unreachable-rack = no builder can get to this rack
workshop-unreachable-site = no builder can get to this slot
workshop-no-way-to-site = this slot's piece cannot be carried, passed or thrown here from its rack: { $piece }
workshop-crew-too-small = a crew of { $crew } cannot bring this slot its piece: { $piece }

workshop-edit-eraser = eraser
workshop-edit-eraser-about = Takes off a slot, or else leaves plain floor.
workshop-edit-wall = wall
workshop-edit-floor = floor
workshop-edit-obstacle = obstacle
workshop-edit-pit = pit
workshop-edit-outside = outside
workshop-edit-counter = counter
workshop-edit-bin = bin
workshop-edit-bell = bell
workshop-edit-places = starts and sites
workshop-edit-start = start of builder { $seat }
workshop-edit-site = site { $site }
workshop-edit-slots = blueprint slots
workshop-edit-slot = slot: { $piece }
workshop-edit-slot-about = It joins the site that it touches, or begins a new one.
workshop-edit-needed = racks still needed
workshop-edit-racks = racks
workshop-edit-rack = rack: { $piece }
workshop-edit-own-rack = rack { $symbol }: { $piece }
workshop-edit-hazards = hazards
workshop-edit-everywhere = hazards all over the map
workshop-edit-unused = kept, but not on the map
workshop-edit-level = level
workshop-edit-stars = star scores
workshop-edit-has-stars = award two and three stars
workshop-edit-star = { $stars } stars, crew of { $crew }
workshop-edit-in = { $label }, in { $language ->
        [es] Spanish
       *[en] English
    }
workshop-edit-in-the-way = “{ $key }” has the wrong kind of value in the text. Fix that first.
workshop-edit-no-letter = There is no letter left for another one.
workshop-edit-no-site = A level has four sites at most. Lay the slot on one of them, or beside it.
workshop-edit-no-map = A map needs at least one cell.
workshop-edit-wants-name = “{ $label }” cannot be empty.
workshop-edit-trait = { $word ->
        [turns] quarter turns
        [key] key piece
       *[other] { $word }
    }
workshop-edit-setting = { $key ->
        [seconds] time limit (s)
        [min_crew] smallest crew
        [scoring] scored as level
        [outline] outline the slots
        [teach] teach the keys
        [billow_seconds] smokes for (s)
        [blows] nails to a hammer
        [burn_seconds] a loose piece lasts (s)
        [calm_seconds] pause before a charge (s)
        [charge_cells] charges from (cells)
        [crack_seconds] cracks for (s)
        [dock_seconds] waits at each end (s)
        [fling_cells] flings (cells)
        [flood_seconds] floods for (s)
        [freeze_seconds] freezes again after (s)
        [light_cells] lights up (cells)
        [open_seconds] stay open (s)
        [replace_seconds] a new one comes in (s)
        [rest_seconds] rests for (s)
        [reverse_seconds] reverse every (s)
        [ripple_ticks] lag between cells (ticks)
        [scent_cells] scent a piece from (cells)
        [shimmer_seconds] shimmers for (s)
        [shut_seconds] stay down (s)
        [sight_cells] builders see (cells)
        [step_ticks] ticks to a step
        [window_seconds] most between presses (s)
       *[other] { $key }
    }
workshop-edit-symbol = { $part ->
        [plate] plate
        [door] door
        [up] belt going up
        [down] belt going down
        [left] belt going left
        [right] belt going right
        [button] button
        [x] gate X
        [y] gate Y
        [track] platform track
       *[other] { workshop-hazard }
    }
workshop-hazard = { $name ->
        [wanderers] goats
        [thin_ice] thin ice
        [hidden_obstacles] hidden obstacles
       *[other] { $name }
    }
workshop-hazard-does = { $name ->
        [wanderers] They get in the way, charge, and walk off with loose pieces.
        [sand] It halves a builder's speed.
        [lava] It floods now and then, and takes whoever is on it.
        [geysers] They fling a builder the way they face.
        [hammers] With a stand on the map, pieces count only once nailed.
        [ice] Builders slide until something stops them.
        [thin_ice] It melts after it is walked on, and freezes again.
        [doors] Doors open for a while when two builders stand on two plates.
        [belts] They carry builders and loose pieces, and reverse.
        [gates] Two buttons, pressed together, switch which of X and Y is open.
        [presses] They come down now and then, and flatten what is under them.
        [lantern] It lights the way in darkness, which is among the settings.
        [hidden_obstacles] They are seen only from the next cell.
        [automatons] They patrol, and scrap loose pieces.
        [platforms] A rectangle of platform rides along a track as wide as itself.
        [smoke] While it billows, it slows builders and hides things.
       *[oil] Slippery as ice, and whoever slides into something drops their piece.
    }
