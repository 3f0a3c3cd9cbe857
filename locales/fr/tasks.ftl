tasks-ask-next = Que fait ensuite la recherche ?
tasks-ask-mover = C’est une impasse. Quelle reine sera la prochaine à changer de case ?
tasks-ask-search = Déroulez la recherche à la main, jusqu’à ce qu’elle trouve une solution ou se termine.
tasks-ask-attacked = Quelles cases de la { $level } sont attaquées ?
tasks-ask-complete = Complétez cet échiquier, ou dites que c’est impossible.
tasks-ask-clash = Quelles sont les deux reines qui s’attaquent, s’il y en a ?
tasks-ask-cover = Couvrez l’échiquier avec { $queens } { $queens ->
    [one] reine
   *[other] reines
}, ou dites que c’est impossible.
tasks-ask-steps = Combien d’étapes compte l’exécution complète ?
tasks-ask-dead-ends = Combien d’impasses l’exécution complète rencontre-t-elle ?
tasks-ask-placements = Combien de fois l’exécution complète place-t-elle une reine ?
tasks-ask-lifts = Combien de fois l’exécution complète retire-t-elle une reine ?
tasks-ask-rejections = Combien de fois l’exécution complète rejette-t-elle une case ?
tasks-ask-solutions = Combien de solutions l’exécution complète trouve-t-elle ?
tasks-ask-events = Combien d’étapes de type « { tasks-event } » compte l’exécution complète ?
outline-count-events = étapes de type « { tasks-event } »
tasks-event = { $event ->
    [survey] examen
    [choose] choix
    [consider] évaluation des cases
    [move] déplacement
    [stay] sur place
    [propose] proposition
    [accept] déplacement accepté
    [refuse] déplacement refusé
    [stuck] blocage
    [restart] redémarrage
    [done] fin
    [raise] une reine de plus
    [pick] choix d’une case
    [refuted] réfutation
    [cover] couverture
    [relax] relaxation
    [branch] séparation
    [infeasible] nœud irréalisable
    [bound] élagage par la borne
    [integral] solution entière
    [tick] top d’horloge
    [finish] arrivée
    [estimate] estimation
    [clash] conflit
    [remove] retrait d’une valeur
    [scan] examen d’une case
    [queen] reine trouvée
    [walk] parcours d’une ligne
    [edge] bord de l’échiquier
    [count] décompte
    [anneal] recuit
    [assign] affectation
    [route] routage
    [shuffle] mélange
    [round] tour
    [replay] rejeu
    [price] calcul des coûts
    [augment] chemin augmentant
    [revise] révision
    [search] recherche
    [slide] glissement
    [trials] essais
    [aside] mise à l’écart
    [turn] rotation
    [flip] réflexion
    [line] ligne du programme
    [call] appel
    [return] retour
    [print] affichage
   *[other] { $event }
}
tasks-ask-choice = Laquelle de ces réponses est juste ?

tasks-rule-cover = Chaque case doit porter une reine ou être attaquée par une reine.
tasks-rule-attacks-allowed = Les reines peuvent s’attaquer.
tasks-rule-no-attacks = Aucune reine ne doit en attaquer une autre.
tasks-rule-fewest = La recherche remplit d’abord la ligne ou la colonne qui a le moins de cases libres.
tasks-rule-rows = La recherche avance ligne par ligne, depuis le haut.
tasks-rule-columns = La recherche avance colonne par colonne, depuis la gauche.
tasks-rule-rightwards = Elle essaie les cases de gauche à droite.
tasks-rule-downwards = Elle essaie les cases de haut en bas.
tasks-rule-outwards = Elle essaie les cases du milieu vers les bords.
tasks-rule-least-constraining = Elle essaie d’abord la case la moins contraignante.
tasks-rule-sweep = Elle essaie les cases dans l’ordre du balayage au tableau.
tasks-rule-random = Elle essaie les cases dans un ordre aléatoire.
tasks-rule-no-pruning = Elle ne teste que les échiquiers complets.
tasks-rule-permutations = Elle construit des permutations, et ne teste que les échiquiers complets.
tasks-rule-attacks = Elle ne place jamais de reine sur une case attaquée.
tasks-rule-arc = Elle maintient la cohérence d’arc des domaines, et revient en arrière quand l’un d’eux est vide.
tasks-rule-forward = Elle revient en arrière dès qu’une ligne ou une colonne à remplir n’a plus de case libre.
tasks-rule-first = Elle s’arrête à la première solution.
tasks-rule-all = Elle continue jusqu’à avoir trouvé toutes les solutions.

tasks-how-next = Choisissez la case de la prochaine reine et appuyez sur { exercise-check }, ou dites que la recherche revient en arrière.
tasks-how-mover = Choisissez cette reine et appuyez sur { exercise-check }, ou dites qu’aucune ne bouge.
tasks-how-search = Choisissez la case de chaque reine. Appuyez sur Revenir quand la recherche en retire une.
tasks-how-attacked = Marquez toutes les cases attaquées du cadre, puis appuyez sur { exercise-check }.
tasks-how-complete = Placez les reines manquantes et appuyez sur { exercise-check }, ou dites que c’est impossible.
tasks-how-clash = Choisissez deux reines qui s’attaquent et appuyez sur { exercise-check }, ou dites qu’il n’y en a pas.
tasks-how-cover = Placez les reines et appuyez sur { exercise-check }, ou dites que c’est impossible.
tasks-how-number = Saisissez votre nombre, puis appuyez sur { exercise-check }.
tasks-how-choice = Choisissez l’une des réponses, puis appuyez sur { exercise-check }.
tasks-stray-no-queen = Choisissez une case qui porte une reine.
tasks-stray-outside-frame = Choisissez une case vide du cadre.
tasks-stray-all-placed = Toutes les reines sont placées. Choisissez l’une des vôtres pour la retirer.
tasks-stray-in-search = Choisissez une case vide, ou appuyez sur Revenir pour retirer la dernière reine.
tasks-stray-not-empty = Choisissez une case vide.
tasks-button-turn-back = Revenir
tasks-button-none-moves = Aucune ne bouge
tasks-button-no-clash = Aucun conflit
tasks-button-impossible = C’est impossible

tasks-paper-next = Dessinez la prochaine reine, ou barrez celle qui va être retirée.
tasks-paper-mover = Entourez-la, ou écrivez « aucune ».
tasks-paper-search = Complétez l’arbre, avec un cercle numéroté pour chaque reine placée et une croix sous chaque impasse. Sur les petits échiquiers, dessinez chaque impasse et la solution. Certains peuvent rester vides.
tasks-paper-attacked = Mettez une croix dans chaque case attaquée du cadre.
tasks-paper-queens = Dessinez les reines, ou écrivez « impossible ».
tasks-paper-clash = Reliez-les d’un trait, ou écrivez « aucune ».

tasks-key-place = La prochaine reine va en { $cell }.
tasks-key-lift = Il ne reste rien à essayer ici, donc { $queen } est retirée.
tasks-key-end = Il ne reste rien à essayer, donc la recherche se termine.
tasks-key-mover = La reine en { $from } passe en { $to }.
tasks-key-no-mover = Aucune reine n’a d’autre case où aller, donc la recherche se termine.
tasks-key-moves = Les coups sont : { $moves }.
tasks-key-move-back = retour
tasks-key-none-attacked = Aucune case de la { $level } n’est attaquée.
tasks-key-one-attacked = Seule la case { $place } est attaquée.
tasks-key-attacked = Les cases attaquées sont { $places }.
tasks-key-impossible = C’est impossible.
tasks-key-no-completion = C’est impossible : aucune solution ne part de cet échiquier.
tasks-key-completion = On peut par exemple ajouter { $places }.
tasks-key-no-clash = Aucune de ces reines n’en attaque une autre.
tasks-key-no-cover = C’est impossible : il faut { $queens } { $queens ->
    [one] reine
   *[other] reines
} pour cet échiquier.
tasks-key-cover = Une couverture possible est { $places }.
tasks-key-number = La réponse est { $count }.
tasks-key-choice = La réponse est « { $choice } »

tasks-why-attack = La reine en { $place } attaque la { $cell } le long de { $line ->
    [row] la ligne
    [column] la colonne
    [diagonal] la diagonale
    [anti-diagonal] l’antidiagonale
   *[other] leur alignement
}.
tasks-why-clash = Les reines en { $first } et { $second } s’attaquent le long de leur { $line ->
    [row] ligne
    [column] colonne
    [diagonal] diagonale
    [anti-diagonal] antidiagonale
   *[other] alignement
}.
tasks-why-tried = La { $cell } a déjà été essayée.
tasks-why-later = La { $cell } est libre, mais vient plus tard dans l’ordre.
tasks-why-occupied = Il y a déjà une reine en { $cell }.
tasks-why-elsewhere = La recherche travaille sur la { $level }.
tasks-why-blocked = La { $cell } est bloquée.
tasks-why-removed = La { $cell } a été retirée de son domaine.
tasks-why-hopeless = La { $cell } est libre, mais ne peut mener à rien.
tasks-why-complete = L’échiquier est complet, et aucune reine n’en attaque une autre.
tasks-why-covered = Toutes les cases sont couvertes.
tasks-why-cell-left = Il reste une case à essayer.
tasks-why-possible = C’est possible.
tasks-why-only-lifted = La reine en { $place } n’a pas d’autre case où aller : elle est seulement retirée.
tasks-why-stays = La reine en { $place } reste où elle est.
tasks-why-free = Aucune reine n’attaque la { $cell }.
tasks-why-peaceful = Les reines en { $first } et { $second } ne partagent ni ligne, ni colonne, ni diagonale.
tasks-why-unguarded = Aucune reine ne couvre la { $cell }.
tasks-search-solved = C’est une solution.
tasks-search-ended = La recherche s’est terminée sans solution.
tasks-search-flawless = Tous les coups étaient justes.
tasks-search-first-mistake = Votre première erreur est au coup { $turn }.

tasks-caption-missed = oubliée
tasks-caption-lifted = retirée
tasks-caption-next = suivante
tasks-caption-moves = bouge
tasks-tree-level = reine { $depth }
tasks-cell-chosen-queen = { CAPITAL($cell) } : une reine, choisie.
tasks-cell-queen = { CAPITAL($cell) } : une reine.
tasks-cell-chosen = { CAPITAL($cell) } : choisie.
tasks-cell-blocked = { CAPITAL($cell) } : bloquée.
tasks-cell-tried = { CAPITAL($cell) } : déjà essayée.
tasks-cell-attacked = { CAPITAL($cell) } : attaquée.
tasks-cell-empty = { CAPITAL($cell) } : vide.

tasks-error-no-board = Cette question porte sur un échiquier, et cette vue n’en a aucun qui s’y prête.
tasks-error-no-search = Cette question porte sur une recherche : il lui faut une étape de la leçon Retour arrière.
tasks-error-too-large = Cette question accepte un échiquier de { $most }×{ $most } au plus, et non de { $n }×{ $n }.
tasks-error-random = Personne ne peut prévoir une recherche qui essaie les cases dans un ordre aléatoire.
tasks-error-nothing-next = À cette étape, la recherche n’a plus de coup à jouer.
tasks-error-no-dead-end = Cette question demande une étape où la recherche est dans une impasse.
tasks-error-too-long = Cette recherche compte plus de { $most } coups, ce qui est trop pour la dérouler à la main.
tasks-error-no-such-line = line doit être compris entre 1 et { $n }, et non { $given }.
tasks-error-no-empty-line = Chaque ligne ou colonne de cet échiquier a une reine : précisez celle dont il s’agit.
tasks-error-full = Cet échiquier est déjà plein : il n’y a rien à compléter.
tasks-error-too-few-queens = Un conflit demande un échiquier avec au moins deux reines.
tasks-error-cannot-draw = De nouveaux échiquiers sont tirés pour N de { $least } à { $most }, et non { $n }.
tasks-error-no-suitable-board = Avec cet élagage, aucun échiquier trouvé ne donne une recherche de longueur adaptée à un déroulement à la main.
