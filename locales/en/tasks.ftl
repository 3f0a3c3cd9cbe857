### Questions that mark themselves, on screen and on paper
###
### $place, $from, $to, $first and $second are short names of cells, such as “(2,3)” or “b3”. $places is a list of them.

## The question, where its author has not worded it

tasks-ask-next = What does the search do next?
tasks-ask-mover = This is a dead end. Which queen is the next to stand on another cell?
tasks-ask-search = Carry out the search by hand, until it finds a solution or ends.
tasks-ask-attacked = Which cells of { $level } are attacked?
tasks-ask-complete = Complete this board, or say that it cannot be done.
tasks-ask-clash = Which two queens attack each other, if any do?
tasks-ask-cover = Cover the board with { $queens } { $queens ->
    [one] queen
   *[other] queens
}, or say that it cannot be done.
tasks-ask-steps = How many steps does the whole run take?
tasks-ask-dead-ends = How many dead ends does the whole run meet?
tasks-ask-placements = How many times does the whole run place a queen?
tasks-ask-lifts = How many times does the whole run lift a queen?
tasks-ask-rejections = How many times does the whole run reject a cell?
tasks-ask-solutions = How many solutions does the whole run find?
# $event is the name of an event in a trace, which is not translated.
tasks-ask-events = How many steps of the kind “{ tasks-event }” does the whole run have?
outline-count-events = steps of the kind “{ tasks-event }”
# The kinds of step that the lessons have.
tasks-event = { $event ->
    [survey] survey
    [choose] choice
    [consider] weighing of cells
    [move] move
    [stay] staying put
    [propose] proposal
    [accept] accepted move
    [refuse] refused move
    [stuck] getting stuck
    [restart] restart
    [done] end
    [raise] one more queen
    [pick] picking a cell
    [refuted] refutation
    [cover] cover
    [relax] relaxation
    [branch] branching
    [infeasible] infeasible node
    [bound] pruning by the bound
    [integral] integer solution
    [tick] tick of the clock
    [finish] finish
    [estimate] estimate
    [clash] clash
    [remove] removal of a value
    [scan] look at a cell
    [queen] queen found
    [walk] walk along a line
    [edge] edge of the board
    [count] count
    [anneal] annealing
    [assign] assignment
    [route] routing
    [shuffle] shuffle
    [round] round
    [replay] replay
    [price] pricing
    [augment] augmenting path
    [revise] revision
    [search] search
    [slide] slide
    [trials] trials
    [aside] stepping aside
    [turn] turn
    [flip] flip
    [line] line of the program
    [call] call
    [return] return
    [print] printing
   *[other] { $event }
}
tasks-ask-choice = Which of these is right?

## The rules that an answer depends on. “It” is the search, which the sentence before has named.

tasks-rule-cover = Every cell must hold a queen or be attacked by one.
tasks-rule-attacks-allowed = Queens may attack each other.
tasks-rule-no-attacks = No two queens may attack each other.
tasks-rule-fewest = The search fills the line with the fewest free cells first.
tasks-rule-rows = The search goes row by row, from the top.
tasks-rule-columns = The search goes column by column, from the left.
tasks-rule-rightwards = It tries cells from left to right.
tasks-rule-downwards = It tries cells from top to bottom.
tasks-rule-outwards = It tries cells from the middle outwards.
tasks-rule-least-constraining = It tries the least constraining cell first.
tasks-rule-sweep = It tries cells in the order of the blackboard sweep.
tasks-rule-random = It tries cells in a random order.
tasks-rule-no-pruning = It tests only full boards.
tasks-rule-permutations = It builds permutations, and tests only full boards.
tasks-rule-attacks = It never puts a queen on an attacked cell.
tasks-rule-arc = It keeps the domains arc consistent, and turns back when one is empty.
tasks-rule-forward = It turns back as soon as any empty line has no free cell.
tasks-rule-first = It stops at its first solution.
tasks-rule-all = It goes on until it has found every solution.

## How to answer on screen. “Turn back” is the button tasks-button-turn-back.

tasks-how-next = Choose the cell for the next queen and press { exercise-check }, or say that the search turns back.
tasks-how-mover = Choose that queen and press { exercise-check }, or say that none moves.
tasks-how-search = Choose the cell for each queen. Press Turn back when the search lifts one.
tasks-how-attacked = Mark every attacked cell in the frame, and press { exercise-check }.
tasks-how-complete = Place the missing queens and press { exercise-check }, or say that it cannot be done.
tasks-how-clash = Choose two queens that attack each other and press { exercise-check }, or say that none do.
tasks-how-cover = Place the queens and press { exercise-check }, or say that it cannot be done.
tasks-how-number = Type your number, and press { exercise-check }.
tasks-how-choice = Choose one of the answers, and press { exercise-check }.
tasks-stray-no-queen = Choose a cell that has a queen.
tasks-stray-outside-frame = Choose an empty cell in the frame.
tasks-stray-all-placed = All the queens are placed. Choose one of yours to lift her.
tasks-stray-in-search = Choose an empty cell, or press Turn back to lift the latest queen.
tasks-stray-not-empty = Choose an empty cell.
tasks-button-turn-back = Turn back
tasks-button-none-moves = None moves
tasks-button-no-clash = No clash
tasks-button-impossible = It cannot be done

## How to answer with a pencil

tasks-paper-next = Draw the next queen, or cross out the queen that is lifted next.
tasks-paper-mover = Circle her, or write “none”.
tasks-paper-search = Complete the tree, with a numbered circle for each queen that is placed and a cross under each dead end. On the small boards, draw each dead end and the solution. Some may stay empty.
tasks-paper-attacked = Put a cross in each attacked cell of the frame.
tasks-paper-queens = Draw the queens, or write “impossible”.
tasks-paper-clash = Join them with a line, or write “none”.

## The right answer

tasks-key-place = The next queen goes on { $cell }.
tasks-key-lift = Nothing is left to try here, so { $queen } is lifted.
tasks-key-end = Nothing is left to try, so the search ends.
tasks-key-mover = The queen on { $from } moves to { $to }.
tasks-key-no-mover = No queen has another cell to go to, so the search ends.
tasks-key-moves = The moves are: { $moves }.
# In that list, the move that lifts a queen.
tasks-key-move-back = back
tasks-key-none-attacked = No cell of { $level } is attacked.
tasks-key-one-attacked = Only { $place } is attacked.
tasks-key-attacked = The attacked cells are { $places }.
tasks-key-impossible = It cannot be done.
tasks-key-no-completion = It cannot be done: no solution starts from this board.
tasks-key-completion = One way is to add { $places }.
tasks-key-no-clash = No two of these queens share a line.
tasks-key-no-cover = It cannot be done: this board needs { $queens } { $queens ->
    [one] queen
   *[other] queens
}.
tasks-key-cover = One cover is { $places }.
tasks-key-number = The answer is { $count }.
# $choice is a whole sentence, with its own full stop.
tasks-key-choice = The answer is “{ $choice }”

## Why an answer gets its mark

tasks-why-attack = The queen on { $place } attacks { $cell } along the { $line ->
    [row] row
    [column] column
    [diagonal] diagonal
    [anti-diagonal] anti-diagonal
   *[other] line
}.
tasks-why-clash = The queens on { $first } and { $second } attack each other along their { $line ->
    [row] row
    [column] column
    [diagonal] diagonal
    [anti-diagonal] anti-diagonal
   *[other] line
}.
tasks-why-tried = { CAPITAL($cell) } has been tried already.
tasks-why-later = { CAPITAL($cell) } is free, but comes later in the order.
tasks-why-occupied = { CAPITAL($cell) } has a queen already.
tasks-why-elsewhere = The search is working on { $level }.
tasks-why-blocked = { CAPITAL($cell) } is blocked.
tasks-why-removed = { CAPITAL($cell) } has been removed from its domain.
tasks-why-hopeless = { CAPITAL($cell) } is free, but cannot help.
tasks-why-complete = The board is full, and no two queens attack.
tasks-why-covered = Every cell is guarded.
tasks-why-cell-left = There is still a cell to try.
tasks-why-possible = It can be done.
tasks-why-only-lifted = The queen on { $place } has no other cell to go to, so she is only lifted.
tasks-why-stays = The queen on { $place } stays where she is.
tasks-why-free = No queen attacks { $cell }.
tasks-why-peaceful = The queens on { $first } and { $second } share no line.
tasks-why-unguarded = No queen guards { $cell }.
tasks-search-solved = That is a solution.
tasks-search-ended = The search has ended without a solution.
tasks-search-flawless = Every move was right.
tasks-search-first-mistake = Your first mistake was move { $turn }.

## The pictures, and what a screen reader says of a cell

# These four are written across one cell.
tasks-caption-missed = missed
tasks-caption-lifted = lifted
tasks-caption-next = next
tasks-caption-moves = moves
# In the narrow margin of a tree.
tasks-tree-level = queen { $depth }
tasks-cell-chosen-queen = { CAPITAL($cell) }: a queen, chosen.
tasks-cell-queen = { CAPITAL($cell) }: a queen.
tasks-cell-chosen = { CAPITAL($cell) }: chosen.
tasks-cell-blocked = { CAPITAL($cell) }: blocked.
tasks-cell-tried = { CAPITAL($cell) }: tried already.
tasks-cell-attacked = { CAPITAL($cell) }: attacked.
tasks-cell-empty = { CAPITAL($cell) }: empty.

## Why a question cannot be asked

tasks-error-no-board = This question is about a board, and this view has none to ask about.
tasks-error-no-search = This question is about a search, so it needs a step of the lesson Backtrack.
tasks-error-too-large = This question takes a board of at most { $most }×{ $most }, not { $n }×{ $n }.
tasks-error-random = Nobody can foresee a search that tries its cells in a random order.
tasks-error-nothing-next = The search has no move left to make at this step.
tasks-error-no-dead-end = This question needs a step at which the search is at a dead end.
tasks-error-too-long = This search has more than { $most } moves, which is too many to carry out by hand.
# “line” is the name of a key.
tasks-error-no-such-line = line must be from 1 to { $n }, not { $given }.
tasks-error-no-empty-line = Every line of this board has a queen, so say which line is meant.
tasks-error-full = This board is full already, so there is nothing to complete.
tasks-error-too-few-queens = A clash needs a board with at least two queens.
tasks-error-cannot-draw = New boards are drawn for N from { $least } to { $most }, not { $n }.
tasks-error-no-suitable-board = With this pruning, no board was found whose search is of a length to do by hand.
