### French, translated from the English by a language model.

sheet-title = Chemins de nombres
sheet-answers = Solutions : { $title }
sheet-name = Nom :
sheet-how-to-play =
    Pars de la case noire, avec son nombre. Va en haut, en bas, à gauche ou à droite sur une case inutilisée.
    À chaque pas, barre un signe et utilise-le avec le nombre de la case. Finis sur le nombre à obtenir.

sheet-example = Exemple
sheet-make = Obtiens { $target }
sheet-go-high = Le plus haut possible

sheet-use-all = Utilise tous les signes.
sheet-use-some = Il peut rester des signes.
sheet-whole = Pas de fractions.
sheet-between = Reste entre { $floor } et { $ceiling }.
sheet-floor = Ne descends jamais sous { $floor }.
sheet-ceiling = Ne dépasse jamais { $ceiling }.
sheet-start-again = Tu peux passer une fois sur la case noire.
