kit-tile = Côté d’une tuile, en millimètres
