kit-part-meadow = Marqueurs et numéros des trous
kit-markers-advice = Les marqueurs aident la caméra à trouver le pré d’Up and Down. Découpez sur les traits gris, en gardant le bord blanc. Collez chacun bien à plat dans son coin, comme sur ce plan, loin des trous et sans adhésif brillant par-dessus. Montrez ensuite le jeu à la caméra.
kit-top-left = { $number } : en haut à gauche
kit-top-right = { $number } : en haut à droite
kit-bottom-right = { $number } : en bas à droite
kit-bottom-left = { $number } : en bas à gauche
kit-numbers = Numéros des trous
kit-numbers-advice = Collez-en un près de chaque trou, et montrez les trous à la caméra dans le même ordre. Ils tournent avec la boîte.
kit-home = Repères
kit-home-advice = Collez une perle ou un patin de feutre sur chaque point. L’un va sur le flanc de la boîte, au coin en haut à gauche du pré ; l’autre près de la tuile A1 de Chien Bleu. On compte les places à partir de là.

kit-part-shapes = Une forme par couleur
kit-shapes-advice = Les pastilles vont sur le bout des taupes, jamais autour : prenez la taille qui convient ({ $large } ou { $small } mm). Les formes seules sont celles des cartes. Pour les sentir, repassez-les à la peinture en relief, ou découpez-les dans de la mousse fine. Vérifiez qu’une paire glisse toujours dans son trou, puis montrez le jeu à la caméra.

kit-part-cards = Cartes en gros caractères
kit-fold-advice = Découpez sur les traits pleins, pliez sur les tirets, dessins à l’extérieur, et collez. Si la face se devine, glissez du papier foncé dedans. Ne mettez du relief que sur la face : une marque au dos trahirait la carte. Une croix veut dire aucune taupe de cette couleur.
kit-fronts-advice = Imprimez les pages de cartes, et elles seules, en recto verso (bord long) sur du papier épais, puis découpez sur les traits. Vérifiez que la face ne se devine pas. Ne mettez du relief que sur la face : une marque au dos trahirait la carte. Une croix veut dire aucune taupe de cette couleur.
kit-backs = Dos des cartes
kit-backs-advice = Cette page s’imprime au dos de la précédente. Découpez depuis l’autre côté.
