### Spanish, translated from the English by a language model.

clue-shortest =
    { $count ->
        [one] La solución más corta necesita { $count } jugada más.
       *[other] La solución más corta necesita { $count } jugadas más.
    }
clue-for-shortest = Para la solución más corta: { $clue }

clue-undo =
    { $count ->
        [one] Deshaz { $count } jugada. { $why }
       *[other] Deshaz { $count } jugadas. { $why }
    }
clue-lost = Desde { $value }, ninguna ruta llega a { $target }.
clue-lost-with = Desde { $value }, no puedes llegar a { $target } con { $ops }.
clue-lost-spent = Acabas en { $value }, pero el objetivo es { $target }.
clue-lost-early = Llegas a { $target } demasiado pronto: debes usar todas las operaciones.
clue-lost-path = Después de { $value }, ningún camino es lo bastante largo.
clue-lost-high = Desde { $value }, las jugadas que quedan no pueden bajar hasta { $target }.
clue-lost-low = Desde { $value }, las jugadas que quedan no pueden subir hasta { $target }.
clue-lost-even = Desde { $value }, las jugadas que quedan no pueden acabar en un número par.
clue-lost-odd = Desde { $value }, las jugadas que quedan no pueden acabar en un número impar.
clue-lost-fraction = Las jugadas que quedan no pueden convertir { $value } en un entero.
clue-lost-products = Solo queda ×, y { $target } no es múltiplo de { $value }.
clue-lost-factor = Para llegar de { $value } a { $target } necesitas un factor { $factor }, que ninguna casilla a tu alcance tiene.

clue-length =
    { $count ->
        [one] Puedes ganar en { $count } jugada más.
       *[other] Puedes ganar en { $count } jugadas más.
    }
clue-one-move = Una jugada basta. Prueba cada casilla marcada con { $value }.
clue-forward = Avanza desde { $value }. ¿Qué jugadas dejan { $target } a tu alcance?
clue-forward-rules = Avanza desde { $value }. ¿Qué jugadas están prohibidas por las reglas?
clue-forward-parity = Avanza desde { $value }. Fíjate en qué números son pares y cuáles impares.
clue-back = Piensa hacia atrás desde { $value }. La jugada que lo da entra en una casilla marcada.
clue-back-factors = Piensa hacia atrás desde { $value }. ¿Qué casillas marcadas lo dividen?
clue-back-multiples = Piensa hacia atrás desde { $value }. Suma o resta una casilla marcada y busca un múltiplo de su vecina.
clue-back-size = Piensa hacia atrás desde { $value }. ¿Cuánto puedes tener, como mucho o como poco, una jugada antes?
clue-back-parity = Piensa hacia atrás desde { $value }. Fíjate en qué números son pares y cuáles impares.
clue-back-meeting = Piensa hacia atrás desde { $value }. ¿Qué jugada desde tu casilla te deja a una jugada de él?

clue-not-multiple =
    { $count ->
        [1] Descarta { $moves }: { $target } no es múltiplo de { $tile }.
       *[other] Descarta { $moves }: { $target } no es múltiplo de ninguna de esas casillas.
    }
clue-no-tile-divides = Descarta { $moves }: ninguna casilla en la que pueda entrar esta jugada divide a { $target }.
clue-needs-fraction = Descarta { $moves }: haría falta una fracción, que las jugadas anteriores no pueden dar.
clue-needs-multiple =
    { $count ->
        [1] Descarta { $moves }: haría falta { $value }, pero si solo multiplicas sale un múltiplo de { $start }.
       *[other] Descarta { $moves }: solo quedaría ×, que da un múltiplo de { $start }.
    }
clue-at-most =
    { $count ->
        [1] Descarta { $moves }: haría falta { $value }, pero las jugadas anteriores dan { $limit } como mucho.
       *[other] Descarta { $moves }: las jugadas anteriores darían { $limit } como mucho, y no basta.
    }
clue-at-least =
    { $count ->
        [1] Descarta { $moves }: haría falta { $value }, pero las jugadas anteriores dan al menos { $limit }.
       *[other] Descarta { $moves }: las jugadas anteriores darían al menos { $limit }, y es demasiado.
    }
clue-needs-more = Descarta { $moves }: las jugadas anteriores no pueden subir lo bastante.
clue-needs-less = Descarta { $moves }: las jugadas anteriores no pueden bajar lo bastante.
clue-needs-odd = Descarta { $moves }: haría falta un número impar, que las jugadas anteriores no pueden dar.
clue-needs-even = Descarta { $moves }: haría falta un número par, que las jugadas anteriores no pueden dar.
clue-needs-negative = Descarta { $moves }: haría falta un número negativo, que las jugadas anteriores no pueden dar.
clue-needs-positive = Descarta { $moves }: haría falta un número positivo, que las jugadas anteriores no pueden dar.
clue-from-below = Descarta { $moves }: tendrías que venir de menos de { $limit }.
clue-from-above = Descarta { $moves }: tendrías que venir de más de { $limit }.
clue-no-legal-way-there = Descarta { $moves }: las jugadas anteriores no pueden dar lo necesario sin romper las reglas.
clue-no-first-move =
    { $count ->
        [1] Descarta { $moves }: haría falta { $value }, y ninguna jugada desde { $start } lo da con las operaciones que quedan.
       *[other] Descarta { $moves }: con las operaciones que quedan, ninguna jugada desde { $start } da el número necesario.
    }
clue-no-divisor =
    { $count ->
        [1] Descarta { $moves }: haría falta { $value }. Solo × puede darlo, y ninguna casilla que lleve allí lo divide.
       *[other] Descarta { $moves }: haría falta un producto, y ninguna casilla que lleve allí lo divide.
    }
clue-opening-at-most = Descarta { $moves }: las jugadas anteriores dan { $limit } como mucho, sea cual sea la jugada desde { $start }.
clue-opening = Descarta { $moves }: las jugadas anteriores no suben lo bastante, sea cual sea la jugada desde { $start }.
clue-last-digit = Descarta { $moves }: las jugadas anteriores no dan ningún número con la última cifra correcta.

clue-gives-fraction = Descarta { $moves }: da una fracción.
clue-goes-below = Descarta { $moves }: baja de { $limit }.
clue-goes-above = Descarta { $moves }: pasa de { $limit }.
clue-stays-fraction = Descarta { $moves }: da una fracción, que las jugadas siguientes no pueden volver entera.
clue-no-factor = Descarta { $moves }: después solo queda ×, y el resultado no divide a { $target }.
clue-overshoots = Descarta { $moves }: las jugadas siguientes no pueden bajar hasta { $target }.
clue-falls-short = Descarta { $moves }: las jugadas siguientes no pueden subir hasta { $target }.
clue-save-product = Descarta { $moves }: gasta un ×, y el resto no puede subir hasta { $target }.
clue-never-odd = Descarta { $moves }: las jugadas siguientes no pueden acabar en un número impar.
clue-never-even = Descarta { $moves }: las jugadas siguientes no pueden acabar en un número par.
clue-stays-negative = Descarta { $moves }: el resultado es negativo, y sigue siéndolo en las jugadas siguientes.
clue-stays-positive = Descarta { $moves }: el resultado es positivo, y sigue siéndolo en las jugadas siguientes.
clue-no-legal-way-on = Descarta { $moves }: las jugadas siguientes no pueden llegar a { $target } sin romper las reglas.
clue-out-of-reach = Descarta { $moves }: las jugadas siguientes no pueden llegar a { $target }.
clue-no-last-move =
    { $count ->
        [1] Descarta { $moves }: da { $value }, y ninguna última jugada lo convierte en { $target }.
       *[other] Descarta { $moves }: ninguna última jugada convierte el resultado en { $target }.
    }

clue-missing-factor =
    { $count ->
        [1] Descarta { $moves }: las demás jugadas necesitarían un factor { $factor }, que ninguna casilla a tu alcance tiene.
       *[other] Descarta { $moves }: las demás jugadas necesitarían un factor que ninguna casilla cercana tiene.
    }
clue-uncancelled-factor =
    { $count ->
        [1] Descarta { $moves }: ÷ tendría que cancelar un factor { $factor }, que ninguna casilla a tu alcance tiene.
       *[other] Descarta { $moves }: ÷ tendría que cancelar un factor que ninguna casilla cercana tiene.
    }

clue-made-by = La jugada que da { $value } es { $moves }.
clue-next-is = La próxima jugada es { $moves }.
clue-last = Termina con { $move }, así que antes necesitas { $before }.
clue-before-that = Consigue { $after } con { $move }, así que antes necesitas { $before }.
clue-move =
    { $direction ->
        [up] Sube: { $sum }.
        [down] Baja: { $sum }.
        [left] Ve a la izquierda: { $sum }.
       *[right] Ve a la derecha: { $sum }.
    }

clue-given = El nivel es demasiado grande para razonarlo desde el principio. Empieza con { $sums }.
clue-about-shortest =
    { $count ->
        [one] Se trata de la solución más corta, de { $count } jugada.
       *[other] Se trata de la solución más corta, de { $count } jugadas.
    }
clue-idea =
    { $end ->
        [start] { $idea } Avanza desde { $value }.
       *[target] { $idea } Piensa hacia atrás desde { $value }.
    }
clue-idea-none = Ninguna idea destaca, así que prueba las jugadas una por una.
clue-idea-factors = La clave son los divisores: un producto de enteros es múltiplo de cada uno de ellos.
clue-idea-size = La clave es el tamaño: pregúntate hasta dónde pueden subir o bajar las demás jugadas.
clue-idea-parity = La clave es la paridad: sumar o restar una casilla par nunca la cambia.
clue-idea-sign = La clave es el signo: pregúntate a qué lado del cero pueden acabar las demás jugadas.
clue-idea-shape = La clave es la forma del tablero: solo algunas casillas están en un camino de la longitud justa.
clue-idea-rules = La clave son las reglas: prohíben muchas jugadas.
clue-idea-meeting = La clave es encontrarse en el medio: una jugada desde el otro extremo da pocos números.
clue-idea-multiples = La clave son los múltiplos: un número grande sale de ×, así que una casilla del camino debe dividirlo.
clue-idea-primes = La clave son los factores primos: × y ÷ solo aportan o cancelan los de sus casillas.
clue-idea-opening = La clave es la primera jugada: da poco, y eso limita cuánto puede subir el resto.
clue-idea-digits = La clave es la última cifra: estas casillas solo permiten unas pocas.

clue-path = En un camino de la longitud justa, la jugada { $number } solo puede entrar en { $tiles }.
clue-cases = La jugada es { $moves }.
clue-leaves = Queda { $moves }.
clue-checks-leave = Tras más comprobaciones como estas queda { $moves }.
clue-many-cases =
    { $count ->
        [one] Hay { $count } jugada que probar.
       *[other] Hay { $count } jugadas que probar.
    }
clue-dead-end-back =
    { $steps ->
        [one] Con { $moves } necesitas { $values }, y ninguna jugada anterior encaja.
       *[other] Con { $moves } necesitas { $values }, y eso falla en { $steps } pasos como mucho.
    }
clue-dead-end-forward =
    { $steps ->
        [one] Con { $moves } obtienes { $values }, y ninguna jugada posterior encaja.
       *[other] Con { $moves } obtienes { $values }, y eso falla en { $steps } pasos como mucho.
    }
clue-so = Así que { $sum }.
clue-take = Elige { $move }: { $sum }.
clue-begin = La primera jugada es { $move }: { $sum }.
clue-finish = La última jugada es { $move }: { $sum }.
clue-route = La ruta es { $route }: { $sums }.
