### The game in a terminal. The keys' letters are fixed: translate only what they do.

## The keys. The longest line that fits is shown.

terminal-keys-long = arrows move · + - * / or Tab choose · u undo · h hint · c clue · r restart · n next · q quit
# At most 80 letters.
terminal-keys = arrows move · Tab op · u undo · h hint · c clue · r restart · n next · q quit
terminal-keys-short = Tab op u undo h hint q quit
# At most 20 letters.
terminal-keys-shortest = h hint q quit

## Around the board

terminal-too-small = Needs { $width }×{ $height }. q quits.
terminal-level = Level { $number } of { $count }
terminal-band =
    { $band ->
        [easy] easy
        [medium] medium
        [hard] hard
       *[expert] expert
    }
terminal-hints = hints: { $count }
# Each of these three labels a number.
terminal-value = Value
terminal-target = Target
terminal-stars-at = Stars at

## Under the board. $stars is a row such as ★★☆.

terminal-thinking = Looking for a hint…
terminal-more = { $clue } (c: more)
# A hint in a narrow window. $move is a sign and an arrow.
terminal-undo-then = Undo { $count }, then { $move }
terminal-stop = e: stop
terminal-may-end = e: end here { $stars }
terminal-won = Won! { $stars }
terminal-ended = Finished. { $stars }
terminal-next = Enter: next level
terminal-quit = q: quit
terminal-stuck = No moves left. u: undo  r: restart

## On leaving

terminal-farewell = Levels finished: { $finished }. Stars: { $stars }.
terminal-carry-on = Carry on with --level { $number }.

## What the brackets round a tile mean

terminal-legend-player = you
terminal-legend-used = on the route
terminal-legend-marked = look here
terminal-legend-crossed = ruled out

## In place of the clues of `explain`, or of a walkthrough

terminal-already-won = the game is won
terminal-impossible = impossible: this level cannot be won
terminal-impossible-from-start = impossible: this level cannot be won, even from its start
terminal-unknown = unknown: the search ended before it could tell
