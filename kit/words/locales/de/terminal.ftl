### German, translated from the English by a language model.

terminal-keys-long = Pfeile ziehen · + - * / oder Tab wählen · u zurück · h Tipp · c Hinweis · r neu · n weiter · q Ende
terminal-keys = Pfeile · Tab Zeichen · u zurück · h Tipp · c Hinweis · r neu · n weiter · q Ende
terminal-keys-short = Tab Zeichen u zurück h Tipp q Ende
terminal-keys-shortest = h Tipp q Ende

terminal-too-small = Braucht { $width }×{ $height }. q beendet.
terminal-level = Level { $number } von { $count }
terminal-band =
    { $band ->
        [easy] leicht
        [medium] mittel
        [hard] schwer
       *[expert] Profi
    }
terminal-hints = Tipps: { $count }
terminal-value = Wert
terminal-target = Ziel
terminal-stars-at = Sterne ab

terminal-thinking = Suche einen Tipp …
terminal-more = { $clue } (c: mehr)
terminal-undo-then = { $count } zurück, dann { $move }
terminal-stop = e: aufhören
terminal-may-end = e: hier aufhören { $stars }
terminal-won = Gewonnen! { $stars }
terminal-ended = Beendet. { $stars }
terminal-next = Enter: nächstes Level
terminal-quit = q: beenden
terminal-stuck = Kein Zug mehr. u: zurück  r: Neustart

terminal-farewell = Level geschafft: { $finished }. Sterne: { $stars }.
terminal-carry-on = Weiter geht es mit --level { $number }.

terminal-legend-player = du
terminal-legend-used = auf dem Weg
terminal-legend-marked = schau hier
terminal-legend-crossed = ausgeschlossen

terminal-already-won = Das Spiel ist gewonnen.
terminal-impossible = Dieses Level ist nicht lösbar.
terminal-impossible-from-start = Dieses Level ist nicht lösbar, auch nicht von Anfang an.
terminal-unknown = Die Suche endete, bevor sie eine Antwort hatte.
