failure-too-old = Queens Lab a besoin d’un navigateur avec WebAssembly SIMD : Chrome 111, Firefox 121, Safari 16.4 ou plus récent.
failure-forbidden = La Content Security Policy de cette page interdit WebAssembly. Ajoutez 'wasm-unsafe-eval' à son script-src pour lancer Queens Lab.

fault = Queens Lab a rencontré une erreur interne et a arrêté ce composant.
fault-details = Détails de l’erreur
fault-retry = Recommencer
fault-copy = Copier les détails
fault-no-clipboard = Cette page n’a pas accès au presse-papiers. Copiez le texte sélectionné.
copied = Copié
problem = Problème
dismiss = Fermer
messages-left-out = Certains messages de l’auteur sont ignorés.
messages-more = { $more ->
    [one] Il y a une autre erreur.
   *[other] Il y a { $more } autres erreurs.
}
undo = Annuler
redo = Rétablir
offer-undo = Votre travail précédent est mis de côté.
offer-redo = Votre travail plus récent est mis de côté.
offer-hide = Masquer cet avis

widget-label = Queens Lab : { $lesson }
walkthrough = Exemple
walkthroughs = Exemples
walkthrough-chosen = Exemple : { $name }
more-options = Plus d’options
more-options-short = Plus
field-decrease = Diminuer : { $label }
field-increase = Augmenter : { $label }

zoom-reset = Vue initiale
zoom-out = Zoom arrière
zoom-in = Zoom avant
picture-keys = { $picture }. Les flèches déplacent, Entrée choisit.
tree-keys = Les flèches déplacent, Entrée choisit, plus et moins zooment.

transport-label = Commandes de lecture
transport-start = Début
transport-back = Reculer
transport-play = Lecture
transport-pause = Pause
transport-forward = Avancer
transport-end = Fin
transport-pace = Vitesse et taille du pas
transport-speed = Vitesse
transport-size = Taille du pas
transport-step-by = Pas : { $size }
transport-timeline = Chronologie
transport-marks = Repères de l’exécution : { $kinds }
transport-place = Étape { $step } sur { $total }
transport-place-open = Étape { $step } sur au moins { $total }
transport-go-to = Aller à l’étape
transport-step = Étape
transport-total = sur { $total }
transport-total-open = sur { $total } ou plus
transport-stop-seeking = Cesser de chercher
transport-stop-counting = Cesser de compter
transport-count = Compter encore

tour-start = Visite guidée
tour-start-short = Visite
tour-resume = Reprendre la visite
tour-resume-short = Reprendre
tour-retake = Refaire
tour-place = Visite { $stop }/{ $stops }
tour-this-stop = Revenir à cet arrêt
tour-previous = Précédent
tour-previous-short = Précédent
tour-next = Suivant
tour-next-short = Suivant
tour-skip = Passer
tour-finish = Terminer
tour-leave = Quitter la visite
tour-authors = Texte de l’auteur
tour-right = ✓ Juste
tour-wrong = ✕ Pas tout à fait
tour-score = Score : { $score } sur { $max }
tour-scored = Vous avez obtenu { $score } sur { $max }.
tour-still-open = { $open ->
    [one] Une question reste sans réponse.
   *[other] { $open } questions restent sans réponse.
}

to-editor = Saisir ou coller
editor-open = Ouvrir un fichier…
editor-clear = Effacer
editor-drop = ou déposez-le ici
editor-too-long =
    { $size } caractères ont été lus : trop pour les afficher.
    Saisissez ou collez pour les remplacer.
source-loading = L’éditeur se charge. Vous pouvez déjà écrire.
source-plain = Ceci est une simple zone de texte, car l’éditeur n’a pas pu être chargé.
source-current = La ligne courante est la ligne { $line }.
source-suspect = La suspecte { $rank } est la ligne { $line }.
source-suspect-mark = Suspecte { $rank }
source-run-key = { $modifier }+Entrée exécute.
keyboard-control = Ctrl
source-tab-key = Tab indente. Pour sortir, appuyez sur Échap puis Tab.
