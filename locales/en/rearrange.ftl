### The lesson Rearrange

## Settings

rearrange-key-n = N
rearrange-key-colours = Colours
rearrange-key-walls = Walls %
rearrange-key-rounds = Rounds
rearrange-key-method = Method
rearrange-key-method-pipeline = Method: pipeline
rearrange-key-method-best = Method: joint annealing
rearrange-key-mode = Activity
rearrange-key-mode-watch = Watch the search
rearrange-key-mode-compare = Compare the methods
rearrange-key-mode-hand = Move by hand
rearrange-key-mode-list = Score a move list
rearrange-key-mode-edit = Edit or paste a board
rearrange-key-moves = Move list
rearrange-key-counts = Attack counts
rearrange-key-brush = Brush

## The lesson, its walkthroughs and its guided tour

rearrange-walkthrough-phases = Five phases on a small board
rearrange-walkthrough-joint = Joint annealing: targets and routes
rearrange-walkthrough-aside = A blocker steps aside
rearrange-walkthrough-compare = Both methods on 12×12
rearrange-walkthrough-hand = Beat the computer
rearrange-walkthrough-contest = A contest-sized board
rearrange-tour-rules = Queens of one colour must not share a line. The dark cells are walls: they block slides, but never attacks.
rearrange-tour-anneal = 1 Anneal. A target (hollow mark) is a cell where a queen should end. Only the targets move; the queens wait.
rearrange-tour-temperature = The temperature sets the chance of taking a move that adds attacks. It falls with each try; this one is refused.
rearrange-tour-assign = 2 Assign. An augmenting path gives one more queen a target, by a chain of queens who each give way to the last.
rearrange-tour-route = 3 Route. Dijkstra's frontier grows around the other queens until it reaches the target.
rearrange-tour-shuffle = 4 Shuffle. Who moves first decides who is in the way, so the routing is tried in other orders.
rearrange-tour-repeat = 5 Repeat. Each round starts afresh with new targets, and the best plan of all rounds is kept.
rearrange-tour-compare = Those targets were picked blind to their cost. Joint annealing weighs the routes too, and does far better.
rearrange-tour-aside = Joint annealing also lets a queen step aside and come back.
rearrange-tour-hand = Your turn: can you match the computer's score by hand?

## Colours and queens. Everywhere in this file, $colour is one of the eight keys below, and $square, $from, $to and
## $target are cells in short, such as “(2,3)” or “b3”.

rearrange-colour = { $colour ->
    [blue] blue
    [orange] orange
    [green] green
    [purple] purple
    [red] red
    [teal] teal
    [olive] olive
   *[grey] grey
}
# The mark that the queens of a colour wear.
rearrange-shape = { $colour ->
    [blue] circle
    [orange] triangle
    [green] square
    [purple] diamond
    [red] star
    [teal] wedge
    [olive] plus
   *[grey] hourglass
}
rearrange-coloured-queen = { rearrange-colour } queen
# It is put into other messages of this file as $queen.
rearrange-name-queen = the { rearrange-coloured-queen } on { $square }
rearrange-colour-choice = { $number } { rearrange-colour } { rearrange-shape }

## Step sizes, marks on the timeline, and the chips that go to a phase

rearrange-by-event = event
rearrange-by-slide = slide
rearrange-by-phase = phase
rearrange-by-round = round
rearrange-mark-anneal = anneal
rearrange-mark-assign = assign
rearrange-mark-route = route
rearrange-mark-shuffle = shuffle
rearrange-mark-round = round ends
rearrange-mark-final-plan = final plan
rearrange-marks-note = The timeline shows where 1 to 4 begin, and ✓ the final plan.
rearrange-chip-anneal = 1 Anneal
rearrange-chip-assign = 2 Assign
rearrange-chip-route = 3 Route
rearrange-chip-shuffle = 4 Shuffle
rearrange-chip-repeat = 5 Repeat

## Phases, on badges and on the chips of joint annealing

rearrange-phase-anneal = Anneal
rearrange-phase-assign = Assign
rearrange-phase-route = Route
rearrange-phase-shuffle = Shuffle
rearrange-phase-repeat = Repeat
rearrange-phase-measure = Measure
rearrange-phase-reheat = Reheat
rearrange-phase-replay = Replay

## Other badges

rearrange-badge-start = Start
rearrange-badge-done = Done
rearrange-badge-accept = Accept
rearrange-badge-refuse = Refuse
rearrange-badge-price = Price
rearrange-badge-augment = Augment
rearrange-badge-revise = Revise
rearrange-badge-search = Search
rearrange-badge-wait = Wait
rearrange-badge-found = Found
rearrange-badge-slide = Slide
rearrange-badge-routed = Routed
rearrange-badge-aside = Step aside
rearrange-badge-illegal = Illegal
rearrange-badge-unreadable = Unreadable
rearrange-badge-picked = Picked up
rearrange-badge-win = You win
rearrange-badge-tie = A tie
rearrange-badge-searching = Searching
rearrange-badge-compared = Compared
rearrange-badge-edit = Edit

## The start and the end of a run, of a round and of a phase

rearrange-start = Slide the queens until no two of a colour attack. A slide of d cells costs √d; each attack left costs { $n }.
rearrange-start-replay = The moves are made one at a time.
rearrange-invite-play = Press play.
rearrange-done = After { $moves ->
    [one] { $moves } move
   *[other] { $moves } moves
} the score is { $total }, with no attack left.
rearrange-done-attacked = After { $moves ->
    [one] { $moves } move
   *[other] { $moves } moves
} the score is { $total }: { $cost } for moves, and { $n } each for { $pairs ->
    [one] { $pairs } attacking pair
   *[other] { $pairs } attacking pairs
} left.
rearrange-round-best = Round { $round } scored { $score }. That is the best so far, so its plan is kept.
rearrange-round-worse = Round { $round } scored { $score }, so the earlier plan with { $least } stays the best.
rearrange-begin-anneal = First decide where the queens should end. Their targets start under them, and jump freely.
rearrange-begin-assign = Any queen may take any target of her colour. Min-cost flow finds the cheapest pairing.
rearrange-begin-route = Now the queens really move, the cheapest first, each around the others as they stand.
rearrange-begin-shuffle = Shuffle { $shuffle } of { $shuffles }: route again with noise added to the order, in case another order is cheaper.
rearrange-begin-measure = Dijkstra's algorithm finds what every cell would cost each queen.
rearrange-begin-cool = Anneal a whole plan from no moves at all. A target only counts together with a legal route to it.
rearrange-begin-reheat = Go back to this round's best plan and anneal { rearrange-colour } again, while the other colours keep their targets.
rearrange-begin-replay = The search is over. Here is its best plan, move by move.

## The pipeline anneals targets

rearrange-anneal-taken = Every cell sampled for the { rearrange-colour } target on { $from } is taken, so it stays.
rearrange-anneal-try = Try { $number }.
rearrange-anneal-choice = Of those sampled, the { rearrange-colour } target on { $from } is most attacked, and cell { $to } least.
# This and the next three follow the sentence above: “it” is the target, and “there” is the cell.
rearrange-anneal-removes = { $attacks ->
    [one] Moving it there removes { $attacks } attack.
   *[other] Moving it there removes { $attacks } attacks.
}
rearrange-anneal-level = Moving it there adds no attack.
rearrange-anneal-let-through = Moving it there adds { $attacks ->
    [one] { $attacks } attack
   *[other] { $attacks } attacks
}, but is let through, by a chance of { $chance } at temperature { $temperature }.
rearrange-anneal-refused = Moving it there would add { $attacks ->
    [one] { $attacks } attack
   *[other] { $attacks } attacks
}, which at a chance of { $chance } (temperature { $temperature }) is refused.
# No attack is left.
rearrange-anneal-solved = None is left.
rearrange-anneal-spent = The budget is spent.

## The pipeline assigns targets. $own says whether the target is the cell that the queen stands on.

rearrange-assign-price = For { $queen }, a target costs the path to it, plus 0.5 for each queen in the way or on it.
rearrange-assign-path-direct = The cheapest augmenting path leads from { $queen } straight to { $own ->
    [yes] her own cell
   *[no] { $target }
}, a target that is still free.
rearrange-assign-path-chain = The cheapest augmenting path leads from { $queen } to { $own ->
    [yes] her own cell
   *[no] { $target }
}, which is taken. It undoes { $others ->
    [one] { $others } earlier assignment
   *[other] { $others } earlier assignments
} and ends at the free target { $free_target }.
rearrange-assign-revised = { CAPITAL($queen) } takes { $own ->
    [yes] her own cell
   *[no] { $target }
}, and { $others ->
    [one] { $others } earlier assignment
   *[other] { $others } earlier assignments
} changed to make room: that is cheapest for them all together.
rearrange-assign-taken = { CAPITAL($queen) } takes { $own ->
    [yes] her own cell
   *[no] { $target }
}. Nobody else has to change.

## The pipeline routes the queens

rearrange-route-first = { CAPITAL($queen) } looks for a way to { $target }. The cells one slide away are the first frontier.
rearrange-route-search = { CAPITAL($queen) } looks for { $target }. Cells that cost up to { $cost } are settled; one slide from them lies the frontier.
rearrange-route-found = { CAPITAL($queen) } reaches her target { $target } for { $cost }. No other queen can arrive for less.
rearrange-route-blocked = { CAPITAL($queen) } has no way to { $target } while the others stand where they are.
rearrange-route-detour = { CAPITAL($queen) } can only reach { $target } by a detour, for { $cost }. Another may be cheaper, so she waits.
rearrange-route-slide = { CAPITAL($queen) } slides to { $to } for { $cost }, on her way to { $target }.
rearrange-route-arrived = { CAPITAL($queen) } slides to { $to } for { $cost }, and has arrived.
rearrange-route-over = { $stuck ->
    [0] All have arrived.
    [one] Nobody can move, and nobody steps aside: { $stuck } queen stuck.
   *[other] Nobody can move, and nobody steps aside: { $stuck } queens stuck.
}
rearrange-route-score = { $pairs ->
    [0] This order scores { $total }, with no attack left.
    [one] This order scores { $total }: { $cost } for moves, and { $n } each for { $pairs } attacking pair left.
   *[other] This order scores { $total }: { $cost } for moves, and { $n } each for { $pairs } attacking pairs left.
}

## Joint annealing, and playing a plan

rearrange-joint-measure = Dijkstra finds what every cell would cost { $queen } if only walls were in her way.
rearrange-joint-accept = { CAPITAL($queen) } now ends on { $target }. The moves' cost goes from { $old_cost } to { $cost }, and the attacks from { $old_attacks } to { $attacks }.
rearrange-joint-aside = { CAPITAL($blocking_queen) } was in the way of { $queen }. She was asked to step aside, and her route got an extra slide.
rearrange-joint-batch = After a batch of such trials the moves cost { $cost } and leave { $pairs ->
    [one] { $pairs } attacking pair
   *[other] { $pairs } attacking pairs
}. The fine for an attack has risen to { $fine }.
rearrange-replay-slide = Move { $number }: { $queen } slides to { $to } for { $cost }.
rearrange-replay-aside = Move { $number }: { $queen } steps aside to { $to } for { $cost }. She will come back.

## Moving by hand, comparing and editing

rearrange-in-hand = The queen on { $square } is in hand.
rearrange-invite-slide = Choose the cell that she slides to.
rearrange-invite-drag = Drag a queen, or choose her and then a cell.
rearrange-you-score = { $pairs ->
    [0] You score { $total }, with no attack left.
    [one] You score { $total }: { $cost } for moves, and { $n } each for { $pairs } attacking pair left.
   *[other] You score { $total }: { $cost } for moves, and { $n } each for { $pairs } attacking pairs left.
}
rearrange-computer-searching = The computer is still searching.
rearrange-computer-beaten = That beats the computer's { $score }.
rearrange-computer-equalled = That equals the computer's { $score }.
rearrange-computer-ahead = The computer scores { $score }, and lower is better.
rearrange-compare-searching = Both methods are searching this board, for as many rounds each.
rearrange-compare-joint-wins = The pipeline scores { $pipeline } and joint annealing scores { $joint }, which is { $saving } less.
rearrange-compare-tie = Both methods score { $score } on this board.
rearrange-compare-pipeline-wins = The pipeline scores { $pipeline }, and this time that beats joint annealing's { $joint }.
rearrange-compare-note = The pipeline picks targets without asking what they cost, and a blocked queen can only go round. Joint annealing chooses targets and routes together, and lets blockers step aside.
rearrange-edit-summary = This board has { $queens ->
    [one] { $queens } queen
   *[other] { $queens } queens
} and { $pairs ->
    [one] { $pairs } attacking pair
   *[other] { $pairs } attacking pairs
}.
rearrange-invite-leave-editor = When it is ready, choose “{ rearrange-key-mode-watch }” or “{ rearrange-key-mode-hand }”.

## Buttons and menus

rearrange-new-board = New board
# It takes everything off the board.
rearrange-save-board = Save board
rearrange-save-moves = Save moves
rearrange-final-plan = Final plan
rearrange-put-back = Put back
rearrange-watch = Watch
rearrange-undo = Undo
rearrange-start-again = Start again
rearrange-replay = Replay
rearrange-brush-wall = wall
# This and the next are choices of the colour whose attacks are counted.
rearrange-counts-latest = the latest move's colour
rearrange-counts-none = none

## Panes

rearrange-method-pipeline = Pipeline
rearrange-method-joint = Joint annealing
rearrange-method-plan = { $method }: its plan
rearrange-pane-anneal = Annealing
rearrange-pane-assign = Min-cost flow
rearrange-pane-route = Who moves next
rearrange-pane-joint = Annealing a plan
rearrange-pane-replay = The best plan
rearrange-pane-rounds = Score by round
rearrange-pane-rounds-compared = Score by round of both methods
rearrange-pane-counters = So far
rearrange-pane-moves = Your moves
rearrange-pane-computer = The computer's scores
rearrange-pane-brush = Choose a cell to add or remove
rearrange-pane-generator = Generate
rearrange-pane-text = Board as text
rearrange-your-score = Your score
rearrange-no-score = No score
rearrange-round-of = round { $round } of { $rounds }
rearrange-moves-hint = rows and columns count from 0
rearrange-price-note = Price: √d a slide + 0.5 for each queen met, even on the target.
rearrange-placeholder-moves =
    The number of moves, then r1 c1 r2 c2
    for each, counted from 0:

    2
    0 3 1 2
    4 0 4 3
rearrange-placeholder-board =
    Paste N, the number of colours, then
    N×N numbers: -1 wall, 0 empty, 1 to 8
    a queen. Or draw the rows:

    1.#.
    {"."}2..
    {"."}.1#
    2...

## Figures, each beside its label

rearrange-row-moves = Moves
rearrange-row-moves-cost = Their cost
rearrange-row-pairs = Attacking pairs
rearrange-row-score = Score
rearrange-row-best-score = Best score
rearrange-row-temperature = Temperature
rearrange-row-assigned = Queens assigned
rearrange-row-flow-cost = Cost of this flow
rearrange-row-cost-so-far = Cost so far
# The score of each order in which the queens have been routed.
rearrange-row-orders = Orders
rearrange-no-orders = none yet
rearrange-row-trials = Trials
rearrange-row-accepted = Accepted
rearrange-row-moves-made = Moves made
rearrange-row-pairs-left = Attacking pairs left
rearrange-row-final-attacks = Attacks at the end
rearrange-score-pending = searching…

## Lines of pseudocode. The pane has room for about 32 letters.

rearrange-code-round = repeat, keeping the best plan:
rearrange-code-anneal = until no targets attack:
rearrange-code-pick-target = q = most attacked of a few
rearrange-code-pick-cell = c = least attacked of a few
rearrange-code-move-target = move q to c, or refuse
rearrange-code-assign = for each colour:
rearrange-code-price = price each queen's targets
rearrange-code-augment = find an augmenting path
rearrange-code-revise = reassign along it
rearrange-code-route = until no queen can move:
rearrange-code-search = Dijkstra: who is cheapest?
rearrange-code-slide = slide her to her target
rearrange-code-shuffle = route again, with noise
rearrange-code-replay = play the best plan
rearrange-code-measure = measure all distances
rearrange-code-cool = cool all, then each colour:
rearrange-code-trial = pick a queen and a target
rearrange-code-trial-route = route her around the rest
rearrange-code-if-blocked = if others are in the way:
rearrange-code-aside = ask them to step aside
rearrange-code-keep =
    keep it if cost + fines
      rose by little enough

## Under the board

rearrange-caption-attacks = dotted lines: attacks
rearrange-caption-targets = hollow marks: targets
rearrange-caption-frontier = tinted: settled · dotted: frontier
rearrange-caption-measured = framed: the queen being measured
rearrange-caption-costs = numbers: her cost to each cell
rearrange-caption-reach = tinted: in her reach
rearrange-caption-count-numbers = numbers: attacks by { rearrange-colour } targets
rearrange-caption-count-shading = shading: attacks by { rearrange-colour } targets

## Charts. Their axes and legends have little room.

rearrange-chart-no-rounds = Each round will add its score here. Lower is better.
rearrange-chart-no-plan = Once all distances are measured, the plan's cost and its attacks will be charted here.
rearrange-chart-round = round
rearrange-chart-score = score
rearrange-chart-this-round = this round
rearrange-chart-best = best so far
rearrange-chart-tries = tries
rearrange-chart-pairs = attacking pairs
rearrange-chart-step = step
rearrange-chart-moves-cost = cost of moves
rearrange-chart-attacks = attacks
rearrange-chart-moves = moves
rearrange-chart-cost-so-far = cost so far
rearrange-flow-source = source
rearrange-flow-queens = queens
rearrange-flow-targets = targets
rearrange-flow-sink = sink
rearrange-queue-empty = every queen has arrived
rearrange-queue-by-cost = waiting queens, by the least that they can cost
rearrange-queue-by-noise = waiting queens, by least cost + noise (pale)
rearrange-queue-blocked = blocked

## What is on a cell

rearrange-cell-queen = { CAPITAL($cell) }: { rearrange-coloured-queen } ({ rearrange-shape }), attacked by { $attackers }.
rearrange-cell-wall = { CAPITAL($cell) }: wall.
rearrange-cell-empty = { CAPITAL($cell) }: empty.
rearrange-cell-target = A target for { rearrange-colour }.
rearrange-cell-attacks = { $attacks ->
    [one] { $attacks } attack by { rearrange-colour } targets.
   *[other] { $attacks } attacks by { rearrange-colour } targets.
}

## What the lesson refuses. $cause is one of the messages under the next heading.

rearrange-error-alone = { CAPITAL($cause) }.
rearrange-error-board-unreadable = The board cannot be read: { $cause }.
rearrange-error-moves-unreadable = The move list cannot be read: { $cause }.
rearrange-error-foul = She cannot go there: { $cause }.
rearrange-error-mend-board = Mend or clear the board's text first.
rearrange-error-mend-moves = She cannot go there: mend the move list first, or start again.
# $numbers are the four numbers of an illegal move.
rearrange-error-as-listed =
    In the list, which counts from 0, it is
    { $numbers }

## Causes: whole sentences, without their capital and their full stop

rearrange-puzzle-size = N must be from 1 to { $most }, not { $given }
rearrange-puzzle-colours = the number of colours must be from 1 to { $most }, not { $given }
rearrange-puzzle-queens = a board holds at most { $most } queens
rearrange-puzzle-crowded = { $n ->
    [one] { $colours } colours of { $n } queen do not fit on { $n }×{ $n } cells; use at most { $n } colour
   *[other] { $colours } colours of { $n } queens do not fit on { $n }×{ $n } cells; use at most { $n } colours
}
rearrange-puzzle-walls = walls must be from 0 to 100 percent, not { $given }
rearrange-text-at-line = line { $line }: { $cause }
rearrange-text-no-board = there is no board here; expected N, the number of colours, then N×N cells
rearrange-text-no-moves = there is no move list here; expected the number of moves, then r1 c1 r2 c2 for each
rearrange-text-too-long = the text is longer than { $megabytes } MB
rearrange-text-not-a-number = expected a whole number, found { $given }
rearrange-text-no-colours = the number of colours is missing after N
rearrange-text-bad-value = cell { $square } is { $given }; expected -1 for a wall, 0 for an empty cell or a colour from 1 to { $colours }
rearrange-text-few-cells = { $cells ->
    [one] the board ends after { $found } of its { $cells } cell
   *[other] the board ends after { $found } of its { $cells } cells
}
rearrange-text-extra-cells = { $cells ->
    [one] there is more after the last of the board's { $cells } cell; check N
   *[other] there is more after the last of the board's { $cells } cells; check N
}
rearrange-text-bad-symbol = { $given } is not a cell; expected . for an empty cell, # for a wall or a colour from 1 to { $colours }
rearrange-text-ragged = row { $number } has a length of { $found }, but the first row's is { $expected }
rearrange-text-negative = { $given } is negative; counts and coordinates start at 0
rearrange-text-many-moves = the list announces { $moves } moves, and no board allows more than { $most }
rearrange-text-few-moves = the list announces { $moves ->
    [one] { $moves } move
   *[other] { $moves } moves
}, but ends before move { $number } is complete
rearrange-text-extra-moves = { $moves ->
    [one] there is more after the { $moves } move that the list announces
   *[other] there is more after the { $moves } moves that the list announces
}
rearrange-foul-in-list = move { $number }, from { $from } to { $to }, is illegal: { $cause }
rearrange-foul-off-board = { $square } is off the board
rearrange-foul-no-queen = no queen stands on { $square }
rearrange-foul-still = the queen does not leave her cell
rearrange-foul-crooked = the two cells share no row, column or diagonal
rearrange-foul-wall = the wall on { $square } is in the way
rearrange-foul-queen = the queen on { $square } is in the way
rearrange-foul-too-many = this board allows at most { $most } moves
rearrange-pane-phases = Phases
rearrange-pane-all-rounds = Rounds
