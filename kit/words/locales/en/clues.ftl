### Clues and walkthroughs. Each says one true thing, so translate them exactly, and keep each under about 25 words.
### A move such as "× 9" and a sum such as "3 + 4 = 7" come ready made.

## Where any move may be the last, reasoning is about the shortest win.

clue-shortest =
    { $count ->
        [one] The shortest win takes { $count } more move.
       *[other] The shortest win takes { $count } more moves.
    }
# $clue is one of the nudges or reasons below.
clue-for-shortest = For the shortest win: { $clue }

## A lost position. $value is the number after the first wrong move.

# $why is one of the sentences below.
clue-undo =
    { $count ->
        [one] Take back { $count } move. { $why }
       *[other] Take back { $count } moves. { $why }
    }
clue-lost = From { $value }, no route reaches { $target }.
# $ops lists the operations that are left: "+, × and ×".
clue-lost-with = From { $value }, you cannot reach { $target } with { $ops }.
clue-lost-spent = You finish on { $value }, and the target is { $target }.
clue-lost-early = You reach { $target } too soon: you must spend every operation.
clue-lost-path = After { $value }, no path is long enough.
clue-lost-high = From { $value }, the moves left cannot get down to { $target }.
clue-lost-low = From { $value }, the moves left cannot get up to { $target }.
clue-lost-even = From { $value }, the moves left cannot end on an even number.
clue-lost-odd = From { $value }, the moves left cannot end on an odd number.
clue-lost-fraction = The moves left cannot make { $value } whole again.
clue-lost-products = Only × is left, and { $target } is not a multiple of { $value }.
clue-lost-factor = To get from { $value } to { $target }, you need a factor of { $factor }, which no tile in reach has.

## Nudges. The marked tiles are those that the move can enter.

clue-length =
    { $count ->
        [one] You can win in { $count } more move.
       *[other] You can win in { $count } more moves.
    }
clue-one-move = One move wins. Try each marked tile on { $value }.
clue-forward = Work forwards from { $value }. Which moves keep { $target } within reach?
clue-forward-rules = Work forwards from { $value }. Which moves do the rules forbid?
clue-forward-parity = Work forwards from { $value }. Watch which numbers are odd and which are even.
clue-back = Work backwards from { $value }. The move that makes it enters a marked tile.
clue-back-factors = Work backwards from { $value }. Which of the marked tiles divide it?
clue-back-multiples = Work backwards from { $value }. Add or subtract a marked tile, and look for a multiple of its neighbour.
clue-back-size = Work backwards from { $value }. How high, or how low, can you be one move earlier?
clue-back-parity = Work backwards from { $value }. Watch which numbers are odd and which are even.
clue-back-meeting = Work backwards from { $value }. Which move from where you stand gets you one move away from it?

## Reasons when working backwards from $target, which the move must make. The earlier moves begin at $start.
## $moves lists what is ruled out: "× 8", "× 2, 4, 6 or 8", or whole operations, as "+ or −". $count counts those moves.
## If there is just one, $tile is its tile and $value is the number that it needs before it.

clue-not-multiple =
    { $count ->
        [1] Not { $moves }: { $target } is not a multiple of { $tile }.
       *[other] Not { $moves }: { $target } is not a multiple of any of those tiles.
    }
clue-no-tile-divides = Not { $moves }: no tile that this move can enter divides { $target }.
clue-needs-fraction = Not { $moves }: that needs a fraction, which the earlier moves cannot make.
clue-needs-multiple =
    { $count ->
        [1] Not { $moves }: that needs { $value }, but multiplying alone gives a multiple of { $start }.
       *[other] Not { $moves }: only × would be left, which gives a multiple of { $start }.
    }
clue-at-most =
    { $count ->
        [1] Not { $moves }: that needs { $value }, but the earlier moves make { $limit } at most.
       *[other] Not { $moves }: the earlier moves would make { $limit } at most, which is too little.
    }
clue-at-least =
    { $count ->
        [1] Not { $moves }: that needs { $value }, but the earlier moves make { $limit } at least.
       *[other] Not { $moves }: the earlier moves would make { $limit } at least, which is too much.
    }
clue-needs-more = Not { $moves }: the earlier moves cannot get high enough.
clue-needs-less = Not { $moves }: the earlier moves cannot get low enough.
clue-needs-odd = Not { $moves }: that needs an odd number, which the earlier moves cannot make.
clue-needs-even = Not { $moves }: that needs an even number, which the earlier moves cannot make.
clue-needs-negative = Not { $moves }: that needs a negative number, which the earlier moves cannot make.
clue-needs-positive = Not { $moves }: that needs a positive number, which the earlier moves cannot make.
clue-from-below = Not { $moves }: you would have to come from below { $limit }.
clue-from-above = Not { $moves }: you would have to come from above { $limit }.
clue-no-legal-way-there = Not { $moves }: the earlier moves cannot make what that needs within the rules.
clue-no-first-move =
    { $count ->
        [1] Not { $moves }: that needs { $value }, which no move from { $start } makes with the operations left.
       *[other] Not { $moves }: no move from { $start } makes what that needs with the operations left.
    }
clue-no-divisor =
    { $count ->
        [1] Not { $moves }: that needs { $value }. Only × can make it, and no tile leading there divides it.
       *[other] Not { $moves }: that needs a product, and no tile leading there divides it.
    }
clue-opening-at-most = Not { $moves }: after any move from { $start }, the earlier moves make { $limit } at most.
clue-opening = Not { $moves }: after any move from { $start }, the earlier moves cannot get high enough.
clue-last-digit = Not { $moves }: the earlier moves cannot make a number with the right last digit.

## Reasons when working forwards to $target. If $count is 1, $value is what the move gives.

clue-gives-fraction = Not { $moves }: that gives a fraction.
clue-goes-below = Not { $moves }: that goes below { $limit }.
clue-goes-above = Not { $moves }: that goes above { $limit }.
clue-stays-fraction = Not { $moves }: that gives a fraction, which later moves cannot make whole.
clue-no-factor = Not { $moves }: only × is left then, and the result does not divide { $target }.
clue-overshoots = Not { $moves }: the later moves cannot get down to { $target }.
clue-falls-short = Not { $moves }: the later moves cannot get up to { $target }.
clue-save-product = Not { $moves }: that spends a ×, and the rest cannot get up to { $target }.
clue-never-odd = Not { $moves }: the later moves cannot end on an odd number.
clue-never-even = Not { $moves }: the later moves cannot end on an even number.
clue-stays-negative = Not { $moves }: the result is below zero, and the later moves keep it there.
clue-stays-positive = Not { $moves }: the result is above zero, and the later moves keep it there.
clue-no-legal-way-on = Not { $moves }: the later moves cannot reach { $target } within the rules.
clue-out-of-reach = Not { $moves }: the later moves cannot reach { $target }.
clue-no-last-move =
    { $count ->
        [1] Not { $moves }: that gives { $value }, and no last move turns it into { $target }.
       *[other] Not { $moves }: no last move turns the result into { $target }.
    }

## Reasons from either end, when the other moves all multiply or divide.

clue-missing-factor =
    { $count ->
        [1] Not { $moves }: the other moves would need a factor of { $factor }, which no tile in reach has.
       *[other] Not { $moves }: the other moves would need a factor that no nearby tile has.
    }
clue-uncancelled-factor =
    { $count ->
        [1] Not { $moves }: ÷ would have to cancel a factor of { $factor }, which no tile in reach has.
       *[other] Not { $moves }: ÷ would have to cancel a factor that no nearby tile has.
    }

## What is left, and the moves of the win

clue-made-by = The move that makes { $value } is { $moves }.
clue-next-is = The next move is { $moves }.
clue-last = Finish with { $move }, so make { $before } before it.
clue-before-that = Make { $after } with { $move }, so make { $before } before it.
clue-move =
    { $direction ->
        [up] Go up: { $sum }.
        [down] Go down: { $sum }.
        [left] Go left: { $sum }.
       *[right] Go right: { $sum }.
    }

## A walkthrough's beginning

clue-given = The level is too large to reason out from its start. Begin with { $sums }.
clue-about-shortest =
    { $count ->
        [one] This is about the shortest win, which takes { $count } move.
       *[other] This is about the shortest win, which takes { $count } moves.
    }
# $idea is one of the sentences below.
clue-idea =
    { $end ->
        [start] { $idea } Work forwards from { $value }.
       *[target] { $idea } Work backwards from { $value }.
    }
clue-idea-none = No one idea stands out, so try each move in turn.
clue-idea-factors = The key is factors: a product of whole numbers is a multiple of each of them.
clue-idea-size = The key is size: keep asking how high, or how low, the other moves can get.
clue-idea-parity = The key is odd and even: adding or subtracting an even tile never changes which you have.
clue-idea-sign = The key is the sign: keep asking on which side of zero the other moves can end.
clue-idea-shape = The key is the board's shape: only some tiles lie on a path of the right length.
clue-idea-rules = The key is the rules: they forbid many of the moves.
clue-idea-meeting = The key is to meet in the middle: one move from the other end gives only a few numbers.
clue-idea-multiples = The key is multiples: a large number comes from ×, so a tile on the way must divide it.
clue-idea-primes = The key is prime factors: × and ÷ bring or cancel only the primes in their tiles.
clue-idea-opening = The key is the first move: it gives little, which limits how high the rest can get.
clue-idea-digits = The key is the last digit: these tiles can make only a few different ones.

## A walkthrough's stages, each of which also has some of the reasons above

# $number counts from the first move. $tiles is a list of numbers.
clue-path = On a path of the right length, move { $number } can enter only { $tiles }.
clue-cases = The move is { $moves }.
clue-leaves = That leaves { $moves }.
clue-checks-leave = More checks like these leave { $moves }.
clue-many-cases =
    { $count ->
        [one] There is { $count } move to try.
       *[other] There are { $count } moves to try.
    }
# $values lists the numbers that $moves need. The same reasoning, taken on from those, fails within $steps moves.
clue-dead-end-back =
    { $steps ->
        [one] With { $moves } you need { $values }, and no earlier move fits.
       *[other] With { $moves } you need { $values }, which fails within { $steps } steps.
    }
clue-dead-end-forward =
    { $steps ->
        [one] With { $moves } you get { $values }, and no later move fits.
       *[other] With { $moves } you get { $values }, which fails within { $steps } steps.
    }
clue-so = So { $sum }.
clue-take = Take { $move }: { $sum }.
clue-begin = The first move is { $move }: { $sum }.
clue-finish = The last move is { $move }: { $sum }.
clue-route = The route is { $route }: { $sums }.
