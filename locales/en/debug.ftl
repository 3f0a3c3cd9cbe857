### The lesson Debug

## Settings

debug-key-source = Program or log
debug-key-language = Language
debug-automatic = Automatic
debug-key-language-log = Log
debug-key-n = N
debug-key-size = Size on show
debug-key-variable = Variable
debug-key-tree = Style of the tree
debug-key-tree-boards = Boards
debug-key-tree-path = Current path
debug-key-tree-map = Map
debug-key-view = Under the verdict
debug-key-view-tree = The tree
debug-key-view-stack = Every call and variable
debug-key-view-printed = All that is printed

## The lesson, its walkthroughs and its guided tour

debug-walkthrough-one-diagonal = A diagonal is not tested
debug-walkthrough-not-lifted = A queen is never lifted
debug-walkthrough-stale-set = A set is never cleared
debug-walkthrough-same-board = The same board is stored
debug-walkthrough-short-loop = A loop ends one short
debug-walkthrough-index-error = An index out of range
debug-walkthrough-endless = A loop that never ends
debug-walkthrough-java-log = A fault in the log of a Java program
debug-walkthrough-right-python = A right solver in Python
debug-walkthrough-right-javascript = A right solver in JavaScript
debug-walkthrough-right-leetcode = A right LeetCode class
debug-tour-1 = A Java program has printed the row and column of each queen that it placed, from 0. That is enough to replay it.
debug-tour-2 = Its choices make a tree. So far it does as a right solver does, and turns back at a dead end.
debug-tour-3 = Here is the first step that no right solver would take. What comes after it is only the result.
debug-tour-4 = Much later the program prints a wrong board. That is all you would have seen without the replay.
debug-tour-5 = Python and JavaScript need no log. Your turn: which line of this program is wrong? Decide, then press Run.

## Step sizes and marks

debug-by-placement = placement
debug-by-cell = cell
# A line of the program, as everywhere in this file. A line of the board is a row or a column.
debug-by-line = line
debug-by-solution = solution
debug-mark-dead-ends = dead ends
debug-mark-solutions = solutions
debug-mark-fault = fault

## The program or its log

debug-your-program = Your program
debug-your-log = Your log
debug-placeholder-program = Type, paste or drop your N-queens program, just as you would run it.
# The word “queen” is what the program prints, and is not translated.
debug-placeholder-log =
    Paste what your program prints, such as
    queen 0 0
    queen 1 2
debug-run = Run
debug-stop = Stop
# This and the next are choices in the menu of N.
debug-sizes-several = Try several
debug-size-of-log = As in the log
debug-prints-title = The line to add
debug-prints-hint = just after a queen is placed
debug-copy = Copy
debug-copy-for = Copy for { $language }
# A choice in the menu Copy.
debug-for-language = For { $language }
debug-nothing-to-run = There is nothing to run. Type or paste a program first.
debug-program-too-long = The program has { $bytes } bytes, and the limit is { $most }.
debug-compiled-language = Java, C and C++ do not run here. Add the line that prints each queen, and paste what your program prints.
debug-log-no-placement = No line has just a row and a column, such as “queen 0 2”. Print one for each queen that is placed.
debug-log-too-long = The log has more than the limit of { $most } lines. Try a smaller N.
debug-log-off-board = Line { $line } has row { $y } and column { $x }, but those of the { $n }×{ $n } board go from { $first } to { $last }.

## Before there is a verdict

debug-guide-program = Find the line that is wrong
debug-guide-run = Press Run to see what this program does. You can change it, and run it as often as you like.
debug-guide-paste-program = Paste your N-queens solver as it is, in Python or JavaScript, and press Run.
debug-guide-replay = Its search is replayed on the board, and you are taken to its first wrong step.
debug-guide-privacy = It runs in your browser, and is sent nowhere. For Java, C or C++, choose the language “Log”.
debug-guide-log = Replay a program from its log
debug-guide-print = Make your program print a line for each queen that it places, and run it for a small N.
debug-guide-paste-log = Paste all that it prints in the box. It is replayed and judged at once.
debug-log-unreadable = Cannot read this log
debug-badge-unreadable = Cannot read this
debug-badge-loading = Loading
debug-badge-running = Running
debug-badge-reading = Reading
debug-badge-needs-log = Needs a log
debug-badge-ready = Ready
debug-waiting-python = Python is starting. The first time, that takes a while.
debug-waiting-program = The program is being run and watched.
debug-waiting-log = The log is being read.
debug-invite-log = Paste what your program prints, with a line for each queen that it places.
debug-invite-program = Type, paste or drop your solver in Python or JavaScript, or the log of one in any language.
debug-invite-example = This example has a bug. Press Run to find it, or paste your own solver in its place.
debug-invite-run = Press Run to watch this program search, and to have it judged.
debug-progress-variable = Following the chosen variable
debug-progress-log = Reading the log
debug-progress-python = Loading Python
debug-progress-starting = Starting the program
debug-progress-again = Running it again, for N = { $n }
debug-progress-lines = { $lines ->
    [one] Running: { $lines } line so far
   *[other] Running: { $lines } lines so far
}
debug-progress-judging = Judging the run

## The steps. A name from the program stands in backticks.

debug-badge-start = Start
debug-badge-end = End
debug-badge-searching = Searching
debug-badge-line = Line
debug-badge-call = Call
debug-badge-return = Return
debug-badge-print = Print
debug-badge-place = Place
debug-badge-refuse = Reject
debug-badge-backtrack = Backtrack
debug-badge-dead-end = Dead end
debug-badge-solution = Solution
debug-step-start = Nothing has happened yet. Play, or step forward, to watch the search.
debug-step-cut = The recording is full here, and the rest of the run is not shown.
debug-step-done = The run is over. It has placed { $queens ->
    [one] { $queens } queen
   *[other] { $queens } queens
}, and come to { $solutions ->
    [one] { $solutions } solution
   *[other] { $solutions } solutions
}.
debug-step-fast = So far it has placed { $queens ->
    [one] { $queens } queen
   *[other] { $queens } queens
}, and come to { $solutions ->
    [one] { $solutions } solution
   *[other] { $solutions } solutions
}.
debug-step-line = Line { $line } is about to run.
debug-step-call = Line { $line } calls `{ $call }`.
debug-step-called = `{ $call }` is called.
debug-step-called-unnamed = A function is called.
debug-step-return = `{ $function }` answers { $value } on line { $line }.
debug-step-return-unnamed = The call ends at line { $line }.
debug-step-unwind = An exception ends `{ $function }` at line { $line }.
debug-step-print = Line { $line } prints, and the output now ends with { $text }.
debug-step-print-empty = Line { $line } prints an empty line.
debug-step-print-log = Line { $line } of the log says { $text }.
debug-step-place = Line { $line } puts a queen on { $cell }.
debug-step-refuse = At line { $line } the program rejects { $cell }.
debug-step-backtrack = At line { $line } the program gives up the queen on { $cell }.
debug-step-dead-end = At line { $line } the program turns back, having added no queen to this board.
debug-step-solution = Line { $line } has filled the board. This is solution { $number }.

## The board

debug-cell-has-queen = { CAPITAL($cell) } has a queen.
debug-cell-is-empty = { CAPITAL($cell) } is empty.
debug-cell-taken = A queen stands on it.
debug-cell-safe = No queen attacks it.
debug-cell-attacked = { CAPITAL($queen) } attacks it { debug-along }.
# The direction of an attack, for debug-cell-attacked and debug-fault-attacked to bring in.
debug-along = { $along ->
    [row] along the row
    [column] along the column
    [diagonal] along the diagonal
    [anti-diagonal] along the anti-diagonal
   *[other] along the line
}
debug-footer-queens = { $queens ->
    [one] { $queens } queen
   *[other] { $queens } queens
}
debug-footer-unfollowed = The search is not followed.
debug-footer-reported = The board that is reported
debug-footer-last-solution = The last solution it came to
# This and the next are written on one cell, so they must be short.
debug-tag-lifted = lifted
debug-tag-still-here = still here

## The tree, the calls and the output

debug-tree-title = Its tree
debug-tree-label = The program's search tree
debug-tree-boards-hint = choose a board to go there
debug-tree-path-hint = a wedge counts its nodes
debug-tree-too-large = This run has too many nodes to draw as boards.
debug-map-title = Map of its tree
debug-map-hint = choose a branch to go there
debug-show-all = Show all
debug-show-less = Show less
debug-stack-title = Calls and variables
debug-stack-too-fast = They change too fast to show.
debug-stack-not-started = The program has not started.
# The part of a program that is in no function.
debug-stack-top-level = top level
debug-stack-outer-calls = { $calls ->
    [one] { $calls } outer call
   *[other] { $calls } outer calls
}
debug-stack-line = line { $line }
debug-variable-likeliest = The likeliest variable
debug-variable-of-function = { $name } of { $function }
debug-printed-title = Printed so far
debug-printed-hint = the last { $lines } lines

## The verdict

debug-correct = Correct
debug-wrong = Wrong
debug-undecided = No verdict
debug-correct-for = Correct for N = { $n }
debug-wrong-for = Wrong for N = { $n }
debug-undecided-for = No verdict for N = { $n }
debug-go-to-fault = Go to the fault
debug-suspect = Look at line { $line }.
# $others is a list of debug-other-suspect.
debug-suspects = Look at line { $line } first, then at { $others }.
debug-other-suspect = line { $line }
debug-smallest-failure = The smallest N found to fail is { $n }.
debug-advice-silent = But it prints nothing, so that was read from its variables. Print the result to see it.
debug-advice-curly-quotes = That line has curly quotes, as a phone types them. A program needs straight ones.
debug-advice-wide-sign = That line has the wide sign `{ $wide }`. A program needs `{ $narrow }`.

## A program that is right

debug-right-all = { $solutions ->
    [1] For N = { $n } it finds the only solution.
    [2] For N = { $n } it finds both solutions.
   *[other] For N = { $n } it finds all { $solutions } solutions.
}
debug-right-count = { $solutions ->
    [one] For N = { $n } it counts { $solutions } solution, which is right.
   *[other] For N = { $n } it counts { $solutions } solutions, which is right.
}
debug-right-first = For N = { $n } it gives one solution, and that board is right.
debug-right-some = { $solutions ->
    [one] For N = { $n } it picks out { $solutions } solution, and it is right.
   *[other] For N = { $n } it picks out { $solutions } solutions, and they are right.
}
debug-right-none = For N = { $n } it finds no solution, and there is none.

## A fault in the search

debug-fault-attacked = Line { $line } puts a queen on { $cell }, but { $queen } attacks it { debug-along }.
debug-fault-refused = No queen attacks { $cell }, but the program rejects it.
debug-fault-lifted-at-once = No queen attacks the one on { $cell }, but the program lifts her without going on.
debug-fault-untried = No queen attacks { $cell }, but the search turns back without trying it.
debug-fault-answer = `{ $function }` answered { $value } on line { $line }.
debug-fault-unanswered = No queen is ever placed. Line { $line } asks `{ $function }`, which ends without a `return` and so gives { $value }.
debug-fault-stale-mark = A queen stood on { $cell } earlier, and something may still be marked for her.
debug-fault-not-lifted = The search has given up the queen on { $cell }, but she is still on the board. Nothing lifts her.
debug-fault-lifted-too-soon = Line { $line } lifts the queen on { $cell }, but the search below her is not over.
debug-fault-level-missed = Line { $line } puts a queen on { $cell }, but { $level } has none yet, and the board is never full.
debug-fault-stops-early = The search stops with { $found } of the { $solutions } solutions found. It has not tried { $cell }, which is free.
debug-fault-off-board = Line { $line } goes on to { $index }, which is off the { $n }×{ $n } board, and the program reports boards with a queen there.
debug-fault-too-few-queens = The search takes this board for finished, but it has only { $queens } of its { $n } queens.
debug-fault-shared-rows = Line { $line } changes one row, but every row changes with it, because the rows are all the same list. Make each row anew.
debug-fault-shared-board = Line { $line } stores the board itself and not a copy, so the stored solution changes when the search goes on.
debug-fault-exception = Line { $line } raises { $name }.
# $message is in the words of Python or JavaScript.
debug-fault-exception-saying = Line { $line } raises { $name }: { $message }.
debug-fault-endless-calls = The calls go deeper and deeper without ever coming to a new board.
debug-fault-endless-loop = The program goes round and round from here, near line { $line }, and never comes to a new board.

## A fault in the result

debug-search-is-right = The search is right.
debug-result-queens = { $queens ->
    [one] The program reports a board with { $queens } queen, and a solution has { $n }.
   *[other] The program reports a board with { $queens } queens, and a solution has { $n }.
}
# $first and $second are short names, such as “(2,3)” or “b3”.
debug-result-clash = The program reports a board on which the queens on { $first } and { $second } attack each other.
debug-result-damaged = What line { $line } prints is not a whole { $n }×{ $n } board.
debug-result-none = The program reports no solution, but N = { $n } has { $solutions }.
debug-result-too-few = The program reports only { $reported } of the { $solutions } solutions.
debug-result-repeated = { $solutions ->
    [1] The program reports the same solution { $reported } times.
   *[other] The program reports { $reported } boards, but only { $solutions } different ones.
}
debug-result-miscounted = { $said ->
    [one] The program counts { $said } solution, but N = { $n } has { $solutions }.
   *[other] The program counts { $said } solutions, but N = { $n } has { $solutions }.
}

## Why there is no verdict

# $message is in the words of Python or JavaScript, here and in the next.
debug-syntax = The program cannot be read: { $message }.
debug-syntax-on-line = Line { $line } cannot be read: { $message }.
debug-too-nested = The program cannot be read: it is nested too deeply.
debug-missing = Line { $line } needs `{ $name }`, which is not here. A program has its language's standard library, but no other module, no file and no window.
debug-needs-input = Line { $line } asks for more than N, which is all that a program is given here. Write the other values into the program.
debug-old-python = Line { $line } uses `{ $name }`, which is Python 2. Programs run in Python 3 here.
debug-stopped = The program was stopped before it had finished. What it did until then can be watched.
debug-nothing-seen = The program has ended, and no search and no result could be found in it. Call your solver and print what it finds.
debug-unread-output = No board or count could be read in what the program prints, so its result is not graded.
debug-unlucky = The program searches at random, and this time it has found no solution. That alone does not make it wrong.
debug-too-many-solutions = This board has too many solutions to compare the program's with. Try a smaller N.
debug-untested-boards = The log fills whole boards with no test on the way, and does not show which are accepted. Print the solutions too.
debug-limit-time = The program was stopped after { $seconds } seconds.
debug-limit-output = The program was stopped when it had printed { $characters } characters.
debug-limit-depth = The program was stopped when its calls were { $depth } deep.
debug-limit-memory = The program was stopped when it needed more than { $megabytes } MB.
debug-limit-advice = What was recorded can be watched. Try a smaller N.

## Why a run could not be made. The words of a Content Security Policy, such as script-src and blob:, are not translated.

debug-file-missing = The file { $url } could not be loaded. Put it there, or name its folder in the attribute "assets".
debug-file-forbidden = This page's Content Security Policy forbids { $url }. Allow that file in its { $directive }.
debug-no-frame = The sandbox's frame did not start. If this page has a Content Security Policy, its script-src needs 'unsafe-inline' or the nonce of Queens Lab's script, and it must not require Trusted Types.
debug-no-worker = The sandbox could not start a worker. This page's Content Security Policy needs blob: in its worker-src.
debug-no-script = The sandbox could not load a script. This page's Content Security Policy needs blob: in its script-src.
# The language is Python or JavaScript, and $cause is in the browser's words.
debug-no-start = The language could not start: { $cause }
debug-slow-start = The language did not start within two minutes.
debug-crashed = The interpreter broke down while the program ran. The next run starts it afresh.
debug-no-recording = The sandbox sent something that is no recording, so the program was stopped.
debug-disturbed = The program has disturbed its own recording.
debug-runner-raised = The run failed with { $name }. Try it again.

## How the program searches

debug-style-unseen = No variable shows queens being placed one by one, as with bit masks or a local search. Only the output is graded.
debug-style-none-seen = No variable ever shows a queen: either none is placed, or the board is kept in bit masks.
debug-style-whole-boards = It fills whole boards, and only then tests them.
debug-style-tests-before = It goes { level } by { level }, and tests a cell before it places a queen.
debug-style-tests-after = It goes { level } by { level }, and places a queen before it tests her.
debug-style-own-order = It tries the cells in an order of its own.
debug-style-first = It stops at its first solution.
debug-style-half = It searches one half of the board, since the other half is its mirror image.
debug-style-cut = Only the start of its search is shown: at most { $lines } lines and { $placements } placements.
debug-style-same-work = { $queens ->
    [one] It places { $queens } queen, as many as our own search does.
   *[other] It places { $queens } queens, as many as our own search does.
}
debug-style-other-work = { $queens ->
    [one] It places { $queens } queen, where our own search places { $ours }.
   *[other] It places { $queens } queens, where our own search places { $ours }.
}

## How the variable $name is read. Rows and columns are counted from $first, which is 0 or 1.

debug-reading-grid = `{ $name }` is read as a grid in which { $value } is a queen, counted from { $first }.
debug-reading-grid-positive = `{ $name }` is read as a grid in which a number above 0 is a queen, counted from { $first }.
debug-reading-pairs = `{ $name }` is read as the queens' rows and columns, counted from { $first }.
debug-reading-each-call = `{ $name }` is read in each call that is under way, as the { entry } of its queen, counted from { $first }.
debug-reading-vector = `{ $name }` is read as each { level }'s { entry }, counted from { $first }.
debug-reading-reversed = It grows at its front.
debug-reading-written = The entries after the one last set do not count.
debug-reading-before = Only the entries before `{ $bound }` count.
debug-pane-verdict = Verdict
