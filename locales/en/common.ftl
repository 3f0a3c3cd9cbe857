### What several lessons say

## Names of places on the board. They are put into other messages, as $row, $column, $level, $cell and $queen.

name-row = row { $label }
name-column = column { $label }
# For a narrow margin.
name-short-column = col { $label }
name-rank = rank { $label }
name-file = file { $label }
name-cell = row { $y }, column { $x }
name-square = square { $square }
name-queen-on = the queen on { $square }
name-queen-in = the queen in { $level }

## The bare nouns, for a message that has $axis to bring in. A level is what the search fills, and an entry is the
## place that it chooses there.

level = { $axis ->
    [columns] column
   *[rows] row
}
levels = { $axis ->
    [columns] columns
   *[rows] rows
}
entry = { $axis ->
    [columns] row
   *[rows] column
}
entries = { $axis ->
    [columns] rows
   *[rows] columns
}

## The board and its legend

board-label = { $n } by { $n } board
board-unreadable = The board cannot be read: { $cause }
board-clear = Empty board
counted-from-one = Here rows and columns count from 1, from the top left.
board-other-size = n is { $n }, but the board is { $size }×{ $size }. Leave n out.
legend-free = free
legend-attacked = attacked
legend-blocked = blocked
legend-tried = tried

## Ways to write a board

notation-vector = Columns from 1
notation-vector-zero = Columns from 0
notation-rows = Rows from 1
notation-rows-zero = Rows from 0
notation-grid = Grid of Q and .
notation-lab = N, then 0 and 1
notation-strings = LeetCode strings
notation-pairs = (row, column) pairs
notation-algebraic = Chess squares

## The code pane

code-title = Code
pseudocode-title = Pseudocode
at-speed-badge = At speed
at-speed = The steps go by too fast to read. Pause, and each one is explained.
code-save = Save

## The names of the lessons, and what each is for

backtrack-title = Backtrack
backtrack-purpose = Watch a search meet dead ends and turn back.
play-title = Play
play-purpose = Place queens, and see if the rest can still fit.
solutions-title = Solutions
solutions-purpose = See every solution, with its turns and flips.
check-title = Check
check-purpose = Find the fault in your board or your program.
debug-title = Debug
debug-purpose = Run your own solver, and find the line that is wrong.
cover-title = Cover
cover-purpose = Find the fewest queens that guard every cell.
repair-title = Repair
repair-purpose = Move queens on a bad board until none attacks.
rearrange-title = Rearrange
rearrange-purpose = Slide coloured queens apart at the least cost.
