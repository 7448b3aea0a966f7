### German, translated from the English by a language model.

clue-shortest =
    { $count ->
        [one] Die kürzeste Lösung braucht noch { $count } Zug.
       *[other] Die kürzeste Lösung braucht noch { $count } Züge.
    }
clue-for-shortest = Für die kürzeste Lösung: { $clue }

clue-undo =
    { $count ->
        [one] Nimm { $count } Zug zurück. { $why }
       *[other] Nimm { $count } Züge zurück. { $why }
    }
clue-lost = Von { $value } führt kein Weg zu { $target }.
clue-lost-with = Von { $value } kommst du mit { $ops } nicht auf { $target }.
clue-lost-spent = Du landest am Ende bei { $value }, aber das Ziel ist { $target }.
clue-lost-early = Du erreichst { $target } zu früh: Du musst jedes Zeichen nutzen.
clue-lost-path = Nach { $value } ist kein Weg lang genug.
clue-lost-high = Von { $value } kommen die übrigen Züge nicht bis { $target } hinunter.
clue-lost-low = Von { $value } kommen die übrigen Züge nicht bis { $target } hinauf.
clue-lost-even = Von { $value } aus können die übrigen Züge nicht bei einer geraden Zahl enden.
clue-lost-odd = Von { $value } aus können die übrigen Züge nicht bei einer ungeraden Zahl enden.
clue-lost-fraction = Die übrigen Züge machen aus { $value } keine ganze Zahl mehr.
clue-lost-products = Nur × ist übrig, und { $target } ist kein Vielfaches von { $value }.
clue-lost-factor = Um von { $value } auf { $target } zu kommen, brauchst du den Faktor { $factor }. Kein erreichbares Feld enthält ihn.

clue-length =
    { $count ->
        [one] Du kannst in { $count } weiteren Zug gewinnen.
       *[other] Du kannst in { $count } weiteren Zügen gewinnen.
    }
clue-one-move = Ein Zug gewinnt. Probiere jedes markierte Feld mit { $value }.
clue-forward = Denke von { $value } aus vorwärts. Nach welchen Zügen bleibt { $target } erreichbar?
clue-forward-rules = Denke von { $value } aus vorwärts. Welche Züge sind nach den Regeln verboten?
clue-forward-parity = Denke von { $value } aus vorwärts. Achte auf gerade und ungerade Zahlen.
clue-back = Denke von { $value } aus rückwärts. Der Zug dorthin führt auf ein markiertes Feld.
clue-back-factors = Denke von { $value } aus rückwärts. Welche markierten Felder teilen diese Zahl?
clue-back-multiples = Denke von { $value } aus rückwärts. Addiere oder subtrahiere ein markiertes Feld und such ein Vielfaches seines Nachbarn.
clue-back-size = Denke von { $value } aus rückwärts. Wie hoch oder wie tief kannst du einen Zug vorher sein?
clue-back-parity = Denke von { $value } aus rückwärts. Achte auf gerade und ungerade Zahlen.
clue-back-meeting = Denke von { $value } aus rückwärts. Nach welchem Zug von deinem Feld aus fehlt nur noch einer dorthin?

clue-not-multiple =
    { $count ->
        [1] Nicht { $moves }: { $target } ist kein Vielfaches von { $tile }.
       *[other] Nicht { $moves }: Keines dieser Felder teilt { $target }.
    }
clue-no-tile-divides = Nicht { $moves }: Kein Feld, das dieser Zug betreten kann, teilt { $target }.
clue-needs-fraction = Nicht { $moves }: Dafür brauchst du einen Bruch, den die Züge davor nicht liefern können.
clue-needs-multiple =
    { $count ->
        [1] Nicht { $moves }: Dafür brauchst du { $value }, aber Multiplizieren allein ergibt ein Vielfaches von { $start }.
       *[other] Nicht { $moves }: Es bliebe nur ×, und das ergibt ein Vielfaches von { $start }.
    }
clue-at-most =
    { $count ->
        [1] Nicht { $moves }: Dafür brauchst du { $value }, aber die Züge davor ergeben höchstens { $limit }.
       *[other] Nicht { $moves }: Die Züge davor ergäben höchstens { $limit }, und das ist zu wenig.
    }
clue-at-least =
    { $count ->
        [1] Nicht { $moves }: Dafür brauchst du { $value }, aber die Züge davor ergeben mindestens { $limit }.
       *[other] Nicht { $moves }: Die Züge davor ergäben mindestens { $limit }, und das ist zu viel.
    }
clue-needs-more = Nicht { $moves }: Die Züge davor kommen nicht hoch genug.
clue-needs-less = Nicht { $moves }: Die Züge davor kommen nicht tief genug.
clue-needs-odd = Nicht { $moves }: Dafür brauchst du eine ungerade Zahl, die die Züge davor nicht liefern können.
clue-needs-even = Nicht { $moves }: Dafür brauchst du eine gerade Zahl, die die Züge davor nicht liefern können.
clue-needs-negative = Nicht { $moves }: Dafür brauchst du eine negative Zahl, die die Züge davor nicht liefern können.
clue-needs-positive = Nicht { $moves }: Dafür brauchst du eine positive Zahl, die die Züge davor nicht liefern können.
clue-from-below = Nicht { $moves }: Davor bräuchtest du weniger als { $limit }.
clue-from-above = Nicht { $moves }: Davor bräuchtest du mehr als { $limit }.
clue-no-legal-way-there = Nicht { $moves }: Die Züge davor können die nötige Zahl nicht regelgerecht liefern.
clue-no-first-move =
    { $count ->
        [1] Nicht { $moves }: Dafür brauchst du { $value }, und das liefert kein Zug von { $start } aus mit den übrigen Zeichen.
       *[other] Nicht { $moves }: Mit den übrigen Zeichen liefert kein Zug von { $start } aus die nötige Zahl.
    }
clue-no-divisor =
    { $count ->
        [1] Nicht { $moves }: Dafür brauchst du { $value }. Das geht nur mit ×, und kein Feld, das dorthin führt, teilt diese Zahl.
       *[other] Nicht { $moves }: Dafür brauchst du ein Produkt, und kein Feld, das dorthin führt, teilt es.
    }
clue-opening-at-most = Nicht { $moves }: Die Züge davor ergeben höchstens { $limit }, egal wie du von { $start } aus weiterziehst.
clue-opening = Nicht { $moves }: Die Züge davor kommen nicht hoch genug, egal wie du von { $start } aus weiterziehst.
clue-last-digit = Nicht { $moves }: Die Züge davor liefern keine Zahl mit der richtigen Endziffer.

clue-gives-fraction = Nicht { $moves }: Das ergibt einen Bruch.
clue-goes-below = Nicht { $moves }: Das geht unter { $limit }.
clue-goes-above = Nicht { $moves }: Das geht über { $limit }.
clue-stays-fraction = Nicht { $moves }: Das ergibt einen Bruch, den die Züge danach nicht wieder ganz machen können.
clue-no-factor = Nicht { $moves }: Danach bleibt nur ×, und das Ergebnis teilt { $target } nicht.
clue-overshoots = Nicht { $moves }: Die Züge danach kommen nicht bis { $target } hinunter.
clue-falls-short = Nicht { $moves }: Die Züge danach kommen nicht bis { $target } hinauf.
clue-save-product = Nicht { $moves }: Das verbraucht ein ×, und der Rest kommt nicht bis { $target } hinauf.
clue-never-odd = Nicht { $moves }: Die Züge danach können nicht bei einer ungeraden Zahl enden.
clue-never-even = Nicht { $moves }: Die Züge danach können nicht bei einer geraden Zahl enden.
clue-stays-negative = Nicht { $moves }: Das Ergebnis liegt unter null, und die Züge danach lassen es dort.
clue-stays-positive = Nicht { $moves }: Das Ergebnis liegt über null, und die Züge danach lassen es dort.
clue-no-legal-way-on = Nicht { $moves }: Die Züge danach können { $target } nicht regelgerecht erreichen.
clue-out-of-reach = Nicht { $moves }: Die Züge danach können { $target } nicht erreichen.
clue-no-last-move =
    { $count ->
        [1] Nicht { $moves }: Das ergibt { $value }, und kein letzter Zug macht daraus { $target }.
       *[other] Nicht { $moves }: Kein letzter Zug macht aus dem Ergebnis { $target }.
    }

clue-missing-factor =
    { $count ->
        [1] Nicht { $moves }: Die anderen Züge bräuchten den Faktor { $factor }, den kein erreichbares Feld enthält.
       *[other] Nicht { $moves }: Die anderen Züge bräuchten einen Faktor, den kein Feld in der Nähe enthält.
    }
clue-uncancelled-factor =
    { $count ->
        [1] Nicht { $moves }: ÷ müsste den Faktor { $factor } kürzen, den kein erreichbares Feld enthält.
       *[other] Nicht { $moves }: ÷ müsste einen Faktor kürzen, den kein Feld in der Nähe enthält.
    }

clue-made-by = Der Zug, der { $value } ergibt, ist { $moves }.
clue-next-is = Der nächste Zug ist { $moves }.
clue-last = Rechne zuletzt { $move }. Davor brauchst du also { $before }.
clue-before-that = Erreiche { $after } mit { $move }. Davor brauchst du also { $before }.
clue-move =
    { $direction ->
        [up] Geh nach oben: { $sum }.
        [down] Geh nach unten: { $sum }.
        [left] Geh nach links: { $sum }.
       *[right] Geh nach rechts: { $sum }.
    }

clue-given = Das Level ist zu groß, um es von Anfang an herzuleiten. Beginne mit { $sums }.
clue-about-shortest =
    { $count ->
        [one] Es geht um die kürzeste Lösung, die { $count } Zug braucht.
       *[other] Es geht um die kürzeste Lösung, die { $count } Züge braucht.
    }
clue-idea =
    { $end ->
        [start] { $idea } Denke von { $value } aus vorwärts.
       *[target] { $idea } Denke von { $value } aus rückwärts.
    }
clue-idea-none = Keine Idee sticht heraus, also probiere die Züge der Reihe nach.
clue-idea-factors = Der Schlüssel sind die Teiler: Ein Produkt ganzer Zahlen ist ein Vielfaches von jeder davon.
clue-idea-size = Der Schlüssel ist die Größe: Frag immer, wie hoch oder wie tief die anderen Züge kommen.
clue-idea-parity = Der Schlüssel ist gerade und ungerade: Ein gerades Feld zu addieren oder zu subtrahieren ändert daran nichts.
clue-idea-sign = Der Schlüssel ist das Vorzeichen: Frag immer, auf welcher Seite der Null die anderen Züge enden können.
clue-idea-shape = Der Schlüssel ist die Form des Bretts: Nur manche Felder liegen auf einem Weg der richtigen Länge.
clue-idea-rules = Der Schlüssel sind die Regeln: Sie verbieten viele Züge.
clue-idea-meeting = Der Schlüssel ist, sich in der Mitte zu treffen: Ein Zug vom anderen Ende aus ergibt nur wenige Zahlen.
clue-idea-multiples = Der Schlüssel sind Vielfache: Eine große Zahl entsteht durch ×, also muss ein Feld auf dem Weg sie teilen.
clue-idea-primes = Der Schlüssel sind Primfaktoren: × und ÷ bringen oder kürzen nur die Primfaktoren ihrer Felder.
clue-idea-opening = Der Schlüssel ist der erste Zug: Er bringt wenig, und das begrenzt, wie hoch der Rest kommt.
clue-idea-digits = Der Schlüssel ist die Endziffer: Mit diesen Feldern sind nur wenige möglich.

clue-path = Auf einem Weg der richtigen Länge kann Zug { $number } nur auf { $tiles } führen.
clue-cases = Der Zug ist { $moves }.
clue-leaves = Übrig bleibt { $moves }.
clue-checks-leave = Nach weiteren solchen Proben bleibt { $moves }.
clue-many-cases =
    { $count ->
        [one] Es gibt { $count } Zug zu probieren.
       *[other] Es gibt { $count } Züge zu probieren.
    }
clue-dead-end-back =
    { $steps ->
        [one] Mit { $moves } brauchst du { $values }, und kein Zug davor passt.
       *[other] Mit { $moves } brauchst du { $values }, und das scheitert nach spätestens { $steps } Schritten.
    }
clue-dead-end-forward =
    { $steps ->
        [one] Mit { $moves } erhältst du { $values }, und kein Zug danach passt.
       *[other] Mit { $moves } erhältst du { $values }, und das scheitert nach spätestens { $steps } Schritten.
    }
clue-so = Also { $sum }.
clue-take = Nimm { $move }: { $sum }.
clue-begin = Der erste Zug ist { $move }: { $sum }.
clue-finish = Der letzte Zug ist { $move }: { $sum }.
clue-route = Der Weg ist { $route }: { $sums }.
