### French, translated from the English by a language model.

terminal-keys-long = flèches avancer · + - * / ou Tab choisir · u annuler · h aide · c indice · r refaire · n suivant · q quitter
terminal-keys = flèches · Tab op. · u annuler · h aide · c indice · r refaire · n suite · q fin
terminal-keys-short = Tab op. u annuler h aide q fin
terminal-keys-shortest = h aide q quitter

terminal-too-small = Il faut { $width }×{ $height }. q quitte.
terminal-level = Niveau { $number } sur { $count }
terminal-band =
    { $band ->
        [easy] facile
        [medium] moyen
        [hard] difficile
       *[expert] expert
    }
terminal-hints = aides : { $count }
terminal-value = Valeur
terminal-target = Cible
terminal-stars-at = Étoiles à

terminal-thinking = Recherche d’une aide…
terminal-more = { $clue } (c : plus)
terminal-undo-then = Annule { $count }, puis { $move }
terminal-stop = e : arrêter
terminal-may-end = e : arrêter ici { $stars }
terminal-won = Gagné ! { $stars }
terminal-ended = Terminé. { $stars }
terminal-next = Entrée : niveau suivant
terminal-quit = q : quitter
terminal-stuck = Impasse. u : annuler  r : refaire

terminal-farewell = Niveaux terminés : { $finished }. Étoiles : { $stars }.
terminal-carry-on = Continue avec --level { $number }.

terminal-legend-player = toi
terminal-legend-used = sur le chemin
terminal-legend-marked = regarde ici
terminal-legend-crossed = éliminée

terminal-already-won = La partie est gagnée.
terminal-impossible = Ce niveau n’a pas de solution.
terminal-impossible-from-start = Ce niveau n’a pas de solution, même depuis le départ.
terminal-unknown = La recherche s’est arrêtée avant de pouvoir conclure.
