### Spanish, translated from the English by a language model.

board = Tablero
value = Valor
target = Objetivo
hand = La operación de la próxima jugada
left =
    { $count ->
        [one] queda { $count }
       *[other] quedan { $count }
    }
undo = Deshacer
restart = Reiniciar
clue = Pista
hint = Ayuda
end = Parar aquí
next = Siguiente nivel
retry = Reintentar
details = Estrellas y jugadas
close = Cerrar
stars = Estrellas
earned = Conseguida
not-earned = No conseguida
no-stars = Este nivel no tiene.
hint-price =
    { $count ->
        [one] Cuesta { $count } estrella
       *[other] Cuesta { $count } estrellas
    }
hints-taken =
    { $count ->
        [one] { $count } ayuda usada
       *[other] { $count } ayudas usadas
    }
moves = Jugadas
no-moves = Ninguna todavía.
how = Cómo se juega
rule = Cada jugada gasta una operación en una casilla que no hayas usado.
controls = Elige una operación con su botón o su tecla, o toca tu casilla para pasar a la siguiente. Arrastra desde tu casilla para trazar un camino, y hacia atrás para deshacer. También puedes tocar, deslizar o usar las flechas.
hole = hueco
start = inicio
route = usada
here = estás aquí
exit = accesible
hinted = la sugerida
marked = marcada por la pista
crossed = tachada
tiles-marked = Casillas marcadas: { $tiles }.
tiles-crossed = Casillas tachadas: { $tiles }.
tile-at = { $tile } en la fila { $row }, columna { $column }

description = Un rompecabezas de números.
needs-javascript = Este juego necesita JavaScript.
cannot-run = Este navegador no puede ejecutar el juego. ({ $error })
by = de { $author }
tagline = Avanza, suma, multiplica. Da en el objetivo.
play = Jugar
carry-on = Continuar
levels = Niveles
level = Nivel { $number }
daily = Reto diario
daily-of = Reto del { $date }
daily-about = Uno nuevo cada día
archive = Retos anteriores
streak =
    { $count ->
        [one] Racha de { $count } día
       *[other] Racha de { $count } días
    }
best-streak =
    { $count ->
        [one] Tu récord: { $count } día
       *[other] Tu récord: { $count } días
    }
no-streak = Aún no hay racha
streak-rule = Resuelve cada reto en su día para mantener la racha.
come-back = Vuelve mañana para mantenerla.
won-on-time =
    { $count ->
        [one] resuelto en su día, { $count } estrella
       *[other] resuelto en su día, { $count } estrellas
    }
won-late =
    { $count ->
        [one] resuelto más tarde, { $count } estrella
       *[other] resuelto más tarde, { $count } estrellas
    }
introduction-number = Capítulo { $number } de { $count }
milestone-chapter = Capítulo completado: { $name }
milestone-next = A continuación: { $name }
completed = Completado
endless = Sin fin
endless-level = Sin fin { $number }
endless-about = Se adapta a ti
making = Creando un reto…
more = Más
skip = Saltar
back = Atrás
home = Inicio
options = Opciones
sound = Sonido
vibration = Vibración
theme = Tema oscuro
star-count =
    { $stars ->
        [one] { $earned } de { $stars } estrella
       *[other] { $earned } de { $stars } estrellas
    }
locked = Bloqueado
unlock =
    { $stars ->
        [one] Se abre con { $stars } estrella
       *[other] Se abre con { $stars } estrellas
    }
started = Empezado
progress = Progreso
saved-here = Solo se guarda en este navegador. Expórtalo para tener una copia o jugar en otro sitio.
not-saved = Este navegador no está guardando tu progreso.
saved-until-closed = En este sitio, el navegador olvida tu progreso al cerrarse.
saved-for-a-week = Este navegador puede borrar tu progreso tras siete días de ausencia.
damaged = No se pudo leer una partida guardada y se ha apartado.
earlier-save = Este navegador tiene progreso de «{ $game }» que quizá sea de este juego.
dismiss = Descartar
export = Exportar
export-file = Guardar un archivo
export-text = Tu progreso como texto
download-started = Si no llega ningún archivo, copia el texto.
copy = Copiar el texto
copy-selected = El texto está seleccionado. Cópialo y guárdalo en algún sitio.
import = Importar
import-file = Abrir un archivo
import-text = Usar este texto
paste = Pega aquí el texto exportado
imported = Importado. No has perdido nada.
import-unreadable = Este juego no puede leer ese progreso. No ha cambiado nada.
import-foreign = Ese progreso es de otro juego. No ha cambiado nada.
restore = Volver a la cueva apartada el { $date }
all-done = ¡Has terminado todos los niveles!
easy = Fácil
medium = Medio
hard = Difícil
expert = Experto
perfect = ¡Perfecto!
solved = ¡Resuelto!
scored = Has logrado { $value }
next-star = Para otra estrella: { $goal }
no-hints = Sin ayudas
again = Otra vez
share = Compartir
copied = Copiado
copy-this = Copia esto para compartirlo
lesson = Cómo se juega

lesson-move = Eres el { $value }. Arrastra sobre tus vecinos para sumarlos y acaba en { $target }.
lesson-onward = Eso da { $value }. Cada casilla se usa una sola vez. Ahora llega a { $target }.
lesson-choose = Cada jugada gasta una operación. Elige { $op } abajo y luego avanza.
lesson-step = Ahora ve a la derecha.
lesson-last = Eso da { $value }. La última operación ya está elegida.
lesson-missed = Así no llegas a { $target }. Arrastra hacia atrás o pulsa Deshacer. No cuesta nada.
lesson-won = ¡Eso es!
lesson-done = Ya puedes empezar. Si te atascas hay ayudas, pero pueden costar estrellas.
