### German, translated from the English by a language model.

sheet-title = Zahlenwege
sheet-answers = Lösungen: { $title }
sheet-name = Name:
sheet-how-to-play =
    Beginne auf dem schwarzen Feld mit seiner Zahl. Geh nach oben, unten, links oder rechts auf ein unbenutztes Feld.
    Streiche bei jedem Schritt ein Zeichen durch und rechne damit und mit der Zahl des Feldes. Am Ende muss die Zielzahl herauskommen.

sheet-example = Beispiel
sheet-make = Ziel: { $target }
sheet-go-high = Möglichst hoch

sheet-use-all = Nutze jedes Zeichen.
sheet-use-some = Du musst nicht jedes Zeichen nutzen.
sheet-whole = Keine Brüche.
sheet-between = Bleib zwischen { $floor } und { $ceiling }.
sheet-floor = Geh nie unter { $floor }.
sheet-ceiling = Geh nie über { $ceiling }.
sheet-start-again = Du darfst das schwarze Feld einmal betreten.
