### The controls, errors and exercises that every lesson has

## Settings

key-v = Link format
key-lesson = Lesson
key-step = Step
key-from = From step
key-to = To step
key-speed = Speed
key-by = Step by
key-autoplay = Play at once
key-loop = Loop
key-panes = Panes
key-tour = Tour stop
key-labels = Label the queens Q1, Q2, …
key-theme = Theme
key-theme-auto = Automatic
key-theme-light = Light
key-theme-dark = Dark
key-theme-projector = Projector
key-notation = Notation
key-notation-one = Count from 1
key-notation-zero = Count from 0
key-notation-chess = Chess squares
key-lang = Language
key-hints = Hints
key-stops = Tour
key-answers = Answers
key-variant = Variant
key-reply = Reply
key-guess = Your answer
key-hint = Hint
key-explore = Explore
key-seed = Seed
key-axis = Axis
key-axis-rows = Row by row
key-axis-columns = Column by column
key-code = Language
key-code-pseudocode = Pseudocode
key-board = Board

## The settings of a question, as its author sees them

question-ask = Question
question-ask-next = What happens next?
question-ask-attacked = Mark the attacked cells of a row
question-ask-mover = Which queen moves after this dead end?
question-ask-complete = Complete this board
question-ask-clash = Find the clash
question-ask-cover = Cover the board
question-ask-number = A number that the run gives
question-ask-choice = A choice among your answers
question-ask-mend = Mend this program
question-ask-search = Carry out the search by hand
question-line = Row or column
question-counter = Count the
question-k = Queens
question-answer = Right answer
question-why = Reason, shown after the answer
question-vary = A new board for each student

## Speeds, parts of the screen, and errors

speed-most = Top speed
speed-half = 1 step in 2 s
speed-rate = { $rate ->
    [one] { $rate } step/s
   *[other] { $rate } steps/s
}
part-board = Board
part-options = Options
part-narration = Narration
# The buttons that play and step.
part-transport = Transport

error-too-many-keys = There are more keys than the limit of { $most }.
error-later-link = This link is in format { $later }, from a later Queens Lab. This copy reads format { $known }: open the link in a newer one.
error-no-such-pane = panes has no { $given }. { $lesson } has { $known }.
error-not-whole = { $key } must be a whole number from { $least } to { $most }, not { $given }.
error-not-speed = { $key } must be from { $least } to { $most } steps a second, or max, not { $given }.
error-not-allowed = { $key } must be { $allowed }, not { $given }.
error-past-the-end = { $key } must be from 0 to { $last } in this run, not { $given }.
# “from” and “to” are the names of keys.
error-backward-range = from ({ $from }) must not be after to ({ $to }).
error-no-such-command = That control belongs to a view that is no longer open.
error-no-program = This lesson has no program to run. Only Debug has one.
error-needs-variant = This run is drawn at random, so it needs the key variant.
error-broken-stop = Stop { $place } of this tour is broken.
error-too-long = { $name } is { $bytes } bytes long, and the limit is { $most }.
error-text-too-long = { $label } is longer than the limit of { $most } bytes.
error-file-unreadable = { $name } cannot be read: { $reason }
error-no-clipboard = This page is not allowed to use the clipboard. Download the text instead.

## What can be wrong with a tour

tour-too-large = This tour is larger than the limit of { $most } bytes.
tour-too-many-stops = This tour has { $stops } stops, and the limit is { $most }.
tour-not-json = This tour cannot be read: it stops being JSON at line { $line }, column { $column }.
tour-not-a-tour = This is no tour: a tour's file has “queens-tour”: 1 and a list of “stops”.
tour-later-format = This tour is in format { $later }, from a later Queens Lab. This copy reads format { $known }: open it in a newer one.
tour-damaged = The tour in this link is damaged. The link may have been cut short when it was copied.
tour-title-too-long = The tour's title is longer than the limit of { $most } characters.
tour-malformed = A stop must be an object whose values are texts, numbers, true or false.
tour-unknown-element = A stop is a <queens-stop> or a <queens-question>, not { $name }.
tour-unknown-key = No lesson and no question has the key { $name }.
tour-foreign-key = The lesson { $lesson } has no key { $name }.
tour-no-ask = A question needs the key ask, which says its kind, or answers to choose from.
tour-text-too-long = Its text or its reason is longer than the limit of { $most } characters.
tour-choices = A choice needs from { $least } to { $most } answers, each of 1 to { $letters } characters.
tour-no-right-choice = Exactly one of its answers must be marked as the right one.
tour-no-program = Only a program in the lesson Debug can be mended.
tour-no-run = This view has no steps, so there is nothing to count.
tour-run-too-long = This run is too long to ask about. Choose a smaller board or an earlier step.
tour-nothing-to-vary = This lesson cannot take a new board. Ask in Backtrack or Play.

## The stops of a tour that is being made

outline-view = { $lesson }, step { $step }
outline-no-question = None: only a caption
# These follow question-counter.
outline-count-place = queens placed
outline-count-reject = cells rejected
outline-count-dead-end = dead ends
outline-count-backtrack = queens lifted
outline-count-solution = solutions
outline-count-steps = steps

## Answering a question

exercise-mend = This program has a fault. Find it, and mend it.
exercise-hint = Hint
exercise-check = Check
exercise-model = Model answer
exercise-explore = Explore it
exercise-another = Another board
exercise-again = Start again
exercise-practice = Practice
exercise-answers = Answers
exercise-rules = Rules
exercise-attack-rule = A queen attacks along her row, her column and both diagonals.
exercise-blocked-rule = No queen may stand on a blocked cell, but attacks pass through it.
exercise-moves-right = { $right } of { $taken } moves right
exercise-mistake-board = The board at your first mistake
exercise-mistake-title = Your first mistake: move { $turn }
exercise-reason = The author's reason
exercise-choice-right = ✓ right
exercise-choice-yours = ✕ yours
exercise-choice-chosen = chosen
exercise-preparing-badge = Question
exercise-preparing = The question is being prepared.
exercise-broken-badge = Broken
exercise-broken = This question cannot be asked, so it does not count.
exercise-right-badge = ✓ Right
exercise-wrong-badge = ✕ Not quite
exercise-score-badge = { $right } of { $taken }
exercise-you-answered = You answered { $given }.
exercise-stray-badge = Not played
exercise-early-badge = No answer yet
exercise-move-right = Move { $turn } was right.
exercise-what-next = What comes next?
exercise-turn-badge = Your turn
