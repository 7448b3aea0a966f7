### All that a player of Combinatory reads, in Fluent (https://projectfluent.org/fluent/guide).
### Translate what follows each `=`. Keep the ids, the placeholders' names, and keys such as [up].
### Give each count the plural forms of your language: [zero], [one], [two], [few], [many], *[other].

# The tag of this catalogue's language, such as pt-BR. It decides the plural rules and the direction of writing.
language = en

## Parts of other messages

# Text that needs no translation.
verbatim = { $text }
list-comma = { $first }, { $second }
list-and = { $first } and { $second }
list-or = { $first } or { $second }
direction-up = up
direction-down = down
direction-left = left
direction-right = right
op-add = Add
op-subtract = Subtract
op-multiply = Multiply
op-divide = Divide
op-and = And
op-or = Or
op-xor = Xor
op-shift-left = Shift left
op-shift-right = Shift right

## The task and the rules. They stay in view, so keep them short.

# It may also show $target.
task =
    { $finish ->
        [all-ops] Spend every operation, and end on the target.
       *[any-move] Reach the target in as few moves as you can.
    }
task-score =
    { $finish ->
        [all-ops] Spend every operation, and end as high as you can.
       *[any-move] Get as high as you can.
    }
rule-whole = No fractions.
rule-range = Stay from { $floor } to { $ceiling }.
rule-floor = Never go below { $floor }.
rule-ceiling = Never go above { $ceiling }.

## What a star asks for. Each follows a colon, or is given a capital letter in a list.

goal-win = win
goal-win-moves =
    { $moves ->
        [one] win in { $moves } move
       *[other] win in { $moves } moves
    }
goal-win-hints =
    { $hints ->
        [0] win with no hints
        [one] win with at most { $hints } hint
       *[other] win with at most { $hints } hints
    }
goal-win-moves-hints =
    win in { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    } with { $hints ->
        [0] no hints
        [one] at most { $hints } hint
       *[other] at most { $hints } hints
    }
goal-score = score at least { $score }
goal-score-moves =
    { $moves ->
        [one] score at least { $score } in { $moves } move
       *[other] score at least { $score } in { $moves } moves
    }
goal-score-hints =
    { $hints ->
        [0] score at least { $score } with no hints
        [one] score at least { $score } with at most { $hints } hint
       *[other] score at least { $score } with at most { $hints } hints
    }
goal-score-moves-hints =
    score at least { $score } in { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    } with { $hints ->
        [0] no hints
        [one] at most { $hints } hint
       *[other] at most { $hints } hints
    }

## Hints

advice-move =
    { $direction ->
        [up] Hint: go up with { $op }.
        [down] Hint: go down with { $op }.
        [left] Hint: go left with { $op }.
       *[right] Hint: go right with { $op }.
    }
advice-stop = Hint: stop here.
advice-undo =
    { $count ->
        [one] Hint: take back { $count } move.
       *[other] Hint: take back { $count } moves.
    }
advice-undo-move =
    Hint: take back { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }, then go { $direction ->
        [up] up
        [down] down
        [left] left
       *[right] right
    } with { $op }.
advice-undo-stop =
    { $count ->
        [one] Hint: take back { $count } move, then stop.
       *[other] Hint: take back { $count } moves, then stop.
    }

## How a game stands, and why a move or a hint is refused.
## Each may show the player's $value, the $stars on offer and those $earned.

won =
    { $stars ->
        [0] Solved!
        [one] Solved! { $earned } of { $stars } star.
       *[other] Solved! { $earned } of { $stars } stars.
    }
ended =
    { $stars ->
        [0] You scored { $value }.
        [one] You scored { $value }. { $earned } of { $stars } star.
       *[other] You scored { $value }. { $earned } of { $stars } stars.
    }
# $left counts the operations that are not yet spent.
stuck =
    { $left ->
        [0] The bag is empty. Undo a move, or take a hint.
       *[other] There is no way on. Undo a move, or take a hint.
    }
on-target-early =
    { $left ->
        [one] That is the target, but { $left } operation is left. You must spend them all.
       *[other] That is the target, but { $left } operations are left. You must spend them all.
    }
refusal-no-tile = There is no tile that way.
refusal-used = You have used that tile.
refusal-not-in-bag = You have no { $op } left.
refusal-not-whole = That would make { $result }, which is a fraction.
refusal-below-floor = That would make { $result }, which is below { $floor }.
refusal-above-ceiling = That would make { $result }, which is above { $ceiling }.
refusal-overflow = That would make a number too long to hold.
refusal-end-off-target = This level ends only on { $target }.
refusal-end-unmoved = Make a move first.
refusal-end-unspent = Spend every operation first.
refusal-impossible = No hint: this level cannot be won.
refusal-hint-stopped = No hint: the search reached its limit.
refusal-hint-failed = No hint: this level cannot be searched.
refusal-no-level = There are no more levels that way.
refusal-cannot-open = That level cannot be opened.
refusal-locked =
    { $needed ->
        [one] That level needs { $needed } star, and you have { $total }.
       *[other] That level needs { $needed } stars, and you have { $total }.
    }
