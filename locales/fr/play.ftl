play-key-n = N
play-key-moves = Coups
play-key-tool = Outil
play-key-tool-queen = Placer des reines
play-key-tool-block = Bloquer des cases
play-key-attacked = Griser les cases attaquées
play-key-advice = Répondre après chaque coup
play-key-counts = Solutions sur chaque case
play-undo = Annuler
play-redo = Rétablir
play-ask-hint = Indice
play-take-hint = Jouer l’indice

play-walkthrough-eight = Huit reines
play-walkthrough-four = Quatre reines
play-walkthrough-six = Six reines : par où commencer ?
play-walkthrough-nauck = Le problème de Nauck (1850)
play-walkthrough-blocked = Cases bloquées
play-tour-goal = Placez huit reines sans que deux partagent une ligne, une colonne ou une diagonale.
play-tour-shade = Une reine exclut toutes les cases grisées. Il faut une case libre à la suivante.
play-tour-clash = Deux reines alignées sont en conflit. Faites-en glisser une, ou choisissez-la pour la retirer.
play-tour-lost = Aucun conflit et beaucoup de place, pourtant la position est perdue depuis le coup 2.
play-tour-counts = Chaque nombre indique combien de solutions restent si l’on y place une reine.
play-tour-hint = Un indice fait partie d’une solution complète : il ne mène jamais à une impasse.
play-tour-guess = Sur 6×6, quelles cases de la ligne du haut font perdre d’emblée ? Devinez, puis essayez-les.

play-legend-hint = indice
play-legend-counts = nombres : solutions par case
play-legend-clash = conflit
play-lost-here = perdu ici
play-cell-queen = { CAPITAL($cell) } : une reine, non attaquée.
play-cell-queen-attacked = { CAPITAL($cell) } : une reine, attaquée depuis { $short_cells }.
play-cell-attacked = { CAPITAL($cell) } : attaquée depuis { $short_cells }.
play-cell-blocked = { CAPITAL($cell) } : bloquée.
play-cell-free = { CAPITAL($cell) } : libre.
play-cell-hint = { CAPITAL($cell) } : libre, et c’est l’indice.
play-cell-counted = { CAPITAL($cell) } : libre, dans { $completions ->
    [one] { $completions } solution
   *[other] { $completions } solutions
}.

play-advice-title = Peut-on encore compléter ?
play-advice-solved-heading = ✓ Complet
play-advice-solved = C’est une solution.
play-advice-hidden = La réponse est masquée pour vous laisser la trouver.
play-advice-reveal = Voir la réponse
play-advice-searching-heading = Recherche…
play-advice-placements = { $placements ->
    [one] { $placements } placement
   *[other] { $placements } placements
}
play-advice-undecided-heading = Trop difficile à dire
play-advice-undecided = Après { $placements ->
    [one] { $placements } placement
   *[other] { $placements } placements
}, la recherche n’a ni trouvé ni exclu de solution.
play-advice-yes-heading = ✓ Oui
play-advice-exactly = Il y a exactement { $ways ->
    [one] { $ways } façon
   *[other] { $ways } façons
} de compléter.
play-advice-at-least = Il y a au moins { $ways ->
    [one] { $ways } façon
   *[other] { $ways } façons
} de compléter. Les compter toutes serait long.
play-advice-counting = Il y a au moins { $ways ->
    [one] { $ways } façon
   *[other] { $ways } façons
} de compléter. Le décompte continue…
play-advice-counts-later = Les cases afficheront leurs solutions dès qu’on pourra toutes les compter.
play-advice-no-heading = ✕ Non
play-advice-undo-from = Annuler depuis le coup { $number }
play-advice-continue = Laisser l’ordinateur continuer
play-loss-tracing = Recherche du coup perdant…
play-loss-untraced = Une position antérieure est trop difficile à trancher : le coup perdant reste inconnu.
play-loss-by-move = La position a été perdue au coup { $number } : { $label }.
play-loss-no-solution = { $n }×{ $n } n’a aucune solution.
play-loss-from-the-start = La position était perdue dès le départ : retirez une reine ou débloquez une case.

play-counters-title = Sur l’échiquier
play-counter-queens = Reines
play-counter-queens-value = { $queens } sur { $n }
play-counter-clashes = Conflits
play-counter-free = Cases libres
play-counter-blocked = Cases bloquées
play-moves-hint = choisissez-en un
play-moves-start = Départ
play-moves-item = { $number }. { $label }
play-moves-undone = annulé
play-move-place = Placer en { $short_cell }
play-move-lift = Retirer de { $short_cell }
play-move-shift = Déplacer de { $from_short_cell } à { $to_short_cell }
play-move-block = Bloquer { $short_cell }
play-move-unblock = Débloquer { $short_cell }
play-help-title = Comment jouer
play-help = Choisissez une case pour placer ou retirer une reine. Faites-la glisser pour la déplacer.

play-badge-turn = À vous
play-badge-refused = Non joué
play-badge-solved = Résolu
play-badge-hint = Indice
play-badge-clash = Conflit
play-badge-dead-end = Impasse
play-badge-lost = Perdu
play-goal = Placez { $queens ->
    [one] { $queens } reine
   *[other] { $queens } reines
} sans qu’aucune n’en attaque une autre.
play-goal-more = Placez encore { $queens ->
    [one] { $queens } reine
   *[other] { $queens } reines
} sans qu’aucune n’en attaque une autre.
play-about-counts = Le nombre d’une case compte les solutions qui y ont une reine.
play-about-blocking = Les attaques traversent les cases bloquées.
play-invite-place = Choisissez une case pour en placer une.
play-invite-block = Choisissez une case pour la bloquer.
play-moved = { $kind ->
    [lift] Vous avez retiré la reine de la { $cell }
    [shift] Vous avez déplacé une reine en { $cell }
    [block] Vous avez bloqué la { $cell }
    [unblock] Vous avez débloqué la { $cell }
   *[place] Vous avez placé une reine en { $cell }
} : il reste { $counted ->
    [yes] { $free ->
        [one] { $free } case libre
       *[other] { $free } cases libres
    } et { $completions ->
        [one] { $completions } solution possible
       *[other] { $completions } solutions possibles
    }
   *[no] { $free ->
        [one] { $free } case libre
       *[other] { $free } cases libres
    }
}.
play-refused-blocked = La { $cell } est bloquée. Choisissez « { play-key-tool-block } » pour la débloquer.
play-refused-taken = Il y a déjà une reine en { $cell }.
play-solved = { $n ->
    [one] { $n } reine
   *[other] { $n } reines
} sur l’échiquier, et aucune n’en attaque une autre.
play-clash = Les reines en { $short_cell } et { $other_short_cell } s’attaquent sur leur { $line ->
    [column] colonne
    [diagonal] diagonale
    [anti-diagonal] antidiagonale
   *[row] ligne
}.
play-dead-end = La { $level } a besoin d’une reine et n’a aucune case libre.
play-lost = { $free ->
    [one] La seule case libre ne permet
   *[other] Les { $free } cases libres ne permettent
} pas de compléter cet échiquier.
play-hint-counted = Placez une reine en { $cell }. Il restera { $completions ->
    [one] { $completions } solution possible
   *[other] { $completions } solutions possibles
}.
play-hint-uncounted = Placez une reine en { $cell }. Il restera au moins une solution possible.
play-hint-lost = Aucune case ne peut sauver cette position.
play-hint-undecided = La recherche n’a pas trouvé de solution à temps : elle n’a aucune case sûre à proposer.
play-hint-searching = Recherche d’une solution d’où tirer l’indice…

play-error-size = Jouer accepte les échiquiers de 1×1 à { $most }×{ $most }, pas de { $n }×{ $n }.
play-error-impossible-move = Le coup { $number }, { $given }, est impossible sur cet échiquier : la partie s’arrête juste avant.
play-error-not-a-move = Le coup { $number }, { $given }, n’est pas de la forme 2,3 ou -2,3 ou 2,3-2,5 ou x2,3 : la partie s’arrête juste avant.
