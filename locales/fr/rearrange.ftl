rearrange-key-n = N
rearrange-key-colours = Couleurs
rearrange-key-walls = Murs %
rearrange-key-rounds = Tours
rearrange-key-method = Méthode
rearrange-key-method-pipeline = Méthode : par phases
rearrange-key-method-best = Méthode : recuit conjoint
rearrange-key-mode = Activité
rearrange-key-mode-watch = Voir la recherche
rearrange-key-mode-compare = Comparer les méthodes
rearrange-key-mode-hand = Déplacer à la main
rearrange-key-mode-list = Évaluer une liste
rearrange-key-mode-edit = Éditer ou coller un échiquier
rearrange-key-moves = Liste de coups
rearrange-key-counts = Nombre d’attaques
rearrange-key-brush = Pinceau

rearrange-walkthrough-phases = Cinq phases sur un petit échiquier
rearrange-walkthrough-joint = Recuit conjoint : objectifs et trajets
rearrange-walkthrough-aside = Une reine qui gêne s’écarte
rearrange-walkthrough-compare = Les deux méthodes en 12×12
rearrange-walkthrough-hand = Battez l’ordinateur
rearrange-walkthrough-contest = Un échiquier de concours
rearrange-tour-rules = Les reines d’une même couleur ne doivent pas être alignées. Les cases sombres sont des murs : ils bloquent le passage, jamais les attaques.
rearrange-tour-anneal = 1 Recuire. Un objectif (marque creuse) est une case où une reine doit finir. Seuls les objectifs bougent ; les reines attendent.
rearrange-tour-temperature = La température fixe la probabilité d’accepter un coup qui ajoute des attaques. Elle baisse à chaque essai ; celui-ci est refusé.
rearrange-tour-assign = 2 Affecter. Un chemin augmentant donne un objectif à une reine de plus, par une chaîne de reines dont chacune cède le sien à la précédente.
rearrange-tour-route = 3 Acheminer. La frontière de Dijkstra s’étend en contournant les autres reines jusqu’à atteindre l’objectif.
rearrange-tour-shuffle = 4 Mélanger. L’ordre de départ décide qui gêne qui : on essaie donc les trajets dans d’autres ordres.
rearrange-tour-repeat = 5 Répéter. Chaque tour repart de zéro avec de nouveaux objectifs, et l’on garde le meilleur plan de tous.
rearrange-tour-compare = Ces objectifs ont été choisis sans regarder leur coût. Le recuit conjoint pèse aussi les trajets, et fait bien mieux.
rearrange-tour-aside = Le recuit conjoint permet aussi à une reine de s’écarter puis de revenir.
rearrange-tour-hand = À vous : saurez-vous égaler à la main le score de l’ordinateur ?

rearrange-colour = { $colour ->
    [blue] bleu
    [orange] orange
    [green] vert
    [purple] violet
    [red] rouge
    [teal] turquoise
    [olive] olive
   *[grey] gris
}
rearrange-shape = { $colour ->
    [blue] cercle
    [orange] triangle
    [green] carré
    [purple] losange
    [red] étoile
    [teal] pointe
    [olive] croix
   *[grey] sablier
}
rearrange-coloured-queen = reine { $colour ->
    [blue] bleue
    [green] verte
    [purple] violette
    [grey] grise
   *[other] { rearrange-colour }
}
rearrange-name-queen = la { rearrange-coloured-queen } en { $square }
rearrange-colour-choice = { $number } { rearrange-colour } ({ rearrange-shape })

rearrange-by-event = événement
rearrange-by-slide = coup
rearrange-by-phase = phase
rearrange-by-round = tour
rearrange-mark-anneal = recuire
rearrange-mark-assign = affecter
rearrange-mark-route = acheminer
rearrange-mark-shuffle = mélanger
rearrange-mark-round = fin du tour
rearrange-mark-final-plan = plan final
rearrange-marks-note = La frise marque le début de 1 à 4, et ✓ le plan final.
rearrange-chip-anneal = 1 Recuire
rearrange-chip-assign = 2 Affecter
rearrange-chip-route = 3 Acheminer
rearrange-chip-shuffle = 4 Mélanger
rearrange-chip-repeat = 5 Répéter

rearrange-phase-anneal = Recuire
rearrange-phase-assign = Affecter
rearrange-phase-route = Acheminer
rearrange-phase-shuffle = Mélanger
rearrange-phase-repeat = Répéter
rearrange-phase-measure = Mesurer
rearrange-phase-reheat = Réchauffer
rearrange-phase-replay = Rejouer

rearrange-badge-start = Départ
rearrange-badge-done = Terminé
rearrange-badge-accept = Accepter
rearrange-badge-refuse = Refuser
rearrange-badge-price = Chiffrer
rearrange-badge-augment = Augmenter
rearrange-badge-revise = Réaffecter
rearrange-badge-search = Chercher
rearrange-badge-wait = Attendre
rearrange-badge-found = Trouvé
rearrange-badge-slide = Glisser
rearrange-badge-routed = Trajets faits
rearrange-badge-aside = S’écarter
rearrange-badge-illegal = Illégal
rearrange-badge-unreadable = Illisible
rearrange-badge-picked = En main
rearrange-badge-win = Gagné
rearrange-badge-tie = Égalité
rearrange-badge-searching = Recherche
rearrange-badge-compared = Comparaison
rearrange-badge-edit = Éditer

rearrange-start = Glissez les reines pour qu’aucune n’en attaque une de sa couleur. Glisser de d cases coûte √d ; chaque attaque restante coûte { $n }.
rearrange-start-replay = Les coups sont joués un par un.
rearrange-invite-play = Appuyez sur Lecture.
rearrange-done = Après { $moves ->
    [one] { $moves } coup
   *[other] { $moves } coups
}, le score est de { $total }, sans aucune attaque.
rearrange-done-attacked = Après { $moves ->
    [one] { $moves } coup
   *[other] { $moves } coups
}, le score est de { $total } : { $cost } pour les coups, et { $pairs ->
    [one] { $n } pour la paire encore en conflit
   *[other] { $n } pour chacune des { $pairs } paires encore en conflit
}.
rearrange-round-best = Le tour { $round } obtient { $score }. C’est le meilleur jusqu’ici : son plan est conservé.
rearrange-round-worse = Le tour { $round } obtient { $score } : le plan précédent, à { $least }, reste le meilleur.
rearrange-begin-anneal = On décide d’abord où les reines doivent finir. Leurs objectifs partent de leurs cases et sautent librement.
rearrange-begin-assign = Toute reine peut prendre tout objectif de sa couleur. Le flot de coût minimum trouve le couplage le moins cher.
rearrange-begin-route = Les reines bougent enfin, la moins chère d’abord, chacune contournant les autres là où elles sont.
rearrange-begin-shuffle = Mélange { $shuffle } sur { $shuffles } : on refait les trajets en bruitant l’ordre, au cas où un autre ordre coûterait moins.
rearrange-begin-measure = L’algorithme de Dijkstra calcule ce que chaque case coûterait à chaque reine.
rearrange-begin-cool = On recuit un plan entier, en partant de zéro coup. Un objectif ne compte qu’avec un trajet légal pour l’atteindre.
rearrange-begin-reheat = On revient au meilleur plan de ce tour pour un nouveau recuit des reines en { rearrange-colour } ; les autres gardent leurs objectifs.
rearrange-begin-replay = La recherche est finie. Voici son meilleur plan, coup par coup.

rearrange-anneal-taken = Toutes les cases tirées pour l’objectif { rearrange-colour } en { $from } sont prises : il reste en place.
rearrange-anneal-try = Essai { $number }.
rearrange-anneal-choice = Dans le tirage, l’objectif { rearrange-colour } en { $from } est le plus attaqué, et la case { $to } la moins.
rearrange-anneal-removes = { $attacks ->
    [one] L’y déplacer supprime { $attacks } attaque.
   *[other] L’y déplacer supprime { $attacks } attaques.
}
rearrange-anneal-level = L’y déplacer n’ajoute aucune attaque.
rearrange-anneal-let-through = L’y déplacer ajoute { $attacks ->
    [one] { $attacks } attaque
   *[other] { $attacks } attaques
}, mais c’est accepté, avec une probabilité de { $chance } à la température { $temperature }.
rearrange-anneal-refused = L’y déplacer ajouterait { $attacks ->
    [one] { $attacks } attaque
   *[other] { $attacks } attaques
} ; avec { $chance } de chances de passer (température { $temperature }), c’est refusé.
rearrange-anneal-solved = Il n’en reste aucune.
rearrange-anneal-spent = Les essais sont épuisés.

rearrange-assign-price = Pour { $queen }, un objectif coûte le chemin qui y mène, plus 0,5 par reine qui gêne ou l’occupe.
rearrange-assign-path-direct = Le chemin augmentant le moins cher va de { $queen } droit à { $own ->
    [yes] sa propre case
   *[no] { $target }
}, un objectif encore libre.
rearrange-assign-path-chain = Le chemin augmentant le moins cher va de { $queen } à { $own ->
    [yes] sa propre case
   *[no] { $target }
}, un objectif déjà pris. Il défait { $others ->
    [one] { $others } affectation
   *[other] { $others } affectations
} et finit à l’objectif libre { $free_target }.
rearrange-assign-revised = { CAPITAL($queen) } prend { $own ->
    [yes] sa propre case
   *[no] { $target }
}, et { $others ->
    [one] { $others } affectation change
   *[other] { $others } affectations changent
} pour lui faire place : c’est le moins cher au total.
rearrange-assign-taken = { CAPITAL($queen) } prend { $own ->
    [yes] sa propre case
   *[no] { $target }
}. Aucune autre ne doit changer.

rearrange-route-first = { CAPITAL($queen) } cherche un chemin vers { $target }. Les cases à un coup forment la première frontière.
rearrange-route-search = { CAPITAL($queen) } cherche { $target }. Les cases qui coûtent au plus { $cost } sont fixées ; la frontière est à un coup d’elles.
rearrange-route-found = { CAPITAL($queen) } atteint son objectif { $target } pour { $cost }. Aucune autre ne peut arriver pour moins.
rearrange-route-blocked = { CAPITAL($queen) } ne peut pas atteindre { $target } tant que les autres restent en place.
rearrange-route-detour = { CAPITAL($queen) } n’atteint { $target } que par un détour, pour { $cost }. Une autre coûte peut-être moins : elle attend.
rearrange-route-slide = { CAPITAL($queen) } glisse en { $to } pour { $cost }, en route vers { $target }.
rearrange-route-arrived = { CAPITAL($queen) } glisse en { $to } pour { $cost } : elle est arrivée.
rearrange-route-over = { $stuck ->
    [0] Toutes sont arrivées.
    [one] Aucune ne peut bouger, aucune ne s’écarte : { $stuck } reine coincée.
   *[other] Aucune ne peut bouger, aucune ne s’écarte : { $stuck } reines coincées.
}
rearrange-route-score = { $pairs ->
    [0] Cet ordre obtient { $total }, sans aucune attaque.
    [one] Cet ordre obtient { $total } : { $cost } pour les coups, et { $n } pour la paire encore en conflit.
   *[other] Cet ordre obtient { $total } : { $cost } pour les coups, et { $n } pour chacune des { $pairs } paires encore en conflit.
}

rearrange-joint-measure = Dijkstra calcule ce que chaque case coûterait à { $queen } si seuls les murs la gênaient.
rearrange-joint-accept = { CAPITAL($queen) } finit désormais en { $target }. Le coût des coups passe de { $old_cost } à { $cost }, et les attaques de { $old_attacks } à { $attacks }.
rearrange-joint-aside = { CAPITAL($blocking_queen) } gênait { $queen }. Elle a dû s’écarter, et son trajet compte un coup de plus.
rearrange-joint-batch = Après une série de tels essais, les coups coûtent { $cost } et laissent { $pairs ->
    [one] { $pairs } paire
   *[other] { $pairs } paires
} en conflit. La pénalité par attaque est montée à { $fine }.
rearrange-replay-slide = Coup { $number } : { $queen } glisse en { $to } pour { $cost }.
rearrange-replay-aside = Coup { $number } : { $queen } s’écarte en { $to } pour { $cost }. Elle reviendra.

rearrange-in-hand = Vous tenez la reine en { $square }.
rearrange-invite-slide = Choisissez la case où elle glisse.
rearrange-invite-drag = Faites glisser une reine, ou choisissez-la puis une case.
rearrange-you-score = { $pairs ->
    [0] Vous obtenez { $total }, sans aucune attaque.
    [one] Vous obtenez { $total } : { $cost } pour les coups, et { $n } pour la paire encore en conflit.
   *[other] Vous obtenez { $total } : { $cost } pour les coups, et { $n } pour chacune des { $pairs } paires encore en conflit.
}
rearrange-computer-searching = L’ordinateur cherche encore.
rearrange-computer-beaten = C’est mieux que le { $score } de l’ordinateur.
rearrange-computer-equalled = Cela égale le { $score } de l’ordinateur.
rearrange-computer-ahead = L’ordinateur obtient { $score }, et le plus bas l’emporte.
rearrange-compare-searching = Les deux méthodes cherchent sur cet échiquier, avec autant de tours chacune.
rearrange-compare-joint-wins = La méthode par phases obtient { $pipeline } et le recuit conjoint { $joint }, soit { $saving } de moins.
rearrange-compare-tie = Les deux méthodes obtiennent { $score } sur cet échiquier.
rearrange-compare-pipeline-wins = La méthode par phases obtient { $pipeline }, et bat cette fois le { $joint } du recuit conjoint.
rearrange-compare-note = La méthode par phases choisit les objectifs sans voir leur coût, et une reine bloquée doit faire un détour. Le recuit conjoint choisit objectifs et trajets ensemble, et écarte celles qui gênent.
rearrange-edit-summary = Cet échiquier compte { $queens ->
    [one] { $queens } reine
   *[other] { $queens } reines
} et { $pairs ->
    [one] { $pairs } paire
   *[other] { $pairs } paires
} en conflit.
rearrange-invite-leave-editor = Quand il est prêt, choisissez « { rearrange-key-mode-watch } » ou « { rearrange-key-mode-hand } ».

rearrange-new-board = Autre échiquier
rearrange-save-board = Enregistrer
rearrange-save-moves = Enregistrer
rearrange-final-plan = Plan final
rearrange-put-back = Reposer
rearrange-watch = Voir
rearrange-undo = Annuler
rearrange-start-again = Recommencer
rearrange-replay = Rejouer
rearrange-brush-wall = mur
rearrange-counts-latest = couleur du dernier coup
rearrange-counts-none = aucune

rearrange-method-pipeline = Par phases
rearrange-method-joint = Recuit conjoint
rearrange-method-plan = { $method } : son plan
rearrange-pane-anneal = Recuit
rearrange-pane-assign = Flot de coût minimum
rearrange-pane-route = À qui le tour
rearrange-pane-joint = Recuit d’un plan
rearrange-pane-replay = Le meilleur plan
rearrange-pane-rounds = Score par tour
rearrange-pane-rounds-compared = Score par tour des deux méthodes
rearrange-pane-counters = Jusqu’ici
rearrange-pane-moves = Vos coups
rearrange-pane-computer = Scores de l’ordinateur
rearrange-pane-brush = Choisissez une case à remplir ou vider
rearrange-pane-generator = Générer
rearrange-pane-text = Échiquier en texte
rearrange-your-score = Votre score
rearrange-no-score = Pas de score
rearrange-round-of = tour { $round } sur { $rounds }
rearrange-moves-hint = lignes et colonnes dès 0
rearrange-price-note = Prix : √d par coup + 0,5 par reine croisée, même sur l’objectif.
rearrange-placeholder-moves =
    Le nombre de coups, puis r1 c1 r2 c2
    pour chacun, à partir de 0 :

    2
    0 3 1 2
    4 0 4 3
rearrange-placeholder-board =
    Collez N, le nombre de couleurs, puis
    N×N nombres : -1 mur, 0 vide, 1 à 8
    une reine. Ou dessinez les lignes :

    1.#.
    {"."}2..
    {"."}.1#
    2...

rearrange-row-moves = Coups
rearrange-row-moves-cost = Leur coût
rearrange-row-pairs = Paires en conflit
rearrange-row-score = Score
rearrange-row-best-score = Meilleur score
rearrange-row-temperature = Température
rearrange-row-assigned = Reines affectées
rearrange-row-flow-cost = Coût de ce flot
rearrange-row-cost-so-far = Coût cumulé
rearrange-row-orders = Ordres
rearrange-no-orders = aucun encore
rearrange-row-trials = Essais
rearrange-row-accepted = Acceptés
rearrange-row-moves-made = Coups joués
rearrange-row-pairs-left = Paires encore en conflit
rearrange-row-final-attacks = Attaques à la fin
rearrange-score-pending = recherche…

rearrange-code-round = répéter, garder le meilleur :
rearrange-code-anneal = tant qu’il y a des attaques :
rearrange-code-pick-target = q = objectif très attaqué
rearrange-code-pick-cell = c = case peu attaquée
rearrange-code-move-target = mettre q en c, ou refuser
rearrange-code-assign = pour chaque couleur :
rearrange-code-price = chiffrer les objectifs
rearrange-code-augment = trouver un chemin augmentant
rearrange-code-revise = réaffecter en le suivant
rearrange-code-route = tant qu’une peut bouger :
rearrange-code-search = Dijkstra : la moins chère ?
rearrange-code-slide = la glisser à son objectif
rearrange-code-shuffle = refaire, avec du bruit
rearrange-code-replay = jouer le meilleur plan
rearrange-code-measure = mesurer toutes les distances
rearrange-code-cool = refroidir tout, puis par couleur :
rearrange-code-trial = tirer reine et objectif
rearrange-code-trial-route = contourner les autres
rearrange-code-if-blocked = si d’autres gênent :
rearrange-code-aside = les faire s’écarter
rearrange-code-keep =
    garder si coût + pénalités
      monte assez peu

rearrange-caption-attacks = pointillés : attaques
rearrange-caption-targets = marques creuses : objectifs
rearrange-caption-frontier = teinte : fixées · pointillé : frontière
rearrange-caption-measured = cadre : la reine mesurée
rearrange-caption-costs = nombres : son coût par case
rearrange-caption-reach = teinte : à sa portée
rearrange-caption-count-numbers = nombres : attaques des objectifs en { rearrange-colour }
rearrange-caption-count-shading = teinte : attaques des objectifs en { rearrange-colour }

rearrange-chart-no-rounds = Chaque tour ajoutera ici son score. Le plus bas l’emporte.
rearrange-chart-no-plan = Une fois toutes les distances mesurées, le coût du plan et ses attaques seront tracés ici.
rearrange-chart-round = tour
rearrange-chart-score = score
rearrange-chart-this-round = ce tour
rearrange-chart-best = le meilleur
rearrange-chart-tries = essais
rearrange-chart-pairs = paires en conflit
rearrange-chart-step = étape
rearrange-chart-moves-cost = coût des coups
rearrange-chart-attacks = attaques
rearrange-chart-moves = coups
rearrange-chart-cost-so-far = coût cumulé
rearrange-flow-source = source
rearrange-flow-queens = reines
rearrange-flow-targets = objectifs
rearrange-flow-sink = puits
rearrange-queue-empty = toutes les reines sont arrivées
rearrange-queue-by-cost = reines en attente, par coût minimal possible
rearrange-queue-by-noise = en attente, par coût minimal + bruit (pâle)
rearrange-queue-blocked = bloquée

rearrange-cell-queen = { CAPITAL($cell) } : { rearrange-coloured-queen } ({ rearrange-shape }), attaquée par { $attackers }.
rearrange-cell-wall = { CAPITAL($cell) } : mur.
rearrange-cell-empty = { CAPITAL($cell) } : vide.
rearrange-cell-target = Un objectif { rearrange-colour }.
rearrange-cell-attacks = { $attacks ->
    [one] { $attacks } attaque des objectifs en { rearrange-colour }.
   *[other] { $attacks } attaques des objectifs en { rearrange-colour }.
}

rearrange-error-alone = { CAPITAL($cause) }.
rearrange-error-board-unreadable = Impossible de lire l’échiquier : { $cause }.
rearrange-error-moves-unreadable = Impossible de lire la liste de coups : { $cause }.
rearrange-error-foul = Elle ne peut pas y aller : { $cause }.
rearrange-error-mend-board = Corrigez ou effacez d’abord le texte de l’échiquier.
rearrange-error-mend-moves = Elle ne peut pas y aller : corrigez d’abord la liste de coups, ou recommencez.
rearrange-error-as-listed =
    Dans la liste, qui compte dès 0, c’est
    { $numbers }

rearrange-puzzle-size = N doit aller de 1 à { $most }, et non valoir { $given }
rearrange-puzzle-colours = le nombre de couleurs doit aller de 1 à { $most }, et non valoir { $given }
rearrange-puzzle-queens = un échiquier contient au plus { $most } reines
rearrange-puzzle-crowded = { $n ->
    [one] { $colours } couleurs de { $n } reine ne tiennent pas sur { $n }×{ $n } case ; prenez au plus { $n } couleur
   *[other] { $colours } couleurs de { $n } reines ne tiennent pas sur { $n }×{ $n } cases ; prenez au plus { $n } couleurs
}
rearrange-puzzle-walls = le pourcentage de murs doit aller de 0 à 100, et non valoir { $given }
rearrange-text-at-line = ligne { $line } : { $cause }
rearrange-text-no-board = il n’y a pas d’échiquier ici ; il faut N, le nombre de couleurs, puis N×N cases
rearrange-text-no-moves = il n’y a pas de liste de coups ici ; il faut le nombre de coups, puis r1 c1 r2 c2 pour chacun
rearrange-text-too-long = le texte dépasse { $megabytes } Mo
rearrange-text-not-a-number = il faut un nombre entier, et non { $given }
rearrange-text-no-colours = il manque le nombre de couleurs après N
rearrange-text-bad-value = la case { $square } vaut { $given } ; il faut -1 pour un mur, 0 pour une case vide ou une couleur de 1 à { $colours }
rearrange-text-few-cells = { $cells ->
    [one] l’échiquier s’arrête avant son unique case
   *[other] l’échiquier s’arrête après { $found } de ses { $cells } cases
}
rearrange-text-extra-cells = { $cells ->
    [one] le texte continue après l’unique case de l’échiquier ; vérifiez N
   *[other] le texte continue après la dernière des { $cells } cases de l’échiquier ; vérifiez N
}
rearrange-text-bad-symbol = { $given } n’est pas une case ; il faut . pour une case vide, # pour un mur ou une couleur de 1 à { $colours }
rearrange-text-ragged = la ligne { $number } est de longueur { $found }, mais la première de longueur { $expected }
rearrange-text-negative = { $given } est négatif ; les nombres et les coordonnées commencent à 0
rearrange-text-many-moves = la liste annonce { $moves } coups, et aucun échiquier n’en permet plus de { $most }
rearrange-text-few-moves = la liste annonce { $moves ->
    [one] { $moves } coup
   *[other] { $moves } coups
}, mais s’arrête avant la fin du coup { $number }
rearrange-text-extra-moves = { $moves ->
    [one] la liste annonce { $moves } coup, mais le texte continue
   *[other] la liste annonce { $moves } coups, mais le texte continue
}
rearrange-foul-in-list = le coup { $number }, de { $from } à { $to }, est illégal : { $cause }
rearrange-foul-off-board = { $square } est hors de l’échiquier
rearrange-foul-no-queen = il n’y a pas de reine en { $square }
rearrange-foul-still = la reine ne quitte pas sa case
rearrange-foul-crooked = les deux cases n’ont ni ligne, ni colonne, ni diagonale en commun
rearrange-foul-wall = le mur en { $square } barre le passage
rearrange-foul-queen = la reine en { $square } barre le passage
rearrange-foul-too-many = cet échiquier permet au plus { $most } coups
rearrange-pane-phases = Phases
rearrange-pane-all-rounds = Tours
