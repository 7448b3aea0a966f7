### Spanish, translated from the English by a language model.

vault-title = Cámaras
vault-about = Abre diez cámaras para ganar la Corona de las Profundidades. Cada una se cierra con una cuenta.
vault-controls = Pulsa adonde quieras ir, o usa las flechas.
vault-keys = Las flechas cavan y avanzan. En una cámara, + − * / o Espacio elige, U deshace, H compra una ayuda y Esc sale.
vault-begin = Cavar
vault-map = La cueva. Las flechas cavan y avanzan.
vault-menu = Menú
vault-resume = Seguir
vault-new-cave = Nueva cueva
vault-restart-question = ¿Empezar de nuevo?
vault-restart-warning = Perderás esta cueva y todo lo que has ganado en ella.
vault-restart = Empezar de nuevo
vault-keep = Conservarla
vault-failed = No se pudo hacer esa jugada.
vault-result = Tu resultado
vault-won = ¡La Corona de las Profundidades es tuya!
vault-won-story = La cueva sigue, y sus cámaras también.
vault-dig-on = Seguir cavando
vault-result-unaided = Abiertas a la primera y sin ayuda: { $unaided } de { $opened }
vault-result-hardest = Cámara más difícil: { $rating } de 100
vault-result-steps = Pasos y golpes: { $steps }

vault-hearts =
    { $most ->
        [one] { $hearts } de { $most } corazón
       *[other] { $hearts } de { $most } corazones
    }
vault-ore =
    { $ore ->
        [one] { $ore } mineral
       *[other] { $ore } minerales
    }
vault-progress = { $opened } de { $all } cámaras
vault-progress-after =
    { $opened ->
        [one] { $opened } cámara
       *[other] { $opened } cámaras
    }
vault-target = Objetivo { $target }
vault-leave = Salir
vault-more = Más
vault-hint-price =
    { $price ->
        [one] Ayuda por { $price } mineral
       *[other] Ayuda por { $price } minerales
    }
vault-holding = Tienes { $value }. A tu lado: { $tiles }.
vault-holding-alone = Tienes { $value }.
vault-neighbour = { $tile } { $direction }

vault-gains = Lo que guardan las cámaras
vault-gain-name =
    { $gain ->
        [pick] Pico
        [lamp] Lámpara
        [boots] Botas
        [charm] Amuleto
        [lens] Lupa
        [cloak] Capa
        [crown] Corona
       *[gem] Gema
    }
vault-gain-effect =
    { $gain ->
        [pick] La roca y el mineral piden un golpe menos.
        [lamp] Ves dos casillas más lejos.
        [boots] Ya no resbalas en el hielo ni te frenan las charcas.
        [charm] Tienes dos corazones más.
        [lens] Las ayudas cuestan la mitad.
        [cloak] Solo la lava te hace daño.
        [crown] Con ella ganas la partida.
       *[gem] Una joya más para tu corona.
    }
vault-gain-won = Ya tienes: { $name }. { $effect }
vault-gain-next = Lo siguiente: { $name }. { $effect }
vault-gain-later = Cámara { $number }: { $name }. { $effect }
vault-opened =
    { $gain ->
        [pick] ¡La cámara se abre! Encuentras un pico mejor.
        [lamp] ¡La cámara se abre! Encuentras una lámpara más potente.
        [boots] ¡La cámara se abre! Encuentras unas botas con clavos.
        [charm] ¡La cámara se abre! Encuentras un amuleto.
        [lens] ¡La cámara se abre! Encuentras una lupa.
        [cloak] ¡La cámara se abre! Encuentras una capa gruesa.
        [crown] ¡La última cámara se abre! Encuentras la Corona de las Profundidades.
       *[gem] ¡La cámara se abre! Encuentras una gema.
    } { $effect }

vault-way =
    { $way ->
        [north] norte
        [north-east] noreste
        [east] este
        [south-east] sureste
        [south] sur
        [south-west] suroeste
        [west] oeste
       *[north-west] noroeste
    }
vault-dig-first = Cava hacia el { $way }, a través del mineral, hasta la puerta de la cámara.
vault-ore-buys = Con mineral compras ayudas. Saca más si quieres, y luego entra por una puerta.
vault-go-in = Entra por cualquier puerta.
vault-next = La próxima cámara está a { $tiles } casillas al { $way }.
vault-last = La última cámara está a { $tiles } casillas al { $way }.
vault-beyond = Has ganado, y el mundo sigue: hay una cámara a { $tiles } casillas al { $way }.
vault-on-the-way = Saca mineral por el camino y evita el suelo marcado en rojo.

vault-first-move = Tienes { $value }. Elige una operación y pisa un número. Úsalas todas para llegar a { $target }.
vault-first-onward = Ahora tienes { $value }. Sigue hasta { $target }, o retrocede para deshacer.
vault-task = Usa todas las operaciones y acaba en { $target }.
vault-missed = Eso da { $value }, no { $target }. Vuelve por donde viniste.
vault-dead-end = No hay salida. Vuelve por donde viniste.
vault-too-little-ore =
    { $price ->
        [one] Una ayuda cuesta { $price } mineral.
       *[other] Una ayuda cuesta { $price } minerales.
    } Puedes salir, sacar más y volver.
vault-taken-back =
    { $count ->
        [one] Tu última jugada no puede ganar, así que se deshace.
       *[other] Tus últimas { $count } jugadas no pueden ganar, así que se deshacen.
    }
vault-left = La cámara esperará. Sigue andando y tu brújula encontrará otra.

vault-sighted = ¡Una cámara!
vault-walked-away = Dejas atrás esa cámara.
vault-blows =
    { $count ->
        [one] { $count } golpe más.
       *[other] { $count } golpes más.
    }
vault-waded = Entras en el agua.
vault-slid = Resbalas.
vault-edge = El mundo termina aquí.
vault-wall = Este muro no se rompe. Cada cámara tiene una puerta a cada lado.
vault-collected =
    { $effect ->
        [light] Has recogido: { $find }. Ves más lejos.
        [strength] Has recogido: { $find }. La roca cede de un golpe.
        [grip] Has recogido: { $find }. Pisas firme.
       *[none] Has recogido: { $find }.
    }
vault-ahead = Más adelante: { $theme }.
vault-ahead-variant = Más adelante: { $theme }, de un tipo poco común.
vault-hurt =
    { $hazard ->
        [lava] La lava quema.
        [icy-water] El agua está helada.
        [flame] La llama abrasa.
        [cactus] El cactus pincha.
       *[shard] Las esquirlas cortan.
    } { $hearts ->
        [one] Pierdes un corazón.
       *[other] Pierdes { $hearts } corazones.
    }
vault-healed = Recuperas un corazón.
vault-fainted =
    { $ore ->
        [0] Te desmayas y despiertas más atrás.
        [one] Te desmayas y despiertas más atrás, con { $ore } mineral menos.
       *[other] Te desmayas y despiertas más atrás, con { $ore } minerales menos.
    }

vault-press-in-vault = Pulsa un número a tu lado. Para ir a otro sitio, sal antes de la cámara.
vault-press-hazard = Ese suelo hace daño. Para pisarlo de todos modos, púlsalo desde al lado.
vault-press-wall = Ese muro no se rompe.
vault-press-slippery = Resbala demasiado para parar allí sin peligro.
vault-press-blocked = No hay un camino seguro. Para cruzar suelo marcado en rojo, púlsalo desde al lado.

vault-theme =
    { $name ->
        [crystal] cristal
        [desert] desierto
        [fire] fuego
        [ice] hielo
        [rainforest] selva
        [reef] arrecife
       *[other] { $name }
    }
vault-find =
    { $name ->
        [amethyst] amatista
        [boots] botas
        [copper] cobre
        [diamond] diamante
        [emerald] esmeralda
        [fossil] fósil
        [fruit] fruta
        [gold] oro
        [lantern] farol
        [opal] ópalo
        [pearl] perla
        [pick] pico
        [relic] reliquia
        [ruby] rubí
        [salt] sal
        [sapphire] zafiro
        [silver] plata
        [sulphur] azufre
       *[other] { $name }
    }
vault-kind =
    { $name ->
        [addition] suma
        [subtraction] resta
        [multiplication] multiplicación
        [division] división
        [blocks] bloques
        [crosses] cruces
        [diamonds] rombos
        [rings] anillos
        [corridors] pasillos
        [mirrors] espejos
       *[pinwheels] molinetes
    }

vault-beliefs = Lo que la cueva piensa de ti
vault-rating = Las nuevas cámaras tienen una dificultad aproximada de { $rating } sobre 100.
vault-record = Has resuelto { $unaided } de { $all } sin ayuda.
vault-likes-kinds = Cámaras que te gustan: { $names }.
vault-avoids-kinds = Cámaras que abandonas: { $names }.
vault-likes-ground = Terrenos que te atraen: { $names }.
vault-avoids-ground = Terrenos que evitas: { $names }.
vault-likes-finds = Hallazgos que buscas: { $names }.
vault-likes-features = Lo que te atrae en cualquier terreno: { $names }.
vault-avoids-features = Lo que te echa atrás en cualquier terreno: { $names }.
vault-feature =
    { $feature ->
        [caves-caverns] cavernas
        [caves-halls] grandes salas
        [caves-rooms] salas cuadradas
        [caves-maze] laberintos
        [caves-terraces] terrazas
        [caves-galleries] galerías
        [caves-boulders] peñascos
        [caves-cells] panales
        [colour-red] suelos rojos
        [colour-orange] suelos naranjas
        [colour-yellow] suelos amarillos
        [colour-green] suelos verdes
        [colour-teal] suelos turquesas
        [colour-blue] suelos azules
        [colour-purple] suelos morados
        [colour-pink] suelos rosas
        [colour-grey] suelos grises
        [shade-low] suelos oscuros
        [shade-high] suelos claros
        [flora-flame] llamas
        [flora-pine] pinos
        [flora-tree] árboles
        [flora-cactus] cactus
        [flora-shard] esquirlas
        [flora-coral] coral
        [flora-mushroom] setas
        [texture-cracked] roca agrietada
        [texture-faceted] roca facetada
        [texture-strata] roca en capas
        [texture-mossy] roca con musgo
        [texture-pebbled] guijarros
        [veins-threads] mineral en hilos
        [veins-nuggets] mineral en pepitas
        [veins-seams] mineral en vetas
        [veins-pockets] mineral en bolsas
        [openness-low] cuevas angostas
        [openness-high] cuevas abiertas
        [tunnels-low] túneles estrechos
        [tunnels-high] túneles anchos
        [pools-low] pocas charcas
        [pools-high] muchas charcas
        [growth-low] pocas plantas
        [growth-high] muchas plantas
        [richness-low] poco mineral
        [richness-high] mucho mineral
        [hardness-low] roca blanda
        [hardness-high] roca dura
        [light-low] oscuridad
        [light-high] mucha luz
        [slipperiness-low] suelos firmes
        [slipperiness-high] suelos resbaladizos
       *[other] { $feature }
    }
vault-nothing-known = De momento no destaca nada más.

vault-terminal-welcome = Abre diez cámaras para ganar la Corona de las Profundidades.
vault-terminal-keys = flechas  . espera  g premios  t niveles  p aprender  s guardar  R cargar  q fin
vault-terminal-keys-inside = flechas  + - * / o Tab elegir  u deshacer  ? ayuda  e salir  s guardar  q fin
vault-terminal-ore = mineral: { $ore }, { $price } por ayuda
vault-terminal-place = semilla { $seed } en { $position }
vault-terminal-variant = { $theme }, de un tipo poco común
vault-terminal-panel = Cámara
vault-terminal-rated = dificultad { $rating }
vault-terminal-holding = Tienes { $value }
vault-terminal-spend = Usa
vault-terminal-learning =
    { $state ->
        [on] El aprendizaje está activado.
       *[off] El aprendizaje está desactivado.
    }
vault-terminal-resumed = Se reanuda { $file }.
vault-terminal-resumed-own = Se reanuda { $file }, con sus propios temas y gustos.
vault-terminal-saved = Guardado en { $file }.
vault-terminal-saved-beside = Guardado en { $file }, porque otro programa ha cambiado { $wanted }.
vault-terminal-not-saved = No se ha guardado: { $error }
vault-terminal-not-saved-quit = No se ha guardado (q sale igualmente): { $error }
vault-terminal-save-question = ¿Guardar la partida? y guarda y sale, n sale, Esc sigue jugando.
vault-terminal-reload-question = Pulsa otra vez para volver a la última partida guardada.
vault-terminal-reloaded = De vuelta en { $file }.
vault-terminal-no-save = No hay ninguna partida guardada a la que volver.
vault-terminal-not-loaded = No se ha cargado: { $error }
