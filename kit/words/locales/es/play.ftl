### Spanish, translated from the English by a language model.

language = es

verbatim = { $text }
list-comma = { $first }, { $second }
list-and = { $first } y { $second }
list-or = { $first } o { $second }
direction-up = arriba
direction-down = abajo
direction-left = a la izquierda
direction-right = a la derecha
op-add = Sumar
op-subtract = Restar
op-multiply = Multiplicar
op-divide = Dividir
op-and = Y
op-or = O
op-xor = O exclusivo
op-shift-left = Desplazar a la izquierda
op-shift-right = Desplazar a la derecha

task =
    { $finish ->
        [all-ops] Usa todas las operaciones y acaba en el objetivo.
       *[any-move] Llega al objetivo en el mínimo de jugadas.
    }
task-score =
    { $finish ->
        [all-ops] Usa todas las operaciones y acaba lo más alto posible.
       *[any-move] Llega lo más alto posible.
    }
rule-whole = Sin fracciones.
rule-range = Quédate entre { $floor } y { $ceiling }.
rule-floor = No bajes nunca de { $floor }.
rule-ceiling = No pases nunca de { $ceiling }.

goal-win = ganar
goal-win-moves =
    { $moves ->
        [one] ganar en { $moves } jugada
       *[other] ganar en { $moves } jugadas
    }
goal-win-hints =
    { $hints ->
        [0] ganar sin ayudas
        [one] ganar con { $hints } ayuda como máximo
       *[other] ganar con { $hints } ayudas como máximo
    }
goal-win-moves-hints =
    ganar en { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    } y { $hints ->
        [0] sin ayudas
        [one] con { $hints } ayuda como máximo
       *[other] con { $hints } ayudas como máximo
    }
goal-score = lograr al menos { $score }
goal-score-moves =
    { $moves ->
        [one] lograr al menos { $score } en { $moves } jugada
       *[other] lograr al menos { $score } en { $moves } jugadas
    }
goal-score-hints =
    lograr al menos { $score } { $hints ->
        [0] sin ayudas
        [one] con { $hints } ayuda como máximo
       *[other] con { $hints } ayudas como máximo
    }
goal-score-moves-hints =
    lograr al menos { $score } en { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    } y { $hints ->
        [0] sin ayudas
        [one] con { $hints } ayuda como máximo
       *[other] con { $hints } ayudas como máximo
    }

advice-move =
    { $direction ->
        [up] Ayuda: sube con { $op }.
        [down] Ayuda: baja con { $op }.
        [left] Ayuda: ve a la izquierda con { $op }.
       *[right] Ayuda: ve a la derecha con { $op }.
    }
advice-stop = Ayuda: detente aquí.
advice-undo =
    { $count ->
        [one] Ayuda: deshaz { $count } jugada.
       *[other] Ayuda: deshaz { $count } jugadas.
    }
advice-undo-move =
    Ayuda: deshaz { $count ->
        [one] { $count } jugada
       *[other] { $count } jugadas
    } y luego { $direction ->
        [up] sube
        [down] baja
        [left] ve a la izquierda
       *[right] ve a la derecha
    } con { $op }.
advice-undo-stop =
    { $count ->
        [one] Ayuda: deshaz { $count } jugada y detente.
       *[other] Ayuda: deshaz { $count } jugadas y detente.
    }

won =
    { $stars ->
        [0] ¡Resuelto!
        [one] ¡Resuelto! { $earned } de { $stars } estrella.
       *[other] ¡Resuelto! { $earned } de { $stars } estrellas.
    }
ended =
    { $stars ->
        [0] Has logrado { $value }.
        [one] Has logrado { $value }. { $earned } de { $stars } estrella.
       *[other] Has logrado { $value }. { $earned } de { $stars } estrellas.
    }
stuck =
    { $left ->
        [0] No quedan operaciones. Deshaz una jugada o pide ayuda.
       *[other] No hay salida. Deshaz una jugada o pide ayuda.
    }
on-target-early =
    { $left ->
        [one] Es el objetivo, pero queda { $left } operación. Debes usarlas todas.
       *[other] Es el objetivo, pero quedan { $left } operaciones. Debes usarlas todas.
    }
refusal-no-tile = Por ahí no hay casilla.
refusal-used = Ya has usado esa casilla.
refusal-not-in-bag = No te queda ningún { $op }.
refusal-not-whole = Daría { $result }, que es una fracción.
refusal-below-floor = Daría { $result }, que es menos que { $floor }.
refusal-above-ceiling = Daría { $result }, que es más que { $ceiling }.
refusal-overflow = Daría un número demasiado largo.
refusal-end-off-target = Este nivel solo termina en { $target }.
refusal-end-unmoved = Haz primero una jugada.
refusal-end-unspent = Usa primero todas las operaciones.
refusal-impossible = No hay ayuda: este nivel no tiene solución.
refusal-hint-stopped = No hay ayuda: la búsqueda llegó a su límite.
refusal-hint-failed = No hay ayuda: este nivel no se puede analizar.
refusal-no-level = No hay más niveles por ahí.
refusal-cannot-open = No se puede abrir ese nivel.
refusal-locked =
    { $needed ->
        [one] Ese nivel requiere { $needed } estrella y tienes { $total }.
       *[other] Ese nivel requiere { $needed } estrellas y tienes { $total }.
    }
