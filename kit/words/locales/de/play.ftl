### German, translated from the English by a language model.

language = de

verbatim = { $text }
list-comma = { $first }, { $second }
list-and = { $first } und { $second }
list-or = { $first } oder { $second }
direction-up = oben
direction-down = unten
direction-left = links
direction-right = rechts
op-add = Addieren
op-subtract = Subtrahieren
op-multiply = Multiplizieren
op-divide = Dividieren
op-and = Und
op-or = Oder
op-xor = Exklusives Oder
op-shift-left = Nach links schieben
op-shift-right = Nach rechts schieben

task =
    { $finish ->
        [all-ops] Nutze jedes Zeichen und triff am Ende das Ziel.
       *[any-move] Erreiche das Ziel mit möglichst wenigen Zügen.
    }
task-score =
    { $finish ->
        [all-ops] Nutze jedes Zeichen und komm möglichst hoch.
       *[any-move] Komm so hoch wie möglich.
    }
rule-whole = Keine Brüche.
rule-range = Bleib zwischen { $floor } und { $ceiling }.
rule-floor = Geh nie unter { $floor }.
rule-ceiling = Geh nie über { $ceiling }.

goal-win = gewinnen
goal-win-moves =
    { $moves ->
        [one] in { $moves } Zug gewinnen
       *[other] in { $moves } Zügen gewinnen
    }
goal-win-hints =
    { $hints ->
        [0] ohne Tipps gewinnen
        [one] mit höchstens { $hints } Tipp gewinnen
       *[other] mit höchstens { $hints } Tipps gewinnen
    }
goal-win-moves-hints =
    in { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Zügen
    } und { $hints ->
        [0] ohne Tipps
        [one] mit höchstens { $hints } Tipp
       *[other] mit höchstens { $hints } Tipps
    } gewinnen
goal-score = mindestens { $score } erreichen
goal-score-moves =
    { $moves ->
        [one] in { $moves } Zug mindestens { $score } erreichen
       *[other] in { $moves } Zügen mindestens { $score } erreichen
    }
goal-score-hints =
    { $hints ->
        [0] ohne Tipps
        [one] mit höchstens { $hints } Tipp
       *[other] mit höchstens { $hints } Tipps
    } mindestens { $score } erreichen
goal-score-moves-hints =
    in { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Zügen
    } und { $hints ->
        [0] ohne Tipps
        [one] mit höchstens { $hints } Tipp
       *[other] mit höchstens { $hints } Tipps
    } mindestens { $score } erreichen

advice-move =
    { $direction ->
        [up] Tipp: Geh mit { $op } nach oben.
        [down] Tipp: Geh mit { $op } nach unten.
        [left] Tipp: Geh mit { $op } nach links.
       *[right] Tipp: Geh mit { $op } nach rechts.
    }
advice-stop = Tipp: Hör hier auf.
advice-undo =
    { $count ->
        [one] Tipp: Nimm { $count } Zug zurück.
       *[other] Tipp: Nimm { $count } Züge zurück.
    }
advice-undo-move =
    Tipp: Nimm { $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    } zurück und geh dann mit { $op } nach { $direction ->
        [up] oben
        [down] unten
        [left] links
       *[right] rechts
    }.
advice-undo-stop =
    { $count ->
        [one] Tipp: Nimm { $count } Zug zurück und hör dann auf.
       *[other] Tipp: Nimm { $count } Züge zurück und hör dann auf.
    }

won =
    { $stars ->
        [0] Gelöst!
        [one] Gelöst! { $earned } von { $stars } Stern.
       *[other] Gelöst! { $earned } von { $stars } Sternen.
    }
ended =
    { $stars ->
        [0] Dein Ergebnis: { $value }.
        [one] Dein Ergebnis: { $value }. { $earned } von { $stars } Stern.
       *[other] Dein Ergebnis: { $value }. { $earned } von { $stars } Sternen.
    }
stuck =
    { $left ->
        [0] Alle Zeichen sind verbraucht. Nimm einen Zug zurück oder hol dir einen Tipp.
       *[other] Hier geht es nicht weiter. Nimm einen Zug zurück oder hol dir einen Tipp.
    }
on-target-early =
    { $left ->
        [one] Das ist das Ziel, aber { $left } Zeichen ist übrig. Du musst alle nutzen.
       *[other] Das ist das Ziel, aber { $left } Zeichen sind übrig. Du musst alle nutzen.
    }
refusal-no-tile = Dort ist kein Feld.
refusal-used = Dieses Feld hast du schon benutzt.
refusal-not-in-bag = Du hast kein { $op } mehr.
refusal-not-whole = Das ergäbe { $result }, einen Bruch.
refusal-below-floor = Das ergäbe { $result }, weniger als { $floor }.
refusal-above-ceiling = Das ergäbe { $result }, mehr als { $ceiling }.
refusal-overflow = Das ergäbe eine zu lange Zahl.
refusal-end-off-target = Dieses Level endet nur bei { $target }.
refusal-end-unmoved = Mach zuerst einen Zug.
refusal-end-unspent = Nutze zuerst jedes Zeichen.
refusal-impossible = Kein Tipp: Dieses Level ist nicht lösbar.
refusal-hint-stopped = Kein Tipp: Die Suche hat ihre Grenze erreicht.
refusal-hint-failed = Kein Tipp: Dieses Level lässt sich nicht durchsuchen.
refusal-no-level = In dieser Richtung gibt es keine Level mehr.
refusal-cannot-open = Dieses Level lässt sich nicht öffnen.
refusal-locked =
    { $needed ->
        [one] Für dieses Level brauchst du { $needed } Stern. Du hast { $total }.
       *[other] Für dieses Level brauchst du { $needed } Sterne. Du hast { $total }.
    }
