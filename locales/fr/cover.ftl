cover-key-n = N
cover-key-method = Vue
cover-key-method-model = Le modèle
cover-key-method-branch = Séparation et évaluation
cover-key-method-direct = Recherche directe
cover-key-method-try = À vous d’essayer
cover-key-method-best = Meilleure couverture
cover-key-method-gallery = Toutes les couvertures minimum
cover-key-method-figure = Côte à côte
cover-key-attacking = Les reines peuvent s’attaquer
cover-key-without = Familles omises
cover-key-queens = Reines
cover-key-cover = Couverture
cover-key-reveal = Montrer notre couverture

cover-walkthrough-1 = Séparation et évaluation sur 4 × 4
cover-walkthrough-2 = Le modèle 0/1
cover-walkthrough-3 = Recherche directe : pourquoi deux ne suffisent pas
cover-walkthrough-4 = 10 × 10 : six suffisent, le minimum est cinq
cover-walkthrough-5 = À vous d’essayer sur 8 × 8
cover-walkthrough-6 = 4, 6, 8 et 10 côte à côte
cover-walkthrough-7 = Toutes les couvertures minimum de 6 × 6
cover-walkthrough-8 = 24 × 24 : preuve hors de portée
cover-tour-model = Combien de reines, sans s’attaquer, suffisent à contrôler toutes les cases ? La variable u d’une case vaut 1 avec une reine, 0 sinon.
cover-tour-attacking = Si les reines peuvent s’attaquer, il ne reste que les contraintes de couverture, et deux reines suffisent.
cover-tour-relaxation = Les attaques sont désormais de nouveau interdites. Même en fractions, il faut 1,5 reine : une seule ne suffit donc pas.
cover-tour-direct = La recherche directe essaie tout, et prouve que deux reines qui ne s’attaquent pas ne suffisent pas non plus.
cover-tour-six = Six reines couvrent 10 × 10. Elles suffisent, mais la borne inférieure permet encore d’espérer moins.
cover-tour-five = La recherche continue et en trouve cinq. Ce minimum n’est prouvé qu’une fois tous les nœuds fermés.
cover-tour-try = Cinq reines couvrent aussi 11 × 11, de deux façons seulement. Saurez-vous en trouver une ?

cover-family-rows = Lignes
cover-family-columns = Colonnes
cover-family-diagonals = Diagonales
cover-family-anti-diagonals = Antidiagonales
cover-family-covering = Couverture
cover-attacks-allowed = Attaques : permises
cover-attacks-forbidden = Attaques : interdites
cover-attacks-partly = Attaques : en partie permises
cover-forbid-attacks = Les reines ne peuvent pas s’attaquer
cover-rules-usual = Les reines ne doivent pas s’attaquer.
cover-rules-attacking = Les reines peuvent s’attaquer.
cover-rules-without = Contraintes désactivées : { $families }.
cover-save-lp = Enregistrer le fichier LP
cover-save-pyomo = Enregistrer le script Pyomo
cover-start-badge = Départ
cover-start = Combien de reines suffisent à contrôler toutes les cases, en les occupant ou en les attaquant ?
cover-start-invitation = Appuyez sur Lecture.
cover-proven-badge = Prouvé
cover-footer-uncovered = ○ à couvrir : { $cells }
cover-cell-queen = { $cell } : une reine.
cover-cell-uncovered = { $cell } : non couverte.
cover-cell-guarded = { $queens ->
    [one] { $cell } : contrôlée par { $queens } reine.
   *[other] { $cell } : contrôlée par { $queens } reines.
}
cover-full-stop = { $label }.
cover-by-event = événement
cover-by-node = nœud
cover-by-cover = couverture
cover-by-queen = reine
cover-by-round = tour

cover-model-title = Minimiser la somme des u
cover-model-hint = u(i,j) : 1 si reine, sinon 0
cover-model-label = Les contraintes. Chacune montre ses cases ou sa somme actuelle.
cover-model-footer = somme des u = { $sum }
cover-legend-uncovered = à couvrir
cover-tiles-off = { $family } : contraintes désactivées
cover-tiles-covering = { $family } : au moins une reine alignée avec chaque case
cover-tiles-at-most-one = { $family } : au plus une reine sur chacune
cover-constraints-title = Contraintes
cover-constraints-hold = ✓ Aucune n’est violée
cover-constraints-broken = { $count ->
    [one] ✕ { $count } violée
   *[other] ✕ { $count } violées
}
cover-constraints-invitation = Pointez une case ou une vignette pour en voir une autre.
cover-constraint-name = { $family ->
    [row] La ligne de { $place }
    [col] La colonne de { $place }
    [diag] La diagonale de { $place }
    [anti] L’antidiagonale de { $place }
   *[cover] Couverture de { $place }
}
cover-constraint-holds = { $name } : { $inequality } est vérifiée
cover-constraint-broken = { $name } : { $inequality } est violée
cover-constraint-holds-off = { $name } : { $inequality } est vérifiée, mais désactivée
cover-constraint-broken-off = { $name } : { $inequality } est violée, mais désactivée
cover-optimum-title = Optimum
cover-solve = Résoudre

cover-legend-guards = nombres : contrôles
cover-yours-title = Votre échiquier
cover-count-queens = Reines
cover-count-uncovered = Cases non couvertes
cover-count-once = Contrôlées une fois
cover-count-more = Contrôlées plusieurs fois
cover-count-attacks = Attaques interdites
cover-compare-title = Pour comparer
cover-compare-label = Notre couverture : { $places }
cover-attack-badge = Attaque
cover-attack = { $family ->
    [row] Les reines en { $place } et { $other_place } sont sur la même ligne.
    [col] Les reines en { $place } et { $other_place } sont sur la même colonne.
    [diag] Les reines en { $place } et { $other_place } sont sur la même diagonale.
   *[anti] Les reines en { $place } et { $other_place } sont sur la même antidiagonale.
}
cover-task-badge = À vous
cover-task = Contrôlez toutes les cases avec le moins de reines possible.
cover-task-invitation = Choisissez des cases pour les placer.
cover-not-yet-badge = Pas encore
cover-not-yet = { $queens ->
    [one] { $cells ->
        [one] Avec { $queens } reine, il reste { $cells } case à couvrir.
       *[other] Avec { $queens } reine, il reste { $cells } cases à couvrir.
    }
   *[other] { $cells ->
        [one] Avec { $queens } reines, il reste { $cells } case à couvrir.
       *[other] Avec { $queens } reines, il reste { $cells } cases à couvrir.
    }
}
cover-minimum-badge = Minimum
cover-minimum = { $queens ->
    [one] Toutes les contraintes sont vérifiées avec { $queens } reine, et c’est impossible avec moins.
   *[other] Toutes les contraintes sont vérifiées avec { $queens } reines, et c’est impossible avec moins.
}
cover-works-badge = Ça marche
cover-works-above-minimum = { $queens ->
    [one] Toutes les contraintes sont vérifiées avec { $queens } reine, mais le minimum est { $best }.
   *[other] Toutes les contraintes sont vérifiées avec { $queens } reines, mais le minimum est { $best }.
}
cover-works-unproven = { $queens ->
    [one] Toutes les contraintes sont vérifiées avec { $queens } reine. Notre meilleur résultat est { $best } ; la borne inférieure prouvée est { $lower }.
   *[other] Toutes les contraintes sont vérifiées avec { $queens } reines. Notre meilleur résultat est { $best } ; la borne inférieure prouvée est { $lower }.
}

cover-branch-code =
    résoudre(fixées) :
      u = relaxation(fixées)
      si aucune : revenir
      si ⌈somme u⌉ >= record : revenir
      si chaque u vaut 0 ou 1 :
        record = somme u; revenir
      c = plus grande fraction de u
      résoudre(fixées, u[c] = 1)
      résoudre(fixées, u[c] = 0)
cover-branch-start = Le u de chaque case vaut 1 avec une reine, 0 sinon.
cover-relax-badge = Relaxer
cover-relax-root = On relaxe le problème en admettant des fractions de reine : la somme minimale est { $bound }, et des reines entières ne feront pas mieux.
cover-relax-root-infeasible = On relaxe le problème en admettant des fractions de reine : il n’y a pas de solution.
cover-relax-fixed = On fixe { $variable } = { $value } et on résout de nouveau : la somme minimale est { $bound }, et des reines entières ne feront pas mieux.
cover-relax-fixed-infeasible = On fixe { $variable } = { $value } et on résout de nouveau : il n’y a pas de solution.
cover-branch-badge = Séparer
cover-branch = { $variable } = { $value } est la plus grande fraction. On l’essaie à 1, puis à 0.
cover-infeasible-badge = Irréalisable
cover-infeasible = Même des fractions de reine ne satisfont pas ces choix. On ferme le nœud.
cover-bound-badge = Borne
cover-bound = { $queens ->
    [one] Une borne de { $bound } impose au moins { $least }, et on a déjà une couverture de { $queens } reine. On ferme le nœud.
   *[other] Une borne de { $bound } impose au moins { $least }, et on a déjà une couverture de { $queens } reines. On ferme le nœud.
}
cover-integral-badge = Entière
cover-integral-unproven = { $queens ->
    [one] Aucune fraction : une solution à { $queens } reine. Elle convient, mais ce n’est pas encore un minimum prouvé : la borne en permet encore { $least }.
   *[other] Aucune fraction : une solution à { $queens } reines. Elle convient, mais ce n’est pas encore un minimum prouvé : la borne en permet encore { $least }.
}
cover-integral-least = { $queens ->
    [one] Aucune fraction : une solution à { $queens } reine. La borne n’en permet pas moins.
   *[other] Aucune fraction : une solution à { $queens } reines. La borne n’en permet pas moins.
}
cover-branch-done = { $queens ->
    [one] Tous les nœuds sont fermés : il n’existe rien de plus petit. Le minimum est de { $queens } reine.
   *[other] Tous les nœuds sont fermés : il n’existe rien de plus petit. Le minimum est de { $queens } reines.
}
cover-footer-objective = minimiser la somme des u
cover-footer-sum = somme = { $sum }
cover-legend-forced = imposée
cover-legend-ruled-out = exclue
cover-mark-infeasible = irréalisable
cover-mark-better-cover = meilleure couverture
cover-cell-value = { $cell } : u = { $value }.
cover-cell-fixed = { $cell } : u = { $value }, fixée.
cover-cell-unguarded = Rien ne la contrôle.
cover-cell-constraint = Sa contrainte de couverture : { $terms } = { $sum } ≥ 1.
cover-bounds-title = Arbre des bornes
cover-bounds-hint = en bas : u = 1, à droite : u = 0
cover-bounds-label = L’arbre de séparation et évaluation
cover-bounds-empty = Un arbre va pousser ici. Chaque nœud résout une relaxation : le même problème, avec des fractions de reine. Sa somme minimale est une borne que des reines entières ne peuvent pas battre.
cover-bounds-none = aucune
cover-closed-infeasible = irréalisable
cover-closed-bound = borne
cover-closed-integral = entière
cover-bounds-root = La racine
cover-bounds-bound = borne { $bound }
cover-bounds-no-bound = sans borne
cover-bounds-closed = fermé : { $reason }
cover-chart-title = Le minimum se précise
cover-chart-label = La borne inférieure et la meilleure couverture, selon les nœuds résolus
cover-chart-empty = La meilleure couverture va baisser et la borne inférieure monter, jusqu’à ce qu’aucune autre ne tienne entre elles.
cover-chart-nodes = nœuds
cover-chart-queens = reines
cover-chart-best = record
cover-chart-lower-bound = borne inf.
cover-chart-one-node = un nœud
cover-incumbent-title = Record actuel
cover-incumbent-hint = { $queens ->
    [one] { $queens } reine
   *[other] { $queens } reines
}
cover-incumbent-hint-none = aucun pour l’instant
cover-incumbent-label = { $queens ->
    [one] La meilleure couverture jusqu’ici : { $queens } reine
   *[other] La meilleure couverture jusqu’ici : { $queens } reines
}
cover-incumbent-label-none = La meilleure couverture jusqu’ici : aucune
cover-counters-title = Jusqu’ici
cover-count-relaxations = Relaxations résolues
cover-count-infeasible = Irréalisable (sans solution)
cover-count-bound = Borne (pas mieux)
cover-count-integral = Entière (sans fraction)

cover-direct-code =
    pour k = 1, 2, 3, ... :
      chercher(k)  # échec : trop peu
    chercher(reste) :
      si tout est couvert : arrêt
      si reste = 0 : revenir
      c = la plus dure à couvrir
      pour q qui contrôlerait c :
        placer q; chercher(reste-1)
        retirer q et l’exclure
cover-direct-start = La recherche essaie k = 1 reine, puis 2, et ainsi de suite.
cover-raise-badge = Nouveau tour
cover-raise = { $queens ->
    [one] { $queens } reine suffit-elle ? On part de l’échiquier vide.
   *[other] { $queens } reines suffisent-elles ? On part de l’échiquier vide.
}
cover-pick-badge = Choisir
cover-pick = { $count ->
    [one] Une reine doit contrôler la { $cell }. Cela lui laisse { $count } place ; aucune case n’en laisse moins.
   *[other] Une reine doit contrôler la { $cell }. Cela lui laisse { $count } places ; aucune case n’en laisse moins.
}
cover-place-badge = Placer
cover-place = { $cells ->
    [one] Une reine en { $cell } laisse { $cells } case à couvrir.
   *[other] Une reine en { $cell } laisse { $cells } cases à couvrir.
}
cover-dead-end-badge = Impasse
cover-dead-end-no-queen = { $cells ->
    [one] Il n’y a plus de reine, et il reste { $cells } case à couvrir.
   *[other] Il n’y a plus de reine, et il reste { $cells } cases à couvrir.
}
cover-dead-end-no-place = Toutes les places qui contrôlent la { $cell } sont attaquées ou exclues.
cover-backtrack-badge = Retour arrière
cover-backtrack = La reine en { $cell } ne mène à aucune couverture. On la retire et on exclut cette case.
cover-refuted-badge = Trop peu
cover-refuted-tried = { $positions ->
    [one] Tous les choix ont échoué, en { $positions } position.
   *[other] Tous les choix ont échoué, en { $positions } positions.
}
cover-refuted = { $queens ->
    [one] Donc { $queens } reine ne peut pas couvrir l’échiquier.
   *[other] Donc { $queens } reines ne peuvent pas couvrir l’échiquier.
}
cover-nothing-to-cover-badge = Résolu
cover-nothing-to-cover = La couverture est désactivée : aucune case ne demande de reine.
cover-found-badge = Couverture
cover-found = { $queens ->
    [one] Toutes les cases sont contrôlées, avec { $queens } reine.
   *[other] Toutes les cases sont contrôlées, avec { $queens } reines.
}
cover-direct-done-at-once = { $queens ->
    [one] Le minimum est de { $queens } reine.
   *[other] Le minimum est de { $queens } reines.
}
cover-direct-done = { $queens ->
    [one] Le minimum est de { $queens } reine : tous les tours qui en avaient moins ont échoué.
   *[other] Le minimum est de { $queens } reines : tous les tours qui en avaient moins ont échoué.
}
cover-legend-to-try = à essayer
cover-mark-too-few = trop peu
cover-mark-cover = couverture
cover-cell-target = La prochaine reine doit la contrôler.
cover-cell-candidate = Il reste à essayer une reine ici.
cover-tree-title = Arbre de recherche
cover-tree-hint = choisissez un nœud pour y aller
cover-tree-label = L’arbre de recherche de ce tour
cover-tree-empty = À chaque tour poussera ici l’arbre des façons de placer k reines.
cover-tree-root = départ
cover-tree-level = n° { $number }
cover-node-root = L’échiquier vide
cover-node-queen = Une reine en { $cell }
cover-node-cover = { $node } : une couverture
cover-node-dead-end = { $node } : une impasse
cover-node-on-path = { $node } : sur le chemin actuel
cover-node-ahead = { $node } : reste à essayer
cover-node-failed = { $positions ->
    [one] { $node } : aucune couverture en { $positions } position
   *[other] { $node } : aucune couverture en { $positions } positions
}
cover-rounds-title = Tours
cover-round-first = k = { $k } : pour commencer
cover-round-searching = k = { $k } : en cours
cover-round-too-few = k = { $k } : trop peu
cover-round-cover = k = { $k } : une couverture
cover-round-positions = { $positions ->
    [one] { $positions } position
   *[other] { $positions } positions
}

cover-result-title = Résultat
cover-verdict-minimum = { $queens ->
    [one] Minimum : { $queens } reine
   *[other] Minimum : { $queens } reines
}
cover-verdict-unproven = { $queens ->
    [one] Meilleur résultat : { $queens } reine. Borne inférieure prouvée : { $lower }
   *[other] Meilleur résultat : { $queens } reines. Borne inférieure prouvée : { $lower }
}
cover-proof-nothing-to-cover = Sans les contraintes de couverture, rien ne demande de reine : l’échiquier vide est optimal.
cover-proof-empty = L’échiquier vide ne contrôle rien.
cover-proof-search = { $queens ->
    [one] Une recherche exhaustive montre que { $queens } reine ne peut pas couvrir l’échiquier.
   *[other] Une recherche exhaustive montre que { $queens } reines ne peuvent pas couvrir l’échiquier.
}
cover-proof-rim = C’est impossible avec moins de { $lower }. Avec k reines, les lignes et colonnes vides se croisent en une grille dont le bord compte au moins 4(N − k) − 4 cases. Les diagonales d’une reine en atteignent au plus 4, donc k ≥ (N − 1)/2.
cover-search-again = Relancer la recherche
cover-search-stop = Arrêter
cover-search-smaller = Recherche d’une couverture plus petite
cover-search-exhaustive = { $queens ->
    [one] Essai de toutes les façons de placer { $queens } reine
   *[other] Essai de toutes les façons de placer { $queens } reines
}
cover-caption = { $queens ->
    [one] { $n } × { $n } : { $queens } reine
   *[other] { $n } × { $n } : { $queens } reines
}
cover-caption-unproven = { $queens ->
    [one] { $n } × { $n } : { $queens } reine, minimum non prouvé
   *[other] { $n } × { $n } : { $queens } reines, minimum non prouvé
}
cover-result-proven = { $queens ->
    [one] Le minimum est de { $queens } reine : cette solution convient, et il n’en existe pas de plus petite.
   *[other] Le minimum est de { $queens } reines : cette solution convient, et il n’en existe pas de plus petite.
}
cover-searching-badge = Recherche
cover-unproven-badge = Non prouvé
cover-stopped-badge = Arrêtée
cover-result-bounds = { $queens ->
    [one] La meilleure couverture trouvée compte { $queens } reine, et il en faut au moins { $lower }.
   *[other] La meilleure couverture trouvée compte { $queens } reines, et il en faut au moins { $lower }.
}
cover-result-incomplete = La liste de ces couvertures n’est pas complète.
cover-result-smaller-may-exist = Il peut exister une couverture plus petite.
cover-result-too-large = Cet échiquier est trop grand pour une recherche exhaustive.
cover-gallery-title = Couvertures { $first } à { $last } sur { $count }
cover-gallery-label = Couvertures minimum
cover-gallery-previous = Précédentes
cover-gallery-next = Suivantes
cover-gallery-tile = Couverture { $number } : { $places }
cover-gallery-badge = Galerie
cover-gallery-count = { $count ->
    [one] { $queens ->
        [one] { $count } couverture minimum de { $queens } reine, rotations et réflexions comprises.
       *[other] { $count } couverture minimum de { $queens } reines, rotations et réflexions comprises.
    }
   *[other] { $queens ->
        [one] { $count } couvertures minimum de { $queens } reine, rotations et réflexions comprises.
       *[other] { $count } couvertures minimum de { $queens } reines, rotations et réflexions comprises.
    }
}
cover-gallery-shown = Voici la numéro { $number }.
cover-gallery-beyond = Voici la dernière : le lien en demande une au-delà.
cover-figure-title = Le minimum de reines qui contrôlent toutes les cases
cover-figure-label = Couvertures minimum de quatre échiquiers
cover-figure-badge = Résultats
cover-figure-tile = { $caption }, en { $places }. Ouvrir toutes ces couvertures.

cover-error-blocked = Couvrir n’accepte pas de cases bloquées. Retirez-les de l’échiquier.
cover-error-size = Couvrir accepte N de 1 à { $limit }, pas { $n }.
cover-error-size-gallery = Le comptage des couvertures minimum accepte N de 1 à { $limit }, pas { $n }.
cover-error-size-branch = La méthode par séparation et évaluation accepte N de 1 à { $limit }, pas { $n }.
cover-error-size-direct = La recherche directe accepte N de 1 à { $limit }, pas { $n }.
cover-error-larger-view = La vue « { cover-key-method-best } » (method=best) va jusqu’à { $most }.
cover-error-family = without ne peut contenir que row, col, diag, anti ou cover, pas { $given }.
cover-error-queens = queens doit donner des lignes et des colonnes, comme 1,3/3,9, pas { $given }.
cover-error-off-board = Les reines hors de cet échiquier, comme { $place }, sont omises.
