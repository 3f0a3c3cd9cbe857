unit-lecture = Retour arrière : un cours
unit-lecture-1 = Placez quatre reines sans que deux d’entre elles partagent une ligne, une colonne ou une diagonale. Il y a 1 820 façons de choisir quatre cases, et nous en examinerons très peu.
unit-lecture-2 = Il faut exactement une reine par ligne : la recherche fait donc un choix pour chaque ligne, depuis le haut. Elle prend la première case libre.
unit-lecture-3 = Une case est attaquée le long d’une colonne ou d’une diagonale. Sur cet échiquier plus grand, quelles cases de la ligne 3 sont attaquées ?
unit-lecture-4 = Revenons au 4×4. Une case attaquée est aussitôt rejetée. Aucun des échiquiers qui en découleraient n’est construit. C’est l’élagage.
unit-lecture-5 = Deux reines sont placées. Que fait ensuite la recherche ?
unit-lecture-5-why = Les quatre cases de la ligne 3 sont attaquées. Aucun choix sur la ligne 4 n’y changerait rien : la recherche n’y regarde donc pas.
unit-lecture-6 = C’est une impasse. La recherche revient à son dernier choix, et y prend la case libre suivante. C’est le retour arrière.
unit-lecture-7 = Une autre impasse, sur la ligne 4. Quelle reine sera la prochaine à changer de case ?
unit-lecture-7-why = Une impasse peut défaire plusieurs choix. Chaque appel se termine quand il n’a plus de case, jusqu’à celui à qui il en reste une.
unit-lecture-8 = Tous les essais depuis le coin ont échoué : même la première reine bouge. La pile d’appels retient où en était chaque ligne.
unit-lecture-9 = À partir de la deuxième colonne, chaque ligne a exactement une case libre, et l’échiquier se remplit. Une recherche d’une seule solution s’arrête ici.
unit-lecture-10 = L’arbre garde 17 des 61 nœuds examinés, contre 1 820 échiquiers. Ses deux solutions sont le miroir l’une de l’autre.
unit-lecture-11 = Passons au 3×3, qui n’a pas de solution. Combien d’impasses la recherche rencontre-t-elle avant de le savoir ?
unit-lecture-11-why = Une recherche qui revient de toutes les branches a prouvé qu’il n’y a pas de solution.
unit-lecture-12 = Pourquoi cette recherche construit-elle si peu d’échiquiers ?
unit-lecture-12-a = Elle essaie d’abord les cases les plus prometteuses.
unit-lecture-12-b = Elle ne poursuit jamais à partir d’une reine attaquée.
unit-lecture-12-c = Elle retient tous les échiquiers déjà vus.
unit-lecture-12-d = Elle saute l’image miroir de chaque échiquier.
unit-lecture-12-why = Un seul rejet élimine tout un sous-arbre. La recherche n’a besoin d’autre mémoire que les reines de l’échiquier.

unit-practice = Retour arrière : entraînement

unit-mend = Retour arrière : corriger le programme
unit-mend-1 = Ce solveur affiche des échiquiers qui ne sont pas des solutions. Trouvez l’erreur et corrigez-la.
unit-mend-1-why = La ligne 4 ne teste qu’une diagonale. Avec abs(col - c) == row - r, elle teste les deux.
unit-mend-2 = Ce solveur manque des solutions. Trouvez l’erreur et corrigez-la.
unit-mend-2-why = La reine n’est jamais retirée. Après la ligne 15, il faut queens.pop(), qui annule la ligne 14.

unit-worksheet = Le retour arrière à la main
unit-worksheet-7 = Toutes les cases de la ligne 3 sont attaquées. Que fait une recherche par retour arrière ?
unit-worksheet-7-a = Elle essaie plutôt la ligne 4.
unit-worksheet-7-b = Elle repart d’un échiquier vide.
unit-worksheet-7-c = Elle retire la dernière reine, et essaie sa case libre suivante.
unit-worksheet-7-d = Elle annonce qu’il n’y a pas de solution.
