### Spanish, translated from the English by a language model.

terminal-keys-long = flechas mover · + - * / o Tab elegir · u deshacer · h ayuda · c pista · r reiniciar · n siguiente · q salir
terminal-keys = flechas · Tab op. · u atrás · h ayuda · c pista · r reinicio · n sig. · q salir
terminal-keys-short = Tab op. u atrás h ayuda q salir
terminal-keys-shortest = h ayuda q salir

terminal-too-small = Necesita { $width }×{ $height }. q sale.
terminal-level = Nivel { $number } de { $count }
terminal-band =
    { $band ->
        [easy] fácil
        [medium] medio
        [hard] difícil
       *[expert] experto
    }
terminal-hints = ayudas: { $count }
terminal-value = Valor
terminal-target = Objetivo
terminal-stars-at = Estrellas con

terminal-thinking = Buscando una ayuda…
terminal-more = { $clue } (c: más)
terminal-undo-then = Deshaz { $count }, y { $move }
terminal-stop = e: parar
terminal-may-end = e: parar aquí { $stars }
terminal-won = ¡Ganaste! { $stars }
terminal-ended = Terminado. { $stars }
terminal-next = Intro: siguiente nivel
terminal-quit = q: salir
terminal-stuck = No quedan jugadas. u: deshacer  r: reiniciar

terminal-farewell = Niveles terminados: { $finished }. Estrellas: { $stars }.
terminal-carry-on = Continúa con --level { $number }.

terminal-legend-player = tú
terminal-legend-used = en la ruta
terminal-legend-marked = mira aquí
terminal-legend-crossed = descartada

terminal-already-won = La partida está ganada.
terminal-impossible = Este nivel no tiene solución.
terminal-impossible-from-start = Este nivel no tiene solución, ni siquiera desde el principio.
terminal-unknown = La búsqueda terminó antes de dar con la respuesta.
