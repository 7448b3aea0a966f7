### Worksheets. A "sign" is an operation, such as + or ×.

# The heading of a pack that has no name.
sheet-title = Number paths
# The heading of the answer key. $title is the heading of the worksheets.
sheet-answers = Answers: { $title }
# Before the line for the pupil's name.
sheet-name = Name:
sheet-how-to-play =
    Start on the black tile, with its number. Step up, down, left or right onto a tile that you have not used.
    At each step, cross off one sign and use it with the number on that tile. End on the number to make.

## The top of a puzzle, where there is room for two or three words

# A puzzle that is already solved.
sheet-example = Example
sheet-make = Make { $target }
sheet-go-high = Go as high as you can

## The rules under a puzzle

sheet-use-all = Use every sign.
sheet-use-some = You need not use every sign.
sheet-whole = No fractions.
sheet-between = Stay from { $floor } to { $ceiling }.
sheet-floor = Never go below { $floor }.
sheet-ceiling = Never go above { $ceiling }.
sheet-start-again = You may step on the black tile once.
