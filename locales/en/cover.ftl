### The lesson Cover
###
### A queen guards the cell that she stands on and those that she attacks. A cover is a set of queens that guards every
### cell. $place is a cell in short, such as “(2,3)” or “c2”, and $places is a list of them. $variable is the variable of
### a cell, such as “u(2,3)”.

## Settings

cover-key-n = N
cover-key-method = View
cover-key-method-model = The model
cover-key-method-branch = Branch and bound
cover-key-method-direct = Direct search
cover-key-method-try = Try it yourself
cover-key-method-best = Best cover
cover-key-method-gallery = All minimum covers
cover-key-method-figure = Side by side
cover-key-attacking = Queens may attack
cover-key-without = Families left out
cover-key-queens = Queens
cover-key-cover = Cover
cover-key-reveal = Show our cover

## The lesson, its walkthroughs and its guided tour

cover-walkthrough-1 = Branch and bound on 4 × 4
cover-walkthrough-2 = The 0/1 model
cover-walkthrough-3 = Direct search: why two cannot do
cover-walkthrough-4 = 10 × 10: six work, five are the minimum
cover-walkthrough-5 = Try it yourself on 8 × 8
cover-walkthrough-6 = 4, 6, 8 and 10 side by side
cover-walkthrough-7 = All minimum covers of 6 × 6
cover-walkthrough-8 = 24 × 24: beyond proof
cover-tour-model = How few queens, no two attacking, guard every cell? A cell's variable u is 1 for a queen and 0 for none.
cover-tour-attacking = If queens may attack each other, only the covering constraints are left, and two queens are enough.
cover-tour-relaxation = Attacks are forbidden again from here on. Even in fractions it takes 1.5 queens, so one cannot do.
cover-tour-direct = Direct search tries everything, and proves that two queens who do not attack cannot do either.
cover-tour-six = Six queens cover 10 × 10. They work, but the lower bound still leaves room for fewer.
cover-tour-five = The search goes on and finds five. Only with every node closed is that a proven minimum.
cover-tour-try = Five queens also cover 11 × 11, in just two ways. Can you find one?

## The rules, and what several views say

cover-family-rows = Rows
cover-family-columns = Columns
cover-family-diagonals = Diagonals
cover-family-anti-diagonals = Anti-diagonals
cover-family-covering = Covering
cover-attacks-allowed = Attacks: allowed
cover-attacks-forbidden = Attacks: forbidden
cover-attacks-partly = Attacks: partly allowed
cover-forbid-attacks = No two queens may attack
cover-rules-usual = No two queens may attack each other.
cover-rules-attacking = Queens may attack each other.
cover-rules-without = Switched off: { $families }.
cover-save-lp = Save LP file
cover-save-pyomo = Save Pyomo script
cover-start-badge = Start
cover-start = How few queens can guard every cell, by standing on it or attacking it?
cover-start-invitation = Press play.
cover-proven-badge = Proven
cover-footer-uncovered = ○ uncovered: { $cells }
cover-cell-queen = { $cell }: a queen.
cover-cell-uncovered = { $cell }: uncovered.
cover-cell-guarded = { $queens ->
    [one] { $cell }: guarded by { $queens } queen.
   *[other] { $cell }: guarded by { $queens } queens.
}
# Ends a label that stands among sentences.
cover-full-stop = { $label }.
# These follow key-by.
cover-by-event = event
cover-by-node = node
cover-by-cover = cover
cover-by-queen = queen
cover-by-round = round

## The model

cover-model-title = Minimise the sum of all u
cover-model-hint = u(i,j) is 1 for a queen, else 0
cover-model-label = The constraints. Each shows its cells or its current sum.
cover-model-footer = sum of u = { $sum }
cover-legend-uncovered = uncovered
# Headings of one line each, over the constraints of a family.
cover-tiles-off = { $family }: switched off
cover-tiles-covering = { $family }: at least one queen on the lines through each cell
cover-tiles-at-most-one = { $family }: at most one queen in each
cover-constraints-title = Constraints
cover-constraints-hold = ✓ None is broken
cover-constraints-broken = ✕ { $count } broken
cover-constraints-invitation = Point at a cell or a tile to see another.
cover-constraint-name = { $family ->
    [row] The row through { $place }
    [col] The column through { $place }
    [diag] The diagonal through { $place }
    [anti] The anti-diagonal through { $place }
   *[cover] Covering { $place }
}
# $name is cover-constraint-name, and $inequality is such as “2 ≤ 1”.
cover-constraint-holds = { $name }: { $inequality } holds
cover-constraint-broken = { $name }: { $inequality } is broken
cover-constraint-holds-off = { $name }: { $inequality } holds, but is switched off
cover-constraint-broken-off = { $name }: { $inequality } is broken, but is switched off
cover-optimum-title = Optimum
cover-solve = Solve

## Placing queens by hand

# Each number on the board says how many queens guard its cell.
cover-legend-guards = numbers: guards
cover-yours-title = Your board
cover-count-queens = Queens
cover-count-uncovered = Cells uncovered
cover-count-once = Guarded once
cover-count-more = Guarded more than once
cover-count-attacks = Forbidden attacks
cover-compare-title = To compare
cover-compare-label = Our cover: { $places }
cover-attack-badge = Attack
cover-attack = { $family ->
    [row] The queens on { $place } and { $other_place } are on the same row.
    [col] The queens on { $place } and { $other_place } are on the same column.
    [diag] The queens on { $place } and { $other_place } are on the same diagonal.
   *[anti] The queens on { $place } and { $other_place } are on the same anti-diagonal.
}
cover-task-badge = Your turn
cover-task = Guard every cell with as few queens as you can.
cover-task-invitation = Choose cells to place them.
cover-not-yet-badge = Not yet
cover-not-yet = { $cells ->
    [one] { $queens ->
        [one] { $cells } cell still uncovered, with { $queens } queen.
       *[other] { $cells } cell still uncovered, with { $queens } queens.
    }
   *[other] { $queens ->
        [one] { $cells } cells still uncovered, with { $queens } queen.
       *[other] { $cells } cells still uncovered, with { $queens } queens.
    }
}
cover-minimum-badge = Minimum
cover-minimum = { $queens ->
    [one] Every constraint holds with { $queens } queen, and no fewer can do.
   *[other] Every constraint holds with { $queens } queens, and no fewer can do.
}
cover-works-badge = It works
cover-works-above-minimum = { $queens ->
    [one] Every constraint holds with { $queens } queen, but the minimum is { $best }.
   *[other] Every constraint holds with { $queens } queens, but the minimum is { $best }.
}
cover-works-unproven = { $queens ->
    [one] Every constraint holds with { $queens } queen. Our best is { $best }; the proven lower bound is { $lower }.
   *[other] Every constraint holds with { $queens } queens. Our best is { $best }; the proven lower bound is { $lower }.
}

## Branch and bound

# The line that runs is marked, so keep the nine lines in their order. About 34 letters fit on one.
cover-branch-code =
    solve(fixed):
      u = relaxation(fixed)
      if none exists: return
      if ceil(sum u) >= best: return
      if every u is 0 or 1:
        best = sum u; return
      c = largest fraction in u
      solve(fixed, u[c] = 1)
      solve(fixed, u[c] = 0)
cover-branch-start = Each cell's u is 1 for a queen and 0 for none.
cover-relax-badge = Relax
cover-relax-root = Relax the problem by allowing fractions of queens: the least sum is { $bound }, and whole queens cannot do better.
cover-relax-root-infeasible = Relax the problem by allowing fractions of queens: there is no solution.
cover-relax-fixed = Fix { $variable } = { $value } and solve again: the least sum is { $bound }, and whole queens cannot do better.
cover-relax-fixed-infeasible = Fix { $variable } = { $value } and solve again: there is no solution.
cover-branch-badge = Branch
cover-branch = { $variable } = { $value } is the largest fraction. Try it as 1, then as 0.
cover-infeasible-badge = Infeasible
cover-infeasible = Not even fractions of queens fit these choices. Close the node.
cover-bound-badge = Bound
cover-bound = { $queens ->
    [one] A bound of { $bound } means at least { $least }, and we have { $queens } queen already. Close the node.
   *[other] A bound of { $bound } means at least { $least }, and we have { $queens } queens already. Close the node.
}
cover-integral-badge = Integral
cover-integral-unproven = { $queens ->
    [one] No fractions: a solution with { $queens } queen. It works, but is not yet a proven minimum: the bound still allows { $least }.
   *[other] No fractions: a solution with { $queens } queens. It works, but is not yet a proven minimum: the bound still allows { $least }.
}
cover-integral-least = { $queens ->
    [one] No fractions: a solution with { $queens } queen. The bound allows no fewer.
   *[other] No fractions: a solution with { $queens } queens. The bound allows no fewer.
}
cover-branch-done = { $queens ->
    [one] Every node is closed, so nothing smaller exists. The minimum is { $queens } queen.
   *[other] Every node is closed, so nothing smaller exists. The minimum is { $queens } queens.
}
cover-footer-objective = minimise the sum of u
cover-footer-sum = sum = { $sum }
cover-legend-forced = forced
cover-legend-ruled-out = ruled out
cover-mark-infeasible = infeasible
cover-mark-better-cover = better cover
cover-cell-value = { $cell }: u = { $value }.
cover-cell-fixed = { $cell }: u = { $value }, fixed.
cover-cell-unguarded = Nothing guards it.
# $terms is such as “0.5 + 0.75”.
cover-cell-constraint = Its covering constraint: { $terms } = { $sum } ≥ 1.
cover-bounds-title = Tree of bounds
cover-bounds-hint = down: u = 1, right: u = 0
cover-bounds-label = The branch-and-bound tree
cover-bounds-empty = A tree will grow here. Each node solves a relaxation: the same problem with fractions of queens allowed. Its least sum is a bound that whole queens cannot beat.
# Inside a node that has no bound. About five letters fit.
cover-bounds-none = none
# Under a node: why it was closed. Room is tight.
cover-closed-infeasible = infeasible
cover-closed-bound = bound
cover-closed-integral = integral
# The facts of a node's label: “The root, bound 1.5, closed: integral”.
cover-bounds-root = The root
cover-bounds-bound = bound { $bound }
cover-bounds-no-bound = bound none
cover-bounds-closed = closed: { $reason }
cover-chart-title = Closing in on the minimum
cover-chart-label = The lower bound and the best cover, by nodes solved
cover-chart-empty = The best cover found will fall and the lower bound will rise, until no smaller cover fits between.
cover-chart-nodes = nodes
cover-chart-queens = queens
cover-chart-best = best
cover-chart-lower-bound = lower bound
cover-chart-one-node = one node
cover-incumbent-title = Best so far
cover-incumbent-hint = { $queens ->
    [one] the incumbent: { $queens } queen
   *[other] the incumbent: { $queens } queens
}
cover-incumbent-hint-none = the incumbent: none yet
cover-incumbent-label = { $queens ->
    [one] The best cover so far: { $queens } queen
   *[other] The best cover so far: { $queens } queens
}
cover-incumbent-label-none = The best cover so far: none yet
cover-counters-title = So far
cover-count-relaxations = Relaxations solved
cover-count-infeasible = Infeasible (no solution)
cover-count-bound = Bound (cannot beat best)
cover-count-integral = Integral (no fractions)

## Direct search

# The line that runs is marked, so keep the nine lines in their order. About 34 letters fit on one.
cover-direct-code =
    for k = 1, 2, 3, ...:
      search(k)   # fails: too few
    search(left):
      if all is covered: stop
      if left = 0: return
      c = hardest uncovered cell
      for q that would guard c:
        place q; search(left - 1)
        lift q and rule it out
cover-direct-start = The search tries k = 1 queen, then 2, and so on.
cover-raise-badge = New round
cover-raise = { $queens ->
    [one] Can { $queens } queen do? Start with the empty board.
   *[other] Can { $queens } queens do? Start with the empty board.
}
cover-pick-badge = Pick
cover-pick = { $count ->
    [one] Some queen must guard { $cell }. That leaves her { $count } place; no cell leaves fewer.
   *[other] Some queen must guard { $cell }. That leaves her { $count } places; no cell leaves fewer.
}
cover-place-badge = Place
cover-place = { $cells ->
    [one] A queen on { $cell } leaves { $cells } cell uncovered.
   *[other] A queen on { $cell } leaves { $cells } cells uncovered.
}
cover-dead-end-badge = Dead end
cover-dead-end-no-queen = { $cells ->
    [one] No queen is left, with { $cells } cell still uncovered.
   *[other] No queen is left, with { $cells } cells still uncovered.
}
cover-dead-end-no-place = Every place that guards { $cell } is attacked or ruled out.
cover-backtrack-badge = Backtrack
cover-backtrack = The queen on { $cell } leads to no cover. Lift her and rule that cell out.
cover-refuted-badge = Too few
cover-refuted-tried = { $positions ->
    [one] Every choice has failed, in { $positions } position.
   *[other] Every choice has failed, in { $positions } positions.
}
cover-refuted = { $queens ->
    [one] So { $queens } queen cannot cover the board.
   *[other] So { $queens } queens cannot cover the board.
}
cover-nothing-to-cover-badge = Solved
cover-nothing-to-cover = Covering is switched off, so no cell asks for a queen.
cover-found-badge = Cover
cover-found = { $queens ->
    [one] Every cell is guarded, by { $queens } queen.
   *[other] Every cell is guarded, by { $queens } queens.
}
cover-direct-done-at-once = { $queens ->
    [one] The minimum is { $queens } queen.
   *[other] The minimum is { $queens } queens.
}
cover-direct-done = { $queens ->
    [one] The minimum is { $queens } queen: every round with fewer failed.
   *[other] The minimum is { $queens } queens: every round with fewer failed.
}
cover-legend-to-try = to try
cover-mark-too-few = too few
cover-mark-cover = cover
cover-cell-target = The next queen must guard it.
cover-cell-candidate = A queen is still to be tried here.
cover-tree-title = Search tree
cover-tree-hint = choose a node to go there
cover-tree-label = The search tree of this round
cover-tree-empty = Each round will grow a tree here, of the ways to place k queens.
# Inside the root. About six letters fit.
cover-tree-root = start
# In the margin, beside the places for the first queen, the second and so on. About six letters fit.
cover-tree-level = no. { $number }
cover-node-root = The empty board
cover-node-queen = A queen on { $cell }
# $node is one of the two above.
cover-node-cover = { $node }: a cover
cover-node-dead-end = { $node }: a dead end
cover-node-on-path = { $node }: on the current path
cover-node-ahead = { $node }: not tried yet
cover-node-failed = { $positions ->
    [one] { $node }: no cover in { $positions } position
   *[other] { $node }: no cover in { $positions } positions
}
cover-rounds-title = Rounds
cover-round-first = k = { $k }: comes first
cover-round-searching = k = { $k }: searching
cover-round-too-few = k = { $k }: too few
cover-round-cover = k = { $k }: a cover
cover-round-positions = { $positions ->
    [one] { $positions } position
   *[other] { $positions } positions
}

## The solver's results

cover-result-title = Result
cover-verdict-minimum = { $queens ->
    [one] Minimum: { $queens } queen
   *[other] Minimum: { $queens } queens
}
cover-verdict-unproven = { $queens ->
    [one] Best found: { $queens } queen. Proven lower bound: { $lower }
   *[other] Best found: { $queens } queens. Proven lower bound: { $lower }
}
cover-proof-nothing-to-cover = Without the covering constraints nothing asks for a queen, so the empty board is best.
cover-proof-empty = The empty board guards nothing.
cover-proof-search = { $queens ->
    [one] An exhaustive search shows that { $queens } queen cannot cover the board.
   *[other] An exhaustive search shows that { $queens } queens cannot cover the board.
}
cover-proof-rim = Fewer than { $lower } cannot do. With k queens, the empty rows and columns cross in a grid with at least 4(N − k) − 4 cells on its rim. A queen’s diagonals reach at most 4 of them, so k ≥ (N − 1)/2.
cover-search-again = Search again
cover-search-stop = Stop
cover-search-smaller = Looking for a smaller cover
cover-search-exhaustive = { $queens ->
    [one] Trying every way to place { $queens } queen
   *[other] Trying every way to place { $queens } queens
}
cover-caption = { $queens ->
    [one] { $n } × { $n }: { $queens } queen
   *[other] { $n } × { $n }: { $queens } queens
}
cover-caption-unproven = { $queens ->
    [one] { $n } × { $n }: { $queens } queen, not proven least
   *[other] { $n } × { $n }: { $queens } queens, not proven least
}
cover-result-proven = { $queens ->
    [one] The minimum is { $queens } queen: this solution works, and no smaller one exists.
   *[other] The minimum is { $queens } queens: this solution works, and no smaller one exists.
}
cover-searching-badge = Searching
cover-unproven-badge = Not proven
cover-stopped-badge = Stopped
cover-result-bounds = { $queens ->
    [one] { $lower ->
        [one] The best cover found has { $queens } queen, and at least { $lower } is needed.
       *[other] The best cover found has { $queens } queen, and at least { $lower } are needed.
    }
   *[other] { $lower ->
        [one] The best cover found has { $queens } queens, and at least { $lower } is needed.
       *[other] The best cover found has { $queens } queens, and at least { $lower } are needed.
    }
}
cover-result-incomplete = The list of such covers is not complete.
cover-result-smaller-may-exist = A smaller cover may exist.
cover-result-too-large = This board is too large to search exhaustively.
cover-gallery-title = Covers { $first } to { $last } of { $count }
cover-gallery-label = Minimum covers
cover-gallery-previous = Previous
cover-gallery-next = Next
cover-gallery-tile = Cover { $number }: { $places }
cover-gallery-badge = Gallery
cover-gallery-count = { $count ->
    [one] { $queens ->
        [one] { $count } minimum cover of { $queens } queen, counting turns and flips.
       *[other] { $count } minimum cover of { $queens } queens, counting turns and flips.
    }
   *[other] { $queens ->
        [one] { $count } minimum covers of { $queens } queen, counting turns and flips.
       *[other] { $count } minimum covers of { $queens } queens, counting turns and flips.
    }
}
cover-gallery-shown = This is number { $number }.
cover-gallery-beyond = This is the last: the link asks for one beyond it.
cover-figure-title = The fewest queens that guard every cell
cover-figure-label = Minimum covers of four boards
cover-figure-badge = Results
# $caption is cover-caption or cover-caption-unproven.
cover-figure-tile = { $caption }, on { $places }. Open all such covers.

## Errors

cover-error-blocked = Cover takes no blocked cells. Remove them from the board.
cover-error-size = Cover takes N from 1 to { $limit }, not { $n }.
cover-error-size-gallery = Counting minimum covers takes N from 1 to { $limit }, not { $n }.
cover-error-size-branch = Branch and bound takes N from 1 to { $limit }, not { $n }.
cover-error-size-direct = Direct search takes N from 1 to { $limit }, not { $n }.
cover-error-larger-view = The view “{ cover-key-method-best }” (method=best) goes up to { $most }.
cover-error-family = without must list row, col, diag, anti or cover, not { $given }.
cover-error-queens = queens must be rows and columns such as 1,3/3,9, not { $given }.
cover-error-off-board = Queens beyond this board, such as { $place }, are left out.
