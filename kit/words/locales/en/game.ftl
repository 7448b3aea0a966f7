### The published games, and the play screen that the studio shares with them

## The play screen

board = Board
value = Value
target = Target
hand = The operation for the next move
left = { $count } left
undo = Undo
restart = Restart
clue = Clue
hint = Hint
end = Stop here
next = Next level
retry = Try again
details = Stars and moves
close = Close
stars = Stars
earned = Earned
not-earned = Not earned
no-stars = This level has none.
hint-price =
    { $count ->
        [one] Costs { $count } star
       *[other] Costs { $count } stars
    }
hints-taken =
    { $count ->
        [one] { $count } hint taken
       *[other] { $count } hints taken
    }
moves = Moves
no-moves = None yet.
how = How to play
rule = Each move spends an operation on a tile that you have not used.
controls = Choose an operation by its button or key, or tap your tile for the next one. Drag from your tile to trace a path, and drag back to undo. Taps, swipes and the arrow keys move too.
hole = hole
start = start
route = used
here = you are here
exit = open to you
hinted = the hint
marked = marked by the clue
crossed = crossed out
# What a clue draws, for a screen reader. $tiles is a list of tile-at.
tiles-marked = Marked on the board: { $tiles }.
tiles-crossed = Crossed out: { $tiles }.
tile-at = { $tile } in row { $row }, column { $column }

## The screens around it

description = A puzzle of numbers.
needs-javascript = This game needs JavaScript.
cannot-run = This browser cannot run the game. ({ $error })
by = by { $author }
tagline = Step, add, multiply. Land on the target.
play = Play
carry-on = Continue
levels = Levels
level = Level { $number }
daily = Daily
daily-of = Daily, { $date }
daily-about = One new puzzle a day
archive = Past dailies
streak =
    { $count ->
        [one] { $count }-day streak
       *[other] { $count }-day streak
    }
best-streak =
    { $count ->
        [one] Your best: { $count } day
       *[other] Your best: { $count } days
    }
no-streak = No streak yet
streak-rule = Solve each daily on its own day to keep a streak going.
come-back = Come back tomorrow to keep it going.
# A day of the archive, for a screen reader.
won-on-time =
    { $count ->
        [one] solved on the day, { $count } star
       *[other] solved on the day, { $count } stars
    }
won-late =
    { $count ->
        [one] solved later, { $count } star
       *[other] solved later, { $count } stars
    }
introduction-number = Chapter { $number } of { $count }
milestone-chapter = Chapter complete: { $name }
milestone-next = Next up: { $name }
# The mark on a chapter whose levels are all finished.
completed = Complete
endless = Endless
endless-level = Endless { $number }
endless-about = It adapts to you
making = Making a puzzle…
more = More
skip = Skip
back = Back
home = Home
options = Options
sound = Sound
vibration = Vibration
theme = Dark theme
star-count =
    { $stars ->
        [one] { $earned } of { $stars } star
       *[other] { $earned } of { $stars } stars
    }
locked = Locked
unlock =
    { $stars ->
        [one] Opens at { $stars } star
       *[other] Opens at { $stars } stars
    }
started = Under way
progress = Progress
saved-here = It is saved in this browser only. Export it to keep a copy, or to play elsewhere.
not-saved = This browser is not saving your progress.
saved-until-closed = On this site, this browser forgets your progress when it closes.
saved-for-a-week = This browser may delete your progress after seven days away.
damaged = A saved game could not be read, and has been set aside.
earlier-save = This browser has progress from “{ $game }” that may belong here.
dismiss = Dismiss
export = Export
export-file = Save a file
export-text = Your progress as text
download-started = If no file arrives, copy the text instead.
copy = Copy the text
copy-selected = The text is selected. Copy it, and keep it somewhere.
import = Import
import-file = Open a file
import-text = Use this text
paste = Paste exported text here
imported = Imported. Nothing that you had is lost.
import-unreadable = That is not progress that this game can read. Nothing has changed.
import-foreign = That progress is from another game. Nothing has changed.
restore = Go back to the cave set aside on { $date }
all-done = You have finished every level!
easy = Easy
medium = Medium
hard = Hard
expert = Expert
# It may show $value.
perfect = Perfect!
# It may show $value.
solved = Solved!
scored = You scored { $value }
next-star = For another star: { $goal }
no-hints = No hints
again = Play again
share = Share
copied = Copied
copy-this = Copy this to share it
lesson = How to play

## The lessons. Each may show the $value, the $target, and the $op to choose.

lesson-move = You are the { $value }. Drag across your neighbours to add them, and end on { $target }.
lesson-onward = That makes { $value }. A tile is used only once. Now reach { $target }.
lesson-choose = Each move spends one operation. Choose { $op } below, then move.
lesson-step = Now move right.
lesson-last = That makes { $value }. The last operation is chosen for you.
lesson-missed = That is not the way to { $target }. Drag back or press Undo. It costs nothing.
lesson-won = That’s it!
lesson-done = You’re ready. If you get stuck there are hints, but they can cost stars.
