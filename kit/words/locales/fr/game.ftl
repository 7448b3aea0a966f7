### French, translated from the English by a language model.

board = Plateau
value = Valeur
target = Cible
hand = L’opération du prochain coup
left = encore { $count }
undo = Annuler
restart = Refaire
clue = Indice
hint = Aide
end = Arrêter
next = Niveau suivant
retry = Réessayer
details = Étoiles et coups
close = Fermer
stars = Étoiles
earned = Gagnée
not-earned = Non gagnée
no-stars = Ce niveau n’en a pas.
hint-price =
    { $count ->
        [one] Coûte { $count } étoile
       *[other] Coûte { $count } étoiles
    }
hints-taken =
    { $count ->
        [one] { $count } aide utilisée
       *[other] { $count } aides utilisées
    }
moves = Coups
no-moves = Aucun pour l’instant.
how = Comment jouer
rule = Chaque coup dépense une opération sur une case encore inutilisée.
controls = Choisis une opération par son bouton ou sa touche, ou touche ta case pour passer à la suivante. Glisse depuis ta case pour tracer un chemin, et reviens en arrière pour annuler. Tu peux aussi toucher une case, balayer ou utiliser les flèches.
hole = trou
start = départ
route = utilisée
here = tu es ici
exit = accessible
hinted = conseillée
marked = marquée par l’indice
crossed = barrée
tiles-marked = Cases marquées : { $tiles }.
tiles-crossed = Cases barrées : { $tiles }.
tile-at = { $tile } en ligne { $row }, colonne { $column }

description = Un casse-tête de nombres.
needs-javascript = Ce jeu a besoin de JavaScript.
cannot-run = Ce navigateur ne peut pas lancer le jeu. ({ $error })
by = par { $author }
tagline = Avance, additionne, multiplie. Atteins la cible.
play = Jouer
carry-on = Continuer
levels = Niveaux
level = Niveau { $number }
daily = Défi du jour
daily-of = Défi du { $date }
daily-about = Un nouveau chaque jour
archive = Défis passés
streak =
    { $count ->
        [one] Série de { $count } jour
       *[other] Série de { $count } jours
    }
best-streak =
    { $count ->
        [one] Ton record : { $count } jour
       *[other] Ton record : { $count } jours
    }
no-streak = Pas encore de série
streak-rule = Résous chaque défi le jour même pour prolonger ta série.
come-back = Reviens demain pour la prolonger.
won-on-time =
    { $count ->
        [one] résolu le jour même, { $count } étoile
       *[other] résolu le jour même, { $count } étoiles
    }
won-late =
    { $count ->
        [one] résolu plus tard, { $count } étoile
       *[other] résolu plus tard, { $count } étoiles
    }
introduction-number = Chapitre { $number } sur { $count }
milestone-chapter = Chapitre terminé : { $name }
milestone-next = À suivre : { $name }
completed = Terminé
endless = Sans fin
endless-level = Sans fin { $number }
endless-about = S’adapte à toi
making = Création d’une grille…
more = Plus
skip = Passer
back = Retour
home = Accueil
options = Options
sound = Son
vibration = Vibration
theme = Thème sombre
star-count =
    { $earned ->
        [one] { $earned } étoile sur { $stars }
       *[other] { $earned } étoiles sur { $stars }
    }
locked = Verrouillé
unlock =
    { $stars ->
        [one] S’ouvre à { $stars } étoile
       *[other] S’ouvre à { $stars } étoiles
    }
started = En cours
progress = Progression
saved-here = Elle n’est enregistrée que dans ce navigateur. Exporte-la pour en garder une copie ou jouer ailleurs.
not-saved = Ce navigateur n’enregistre pas ta progression.
saved-until-closed = Sur ce site, ce navigateur oublie ta progression à sa fermeture.
saved-for-a-week = Ce navigateur peut effacer ta progression après sept jours d’absence.
damaged = Une sauvegarde illisible a été mise de côté.
earlier-save = Ce navigateur a une progression de « { $game } » qui vient peut-être de ce jeu.
dismiss = Ignorer
export = Exporter
export-file = Enregistrer un fichier
export-text = Ta progression en texte
download-started = Si aucun fichier n’arrive, copie le texte.
copy = Copier le texte
copy-selected = Le texte est sélectionné. Copie-le et garde-le quelque part.
import = Importer
import-file = Ouvrir un fichier
import-text = Utiliser ce texte
paste = Colle ici le texte exporté
imported = Importé. Tu n’as rien perdu.
import-unreadable = Ce jeu ne peut pas lire cette progression. Rien n’a changé.
import-foreign = Cette progression vient d’un autre jeu. Rien n’a changé.
restore = Revenir à la grotte mise de côté le { $date }
all-done = Tu as terminé tous les niveaux !
easy = Facile
medium = Moyen
hard = Difficile
expert = Expert
perfect = Parfait !
solved = Résolu !
scored = Ton score : { $value }
next-star = Pour une étoile de plus : { $goal }
no-hints = Sans aide
again = Rejouer
share = Partager
copied = Copié
copy-this = Copie ceci pour le partager
lesson = Comment jouer

lesson-move = Tu es le { $value }. Glisse sur tes voisins pour les additionner, et finis sur { $target }.
lesson-onward = Cela fait { $value }. Chaque case ne sert qu’une fois. Atteins maintenant { $target }.
lesson-choose = Chaque coup dépense une opération. Choisis { $op } ci-dessous, puis avance.
lesson-step = Va maintenant à droite.
lesson-last = Cela fait { $value }. La dernière opération est déjà choisie.
lesson-missed = Ce chemin ne mène pas à { $target }. Reviens en arrière ou touche Annuler. C’est gratuit.
lesson-won = C’est ça !
lesson-done = À toi de jouer. Si tu bloques, il y a des aides, mais elles peuvent coûter des étoiles.
