### The widget around a lesson

## Where it cannot run. These two are read before any file of yours, so only those that ship are ever shown.

failure-too-old = Queens Lab needs a browser with WebAssembly SIMD: Chrome 111, Firefox 121, Safari 16.4 or later.
failure-forbidden = This page's Content Security Policy forbids WebAssembly. Add 'wasm-unsafe-eval' to its script-src to run Queens Lab.

## Faults, problems and Undo

fault = Queens Lab met a fault of its own and stopped this widget.
fault-details = Details of the fault
fault-retry = Start again
fault-copy = Copy details
fault-no-clipboard = This page may not use the clipboard. Copy the selected text instead.
copied = Copied
problem = Problem
dismiss = Dismiss
messages-left-out = Some of the author's messages are left out.
messages-more = { $more ->
    [one] There is one more mistake.
   *[other] There are { $more } more mistakes.
}
undo = Undo
redo = Redo
offer-undo = Your earlier work was put aside.
offer-redo = Your later work was put aside.
offer-hide = Hide this offer

## The toolbar. A message that ends in -short is for a phone.

widget-label = Queens Lab: { $lesson }
walkthrough = Walkthrough
walkthroughs = Walkthroughs
walkthrough-chosen = Walkthrough: { $name }
more-options = More options
more-options-short = More
field-decrease = Decrease { $label }
field-increase = Increase { $label }

## Pictures

zoom-reset = Reset view
zoom-out = Zoom out
zoom-in = Zoom in
picture-keys = { $picture }. Arrow keys move, Enter chooses.
tree-keys = Arrow keys move, Enter chooses, plus and minus zoom.

## Playing and stepping

transport-label = Playback
transport-start = Start
transport-back = Back
transport-play = Play
transport-pause = Pause
transport-forward = Forward
transport-end = End
transport-pace = Speed and step size
transport-speed = Speed
transport-size = Step by
# $size is one of a lesson's step sizes, such as “placement”.
transport-step-by = Step by { $size }
transport-timeline = Timeline
transport-marks = Where the run meets { $kinds }
transport-place = Step { $step } of { $total }
transport-place-open = Step { $step } of at least { $total }
transport-go-to = Go to step
# These stand before and after the field that holds the number of the step.
transport-step = Step
transport-total = of { $total }
transport-total-open = of { $total } so far
transport-stop-seeking = Stop seeking
transport-stop-counting = Stop counting
transport-count = Count further

## Tours

tour-start = Guided tour
tour-start-short = Tour
tour-resume = Resume the tour
tour-resume-short = Resume
tour-retake = Take again
tour-place = Tour { $stop } of { $stops }
tour-this-stop = Back to this stop
tour-previous = Previous stop
tour-previous-short = Previous
tour-next = Next stop
tour-next-short = Next
tour-skip = Skip
tour-finish = Finish
tour-leave = Leave the tour
tour-authors = In the author’s words
tour-right = ✓ Right
tour-wrong = ✕ Not quite
tour-score = Score { $score } of { $max }
tour-scored = You scored { $score } of { $max }.
tour-still-open = { $open ->
    [one] One question is still open.
   *[other] { $open } questions are still open.
}

## Text boxes and the editor of programs

to-editor = Type or paste
editor-open = Open a file…
editor-clear = Clear
editor-drop = or drop a file here
editor-too-long =
    { $size } characters were read, which is too many to show.
    Type or paste to replace them.
source-loading = The editor is loading. You can type already.
source-plain = This is a plain text box, since the editor could not be loaded.
source-current = Line { $line } is the current line.
source-suspect = Suspect { $rank } is line { $line }.
source-suspect-mark = Suspect { $rank }
source-run-key = { $modifier }+Enter runs.
keyboard-control = Ctrl
source-tab-key = Tab indents. To leave, press Esc and then Tab.
