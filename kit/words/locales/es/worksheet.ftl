### Spanish, translated from the English by a language model.

sheet-title = Caminos de números
sheet-answers = Soluciones: { $title }
sheet-name = Nombre:
sheet-how-to-play =
    Empieza en la casilla negra, con su número. Ve arriba, abajo, a la izquierda o a la derecha, a una casilla sin usar.
    En cada paso, tacha un signo y úsalo con el número de esa casilla. Acaba en el número pedido.

sheet-example = Ejemplo
sheet-make = Consigue { $target }
sheet-go-high = Lo más alto posible

sheet-use-all = Usa todos los signos.
sheet-use-some = Pueden sobrar signos.
sheet-whole = Sin fracciones.
sheet-between = Quédate entre { $floor } y { $ceiling }.
sheet-floor = No bajes nunca de { $floor }.
sheet-ceiling = No pases nunca de { $ceiling }.
sheet-start-again = Puedes pisar la casilla negra una vez.
