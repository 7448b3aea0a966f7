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
hint-taken = 1 hint taken
hints-taken =
    { $count ->
        [one] 1 hint taken
       *[other] { $count } hints taken
    }
moves = Moves
no-moves = None yet.
how = How to play
rule = Each move spends an operation on a tile that you have not used.
controls = Choose an operation by its key or button. Then move with the arrow keys, a click or a swipe.
hole = hole
start = start
route = used
here = you are here
exit = open to you
hinted = the hint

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
endless = Endless
endless-level = Endless { $number }
endless-about = It adapts to you
making = Making a puzzle…
more = More
skip = Skip
back = Back
home = Home
theme = Switch between light and dark
star-count =
    { $stars ->
        [one] { $earned } of 1 star
       *[other] { $earned } of { $stars } stars
    }
locked = Locked
unlock =
    { $stars ->
        [one] Opens at 1 star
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

lesson-move = You are the { $value }. Swipe or tap to add a neighbour, and end on { $target }.
lesson-onward = That makes { $value }. A tile is used only once. Now reach { $target }.
lesson-choose = Each move spends one operation. Choose { $op } below, then move.
lesson-step = Now move right.
lesson-last = That makes { $value }. The last operation is chosen for you.
lesson-missed = That is not the way to { $target }. Undo costs nothing: try another.
lesson-won = That’s it!
lesson-done = You’re ready. If you get stuck there are hints, but they can cost stars.
