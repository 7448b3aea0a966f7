### German, translated from the English by a language model.

board = Spielbrett
value = Wert
target = Ziel
hand = Das Rechenzeichen für den nächsten Zug
left = noch { $count }
undo = Zurück
restart = Neustart
clue = Hinweis
hint = Tipp
end = Aufhören
next = Nächstes Level
retry = Erneut versuchen
details = Sterne und Züge
close = Schließen
stars = Sterne
earned = Verdient
not-earned = Nicht verdient
no-stars = Dieses Level hat keine.
hint-price =
    { $count ->
        [one] Kostet { $count } Stern
       *[other] Kostet { $count } Sterne
    }
hints-taken =
    { $count ->
        [one] { $count } Tipp genutzt
       *[other] { $count } Tipps genutzt
    }
moves = Züge
no-moves = Noch keine.
how = So wird gespielt
rule = Jeder Zug verbraucht ein Rechenzeichen auf einem noch unbenutzten Feld.
controls = Wähle ein Zeichen per Knopf oder Taste, oder tippe für das nächste auf dein Feld. Zieh von deinem Feld aus einen Weg, und zieh zurück, um Züge zurückzunehmen. Tippen, Wischen und die Pfeiltasten gehen auch.
hole = Loch
start = Start
route = benutzt
here = du bist hier
exit = erreichbar
hinted = der Tipp
marked = vom Hinweis markiert
crossed = durchgestrichen
tiles-marked = Auf dem Brett markiert: { $tiles }.
tiles-crossed = Durchgestrichen: { $tiles }.
tile-at = { $tile } in Zeile { $row }, Spalte { $column }

description = Ein Zahlenrätsel.
needs-javascript = Dieses Spiel braucht JavaScript.
cannot-run = Dieser Browser kann das Spiel nicht ausführen. ({ $error })
by = von { $author }
tagline = Ziehen, addieren, multiplizieren. Triff das Ziel.
play = Spielen
carry-on = Weiterspielen
levels = Level
level = Level { $number }
daily = Tagesrätsel
daily-of = Rätsel vom { $date }
daily-about = Jeden Tag ein neues
archive = Frühere Tagesrätsel
streak =
    { $count ->
        [one] { $count } Tag in Folge
       *[other] { $count } Tage in Folge
    }
best-streak =
    { $count ->
        [one] Dein Rekord: { $count } Tag
       *[other] Dein Rekord: { $count } Tage
    }
no-streak = Noch keine Serie
streak-rule = Löse jedes Tagesrätsel an seinem Tag, damit die Serie hält.
come-back = Komm morgen wieder, damit die Serie hält.
won-on-time =
    { $count ->
        [one] am selben Tag gelöst, { $count } Stern
       *[other] am selben Tag gelöst, { $count } Sterne
    }
won-late =
    { $count ->
        [one] später gelöst, { $count } Stern
       *[other] später gelöst, { $count } Sterne
    }
introduction-number = Kapitel { $number } von { $count }
milestone-chapter = Kapitel geschafft: { $name }
milestone-next = Als Nächstes: { $name }
completed = Geschafft
endless = Endlos
endless-level = Endlos { $number }
endless-about = Passt sich dir an
making = Rätsel wird erstellt …
more = Mehr
skip = Auslassen
back = Zurück
home = Startseite
options = Optionen
sound = Ton
vibration = Vibration
theme = Dunkles Design
star-count =
    { $stars ->
        [one] { $earned } von { $stars } Stern
       *[other] { $earned } von { $stars } Sternen
    }
locked = Gesperrt
unlock =
    { $stars ->
        [one] Ab { $stars } Stern
       *[other] Ab { $stars } Sternen
    }
started = Begonnen
progress = Spielstand
saved-here = Er ist nur in diesem Browser gespeichert. Exportiere ihn, um ihn zu sichern oder woanders zu spielen.
not-saved = Dieser Browser speichert deinen Spielstand nicht.
saved-until-closed = Auf dieser Seite vergisst der Browser deinen Spielstand beim Schließen.
saved-for-a-week = Dieser Browser kann deinen Spielstand nach sieben Tagen Pause löschen.
damaged = Ein Spielstand war nicht lesbar und wurde beiseitegelegt.
earlier-save = Dieser Browser hat einen Spielstand von „{ $game }“, der hierher gehören könnte.
dismiss = Ausblenden
export = Exportieren
export-file = Datei speichern
export-text = Dein Spielstand als Text
download-started = Falls keine Datei ankommt, kopiere den Text.
copy = Text kopieren
copy-selected = Der Text ist markiert. Kopiere ihn und bewahre ihn auf.
import = Importieren
import-file = Datei öffnen
import-text = Diesen Text nutzen
paste = Exportierten Text hier einfügen
imported = Importiert. Nichts Bisheriges ist verloren.
import-unreadable = Diesen Spielstand kann das Spiel nicht lesen. Nichts wurde geändert.
import-foreign = Dieser Spielstand stammt aus einem anderen Spiel. Nichts wurde geändert.
restore = Zurück zur Höhle vom { $date }
all-done = Du hast alle Level geschafft!
easy = Leicht
medium = Mittel
hard = Schwer
expert = Profi
perfect = Perfekt!
solved = Gelöst!
scored = Dein Ergebnis: { $value }
next-star = Für einen weiteren Stern: { $goal }
no-hints = Ohne Tipps
again = Noch einmal
share = Teilen
copied = Kopiert
copy-this = Zum Teilen kopieren
lesson = Anleitung

lesson-move = Du bist die { $value }. Zieh über deine Nachbarn, um sie zu addieren, und komm auf { $target }.
lesson-onward = Das macht { $value }. Jedes Feld zählt nur einmal. Erreiche jetzt { $target }.
lesson-choose = Jeder Zug verbraucht ein Rechenzeichen. Wähle unten { $op } und zieh dann.
lesson-step = Geh jetzt nach rechts.
lesson-last = Das macht { $value }. Das letzte Zeichen ist schon gewählt.
lesson-missed = So kommst du nicht auf { $target }. Zieh zurück oder drück „Zurück“. Das kostet nichts.
lesson-won = Genau so!
lesson-done = Es kann losgehen. Wenn du feststeckst, gibt es Tipps, aber sie können Sterne kosten.
