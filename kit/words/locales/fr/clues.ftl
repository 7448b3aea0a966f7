### French, translated from the English by a language model.

clue-shortest =
    { $count ->
        [one] La solution la plus courte demande encore { $count } coup.
       *[other] La solution la plus courte demande encore { $count } coups.
    }
clue-for-shortest = Pour la solution la plus courte : { $clue }

clue-undo =
    { $count ->
        [one] Annule { $count } coup. { $why }
       *[other] Annule { $count } coups. { $why }
    }
clue-lost = Depuis { $value }, aucun chemin ne mène à { $target }.
clue-lost-with = Depuis { $value }, tu ne peux pas atteindre { $target } avec { $ops }.
clue-lost-spent = Tu finis sur { $value }, mais la cible est { $target }.
clue-lost-early = Tu atteins { $target } trop tôt : il faut utiliser chaque opération.
clue-lost-path = Après { $value }, aucun chemin n’est assez long.
clue-lost-high = Depuis { $value }, les coups restants ne peuvent pas descendre à { $target }.
clue-lost-low = Depuis { $value }, les coups restants ne peuvent pas monter à { $target }.
clue-lost-even = Depuis { $value }, les coups restants ne peuvent pas finir sur un nombre pair.
clue-lost-odd = Depuis { $value }, les coups restants ne peuvent pas finir sur un nombre impair.
clue-lost-fraction = Les coups restants ne peuvent pas refaire de { $value } un entier.
clue-lost-products = Il ne reste que ×, et { $target } n’est pas un multiple de { $value }.
clue-lost-factor = Pour passer de { $value } à { $target }, il faut un facteur { $factor }, qu’aucune case accessible ne contient.

clue-length =
    { $count ->
        [one] Tu peux gagner en { $count } coup de plus.
       *[other] Tu peux gagner en { $count } coups de plus.
    }
clue-one-move = Un seul coup suffit. Essaie chaque case marquée avec { $value }.
clue-forward = Avance depuis { $value }. Quels coups laissent { $target } à portée ?
clue-forward-rules = Avance depuis { $value }. Quels coups les règles interdisent-elles ?
clue-forward-parity = Avance depuis { $value }. Regarde quels nombres sont pairs ou impairs.
clue-back = Raisonne à rebours depuis { $value }. Le coup qui le donne arrive sur une case marquée.
clue-back-factors = Raisonne à rebours depuis { $value }. Quelles cases marquées le divisent ?
clue-back-multiples = Raisonne à rebours depuis { $value }. Ajoute ou soustrais une case marquée, et cherche un multiple de sa voisine.
clue-back-size = Raisonne à rebours depuis { $value }. Jusqu’où peux-tu monter, ou descendre, un coup plus tôt ?
clue-back-parity = Raisonne à rebours depuis { $value }. Regarde quels nombres sont pairs ou impairs.
clue-back-meeting = Raisonne à rebours depuis { $value }. Quel coup, depuis ta case, t’amène à un coup de ce nombre ?

clue-not-multiple =
    { $count ->
        [1] Pas { $moves } : { $target } n’est pas un multiple de { $tile }.
       *[other] Pas { $moves } : { $target } n’est multiple d’aucune de ces cases.
    }
clue-no-tile-divides = Pas { $moves } : aucune case où ce coup peut arriver ne divise { $target }.
clue-needs-fraction = Pas { $moves } : il faudrait une fraction, que les coups d’avant ne peuvent pas donner.
clue-needs-multiple =
    { $count ->
        [1] Pas { $moves } : il faudrait { $value }, mais multiplier ne donne que des multiples de { $start }.
       *[other] Pas { $moves } : il ne resterait que ×, qui donne un multiple de { $start }.
    }
clue-at-most =
    { $count ->
        [1] Pas { $moves } : il faudrait { $value }, mais les coups d’avant donnent au plus { $limit }.
       *[other] Pas { $moves } : les coups d’avant donneraient au plus { $limit }, c’est trop peu.
    }
clue-at-least =
    { $count ->
        [1] Pas { $moves } : il faudrait { $value }, mais les coups d’avant donnent au moins { $limit }.
       *[other] Pas { $moves } : les coups d’avant donneraient au moins { $limit }, c’est trop.
    }
clue-needs-more = Pas { $moves } : les coups d’avant ne peuvent pas monter assez haut.
clue-needs-less = Pas { $moves } : les coups d’avant ne peuvent pas descendre assez bas.
clue-needs-odd = Pas { $moves } : il faudrait un nombre impair, que les coups d’avant ne peuvent pas donner.
clue-needs-even = Pas { $moves } : il faudrait un nombre pair, que les coups d’avant ne peuvent pas donner.
clue-needs-negative = Pas { $moves } : il faudrait un nombre plus petit que zéro, et les coups d’avant n’en donnent aucun.
clue-needs-positive = Pas { $moves } : il faudrait un nombre plus grand que zéro, et les coups d’avant n’en donnent aucun.
clue-from-below = Pas { $moves } : il faudrait partir de moins de { $limit }.
clue-from-above = Pas { $moves } : il faudrait partir de plus de { $limit }.
clue-no-legal-way-there = Pas { $moves } : les coups d’avant ne peuvent pas donner le nombre voulu en respectant les règles.
clue-no-first-move =
    { $count ->
        [1] Pas { $moves } : il faudrait { $value }, qu’aucun coup depuis { $start } ne donne avec les opérations restantes.
       *[other] Pas { $moves } : avec les opérations restantes, aucun coup depuis { $start } ne donne le nombre voulu.
    }
clue-no-divisor =
    { $count ->
        [1] Pas { $moves } : il faudrait { $value }. Seul × peut le donner, et aucune case qui y mène ne le divise.
       *[other] Pas { $moves } : il faudrait un produit, et aucune case qui y mène ne le divise.
    }
clue-opening-at-most = Pas { $moves } : quel que soit le coup joué depuis { $start }, les coups d’avant donnent au plus { $limit }.
clue-opening = Pas { $moves } : quel que soit le coup joué depuis { $start }, les coups d’avant ne montent pas assez haut.
clue-last-digit = Pas { $moves } : les coups d’avant ne donnent aucun nombre ayant le bon dernier chiffre.

clue-gives-fraction = Pas { $moves } : cela donne une fraction.
clue-goes-below = Pas { $moves } : cela descend sous { $limit }.
clue-goes-above = Pas { $moves } : cela dépasse { $limit }.
clue-stays-fraction = Pas { $moves } : cela donne une fraction, dont les coups suivants ne peuvent pas faire un entier.
clue-no-factor = Pas { $moves } : il ne reste alors que ×, et le résultat ne divise pas { $target }.
clue-overshoots = Pas { $moves } : les coups suivants ne peuvent pas descendre à { $target }.
clue-falls-short = Pas { $moves } : les coups suivants ne peuvent pas monter à { $target }.
clue-save-product = Pas { $moves } : cela dépense un ×, et le reste ne peut pas monter à { $target }.
clue-never-odd = Pas { $moves } : les coups suivants ne peuvent pas finir sur un nombre impair.
clue-never-even = Pas { $moves } : les coups suivants ne peuvent pas finir sur un nombre pair.
clue-stays-negative = Pas { $moves } : le résultat est en dessous de zéro, et les coups suivants l’y laissent.
clue-stays-positive = Pas { $moves } : le résultat est au-dessus de zéro, et les coups suivants l’y laissent.
clue-no-legal-way-on = Pas { $moves } : les coups suivants ne peuvent pas atteindre { $target } en respectant les règles.
clue-out-of-reach = Pas { $moves } : les coups suivants ne peuvent pas atteindre { $target }.
clue-no-last-move =
    { $count ->
        [1] Pas { $moves } : cela donne { $value }, et aucun dernier coup n’en fait { $target }.
       *[other] Pas { $moves } : aucun dernier coup ne change le résultat en { $target }.
    }

clue-missing-factor =
    { $count ->
        [1] Pas { $moves } : il faudrait aux autres coups un facteur { $factor }, qu’aucune case accessible ne contient.
       *[other] Pas { $moves } : il faudrait aux autres coups un facteur qu’aucune case proche ne contient.
    }
clue-uncancelled-factor =
    { $count ->
        [1] Pas { $moves } : ÷ devrait ôter un facteur { $factor }, qu’aucune case accessible ne contient.
       *[other] Pas { $moves } : ÷ devrait ôter un facteur qu’aucune case proche ne contient.
    }

clue-made-by = Le coup qui donne { $value } est { $moves }.
clue-next-is = Le prochain coup est { $moves }.
clue-last = Finis par { $move } : il te faut donc { $before } juste avant.
clue-before-that = Obtiens { $after } avec { $move } : il te faut donc { $before } juste avant.
clue-move =
    { $direction ->
        [up] Monte : { $sum }.
        [down] Descends : { $sum }.
        [left] Va à gauche : { $sum }.
       *[right] Va à droite : { $sum }.
    }

clue-given = Le niveau est trop grand pour être déduit depuis le départ. Commence par { $sums }.
clue-about-shortest =
    { $count ->
        [one] Il s’agit de la solution la plus courte, en { $count } coup.
       *[other] Il s’agit de la solution la plus courte, en { $count } coups.
    }
clue-idea =
    { $end ->
        [start] { $idea } Avance depuis { $value }.
       *[target] { $idea } Raisonne à rebours depuis { $value }.
    }
clue-idea-none = Aucune idée ne s’impose, alors essaie les coups un par un.
clue-idea-factors = La clé, ce sont les diviseurs : un produit d’entiers est un multiple de chacun d’eux.
clue-idea-size = La clé, c’est l’ordre de grandeur : demande-toi jusqu’où les autres coups peuvent monter ou descendre.
clue-idea-parity = La clé, c’est la parité : ajouter ou soustraire une case paire ne la change jamais.
clue-idea-sign = La clé, c’est le signe : demande-toi de quel côté de zéro les autres coups peuvent finir.
clue-idea-shape = La clé, c’est la forme du plateau : seules certaines cases sont sur un chemin de la bonne longueur.
clue-idea-rules = La clé, ce sont les règles : elles interdisent beaucoup de coups.
clue-idea-meeting = La clé, c’est de se rejoindre au milieu : un coup depuis l’autre bout ne donne que quelques nombres.
clue-idea-multiples = La clé, ce sont les multiples : un grand nombre vient d’un ×, donc une case du chemin doit le diviser.
clue-idea-primes = La clé, ce sont les facteurs premiers : × et ÷ n’apportent ou n’ôtent que ceux de leurs cases.
clue-idea-opening = La clé, c’est le premier coup : il donne peu, ce qui limite la suite.
clue-idea-digits = La clé, c’est le dernier chiffre : ces cases n’en permettent que quelques-uns.

clue-path = Sur un chemin de la bonne longueur, le coup { $number } ne peut arriver que sur { $tiles }.
clue-cases = Le coup est { $moves }.
clue-leaves = Il reste { $moves }.
clue-checks-leave = Après d’autres vérifications de ce genre, il reste { $moves }.
clue-many-cases =
    { $count ->
        [one] Il y a { $count } coup à essayer.
       *[other] Il y a { $count } coups à essayer.
    }
clue-dead-end-back =
    { $steps ->
        [one] Avec { $moves }, il te faut { $values }, et aucun coup d’avant ne convient.
       *[other] Avec { $moves }, il te faut { $values }, ce qui échoue en { $steps } étapes au plus.
    }
clue-dead-end-forward =
    { $steps ->
        [one] Avec { $moves }, tu obtiens { $values }, et aucun coup suivant ne convient.
       *[other] Avec { $moves }, tu obtiens { $values }, ce qui échoue en { $steps } étapes au plus.
    }
clue-so = Donc { $sum }.
clue-take = Joue { $move } : { $sum }.
clue-begin = Le premier coup est { $move } : { $sum }.
clue-finish = Le dernier coup est { $move } : { $sum }.
clue-route = Le chemin est { $route } : { $sums }.
