### French, translated from the English by a language model.

vault-title = Cryptes
vault-about = Ouvre dix cryptes pour gagner la Couronne des profondeurs. Chacune est fermée par un calcul.
vault-controls = Touche l’endroit où tu veux aller, ou utilise les flèches.
vault-keys = Les flèches creusent et avancent. Dans une crypte, + − * / ou Espace choisit, U annule, H achète une aide et Échap fait sortir.
vault-begin = Creuser
vault-map = La grotte. Les flèches creusent et avancent.
vault-menu = Menu
vault-resume = Continuer
vault-new-cave = Nouvelle grotte
vault-restart-question = Recommencer ?
vault-restart-warning = Cette grotte et tout ce que tu y as gagné disparaîtront.
vault-restart = Recommencer
vault-keep = La garder
vault-failed = Ce coup n’a pas pu être joué.
vault-result = Ton résultat
vault-won = La Couronne des profondeurs est à toi !
vault-won-story = La grotte continue, et ses cryptes aussi.
vault-dig-on = Creuser encore
vault-result-unaided = Ouvertes dès la première visite, sans aide : { $unaided } sur { $opened }
vault-result-hardest = Crypte la plus dure : { $rating } sur 100
vault-result-steps = Pas et coups de pioche : { $steps }

vault-hearts =
    { $hearts ->
        [one] { $hearts } cœur sur { $most }
       *[other] { $hearts } cœurs sur { $most }
    }
vault-ore =
    { $ore ->
        [one] { $ore } minerai
       *[other] { $ore } minerais
    }
vault-progress =
    { $opened ->
        [one] { $opened } crypte sur { $all }
       *[other] { $opened } cryptes sur { $all }
    }
vault-progress-after =
    { $opened ->
        [one] { $opened } crypte
       *[other] { $opened } cryptes
    }
vault-target = Cible { $target }
vault-leave = Sortir
vault-more = Plus
vault-hint-price =
    { $price ->
        [one] Aide pour { $price } minerai
       *[other] Aide pour { $price } minerais
    }
vault-holding = Tu as { $value }. À côté de toi : { $tiles }.
vault-holding-alone = Tu as { $value }.
vault-neighbour = { $tile } { $direction }

vault-gains = Ce que gardent les cryptes
vault-gain-name =
    { $gain ->
        [pick] Pioche
        [lamp] Lampe
        [boots] Bottes
        [charm] Amulette
        [lens] Loupe
        [cloak] Cape
        [crown] Couronne
       *[gem] Gemme
    }
vault-gain-effect =
    { $gain ->
        [pick] Roche et minerai demandent un coup de moins.
        [lamp] Tu vois deux cases plus loin.
        [boots] Tu ne glisses plus sur la glace et ne patauges plus.
        [charm] Tu as deux cœurs de plus.
        [lens] Les aides coûtent deux fois moins de minerai.
        [cloak] Seule la lave te blesse encore.
        [crown] Elle te fait gagner la partie.
       *[gem] Un joyau de plus pour ta couronne.
    }
vault-gain-won = Déjà à toi : { $name }. { $effect }
vault-gain-next = Ensuite : { $name }. { $effect }
vault-gain-later = Crypte { $number } : { $name }. { $effect }
vault-opened =
    { $gain ->
        [pick] La crypte s’ouvre ! Tu trouves une meilleure pioche.
        [lamp] La crypte s’ouvre ! Tu trouves une lampe plus vive.
        [boots] La crypte s’ouvre ! Tu trouves des bottes à crampons.
        [charm] La crypte s’ouvre ! Tu trouves une amulette.
        [lens] La crypte s’ouvre ! Tu trouves une loupe.
        [cloak] La crypte s’ouvre ! Tu trouves une cape épaisse.
        [crown] La dernière crypte s’ouvre ! Tu trouves la Couronne des profondeurs.
       *[gem] La crypte s’ouvre ! Tu trouves une gemme.
    } { $effect }

vault-way =
    { $way ->
        [north] le nord
        [north-east] le nord-est
        [east] l’est
        [south-east] le sud-est
        [south] le sud
        [south-west] le sud-ouest
        [west] l’ouest
       *[north-west] le nord-ouest
    }
vault-dig-first = Creuse vers { $way }, à travers le minerai, jusqu’à la porte de la crypte.
vault-ore-buys = Le minerai sert à acheter des aides. Extrais-en plus si tu veux, puis entre par une porte.
vault-go-in = Entre par n’importe quelle porte.
vault-next = La prochaine crypte est à { $tiles } cases vers { $way }.
vault-last = La dernière crypte est à { $tiles } cases vers { $way }.
vault-beyond = La partie est gagnée, et le monde continue : il y a une crypte à { $tiles } cases vers { $way }.
vault-on-the-way = Extrais du minerai en chemin, et évite le sol marqué de rouge.

vault-first-move = Tu as { $value }. Choisis une opération et marche sur un nombre. Utilise-les toutes pour faire { $target }.
vault-first-onward = Tu as maintenant { $value }. Continue jusqu’à { $target }, ou recule pour annuler.
vault-task = Utilise chaque opération et finis sur { $target }.
vault-missed = Cela fait { $value }, pas { $target }. Reviens sur tes pas.
vault-dead-end = C’est une impasse. Reviens sur tes pas.
vault-too-little-ore =
    { $price ->
        [one] Une aide coûte { $price } minerai.
       *[other] Une aide coûte { $price } minerais.
    } Tu peux sortir, en extraire et revenir.
vault-taken-back =
    { $count ->
        [one] Ton dernier coup ne peut pas gagner : il est annulé.
       *[other] Tes { $count } derniers coups ne peuvent pas gagner : ils sont annulés.
    }
vault-left = La crypte attendra. Continue, et ta boussole en trouvera une autre.

vault-sighted = Une crypte !
vault-walked-away = Tu laisses cette crypte derrière toi.
vault-blows =
    { $count ->
        [one] Encore { $count } coup.
       *[other] Encore { $count } coups.
    }
vault-waded = Tu patauges.
vault-slid = Tu glisses.
vault-edge = Le monde s’arrête ici.
vault-wall = Ce mur ne cédera pas. Une crypte a une porte de chaque côté.
vault-collected =
    { $effect ->
        [light] Trouvé : { $find }. Tu vois plus loin.
        [strength] Trouvé : { $find }. La roche cède d’un seul coup.
        [grip] Trouvé : { $find }. Ton pas est sûr.
       *[none] Trouvé : { $find }.
    }
vault-ahead = Devant toi : { $theme }.
vault-ahead-variant = Devant toi : { $theme }, d’un genre inhabituel.
vault-hurt =
    { $hazard ->
        [lava] La lave brûle.
        [icy-water] L’eau est glacée.
        [flame] La flamme te roussit.
        [cactus] Le cactus pique.
       *[shard] Les éclats coupent.
    } { $hearts ->
        [one] Tu perds un cœur.
       *[other] Tu perds { $hearts } cœurs.
    }
vault-healed = Tu récupères un cœur.
vault-fainted =
    { $ore ->
        [0] Tu t’évanouis et te réveilles plus loin en arrière.
        [one] Tu t’évanouis et te réveilles plus loin en arrière, avec { $ore } minerai de moins.
       *[other] Tu t’évanouis et te réveilles plus loin en arrière, avec { $ore } minerais de moins.
    }

vault-press-in-vault = Touche un nombre à côté de toi. Pour aller ailleurs, sors d’abord de la crypte.
vault-press-hazard = Ce sol blesse. Pour y aller quand même, touche-le depuis la case voisine.
vault-press-wall = Ce mur ne cédera pas.
vault-press-slippery = C’est trop glissant pour s’y arrêter sans danger.
vault-press-blocked = Aucun chemin sûr n’y mène. Pour traverser un sol marqué de rouge, touche-le depuis la case voisine.

vault-theme =
    { $name ->
        [crystal] cristal
        [desert] désert
        [fire] feu
        [ice] glace
        [rainforest] jungle
        [reef] récif
       *[other] { $name }
    }
vault-find =
    { $name ->
        [amethyst] améthyste
        [boots] bottes
        [copper] cuivre
        [diamond] diamant
        [emerald] émeraude
        [fossil] fossile
        [fruit] fruit
        [gold] or
        [lantern] lanterne
        [opal] opale
        [pearl] perle
        [pick] pioche
        [relic] relique
        [ruby] rubis
        [salt] sel
        [sapphire] saphir
        [silver] argent
        [sulphur] soufre
       *[other] { $name }
    }
vault-kind =
    { $name ->
        [addition] addition
        [subtraction] soustraction
        [multiplication] multiplication
        [division] division
        [blocks] blocs
        [crosses] croix
        [diamonds] losanges
        [rings] anneaux
        [corridors] couloirs
        [mirrors] miroirs
       *[pinwheels] moulinets
    }

vault-beliefs = Ce que la grotte pense de toi
vault-rating = Les nouvelles cryptes ont une difficulté d’environ { $rating } sur 100.
vault-record = Tu en as réussi { $unaided } sur { $all } sans aide.
vault-likes-kinds = Les cryptes que tu aimes : { $names }.
vault-avoids-kinds = Les cryptes que tu délaisses : { $names }.
vault-likes-ground = Les terrains qui t’attirent : { $names }.
vault-avoids-ground = Les terrains que tu évites : { $names }.
vault-likes-finds = Les trouvailles que tu recherches : { $names }.
vault-likes-features = Ce qui t’attire partout : { $names }.
vault-avoids-features = Ce qui te rebute partout : { $names }.
vault-feature =
    { $feature ->
        [caves-caverns] cavernes
        [caves-halls] grandes salles
        [caves-rooms] pièces carrées
        [caves-maze] labyrinthes
        [caves-terraces] terrasses
        [caves-galleries] galeries
        [caves-boulders] rochers
        [caves-cells] alvéoles
        [colour-red] sols rouges
        [colour-orange] sols orange
        [colour-yellow] sols jaunes
        [colour-green] sols verts
        [colour-teal] sols turquoise
        [colour-blue] sols bleus
        [colour-purple] sols violets
        [colour-pink] sols roses
        [colour-grey] sols gris
        [shade-low] sols sombres
        [shade-high] sols clairs
        [flora-flame] flammes
        [flora-pine] pins
        [flora-tree] arbres
        [flora-cactus] cactus
        [flora-shard] éclats
        [flora-coral] corail
        [flora-mushroom] champignons
        [texture-cracked] roche fissurée
        [texture-faceted] roche à facettes
        [texture-strata] roche stratifiée
        [texture-mossy] roche moussue
        [texture-pebbled] galets
        [veins-threads] minerai en filons
        [veins-nuggets] minerai en pépites
        [veins-seams] minerai en couches
        [veins-pockets] minerai en poches
        [openness-low] grottes étroites
        [openness-high] grottes ouvertes
        [tunnels-low] tunnels étroits
        [tunnels-high] tunnels larges
        [pools-low] peu de mares
        [pools-high] beaucoup de mares
        [growth-low] peu de plantes
        [growth-high] beaucoup de plantes
        [richness-low] peu de minerai
        [richness-high] beaucoup de minerai
        [hardness-low] roche tendre
        [hardness-high] roche dure
        [light-low] obscurité
        [light-high] lumière vive
        [slipperiness-low] sols fermes
        [slipperiness-high] sols glissants
       *[other] { $feature }
    }
vault-nothing-known = Rien d’autre ne ressort pour l’instant.

vault-terminal-welcome = Ouvre dix cryptes pour gagner la Couronne des profondeurs.
vault-terminal-keys = flèches  . attendre  g gains  t étages  p apprendre  s sauver  R charger  q fin
vault-terminal-keys-inside = flèches  + - * / ou Tab choisir  u annuler  ? aide  e sortir  s sauver  q fin
vault-terminal-ore = minerai : { $ore }, { $price } par aide
vault-terminal-place = graine { $seed } en { $position }
vault-terminal-variant = { $theme }, d’un genre inhabituel
vault-terminal-panel = Crypte
vault-terminal-rated = difficulté { $rating }
vault-terminal-holding = Tu as { $value }
vault-terminal-spend = Utilise
vault-terminal-learning =
    { $state ->
        [on] L’apprentissage est activé.
       *[off] L’apprentissage est désactivé.
    }
vault-terminal-resumed = Reprise de { $file }.
vault-terminal-resumed-own = Reprise de { $file }, avec ses propres thèmes et goûts.
vault-terminal-saved = Enregistré dans { $file }.
vault-terminal-saved-beside = Enregistré dans { $file }, car un autre programme a modifié { $wanted }.
vault-terminal-not-saved = Non enregistré : { $error }
vault-terminal-not-saved-quit = Non enregistré (q quitte quand même) : { $error }
vault-terminal-save-question = Enregistrer ? y enregistre et quitte, n quitte, Échap continue.
vault-terminal-reload-question = Appuie encore pour revenir à la dernière sauvegarde.
vault-terminal-reloaded = Retour à { $file }.
vault-terminal-no-save = Il n’y a pas de sauvegarde à reprendre.
vault-terminal-not-loaded = Non chargé : { $error }
