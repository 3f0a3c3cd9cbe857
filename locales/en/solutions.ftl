### The lesson Solutions
###
### The turns and flips of a solution are its images or relatives, and make up its class. $vector is a solution, such as
### “2 4 1 3”. $place is a cell in short, such as “(2,3)” or “c2”, and $places is a list of them.

## Settings

solutions-key-n = N
solutions-key-board = Solution
solutions-key-through = Through cells
solutions-key-arrange = Arrange
solutions-key-arrange-class = By class
solutions-key-arrange-found = As found
solutions-key-heat = Large heat map
solutions-key-count = N to count

## The lesson, its walkthroughs and its guided tour

solutions-walkthrough-1 = All 92 solutions of 8 × 8
solutions-walkthrough-2 = 4 6 8 2 7 1 3 5 and its mirror
solutions-walkthrough-3 = The two flips usually differ
solutions-walkthrough-4 = Why one class has 4 members
solutions-walkthrough-5 = A class of only 2, on 5 × 5
solutions-walkthrough-6 = Which cells are used most
solutions-walkthrough-7 = A queen in the corner
solutions-walkthrough-8 = All 14,200 solutions of 12 × 12
solutions-tour-gallery = The gallery holds all 92 solutions of the 8 × 8 board, in 12 classes of relatives.
solutions-tour-turn = Turn a solution and no two queens come into line, so the result is a solution too.
solutions-tour-class = With three turns and four flips, a solution makes a class of eight. Twelve such classes would be 96.
solutions-tour-short-class = One class is short: a half turn gives this solution back, so it has 4 members.
solutions-tour-mirror = Its mirror image is 5 3 1 7 2 8 6 4. Here the two straight flips agree.
solutions-tour-heat = Only 4 solutions use a given corner. Can you find a cell that no 6 × 6 solution uses?

## The board and the gallery

solutions-cell-queen = { $cell }: queen
solutions-cell-empty = { $cell }: empty
# Where the queens stood before the turn or flip, and the arrow that follows one of them.
solutions-legend-before = before
solutions-legend-one-move = one move
solutions-copy = Copy
solutions-download = Download this solution
solutions-copy-all = Copy all { $count }
solutions-download-all = Download all { $count }
solutions-open-backtrack = Backtrack finds it at step { $step }
solutions-gallery-title = { $total ->
    [one] { $classes ->
        [one] { $total } solution in { $classes } class
       *[other] { $total } solution in { $classes } classes
    }
   *[other] { $classes ->
        [one] { $total } solutions in { $classes } class
       *[other] { $total } solutions in { $classes } classes
    }
}
solutions-gallery-label = { $total ->
    [one] { $classes ->
        [one] Gallery of { $total } solution in { $classes } class
       *[other] Gallery of { $total } solution in { $classes } classes
    }
   *[other] { $classes ->
        [one] Gallery of { $total } solutions in { $classes } class
       *[other] Gallery of { $total } solutions in { $classes } classes
    }
}
solutions-gallery-title-filtered = { $total ->
    [one] { $shown } of { $total } solution
   *[other] { $shown } of { $total } solutions
}
solutions-gallery-label-filtered = { $total ->
    [one] Gallery of { $shown } of { $total } solution
   *[other] Gallery of { $shown } of { $total } solutions
}
solutions-gallery-show-all = Show all
solutions-gallery-previous = Previous
solutions-gallery-next = Next
solutions-gallery-empty = No solutions.
solutions-gallery-empty-filtered = No solution uses all of these cells.
solutions-gallery-limit = The gallery and the heat map stop at N = { $most }.
# In a narrow margin, above the number of the class.
solutions-gallery-class = Class
solutions-gallery-class-of-4 = Only 4: a half turn changes nothing.
solutions-gallery-class-of-2 = Only 2: a quarter turn changes nothing.
solutions-gallery-tile = Solution { $number }, class { $class }: { $vector }
# Under a small board.
solutions-number = #{ $number }
solutions-none-badge = No solution
solutions-none = { $n ->
    [one] { $n } queen never fits on a { $n } × { $n } board.
   *[other] { $n } queens never fit on a { $n } × { $n } board.
}
solutions-unlisted-badge = Solution
solutions-unlisted = One solution for N = { $n }.
solutions-chosen-badge = { $number } of { $total }
solutions-chosen = { $vector } is in a class of { $members }.
solutions-chosen-invitation = Press play to turn and flip it into its relatives.

## Turns and flips

# On the scrubber. Room is tight.
solutions-mark-turn = turn
solutions-mark-flip = flip
solutions-symmetry-identity = No change
solutions-symmetry-quarter-turn = Quarter turn
solutions-symmetry-half-turn = Half turn
solutions-symmetry-three-quarter-turn = Three-quarter turn
solutions-symmetry-left-right = Left–right flip
solutions-symmetry-top-bottom = Top–bottom flip
solutions-symmetry-diagonal = Diagonal flip
solutions-symmetry-anti-diagonal = Anti-diagonal flip
solutions-relatives-title = Turns and flips
solutions-relatives-hint = { $count } different
solutions-relatives-label = The eight images of the chosen solution
solutions-relative = { $symmetry }: { $vector }
solutions-relative-repeated = { $symmetry }: { $vector }, the same as: { $earlier }
# Over and under small boards. About ten letters fit, and five of a short one.
solutions-caption-identity = as it is
solutions-caption-left-right = left–right
solutions-caption-top-bottom = top–bottom
solutions-caption-diagonal = diagonal
solutions-caption-anti-diagonal = anti-diag.
solutions-caption-left-right-short = L–R
solutions-caption-top-bottom-short = T–B
solutions-caption-diagonal-short = diag.
solutions-caption-anti-diagonal-short = anti
solutions-caption-repeat = repeat
solutions-move-turn = The board turns { $degrees }° clockwise: { $vector }.
solutions-move-half-turn = The list is mirrored and reversed: { $vector }.
solutions-move-left-right = Each x becomes { $sum } − x: { $vector }.
solutions-move-left-right-chess = Each file is mirrored: { $vector }.
solutions-move-top-bottom = The list is reversed: { $vector }.
solutions-move-diagonal = Rows become columns: { $vector }.
solutions-move-anti-diagonal = Rows become columns, counted from the far end: { $vector }.
solutions-outcome-same = Every queen lands on a queen, so it is the same solution.
solutions-outcome-flips-agree = A different flip, but it agrees with left–right here, since a half turn changes nothing.
solutions-outcome-flips-differ = That is not what the left–right flip gave.
solutions-outcome-as-quarter-turn = The quarter turn gave that already.
solutions-outcome-as-left-right = The left–right flip gave that already.
solutions-outcome-as-diagonal = The diagonal flip gave that already.
solutions-outcome-mirror = That is its mirror.
solutions-outcome-mirror-numbered = That is its mirror, number { $number }.
solutions-outcome-another = That is another solution.
solutions-outcome-another-numbered = That is another solution, number { $number }.
solutions-class-badge = { $members ->
    [one] { $members } member
   *[other] { $members } members
}
solutions-class-of-8 = No turn or flip leaves this solution unchanged, so all eight images differ.
solutions-class-of-4 = A half turn leaves this solution unchanged, so its eight images come in equal pairs: 8 ÷ 2 = 4.
solutions-class-of-2 = Every turn leaves this solution unchanged, so only a flip gives another: 8 ÷ 4 = 2.
solutions-class-of-1 = A lone queen looks the same after every turn and flip.

## The heat map and its filter

solutions-heat-title = Heat map
solutions-heat-label = Heat map of the { $n } by { $n } board
solutions-heat-shrink = Shrink
solutions-heat-enlarge = Enlarge
solutions-heat = Each cell shows how many solutions have a queen on it.
solutions-heat-invitation = Choose a cell to keep only those.
solutions-heat-even = { $most ->
    [one] { $most } solution a cell
   *[other] { $most } solutions a cell
}
solutions-heat-range = { $most ->
    [one] { $least } to { $most } solution a cell
   *[other] { $least } to { $most } solutions a cell
}
solutions-heat-cell = { $shown ->
    [one] { $cell }: used by { $used } of { $shown } solution
   *[other] { $cell }: used by { $used } of { $shown } solutions
}
solutions-heat-cell-in-filter = { $cell }: in the filter. Choose it to take it out
solutions-filter-badge = Filter
solutions-filter-clash = Queens on { $place } and { $other_place } attack each other, so no solution uses both.
solutions-filter-none = No solution uses { $places }.
solutions-filter = { $count ->
    [one] Only { $count } solution uses { $places }.
   *[other] { $count } solutions use { $places }.
}
solutions-filter-invitation = Choose a cell of the filter again to take it out.

## Counting larger boards

solutions-count-title = Larger boards
solutions-count-start = Count
solutions-count-cancel = Cancel
solutions-count-cancelled = The count for N = { $n } was cancelled.
# $done is a percentage, and $left is one of the six messages below.
solutions-count-progress = N = { $n }: { $done }, { $left }
solutions-left-unknown = working out the time left
solutions-left-seconds = { $count ->
    [one] about { $count } second left
   *[other] about { $count } seconds left
}
solutions-left-minutes = { $count ->
    [one] about { $count } minute left
   *[other] about { $count } minutes left
}
solutions-left-hours = { $count ->
    [one] about { $count } hour left
   *[other] about { $count } hours left
}
solutions-left-days = { $count ->
    [one] about { $count } day left
   *[other] about { $count } days left
}
solutions-left-years = { $count ->
    [one] about { $count } year left
   *[other] about { $count } years left
}
solutions-count-total = Solutions
# The number of classes.
solutions-count-unique = Unique
solutions-count-time = { $cores ->
    [one] N = { $n }, in { $seconds } s on { $cores } core
   *[other] N = { $n }, in { $seconds } s on { $cores } cores
}

## Errors

# “board” and “through” are the names of keys.
solutions-error-too-large = board is { $n } × { $n }, and this lesson goes up to { $most } × { $most }.
solutions-error-attack = board is not a solution: the queens at { $place } and { $other_place } attack each other.
solutions-error-queen-count = { $queens ->
    [one] board is not a solution: it has { $queens } queen and needs { $n }.
   *[other] board is not a solution: it has { $queens } queens and needs { $n }.
}
solutions-error-through = through must be rows and columns from 1, such as 1,1/2,5, not { $given }.
solutions-error-uncountable = N must be from 1 to { $most } to count solutions, not { $n }
