game-chien-bleu = Chien Bleu

piece-blue-dog = chien bleu
piece-night-spirit = esprit de la nuit
piece-strawberries = fraises
piece-cave = grotte
piece-campfire = feu de camp
piece-doll = poupée
piece-forest = forêt
piece-house = maison
piece-shortcut = raccourci
piece-flip-two = retourne deux
piece-swap = échange
piece-dead-end = impasse
