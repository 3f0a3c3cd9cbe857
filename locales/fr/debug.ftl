debug-key-source = Programme ou journal
debug-key-language = Langage
debug-automatic = Automatique
debug-key-language-log = Journal
debug-key-n = N
debug-key-size = Taille affichée
debug-key-variable = Variable
debug-key-tree = Style de l’arbre
debug-key-tree-boards = Échiquiers
debug-key-tree-path = Chemin actuel
debug-key-tree-map = Carte
debug-key-view = Sous le verdict
debug-key-view-tree = L’arbre
debug-key-view-stack = Tous les appels et variables
debug-key-view-printed = Toute la sortie

debug-walkthrough-one-diagonal = Une diagonale n’est pas testée
debug-walkthrough-not-lifted = Une reine n’est jamais retirée
debug-walkthrough-stale-set = Un ensemble n’est jamais vidé
debug-walkthrough-same-board = Le même échiquier est stocké
debug-walkthrough-short-loop = Une boucle finit un tour trop tôt
debug-walkthrough-index-error = Un indice hors limites
debug-walkthrough-endless = Une boucle sans fin
debug-walkthrough-java-log = Une erreur dans le journal d’un programme Java
debug-walkthrough-right-python = Un solveur correct en Python
debug-walkthrough-right-javascript = Un solveur correct en JavaScript
debug-walkthrough-right-leetcode = Une classe LeetCode correcte
debug-tour-1 = Un programme Java a affiché la ligne et la colonne de chaque reine placée, à partir de 0. Cela suffit pour le rejouer.
debug-tour-2 = Ses choix forment un arbre. Jusqu’ici, il agit comme un solveur correct et revient en arrière dans une impasse.
debug-tour-3 = Voici la première étape qu’aucun solveur correct ne ferait. La suite n’en est que la conséquence.
debug-tour-4 = Bien plus tard, le programme affiche un échiquier faux. Sans le rejouer, vous n’auriez vu que cela.
debug-tour-5 = Python et JavaScript se passent de journal. À vous : quelle ligne de ce programme est fautive ? Décidez, puis appuyez sur Exécuter.

debug-by-placement = placement
debug-by-cell = case
debug-by-line = ligne de code
debug-by-solution = solution
debug-mark-dead-ends = impasses
debug-mark-solutions = solutions
debug-mark-fault = erreur

debug-your-program = Programme
debug-your-log = Votre journal
debug-placeholder-program = Saisissez, collez ou déposez votre programme des N reines, tel que vous l’exécuteriez.
debug-placeholder-log =
    Collez ce qu’affiche votre programme, par exemple
    queen 0 0
    queen 1 2
debug-run = Exécuter
debug-stop = Arrêter
debug-sizes-several = En essayer plusieurs
debug-size-of-log = Selon le journal
debug-prints-title = La ligne à ajouter
debug-prints-hint = juste après avoir placé une reine
debug-copy = Copier
debug-copy-for = Copier pour { $language }
debug-for-language = Pour { $language }
debug-nothing-to-run = Il n’y a rien à exécuter. Saisissez ou collez d’abord un programme.
debug-program-too-long = Le programme fait { $bytes } octets, et la limite est de { $most }.
debug-compiled-language = Java, C et C++ ne s’exécutent pas ici. Ajoutez la ligne qui affiche chaque reine, puis collez la sortie de votre programme.
debug-log-no-placement = Aucune ligne du journal ne donne simplement une ligne et une colonne, comme « queen 0 2 ». Affichez-en une par reine placée.
debug-log-too-long = Le journal dépasse la limite de { $most } lignes. Essayez un N plus petit.
debug-log-off-board = La ligne { $line } du journal indique la ligne { $y } et la colonne { $x }, mais celles de l’échiquier { $n }×{ $n } vont de { $first } à { $last }.

debug-guide-program = Trouvez la ligne fautive
debug-guide-run = Appuyez sur Exécuter pour voir ce que fait ce programme. Vous pouvez le modifier et le relancer à volonté.
debug-guide-paste-program = Collez tel quel votre solveur des N reines, en Python ou en JavaScript, et appuyez sur Exécuter.
debug-guide-replay = Sa recherche est rejouée sur l’échiquier, et vous arrivez à sa première étape fautive.
debug-guide-privacy = Il s’exécute dans votre navigateur et n’est envoyé nulle part. Pour Java, C ou C++, choisissez le langage « Journal ».
debug-guide-log = Rejouez un programme d’après son journal
debug-guide-print = Faites afficher à votre programme une ligne par reine placée, et exécutez-le pour un petit N.
debug-guide-paste-log = Collez toute sa sortie dans le cadre. Elle est aussitôt rejouée et évaluée.
debug-log-unreadable = Ce journal est illisible
debug-badge-unreadable = Illisible
debug-badge-loading = Chargement
debug-badge-running = Exécution
debug-badge-reading = Lecture
debug-badge-needs-log = Journal requis
debug-badge-ready = Prêt
debug-waiting-python = Python démarre. La première fois, cela prend un moment.
debug-waiting-program = Le programme s’exécute sous observation.
debug-waiting-log = Le journal est en cours de lecture.
debug-invite-log = Collez la sortie de votre programme, avec une ligne par reine placée.
debug-invite-program = Saisissez, collez ou déposez votre solveur en Python ou en JavaScript, ou le journal d’un solveur dans tout autre langage.
debug-invite-example = Cet exemple contient une erreur. Appuyez sur Exécuter pour la trouver, ou collez votre propre solveur à sa place.
debug-invite-run = Appuyez sur Exécuter pour voir ce programme chercher et le faire évaluer.
debug-progress-variable = Suivi de la variable choisie
debug-progress-log = Lecture du journal
debug-progress-python = Chargement de Python
debug-progress-starting = Démarrage du programme
debug-progress-again = Nouvelle exécution, pour N = { $n }
debug-progress-lines = { $lines ->
    [one] Exécution : { $lines } ligne jusqu’ici
   *[other] Exécution : { $lines } lignes jusqu’ici
}
debug-progress-judging = Évaluation de l’exécution

debug-badge-start = Départ
debug-badge-end = Fin
debug-badge-searching = Recherche
debug-badge-line = Ligne
debug-badge-call = Appel
debug-badge-return = Retour
debug-badge-print = Afficher
debug-badge-place = Placer
debug-badge-refuse = Rejeter
debug-badge-backtrack = Retour arrière
debug-badge-dead-end = Impasse
debug-badge-solution = Solution
debug-step-start = Rien ne s’est encore passé. Lancez la lecture ou avancez d’une étape pour voir la recherche.
debug-step-cut = L’enregistrement est plein ici, et la suite de l’exécution n’est pas montrée.
debug-step-done = L’exécution est terminée. Elle a placé { $queens ->
    [one] { $queens } reine
   *[other] { $queens } reines
} et atteint { $solutions ->
    [one] { $solutions } solution
   *[other] { $solutions } solutions
}.
debug-step-fast = Jusqu’ici, le programme a placé { $queens ->
    [one] { $queens } reine
   *[other] { $queens } reines
} et atteint { $solutions ->
    [one] { $solutions } solution
   *[other] { $solutions } solutions
}.
debug-step-line = La ligne { $line } va s’exécuter.
debug-step-call = La ligne { $line } appelle `{ $call }`.
debug-step-called = `{ $call }` est appelée.
debug-step-called-unnamed = Une fonction est appelée.
debug-step-return = `{ $function }` renvoie { $value } à la ligne { $line }.
debug-step-return-unnamed = L’appel se termine à la ligne { $line }.
debug-step-unwind = Une exception interrompt `{ $function }` à la ligne { $line }.
debug-step-print = La ligne { $line } affiche du texte, et la sortie finit maintenant par { $text }.
debug-step-print-empty = La ligne { $line } affiche une ligne vide.
debug-step-print-log = La ligne { $line } du journal dit { $text }.
debug-step-place = La ligne { $line } du texte place une reine en { $cell }.
debug-step-refuse = À la ligne { $line } du texte, le programme rejette la { $cell }.
debug-step-backtrack = À la ligne { $line } du texte, le programme abandonne la reine en { $cell }.
debug-step-dead-end = À la ligne { $line } du texte, le programme revient en arrière sans avoir ajouté de reine à cet échiquier.
debug-step-solution = La ligne { $line } du texte a complété l’échiquier. C’est la solution { $number }.

debug-cell-has-queen = Il y a une reine en { $cell }.
debug-cell-is-empty = La { $cell } est vide.
debug-cell-taken = Une reine l’occupe.
debug-cell-safe = Aucune reine ne l’attaque.
debug-cell-attacked = { CAPITAL($queen) } l’attaque { debug-along }.
debug-along = { $along ->
    [row] par la ligne
    [column] par la colonne
    [diagonal] par la diagonale
    [anti-diagonal] par l’antidiagonale
   *[other] en ligne droite
}
debug-footer-queens = { $queens ->
    [one] { $queens } reine
   *[other] { $queens } reines
}
debug-footer-unfollowed = La recherche n’est pas suivie.
debug-footer-reported = L’échiquier annoncé
debug-footer-last-solution = La dernière solution atteinte
debug-tag-lifted = retirée
debug-tag-still-here = encore là

debug-tree-title = Son arbre
debug-tree-label = L’arbre de recherche du programme
debug-tree-boards-hint = choisissez un échiquier pour y aller
debug-tree-path-hint = un triangle compte ses nœuds
debug-tree-too-large = Cette exécution a trop de nœuds pour les dessiner en échiquiers.
debug-map-title = Carte de son arbre
debug-map-hint = choisissez une branche pour y aller
debug-show-all = Tout voir
debug-show-less = Réduire
debug-stack-title = Appels et variables
debug-stack-too-fast = Ils changent trop vite pour être affichés.
debug-stack-not-started = Le programme n’a pas démarré.
debug-stack-top-level = niveau global
debug-stack-outer-calls = { $calls ->
    [one] { $calls } appel englobant
   *[other] { $calls } appels englobants
}
debug-stack-line = ligne { $line }
debug-variable-likeliest = La variable la plus probable
debug-variable-of-function = { $name } dans { $function }
debug-printed-title = Sortie jusqu’ici
debug-printed-hint = les { $lines } dernières lignes

debug-correct = Correct
debug-wrong = Incorrect
debug-undecided = Sans verdict
debug-correct-for = Correct pour N = { $n }
debug-wrong-for = Incorrect pour N = { $n }
debug-undecided-for = Sans verdict pour N = { $n }
debug-go-to-fault = Aller à l’erreur
debug-suspect = Regardez la ligne { $line } du code.
debug-suspects = Regardez d’abord la ligne { $line } du code, puis { $others }.
debug-other-suspect = la ligne { $line }
debug-smallest-failure = Le plus petit N trouvé qui échoue est { $n }.
debug-advice-silent = Mais il n’affiche rien : cela a été lu dans ses variables. Affichez le résultat pour le voir.
debug-advice-curly-quotes = Cette ligne contient des guillemets courbes, comme en tape un téléphone. Un programme exige des guillemets droits.
debug-advice-wide-sign = Cette ligne contient le signe large `{ $wide }`. Un programme exige `{ $narrow }`.

debug-right-all = { $solutions ->
    [1] Pour N = { $n }, il trouve l’unique solution.
    [2] Pour N = { $n }, il trouve les deux solutions.
   *[other] Pour N = { $n }, il trouve les { $solutions } solutions.
}
debug-right-count = { $solutions ->
    [one] Pour N = { $n }, il compte { $solutions } solution, ce qui est juste.
   *[other] Pour N = { $n }, il compte { $solutions } solutions, ce qui est juste.
}
debug-right-first = Pour N = { $n }, il donne une solution, et cet échiquier est correct.
debug-right-some = { $solutions ->
    [one] Pour N = { $n }, il retient { $solutions } solution, et elle est correcte.
   *[other] Pour N = { $n }, il retient { $solutions } solutions, et elles sont correctes.
}
debug-right-none = Pour N = { $n }, il ne trouve aucune solution, et il n’y en a pas.

debug-fault-attacked = La ligne { $line } du texte place une reine en { $cell }, mais { $queen } l’attaque { debug-along }.
debug-fault-refused = Aucune reine n’attaque la { $cell }, mais le programme la rejette.
debug-fault-lifted-at-once = Aucune reine n’attaque celle en { $cell }, mais le programme la retire sans aller plus loin.
debug-fault-untried = Aucune reine n’attaque la { $cell }, mais la recherche revient en arrière sans l’essayer.
debug-fault-answer = `{ $function }` a renvoyé { $value } à la ligne { $line } du code.
debug-fault-unanswered = Aucune reine n’est placée. La ligne { $line } du code appelle `{ $function }`, qui finit sans `return` et donne donc { $value }.
debug-fault-stale-mark = Une reine se trouvait plus tôt en { $cell }, et il en reste peut-être une marque.
debug-fault-not-lifted = La recherche a abandonné la reine en { $cell }, mais celle-ci est toujours sur l’échiquier. Rien ne la retire.
debug-fault-lifted-too-soon = La ligne { $line } du texte retire la reine en { $cell }, mais la recherche qui part d’elle n’est pas finie.
debug-fault-level-missed = La ligne { $line } du texte place une reine en { $cell }, mais la { $level } n’en a pas encore, et l’échiquier n’est jamais complet.
debug-fault-stops-early = La recherche s’arrête après avoir trouvé { $found } des { $solutions } solutions. Elle n’a pas essayé la { $cell }, qui est libre.
debug-fault-off-board = La ligne { $line } va jusqu’à { $index }, qui est hors de l’échiquier { $n }×{ $n }, et le programme annonce des échiquiers avec une reine à cet endroit.
debug-fault-too-few-queens = La recherche tient cet échiquier pour terminé, mais il n’a que { $queens } de ses { $n } reines.
debug-fault-shared-rows = La ligne { $line } du code modifie une ligne de l’échiquier, mais toutes changent avec elle, car elles sont une seule et même liste. Créez chacune séparément.
debug-fault-shared-board = La ligne { $line } stocke l’échiquier lui-même et non une copie : la solution stockée change donc quand la recherche continue.
debug-fault-exception = La ligne { $line } lève { $name }.
debug-fault-exception-saying = La ligne { $line } lève { $name } : { $message }.
debug-fault-endless-calls = Les appels s’imbriquent toujours plus sans jamais atteindre un nouvel échiquier.
debug-fault-endless-loop = À partir d’ici, le programme tourne en rond près de la ligne { $line } et n’atteint jamais un nouvel échiquier.

debug-search-is-right = La recherche est correcte.
debug-result-queens = { $queens ->
    [one] Le programme annonce un échiquier à { $queens } reine, alors qu’une solution en a { $n }.
   *[other] Le programme annonce un échiquier à { $queens } reines, alors qu’une solution en a { $n }.
}
debug-result-clash = Le programme annonce un échiquier où les reines en { $first } et { $second } s’attaquent.
debug-result-damaged = Ce qu’affiche la ligne { $line } n’est pas un échiquier { $n }×{ $n } complet.
debug-result-none = Le programme n’annonce aucune solution, mais N = { $n } en a { $solutions }.
debug-result-too-few = Le programme n’annonce que { $reported } des { $solutions } solutions.
debug-result-repeated = { $solutions ->
    [1] Le programme annonce { $reported } fois la même solution.
   *[other] Le programme annonce { $reported } échiquiers, dont seulement { $solutions } différents.
}
debug-result-miscounted = { $said ->
    [one] Le programme compte { $said } solution, mais N = { $n } en a { $solutions }.
   *[other] Le programme compte { $said } solutions, mais N = { $n } en a { $solutions }.
}

debug-syntax = Impossible de lire le programme : { $message }.
debug-syntax-on-line = Impossible de lire la ligne { $line } : { $message }.
debug-too-nested = Impossible de lire le programme : il est trop profondément imbriqué.
debug-missing = La ligne { $line } a besoin de `{ $name }`, qui n’est pas disponible. Un programme dispose de la bibliothèque standard de son langage, mais d’aucun autre module, fichier ou fenêtre.
debug-needs-input = La ligne { $line } demande autre chose que N, seule valeur fournie ici à un programme. Écrivez les autres valeurs dans le code.
debug-old-python = La ligne { $line } utilise `{ $name }`, qui relève de Python 2. Ici, les programmes s’exécutent en Python 3.
debug-stopped = Le programme a été arrêté avant la fin. Vous pouvez voir ce qu’il a fait jusque-là.
debug-nothing-seen = Le programme est terminé, et on n’y a trouvé ni recherche ni résultat. Appelez votre solveur et affichez ce qu’il trouve.
debug-unread-output = Aucun échiquier ni décompte n’a pu être lu dans la sortie : le résultat n’est donc pas évalué.
debug-unlucky = Le programme cherche au hasard, et cette fois il n’a trouvé aucune solution. Cela ne suffit pas à le rendre incorrect.
debug-too-many-solutions = Cet échiquier a trop de solutions pour les comparer à celles du programme. Essayez un N plus petit.
debug-untested-boards = Le journal remplit des échiquiers entiers sans aucun test en route, et ne montre pas lesquels sont acceptés. Affichez aussi les solutions.
debug-limit-time = Le programme a été arrêté après { $seconds } secondes.
debug-limit-output = Le programme a été arrêté après avoir affiché { $characters } caractères.
debug-limit-depth = Le programme a été arrêté à { $depth } appels imbriqués.
debug-limit-memory = Le programme a été arrêté quand il a demandé plus de { $megabytes } Mo.
debug-limit-advice = Vous pouvez voir ce qui a été enregistré. Essayez un N plus petit.

debug-file-missing = Le fichier { $url } n’a pas pu être chargé. Placez-le à cet endroit, ou indiquez son dossier dans l’attribut « assets ».
debug-file-forbidden = La Content Security Policy de cette page interdit { $url }. Autorisez ce fichier dans sa directive { $directive }.
debug-no-frame = Le cadre du bac à sable n’a pas démarré. Si cette page a une Content Security Policy, sa directive script-src doit contenir 'unsafe-inline' ou le nonce du script de Queens Lab, et elle ne doit pas exiger les Trusted Types.
debug-no-worker = Le bac à sable n’a pas pu démarrer de worker. La Content Security Policy de cette page doit contenir blob: dans sa directive worker-src.
debug-no-script = Le bac à sable n’a pas pu charger de script. La Content Security Policy de cette page doit contenir blob: dans sa directive script-src.
debug-no-start = Le langage n’a pas pu démarrer : { $cause }
debug-slow-start = Le langage n’a pas démarré en deux minutes.
debug-crashed = L’interpréteur a planté pendant l’exécution du programme. La prochaine exécution le redémarrera.
debug-no-recording = Le bac à sable a envoyé autre chose qu’un enregistrement : le programme a donc été arrêté.
debug-disturbed = Le programme a perturbé son propre enregistrement.
debug-runner-raised = L’exécution a échoué avec { $name }. Réessayez.

debug-style-unseen = Aucune variable ne montre des reines placées une à une, comme c’est le cas avec des masques de bits ou une recherche locale. Seule la sortie est évaluée.
debug-style-none-seen = Aucune variable ne montre de reine : soit aucune n’est placée, soit l’échiquier est gardé dans des masques de bits.
debug-style-whole-boards = Il remplit des échiquiers entiers, et ne les teste qu’ensuite.
debug-style-tests-before = Il avance { level } par { level }, et teste une case avant d’y placer une reine.
debug-style-tests-after = Il avance { level } par { level }, et place une reine avant de la tester.
debug-style-own-order = Il essaie les cases dans un ordre qui lui est propre.
debug-style-first = Il s’arrête à sa première solution.
debug-style-half = Il explore une moitié de l’échiquier, l’autre étant son image miroir.
debug-style-cut = Seul le début de sa recherche est montré : au plus { $lines } lignes et { $placements } placements.
debug-style-same-work = { $queens ->
    [one] Il place { $queens } reine, autant que notre propre recherche.
   *[other] Il place { $queens } reines, autant que notre propre recherche.
}
debug-style-other-work = { $queens ->
    [one] Il place { $queens } reine, là où notre propre recherche en place { $ours }.
   *[other] Il place { $queens } reines, là où notre propre recherche en place { $ours }.
}

debug-reading-grid = `{ $name }` est lue comme une grille où { $value } est une reine, en comptant à partir de { $first }.
debug-reading-grid-positive = `{ $name }` est lue comme une grille où un nombre supérieur à 0 est une reine, en comptant à partir de { $first }.
debug-reading-pairs = `{ $name }` est lue comme les lignes et colonnes des reines, en comptant à partir de { $first }.
debug-reading-each-call = `{ $name }` est lue dans chaque appel en cours comme la { entry } de sa reine, en comptant à partir de { $first }.
debug-reading-vector = `{ $name }` est lue comme la { entry } de chaque { level }, en comptant à partir de { $first }.
debug-reading-reversed = Elle grandit par le début.
debug-reading-written = Les éléments situés après le dernier affecté ne comptent pas.
debug-reading-before = Seuls les éléments avant `{ $bound }` comptent.
debug-pane-verdict = Verdict
