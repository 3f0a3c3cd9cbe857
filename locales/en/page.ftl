### The page around the widget

## The header, and what several dialogs say

lessons = Lessons
teach = Teach
teach-tip = A ready unit, and tours of your own
share = Share
export = Export
present = Present
present-tip = Full screen, large type (F). Press ? for all keys
unit-link = A ready unit on backtracking
close = Close
title = Title
handout = Handout
worksheet = Worksheet
# The answers to a worksheet.
key = Key
variants = Variants
seed = Seed
automatic = automatic
saved = Saved { $name }.
file-too-large = { $name } is larger than the limit of { $most } bytes.
address-too-large = This is too large for the address, so no link can share it.
draft-not-stored = This browser could not store your draft, so a reload may lose it. Keep a copy of your own.
course-no-platform = No learning platform was found, so your marks are not being sent.
course-refused = The learning platform did not take your marks. Tell your teacher.

## Language

language = Language
language-by-model = model-translated
language-about-models = The translations were made by a language model, and no teacher has checked them. You can change any word.
language-own = your file
language-built-in = The words that came with this copy
language-own-words = Your own words, or another language
language-how = Download the messages, change or translate them in a text editor, and open your file here. It need hold only the messages that you change.
language-download = Download: { $name }
language-open = Open your file…
language-bring-back = Bring back the earlier { $name }
language-in-use = Your messages are in use.
language-left-out = These parts of your file are not used:
language-not-stored = This browser could not store your messages, so open the file again after a reload.

## Presenting

present-panes = Panes
present-panes-label = Panes on show
present-last-pane = One pane has to stay
present-laser = Laser
present-smaller = Smaller type
present-larger = Larger type
present-full-screen = Full screen
present-exit = Exit
present-blank = The screen is blank. Press any key to go on.

## The list of keys

keys = Keys
keys-of-lesson = This lesson
keys-of-run = The run
keys-of-pictures = Pictures
keys-of-page = The page
keys-of-presenting = While presenting
keys-play = Play or pause
keys-step = Step back or forward
keys-clicker = The same, from a clicker. In a guided tour, the previous or next stop
keys-ends = First or last step
keys-go-to = Go to a step by number
keys-speed = Slower or faster
keys-run = Run the program
keys-leave = In the editor, make Tab leave instead of indent
keys-tour = The previous or next stop of the guided tour
keys-reach = Reach a board, a tree or a chart
keys-point = Point at a cell or node
keys-choose = Choose it
keys-move = Move a queen, where she can be dragged
keys-present = Start or stop presenting
keys-present-clicker = Start presenting, from a clicker
keys-share = Share, with the QR code
keys-list = This list
keys-close = Close a dialog, or stop presenting
keys-blank = Blank the screen
keys-laser = Laser on or off
keys-type = Smaller or larger type
keys-pane = Show or hide: { $title }
keyboard-space = Space
keyboard-page-up = PgUp
keyboard-page-down = PgDn
keyboard-home = Home
keyboard-end = End
keyboard-enter = Enter
keyboard-escape = Esc
keyboard-tab = Tab
keyboard-shift = Shift
keyboard-arrow = arrow

## Share. $work is [board], [program] or [tour]. What stands between backticks is set as code.

share-link-step = Link to step { $step }
share-link-view = Link to this view
share-link = Link
share-copy-link = Copy link
share-link-too-large = { $work ->
    [program] The program
    [tour] The tour
   *[board] The board
} is too large for a link, which holds { $most } bytes.
share-holds-program = It holds the program, which runs only when the reader presses Run.
share-hidden-panes = The link still shows the panes that you hide while presenting.
share-without-messages = No link or iframe holds your own messages. The tag and the files do.
share-no-clipboard = This page may not use the clipboard. The text is selected: copy it from there.
share-qr = QR code of the link
share-qr-fill = Fill the screen
share-qr-back = Back to Share
share-qr-dense = A long link makes a fine code, which the back row may not be able to scan.
share-qr-too-long = This link is too long for a QR code: it has { $length } characters, and a code holds { $most }. { $work ->
    [program] Put the link on your course page, or share a smaller program.
    [tour] Put the link on your course page, or share a smaller tour.
   *[board] Put the link on your course page, or share a smaller board.
}
share-qr-no-link = This link is too long for a QR code: it has over { $length } characters, and a code holds { $most }. { $work ->
    [program] Put the program as a file on your course page, or share a smaller program.
    [tour] Put the tour as a file on your course page, or share a smaller tour.
   *[board] Put the board as a file on your course page, or share a smaller board.
}
share-site = Public address
share-site-set = The link, the code and the snippets now lead to this address.
share-site-invalid = That is not a web address. It should look like https://example.edu/queens/.
share-site-local-server = This link leads to a server on this computer, which a phone cannot open. If Queens Lab is also on a website, give its address. If not, hand out the offline copy.
share-site-local-file = This link leads to a file on this computer, which a phone cannot open. If Queens Lab is also on a website, give its address. If not, hand out the offline copy.
share-embed-view = Embed this view
share-form = Form of the snippet
share-form-script = Script and tag
share-form-frame = Iframe, for platforms that strip scripts
share-snippet = Snippet
share-copy-snippet = Copy snippet
share-snippet-too-large = { $work ->
    [program] The program
    [tour] The tour
   *[board] The board
} is too large for this snippet, which holds { $most } bytes.
share-paste = Paste it into the HTML of your page.
share-paste-with-parts = Paste it into the HTML of your page. Debug also loads the files `queens-lab-*.js`, which must be on the site too.
share-put-copy = Put the offline copy, `queens-lab.html`, beside your page.
share-put-copy-with-parts = Put the offline copy, `queens-lab.html`, beside your page. Include what Debug needs in it.
share-put-script = Put `queens-lab.js`, from the package's `dist` folder, beside your page.
share-put-script-with-parts = Put `queens-lab.js` and the files `queens-lab-*.js`, from the package's `dist` folder, beside your page.
share-settings = Panes and playback
share-autoplay = Play at once
offline = Offline
offline-note = Every lesson in one file that needs no network.
offline-download = Download for offline use
offline-with-parts = Include what Debug needs to run programs ({ $megabytes } MB more)
offline-loading = Loading Debug's files
offline-failed = Nothing was downloaded.

## Export

export-this-step = This step
export-range = A range of steps
export-no-range = A range of steps (there are none here)
export-about-svg = Sharp at any size, for print and the web.
export-about-png = For slides and documents.
export-about-tikz = To \input in LaTeX.
export-about-gif = An animation that loops.
export-about-handout = Pages to print, with a captioned picture for each step.
export-about-handout-tour = Pages to print, with a picture and the words of each stop of this tour.
export-about-worksheet = A blank board for each step, to fill in. Tours and Practice give worksheets with tasks.
export-about-worksheet-tour = The tasks, with no answers. Each variant has its own boards.
export-about-key = The answers to the worksheet that has the same settings.
export-about-jsonl = The trace, one event a line.
export-about-csv = The trace, for a spreadsheet.
export-picture-of = Picture of
export-whole-view = Whole view
export-colours = Colours
export-light = Light
export-dark = Dark
export-contrast = High contrast
export-scale = Scale
export-pace = Frames
export-frame-rate = { $rate } a second
# The label of a menu of step sizes, such as “placement”.
export-one-for-each = One for each
export-from = From step
export-to = To step
export-the-end = the end
export-your-title = your own
export-with-narration = With the narration
export-preview = Preview
export-pages = Pages to print
export-print = Print
export-download = Download
export-cancel = Cancel
export-cancelled = Cancelled.
export-cancelled-setting = Cancelled, because a setting changed.
export-cancelled-lesson = Cancelled, because the lesson changed.
export-stopped = The lesson has stopped. Reload the page.
export-no-canvas = This browser cannot make a picture of { $width }×{ $height } pixels.
export-too-large-here = This browser could not make so large a picture. Choose a smaller scale.

## Teach

unit-name-lecture = Lecture
unit-name-practice = Practice set
unit-name-mend = Mend the program
unit-edit = Edit a copy
unit-edit-label = Edit a copy: { $name }
teach-own = Your own tour
teach-help = Go to any step of any lesson, and press “Add this stop”. Then give it a caption or a question.
teach-add = Add this stop
teach-unfold = Edit the tour
teach-fold = To the lesson
teach-hints = Students may ask for hints
teach-copy = Start from the guided tour
teach-open = Open a file
teach-clear = Clear
teach-aside = An earlier tour was put aside.
teach-bring-back = Bring it back
teach-broken = Stop { $stop } is broken.
teach-not-stored = This browser could not store your tour, so a reload would lose it. Save it as a file.
teach-not-opened = Your stored tour was not opened.
stop-label = Stop { $stop }
stop-choose = Choose one
stop-up = Move up
stop-down = Move down
stop-remove = Remove
stop-caption = Caption
stop-caption-prompt = What should the class notice here?
stop-question = Your question
stop-question-prompt = Your question. Leave it empty for ours.
stop-preview = Preview
stop-take-view = Use this view
stop-take-view-tip = Give this stop the view on show
stop-answers = Type the answers, and mark the right one.
stop-answer = Answer { $place }
stop-answer-right = Answer { $place } is right
stop-remove-answer = Remove answer { $place }
stop-add-answer = Add an answer
hand-out = Hand out
hand-out-untitled = Queens tour
hand-out-link = Link to the tour
hand-out-embed = Embed the tour
hand-out-files = Files
hand-out-file = Tour file
hand-out-page = Offline page
hand-out-course = Course package (SCORM 1.2)
hand-out-marks = Marks are computed in the student's browser, so they suit practice and not exams.
hand-out-parts = The page and the package hold what Debug needs, which is { $megabytes } MB more.
hand-out-paper = Paper
hand-out-making = Making the file…
hand-out-loading = Loading Debug's files: { $percent }%
hand-out-failed = Nothing was saved.
