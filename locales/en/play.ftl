### The lesson Play
###
### $short_cell is a place such as “(2,3)” or “b3”. A completion is a solution that keeps the queens on the board.

## Settings and buttons

play-key-n = N
play-key-moves = Moves
play-key-tool = Tool
play-key-tool-queen = Place queens
play-key-tool-block = Block cells
play-key-attacked = Shade attacked cells
play-key-advice = Answer after every move
play-key-counts = Completions on each cell
play-undo = Undo
play-redo = Redo
play-ask-hint = Hint
play-take-hint = Play the hint

## The lesson, its walkthroughs and its guided tour

play-walkthrough-eight = Eight queens
play-walkthrough-four = Four queens
play-walkthrough-six = Six queens: where to start?
play-walkthrough-nauck = Nauck's puzzle of 1850
play-walkthrough-blocked = Blocked cells
play-tour-goal = Place eight queens so that no two share a row, a column or a diagonal.
play-tour-shade = A queen rules out every shaded cell. The next one needs a free cell.
play-tour-clash = Two queens on one line clash. Drag one away, or choose her to lift her.
play-tour-lost = No clash and plenty of room, yet the position has been lost since move 2.
play-tour-counts = Each number says how many solutions are left if a queen goes there.
play-tour-hint = A hint is part of a whole solution, so it never leads to a dead end.
play-tour-guess = On 6×6, which cells of the top row lose at once? Guess, then try them.

## The board. Its legends share one line.

# It is also written inside a cell.
play-legend-hint = hint
play-legend-counts = numbers: solutions using the cell
play-legend-clash = clash
# It marks the move that lost the position, in the list of moves too.
play-lost-here = lost here
play-cell-queen = { CAPITAL($cell) }: a queen, not attacked.
play-cell-queen-attacked = { CAPITAL($cell) }: a queen, attacked from { $short_cells }.
play-cell-attacked = { CAPITAL($cell) }: attacked from { $short_cells }.
play-cell-blocked = { CAPITAL($cell) }: blocked.
play-cell-free = { CAPITAL($cell) }: free.
play-cell-hint = { CAPITAL($cell) }: free, and the hint.
play-cell-counted = { CAPITAL($cell) }: free, in { $completions ->
    [one] { $completions } completion
   *[other] { $completions } completions
}.

## Advice

play-advice-title = Can this still be completed?
play-advice-solved-heading = ✓ Complete
play-advice-solved = This is a solution.
play-advice-hidden = The answer is hidden, so that you can work it out.
play-advice-reveal = Tell me
play-advice-searching-heading = Searching…
play-advice-placements = { $placements ->
    [one] { $placements } placement
   *[other] { $placements } placements
}
play-advice-undecided-heading = Too hard to tell
play-advice-undecided = After { $placements ->
    [one] { $placements } placement
   *[other] { $placements } placements
} the search has neither found a completion nor ruled one out.
play-advice-yes-heading = ✓ Yes
play-advice-exactly = It can be completed in exactly { $ways ->
    [one] { $ways } way
   *[other] { $ways } ways
}.
play-advice-at-least = It can be completed in at least { $ways ->
    [one] { $ways } way
   *[other] { $ways } ways
}. Counting them all would be slow.
play-advice-counting = It can be completed in at least { $ways ->
    [one] { $ways } way
   *[other] { $ways } ways
}. Still counting…
play-advice-counts-later = The cells show their completions once all can be counted.
play-advice-no-heading = ✕ No
play-advice-undo-from = Undo from move { $number }
play-advice-continue = Let the computer continue
play-loss-tracing = Looking for the move that lost it…
play-loss-untraced = An earlier position is too hard to decide, so the move that lost it is not known.
# $label is one of the labels play-move-….
play-loss-by-move = It was lost at move { $number }: { $label }.
play-loss-no-solution = { $n }×{ $n } has no solution at all.
play-loss-from-the-start = It was lost from the start: lift a queen or unblock a cell.

## Counters, moves and help

play-counters-title = On the board
play-counter-queens = Queens
play-counter-queens-value = { $queens } of { $n }
play-counter-clashes = Clashes
play-counter-free = Free cells
play-counter-blocked = Blocked cells
play-moves-hint = choose one to go there
play-moves-start = Start
play-moves-item = { $number }. { $label }
play-moves-undone = undone
play-move-place = Place { $short_cell }
play-move-lift = Lift { $short_cell }
play-move-shift = Move { $from_short_cell } to { $to_short_cell }
play-move-block = Block { $short_cell }
play-move-unblock = Unblock { $short_cell }
play-help-title = How to play
play-help = Choose a cell to place or lift a queen. Drag her to move her.

## Narration. A badge is a word or two before the sentence.

play-badge-turn = Your move
play-badge-refused = Not played
play-badge-solved = Solved
play-badge-hint = Hint
play-badge-clash = Clash
play-badge-dead-end = Dead end
play-badge-lost = Lost
play-goal = Place { $queens ->
    [one] { $queens } queen
   *[other] { $queens } queens
} so that no two attack.
play-goal-more = Place { $queens ->
    [one] { $queens } more queen
   *[other] { $queens } more queens
} so that no two attack.
play-about-counts = A cell's number counts the solutions with a queen there.
play-about-blocking = Attacks pass through blocked cells.
play-invite-place = Choose a cell to place one.
play-invite-block = Choose a cell to block it.
# $counted says whether the number of completions is known and may be told.
play-moved = { $kind ->
    [lift] You lifted the queen from { $cell }
    [shift] You moved a queen to { $cell }
    [block] You blocked { $cell }
    [unblock] You unblocked { $cell }
   *[place] You placed a queen on { $cell }
}, leaving { $counted ->
    [yes] { $free ->
        [one] { $free } free cell
       *[other] { $free } free cells
    } and { $completions ->
        [one] { $completions } completion
       *[other] { $completions } completions
    }
   *[no] { $free ->
        [one] { $free } free cell
       *[other] { $free } free cells
    }
}.
play-refused-blocked = { CAPITAL($cell) } is blocked. Choose { play-key-tool-block } to open it again.
play-refused-taken = { CAPITAL($cell) } has a queen.
play-solved = { $n ->
    [one] { $n } queen
   *[other] { $n } queens
} on the board, and no two share a line.
play-clash = The queens on { $short_cell } and { $other_short_cell } attack each other along their { $line ->
    [column] column
    [diagonal] diagonal
    [anti-diagonal] anti-diagonal
   *[row] row
}.
play-dead-end = { CAPITAL($level) } needs a queen and has no free cell.
play-lost = The { $free ->
    [one] { $free } free cell
   *[other] { $free } free cells
} cannot complete this board.
play-hint-counted = Put a queen on { $cell }. That leaves { $completions ->
    [one] { $completions } completion
   *[other] { $completions } completions
}.
play-hint-uncounted = Put a queen on { $cell }. That leaves at least one completion.
play-hint-lost = No cell can save this position.
play-hint-undecided = The search found no completion in time, so it has no safe cell to offer.
play-hint-searching = Searching for a completion to take the hint from…

## Errors

play-error-size = Play takes boards from 1×1 to { $most }×{ $most }, not { $n }×{ $n }.
play-error-impossible-move = Move { $number }, { $given }, cannot be made on this board, so the game stops before it.
# 2,3 and the others are typed into links, and stay as they are.
play-error-not-a-move = Move { $number }, { $given }, is not a move such as 2,3 or -2,3 or 2,3-2,5 or x2,3, so the game stops before it.
