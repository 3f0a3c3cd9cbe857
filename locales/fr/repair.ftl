repair-key-n = N
repair-key-method = Méthode
repair-key-method-hill = Escalade
repair-key-method-repair = Min-conflits
repair-key-method-anneal = Recuit simulé
repair-key-numbers = Afficher les attaquantes de chaque case
repair-key-pairs = Afficher les paires en conflit après chaque coup
repair-key-row = Ligne
repair-key-col = Colonne
repair-key-span = Cases visibles en largeur
repair-another-start = Autre départ
repair-other-draws = Autres tirages
repair-by-event = événement
repair-by-move = coup
repair-by-start = départ

repair-walkthrough-min-conflicts = Min-conflits sur huit reines
repair-walkthrough-plateau = Errance sur un plateau
repair-walkthrough-stuck = L’escalade se bloque
repair-walkthrough-annealing = Le recuit refroidit
repair-walkthrough-two-hundred = Deux cents reines
repair-walkthrough-million = Un million de reines
repair-walkthrough-classic = L’échiquier classique à 17 paires
repair-tour-start = On part d’une reine par ligne. Chaque nombre indique combien de reines des autres lignes attaquent la case.
repair-tour-hill-climbing = L’escalade joue toujours le meilleur coup. Ici, aucun n’aide : elle ne peut que recommencer.
repair-tour-min-conflicts = Min-conflits n’examine que la ligne d’une reine attaquée. Il accepte aussi un coup qui ne fait ni mieux ni pire, comme celui-ci.
repair-tour-hot = Tant qu’il est chaud, le recuit accepte même des coups qui aggravent la situation.
repair-tour-cool = En refroidissant, il les refuse et se stabilise.
repair-tour-scale = La réparation passe à l’échelle. Le retour arrière peine sur trente lignes ; en voici un million.
repair-tour-guess = Quelle méthode demande le moins de coups pour 20 reines ? Devinez, puis essayez les trois.

repair-conflict-count = { $conflicts ->
    [one] { $conflicts } conflit
   *[other] { $conflicts } conflits
}
repair-legend-attackers = nombres : attaquantes
repair-legend-pairs-left = nombres : paires
repair-legend-when-enlarged = nombres : zoomez
repair-legend-best = cadre : meilleur
repair-legend-darker-attackers = foncé : plus d’attaquantes
repair-legend-darker-queens = foncé : plus de reines
repair-cell-queen = { CAPITAL($cell) } : une reine avec { $attackers ->
    [one] { $attackers } attaquante
   *[other] { $attackers } attaquantes
}.
repair-cell-best-move = { CAPITAL($cell) } : un des meilleurs coups. Il laisse { $pairs ->
    [one] { $pairs } paire
   *[other] { $pairs } paires
} en conflit.
repair-cell-pairs = { CAPITAL($cell) } : venir ici laisse { $pairs ->
    [one] { $pairs } paire
   *[other] { $pairs } paires
} en conflit.
repair-cell-attackers = { CAPITAL($cell) } : { $attackers ->
    [one] { $attackers } attaquante
   *[other] { $attackers } attaquantes
} sur les autres { levels }. Venir ici { $effect ->
    [fewer] supprime { $conflicts ->
        [one] { $conflicts } conflit
       *[other] { $conflicts } conflits
    }
    [more] ajoute { $conflicts ->
        [one] { $conflicts } conflit
       *[other] { $conflicts } conflits
    }
   *[same] ne change pas le nombre de conflits
}.
repair-off-her-row = Chaque ligne garde son unique reine : elle ne se déplace que vers la gauche ou la droite.
repair-off-her-column = Chaque colonne garde son unique reine : elle ne se déplace que vers le haut ou le bas.

repair-conflicts = Conflits
repair-conflicts-chart = Conflits à chaque étape
repair-temperature = Température
repair-temperature-chart = Température à chaque étape
repair-chart-hint = choisissez une étape
repair-chart-pairs = paires de reines en conflit
repair-chart-step = étape
repair-chart-restart = relance
repair-chart-go-to = Aller à l’étape { $step }
repair-mark-stuck = blocage
repair-mark-solution = solution
repair-counters-title = Jusqu’ici
repair-counter-moves = Coups
repair-counter-worse = Dégradations acceptées
repair-counter-refused = Refusés
repair-counter-fewest = Minimum de conflits
repair-counter-restarts = Relances

repair-weighing-title = Attaquantes
repair-weighing-hint = { entry } + diagonale + antidiagonale
repair-weighing-from = Depuis
repair-weighing-from-cell = Depuis { $short_cell }
repair-weighing-to = Vers
repair-weighing-to-cell = Vers { $short_cell }
repair-weighing-change = Variation des conflits, Δ
repair-best-none = Aucune paire n’est en conflit : aucun coup n’est nécessaire.
repair-best-counted = Le meilleur coup laisse { $pairs ->
    [one] { $pairs } paire
   *[other] { $pairs } paires
} en conflit, de { $ways ->
    [one] { $ways } façon
   *[other] { $ways } façons
}.
repair-best-listed = Le meilleur coup laisse { $pairs ->
    [one] { $pairs } paire
   *[other] { $pairs } paires
} en conflit, de { $ways ->
    [one] { $ways } façon
   *[other] { $ways } façons
} : { $short_cells }.
repair-too-large-for-pairs = Les paires après chaque coup ne sont affichées que jusqu’à N = { $most }.

repair-code-scatter = une reine au hasard par { level }
repair-code-own-start = partir de votre échiquier
repair-code-while = tant qu’il y a des conflits :
repair-code-survey = évaluer chaque coup possible
repair-code-if-no-gain = si aucun ne réduit les conflits :
repair-code-if-impatient = si la patience est à bout :
repair-code-if-cold = si T est presque nulle :
repair-code-restart = recommencer
repair-code-restart-at-random = recommencer, au hasard
repair-code-best-move = sinon jouer un meilleur coup
repair-code-choose = q = une reine attaquée au hasard
repair-code-consider = compter les attaques sur sa { level }
repair-code-move-to-fewest = mettre q où il y en a le moins
repair-code-cool = baisser un peu T
repair-code-propose = c = case au hasard de sa { level }
repair-code-change = Δ = attaques(c) − attaques(q)
repair-code-if-accepted = si Δ ≤ 0 ou tirage < e^(−Δ/T) :
repair-code-accept = mettre q en c
repair-code-return = renvoyer l’échiquier
repair-idea-hill = Elle ne fait qu’améliorer, et finit donc dans le premier creux venu.
repair-idea-min-conflicts = Les ex æquo sont tirés au sort : il peut errer là où l’escalade s’arrêterait.
repair-idea-annealing = La chaleur lui permet de sortir des creux.

repair-badge-start = Départ
repair-badge-survey = Évaluer
repair-badge-choose = Choisir
repair-badge-consider = Examiner
repair-badge-move = Déplacer
repair-badge-stay = Rester
repair-badge-propose = Proposer
repair-badge-accept = Accepter
repair-badge-refuse = Refuser
repair-badge-stuck = Blocage
repair-badge-restart = Relance
repair-badge-searching = Recherche
repair-badge-solution = Solution
repair-badge-done = Terminé
repair-badge-gave-up = Abandon
repair-badge-no-solution = Sans solution
repair-start-random = La reine de chaque { level } occupe une { entry } au hasard, d’où { $conflicts ->
    [one] { $conflicts } conflit
   *[other] { $conflicts } conflits
} : des paires qui s’attaquent.
repair-start-own = Votre échiquier compte { $conflicts ->
    [one] { $conflicts } conflit
   *[other] { $conflicts } conflits
}.
repair-start-pairs = L’échiquier compte { $pairs ->
    [one] { $pairs } paire
   *[other] { $pairs } paires
} en conflit. Chaque nombre dit combien il en reste après ce coup : au mieux { $best }.
repair-invite-play = Appuyez sur Lecture.
repair-invite-move-or-play = Déplacez ses reines, ou appuyez sur Lecture.
repair-survey-gain = Le meilleur des { $moves } coups supprime { $conflicts ->
    [one] { $conflicts } conflit
   *[other] { $conflicts } conflits
} : voyez { $boxed ->
    [yes] { $ties ->
        [one] la case encadrée
       *[other] les { $ties } cases encadrées
    }
   *[no] { $ties ->
        [one] la case entourée
       *[other] les { $ties } cases entourées
    }
}.
repair-survey-no-gain = Aucune case n’a moins d’attaquantes que la reine de sa { level }.
repair-choose = { CAPITAL($queen) } est tirée au sort parmi les { $among } reines attaquées.
repair-consider-best = La meilleure case de la { $level } est entourée : elle a { $attackers ->
    [one] { $attackers } attaquante
   *[other] { $attackers } attaquantes
}.
repair-consider-tie = Sur la { $level }, { $ties } cases entourées sont ex æquo avec { $attackers ->
    [one] { $attackers } attaquante
   *[other] { $attackers } attaquantes
} : on en tire une au sort.
repair-consider-best-pairs = La meilleure case de la { $level } est entourée : elle laisse { $pairs ->
    [one] { $pairs } paire
   *[other] { $pairs } paires
} en conflit.
repair-consider-tie-pairs = Sur la { $level }, { $ties } cases entourées laissent chacune { $pairs ->
    [one] { $pairs } paire
   *[other] { $pairs } paires
} en conflit : on en tire une au sort.
repair-move = { CAPITAL($queen) } passe sur la { $to_level }, ce qui { $effect ->
    [fewer] supprime { $conflicts ->
        [one] { $conflicts } conflit
       *[other] { $conflicts } conflits
    }
    [more] ajoute { $conflicts ->
        [one] { $conflicts } conflit
       *[other] { $conflicts } conflits
    }
   *[same] ne change pas le nombre de conflits
}.
repair-propose = { CAPITAL($queen) } pourrait passer sur la { $to_level }, ce qui { $effect ->
    [fewer] supprimerait { $conflicts ->
        [one] { $conflicts } conflit
       *[other] { $conflicts } conflits
    }
    [more] ajouterait { $conflicts ->
        [one] { $conflicts } conflit
       *[other] { $conflicts } conflits
    }
   *[same] ne changerait pas le nombre de conflits
}.
repair-stay = { CAPITAL($queen) } reste en place : aucune case de sa { level } n’a moins d’attaquantes.
repair-accept-no-worse = Δ = { $change } : un coup qui n’aggrave rien est toujours accepté.
repair-gamble = Δ = { $change } à la température { $temperature } a une probabilité { $tiny ->
    [yes] de moins de { $chance }
   *[no] de { $chance }
}, et le tirage, { $roll }, { $accepted ->
    [yes] lui est inférieur
   *[no] ne lui est pas inférieur
}.
repair-stuck-hill = Aucun coup ne fait mieux que { $conflicts ->
    [one] { $conflicts } conflit
   *[other] { $conflicts } conflits
} : c’est un minimum local.
repair-stuck-min-conflicts = Après { $turns ->
    [one] { $turns } tour
   *[other] { $turns } tours
}, il reste encore { $conflicts ->
    [one] { $conflicts } conflit
   *[other] { $conflicts } conflits
} : ce départ est abandonné.
repair-stuck-annealing = L’échiquier s’est figé avec { $conflicts ->
    [one] { $conflicts } conflit
   *[other] { $conflicts } conflits
} : il fait trop froid pour sortir du creux.
repair-restart = Les reines sont de nouveau dispersées pour le départ { $start }, avec { $conflicts ->
    [one] { $conflicts } conflit
   *[other] { $conflicts } conflits
}.
repair-best-so-far = Le meilleur échiquier jusqu’ici comptait { $conflicts ->
    [one] { $conflicts } conflit
   *[other] { $conflicts } conflits
}.
repair-solution = Aucune reine n’est attaquée : c’est une solution.
repair-done = { $start ->
    [1] Le premier départ
   *[other] Le départ { $start }
} a mené à une solution, sans arbre à parcourir ni rien à défaire.
repair-gave-up = Les { $starts } départs se sont tous bloqués. Il existe des solutions : essayez min-conflits.
repair-no-solution = { $n }×{ $n } n’a pas de solution. Le retour arrière le prouve ; la recherche locale essaierait sans fin.

repair-own-open = Partir de votre échiquier
repair-own-title = Votre départ
repair-own-close = Départ au hasard
repair-own-placeholder-rows =
    Tapez la colonne de chaque ligne,
    comme 5 6 7 4 5 6 7 6, collez une
    grille ou choisissez des cases.
repair-own-placeholder-columns =
    Tapez la ligne de chaque colonne,
    comme 5 6 7 4 5 6 7 6, collez une
    grille ou choisissez des cases.
repair-unfit-title = Ce qui ne va pas
repair-unfit-heading = Pas encore de départ
repair-unfit-badge = Pas de départ
repair-unfit-no-board = Aucun échiquier à afficher
repair-unfit-size = Votre départ peut avoir jusqu’à { $most } lignes, et celui-ci en a { $n }. La méthode des grands échiquiers construit le sien.
repair-unfit-blocked = La { $cell } est bloquée, et ces méthodes n’admettent aucune case bloquée.
repair-unfit-level = La { $level } compte { $queens ->
    [one] { $queens } reine
   *[other] { $queens } reines
}, mais il en faut exactement une par { level } au départ.
repair-unfit-invite-rows = Choisissez une case pour y mettre l’unique reine de sa ligne.
repair-unfit-invite-columns = Choisissez une case pour y mettre l’unique reine de sa colonne.
repair-unfit-other-axis = Cet échiquier a une reine par { level }.
repair-unfit-change-axis = Déplacer dans les { levels }
repair-unfit-cell-queen = { CAPITAL($cell) } : une reine.
repair-unfit-cell-blocked = { CAPITAL($cell) } : bloquée.
repair-unfit-cell-empty = { CAPITAL($cell) } : vide.

repair-plot-label = Graphique de { $n ->
    [1000000] { $n } de reines
    [one] { $n } reine
   *[other] { $n } reines
}
repair-plot-all = { $n ->
    [1000000] { $n } de reines
    [one] { $n } reine
   *[other] { $n } reines
}
repair-plot-in-sight = { $queens } sur { $n } en vue
repair-large-placing = Placement de { $n ->
    [1000000] { $n } de reines
    [one] { $n } reine
   *[other] { $n } reines
}.
repair-large-verifying-badge = Vérification
repair-large-verifying = Vérification de chaque { entry } et de chaque diagonale.
repair-large-verified-badge = Vérifiée
repair-large-verified = { $n ->
    [1000000] { $n } de reines
    [one] { $n } reine
   *[other] { $n } reines
}, et un contrôle indépendant n’en a pas trouvé deux sur une même { entry } ou diagonale.
repair-large-failed-badge = Échec
repair-large-failed = La réponse a échoué au contrôle. Essayez un autre départ.
repair-result-title = Résultat
repair-result-placing = Placement des reines
repair-result-verified = ✓ Vérifiée
repair-result-failed = ✕ Non vérifiée
repair-result-drawn = Par tirage
repair-result-traded = Par échange
repair-result-time = Durée, contrôle compris
repair-result-seconds = { $seconds } s
repair-result-download = Télécharger la solution
repair-find-title = Trouver une reine
repair-find-marked = L’anneau marque la reine en { $cell }.
repair-find-not-yet = Il n’y a pas encore de solution où chercher.
repair-find-off-board = L’échiquier ne fait que { $n }×{ $n }.
repair-find-span = { $axis ->
    [columns] Colonnes à afficher autour d’elle :
   *[rows] Lignes à afficher autour d’elle :
}
repair-unsolvable = Cet échiquier ne peut pas être réparé.

repair-large-code-title = Méthode de Sosič et Gu
repair-large-code-entries = { entries } = 1, 2, …, N
repair-large-code-for-draws = répéter { $factor } × N fois :
repair-large-code-draw = tirer une { entry } inutilisée
repair-large-code-if-free = si ses diagonales sont libres :
repair-large-code-settle = y fixer la { level } suivante
repair-large-code-for-rest = pour chaque { level } restante :
repair-large-code-trade = permuter avec une { level } au hasard
repair-large-code-until = jusqu’à ce que les deux soient sûres
repair-large-code-verify = revérifier tout l’échiquier
repair-large-code-note = Au-delà de { $most } { levels }, toutes les méthodes cèdent la place à celle-ci. Les tirages ne laissent que quelques dizaines de { levels } à réparer, quelle que soit la taille.
