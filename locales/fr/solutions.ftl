solutions-key-n = N
solutions-key-board = Solution
solutions-key-through = Par les cases
solutions-key-arrange = Ranger
solutions-key-arrange-class = Par classe
solutions-key-arrange-found = Par ordre de découverte
solutions-key-heat = Grande carte de chaleur
solutions-key-count = N à compter

solutions-walkthrough-1 = Les 92 solutions de 8 × 8
solutions-walkthrough-2 = 4 6 8 2 7 1 3 5 et son miroir
solutions-walkthrough-3 = Les deux réflexions diffèrent en général
solutions-walkthrough-4 = Pourquoi une classe a 4 membres
solutions-walkthrough-5 = Une classe de 2 seulement, sur 5 × 5
solutions-walkthrough-6 = Les cases les plus utilisées
solutions-walkthrough-7 = Une reine dans le coin
solutions-walkthrough-8 = Les 14 200 solutions de 12 × 12
solutions-tour-gallery = La galerie réunit les 92 solutions de l’échiquier 8 × 8, en 12 classes de solutions symétriques.
solutions-tour-turn = Tourner une solution n’aligne jamais deux reines : le résultat est donc aussi une solution.
solutions-tour-class = Avec trois rotations et quatre réflexions, une solution forme une classe de huit. Douze classes de ce genre en feraient 96.
solutions-tour-short-class = Une classe est plus petite : un demi-tour redonne cette solution, elle n’a donc que 4 membres.
solutions-tour-mirror = Son miroir est 5 3 1 7 2 8 6 4. Ici, les réflexions horizontale et verticale coïncident.
solutions-tour-heat = Seules 4 solutions utilisent un coin donné. Saurez-vous trouver une case qu’aucune solution de 6 × 6 n’utilise ?

solutions-cell-queen = { $cell } : reine
solutions-cell-empty = { $cell } : vide
solutions-legend-before = avant
solutions-legend-one-move = un trajet
solutions-copy = Copier
solutions-download = Télécharger cette solution
solutions-copy-all = Tout copier ({ $count })
solutions-download-all = Tout télécharger ({ $count })
solutions-open-backtrack = Le retour arrière la trouve à l’étape { $step }
solutions-gallery-title = { $total ->
    [one] { $classes ->
        [one] { $total } solution en { $classes } classe
       *[other] { $total } solution en { $classes } classes
    }
   *[other] { $classes ->
        [one] { $total } solutions en { $classes } classe
       *[other] { $total } solutions en { $classes } classes
    }
}
solutions-gallery-label = { $total ->
    [one] { $classes ->
        [one] Galerie de { $total } solution en { $classes } classe
       *[other] Galerie de { $total } solution en { $classes } classes
    }
   *[other] { $classes ->
        [one] Galerie de { $total } solutions en { $classes } classe
       *[other] Galerie de { $total } solutions en { $classes } classes
    }
}
solutions-gallery-title-filtered = { $shown ->
    [one] { $shown } solution sur { $total }
   *[other] { $shown } solutions sur { $total }
}
solutions-gallery-label-filtered = { $shown ->
    [one] Galerie de { $shown } solution sur { $total }
   *[other] Galerie de { $shown } solutions sur { $total }
}
solutions-gallery-show-all = Tout voir
solutions-gallery-previous = Précédente
solutions-gallery-next = Suivante
solutions-gallery-empty = Aucune solution.
solutions-gallery-empty-filtered = Aucune solution n’utilise toutes ces cases.
solutions-gallery-limit = La galerie et la carte de chaleur s’arrêtent à N = { $most }.
solutions-gallery-class = Classe
solutions-gallery-class-of-4 = 4 seulement : un demi-tour ne change rien.
solutions-gallery-class-of-2 = 2 seulement : un quart de tour ne change rien.
solutions-gallery-tile = Solution { $number }, classe { $class } : { $vector }
solutions-number = n° { $number }
solutions-none-badge = Aucune solution
solutions-none = { $n ->
    [one] { $n } reine ne tient jamais sur un échiquier de { $n } × { $n }.
   *[other] { $n } reines ne tiennent jamais sur un échiquier de { $n } × { $n }.
}
solutions-unlisted-badge = Solution
solutions-unlisted = Une solution pour N = { $n }.
solutions-chosen-badge = { $number } sur { $total }
solutions-chosen = { $vector } est dans une classe de { $members }.
solutions-chosen-invitation = Appuyez sur Lecture pour la tourner et la retourner, et voir ses symétriques.

solutions-mark-turn = rotation
solutions-mark-flip = réflexion
solutions-symmetry-identity = Sans changement
solutions-symmetry-quarter-turn = Quart de tour
solutions-symmetry-half-turn = Demi-tour
solutions-symmetry-three-quarter-turn = Trois quarts de tour
solutions-symmetry-left-right = Réflexion gauche–droite
solutions-symmetry-top-bottom = Réflexion haut–bas
solutions-symmetry-diagonal = Réflexion diagonale
solutions-symmetry-anti-diagonal = Réflexion antidiagonale
solutions-relatives-title = Rotations et réflexions
solutions-relatives-hint = { $count ->
    [one] { $count } distincte
   *[other] { $count } distinctes
}
solutions-relatives-label = Les huit images de la solution choisie
solutions-relative = { $symmetry } : { $vector }
solutions-relative-repeated = { $symmetry } : { $vector }, identique à : { $earlier }
solutions-caption-identity = initiale
solutions-caption-left-right = gauche–dr.
solutions-caption-top-bottom = haut–bas
solutions-caption-diagonal = diagonale
solutions-caption-anti-diagonal = antidiag.
solutions-caption-left-right-short = G–D
solutions-caption-top-bottom-short = H–B
solutions-caption-diagonal-short = diag.
solutions-caption-anti-diagonal-short = anti
solutions-caption-repeat = doublon
solutions-move-turn = L’échiquier tourne de { $degrees }° dans le sens horaire : { $vector }.
solutions-move-half-turn = La liste est reflétée puis inversée : { $vector }.
solutions-move-left-right = Chaque x devient { $sum } − x : { $vector }.
solutions-move-left-right-chess = Chaque colonne est reflétée : { $vector }.
solutions-move-top-bottom = La liste est inversée : { $vector }.
solutions-move-diagonal = Les lignes deviennent des colonnes : { $vector }.
solutions-move-anti-diagonal = Les lignes deviennent des colonnes, comptées depuis l’autre bout : { $vector }.
solutions-outcome-same = Chaque reine tombe sur une reine : c’est la même solution.
solutions-outcome-flips-agree = C’est une autre réflexion, mais elle coïncide ici avec gauche–droite, car un demi-tour ne change rien.
solutions-outcome-flips-differ = Ce n’est pas ce qu’a donné la réflexion gauche–droite.
solutions-outcome-as-quarter-turn = Le quart de tour l’a déjà donnée.
solutions-outcome-as-left-right = La réflexion gauche–droite l’a déjà donnée.
solutions-outcome-as-diagonal = La réflexion diagonale l’a déjà donnée.
solutions-outcome-mirror = C’est son miroir.
solutions-outcome-mirror-numbered = C’est son miroir, la numéro { $number }.
solutions-outcome-another = C’est une autre solution.
solutions-outcome-another-numbered = C’est une autre solution, la numéro { $number }.
solutions-class-badge = { $members ->
    [one] { $members } membre
   *[other] { $members } membres
}
solutions-class-of-8 = Aucune rotation ni réflexion ne laisse cette solution inchangée : les huit images sont distinctes.
solutions-class-of-4 = Un demi-tour laisse cette solution inchangée, donc ses huit images sont égales deux à deux : 8 ÷ 2 = 4.
solutions-class-of-2 = Toute rotation laisse cette solution inchangée, donc seule une réflexion en donne une autre : 8 ÷ 4 = 2.
solutions-class-of-1 = Une reine seule reste la même après toute rotation ou réflexion.

solutions-heat-title = Carte de chaleur
solutions-heat-label = Carte de chaleur de l’échiquier de { $n } sur { $n }
solutions-heat-shrink = Réduire
solutions-heat-enlarge = Agrandir
solutions-heat = Chaque case indique combien de solutions y ont une reine.
solutions-heat-invitation = Choisissez une case pour ne garder que celles-là.
solutions-heat-even = { $most ->
    [one] { $most } solution par case
   *[other] { $most } solutions par case
}
solutions-heat-range = { $most ->
    [one] { $least } à { $most } solution par case
   *[other] { $least } à { $most } solutions par case
}
solutions-heat-cell = { $used ->
    [one] { $cell } : utilisée par { $used } solution sur { $shown }
   *[other] { $cell } : utilisée par { $used } solutions sur { $shown }
}
solutions-heat-cell-in-filter = { $cell } : dans le filtre. Choisissez-la pour l’en retirer
solutions-filter-badge = Filtre
solutions-filter-clash = Des reines en { $place } et { $other_place } s’attaquent : aucune solution n’utilise ces deux cases.
solutions-filter-none = Aucune solution n’utilise { $places }.
solutions-filter = { $count ->
    [one] { $count } seule solution utilise { $places }.
   *[other] { $count } solutions utilisent { $places }.
}
solutions-filter-invitation = Choisissez de nouveau une case du filtre pour l’en retirer.

solutions-count-title = Grands échiquiers
solutions-count-start = Compter
solutions-count-cancel = Annuler
solutions-count-cancelled = Le comptage pour N = { $n } a été annulé.
solutions-count-progress = N = { $n } : { $done }, { $left }
solutions-left-unknown = estimation du temps restant
solutions-left-seconds = { $count ->
    [one] encore { $count } seconde environ
   *[other] encore { $count } secondes environ
}
solutions-left-minutes = { $count ->
    [one] encore { $count } minute environ
   *[other] encore { $count } minutes environ
}
solutions-left-hours = { $count ->
    [one] encore { $count } heure environ
   *[other] encore { $count } heures environ
}
solutions-left-days = { $count ->
    [one] encore { $count } jour environ
   *[other] encore { $count } jours environ
}
solutions-left-years = { $count ->
    [one] encore { $count } an environ
   *[other] encore { $count } ans environ
}
solutions-count-total = Solutions
solutions-count-unique = À symétrie près
solutions-count-time = { $cores ->
    [one] N = { $n }, en { $seconds } s sur { $cores } cœur
   *[other] N = { $n }, en { $seconds } s sur { $cores } cœurs
}

solutions-error-too-large = board est de { $n } × { $n }, et cette leçon va jusqu’à { $most } × { $most }.
solutions-error-attack = board n’est pas une solution : les reines en { $place } et { $other_place } s’attaquent.
solutions-error-queen-count = { $queens ->
    [one] board n’est pas une solution : il a { $queens } reine et il en faut { $n }.
   *[other] board n’est pas une solution : il a { $queens } reines et il en faut { $n }.
}
solutions-error-through = through doit donner des lignes et des colonnes à partir de 1, comme 1,1/2,5, pas { $given }.
solutions-error-uncountable = Pour compter les solutions, N doit aller de 1 à { $most }, et non valoir { $n }
