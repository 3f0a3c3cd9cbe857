backtrack-key-n = N
backtrack-key-find = Chercher
backtrack-key-find-first = Une solution
backtrack-key-find-all = Toutes les solutions
backtrack-key-order = Ordre des cases
backtrack-key-order-left = De la première à la dernière
backtrack-key-order-middle = Depuis le centre
backtrack-key-order-random = Au hasard
backtrack-key-order-sweep = Balayage au tableau
backtrack-key-order-lcv = Valeur la moins contraignante
backtrack-key-prune = Élagage
backtrack-key-prune-none = Sans élagage
backtrack-key-prune-columns = Permutations seules
backtrack-key-prune-attacks = Cases attaquées
backtrack-key-prune-forward = Vérification en avant
backtrack-key-prune-fewest = Minimum de valeurs restantes
backtrack-key-prune-arc = Cohérence d’arc
backtrack-key-ahead = Partie inexplorée de l’arbre
backtrack-key-ahead-ghosted = Estompée
backtrack-key-ahead-hidden = Masquée
backtrack-key-unfold = Voir le test
backtrack-key-mode = Mode
backtrack-key-mode-watch = Observer
backtrack-key-mode-predict = Prédire
backtrack-key-mode-practice = S’exercer
backtrack-key-mode-race = Course
backtrack-key-mode-estimate = Estimer
backtrack-key-race = Stratégies
backtrack-key-view = À côté de l’échiquier
backtrack-key-view-tree = Arbre des appels
backtrack-key-view-formulation = Formulation
backtrack-key-view-bits = Masques de bits
backtrack-key-view-domains = Domaines
backtrack-key-tree = Style de l’arbre
backtrack-key-tree-auto = Automatique
backtrack-key-tree-boards = Échiquiers
backtrack-key-tree-numbered = Numéroté
backtrack-key-tree-path = Chemin actuel
backtrack-key-tree-map = Carte
backtrack-key-numbering = Numéros des nœuds
backtrack-key-numbering-generated = Par ordre de création, avec ×
backtrack-key-numbering-permutation = Comme dans l’arbre des permutations, avec B
backtrack-key-over = Comparer sur la carte
backtrack-key-over-off = Aucun autre élagage
backtrack-key-branch = Branche
backtrack-textbook = Comme dans mon manuel
backtrack-textbook-none = Aucun : par lignes, dès 1
backtrack-textbook-levitin = Levitin : nœuds numérotés, avec ×
backtrack-textbook-horowitz = Horowitz et Sahni : arbre des permutations, avec B
backtrack-textbook-geeksforgeeks = GeeksforGeeks : par colonnes, dès 0
backtrack-textbook-or-tools = OR-Tools : par colonnes, dès 0
backtrack-textbook-sicp = SICP : par colonnes, dès 1
backtrack-error-too-large = L’échiquier est trop grand : le retour arrière accepte des échiquiers de 1×1 à { $most }×{ $most }, pas de { $n }×{ $n }.
backtrack-error-no-such-branch = branch vaut { $given }, mais cette exécution ne place jamais ces reines.
backtrack-error-no-such-strategy = race n’a pas de stratégie { $given }. Utilisez { $known }.
backtrack-error-strategy-count = race doit énumérer de 2 à 4 stratégies, pas { $count }.

backtrack-walkthrough-three = Pourquoi 3×3 n’a pas de solution
backtrack-walkthrough-four = 4×4 jusqu’à sa première solution
backtrack-walkthrough-whole-tree = Tout l’arbre de 4×4
backtrack-walkthrough-eight = Huit reines
backtrack-walkthrough-twenty = Vingt reines
backtrack-walkthrough-blackboard = Huit reines au tableau
backtrack-walkthrough-map = Tout 8×8 d’un coup d’œil
backtrack-walkthrough-estimate = Quelle est la taille de l’arbre ?
backtrack-walkthrough-numbered = Un arbre numéroté, comme dans les livres
backtrack-walkthrough-predict = Prédire chaque coup
backtrack-walkthrough-practice = Faire une recherche à la main
backtrack-walkthrough-formulation = La formulation des manuels
backtrack-walkthrough-bits = Trois masques de bits
backtrack-walkthrough-race = Quatre stratégies font la course
backtrack-walkthrough-forward-saves = Ce qu’évite la vérification en avant
backtrack-walkthrough-pruning-saves = Ce qu’évite l’élagage
backtrack-walkthrough-constraint-race = Les méthodes à contraintes font la course
backtrack-tour-one-in-each-row = Deux reines ne peuvent pas partager une ligne : la recherche en place donc une par ligne, en partant du haut.
backtrack-tour-reject = Une case attaquée par une reine est aussitôt rejetée. Rien n’est jamais construit en dessous.
backtrack-tour-dead-end = Ici, toute la ligne 3 est attaquée. Aucun choix plus bas n’y changerait rien : c’est une impasse.
backtrack-tour-backtrack = La recherche revient donc en arrière : elle retire la dernière reine pour essayer sa case suivante.
backtrack-tour-first-queen-moves = Avec le coin, tout a échoué : même la première reine doit donc bouger.
backtrack-tour-solution = À partir de la deuxième colonne, chaque ligne a exactement une case libre, et l’échiquier se remplit.
backtrack-tour-whole-tree = L’arbre entier garde 17 des 61 nœuds examinés. Ses deux solutions sont symétriques l’une de l’autre.
backtrack-tour-your-turn = À vous : combien d’impasses y a-t-il en 3×3 ? Décidez d’abord, puis lancez la lecture.

backtrack-edit-in-play = Modifier dans Jouer
backtrack-skip-subtree = Sauter le sous-arbre
backtrack-by-cell = case
backtrack-by-placement = placement
backtrack-by-dead-end = impasse
backtrack-by-solution = solution
backtrack-by-queen = reine
backtrack-by-probe = sondage
backtrack-by-tick = tour
backtrack-by-finish = arrivée
backtrack-mark-dead-ends = impasses
backtrack-mark-failed-boards = échiquiers invalides
backtrack-mark-solutions = solutions
backtrack-mark-finishes = arrivées
backtrack-mark-last-finish = la dernière arrivée
backtrack-legend-rejected = rejetée
backtrack-legend-removed = supprimée
backtrack-legend-cost = coût
backtrack-counters-title = Jusqu’ici
backtrack-counter-placed = Reines placées
backtrack-counter-rejected = Cases rejetées
backtrack-counter-checked = Nœuds examinés
backtrack-counter-dead-ends = Impasses
backtrack-counter-failed-boards = Échiquiers invalides
backtrack-counter-backtracks = Retours arrière
backtrack-counter-solutions = Solutions
backtrack-counter-removed = Cases supprimées

backtrack-nodes = { $nodes ->
    [one] { $nodes } nœud
   *[other] { $nodes } nœuds
}
backtrack-steps = { $steps ->
    [one] { $steps } étape
   *[other] { $steps } étapes
}
backtrack-probes = { $probes ->
    [one] { $probes } sondage
   *[other] { $probes } sondages
}
backtrack-placements = { $placements ->
    [one] { $placements } placement
   *[other] { $placements } placements
}
backtrack-solutions = { $solutions ->
    [one] { $solutions } solution
   *[other] { $solutions } solutions
}
backtrack-cost = { $cost ->
    [one] { $cost } case
   *[other] { $cost } cases
}

backtrack-badge-start = Départ
backtrack-badge-place = Placer
backtrack-badge-reject = Rejeter
backtrack-badge-remove = Supprimer
backtrack-badge-dead-end = Impasse
backtrack-badge-backtrack = Retour
backtrack-badge-clash = Conflit
backtrack-badge-solution = Solution
backtrack-badge-no-solution = Pas de solution
backtrack-badge-done = Terminé
backtrack-badge-searching = Recherche

backtrack-start = { $n ->
    [1] Il faut placer une reine sur un échiquier d’une seule case.
   *[other] Il faut placer { $n } reines sans que deux partagent une ligne, une colonne ou une diagonale.
}
backtrack-start-pinned = { $pinned ->
    [one] Avec { $pinned } reine fixée, la recherche remplit les autres { levels }.
   *[other] Avec { $pinned } reines fixées, la recherche remplit les autres { levels }.
}
backtrack-start-invitation = Appuyez sur Lecture pour suivre la recherche.
backtrack-at-speed = { $settled ->
    [0] Toutes les reines bougent
    [1] La première reine reste en place
   *[other] Les { $settled } premières reines restent en place
} ; { $solutions ->
    [0] plus une case est foncée, plus elle est essayée.
   *[other] plus une case est foncée, plus elle est essayée. Déjà { backtrack-solutions }.
}
backtrack-place-safe = La { $cell } n’est pas attaquée : on y place donc une reine.
backtrack-place-forward = La { $cell } est libre : on y place donc une reine, puis on vérifie qu’il reste de la place dans les { levels } suivantes.
backtrack-place-arc = La { $cell } est encore dans son domaine : on y place donc une reine, puis on révise les autres domaines.
backtrack-place-untested = Rien n’est testé tant que l’échiquier n’est pas rempli : on place donc une reine en { $cell }.
backtrack-place-unused = On place une reine en { $cell }, car cette { entry } est inutilisée ; les diagonales seront testées plus tard.
backtrack-place-fewest = Aucune ligne ni colonne n’a moins de cases libres que la { $level }. On place donc une reine en { $cell } : { backtrack-pick }.
backtrack-place-ordered = On place une reine en { $cell } : { backtrack-pick }.
backtrack-pick = parmi les { backtrack-pick-among }, { $pick ->
    [top] c’est la plus haute
    [left] c’est la plus à gauche
    [shuffled] c’est la première dans l’ordre tiré au hasard
    [cheapest] c’est celle qui coûte le moins aux autres { levels } ({ backtrack-cost })
    [onward] c’est la plus proche de la dernière reine { backtrack-pick-onward }
    [wrapped] c’est la plus proche d’un bord, car il n’en reste aucune { backtrack-pick-onward }
    [broken] c’est la plus proche d’un bord, car les reines n’avancent plus en escalier { backtrack-pick-onward }
    [edge] c’est la plus proche d’un bord
   *[centre] c’est la plus proche du centre
}
backtrack-pick-among = { $among ->
    [untried] cases non essayées
    [unused] cases non essayées des { entries } inutilisées
    [untried-free] cases libres non essayées
   *[free] cases libres
}
backtrack-pick-onward = { $axis ->
    [columns] vers le bas
   *[rows] vers la droite
}
backtrack-remove = La { $cell } n’a pas de support dans la { $level } : { $count ->
    [1] elle attaque { $others }, la seule case qui y reste.
   *[other] elle attaque { $others }, soit toutes les cases qui y restent.
}
backtrack-attacked = { $line ->
    [row] attaquée sur sa ligne par { $queen }
    [column] attaquée sur sa colonne par { $queen }
    [anti-diagonal] attaquée sur son antidiagonale par { $queen }
   *[diagonal] attaquée sur sa diagonale par { $queen }
}
backtrack-reject-attacked = La { $cell } est { backtrack-attacked }.
backtrack-reject-blocked = La { $cell } est bloquée : aucune reine ne peut s’y placer.
backtrack-reject-used = On saute la { $cell }, car { $queen } occupe déjà cette { entry }.
backtrack-reject-removed = La { $cell } n’est pas attaquée, mais elle a quitté son domaine après le placement de { $queen }.
backtrack-dead-end = { backtrack-dead-end-cause } : il faut revenir en arrière et déplacer { $queen }.
backtrack-dead-end-at-start = { backtrack-dead-end-cause } : impossible de continuer.
backtrack-dead-end-cause = { $ahead ->
    [yes] En regardant plus loin, on voit que toutes les cases de la { $level }
   *[no] Toutes les cases de la { $level }
} { $cause ->
    [ruled-out] sont exclues
    [blocked] sont attaquées ou bloquées
   *[attacked] sont attaquées
}
backtrack-queen-on = la reine en { $cell }
backtrack-lift-after-solution = Cette solution est notée : on retire donc { $queen } pour en chercher une autre.
backtrack-lift-after-clash = Cet échiquier a échoué au test : on retire donc { $queen }.
backtrack-lift-after-dead-end = { CAPITAL($queen) } a mené à une impasse : on la retire donc.
backtrack-lift-after-subtree = Tout ce qui découle de { $queen } a été essayé : on la retire donc.
backtrack-clash-pinned = Les reines fixées en { backtrack-clash-pair } : rien ne peut donc compléter cet échiquier.
backtrack-clash-full = L’échiquier est rempli : on le teste enfin, et il échoue, car { backtrack-clash-pair }.
backtrack-clash-pair = { $line ->
    [row] { $first } et { $second } sont sur la même ligne
    [column] { $first } et { $second } sont sur la même colonne
    [anti-diagonal] { $first } et { $second } sont sur la même antidiagonale
   *[diagonal] { $first } et { $second } sont sur la même diagonale
}
backtrack-solution-alone = L’unique { level } a sa reine, et rien ne peut l’attaquer : c’est une solution.
backtrack-solution-listed = Chaque { level } a une reine et aucune n’en attaque une autre : { $vector } est donc la solution { $number }.
backtrack-solution-unlisted = Chaque { level } a une reine et aucune n’en attaque une autre : c’est donc la solution { $number }.
backtrack-end-all-clash = { $empty ->
    [yes] Chaque échiquier testé présente un conflit : { $n }×{ $n } n’a donc pas de solution.
   *[no] Chaque échiquier testé présente un conflit : celui-ci ne peut donc pas être complété.
}
backtrack-end-all-dead = { $empty ->
    [yes] Chaque branche est une impasse : { $n }×{ $n } n’a donc pas de solution.
   *[no] Chaque branche est une impasse : cet échiquier ne peut donc pas être complété.
}
backtrack-end-first-listed = { $empty ->
    [yes] La recherche s’arrête à sa première solution, { $vector }, après { backtrack-end-work }.
   *[no] La recherche s’arrête à la première façon de compléter l’échiquier, { $vector }, après { backtrack-end-work }.
}
backtrack-end-first-unlisted = { $empty ->
    [yes] La recherche s’arrête à sa première solution après { backtrack-end-work }.
   *[no] La recherche s’arrête à la première façon de compléter l’échiquier après { backtrack-end-work }.
}
backtrack-end-work = { backtrack-placements } et { $backtracks ->
    [one] { $backtracks } retour arrière
   *[other] { $backtracks } retours arrière
}
backtrack-end-counted = { $empty ->
    [yes] Toutes les branches ont été explorées : { $n }×{ $n } a donc exactement { backtrack-solutions }.
   *[no] Toutes les branches ont été explorées : il y a donc exactement { $solutions ->
        [one] { $solutions } façon
       *[other] { $solutions } façons
    } de compléter cet échiquier.
}

backtrack-cell = { CAPITAL($cell) } : { $facts }.
backtrack-cell-queen = une reine
backtrack-cell-pinned = une reine fixée
backtrack-cell-blocked = bloquée
backtrack-cell-empty = vide
backtrack-cell-free = libre
backtrack-cell-free-at-cost = libre, au prix de { backtrack-cost } dans les autres domaines
backtrack-cell-removed = supprimée de son domaine
backtrack-cell-safe-but-removed = non attaquée, mais supprimée de son domaine

backtrack-code-place = placer
backtrack-code-level = { $axis ->
    [columns] col
   *[rows] ligne
}
backtrack-code-entry = { $axis ->
    [columns] ligne
   *[rows] col
}
backtrack-code-define-attacked = attaquée(case) :
backtrack-code-define-used = utilisée(case) :
backtrack-code-blocked = si elle est bloquée : oui
backtrack-code-each-earlier-queen = pour chaque reine précédente :
backtrack-code-each-queen = pour chaque reine placée :
backtrack-code-same-level = si sur sa { level } : oui
backtrack-code-same-entry = si sur sa { entry } : oui
backtrack-code-same-diagonal = si sur sa diagonale : oui
backtrack-code-same-anti-diagonal = si sur son antidiagonale : oui
backtrack-code-otherwise = sinon : non
backtrack-code-define-clash = il y a conflit :
backtrack-code-each-pair = pour chaque paire de reines :
backtrack-code-pair-entry = si même { entry } : oui
backtrack-code-pair-diagonal = si même diagonale : oui
backtrack-code-pair-anti-diagonal = si même antidiagonale : oui
backtrack-code-define-place = { backtrack-code-place }({ backtrack-code-level }) :
backtrack-code-define-place-anywhere = { backtrack-code-place }() :
backtrack-code-full = si chaque { level } a sa reine :
backtrack-code-clash = s’il y a conflit : revenir
backtrack-code-record = noter la solution
backtrack-code-record-and-stop = noter la solution ; arrêter
backtrack-code-return = revenir
backtrack-code-pinned = si { backtrack-code-level } a une reine fixée :
backtrack-code-pass-on = renvoyer { backtrack-code-place }({ backtrack-code-level } + 1)
backtrack-code-unsupported =
    tant qu’une case
        n’a pas de support :
backtrack-code-remove = la supprimer de son domaine
backtrack-code-empty-domain = si un domaine est vide :
backtrack-code-no-room = si une { level } est sans place :
backtrack-code-choose-line =
    L = la ligne ou colonne ayant
        le moins de cases libres
backtrack-code-empty-line = si elle n’en a pas : revenir
backtrack-code-each-in-line = pour chaque case de L :
backtrack-code-each-cell = { $order ->
    [middle] pour chaque case, dès le centre :
    [random] pour chaque case, au hasard :
    [sweep] pour chaque case, en balayant :
   *[left] pour chaque case de { backtrack-code-level } :
}
backtrack-code-each-cell-by-cost =
    pour chaque case, la moins
        contraignante d’abord :
backtrack-code-skip-blocked = si elle est bloquée : passer
backtrack-code-skip-used = si { entry } utilisée : passer
backtrack-code-skip-used-or-blocked = si utilisée ou bloquée : passer
backtrack-code-skip-attacked = si elle est attaquée : passer
backtrack-code-skip-attacked-or-blocked = si attaquée ou bloquée : passer
backtrack-code-skip-removed = si supprimée : passer
backtrack-code-put = y poser une reine
backtrack-code-lift = retirer cette reine
backtrack-code-exhausted = revenir, faute de case
backtrack-stack-title = Pile d’appels
backtrack-stack-too-fast = change trop vite
backtrack-stack-empty = tous les appels sont terminés
backtrack-stack-outer = { $calls ->
    [one] { $calls } appel englobant
   *[other] { $calls } appels englobants
}

backtrack-tree-numbered-title = Arbre des états
backtrack-tree-map-title = Carte de l’arbre
backtrack-tree-boards-hint = choisissez un échiquier pour y aller
backtrack-tree-numbered-hint = choisissez un nœud pour y aller
backtrack-tree-path-hint = un triangle compte ses nœuds
backtrack-tree-map-hint = choisissez une branche pour y aller
backtrack-tree-too-large = Cette exécution compte plus de { backtrack-nodes } : c’est trop pour les dessiner dans ce style.
backtrack-tree-over-impossible = Cet élagage choisit lui-même ses lignes et ses colonnes : aucun autre ne peut être superposé à son arbre.
backtrack-tree-over-saves-nothing = L’élagage auquel on compare visite toutes les branches de cet arbre.
backtrack-tree-step-of-all = Étape { $step } de la recherche de toutes les solutions.
backtrack-node-start = Le nœud { $number } est le départ.
backtrack-node-placed = Le nœud { $number } a une reine en { $cell }. Étape { $step }.
backtrack-node-killed = Le nœud { $number }, avec une reine en { $cell }, est élagué à l’étape { $step }.
backtrack-node-solution = Le nœud { $number }, avec une reine en { $cell }, est une solution. Étape { $step }.
backtrack-node-rejected = À l’étape { $step }, la { $cell } est rejetée.
backtrack-node-tried = À l’étape { $step }, la { $cell } est essayée.
backtrack-strip-label = Solutions trouvées jusqu’ici
backtrack-strip-found = { $found ->
    [0] aucune pour l’instant
    [one] { $found } trouvée
   *[other] { $found } trouvées
}
backtrack-strip-page = { $first }–{ $last } sur { $found }
backtrack-strip-solution = Solution { $number } : { $vector }
backtrack-strip-earlier = Solutions précédentes
backtrack-strip-later = Solutions suivantes

backtrack-formulation-goal = Trouver x = ({ $first }, …, { $last }), où xᵢ est la { entry } de la reine de la { level } i.
backtrack-formulation-explicit = Contrainte explicite, sur chaque xᵢ isolément
backtrack-formulation-implicit = Contraintes implicites, sur chaque paire de { levels } i ≠ j
backtrack-formulation-two-values = ✕ { $variable } ne peut valoir à la fois { $first } et { $second }
backtrack-formulation-unsupported = ✕ { $assignment } n’a pas de support dans { $variable }
backtrack-formulation-removed = ✕ { $assignment } a été supprimé
backtrack-formulation-blocked = ✕ { $assignment } est bloqué
backtrack-formulation-holds = ✓ vérifiée
backtrack-formulation-holds-for-all = ✓ vérifiée partout
backtrack-space-title = Comment l’espace se réduit
backtrack-space-hint = échelle logarithmique
backtrack-space-any = Cases quelconques : { $formula }
backtrack-space-vectors = Une reine par { level } : { $formula }
backtrack-space-permutations = Et une par { entry } : { $formula }
backtrack-space-tree = Retour arrière : nœuds
backtrack-space-more-than = plus de { $nodes }
backtrack-space-size = { $space }, { $size }.

backtrack-bits-title = Trois masques
backtrack-bits-hint = q est le bit de la nouvelle reine
backtrack-bits-unavailable = Les masques se décalent d’une { level } à la suivante. Il faut donc remplir les { levels } dans l’ordre : sans reine fixée, et avec tout élagage sauf le minimum de valeurs restantes.
backtrack-bits-label = Dans la { level } en cours, { $name } vaut { $straight }, diag vaut { $diag } et anti vaut { $anti }.
backtrack-bits-heading = { CAPITAL($level) } : { $formula }

backtrack-domains-hint = les { entries } restantes pour chaque { level }
backtrack-domains-rule = { $prune ->
    [none] Sans élagage, une reine n’enlève rien aux autres domaines.
    [columns] Une reine n’enlève que sa propre valeur aux autres domaines.
    [forward] La vérification en avant recule dès qu’un domaine est vide.
    [fewest] On poursuit sur la ligne ou la colonne où il reste le moins de cases.
    [arc] Une valeur part aussi si elle attaque tout le reste d’un domaine.
   *[attacks] Le retour arrière simple ne voit un domaine vide qu’en y arrivant.
}
backtrack-domains-legend-open = permise
backtrack-domains-legend-lost = perdue
backtrack-domains-legend-back = retrouvée
backtrack-domains-legend-queen = reine
backtrack-domains-filled = { $count ->
    [one] { $count } { level } a sa reine
   *[other] { $count } { levels } ont leur reine
}
backtrack-domain-assigned = La { $level } a sa reine en { $value }.
backtrack-domain-empty = La { $level } n’a plus aucune valeur.
backtrack-domain-size = Il reste { $count ->
    [one] { $count } valeur
   *[other] { $count } valeurs
} à la { $level }.
backtrack-domain-values = La { $level } peut prendre { $values }.
backtrack-domain-lost = Elle vient de perdre { $values }.
backtrack-domain-regained = Elle vient de retrouver { $values }.

backtrack-predict-badge = Prédisez
backtrack-predict-question = { $lead ->
    [left] La recherche essaie les cases depuis la gauche : quelle
    [top] La recherche essaie les cases depuis le haut : quelle
    [cheapest] La recherche essaie la case la moins contraignante : quelle
    [now] Et maintenant, quelle
   *[none] Quelle
} { $framed ->
    [yes] est la prochaine case de la { $level } ?
   *[no] est la prochaine case ?
} { $returned ->
    [yes] Ou n’en reste-t-il aucune ?
   *[no] Ou est-ce une impasse ?
}
backtrack-predict-choose = Choisissez sur l’échiquier.
backtrack-predict-choose-in-frame = Choisissez dans la { level } encadrée.
backtrack-predict-dead-end = Impasse
backtrack-predict-none-left = Plus de case
backtrack-predict-go-on = Continuer
backtrack-predict-start-again = Recommencer
backtrack-predict-scored = { $correct ->
    [yes] Juste · { $right } sur { $asked }
   *[no] Pas tout à fait · { $right } sur { $asked }
}
backtrack-predict-unscored = { $correct ->
    [yes] Juste · déjà vu
   *[no] Pas tout à fait · déjà vu
}
backtrack-predict-lifted = Il ne reste aucune case libre à essayer : on retire donc { $queen }.
backtrack-predict-placed = La reine va en { $cell }.
backtrack-predict-still-free = Il reste une case libre.
backtrack-predict-title = Prédictions
backtrack-predict-reset = Remettre à zéro
backtrack-predict-score = { $right ->
    [one] { $right } bonne réponse
   *[other] { $right } bonnes réponses
} sur { $asked }
backtrack-predict-streak = Bonnes réponses d’affilée

backtrack-race-order = { $order ->
    [random] au hasard
    [sweep] balayage au tableau
    [lcv] valeur la moins contraignante
   *[middle] depuis le centre
}
backtrack-race-prune = { $prune ->
    [none] sans élagage
    [columns] permutations seules
    [forward] vérification en avant
    [fewest] minimum de valeurs restantes
    [arc] cohérence d’arc
   *[attacks] retour arrière simple
}
backtrack-race-strategy = { $order ->
    [left] { backtrack-race-prune }
   *[other] { $prune ->
        [attacks] { backtrack-race-order }
       *[other] { backtrack-race-prune }, { backtrack-race-order }
    }
}
backtrack-race-card = { CAPITAL(backtrack-race-strategy) }
backtrack-race-name = { $letter } ({ backtrack-race-strategy })
backtrack-race-menu = { $letter } : { $pruning }
backtrack-race-drop = Retirer { $letter }
backtrack-race-add = Ajouter une stratégie
backtrack-race-badge-ready = Prêts
backtrack-race-badge-racing = En course
backtrack-race-badge-finish = Arrivée
backtrack-race-badge-tie = Égalité
backtrack-race-start = À chaque tour, chaque stratégie avance d’une étape.
backtrack-race-invitation = Appuyez sur Lecture pour voir laquelle en demande le moins.
backtrack-race-running = Toutes les stratégies cherchent encore, à raison d’une étape par tour.
backtrack-race-finish = { $finishing ->
    [one] { $finishers } a terminé après { backtrack-steps }.
   *[other] { $finishers } ont terminé après { backtrack-steps }.
}
backtrack-race-won = { $winning ->
    [one] { $winners } a gagné en { backtrack-steps }
   *[other] { $winners } ont gagné en { backtrack-steps }
}
backtrack-race-decided = { backtrack-race-won } ; { $running ->
    [one] { $running } stratégie cherche encore.
   *[other] { $running } stratégies cherchent encore.
}
backtrack-race-over = { backtrack-race-won } ; { $finishing ->
    [one] { $finishers } en a demandé { $most }, soit { $times } fois autant.
   *[other] { $finishers } en ont demandé { $most }, soit { $times } fois autant.
}
backtrack-race-tie = Chaque stratégie a demandé { backtrack-steps }.
backtrack-race-standing = { $done ->
    [yes] { $name } : terminée, { backtrack-steps }, { backtrack-placements }.
   *[no] { $name } : en cours, { backtrack-steps }, { backtrack-placements }.
}
backtrack-race-result = Résultat
backtrack-race-steps = Étapes
backtrack-race-place = { $place ->
    [0] en cours
    [1] 1re
    [2] 2e
    [3] 3e
   *[other] 4e
}
backtrack-race-chart-title = Travail en fonction de N
backtrack-race-chart-hint = échiquiers vides, échelle logarithmique
backtrack-race-chart-label = Diagramme en barres des étapes de chaque stratégie pour chaque N
backtrack-race-chart-note = Une étape essaie ou supprime une case, ou retire une reine. Le reste coûte du temps, mais pas d’étape.
backtrack-race-chart-axis = étapes
backtrack-race-chart-limit = arrêt à { $steps }
backtrack-race-bar = { $state ->
    [cut-off] N = { $n }, { $name } : arrêtée, inachevée après { backtrack-steps }.
    [running] N = { $n }, { $name } : encore en cours.
   *[finished] N = { $n }, { $name } : { backtrack-steps }.
}

backtrack-estimate-badge-probing = Sondage
backtrack-estimate-badge-choose = Choisir
backtrack-estimate-badge-estimate = Estimation
backtrack-estimate-start = Quelle est la taille de l’arbre ? Un sondage le descend une fois au hasard, et suppose que toutes les branches ressemblent à la sienne.
backtrack-estimate-at-speed = Après { backtrack-probes }, l’estimation moyenne est de { backtrack-nodes }.
backtrack-estimate-forced = La reine ne peut aller qu’en { $cell } : on suppose donc que ce niveau compte { backtrack-nodes }, comme le précédent.
backtrack-estimate-chosen = Parmi { $among } cases possibles, le hasard choisit la { $cell }. Ce niveau vaut donc { $among } fois le précédent : { backtrack-nodes }.
backtrack-estimate-probe-ends = Ce sondage ne peut pas aller plus loin, et ses niveaux totalisent { backtrack-nodes }. La moyenne de { backtrack-probes } est { $mean }.
backtrack-estimate-end-counted = La moyenne de { backtrack-probes } est de { backtrack-nodes }, et l’arbre en compte exactement { $exact }.
backtrack-estimate-end-uncounted = La moyenne de { backtrack-probes } est de { backtrack-nodes }. Aucun sondage n’est juste à lui seul, mais leur moyenne tend vers la vraie valeur.
backtrack-estimate-counters-title = Nœuds de l’arbre
backtrack-estimate-counter-probes = Sondages terminés
backtrack-estimate-counter-latest = Selon ce sondage
backtrack-estimate-counter-mean = Selon leur moyenne
backtrack-estimate-counter-exact = Exactement
backtrack-estimate-no-mean = pas encore
backtrack-estimate-counting = en cours
backtrack-estimate-out-of-reach = hors de portée
backtrack-estimate-chart-title = L’estimation jusqu’ici
backtrack-estimate-chart-hint = sondages en échelle logarithmique
backtrack-estimate-chart-label = Courbe de l’estimation moyenne après chaque sondage
backtrack-estimate-chart-empty = Aucun sondage n’est terminé.
backtrack-estimate-chart-probes = sondages
backtrack-estimate-chart-nodes = nœuds (point = sondage)
backtrack-estimate-chart-scaled-nodes = nœuds (unité : { $unit })
backtrack-estimate-chart-mean = moyenne
backtrack-estimate-chart-exact = exact
backtrack-estimate-levels-title = Nœuds par profondeur
backtrack-estimate-levels-label = Nœuds par profondeur, selon la moyenne des sondages : { $counts }
backtrack-estimate-levels-empty = Chaque sondage estime le nombre de nœuds à chaque profondeur.
backtrack-estimate-levels-key = { $exact ->
    [yes] Barre : estimation. Trait : vraie valeur.
   *[no] Une barre est une estimation.
}
backtrack-pane-solutions = Solutions
