### German, translated from the English by a language model.

vault-title = Schatzkammern
vault-about = Öffne zehn Kammern und gewinne die Krone der Tiefe. Jede ist mit einer Rechnung verschlossen.
vault-controls = Tippe dorthin, wo du hinwillst, oder nimm die Pfeiltasten.
vault-keys = Mit den Pfeilen gräbst und gehst du. In einer Kammer wählst du mit + − * / oder der Leertaste. U nimmt zurück, H kauft einen Tipp, Esc führt hinaus.
vault-begin = Graben
vault-map = Die Höhle. Mit den Pfeiltasten gräbst und gehst du.
vault-menu = Menü
vault-resume = Weiter
vault-new-cave = Neue Höhle
vault-restart-question = Neu anfangen?
vault-restart-warning = Diese Höhle und alles, was du darin gewonnen hast, gehen verloren.
vault-restart = Neu anfangen
vault-keep = Behalten
vault-failed = Dieser Zug ließ sich nicht ausführen.
vault-result = Dein Ergebnis
vault-won = Die Krone der Tiefe gehört dir!
vault-won-story = Die Höhle geht weiter, und ihre Kammern auch.
vault-dig-on = Weitergraben
vault-result-unaided = Beim ersten Besuch ohne Tipp geöffnet: { $unaided } von { $opened }
vault-result-hardest = Schwerste Kammer: { $rating } von 100
vault-result-steps = Schritte und Schläge: { $steps }

vault-hearts =
    { $most ->
        [one] { $hearts } von { $most } Herz
       *[other] { $hearts } von { $most } Herzen
    }
vault-ore = { $ore } Erz
vault-progress = { $opened } von { $all } Kammern
vault-progress-after =
    { $opened ->
        [one] { $opened } Kammer
       *[other] { $opened } Kammern
    }
vault-target = Ziel { $target }
vault-leave = Gehen
vault-more = Mehr
vault-hint-price = Tipp für { $price } Erz
vault-holding = Du hast { $value }. Neben dir: { $tiles }.
vault-holding-alone = Du hast { $value }.
vault-neighbour = { $tile } { $direction }

vault-gains = Was die Kammern bergen
vault-gain-name =
    { $gain ->
        [pick] Hacke
        [lamp] Lampe
        [boots] Stiefel
        [charm] Amulett
        [lens] Lupe
        [cloak] Umhang
        [crown] Krone
       *[gem] Edelstein
    }
vault-gain-effect =
    { $gain ->
        [pick] Fels und Erz brauchen einen Schlag weniger.
        [lamp] Du siehst zwei Felder weiter.
        [boots] Du rutschst nicht mehr auf Eis und watest nicht mehr durch Tümpel.
        [charm] Du hast zwei Herzen mehr.
        [lens] Tipps kosten halb so viel Erz.
        [cloak] Nur Lava verletzt dich noch.
        [crown] Mit ihr hast du gewonnen.
       *[gem] Ein Juwel mehr für deine Krone.
    }
vault-gain-won = Gewonnen: { $name }. { $effect }
vault-gain-next = Als Nächstes: { $name }. { $effect }
vault-gain-later = Kammer { $number }: { $name }. { $effect }
vault-opened =
    { $gain ->
        [pick] Die Kammer öffnet sich! Du findest eine bessere Hacke.
        [lamp] Die Kammer öffnet sich! Du findest eine hellere Lampe.
        [boots] Die Kammer öffnet sich! Du findest Nagelstiefel.
        [charm] Die Kammer öffnet sich! Du findest ein Amulett.
        [lens] Die Kammer öffnet sich! Du findest eine Lupe.
        [cloak] Die Kammer öffnet sich! Du findest einen dicken Umhang.
        [crown] Die letzte Kammer öffnet sich! Du findest die Krone der Tiefe.
       *[gem] Die Kammer öffnet sich! Du findest einen Edelstein.
    } { $effect }

vault-way =
    { $way ->
        [north] Norden
        [north-east] Nordosten
        [east] Osten
        [south-east] Südosten
        [south] Süden
        [south-west] Südwesten
        [west] Westen
       *[north-west] Nordwesten
    }
vault-dig-first = Grabe nach { $way }, durch das Erz, bis zur Tür der Kammer.
vault-ore-buys = Für Erz gibt es Tipps. Bau mehr ab, wenn du magst, und geh dann durch eine Tür.
vault-go-in = Geh durch eine der Türen.
vault-next = Die nächste Kammer liegt { $tiles } Felder Richtung { $way }.
vault-last = Die letzte Kammer liegt { $tiles } Felder Richtung { $way }.
vault-beyond = Du hast gewonnen, und die Welt geht weiter: Eine Kammer liegt { $tiles } Felder Richtung { $way }.
vault-on-the-way = Bau unterwegs Erz ab und meide rot markierten Boden.

vault-first-move = Du hast { $value }. Wähle ein Zeichen und tritt auf eine Zahl. Nutze alle, um auf { $target } zu kommen.
vault-first-onward = Jetzt hast du { $value }. Geh weiter bis { $target }, oder geh zurück, um den Zug zurückzunehmen.
vault-task = Nutze jedes Zeichen und komm am Ende auf { $target }.
vault-missed = Das macht { $value }, nicht { $target }. Geh denselben Weg zurück.
vault-dead-end = Hier geht es nicht weiter. Geh denselben Weg zurück.
vault-too-little-ore = Ein Tipp kostet { $price } Erz. Du kannst gehen, welches abbauen und wiederkommen.
vault-taken-back =
    { $count ->
        [one] Dein letzter Zug kann nicht gewinnen und wird zurückgenommen.
       *[other] Deine letzten { $count } Züge können nicht gewinnen und werden zurückgenommen.
    }
vault-left = Die Kammer wartet. Geh weiter, dann findet dein Kompass eine andere.

vault-sighted = Eine Kammer!
vault-walked-away = Du lässt diese Kammer hinter dir.
vault-blows =
    { $count ->
        [one] Noch { $count } Schlag.
       *[other] Noch { $count } Schläge.
    }
vault-waded = Du watest hinein.
vault-slid = Du rutschst.
vault-edge = Hier endet die Welt.
vault-wall = Diese Wand bricht nicht. Eine Kammer hat auf jeder Seite eine Tür.
vault-collected =
    { $effect ->
        [light] Gefunden: { $find }. Du siehst weiter.
        [strength] Gefunden: { $find }. Fels bricht mit einem Schlag.
        [grip] Gefunden: { $find }. Dein Tritt ist sicher.
       *[none] Gefunden: { $find }.
    }
vault-ahead = Vor dir: { $theme }.
vault-ahead-variant = Vor dir: { $theme }, von ungewohnter Art.
vault-hurt =
    { $hazard ->
        [lava] Die Lava brennt.
        [icy-water] Das Wasser ist eiskalt.
        [flame] Die Flamme versengt dich.
        [cactus] Der Kaktus sticht.
       *[shard] Die Splitter schneiden.
    } { $hearts ->
        [one] Du verlierst ein Herz.
       *[other] Du verlierst { $hearts } Herzen.
    }
vault-healed = Du bekommst ein Herz zurück.
vault-fainted =
    { $ore ->
        [0] Du wirst ohnmächtig und erwachst ein Stück weiter hinten.
       *[other] Du wirst ohnmächtig und erwachst ein Stück weiter hinten, mit { $ore } Erz weniger.
    }

vault-press-in-vault = Tippe auf eine Zahl neben dir. Um woanders hinzugehen, verlass zuerst die Kammer.
vault-press-hazard = Dieser Boden verletzt dich. Willst du trotzdem hinein, tippe ihn von nebenan an.
vault-press-wall = Diese Wand bricht nicht.
vault-press-slippery = Dort ist es zu glatt, um sicher anzuhalten.
vault-press-blocked = Dorthin führt kein sicherer Weg. Um roten Boden zu queren, tippe ihn von nebenan an.

vault-theme =
    { $name ->
        [crystal] Kristall
        [desert] Wüste
        [fire] Feuer
        [ice] Eis
        [rainforest] Regenwald
        [reef] Riff
       *[other] { $name }
    }
vault-find =
    { $name ->
        [amethyst] Amethyst
        [boots] Stiefel
        [copper] Kupfer
        [diamond] Diamant
        [emerald] Smaragd
        [fossil] Fossil
        [fruit] Frucht
        [gold] Gold
        [lantern] Laterne
        [opal] Opal
        [pearl] Perle
        [pick] Hacke
        [relic] Relikt
        [ruby] Rubin
        [salt] Salz
        [sapphire] Saphir
        [silver] Silber
        [sulphur] Schwefel
       *[other] { $name }
    }
vault-kind =
    { $name ->
        [addition] Addition
        [subtraction] Subtraktion
        [multiplication] Multiplikation
        [division] Division
        [blocks] Blöcke
        [crosses] Kreuze
        [diamonds] Rauten
        [rings] Ringe
        [corridors] Gänge
        [mirrors] Spiegel
       *[pinwheels] Windräder
    }

vault-beliefs = Was die Höhle von dir hält
vault-rating = Neue Kammern haben eine Schwierigkeit von etwa { $rating } von 100.
vault-record = Du hast { $unaided } von { $all } ohne Hilfe gelöst.
vault-likes-kinds = Kammern, die du magst: { $names }.
vault-avoids-kinds = Kammern, die du stehen lässt: { $names }.
vault-likes-ground = Gelände, das dich anzieht: { $names }.
vault-avoids-ground = Gelände, das du meidest: { $names }.
vault-likes-finds = Funde, die du suchst: { $names }.
vault-likes-features = Was dich überall anzieht: { $names }.
vault-avoids-features = Was dich überall abschreckt: { $names }.
vault-feature =
    { $feature ->
        [caves-caverns] Grotten
        [caves-halls] große Hallen
        [caves-rooms] eckige Räume
        [caves-maze] Labyrinthe
        [caves-terraces] Terrassen
        [caves-galleries] Stollen
        [caves-boulders] Felsblöcke
        [caves-cells] Waben
        [colour-red] rote Böden
        [colour-orange] orange Böden
        [colour-yellow] gelbe Böden
        [colour-green] grüne Böden
        [colour-teal] türkise Böden
        [colour-blue] blaue Böden
        [colour-purple] violette Böden
        [colour-pink] rosa Böden
        [colour-grey] graue Böden
        [shade-low] dunkle Böden
        [shade-high] helle Böden
        [flora-flame] Flammen
        [flora-pine] Kiefern
        [flora-tree] Bäume
        [flora-cactus] Kakteen
        [flora-shard] Splitter
        [flora-coral] Korallen
        [flora-mushroom] Pilze
        [texture-cracked] rissiger Fels
        [texture-faceted] kantiger Fels
        [texture-strata] geschichteter Fels
        [texture-mossy] moosiger Fels
        [texture-pebbled] Kiesel
        [veins-threads] Erz in Adern
        [veins-nuggets] Erz in Klumpen
        [veins-seams] Erz in Flözen
        [veins-pockets] Erz in Nestern
        [openness-low] enge Höhlen
        [openness-high] weite Höhlen
        [tunnels-low] schmale Tunnel
        [tunnels-high] breite Tunnel
        [pools-low] wenige Tümpel
        [pools-high] viele Tümpel
        [growth-low] wenige Pflanzen
        [growth-high] viele Pflanzen
        [richness-low] wenig Erz
        [richness-high] viel Erz
        [hardness-low] weicher Fels
        [hardness-high] harter Fels
        [light-low] Dunkelheit
        [light-high] helles Licht
        [slipperiness-low] griffige Böden
        [slipperiness-high] glatte Böden
       *[other] { $feature }
    }
vault-nothing-known = Sonst fällt noch nichts auf.

vault-terminal-welcome = Öffne zehn Kammern und gewinne die Krone der Tiefe.
vault-terminal-keys = Pfeile graben  . warten  g Funde  t Ebenen  p Lernen  s sichern  R laden  q Ende
vault-terminal-keys-inside = Pfeile  + - * / oder Tab wählen  u zurück  ? Tipp  e hinaus  s sichern  q Ende
vault-terminal-ore = { $ore } Erz, { $price } pro Tipp
vault-terminal-place = Seed { $seed } bei { $position }
vault-terminal-variant = { $theme }, von ungewohnter Art
vault-terminal-panel = Kammer
vault-terminal-rated = Schwierigkeit { $rating }
vault-terminal-holding = Du hast { $value }
vault-terminal-spend = Nutze
vault-terminal-learning =
    { $state ->
        [on] Lernen ist an.
       *[off] Lernen ist aus.
    }
vault-terminal-resumed = { $file } fortgesetzt.
vault-terminal-resumed-own = { $file } fortgesetzt, mit eigenen Themen und Vorlieben.
vault-terminal-saved = { $file } gespeichert.
vault-terminal-saved-beside = { $file } gespeichert, weil ein anderes Programm { $wanted } geändert hat.
vault-terminal-not-saved = Nicht gespeichert: { $error }
vault-terminal-not-saved-quit = Nicht gespeichert (q beendet trotzdem): { $error }
vault-terminal-save-question = Spiel speichern? y speichert und beendet, n beendet, Esc spielt weiter.
vault-terminal-reload-question = Drück noch einmal, um zum letzten Spielstand zurückzukehren.
vault-terminal-reloaded = Zurück bei { $file }.
vault-terminal-no-save = Es gibt keinen früheren Spielstand.
vault-terminal-not-loaded = Nicht geladen: { $error }
