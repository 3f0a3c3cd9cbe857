### The lesson Backtrack

## Settings

backtrack-key-n = N
backtrack-key-find = Find
backtrack-key-find-first = Find the first
backtrack-key-find-all = Find all
backtrack-key-order = Order of cells
backtrack-key-order-left = First to last
backtrack-key-order-middle = From the middle
backtrack-key-order-random = Random
# The order in which a lecturer tries cells: a staircase while it lasts, and then from the edges.
backtrack-key-order-sweep = Blackboard sweep
backtrack-key-order-lcv = Least constraining value
backtrack-key-prune = Pruning
backtrack-key-prune-none = No pruning
backtrack-key-prune-columns = Permutations only
backtrack-key-prune-attacks = Attacked cells
backtrack-key-prune-forward = Forward checking
backtrack-key-prune-fewest = Minimum remaining values
backtrack-key-prune-arc = Arc consistency
backtrack-key-ahead = Unexplored part of the tree
backtrack-key-ahead-ghosted = Ghosted
backtrack-key-ahead-hidden = Hidden
# A switch over the code, which shows the test of whether a cell is attacked. Room is tight.
backtrack-key-unfold = Safety test
backtrack-key-mode = Mode
backtrack-key-mode-watch = Watch
backtrack-key-mode-predict = Predict
backtrack-key-mode-practice = Practice
backtrack-key-mode-race = Race
backtrack-key-mode-estimate = Estimate
backtrack-key-race = Strategies
backtrack-key-view = Beside the board
backtrack-key-view-tree = Recursion tree
backtrack-key-view-formulation = Formulation
backtrack-key-view-bits = Bit masks
backtrack-key-view-domains = Domains
backtrack-key-tree = Style of the tree
backtrack-key-tree-auto = Automatic
backtrack-key-tree-boards = Boards
backtrack-key-tree-numbered = Numbered
backtrack-key-tree-path = Current path
backtrack-key-tree-map = Map
backtrack-key-numbering = Numbers of the nodes
# × and B are the marks that the tree draws on rejected nodes.
backtrack-key-numbering-generated = As generated, with ×
backtrack-key-numbering-permutation = As in the permutation tree, with B
backtrack-key-over = Compare on the map
backtrack-key-over-off = No other pruning
backtrack-key-branch = Branch
backtrack-textbook = Match my textbook
backtrack-textbook-none = None: by rows, from 1
backtrack-textbook-levitin = Levitin: numbered nodes, with ×
backtrack-textbook-horowitz = Horowitz and Sahni: permutation tree, with B
backtrack-textbook-geeksforgeeks = GeeksforGeeks: by columns, from 0
backtrack-textbook-or-tools = OR-Tools: by columns, from 0
backtrack-textbook-sicp = SICP: by columns, from 1
backtrack-error-too-large = The board is too large: backtracking takes boards from 1×1 to { $most }×{ $most }, not { $n }×{ $n }.
backtrack-error-no-such-branch = branch is { $given }, but this run never places those queens.
backtrack-error-no-such-strategy = race has no strategy { $given }. Use { $known }.
backtrack-error-strategy-count = race must list from 2 to 4 strategies, not { $count }.

## The lesson, its walkthroughs and its guided tour

backtrack-walkthrough-three = Why 3×3 has no solution
backtrack-walkthrough-four = 4×4 to its first solution
backtrack-walkthrough-whole-tree = The whole 4×4 tree
backtrack-walkthrough-eight = Eight queens
backtrack-walkthrough-twenty = Twenty queens
backtrack-walkthrough-blackboard = Eight queens at the blackboard
backtrack-walkthrough-map = All of 8×8 at a glance
backtrack-walkthrough-estimate = How big is the tree?
backtrack-walkthrough-numbered = A numbered tree, as in books
backtrack-walkthrough-predict = Predict each move
backtrack-walkthrough-practice = Practise a search by hand
backtrack-walkthrough-formulation = The textbook formulation
backtrack-walkthrough-bits = Three bit masks
backtrack-walkthrough-race = Race four strategies
backtrack-walkthrough-forward-saves = What forward checking saves
backtrack-walkthrough-pruning-saves = What pruning saves
backtrack-walkthrough-constraint-race = Race the constraint methods
backtrack-tour-one-in-each-row = No two queens may share a row, so the search places one in each row, from the top.
backtrack-tour-reject = A cell that a queen attacks is rejected at once. Nothing below it is ever built.
backtrack-tour-dead-end = Here all of row 3 is attacked. No choice further down could mend that: a dead end.
backtrack-tour-backtrack = So the search backtracks: it lifts the latest queen, to try her next cell.
backtrack-tour-first-queen-moves = The corner has failed in every way, so even the first queen has to move.
backtrack-tour-solution = From the second column, each row has exactly one free cell, and the board fills.
backtrack-tour-whole-tree = The whole tree keeps 17 of the 61 nodes checked. Its two solutions mirror each other.
backtrack-tour-your-turn = Your turn: how many dead ends does 3×3 have? Decide first, then play.

## Controls, step sizes, marks, legends and counters

backtrack-edit-in-play = Edit in Play
backtrack-skip-subtree = Skip subtree
backtrack-by-cell = cell
backtrack-by-placement = placement
backtrack-by-dead-end = dead end
backtrack-by-solution = solution
backtrack-by-queen = queen
backtrack-by-probe = probe
# One beat of the race's clock.
backtrack-by-tick = tick
backtrack-by-finish = finish
backtrack-mark-dead-ends = dead ends
backtrack-mark-failed-boards = failed boards
backtrack-mark-solutions = solutions
backtrack-mark-finishes = finishes
backtrack-mark-last-finish = the last finish
backtrack-legend-rejected = rejected
backtrack-legend-removed = removed
backtrack-legend-cost = cost
backtrack-counters-title = So far
backtrack-counter-placed = Queens placed
backtrack-counter-rejected = Cells rejected
backtrack-counter-checked = Nodes checked
backtrack-counter-dead-ends = Dead ends
backtrack-counter-failed-boards = Failed boards
backtrack-counter-backtracks = Backtracks
backtrack-counter-solutions = Solutions
backtrack-counter-removed = Cells removed

## Counts, for the other messages of this file to bring in

backtrack-nodes = { $nodes ->
    [one] { $nodes } node
   *[other] { $nodes } nodes
}
backtrack-steps = { $steps ->
    [one] { $steps } step
   *[other] { $steps } steps
}
backtrack-probes = { $probes ->
    [one] { $probes } probe
   *[other] { $probes } probes
}
backtrack-placements = { $placements ->
    [one] { $placements } placement
   *[other] { $placements } placements
}
backtrack-solutions = { $solutions ->
    [one] { $solutions } solution
   *[other] { $solutions } solutions
}
backtrack-cost = { $cost ->
    [one] { $cost } cell
   *[other] { $cost } cells
}

## The badge before each sentence of the narration

backtrack-badge-start = Start
backtrack-badge-place = Place
backtrack-badge-reject = Reject
# A value leaves its domain.
backtrack-badge-remove = Remove
backtrack-badge-dead-end = Dead end
backtrack-badge-backtrack = Backtrack
backtrack-badge-clash = Clash
backtrack-badge-solution = Solution
backtrack-badge-no-solution = No solution
backtrack-badge-done = Done
backtrack-badge-searching = Searching

## The narration. $line is a direction of attack, and $vector lists the places of the queens, such as “2 4 1 3”.

backtrack-start = { $n ->
    [1] One queen has to go on a board of one cell.
   *[other] Place { $n } queens so that no two share a row, column or diagonal.
}
backtrack-start-pinned = { $pinned ->
    [one] With { $pinned } queen pinned, the search fills the other { levels }.
   *[other] With { $pinned } queens pinned, the search fills the other { levels }.
}
backtrack-start-invitation = Press play to watch the search.
# $settled queens stay in place while the steps go by too fast to follow.
backtrack-at-speed = { $settled ->
    [0] Every queen is on the move
    [1] The first queen is holding still
   *[other] The first { $settled } queens are holding still
}; { $solutions ->
    [0] the darker a cell, the more it is being tried.
   *[other] the darker a cell, the more it is being tried, with { backtrack-solutions } so far.
}
backtrack-place-safe = { CAPITAL($cell) } is not attacked, so a queen goes there.
backtrack-place-forward = { CAPITAL($cell) } is free, so a queen goes there and the later { levels } are checked for room.
backtrack-place-arc = { CAPITAL($cell) } is still in its domain, so a queen goes there and the other domains are revised.
backtrack-place-untested = Nothing is tested until the board is full, so a queen goes on { $cell }.
backtrack-place-unused = { CAPITAL($cell) } is in an unused { entry }, so a queen goes there; diagonals are tested later.
backtrack-place-fewest = No line has fewer free cells than { $level }, so a queen goes on { $cell }, { backtrack-pick }.
backtrack-place-ordered = A queen goes on { $cell }: it is { backtrack-pick }.
# The end of the two messages above: why the order chose this cell. The blackboard sweep steps [onward] from the last
# queen, has [wrapped] at the side of the board, and goes by the edges once its staircase is [broken].
backtrack-pick = { $pick ->
    [top] the topmost { backtrack-pick-among }
    [left] the leftmost { backtrack-pick-among }
    [shuffled] the first { backtrack-pick-among } in its shuffled order
    [cheapest] the { backtrack-pick-among } that costs the other { levels } least, at { backtrack-cost }
    [onward] the nearest { backtrack-pick-among } { $axis ->
        [columns] below the last queen
       *[rows] to the right of the last queen
    }
    [wrapped] the { backtrack-pick-among } nearest an edge, as none is left { backtrack-pick-onward }
    [broken] the { backtrack-pick-among } nearest an edge, as the queens no longer step { backtrack-pick-onward }
    [edge] the { backtrack-pick-among } nearest an edge
   *[centre] the { backtrack-pick-among } nearest the centre
}
# The cells that the order chose among.
backtrack-pick-among = { $among ->
    [untried] untried cell
    [unused] untried cell in an unused { entry }
    [untried-free] untried free cell
   *[free] free cell
}
backtrack-pick-onward = { $axis ->
    [columns] further down
   *[rows] to the right
}
# $others lists $count cells in short, such as “(2,3) and (2,4)”.
backtrack-remove = { CAPITAL($cell) } has no support in { $level }: { $count ->
    [1] it attacks { $others }, the only cell left there.
   *[other] it attacks { $others }, all that is left there.
}
backtrack-attacked = { $line ->
    [row] attacked along the row by { $queen }
    [column] attacked along the column by { $queen }
    [anti-diagonal] attacked along the anti-diagonal by { $queen }
   *[diagonal] attacked along the diagonal by { $queen }
}
backtrack-reject-attacked = { CAPITAL($cell) } is { backtrack-attacked }.
backtrack-reject-blocked = { CAPITAL($cell) } is blocked, so no queen may stand there.
backtrack-reject-used = { CAPITAL($cell) } is skipped, because { $queen } already uses that { entry }.
backtrack-reject-removed = { CAPITAL($cell) } is not attacked, but it left its domain after { $queen } was placed.
backtrack-dead-end = { backtrack-dead-end-cause }, so go back and move { $queen }.
backtrack-dead-end-at-start = { backtrack-dead-end-cause }, so there is no way on.
# The start of the two messages above. $ahead is [yes] when forward checking has found the dead end.
backtrack-dead-end-cause = { $ahead ->
    [yes] Looking ahead, every cell in { $level }
   *[no] Every cell in { $level }
} { $cause ->
    [ruled-out] is ruled out
    [blocked] is attacked or blocked
   *[attacked] is attacked
}
# It becomes the $queen of the next four messages.
backtrack-queen-on = the queen on { $cell }
backtrack-lift-after-solution = That solution is recorded, so { $queen } is lifted to look for another.
backtrack-lift-after-clash = That board failed its test, so { $queen } is lifted.
backtrack-lift-after-dead-end = { CAPITAL($queen) } led to a dead end, so she is lifted.
backtrack-lift-after-subtree = Everything that follows from { $queen } has been tried, so she is lifted.
backtrack-clash-pinned = The pinned queens on { backtrack-clash-pair }, so nothing can complete this board.
backtrack-clash-full = The board is full, so it is tested at last, and it fails: { backtrack-clash-pair }.
# Part of the two messages above. $first and $second are cells in short, such as “(2,3)” or “b3”.
backtrack-clash-pair = { $line ->
    [row] { $first } and { $second } share a row
    [column] { $first } and { $second } share a column
    [anti-diagonal] { $first } and { $second } share an anti-diagonal
   *[diagonal] { $first } and { $second } share a diagonal
}
backtrack-solution-alone = The only { level } has its queen, and nothing can attack her: a solution.
backtrack-solution-listed = Every { level } has a queen and none attacks another, so { $vector } is solution { $number }.
backtrack-solution-unlisted = Every { level } has a queen and none attacks another, so this is solution { $number }.
# In the messages of the end, $empty is [no] when the search began with pinned queens or blocked cells.
backtrack-end-all-clash = { $empty ->
    [yes] Every board that was tested has a clash, so { $n }×{ $n } has no solution.
   *[no] Every board that was tested has a clash, so this board has no completion.
}
backtrack-end-all-dead = { $empty ->
    [yes] Every branch is a dead end, so { $n }×{ $n } has no solution.
   *[no] Every branch is a dead end, so this board has no completion.
}
backtrack-end-first-listed = { $empty ->
    [yes] The search stops at its first solution, { $vector }, after { backtrack-end-work }.
   *[no] The search stops at its first completion, { $vector }, after { backtrack-end-work }.
}
backtrack-end-first-unlisted = { $empty ->
    [yes] The search stops at its first solution after { backtrack-end-work }.
   *[no] The search stops at its first completion after { backtrack-end-work }.
}
backtrack-end-work = { backtrack-placements } and { $backtracks ->
    [one] { $backtracks } backtrack
   *[other] { $backtracks } backtracks
}
backtrack-end-counted = { $empty ->
    [yes] Every branch has been explored, so { $n }×{ $n } has exactly { backtrack-solutions }.
   *[no] Every branch has been explored, so this board has exactly { $solutions ->
        [one] { $solutions } completion
       *[other] { $solutions } completions
    }.
}

## A cell that is pointed at

# $facts lists some of the messages below, and backtrack-attacked for each attacker.
backtrack-cell = { CAPITAL($cell) }: { $facts }.
backtrack-cell-queen = a queen
backtrack-cell-pinned = a pinned queen
backtrack-cell-blocked = blocked
backtrack-cell-empty = empty
backtrack-cell-free = free
backtrack-cell-free-at-cost = free, at a cost of { backtrack-cost } in the other domains
backtrack-cell-removed = removed from its domain
backtrack-cell-safe-but-removed = not attacked, but removed from its domain

## The pseudocode, a line at a time, and the call stack. A line has room for about 32 letters, and may be broken in two.

# The name of the recursive procedure.
backtrack-code-place = place
# Its parameter.
backtrack-code-level = { $axis ->
    [columns] col
   *[rows] row
}
# The variable of its loop.
backtrack-code-entry = { $axis ->
    [columns] row
   *[rows] col
}
backtrack-code-define-attacked = attacked(cell):
backtrack-code-define-used = used(cell):
backtrack-code-blocked = if it is blocked: yes
backtrack-code-each-earlier-queen = for each earlier queen:
backtrack-code-each-queen = for each queen on the board:
backtrack-code-same-level = if in its { level }: yes
backtrack-code-same-entry = if in its { entry }: yes
backtrack-code-same-diagonal = if on its diagonal: yes
backtrack-code-same-anti-diagonal = if on its anti-diagonal: yes
backtrack-code-otherwise = otherwise: no
backtrack-code-define-clash = two queens attack:
backtrack-code-each-pair = for each pair of queens:
backtrack-code-pair-entry = if in one { entry }: yes
backtrack-code-pair-diagonal = if on one diagonal: yes
backtrack-code-pair-anti-diagonal = if on one anti-diagonal: yes
backtrack-code-define-place = { backtrack-code-place }({ backtrack-code-level }):
backtrack-code-define-place-anywhere = { backtrack-code-place }():
backtrack-code-full = if every { level } has a queen:
backtrack-code-clash = if two queens attack: return
backtrack-code-record = record the solution
backtrack-code-record-and-stop = record the solution; stop
backtrack-code-return = return
backtrack-code-pinned = if { backtrack-code-level } has a pinned queen:
backtrack-code-pass-on = return { backtrack-code-place }({ backtrack-code-level } + 1)
backtrack-code-unsupported = while a cell lacks support:
backtrack-code-remove = remove it from its domain
backtrack-code-empty-domain = if a domain is empty:
backtrack-code-no-room = if a { level } has no free cell:
backtrack-code-choose-line =
    line = the row or column with
           the fewest free cells
backtrack-code-empty-line = if it has none: return
backtrack-code-each-in-line = for each cell in line:
backtrack-code-each-cell = { $order ->
    [middle] for each cell, centre first:
    [random] for each cell, shuffled:
    [sweep] for each cell in sweep order:
   *[left] for each cell in { backtrack-code-level }:
}
backtrack-code-each-cell-by-cost =
    for each cell, least
        constraining first:
backtrack-code-skip-blocked = if it is blocked: skip it
backtrack-code-skip-used = if its { entry } is used: skip
backtrack-code-skip-used-or-blocked = if used or blocked: skip it
backtrack-code-skip-attacked = if it is attacked: skip it
backtrack-code-skip-attacked-or-blocked = if attacked or blocked: skip
backtrack-code-skip-removed = if it was removed: skip it
backtrack-code-put = put a queen on it
backtrack-code-lift = lift that queen
backtrack-code-exhausted = return, as no cell is left
backtrack-stack-title = Call stack
backtrack-stack-too-fast = changing too fast to show
backtrack-stack-empty = every call has returned
backtrack-stack-outer = { $calls ->
    [one] { $calls } outer call
   *[other] { $calls } outer calls
}

## The tree, and the strip of solutions

backtrack-tree-numbered-title = State-space tree
backtrack-tree-map-title = Map of the tree
backtrack-tree-boards-hint = choose a board to go there
backtrack-tree-numbered-hint = choose a node to go there
# A finished subtree is folded into a triangle with a number on it.
backtrack-tree-path-hint = a wedge counts its nodes
backtrack-tree-map-hint = choose a branch to go there
backtrack-tree-too-large = This run has over { backtrack-nodes }, which are too many to draw in that style.
backtrack-tree-over-impossible = This pruning chooses its own lines, so no other can be laid over its tree.
backtrack-tree-over-saves-nothing = The pruning to compare with visits every branch of this tree.
backtrack-tree-step-of-all = Step { $step } of the search for all solutions.
backtrack-node-start = Node { $number } is the start.
backtrack-node-placed = Node { $number } has a queen on { $cell }. Step { $step }.
backtrack-node-killed = Node { $number }, with a queen on { $cell }, is killed at step { $step }.
backtrack-node-solution = Node { $number }, with a queen on { $cell }, is a solution. Step { $step }.
backtrack-node-rejected = At step { $step }, { $cell } is rejected.
backtrack-node-tried = At step { $step }, { $cell } is tried.
backtrack-strip-label = Solutions found so far
# This and the next have room for about twelve letters.
backtrack-strip-found = { $found ->
    [0] none yet
   *[other] { $found } found
}
backtrack-strip-page = { $first }–{ $last } of { $found }
backtrack-strip-solution = Solution { $number }: { $vector }
backtrack-strip-earlier = Earlier solutions
backtrack-strip-later = Later solutions

## The formulation. $variable is such as “x₂”, and $assignment such as “x₂ = 3”.

backtrack-formulation-goal = Find x = ({ $first }, …, { $last }), where xᵢ is the { entry } of the queen in { level } i.
backtrack-formulation-explicit = Explicit constraint, on each xᵢ alone
backtrack-formulation-implicit = Implicit constraints, on each pair of { levels } i ≠ j
backtrack-formulation-two-values = ✕ { $variable } cannot be both { $first } and { $second }
backtrack-formulation-unsupported = ✕ { $assignment } has no support in { $variable }
backtrack-formulation-removed = ✕ { $assignment } has been removed
backtrack-formulation-blocked = ✕ { $assignment } is blocked
backtrack-formulation-holds = ✓ holds
backtrack-formulation-holds-for-all = ✓ holds for all
backtrack-space-title = How the space shrinks
backtrack-space-hint = log scale
backtrack-space-any = Any cells: { $formula }
backtrack-space-vectors = One queen a { level }: { $formula }
backtrack-space-permutations = And one a { entry }: { $formula }
backtrack-space-tree = Backtracking: nodes
backtrack-space-more-than = more than { $nodes }
# For a screen reader. $space is one of the four labels above.
backtrack-space-size = { $space }, { $size }.

## The bit masks. q, diag, anti and $name are variables of a program.

backtrack-bits-title = Three masks
backtrack-bits-hint = q is the new queen's bit
backtrack-bits-unavailable = Masks shift from each { level } to the next, so they need the { levels } filled in order: no pinned queens, and any pruning but minimum remaining values.
backtrack-bits-label = In the open { level }, { $name } is { $straight }, diag is { $diag }, anti is { $anti }.
backtrack-bits-heading = In { $level }: { $formula }

## The domains. $values is a list of numbers or letters.

backtrack-domains-hint = the { entries } left for each { level }
# One line under the picture, which is left out if it does not fit.
backtrack-domains-rule = { $prune ->
    [none] Without pruning, a queen takes nothing from the other domains.
    [columns] A queen takes only her own value from the other domains.
    [forward] Forward checking turns back as soon as a domain is empty.
    [fewest] The search goes on in the row or column with the fewest cells left.
    [arc] A value also goes if it attacks all that another domain has left.
   *[attacks] Plain backtracking notices an empty domain only when it gets there.
}
backtrack-domains-legend-open = allowed
backtrack-domains-legend-lost = just lost
backtrack-domains-legend-back = just regained
backtrack-domains-legend-queen = queen
backtrack-domains-filled = { $count ->
    [one] { $count } { level } has its queen
   *[other] { $count } { levels } have their queens
}
backtrack-domain-assigned = { CAPITAL($level) } has its queen at { $value }.
backtrack-domain-empty = { CAPITAL($level) } has no value left.
backtrack-domain-size = { CAPITAL($level) } has { $count ->
    [one] { $count } value
   *[other] { $count } values
} left.
backtrack-domain-values = { CAPITAL($level) } can take { $values }.
backtrack-domain-lost = It has just lost { $values }.
backtrack-domain-regained = It has just regained { $values }.

## The mode Predict

backtrack-predict-badge = Predict
# $lead is a reminder of the order, or [now] after an answer. $level is given when $framed is [yes]. $returned is [yes]
# when a queen has already stood in that line.
backtrack-predict-question = { $lead ->
    [left] The search tries cells from the left: which
    [top] The search tries cells from the top: which
    [cheapest] The search tries the least constraining cell: which
    [now] Now which
   *[none] Which
} { $framed ->
    [yes] cell of { $level } is next,
   *[no] cell is next,
} { $returned ->
    [yes] or is none left?
   *[no] or is it a dead end?
}
backtrack-predict-choose = Choose on the board.
backtrack-predict-choose-in-frame = Choose in the framed { level }.
backtrack-predict-dead-end = Dead end
backtrack-predict-none-left = No cell left
backtrack-predict-go-on = Go on
backtrack-predict-start-again = Start again
backtrack-predict-scored = { $correct ->
    [yes] Right · { $right } of { $asked }
   *[no] Not quite · { $right } of { $asked }
}
backtrack-predict-unscored = { $correct ->
    [yes] Right · seen before
   *[no] Not quite · seen before
}
backtrack-predict-lifted = No untried cell is free, so { $queen } is lifted.
backtrack-predict-placed = The queen goes on { $cell }.
backtrack-predict-still-free = There is still a free cell.
backtrack-predict-title = Predictions
backtrack-predict-reset = Reset score
backtrack-predict-score = { $right } of { $asked } right
backtrack-predict-streak = Right in a row

## The mode Race. $letter is A, B, C or D. $name is backtrack-race-name, and $winners and $finishers list such names.

backtrack-race-order = { $order ->
    [random] random
    [sweep] blackboard sweep
    [lcv] least constraining value
   *[middle] from the middle
}
backtrack-race-prune = { $prune ->
    [none] no pruning
    [columns] permutations only
    [forward] forward checking
    [fewest] minimum remaining values
    [arc] arc consistency
   *[attacks] plain backtracking
}
# What sets a strategy apart from the plain one, whose order is [left] and whose pruning is [attacks].
backtrack-race-strategy = { $order ->
    [left] { backtrack-race-prune }
   *[other] { $prune ->
        [attacks] { backtrack-race-order }
       *[other] { backtrack-race-prune }, { backtrack-race-order }
    }
}
backtrack-race-card = { CAPITAL(backtrack-race-strategy) }
backtrack-race-name = { $letter } ({ backtrack-race-strategy })
backtrack-race-menu = { $letter }: { $pruning }
backtrack-race-drop = Drop { $letter }
backtrack-race-add = Add a strategy
backtrack-race-badge-ready = Ready
backtrack-race-badge-racing = Racing
backtrack-race-badge-finish = Finish
backtrack-race-badge-tie = Tie
backtrack-race-start = On each tick every strategy takes one step.
backtrack-race-invitation = Press play to see which needs the fewest.
backtrack-race-running = Every strategy is still searching, one step on each tick.
backtrack-race-finish = { $finishing ->
   *[other] { $finishers } finished after { backtrack-steps }.
}
# The start of the next two messages. $winning counts the winners, as $finishing counts the finishers.
backtrack-race-won = { $winning ->
   *[other] { $winners } won in { backtrack-steps }
}
backtrack-race-decided = { backtrack-race-won }, with { $running } still searching.
backtrack-race-over = { backtrack-race-won }; { $finishing ->
   *[other] { $finishers } took { $most }, or { $times } times as many.
}
backtrack-race-tie = Every strategy needed { backtrack-steps }.
backtrack-race-standing = { $done ->
    [yes] { $name }: finished, { backtrack-steps }, { backtrack-placements }.
   *[no] { $name }: running, { backtrack-steps }, { backtrack-placements }.
}
backtrack-race-result = Result
backtrack-race-steps = Steps
# [0] is a strategy that has not finished.
backtrack-race-place = { $place ->
    [1] 1st
    [2] 2nd
    [3] 3rd
    [4] 4th
   *[0] running
}
backtrack-race-chart-title = Work against N
backtrack-race-chart-hint = empty boards, log scale
backtrack-race-chart-label = Bar chart of each strategy's steps for each N
backtrack-race-chart-note = A step tries or removes a cell, or lifts a queen. Other work costs time, but no step.
backtrack-race-chart-axis = steps
backtrack-race-chart-limit = cut off at { $steps }
backtrack-race-bar = { $state ->
    [cut-off] N = { $n }, { $name }: cut off, unfinished after { backtrack-steps }.
    [running] N = { $n }, { $name }: still running.
   *[finished] N = { $n }, { $name }: { backtrack-steps }.
}

## The mode Estimate. A probe is one random way down the tree.

backtrack-estimate-badge-probing = Probing
backtrack-estimate-badge-choose = Choose
backtrack-estimate-badge-estimate = Estimate
backtrack-estimate-start = How big is the tree? A probe goes down it once at random, and supposes that every branch is like its own.
backtrack-estimate-at-speed = After { backtrack-probes }, the mean estimate is { backtrack-nodes }.
backtrack-estimate-forced = A queen can only go on { $cell }, so this level is taken to have { backtrack-nodes }, like the last.
backtrack-estimate-chosen = Of { $among } possible cells, chance picks { $cell }. That makes this level { $among } times the last: { backtrack-nodes }.
backtrack-estimate-probe-ends = This probe can go no further, and its levels add up to { backtrack-nodes }. The mean of { backtrack-probes } is { $mean }.
backtrack-estimate-end-counted = The mean of { backtrack-probes } is { backtrack-nodes }, and the tree has exactly { $exact }.
backtrack-estimate-end-uncounted = The mean of { backtrack-probes } is { backtrack-nodes }. No single probe is right, but their mean tends to the truth.
backtrack-estimate-counters-title = Nodes in the tree
backtrack-estimate-counter-probes = Probes finished
backtrack-estimate-counter-latest = By this probe
backtrack-estimate-counter-mean = By their mean
backtrack-estimate-counter-exact = Exactly
backtrack-estimate-no-mean = none yet
backtrack-estimate-counting = being counted
backtrack-estimate-out-of-reach = out of reach
backtrack-estimate-chart-title = The estimate so far
backtrack-estimate-chart-hint = probes on a log scale
backtrack-estimate-chart-label = Line chart of the mean estimate after each probe
backtrack-estimate-chart-empty = No probe has finished.
backtrack-estimate-chart-probes = probes
# This title, or the next, shares a line with the two entries of the legend.
backtrack-estimate-chart-nodes = nodes (a dot is one probe)
backtrack-estimate-chart-scaled-nodes = nodes, in units of { $unit }
backtrack-estimate-chart-mean = mean
backtrack-estimate-chart-exact = exact
backtrack-estimate-levels-title = Nodes by depth
# $counts is a list of numbers, one for each depth.
backtrack-estimate-levels-label = Nodes by depth, as the mean of the probes: { $counts }
backtrack-estimate-levels-empty = Each probe estimates how many nodes lie at each depth.
backtrack-estimate-levels-key = { $exact ->
    [yes] A bar is the estimate, a tick the truth.
   *[no] A bar is the estimate.
}
backtrack-pane-solutions = Solutions
