kit-no-easels = Aucun chevalet n’est saisi dans Ma boîte : ceux-ci sont donc vierges.

kit-part-easels = Chevalets en gros caractères
kit-easels-advice = Découpez sur les traits et collez sur du carton. Quatre images pour jouer ensemble, cinq pour la course. L’autocollant d’un chevalet se colle au dos.
kit-blank-easels-advice = Découpez sur les traits, puis dessinez ou écrivez les images de vos chevalets : quatre pour jouer ensemble, cinq pour la course.

kit-part-tray = Plateau pour les tuiles
kit-tray-sheet = Plateau : rangée { $row } sur { $rows }, colonne { $column } sur { $columns }
kit-tray-advice = Pour des tuiles de { $tile } mm : essayez-en d’abord une dans une case. Si une page a des tirets à gauche ou en haut, coupez-les, posez-la sur sa voisine en alignant les mires, et scotchez. Collez le tout sur de la mousse ou du carton un peu plus épais qu’une tuile. Évidez les cases et leurs encoches, puis collez la grille sur un tapis antidérapant.
kit-strip = Cache. Découpez-le dans du carton, et posez-le sur la dernière rangée pour jouer à quatre rangées de cinq.
