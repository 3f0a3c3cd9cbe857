name-row = ligne { $label }
name-column = colonne { $label }
name-short-column = col. { $label }
name-rank = rangée { $label }
name-file = colonne { $label }
name-cell = case ({ $y }, { $x })
name-square = case { $square }
name-queen-on = la reine en { $square }
name-queen-in = la reine de la { $level }

level = { $axis ->
    [columns] colonne
   *[rows] ligne
}
levels = { $axis ->
    [columns] colonnes
   *[rows] lignes
}
entry = { $axis ->
    [columns] ligne
   *[rows] colonne
}
entries = { $axis ->
    [columns] lignes
   *[rows] colonnes
}

board-label = Échiquier de { $n } sur { $n }
board-unreadable = Impossible de lire l’échiquier : { $cause }
board-clear = Vider l’échiquier
counted-from-one = Ici, lignes et colonnes se comptent à partir de 1, depuis le coin en haut à gauche.
board-other-size = n vaut { $n }, mais l’échiquier est de { $size }×{ $size }. Omettez n.
legend-free = libre
legend-attacked = attaquée
legend-blocked = bloquée
legend-tried = essayée
notation-vector = Colonnes dès 1
notation-vector-zero = Colonnes dès 0
notation-rows = Lignes dès 1
notation-rows-zero = Lignes dès 0
notation-grid = Grille de Q et de .
notation-lab = N, puis des 0 et des 1
notation-strings = Chaînes LeetCode
notation-pairs = Couples (ligne, colonne)
notation-algebraic = Cases d’échecs
code-title = Code
pseudocode-title = Pseudo-code
at-speed-badge = En accéléré
at-speed = Les étapes défilent trop vite pour être lues. Mettez en pause : chacune sera expliquée.
code-save = Enregistrer

backtrack-title = Retour arrière
backtrack-purpose = Voyez une recherche buter, puis revenir en arrière.
play-title = Jouer
play-purpose = Placez des reines, et voyez si les autres tiennent.
solutions-title = Solutions
solutions-purpose = Voyez chaque solution, ses rotations et ses reflets.
check-title = Vérifier
check-purpose = Trouvez l’erreur d’un échiquier ou d’un programme.
debug-title = Déboguer
debug-purpose = Exécutez votre propre solveur et trouvez la ligne fautive.
cover-title = Couvrir
cover-purpose = Contrôlez toutes les cases avec le moins de reines.
repair-title = Réparer
repair-purpose = Déplacez les reines jusqu’à ce qu’aucune n’attaque.
rearrange-title = Réarranger
rearrange-purpose = Séparez des reines de couleur au moindre coût.
