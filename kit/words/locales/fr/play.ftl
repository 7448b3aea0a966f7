### French, translated from the English by a language model.

language = fr

verbatim = { $text }
list-comma = { $first }, { $second }
list-and = { $first } et { $second }
list-or = { $first } ou { $second }
direction-up = en haut
direction-down = en bas
direction-left = à gauche
direction-right = à droite
op-add = Additionner
op-subtract = Soustraire
op-multiply = Multiplier
op-divide = Diviser
op-and = Et
op-or = Ou
op-xor = Ou exclusif
op-shift-left = Décaler à gauche
op-shift-right = Décaler à droite

task =
    { $finish ->
        [all-ops] Utilise chaque opération et finis sur la cible.
       *[any-move] Atteins la cible en un minimum de coups.
    }
task-score =
    { $finish ->
        [all-ops] Utilise chaque opération et finis au plus haut.
       *[any-move] Monte le plus haut possible.
    }
rule-whole = Pas de fractions.
rule-range = Reste entre { $floor } et { $ceiling }.
rule-floor = Ne descends jamais sous { $floor }.
rule-ceiling = Ne dépasse jamais { $ceiling }.

goal-win = gagner
goal-win-moves =
    { $moves ->
        [one] gagner en { $moves } coup
       *[other] gagner en { $moves } coups
    }
goal-win-hints =
    { $hints ->
        [0] gagner sans aide
        [one] gagner avec { $hints } aide au plus
       *[other] gagner avec { $hints } aides au plus
    }
goal-win-moves-hints =
    gagner en { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }, { $hints ->
        [0] sans aide
        [one] avec { $hints } aide au plus
       *[other] avec { $hints } aides au plus
    }
goal-score = marquer au moins { $score }
goal-score-moves =
    { $moves ->
        [one] marquer au moins { $score } en { $moves } coup
       *[other] marquer au moins { $score } en { $moves } coups
    }
goal-score-hints =
    marquer au moins { $score } { $hints ->
        [0] sans aide
        [one] avec { $hints } aide au plus
       *[other] avec { $hints } aides au plus
    }
goal-score-moves-hints =
    marquer au moins { $score } en { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }, { $hints ->
        [0] sans aide
        [one] avec { $hints } aide au plus
       *[other] avec { $hints } aides au plus
    }

advice-move =
    { $direction ->
        [up] Aide : monte avec { $op }.
        [down] Aide : descends avec { $op }.
        [left] Aide : va à gauche avec { $op }.
       *[right] Aide : va à droite avec { $op }.
    }
advice-stop = Aide : arrête-toi ici.
advice-undo =
    { $count ->
        [one] Aide : annule { $count } coup.
       *[other] Aide : annule { $count } coups.
    }
advice-undo-move =
    Aide : annule { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }, puis { $direction ->
        [up] monte
        [down] descends
        [left] va à gauche
       *[right] va à droite
    } avec { $op }.
advice-undo-stop =
    { $count ->
        [one] Aide : annule { $count } coup, puis arrête-toi.
       *[other] Aide : annule { $count } coups, puis arrête-toi.
    }

won =
    { $stars ->
        [0] Résolu !
       *[other] Résolu ! Étoiles : { $earned } sur { $stars }.
    }
ended =
    { $stars ->
        [0] Ton score : { $value }.
       *[other] Ton score : { $value }. Étoiles : { $earned } sur { $stars }.
    }
stuck =
    { $left ->
        [0] Il ne reste aucune opération. Annule un coup ou demande de l’aide.
       *[other] C’est une impasse. Annule un coup ou demande de l’aide.
    }
on-target-early =
    { $left ->
        [one] C’est la cible, mais il reste { $left } opération. Il faut toutes les utiliser.
       *[other] C’est la cible, mais il reste { $left } opérations. Il faut toutes les utiliser.
    }
refusal-no-tile = Il n’y a pas de case par là.
refusal-used = Tu as déjà utilisé cette case.
refusal-not-in-bag = Tu n’as plus de { $op }.
refusal-not-whole = Cela ferait { $result }, une fraction.
refusal-below-floor = Cela ferait { $result }, moins que { $floor }.
refusal-above-ceiling = Cela ferait { $result }, plus que { $ceiling }.
refusal-overflow = Cela ferait un nombre trop long.
refusal-end-off-target = Ce niveau ne se termine que sur { $target }.
refusal-end-unmoved = Joue d’abord un coup.
refusal-end-unspent = Utilise d’abord toutes les opérations.
refusal-impossible = Pas d’aide : ce niveau est impossible.
refusal-hint-stopped = Pas d’aide : la recherche a atteint sa limite.
refusal-hint-failed = Pas d’aide : ce niveau ne peut pas être analysé.
refusal-no-level = Il n’y a plus de niveau par là.
refusal-cannot-open = Impossible d’ouvrir ce niveau.
refusal-locked =
    { $needed ->
        [one] Ce niveau demande { $needed } étoile, et tu en as { $total }.
       *[other] Ce niveau demande { $needed } étoiles, et tu en as { $total }.
    }
