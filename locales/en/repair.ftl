### The lesson Repair

## Settings

repair-key-n = N
repair-key-method = Method
repair-key-method-hill = Hill climbing
repair-key-method-repair = Min-conflicts
repair-key-method-anneal = Simulated annealing
repair-key-numbers = Show the attackers of each cell
repair-key-pairs = Show the attacking pairs after each move
repair-key-row = Row
repair-key-col = Column
repair-key-span = Cells across the view
# A start is the board that a search begins from.
repair-another-start = Another start
# The same start, with other random choices.
repair-other-draws = Other draws
repair-by-event = event
repair-by-move = move
repair-by-start = start

## The lesson, its walkthroughs and its guided tour

repair-walkthrough-min-conflicts = Min-conflicts on eight queens
repair-walkthrough-plateau = Wandering on a plateau
repair-walkthrough-stuck = Hill climbing gets stuck
repair-walkthrough-annealing = Annealing cools down
repair-walkthrough-two-hundred = Two hundred queens
repair-walkthrough-million = A million queens
repair-walkthrough-classic = The classic board with 17 pairs
repair-tour-start = Start with a queen in every row. Each number says how many queens of other rows attack that cell.
repair-tour-hill-climbing = Hill climbing always makes the best move. Here none helps, so all it can do is start again.
repair-tour-min-conflicts = Min-conflicts looks at one attacked queen's row only. It also takes a move that is just as good, like this one.
repair-tour-hot = While it is hot, annealing even accepts moves that make things worse.
repair-tour-cool = As it cools it refuses them, and settles.
repair-tour-scale = Repair scales. Backtracking struggles with thirty rows; here are a million.
repair-tour-guess = Which method needs the fewest moves for 20 queens? Guess, then try all three.

## The board. Its footer and legends share one line.

repair-conflict-count = { $conflicts ->
    [one] { $conflicts } conflict
   *[other] { $conflicts } conflicts
}
repair-legend-attackers = numbers: attackers
repair-legend-pairs-left = numbers: pairs left
repair-legend-when-enlarged = numbers: when enlarged
repair-legend-best = boxed: best
repair-legend-darker-attackers = darker: more attackers
repair-legend-darker-queens = darker: more queens
repair-cell-queen = { CAPITAL($cell) }: a queen with { $attackers ->
    [one] { $attackers } attacker
   *[other] { $attackers } attackers
}.
repair-cell-best-move = { CAPITAL($cell) }: a best move. It leaves { $pairs ->
    [one] { $pairs } attacking pair
   *[other] { $pairs } attacking pairs
}.
repair-cell-pairs = { CAPITAL($cell) }: moving here leaves { $pairs ->
    [one] { $pairs } attacking pair
   *[other] { $pairs } attacking pairs
}.
# $effect says whether a move leaves fewer conflicts, more or the same number, and $conflicts by how many.
repair-cell-attackers = { CAPITAL($cell) }: { $attackers ->
    [one] { $attackers } attacker
   *[other] { $attackers } attackers
} in other { levels }. Moving here { $effect ->
    [fewer] removes { $conflicts ->
        [one] { $conflicts } conflict
       *[other] { $conflicts } conflicts
    }
    [more] adds { $conflicts ->
        [one] { $conflicts } conflict
       *[other] { $conflicts } conflicts
    }
   *[same] leaves the number of conflicts as it is
}.
repair-off-her-row = Every row keeps its one queen, so she moves only left or right.
repair-off-her-column = Every column keeps its one queen, so she moves only up or down.

## Charts and counters

repair-conflicts = Conflicts
repair-conflicts-chart = Conflicts at each step
repair-temperature = Temperature
repair-temperature-chart = Temperature at each step
repair-chart-hint = choose a step to go there
# It shares a short line with repair-chart-restart.
repair-chart-pairs = pairs of queens that attack
repair-chart-step = step
repair-chart-restart = restart
repair-chart-go-to = Go to step { $step }
repair-mark-stuck = stuck
repair-mark-solution = solution
repair-counters-title = So far
repair-counter-moves = Moves
repair-counter-worse = Worse moves accepted
repair-counter-refused = Refused
repair-counter-fewest = Fewest conflicts
repair-counter-restarts = Restarts

## The arithmetic of a move. $short_cell is a place such as “(2,3)” or “b3”.

repair-weighing-title = Attackers
repair-weighing-hint = { entry } + diagonal + anti-diagonal
repair-weighing-from = From
repair-weighing-from-cell = From { $short_cell }
repair-weighing-to = To
repair-weighing-to-cell = To { $short_cell }
repair-weighing-change = Change in conflicts, Δ
repair-best-none = No pair attacks, so no move is needed.
repair-best-counted = The best move leaves { $pairs ->
    [one] { $pairs } attacking pair
   *[other] { $pairs } attacking pairs
}, in { $ways ->
    [one] { $ways } way
   *[other] { $ways } ways
}.
repair-best-listed = The best move leaves { $pairs ->
    [one] { $pairs } attacking pair
   *[other] { $pairs } attacking pairs
}, in { $ways ->
    [one] { $ways } way
   *[other] { $ways } ways
}: { $short_cells }.
repair-too-large-for-pairs = The pairs after each move are shown only up to N = { $most }.

## Pseudocode, a line to a message. A line has room for about 34 letters. T, q, c and Δ are variables.

repair-code-scatter = scatter one queen in each { level }
repair-code-own-start = start from your board
repair-code-while = while there are conflicts:
repair-code-survey = score every possible move
repair-code-if-no-gain = if none lowers the conflicts:
repair-code-if-impatient = if out of patience:
repair-code-if-cold = if T is nearly 0:
repair-code-restart = start again
repair-code-restart-at-random = start again, at random
repair-code-best-move = else make a best move
repair-code-choose = q = a random attacked queen
repair-code-consider = count attackers along her { level }
repair-code-move-to-fewest = move q to a cell with fewest
repair-code-cool = lower T a little
repair-code-propose = c = a random cell in her { level }
repair-code-change = Δ = attackers(c) − attackers(q)
# The roll is a random number from 0 to 1.
repair-code-if-accepted = if Δ ≤ 0 or roll < e^(−Δ/T):
repair-code-accept = move q to c
repair-code-return = return the board
repair-idea-hill = It only ever improves, so it ends in the first hollow that it finds.
repair-idea-min-conflicts = Ties are drawn at random, so it can wander where hill climbing would stop.
repair-idea-annealing = Heat lets it climb out of hollows.

## Narration. A badge is a word or two before the sentence.

repair-badge-start = Start
repair-badge-survey = Survey
repair-badge-choose = Choose
repair-badge-consider = Consider
repair-badge-move = Move
repair-badge-stay = Stay
repair-badge-propose = Propose
repair-badge-accept = Accept
repair-badge-refuse = Refuse
repair-badge-stuck = Stuck
repair-badge-restart = Restart
repair-badge-searching = Searching
repair-badge-solution = Solution
repair-badge-done = Done
repair-badge-gave-up = Gave up
repair-badge-no-solution = No solution
repair-start-random = Each { level }'s queen stands in a random { entry }, with { $conflicts ->
    [one] { $conflicts } conflict
   *[other] { $conflicts } conflicts
}: pairs that attack.
repair-start-own = Your board has { $conflicts ->
    [one] { $conflicts } conflict
   *[other] { $conflicts } conflicts
}.
repair-start-pairs = The board has { $pairs ->
    [one] { $pairs } attacking pair
   *[other] { $pairs } attacking pairs
}. Each number is how many a move there leaves: at best { $best }.
repair-invite-play = Press play.
repair-invite-move-or-play = Move its queens, or press play.
repair-survey-gain = The best of all { $moves ->
    [one] { $moves } move
   *[other] { $moves } moves
} removes { $conflicts ->
    [one] { $conflicts } conflict
   *[other] { $conflicts } conflicts
}: see the { $boxed ->
    [yes] { $ties ->
        [one] { $ties } boxed cell
       *[other] { $ties } boxed cells
    }
   *[no] { $ties ->
        [one] { $ties } circled cell
       *[other] { $ties } circled cells
    }
}.
repair-survey-no-gain = No cell has fewer attackers than the queen of its { level }.
repair-choose = { CAPITAL($queen) } is drawn at random from the { $among } under attack.
repair-consider-best = The best cell of { $level } is circled: it has { $attackers ->
    [one] { $attackers } attacker
   *[other] { $attackers } attackers
}.
repair-consider-tie = In { $level }, { $ties } circled cells tie with { $attackers ->
    [one] { $attackers } attacker
   *[other] { $attackers } attackers
}, so one is drawn at random.
repair-consider-best-pairs = The best cell of { $level } is circled: it leaves { $pairs ->
    [one] { $pairs } attacking pair
   *[other] { $pairs } attacking pairs
}.
repair-consider-tie-pairs = In { $level }, { $ties } circled cells each leave { $pairs ->
    [one] { $pairs } attacking pair
   *[other] { $pairs } attacking pairs
}, so one is drawn at random.
# $to_level is the column or row that she moves to. $effect and $conflicts are as in repair-cell-attackers.
repair-move = { CAPITAL($queen) } moves to { $to_level }, which { $effect ->
    [fewer] removes { $conflicts ->
        [one] { $conflicts } conflict
       *[other] { $conflicts } conflicts
    }
    [more] adds { $conflicts ->
        [one] { $conflicts } conflict
       *[other] { $conflicts } conflicts
    }
   *[same] leaves the number of conflicts as it is
}.
repair-propose = { CAPITAL($queen) } could move to { $to_level }, which { $effect ->
    [fewer] removes { $conflicts ->
        [one] { $conflicts } conflict
       *[other] { $conflicts } conflicts
    }
    [more] adds { $conflicts ->
        [one] { $conflicts } conflict
       *[other] { $conflicts } conflicts
    }
   *[same] leaves the number of conflicts as it is
}.
repair-stay = { CAPITAL($queen) } stays: no cell of her { level } has fewer attackers.
repair-accept-no-worse = Δ = { $change }: a move that is no worse is always accepted.
# A move that adds conflicts is accepted if a random number, the roll, is below its chance.
repair-gamble = Δ = { $change } at temperature { $temperature } has a chance of { $tiny ->
    [yes] under { $chance }
   *[no] { $chance }
}, and the roll, { $roll }, { $accepted ->
    [yes] is below that
   *[no] is not below that
}.
repair-stuck-hill = No single move improves on { $conflicts ->
    [one] { $conflicts } conflict
   *[other] { $conflicts } conflicts
}: this is a local minimum.
repair-stuck-min-conflicts = { $turns ->
    [one] { $turns } turn has
   *[other] { $turns } turns have
} still left { $conflicts ->
    [one] { $conflicts } conflict
   *[other] { $conflicts } conflicts
}, so this start is given up.
repair-stuck-annealing = The board has frozen with { $conflicts ->
    [one] { $conflicts } conflict
   *[other] { $conflicts } conflicts
}: it is too cold to climb out.
repair-restart = The queens are scattered again for start { $start }, with { $conflicts ->
    [one] { $conflicts } conflict
   *[other] { $conflicts } conflicts
}.
repair-best-so-far = The best board so far had { $conflicts ->
    [one] { $conflicts } conflict
   *[other] { $conflicts } conflicts
}.
repair-solution = No queen has an attacker, so this is a solution.
repair-done = { $start ->
    [1] The first start
   *[other] Start { $start }
} led to a solution, with no tree to search and nothing to undo.
repair-gave-up = All { $starts } starts got stuck. Solutions exist: try min-conflicts.
repair-no-solution = { $n }×{ $n } has no solution. Backtracking proves it; local search would try for ever.

## The viewer's own start

repair-own-open = Start from your own board
repair-own-title = Your start
repair-own-close = Random start
repair-own-placeholder-rows =
    Type each row's column, like
    5 6 7 4 5 6 7 6, paste a grid,
    or choose cells on the board.
repair-own-placeholder-columns =
    Type each column's row, like
    5 6 7 4 5 6 7 6, paste a grid,
    or choose cells on the board.
repair-unfit-title = What is wrong
repair-unfit-heading = No start yet
repair-unfit-badge = No start
repair-unfit-no-board = No board to show
repair-unfit-size = Your own start can have up to { $most } rows, and this one has { $n }. The method for larger boards builds its own.
repair-unfit-blocked = { CAPITAL($cell) } is blocked, and these methods need every cell open.
repair-unfit-level = { CAPITAL($level) } has { $queens ->
    [one] { $queens } queen
   *[other] { $queens } queens
}, but a start needs exactly one in each { level }.
repair-unfit-invite-rows = Choose a cell to make it the only queen of its row.
repair-unfit-invite-columns = Choose a cell to make it the only queen of its column.
repair-unfit-other-axis = This board has one queen in each { level }.
repair-unfit-change-axis = Move queens within { levels }
repair-unfit-cell-queen = { CAPITAL($cell) }: a queen.
repair-unfit-cell-blocked = { CAPITAL($cell) }: blocked.
repair-unfit-cell-empty = { CAPITAL($cell) }: empty.

## Boards too large to animate

repair-plot-label = Plot of { $n ->
    [one] { $n } queen
   *[other] { $n } queens
}
repair-plot-all = { $n ->
    [one] { $n } queen
   *[other] { $n } queens
}
repair-plot-in-sight = { $queens } of { $n } in sight
repair-large-placing = Placing { $n ->
    [one] { $n } queen
   *[other] { $n } queens
}.
repair-large-verifying-badge = Verifying
repair-large-verifying = Checking every { entry } and diagonal.
repair-large-verified-badge = Verified
repair-large-verified = { $n ->
    [one] { $n } queen
   *[other] { $n } queens
}, and a separate check found no two on one { entry } or diagonal.
repair-large-failed-badge = Failed
repair-large-failed = The answer failed its check. Try another start.
repair-result-title = Result
repair-result-placing = Placing queens
repair-result-verified = ✓ Verified
repair-result-failed = ✕ Not verified
# How many queens were placed by a random draw, and how many by trading places with another.
repair-result-drawn = Settled by a draw
repair-result-traded = Settled by a trade
repair-result-time = Time, with the check
repair-result-seconds = { $seconds } s
repair-result-download = Download the solution
repair-find-title = Find a queen
repair-find-marked = The ring marks the queen on { $cell }.
repair-find-not-yet = There is no solution to look in yet.
repair-find-off-board = The board is only { $n }×{ $n }.
repair-find-span = { $axis ->
    [columns] Columns to show around her:
   *[rows] Rows to show around her:
}
repair-unsolvable = This board cannot be repaired.

## Their pseudocode, a line to a message

repair-large-code-title = Sosič and Gu's method
repair-large-code-entries = { entries } = 1, 2, …, N
repair-large-code-for-draws = for { $factor } × N draws:
repair-large-code-draw = draw an unused { entry }
repair-large-code-if-free = if its diagonals are free:
repair-large-code-settle = settle the next { level } there
repair-large-code-for-rest = for each { level } left over:
repair-large-code-trade = trade { entries } with a random { level }
repair-large-code-until = until both are safe
repair-large-code-verify = check every line afresh
repair-large-code-note = Above { $most } { levels } every method gives way to this one. The draws leave only a few dozen { levels } to repair, however large the board.
