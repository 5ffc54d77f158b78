kit-document = Le kit à imprimer de Molehill
kit-scale = Cette règle doit mesurer { $length } mm. Sinon, réimprimez à 100 %, sans « ajuster à la page ».
kit-stand-in = provisoire
kit-has-stand-ins = Ce qui est marqué « provisoire » vient de Molehill : saisissez vos pièces dans Ma boîte, puis réimprimez.
kit-missing-letters = Certaines lettres d’un nom manquent à la police. Elles sont remplacées par _, à compléter à la main.
kit-no-easels = Aucun chevalet n’est saisi dans Ma boîte : ceux-ci sont donc vierges.
kit-no-network = Cet ordinateur n’est sur aucun réseau : le code ne marchera pas sur un téléphone. Connectez-le, puis réimprimez.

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

kit-part-easels = Chevalets en gros caractères
kit-easels-advice = Découpez sur les traits et collez sur du carton. Quatre images pour jouer ensemble, cinq pour la course. L’autocollant d’un chevalet se colle au dos.
kit-blank-easels-advice = Découpez sur les traits, puis dessinez ou écrivez les images de vos chevalets : quatre pour jouer ensemble, cinq pour la course.

kit-part-tokens = Jetons pour le lecteur
kit-tokens-advice = Collez sur du carton, découpez, et mettez un autocollant au dos de chacun. Enregistrez-les ensuite dans Réglages, Autocollants. Les quatre commandes se reconnaissent à leur contour. Pour distinguer les autres au toucher, collez sur chacun une forme en relief ou une matière différente.

kit-part-tray = Plateau pour les tuiles
kit-tray-sheet = Plateau : rangée { $row } sur { $rows }, colonne { $column } sur { $columns }
kit-tray-advice = Pour des tuiles de { $tile } mm : essayez-en d’abord une dans une case. Si une page a des tirets à gauche ou en haut, coupez-les, posez-la sur sa voisine en alignant les mires, et scotchez. Collez le tout sur de la mousse ou du carton un peu plus épais qu’une tuile. Évidez les cases et leurs encoches, puis collez la grille sur un tapis antidérapant.
kit-strip = Cache. Découpez-le dans du carton, et posez-le sur la dernière rangée pour jouer à quatre rangées de cinq.

kit-part-qr = Code QR des joueurs
kit-qr-advice = À garder dans le couvercle de la boîte. Il ne contient que l’adresse, sans la clé de l’hôte : tous les invités peuvent le scanner. Réimprimez-le si l’adresse change ; votre box peut la rendre fixe.
kit-join = Viens jouer !
kit-join-how = Connecte-toi au Wi-Fi de la maison, puis scanne ce code avec ton téléphone.
